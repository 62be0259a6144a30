//! `rate`, on one scale or both.

use std::time::Duration;

use super::Options;
use super::failure::Failure;
use super::record::Answer;
use crate::logic::wide::Position;
use crate::rate::grade::{grade, grade_within};
use crate::rate::{self, RateError, Richter, RichterOptions};
use crate::rules::Puzzle;
use crate::{Control, Grid};

const RICHTER_TIME: Duration = Duration::from_secs(30);
/// A short limit is meant for the Richter rating, and must not fail the other one, which comes first.
const LEAST_TIME_BEFORE_RICHTER: Duration = Duration::from_secs(5);

/// The time limit applies to each scale in turn. The givens have one solution, so only a stop can fail a rating.
pub(super) fn rate(puzzle: &Puzzle, options: &Options, control: &Control) -> Result<Answer, Failure> {
    let stopped = |error| {
        let messages = options.messages();
        let failure = Failure::stopped(&messages);
        let RateError::Stopped { at_least: Some(least) } = error else { return failure };
        Failure { message: messages.say("stopped-rating", &[("se", messages.decimal(least.se, 1).into())]), ..failure }
    };
    let least = if options.richter { LEAST_TIME_BEFORE_RICHTER } else { Duration::ZERO };
    let limited = options.time_limit.map_or(*control, |limit| control.with_time_limit(limit.max(least)));
    let Some(givens) = &puzzle.givens().classic().filter(|_| puzzle.rules().plays_as_classic()) else {
        return Ok(Answer::Rated { difficulty: grade(puzzle, &limited).map_err(stopped)?.into(), richter: None });
    };
    let rating = rate::rate(givens, &limited).map_err(stopped)?;
    let richter = (options.richter && rating.hardest.is_some()).then(|| richter(givens, options, control));
    Ok(Answer::Rated { difficulty: rating.into(), richter: richter.transpose().map_err(stopped)? })
}

/// However short the limit, the first few trajectories are finished, so that there is at least a lower bound.
fn richter(givens: &Grid, options: &Options, control: &Control) -> Result<Richter, RateError> {
    let wanted = RichterOptions { seed: options.seed.unwrap_or(0), ..RichterOptions::default() };
    rate::richter(givens, &wanted, &control.with_time_limit(options.time_limit.unwrap_or(RICHTER_TIME)))
        .or_else(|_| rate::richter(givens, &RichterOptions { max_trajectories: 1, ..wanted }, control))
}

/// A Sukaku starts from its marks. The Richter scale is defined on givens alone.
pub(super) fn rate_within_marks(puzzle: &Puzzle, options: &Options, control: &Control) -> Result<Answer, Failure> {
    let position = Position::from(puzzle);
    let difficulty = match position.classic() {
        Some(classic) => rate::rate_within(classic, control).map(Into::into),
        None => grade_within(position.0, control).map(Into::into),
    };
    Ok(Answer::Rated { difficulty: difficulty.or(Err(Failure::stopped(&options.messages())))?, richter: None })
}
