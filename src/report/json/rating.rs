//! The two scales of difficulty.

use serde::Serialize;

use crate::rate::Richter;
use crate::report::record::Difficulty;
use crate::wording::Messages;

/// A puzzle's difficulty: that of its hardest step.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Rating"))]
pub(super) struct RatingJson {
    /// On the Sudoku Explainer scale, which is for classic puzzles only.
    #[serde(skip_serializing_if = "Option::is_none")]
    se: Option<f64>,
    /// On that scale, the hardest step up to the first digit.
    #[serde(skip_serializing_if = "Option::is_none")]
    ep: Option<f64>,
    /// On that scale, the first step.
    #[serde(skip_serializing_if = "Option::is_none")]
    ed: Option<f64>,
    label: &'static str,
    /// The id of the hardest technique needed. A full grid has none.
    hardest: Option<&'static str>,
    hardest_name: Option<String>,
}

/// The Richter rating.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Richter"))]
pub(super) struct RichterJson {
    /// Null when only a lower bound is known.
    eta: Option<f64>,
    low: f64,
    high: Option<f64>,
    band: &'static str,
    trajectories: u64,
    solved: u64,
    horizon: f64,
    provisional: bool,
}

impl RatingJson {
    pub(super) fn new(difficulty: &Difficulty, messages: &Messages) -> Self {
        Self {
            se: difficulty.rating.map(|rating| rating.se),
            ep: difficulty.rating.map(|rating| rating.ep),
            ed: difficulty.rating.map(|rating| rating.ed),
            label: difficulty.label.id(),
            hardest: difficulty.hardest.map(|technique| technique.id()),
            hardest_name: difficulty.hardest.map(|technique| messages.text(&format!("technique-{technique}"))),
        }
    }
}

impl From<&Richter> for RichterJson {
    fn from(richter: &Richter) -> Self {
        let hundredths = |value: f64| (value * 100.0).round() / 100.0;
        Self {
            eta: richter.eta.map(hundredths),
            low: hundredths(richter.low),
            high: richter.high.map(hundredths),
            band: richter.band.id(),
            trajectories: richter.trajectories,
            solved: richter.solved(),
            horizon: Richter::HORIZON,
            provisional: richter.is_provisional(),
        }
    }
}
