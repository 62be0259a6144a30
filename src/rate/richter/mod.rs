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
mod result;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use self::flight::{Course, Flight, Trajectory};
use self::formula::Formula;
pub use self::result::{Band, Fit, Richter, Sample, Trace};
use super::rating::RateError;
use crate::parallel::{self, Abandoned};
use crate::solve::{Outcome, solve};
use crate::{Control, Grid};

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
