//! Plain fish: X-Wing, Swordfish and Jellyfish.

use super::{Flow, GO_ON, Sink, bits, locked_choices};
use crate::logic::pattern::{Fish, Pattern};
use crate::logic::{Position, Step, Technique};
use crate::{CellSet, Digit, DigitSet, House, HouseKind};

/// Fish of `size` lines (2 to 4) on these digits, with rows or columns as `base`, digit by digit.
pub(crate) fn plain(position: &Position, size: usize, base: HouseKind, digits: DigitSet, found: Sink) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][size - 2];
    let cover = if base == HouseKind::Row { HouseKind::Column } else { HouseKind::Row };
    for digit in digits {
        let crossings = crossings(position, digit, base);
        locked_choices(&crossings, size, &mut |bases, covers| {
            if bits(!bases).all(|other| crossings[other] & covers == 0) {
                return GO_ON;
            }
            let lines = |kind, mask| bits(mask).map(|index| House::of(kind, index)).collect();
            let fish = Fish { digit, base: lines(base, bases), cover: lines(cover, covers), fins: CellSet::EMPTY };
            let eliminate = position.select(cells_in(&fish.cover) - cells_in(&fish.base), DigitSet::of(digit));
            found(Step::eliminating(technique, eliminate, Pattern::Fish(fish)))
        })?;
    }
    GO_ON
}

/// For each line of a kind, the crossing lines at which the digit fits.
fn crossings(position: &Position, digit: Digit, kind: HouseKind) -> [u16; 9] {
    let places = position.places(digit);
    if kind == HouseKind::Row {
        return std::array::from_fn(|row| (places.bits() >> (9 * row)) as u16 & 511);
    }
    let mut rows = [0; 9];
    places.iter().for_each(|cell| rows[cell.column_index()] |= 1 << cell.row_index());
    rows
}

pub(super) fn cells_in(houses: &[House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}
