//! A puzzle that waits for what may follow it: moves, a solution, or the other grids of the same position.

use super::symbol::Symbols;
use crate::format::{Item, progress};
use crate::{Candidate, Grid, Puzzle};

/// No puzzle with one solution has fewer.
pub(super) const FEWEST_GIVENS: usize = 17;

pub(super) struct Held {
    pub(super) puzzle: Puzzle,
    pub(super) is_one_line: bool,
    /// A grid with more digits: the player's if a candidate grid comes next, or else a puzzle of its own.
    later: Option<Puzzle>,
    pub(super) answer: Option<Grid>,
}

/// Whether `later` has all the digits of a puzzle that is not full.
pub(super) fn continues(later: &Grid, givens: &Grid) -> bool {
    (FEWEST_GIVENS..81).contains(&givens.filled().len()) && !later.differences(givens).intersects(givens.filled())
}

impl Held {
    pub(super) fn new(puzzle: Puzzle, is_one_line: bool) -> Self {
        Self { puzzle, is_one_line, later: None, answer: None }
    }

    /// Whether the grid is taken as one of the three that Simple Sudoku and HoDoKu copy: givens, position, candidates.
    pub(super) fn joins(&mut self, grid: &Puzzle, symbols: &Symbols) -> bool {
        let position = self.later.as_ref().unwrap_or(&self.puzzle).position();
        if self.is_one_line || self.puzzle.has_marks() || !continues(&symbols.digits(), &position) {
            return false;
        }
        if !grid.has_marks() {
            let is_second = self.later.is_none();
            self.later = self.later.take().or(Some(grid.clone()));
            return is_second;
        }
        // With no second grid, a lone digit that the givens do not force is all that shows there to be entries.
        let is_forced = |lone: Candidate| {
            position.get(lone.cell).is_some() || progress::allowed(&position, lone.cell).only() == Some(lone.digit)
        };
        let is_known = self.later.take().is_some() || grid.position().digits().all(is_forced);
        let position = if is_known { position } else { grid.position() };
        progress::enter_all(&mut self.puzzle, &position);
        symbols.mark(&mut self.puzzle);
        true
    }

    pub(super) fn is_alone(&self) -> bool {
        self.later.is_none()
    }

    pub(super) fn items(self) -> impl Iterator<Item = Item> {
        let mut items = [Some(self.puzzle), self.later]
            .into_iter()
            .flatten()
            .map(|puzzle| Item::from(Ok(puzzle)))
            .collect::<Vec<_>>();
        items.last_mut().into_iter().for_each(|last| last.answer = self.answer.map(|grid| Ok(grid.into())));
        items.into_iter()
    }
}
