//! `--set r3c4=7`: the user's word on what a cell holds.

use crate::solve::solve;
use crate::{Cell, Digit, Puzzle};

/// The user's word on what a cell holds, as `--set r3c4=7` gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overrule {
    pub(crate) cell: Cell,
    digit: Option<Digit>,
    /// Whether the digit is a given, where the user said.
    given: Option<bool>,
}

impl Overrule {
    /// Puts a digit in a cell, or with 0 clears it. Rows and columns count from 1.
    pub fn new(row: u8, column: u8, digit: u8) -> Option<Self> {
        (digit <= 9).then_some(Self { cell: Cell::new(row, column)?, digit: Digit::new(digit), given: None })
    }

    /// Says that the digit is a given, or the player's entry. Otherwise that is told from the puzzle.
    #[must_use]
    pub fn given(self, given: bool) -> Self {
        Self { given: Some(given), ..self }
    }

    /// Reads `r3c4=7`, `r3c4=0`, `r3c4=given:7` or `r3c4=entry:7`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (cell, value) = text.trim().split_once('=')?;
        let (given, value) = match value.split_once(':') {
            Some(("given", value)) => (Some(true), value),
            Some(("entry", value)) => (Some(false), value),
            _ => (None, value),
        };
        let value = value.parse().ok().filter(|&value| value <= 9)?;
        Some(Self { cell: cell.parse().ok()?, digit: Digit::new(value), given })
    }

    /// A digit keeps its kind. A blank takes a given, unless the user is playing and no given can be missing.
    pub(crate) fn apply(self, puzzle: &mut Puzzle, checking: bool) {
        let Some(digit) = self.digit else { return puzzle.clear(self.cell) };
        let given = self.given.unwrap_or_else(|| {
            if puzzle.position().get(self.cell).is_some() {
                return puzzle.givens().get(self.cell).is_some();
            }
            let playing = checking || !puzzle.entries().filled().is_empty();
            !playing || solve(puzzle.givens()).unique().is_none()
        });
        if given { puzzle.set_given(self.cell, digit) } else { puzzle.set_entry(self.cell, digit) }
    }
}
