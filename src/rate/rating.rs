//! The result of rating a puzzle on the Sudoku Explainer scale.

use std::fmt;

use crate::Stopped;
use crate::logic::Technique;
use crate::logic::difficulty::Label;

/// A puzzle's difficulty on the Sudoku Explainer scale: that of the hardest step on the way to its solution.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// From 1.0 to about 12, in tenths. A full grid has 0.0, and a puzzle beyond the scale's techniques 20.0.
    pub se: f64,
    /// The same in a word.
    pub label: Label,
    /// The technique of the hardest step. A full grid has none.
    ///
    /// The scale knows fewer techniques than [`explain`](crate::logic::explain), which may find an easier way.
    pub hardest: Option<Technique>,
    /// The rating of the hardest step up to the first digit: the Sudoku Explainer's "pearl" rating.
    pub ep: f64,
    /// The rating of the first step: its "diamond" rating.
    pub ed: f64,
}

impl Rating {
    /// From the whole path's rating, EP and ED, in tenths.
    pub(super) fn new([tenths, ep, ed]: [u8; 3], hardest: Option<Technique>) -> Self {
        let label = Label::ALL.iter().copied().find(|label| tenths <= label.highest_tenths());
        let [se, ep, ed] = [tenths, ep, ed].map(|tenths| f64::from(tenths) / 10.0);
        Self { se, label: label.unwrap_or(Label::Diabolical), hardest, ep, ed }
    }
}

impl Label {
    pub(crate) const fn highest_tenths(self) -> u8 {
        match self {
            Self::Easy => 14,
            Self::Medium => 24,
            Self::Hard => 49,
            Self::Diabolical => u8::MAX,
        }
    }
}

/// Why a puzzle has no rating.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum RateError {
    /// It has no solution.
    Unsolvable,
    /// It has several solutions.
    Multiple,
    /// The work was cancelled, or ran out of time.
    #[non_exhaustive]
    Stopped {
        /// The puzzle is at least as hard as this, if [`rate`](super::rate) came far enough to tell.
        at_least: Option<Rating>,
    },
}

impl fmt::Display for RateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsolvable => f.write_str("the puzzle has no solution"),
            Self::Multiple => f.write_str("the puzzle has several solutions"),
            Self::Stopped { at_least: None } => Stopped.fmt(f),
            Self::Stopped { at_least: Some(rating) } => write!(f, "{Stopped}; the rating is at least {:.1}", rating.se),
        }
    }
}

impl std::error::Error for RateError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_change_at_the_thresholds() {
        let labels = [14, 15, 24, 25, 49, 50].map(|tenths| Rating::new([tenths; 3], None).label.id());
        assert_eq!(labels, ["easy", "medium", "medium", "hard", "hard", "diabolical"]);
    }
}
