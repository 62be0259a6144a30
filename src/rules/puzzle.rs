use super::{Cell, Digit, DigitSet, Grid, GridError, Rules};

/// A puzzle as a player has it: its rules, the printed givens, their own entries, and their pencil marks.
///
/// A cell holds at most one of the three. Cells and digits that the rules lack are never stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    givens: Grid,
    entries: Grid,
    marks: Box<[DigitSet]>,
}

impl Puzzle {
    /// A puzzle with no digit yet.
    pub fn empty(rules: Rules) -> Self {
        let givens = Grid::empty(&rules);
        let marks = vec![DigitSet::EMPTY; givens.values().len()].into();
        Self { rules, entries: givens.clone(), givens, marks }
    }

    /// A puzzle that nobody has started, unless the givens are for another board.
    pub fn new(rules: Rules, givens: &Grid) -> Result<Self, GridError> {
        givens.fit(&rules)?;
        Ok(Self { givens: givens.clone(), ..Self::empty(rules) })
    }

    /// The same digits and marks under other rules, unless those are for another board.
    pub fn with_rules(self, rules: Rules) -> Result<Self, GridError> {
        self.givens.fit(&rules)?;
        Ok(Self { rules, ..self })
    }

    /// Its rules.
    pub const fn rules(&self) -> &Rules {
        &self.rules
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
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.rules.index(cell).map_or(DigitSet::EMPTY, |index| self.marks[index])
    }

    /// Whether any cell has pencil marks.
    pub fn has_marks(&self) -> bool {
        self.marks.iter().any(|marks| !marks.is_empty())
    }

    /// The givens and the entries together.
    pub fn position(&self) -> Grid {
        let mut position = self.givens.clone();
        self.entries.digits().for_each(|entry| position.set(entry.cell, Some(entry.digit)));
        position
    }

    /// Empties a cell.
    pub fn clear(&mut self, cell: Cell) {
        self.set_marks(cell, DigitSet::EMPTY);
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
        self.givens.set(cell, None);
        self.entries.set(cell, None);
        if let Some(index) = self.rules.index(cell) {
            self.marks[index] = marks & self.rules.digits();
        }
    }

    /// The same as a classic puzzle, if its rules [play as classic](Rules::plays_as_classic).
    pub fn classic(&self) -> Option<crate::Puzzle> {
        let mut puzzle = crate::Puzzle::new(self.givens.classic().filter(|_| self.rules.plays_as_classic())?);
        self.entries.classic()?.digits().for_each(|entry| puzzle.set_entry(entry.cell, entry.digit));
        for (cell, marks) in crate::Cell::all().zip(&self.marks).filter(|(_, marks)| !marks.is_empty()) {
            puzzle.set_marks(cell, marks.classic());
        }
        Some(puzzle)
    }
}

impl From<&crate::Puzzle> for Puzzle {
    fn from(puzzle: &crate::Puzzle) -> Self {
        Self {
            rules: Rules::classic().clone(),
            givens: (*puzzle.givens()).into(),
            entries: (*puzzle.entries()).into(),
            marks: crate::Cell::all().map(|cell| puzzle.marks(cell).into()).collect(),
        }
    }
}
