//! Cells, digits and candidates as records write them.

use serde::Serialize;

use crate::rules::{Candidate, Cell, Digit, DigitSet, Rules};

/// A digit in a cell.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Candidate"))]
pub(super) struct CandidateJson {
    cell: String,
    digit: u8,
}

impl From<&Candidate> for CandidateJson {
    fn from(candidate: &Candidate) -> Self {
        Self { cell: candidate.cell.to_string(), digit: candidate.digit.get() }
    }
}

pub(super) fn candidates(candidates: &[Candidate]) -> Vec<CandidateJson> {
    candidates.iter().map(CandidateJson::from).collect()
}

pub(super) fn names(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// A string of digits for each character of a grid.
pub(super) fn digit_lists(rules: &Rules, digits: impl Fn(Cell) -> DigitSet) -> Vec<String> {
    let list = |cell| digits(cell).iter().map(Digit::to_char).collect();
    (0..usize::from(rules.side()).pow(2)).map(|index| rules.cell(index).map_or_else(String::new, list)).collect()
}

/// 0 is a blank.
pub(super) fn value(digit: Option<Digit>) -> u8 {
    digit.map_or(0, Digit::get)
}
