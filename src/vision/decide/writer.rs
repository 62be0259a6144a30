//! One person wrote all the entries, and mostly rightly. So a shape that is the right digit in some cells is that digit
//! in the others, whatever the network makes of it.

use crate::vision::observe::Observation;
use crate::{Cell, CellSet, Grid};

/// Nineteen in twenty digits have a specimen that is more alike.
const ALIKE: f32 = 0.72;

/// The entries of a grid, each as a specimen of the solution's digit in its cell.
pub(super) struct Hand<'a> {
    pub cells: &'a [Observation; 81],
    pub entries: CellSet,
    pub solution: &'a Grid,
}

impl Hand<'_> {
    /// The chances of each value in an entry's cell, given how this hand writes each digit.
    pub fn chances(&self, cell: Cell) -> [f32; 10] {
        /// How often the network is sure of the wrong digit in a strange hand.
        const STRANGE: f32 = 0.02;
        /// In nats: the worth of a tenth more likeness is two.
        const WORTH: f32 = 20.0;
        /// Stands in for a missing specimen: between the likeness of two different digits and that of two alike.
        const UNKNOWN: f32 = 0.62;
        let first = self.cells[cell.index()].digit;
        // Two specimens, so that one slip cannot vouch for its twin.
        let likeness = |digit: usize| {
            self.likest(cell, digit).iter().map(|likeness| likeness.unwrap_or(UNKNOWN)).sum::<f32>() / 2.0
        };
        let odds = |value: usize| {
            // With nothing to show that this hand writes a digit strangely, the network's word stands.
            let is_attested = self.likest(cell, value)[0].is_some();
            (first[value] + STRANGE * f32::from(is_attested)) * (WORTH * likeness(value)).exp()
        };
        let odds: [f32; 10] = std::array::from_fn(|value| if value == 0 { 0.0 } else { odds(value) });
        let mut chances = odds.map(|share| share * (1.0 - first[0]) / odds.iter().sum::<f32>());
        chances[0] = first[0];
        // Where the network and the solution agree, a likeness to some other digit is no news.
        let right = usize::from(self.solution.values()[cell.index()]);
        if chances[right] < first[right] && self.cells[cell.index()].seen() == right { first } else { chances }
    }

    /// Whether a cell holds `digit` plainly enough to call it a mistake. If not, it may be an odd way to write the right
    /// digit, or struck out, or two digits.
    pub fn is_plain(&self, cell: Cell, digit: usize) -> bool {
        /// A grid has fifty right entries for each wrong one. Of barely legible digits that the network is this sure
        /// of, it misreads one in three hundred.
        const SURE: f32 = 0.99;
        /// As alike as only the same digit is. It makes up for a network that is a little less sure.
        const TWIN: f32 = 0.9;
        const NEARLY_SURE: f32 = 0.95;
        let chance = self.cells[cell.index()].digit[digit];
        match self.likest(cell, digit)[0] {
            Some(likeness) if likeness > TWIN => chance > NEARLY_SURE,
            likeness => chance > SURE && likeness.is_none_or(|likeness| likeness > ALIKE),
        }
    }

    /// The likeness of a cell to the two likest specimens of a digit.
    fn likest(&self, cell: Cell, digit: usize) -> [Option<f32>; 2] {
        let is_specimen = |&other: &Cell| other != cell && usize::from(self.solution.values()[other.index()]) == digit;
        let likeness = |other: Cell| self.cells[cell.index()].shape.likeness(&self.cells[other.index()].shape);
        // One that looks like another digit may be a slip, as when two are swapped. It speaks only for its like.
        let has_a_say = |&other: &Cell| self.cells[other.index()].seen() == digit || likeness(other) > ALIKE;
        let mut likenesses: Vec<f32> =
            self.entries.iter().filter(is_specimen).filter(has_a_say).map(likeness).collect();
        likenesses.sort_by(|a, b| b.total_cmp(a));
        [0, 1].map(|rank| likenesses.get(rank).copied())
    }
}
