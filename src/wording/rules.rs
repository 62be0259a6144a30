//! The names of kinds of puzzle, and of their cages.

use super::Messages;
use crate::rules::{Cage, Kind, Rules};

impl Messages {
    /// "diagonal and killer".
    pub(crate) fn kinds(&self, kinds: &[Kind]) -> String {
        self.and(kinds.iter().map(|kind| self.text(&format!("kind-{kind}"))))
    }

    /// "6×6 Sudoku: diagonal and killer".
    pub(crate) fn kind_of(&self, rules: &Rules) -> String {
        let (kinds, size) = (rules.kinds(), ("size", rules.size().into()));
        match kinds[..] {
            [Kind::Classic] => self.say("kind-plain", &[size]),
            _ => self.say("kind-named", &[size, ("kinds", self.kinds(&kinds).into())]),
        }
    }

    /// Cages by their first cells, where their sums are printed.
    pub(crate) fn cage_corners(&self, cages: &[Cage]) -> String {
        self.cells(cages.iter().filter_map(|cage| cage.cells().first()))
    }
}
