//! `rate`, on one scale or both.

use std::time::Duration;

use super::Options;
use super::record::{Answer, Failure};
use crate::rate::{self, RateError, RichterOptions};
use crate::{Control, Grid};

const RICHTER_TIME: Duration = Duration::from_secs(30);

/// The givens have one solution, so only a stop can fail a rating.
pub(super) fn rate(givens: &Grid, options: &Options, control: &Control) -> Result<Answer, Failure> {
    let messages = options.messages();
    let rating = rate::rate(givens, control).map_err(|error| match error {
        RateError::Stopped(least) if least.se > 0.0 => {
            let message = messages.say("stopped-rating", &[("se", messages.decimal(least.se, 1).into())]);
            Failure { message, ..Failure::stopped(&messages) }
        }
        _ => Failure::stopped(&messages),
    })?;
    let richter = || {
        let control = control.with_time_limit(options.time_limit.unwrap_or(RICHTER_TIME));
        rate::richter(
            givens,
            &RichterOptions { seed: options.seed.unwrap_or(0), ..RichterOptions::default() },
            &control,
        )
    };
    let wanted = options.richter && rating.hardest.is_some();
    Ok(Answer::Rated { rating, richter: wanted.then(richter).transpose().map_err(|_| Failure::stopped(&messages))? })
}
