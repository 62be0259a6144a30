//! What a record keeps of the picture that its puzzle was read from.

use crate::rules::{Cell, CellSet, Digit, DigitSet};

/// Where a puzzle lies in its picture, and how sure the reading is.
#[derive(Clone, Debug, Default)]
pub(super) struct ReadingNotes {
    /// The crossings, row by row as the puzzle reads upright, in the pixels of the full-size picture.
    pub(super) mesh: Vec<[f32; 2]>,
    pub(super) size: [u32; 2],
    pub(super) page: Option<usize>,
    pub(super) doubtful: CellSet,
    /// Of those, the blanks that the picture's edge cuts off, and those that something covers.
    pub(super) outside: CellSet,
    pub(super) covered: CellSet,
    /// The doubtful cells that could change the solution, once that is known.
    pub(super) pivotal: CellSet,
    pub(super) marked: CellSet,
    /// The likeliest reading of the pencil marks, in each cell where they were read.
    pub(super) marks: Vec<(Cell, DigitSet)>,
    pub(super) unsure_marks: CellSet,
    /// Each cell with what was seen in it, and what was taken.
    pub(super) corrected: Vec<(Cell, Option<Digit>, Option<Digit>)>,
    pub(super) rules: RuleNotes,
    /// The grid alone, as a `data:` URL.
    pub(super) straightened: Option<String>,
}

/// How sure the reading of the cages and regions is. A cage is named by its first cell.
#[derive(Clone, Debug, Default)]
pub(super) struct RuleNotes {
    pub(super) doubtful_sums: CellSet,
    pub(super) doubtful_edges: Vec<[Cell; 2]>,
    /// Each cage with the sum that was seen, and the one that was taken.
    pub(super) corrected_sums: Vec<(Cell, u16, u16)>,
    /// Each pair of neighbours with whether they were taken to be parted. They looked otherwise.
    pub(super) corrected_edges: Vec<([Cell; 2], bool)>,
    /// Whether the picture shows rules that are not read.
    pub(super) unread: bool,
}

impl ReadingNotes {
    /// The cells whose digit, sum or edge is in doubt.
    pub(super) fn all_doubtful(&self) -> CellSet {
        self.doubtful | self.doubtful_rules()
    }

    pub(super) fn doubtful_rules(&self) -> CellSet {
        self.rules.doubtful_sums | self.rules.doubtful_edges.iter().flatten().copied().collect()
    }

    /// The user has said what the sum of these cells is.
    pub(super) fn settle_sum(&mut self, cage: CellSet) {
        self.rules.doubtful_sums -= cage;
        self.rules.corrected_sums.retain(|&(cell, ..)| !cage.contains(cell));
    }

    /// Clockwise from the top left.
    pub(super) fn corners(&self) -> [[f32; 2]; 4] {
        let (count, row) = (self.mesh.len(), self.mesh.len().isqrt());
        [0, row - 1, count - 1, count - row].map(|index| self.mesh[index])
    }

    pub(super) fn marks_in(&self, cell: Cell) -> DigitSet {
        self.marks.iter().find(|&&(marked, _)| marked == cell).map_or(DigitSet::EMPTY, |&(_, marks)| marks)
    }

    /// The user has said what this cell holds.
    pub(super) fn settle(&mut self, cell: Cell) {
        self.doubtful.remove(cell);
        self.outside.remove(cell);
        self.covered.remove(cell);
        self.marked.remove(cell);
        self.unsure_marks.remove(cell);
        self.marks.retain(|&(marked, _)| marked != cell);
        self.corrected.retain(|&(corrected, ..)| corrected != cell);
    }
}
