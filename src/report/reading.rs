//! What a record keeps of the picture that its puzzle was read from.

use crate::rules::{Cell, CellSet, Digit};

/// Where a puzzle lies in its picture, and how sure the reading is.
#[derive(Clone, Debug)]
pub(super) struct ReadingNotes {
    /// The crossings, row by row as the puzzle reads upright, in the pixels of the full-size picture.
    pub(super) mesh: Vec<[f32; 2]>,
    pub(super) size: [u32; 2],
    pub(super) page: Option<usize>,
    pub(super) doubtful: CellSet,
    pub(super) marked: CellSet,
    /// Each cell with what was seen in it, and what was taken.
    pub(super) corrected: Vec<(Cell, Option<Digit>, Option<Digit>)>,
    /// The grid alone, as a `data:` URL.
    pub(super) straightened: Option<String>,
}

impl ReadingNotes {
    /// Clockwise from the top left.
    pub(super) fn corners(&self) -> [[f32; 2]; 4] {
        let (count, row) = (self.mesh.len(), self.mesh.len().isqrt());
        [0, row - 1, count - 1, count - row].map(|index| self.mesh[index])
    }

    /// The user has said what this cell holds.
    pub(super) fn settle(&mut self, cell: Cell) {
        self.doubtful.remove(cell);
        self.marked.remove(cell);
        self.corrected.retain(|&(corrected, ..)| corrected != cell);
    }
}
