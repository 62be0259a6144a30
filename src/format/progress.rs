//! A player's entries and marks, in the roundabout ways that files record them.

use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Puzzle};

/// The digits that no peer of `cell` holds.
pub(super) fn allowed(position: &Grid, cell: Cell) -> DigitSet {
    !position.digits_in(cell.peers())
}

/// Takes a candidate out of its cell's marks. An unmarked cell starts from the digits that its peers allow.
pub(super) fn strike(puzzle: &mut Puzzle, Candidate { cell, digit }: Candidate) {
    let position = puzzle.position();
    let noted = puzzle.marks(cell);
    if position.get(cell).is_none() {
        puzzle.set_marks(cell, if noted.is_empty() { allowed(&position, cell) } else { noted } - DigitSet::of(digit));
    }
}

/// Writes a player's digit, unless another digit is given there.
pub(super) fn enter(puzzle: &mut Puzzle, cell: Cell, digit: Digit) -> Option<()> {
    match puzzle.givens().get(cell) {
        Some(given) => return (given == digit).then_some(()),
        None => puzzle.set_entry(cell, digit),
    }
    Some(())
}

/// Takes the digits of `grid` that are not givens as the player's.
pub(super) fn enter_all(puzzle: &mut Puzzle, grid: &Grid) -> Option<()> {
    grid.digits().try_for_each(|placed| enter(puzzle, placed.cell, placed.digit))
}

/// Candidate grids write a placed digit and a cell's last candidate alike. It is a candidate if a peer still has it too.
///
/// Only digits that follow from their peers are turned into marks, so that stale marks never cost a real given.
pub(super) fn restore_lone_marks(puzzle: &mut Puzzle, among: CellSet) {
    if !puzzle.has_marks() {
        return;
    }
    let mut placed = puzzle.position();
    let still_marked =
        |given: &Candidate| given.cell.peers().iter().any(|peer| puzzle.marks(peer).contains(given.digit));
    let doubted: Vec<Candidate> =
        placed.digits().filter(|placed| among.contains(placed.cell)).filter(still_marked).collect();
    doubted.iter().for_each(|given| placed.set(given.cell, None));
    for Candidate { cell, digit } in doubted {
        if allowed(&placed, cell) == DigitSet::of(digit) {
            puzzle.set_marks(cell, DigitSet::of(digit));
        }
    }
}

/// A line after a Simple Sudoku grid: `I061` writes 1 in cell 6, counted from 0, and `E00003` strikes 3 from cell 0.
pub(super) struct LoggedMove {
    strikes: bool,
    target: Option<Candidate>,
}

impl LoggedMove {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (strikes, number) = match (text.strip_prefix('I'), text.strip_prefix('E')) {
            (Some(number), _) => (false, number),
            (_, number) => (true, number?),
        };
        if number.len() < 3 || !number.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let (cell, value) = number.split_at(2);
        let cell = cell.parse().ok().filter(|&index| index < 81).map(Cell::at);
        let value = value.strip_prefix(if strikes { "00" } else { "" }).filter(|value| value.len() == 1);
        let value = value.and_then(|value| Digit::new(value.parse().ok()?));
        Some(Self { strikes, target: cell.zip(value).map(|(cell, digit)| Candidate::new(cell, digit)) })
    }

    pub(super) fn play(&self, puzzle: &mut Puzzle) -> Option<()> {
        let target = self.target?;
        if self.strikes {
            strike(puzzle, target);
            return Some(());
        }
        enter(puzzle, target.cell, target.digit)
    }
}
