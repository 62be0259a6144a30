//! Unique loops: cells that must not be left with two digits that could swap.

use super::escapes::Threat;
use super::{Flow, GO_ON, Sink};
use crate::logic::{Position, Technique};
use crate::{Cell, CellSet, DigitSet, House};

/// Types 1 to 4 on loops of any length, rectangles included, whose cells all still have both digits.
pub(crate) fn unique(position: &Position, found: Sink) -> Flow {
    let bivalue = position.cells_with(2);
    for start in bivalue {
        let digits = position.candidates(start);
        let both = digits.iter().fold(CellSet::ALL, |cells, digit| cells & position.places(digit));
        // Each loop is found from its first cell without extras.
        let earlier = bivalue & CellSet::from_bits(CellSet::of(start).bits() - 1);
        let search = Search { position, digits, open: both - earlier };
        search.extend(Partial::default().with(start, 0, DigitSet::EMPTY), found)?;
    }
    GO_ON
}

struct Search<'a> {
    position: &'a Position,
    digits: DigitSet,
    open: CellSet,
}

/// Part of a loop, in two halves that would each take one of the digits.
#[derive(Clone, Copy, Default)]
struct Partial {
    halves: [CellSet; 2],
    /// For each half, a bit for each house that it is in.
    houses: [u32; 2],
    /// For each half, the cells that it sees.
    seen: [CellSet; 2],
    cells_with_extras: usize,
    extra_digits: DigitSet,
}

impl Partial {
    fn with(mut self, cell: Cell, half: usize, extras: DigitSet) -> Self {
        self.halves[half].insert(cell);
        self.houses[half] |= cell.houses().iter().fold(0, |bits, house| bits | 1 << house.index());
        self.seen[half] |= cell.peers();
        self.cells_with_extras += usize::from(!extras.is_empty());
        self.extra_digits |= extras;
        self
    }
}

impl Search<'_> {
    /// A loop is whole when each house has a cell of both halves or of neither.
    fn extend(&self, partial: Partial, found: Sink) -> Flow {
        let lopsided = partial.houses[0] ^ partial.houses[1];
        if lopsided == 0 {
            let technique =
                if partial.halves[0].len() == 2 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
            let threat = Threat::of_loop(self.position, technique, partial.halves, self.digits);
            threat.escapes(found)?;
            return threat.hidden_subsets(self.digits, found);
        }
        // Boxes have the highest bits, and leave the fewest choices.
        let house = House::at(lopsided.ilog2() as usize);
        let half = (partial.houses[0] >> house.index() & 1) as usize;
        for cell in (self.open & house.cells()) - partial.seen[half] - partial.halves[1 - half] {
            let longer = partial.with(cell, half, self.position.candidates(cell) - self.digits);
            if longer.cells_with_extras <= 2 || longer.extra_digits.only().is_some() {
                self.extend(longer, found)?;
            }
        }
        GO_ON
    }
}
