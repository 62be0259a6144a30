//! Unique loops: cells that must not be left with two digits that could swap.

use super::deadly::Threat;
use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, Geometry};
use crate::logic::position::Position;
use crate::rules::DigitSet;

/// Types 1 to 4 on loops of any length, rectangles included, whose cells all still have both digits.
pub(crate) fn unique<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    let bivalue = position.cells_with(2);
    for start in bivalue {
        let digits = position.candidates(start);
        let both = digits.iter().fold(position.geometry.board(), |cells, digit| cells & position.places(digit));
        // Each loop is found from its first cell without extras.
        let earlier = (bivalue & both).iter().take_while(|&cell| cell < start).collect();
        let search = LoopSearch { position, digits, open: both - earlier };
        search.extend(search.with(Partial::new(), start, 0), found)?;
    }
    GO_ON
}

struct LoopSearch<'a, G: Geometry> {
    position: &'a Position<G>,
    digits: DigitSet,
    open: G::Cells,
}

/// Part of a loop, in two halves that would each take one of the digits.
#[derive(Clone)]
struct Partial<G: Geometry> {
    halves: [G::Cells; 2],
    /// The houses that hold a cell of just one half.
    lopsided: G::HouseBits,
    /// For each half, the cells that it sees.
    seen: [G::Cells; 2],
    cells_with_extras: usize,
    extra_digits: DigitSet,
}

impl<G: Geometry> Partial<G> {
    fn new() -> Self {
        let none = [G::Cells::EMPTY; 2];
        let (lopsided, cells_with_extras, extra_digits) = Default::default();
        Self { halves: none, lopsided, seen: none, cells_with_extras, extra_digits }
    }

    /// The index of the last lopsided house. Boxes come after lines, and leave fewer choices.
    fn last_lopsided(&self) -> Option<usize> {
        let mut words = self.lopsided.as_ref().iter().enumerate().rev();
        words.find_map(|(word, bits)| Some(64 * word + bits.checked_ilog2()? as usize))
    }
}

impl<G: Geometry> LoopSearch<'_, G> {
    #[inline]
    fn with(&self, mut partial: Partial<G>, cell: G::Cell, half: usize) -> Partial<G> {
        let extras = self.position.candidates(cell) - self.digits;
        partial.halves[half].insert(cell);
        for house in self.position.houses_of(cell) {
            partial.lopsided.as_mut()[house.index() / 64] ^= 1 << (house.index() % 64);
        }
        partial.seen[half] |= self.position.peers(cell);
        partial.cells_with_extras += usize::from(!extras.is_empty());
        partial.extra_digits |= extras;
        partial
    }

    /// A loop is whole when each house has a cell of both halves or of neither.
    fn extend(&self, partial: Partial<G>, found: Sink) -> Flow {
        let Some(house) = partial.last_lopsided() else {
            let technique =
                if partial.halves[0].len() == 2 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
            let Some(threat) = Threat::of_loop(self.position, technique, partial.halves, self.digits) else {
                return GO_ON;
            };
            threat.escapes(found)?;
            return threat.hidden_subsets(self.digits, found);
        };
        let house = self.position.cells_of(self.position.geometry.houses()[house]);
        let half = usize::from(partial.halves[0].intersects(house));
        for cell in (self.open & house) - partial.seen[half] - partial.halves[1 - half] {
            let longer = self.with(partial.clone(), cell, half);
            if longer.cells_with_extras <= 2 || longer.extra_digits.only().is_some() {
                self.extend(longer, found)?;
            }
        }
        GO_ON
    }
}
