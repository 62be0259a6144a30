//! Ranges of ratings and of clue counts, with both ends included.

use std::str::FromStr;

use crate::NotationError;
use crate::rate::Rating;

/// Ratings on the Sudoku Explainer scale. As text: `7.2`, `7.0-8.5`, `9-` or `-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RatingRange {
    /// In tenths.
    pub(crate) least: u8,
    pub(crate) most: u8,
}

/// Numbers of givens. As text: `24`, `22-25`, `30-` or `-21`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClueRange {
    pub(crate) least: usize,
    pub(crate) most: usize,
}

impl RatingRange {
    /// The ratings from `least` to `most`, to the nearest tenth.
    pub fn new(least: f64, most: f64) -> Self {
        Self { least: tenths(least), most: tenths(most) }
    }

    /// Whether the rating is one of them.
    pub fn contains(self, rating: &Rating) -> bool {
        self.distance(rating) == 0
    }

    /// How far outside the range a rating lies, in tenths.
    pub(crate) fn distance(self, rating: &Rating) -> u8 {
        self.least.saturating_sub(tenths(rating.se)).max(tenths(rating.se).saturating_sub(self.most))
    }
}

impl ClueRange {
    /// The counts from `least` to `most`.
    pub const fn new(least: usize, most: usize) -> Self {
        Self { least, most }
    }

    /// Whether the count is one of them.
    pub fn contains(self, count: usize) -> bool {
        self.distance(count) == 0
    }

    /// How far outside the range a count lies.
    pub(crate) fn distance(self, count: usize) -> usize {
        self.least.saturating_sub(count).max(count.saturating_sub(self.most))
    }
}

fn tenths(rating: f64) -> u8 {
    (rating * 10.0).round() as u8
}

/// The two ends of a range in order, where one that is left out is that of `whole`.
fn ends<T: FromStr + PartialOrd + Copy>(text: &str, whole: [T; 2]) -> Option<[T; 2]> {
    let (least, most) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let end = |text: &str, open: T| if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() };
    let ends = [end(least, whole[0])?, end(most, whole[1])?];
    (text.contains(|c: char| c.is_ascii_digit()) && [whole[0], ends[0], ends[1], whole[1]].is_sorted()).then_some(ends)
}

impl FromStr for RatingRange {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let expected = "a rating or a range of them, such as 7.0-8.5";
        ends(text, [0.0, 20.0]).map(|[least, most]| Self::new(least, most)).ok_or(NotationError { expected })
    }
}

impl FromStr for ClueRange {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let expected = "a number of givens or a range of them, such as 22-25";
        ends(text, [0, usize::MAX]).map(|[least, most]| Self::new(least, most)).ok_or(NotationError { expected })
    }
}
