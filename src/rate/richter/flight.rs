//! Eight trajectories from their random starts to a solution or the horizon.
//!
//! Each has its own step, but they share the number of stages. A flight is therefore the unit of work: its result
//! depends on the seed and its number alone.

use super::chebyshev::{MOST_STAGES, Stage, methods, reach};
use super::dynamics::System;
use super::formula::Formula;
use super::pack::{LANES, Pack, Portable};
use super::result::{Richter, Sample};
use crate::random::Random;

/// The error allowed in one step, as the length of the vector of errors in s.
const TOLERANCE: f32 = 0.2;
/// The fastest rate of decay is taken as this many times that of one variable alone.
const COUPLING: f32 = 1.1;
/// The stages suffice for this part of the step that the most demanding lane wants. The rest are not kept waiting.
const SERVED: f32 = 0.7;
const FIRST_STEP: f32 = 0.01;
/// Keeps the weights near their tangents, and the time of solving sharp.
const LONGEST_STEP: f32 = 0.5;
/// The least time between two samples of a trace.
const SAMPLE_EVERY: f64 = 0.05;

/// What all the flights of one rating share.
pub(super) struct Course<'a> {
    formula: &'a Formula,
    methods: Vec<Vec<Stage>>,
    /// The variables that a trace follows.
    watched: &'a [usize],
    seed: u64,
}

#[derive(Clone, Default)]
pub(super) struct Trajectory {
    pub solved_at: Option<f64>,
    pub samples: Vec<Sample>,
    time: f64,
}

impl Trajectory {
    fn is_over(&self) -> bool {
        self.solved_at.is_some() || self.time >= Richter::HORIZON
    }
}

pub(super) type Flight = [Trajectory; LANES];

impl<'a> Course<'a> {
    pub fn new(formula: &'a Formula, watched: &'a [usize], seed: u64) -> Self {
        Self { formula, methods: methods(), watched, seed }
    }

    /// Makes one flight, unless `give_up` says so first.
    pub fn fly(&self, number: u64, give_up: &dyn Fn() -> bool) -> Option<Flight> {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = super::avx::kernel() {
            return kernel(self, number, give_up);
        }
        self.fly_with::<Portable>(number, give_up)
    }

    #[inline(always)]
    pub fn fly_with<P: Pack>(&self, number: u64, give_up: &dyn Fn() -> bool) -> Option<Flight> {
        let mut random = Random::stream(self.seed, number);
        let start = self.formula.variables.iter().map(|_| P::new(std::array::from_fn(|_| random.unit())));
        let mut stepper = Stepper::new(self.formula, start.collect());
        let mut flight = Flight::default();
        let (mut wanted, mut taken) = ([FIRST_STEP; LANES], [0.0; LANES]);
        while !give_up() {
            let survey = stepper.system.advance(&stepper.y, P::new(taken), &mut stepper.first_velocity);
            let faults = survey.faults.lanes();
            for (lane, trajectory) in flight.iter_mut().enumerate().filter(|(lane, _)| taken[*lane] > 0.0) {
                trajectory.time = (trajectory.time + f64::from(taken[lane])).min(Richter::HORIZON);
                trajectory.solved_at = (faults[lane] == 0.0).then_some(trajectory.time);
                self.sample(trajectory, &stepper.y, lane);
                if trajectory.is_over() {
                    wanted[lane] = 0.0;
                }
            }
            if flight.iter().all(Trajectory::is_over) {
                return Some(flight);
            }

            let rates = survey.stiffness.lanes().map(|stiffness| stiffness * COUPLING);
            let need = (0..LANES).map(|lane| wanted[lane] * rates[lane]).fold(0.0, f32::max) * SERVED;
            let stages = (2..MOST_STAGES).find(|&stages| reach(stages) >= need).unwrap_or(MOST_STAGES);
            let steps = std::array::from_fn(|lane| wanted[lane].min(reach(stages) / rates[lane]));
            let squared_errors = stepper.attempt(&self.methods[stages], P::new(steps)).lanes();
            for lane in 0..LANES {
                let error = squared_errors[lane].sqrt() / TOLERANCE;
                taken[lane] = if error <= 1.0 { steps[lane] } else { 0.0 };
                wanted[lane] = (steps[lane] * growth(error)).min(LONGEST_STEP);
            }
            stepper.accept(P::new(taken));
        }
        None
    }

    fn sample(&self, trajectory: &mut Trajectory, y: &[impl Pack], lane: usize) {
        let time = trajectory.time;
        if trajectory.is_over() || trajectory.samples.last().is_none_or(|last| time - last.time >= SAMPLE_EVERY) {
            let spins = self.watched.iter().map(|&variable| (2.0 * y[variable].lanes()[lane] - 1.0).clamp(-1.0, 1.0));
            trajectory.samples.push(Sample { time, spins: spins.collect() });
        }
    }
}

/// The factor on the step after an error of this many tolerances. It aims at a fifth of one, so that few steps fail.
/// Square roots give the same bits on every platform, which a power would not.
fn growth(error: f32) -> f32 {
    let eighth_root = error.sqrt().sqrt().sqrt();
    if error.is_nan() { 0.2 } else { (0.56 / (eighth_root * eighth_root * eighth_root)).clamp(0.2, 2.0) }
}

/// The state y = (1 + s)/2 of each variable, and room for one step.
struct Stepper<'a, P> {
    system: System<'a, P>,
    y: Vec<P>,
    first_velocity: Vec<P>,
    velocity: Vec<P>,
    /// `y + moved`.
    reached: Vec<P>,
    moved: Vec<P>,
    moved_before: Vec<P>,
}

impl<'a, P: Pack> Stepper<'a, P> {
    fn new(formula: &'a Formula, y: Vec<P>) -> Self {
        let [first_velocity, velocity, reached, moved, moved_before] = [(); 5].map(|()| vec![P::splat(0.0); y.len()]);
        Self { system: System::new(formula), y, first_velocity, velocity, reached, moved, moved_before }
    }

    /// Tries a step, and returns the square of its estimated error in s.
    #[inline(always)]
    fn attempt(&mut self, method: &[Stage], step: P) -> P {
        let count = self.y.len();
        for stale in [&mut self.velocity, &mut self.moved, &mut self.moved_before] {
            stale.fill(P::splat(0.0));
        }
        for stage in method {
            // The velocities are those of s, which moves twice as far as y.
            let (by_last, by_first) =
                (step * P::splat(0.5 * stage.velocity), step * P::splat(0.5 * stage.first_velocity));
            let (y, first, last) = (&self.y[..count], &self.first_velocity[..count], &self.velocity[..count]);
            let (moved, next, reached) =
                (&self.moved[..count], &mut self.moved_before[..count], &mut self.reached[..count]);
            for i in 0..count {
                next[i] = moved[i] * P::splat(stage.last)
                    + next[i] * P::splat(stage.second_last)
                    + (last[i] * by_last + first[i] * by_first);
                reached[i] = y[i] + next[i];
            }
            std::mem::swap(&mut self.moved, &mut self.moved_before);
            self.system.velocity(&self.reached, step * P::splat(stage.time), &mut self.velocity);
        }
        let mut squares = P::splat(0.0);
        for ((&moved, &first), &last) in self.moved.iter().zip(&self.first_velocity).zip(&self.velocity) {
            let error = (first + last) * (step * P::splat(0.4)) - moved * P::splat(1.6);
            squares = squares + error * error;
        }
        squares
    }

    /// Keeps the step just tried in the lanes where `taken` is not zero.
    #[inline(always)]
    fn accept(&mut self, taken: P) {
        for (y, moved) in self.y.iter_mut().zip(&self.moved) {
            *y = *y + moved.only_where(taken, P::splat(0.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_path_gives_the_same_bits() {
        let grid = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
        let formula = Formula::new(&grid.parse().unwrap());
        let course = Course::new(&formula, &[0, 1], 7);
        let [chosen, portable] =
            [course.fly(3, &|| false), course.fly_with::<Portable>(3, &|| false)].map(Option::unwrap);
        for (chosen, portable) in chosen.into_iter().zip(portable) {
            assert!(chosen.solved_at.is_some());
            assert_eq!((chosen.solved_at, chosen.samples), (portable.solved_at, portable.samples));
        }
    }
}
