//! The Richter scale of Ercsey-Ravasz and Toroczkai: how long a continuous-time SAT solver wanders before it escapes
//! to the solution.

#[cfg(target_arch = "x86_64")]
mod avx;
mod chebyshev;
mod dynamics;
mod estimate;
mod flight;
mod formula;
mod pack;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::ControlFlow;

use self::flight::{Course, Flight, Trajectory};
use self::formula::Formula;
use super::RateError;
use crate::parallel::{self, Abandoned};
use crate::solve::{Outcome, solve};
use crate::{Candidate, Control, Grid, House};

/// How far to take a [`richter`] rating.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RichterOptions {
    /// Chooses the random starts. The default is 0.
    pub seed: u64,
    /// Stop when the 95% interval is η ± this. The default is 0.1.
    pub precision: f64,
    /// Stop after this many trajectories, rounded up to a multiple of eight. The default is 100,000.
    pub max_trajectories: u64,
}

impl Default for RichterOptions {
    fn default() -> Self {
        Self { seed: 0, precision: 0.1, max_trajectories: 100_000 }
    }
}

/// A rating on the Richter scale, with the data behind it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Richter {
    /// η, or nothing if fewer than two trajectories were solved.
    pub eta: Option<f64>,
    /// The foot of the 95% interval. Without an η, it is a lower bound.
    pub low: f64,
    /// The top of the 95% interval.
    pub high: Option<f64>,
    /// The band of η, or else of the lower bound.
    pub band: Band,
    /// How many trajectories were followed to a solution or to [`Richter::HORIZON`].
    pub trajectories: u64,
    /// When those that were solved were solved, in rising order. This gives the survival curve.
    pub solve_times: Vec<f64>,
    /// The exponential decay that gives η.
    pub fit: Option<Fit>,
    /// The variables of the puzzle's formula.
    pub variables: usize,
    /// The clauses of the puzzle's formula.
    pub clauses: usize,
    /// One trajectory: the last to be solved of the first few, if any was.
    pub trace: Trace,
}

impl Richter {
    /// The time, in the units of the equations, at which an unsolved trajectory is given up.
    pub const HORIZON: f64 = 150.0;

    /// How many trajectories were solved.
    pub fn solved(&self) -> u64 {
        self.solve_times.len() as u64
    }

    /// Whether too few trajectories were solved for the interval to be trusted.
    pub fn is_provisional(&self) -> bool {
        self.solved() < 10
    }
}

/// The published bands of the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Band {
    /// η up to 1.
    Easy,
    /// η up to 2.
    Medium,
    /// η up to 3.
    Hard,
    /// η above 3.
    UltraHard,
}

impl Band {
    /// Every band, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::UltraHard];

    /// The name used in records, such as `ultra-hard`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::UltraHard => "ultra-hard",
        }
    }

    /// The band with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|band| band.id() == id)
    }

    fn of(eta: f64) -> Self {
        match eta {
            ..=1.0 => Self::Easy,
            ..=2.0 => Self::Medium,
            ..=3.0 => Self::Hard,
            _ => Self::UltraHard,
        }
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// The share of trajectories still unsolved at time t is about `surviving · exp(−escape_rate · (t − from))`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fit {
    /// The start of the fit: the median time of the solved trajectories.
    pub from: f64,
    /// The share still unsolved then.
    pub surviving: f64,
    /// κ, of which η is −log₁₀.
    pub escape_rate: f64,
}

/// The course of one trajectory, for the candidates of one box.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trace {
    /// The box that has most candidates.
    pub house: House,
    /// Its candidates.
    pub candidates: Vec<Candidate>,
    /// Their values as time went on.
    pub samples: Vec<Sample>,
    /// Whether the trajectory ended in the solution.
    pub solved: bool,
}

/// A moment of a [`Trace`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// The time, in the units of the equations.
    pub time: f64,
    /// For each candidate, from −1 (false) to 1 (true).
    pub spins: Vec<f32>,
}

/// Rates a puzzle that has one solution on the Richter scale. The hardest take a minute or two of one core.
///
/// When `control` stops the work, the rating is made from the trajectories finished so far, if there are any. A rating
/// that ends otherwise is the same on any number of threads. Progress counts trajectories.
///
/// ```
/// use sudokulens::Control;
/// use sudokulens::rate::{Band, RichterOptions, richter};
///
/// let grid = "003020600900305001001806400008102900700000008006708200002609500800203009005010300".parse()?;
/// let rating = richter(&grid, &RichterOptions::default(), &Control::new())?;
/// assert_eq!(rating.band, Band::Easy);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn richter(givens: &Grid, options: &RichterOptions, control: &Control) -> Result<Richter, RateError> {
    match solve(givens) {
        Outcome::Unique(_) => {}
        Outcome::Multiple(_) => return Err(RateError::Multiple),
        Outcome::Unsolvable => return Err(RateError::Unsolvable),
    }
    let formula = Formula::new(givens);
    let (house, watched) = formula.busiest_box();
    let log = fly_until_done(&Course::new(&formula, &watched, options.seed), options, control);
    let shown = log.shown.ok_or(RateError::Stopped { at_least: None })?;
    let candidates = watched.iter().map(|&variable| formula.variables[variable]).collect();
    let trace = Trace { house, candidates, samples: shown.samples, solved: shown.solved_at.is_some() };
    let size = (formula.variables.len(), formula.clause_count());
    Ok(Richter::estimate(log.trajectories, log.solve_times, size, trace))
}

fn fly_until_done(course: &Course, options: &RichterOptions, control: &Control) -> Log {
    let mut log = Log::default();
    let fly = |number, abandoned: Abandoned| course.fly(number, &|| abandoned() || control.check().is_err());
    parallel::map(control.threads(), 0.., fly, |flight| {
        let Some(flight) = flight else { return ControlFlow::Break(()) };
        log.add(flight);
        control.report(log.trajectories, log.expected_total(options));
        if log.is_enough(options) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    log
}

/// The flights so far. They count in order of number, whichever ends first, which keeps a rating repeatable and gives
/// quick flights no advantage.
#[derive(Default)]
struct Log {
    trajectories: u64,
    solve_times: Vec<f64>,
    shown: Option<Trajectory>,
}

impl Log {
    fn add(&mut self, flight: Flight) {
        self.trajectories += flight.len() as u64;
        self.solve_times.extend(flight.iter().filter_map(|trajectory| trajectory.solved_at));
        if self.shown.as_ref().is_none_or(|shown| shown.solved_at.is_none()) {
            self.shown = flight.into_iter().reduce(|a, b| if b.solved_at > a.solved_at { b } else { a });
        }
    }

    fn is_enough(&self, options: &RichterOptions) -> bool {
        self.trajectories >= options.max_trajectories.max(1)
            || self.solve_times.len() as f64 >= estimate::solved_needed(options.precision)
    }

    fn expected_total(&self, options: &RichterOptions) -> Option<u64> {
        let solved = self.solve_times.len() as f64;
        let total = self.trajectories as f64 * estimate::solved_needed(options.precision) / solved;
        (solved > 0.0).then(|| (total as u64).min(options.max_trajectories).max(self.trajectories))
    }
}
