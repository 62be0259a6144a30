use super::{Cell, Digit, DigitSet, Grid};

/// A puzzle as a player has it: the printed givens, their own entries, and their pencil marks.
///
/// A cell holds at most one of the three.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    entries: Grid,
    marks: [DigitSet; 81],
}

impl Puzzle {
    /// A puzzle that nobody has started.
    pub const fn new(givens: Grid) -> Self {
        Self { givens, entries: Grid::EMPTY, marks: [DigitSet::EMPTY; 81] }
    }

    /// The printed digits.
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The player's digits.
    pub const fn entries(&self) -> &Grid {
        &self.entries
    }

    /// The digits that the player still allows in a cell. It is empty where they noted none, which rules nothing out.
    pub const fn marks(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()]
    }

    /// Whether any cell has pencil marks.
    pub fn has_marks(&self) -> bool {
        self.marks.iter().any(|marks| !marks.is_empty())
    }

    /// The givens and the entries together.
    pub fn position(&self) -> Grid {
        let mut position = self.givens;
        self.entries.digits().for_each(|entry| position.set(entry.cell, Some(entry.digit)));
        position
    }

    /// Empties a cell.
    pub fn clear(&mut self, cell: Cell) {
        self.givens.set(cell, None);
        self.entries.set(cell, None);
        self.marks[cell.index()] = DigitSet::EMPTY;
    }

    /// Replaces what a cell holds with a given.
    pub fn set_given(&mut self, cell: Cell, digit: Digit) {
        self.clear(cell);
        self.givens.set(cell, Some(digit));
    }

    /// Replaces what a cell holds with a player's digit.
    pub fn set_entry(&mut self, cell: Cell, digit: Digit) {
        self.clear(cell);
        self.entries.set(cell, Some(digit));
    }

    /// Replaces what a cell holds with pencil marks.
    pub fn set_marks(&mut self, cell: Cell, marks: DigitSet) {
        self.clear(cell);
        self.marks[cell.index()] = marks;
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self::new(givens)
    }
}
