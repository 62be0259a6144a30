//! What other programs store for a cell, and how those make a puzzle.

use crate::format::{Dialect, ParseError, Problem, progress};
use crate::rules::{Cell, Digit, DigitSet, GridError, Puzzle, Rules};

/// A value of 0 leaves the cell empty.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stored {
    Given(u32),
    Entry(u32),
    /// The lowest bit is for the digit 1.
    Marks(u32),
}

impl Stored {
    /// The first of the three that is not 0.
    pub(super) fn first(given: u32, entry: u32, marks: u32) -> Self {
        match (given, entry) {
            (0, 0) => Self::Marks(marks),
            (0, _) => Self::Entry(entry),
            _ => Self::Given(given),
        }
    }

    pub(super) fn of(puzzle: &Puzzle, cell: Cell) -> Self {
        let [given, entry] = [puzzle.givens(), puzzle.entries()].map(|grid| grid.get(cell).map_or(0, Digit::get));
        Self::first(given.into(), entry.into(), puzzle.marks(cell).bits().into())
    }
}

/// The marks of a list of digits. One that no puzzle has sets the highest bit, which is then refused.
pub(super) fn mask(digits: impl IntoIterator<Item = u32>) -> u32 {
    digits.into_iter().fold(0, |mask, digit| mask | 1 << digit.wrapping_sub(1).min(31))
}

/// A puzzle from each place of its grid's text.
pub(super) fn puzzle(rules: Rules, cells: &[Stored]) -> Result<Puzzle, ParseError> {
    let expected = usize::from(rules.side()).pow(2);
    if cells.len() != expected {
        return Err(GridError::Length { expected, found: cells.len() }.into());
    }
    let mut puzzle = Puzzle::empty(rules.clone());
    let side = usize::from(rules.side());
    for (index, &stored) in cells.iter().enumerate() {
        let cell = Cell::at(index / side, index % side);
        let digit = |value: u32| {
            let digit = u8::try_from(value).ok().and_then(Digit::new);
            let fits = |&digit: &Digit| rules.digits().contains(digit) && rules.cells().contains(cell);
            digit.filter(fits).ok_or(GridError::Symbol { cell, found: digit.map_or('?', Digit::to_char) })
        };
        match stored {
            Stored::Given(0) | Stored::Entry(0) | Stored::Marks(0) => {}
            Stored::Given(value) => puzzle.set_given(cell, digit(value)?),
            Stored::Entry(value) => puzzle.set_entry(cell, digit(value)?),
            Stored::Marks(mask) if mask >> rules.size() == 0 => {
                puzzle.set_marks(cell, DigitSet::from_bits(mask as u16))
            }
            Stored::Marks(_) => return Err(Problem::BadProgress.into()),
        }
    }
    Ok(puzzle)
}

/// For a format that writes an entry and a cell's last candidate alike.
pub(super) fn with_lone_marks(puzzle: Puzzle) -> Puzzle {
    let Some(mut classic) = puzzle.classic() else { return puzzle };
    let entered = classic.entries().filled();
    progress::restore_lone_marks(&mut classic, entered);
    (&classic).into()
}

/// The values of a text of decimal digits, where a dot is 0.
pub(super) fn digits(text: &str) -> Option<Vec<u32>> {
    text.chars().map(|c| if c == '.' { Some(0) } else { c.to_digit(10) }).collect()
}

pub(super) fn malformed(format: Dialect) -> ParseError {
    Problem::Malformed.naming(format.name())
}
