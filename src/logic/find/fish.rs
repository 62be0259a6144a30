//! Plain fish: X-Wing, Swordfish and Jellyfish.

use super::{Flow, GO_ON, Sink, bits, locked_choices, reaches_others};
use crate::logic::Technique;
use crate::logic::geometry::{CellIndex, Geometry};
use crate::logic::pattern::{Fish, Pattern};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{CellSet, Digit, DigitSet, House, HouseKind};

/// Fish of `size` lines (2 to 4) on these digits, with rows or columns as `base`, digit by digit.
pub(crate) fn plain<G: Geometry>(
    position: &Position<G>,
    size: usize,
    base: HouseKind,
    digits: DigitSet,
    found: Sink,
) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][size - 2];
    for [rows, columns] in position.geometry.grids() {
        let [base, cover] = if base == HouseKind::Row { [rows, columns] } else { [columns, rows] };
        for digit in digits {
            let crossings = crossings(position, digit, base, cover);
            locked_choices::<G>(&crossings, size, &mut |bases, covers| {
                if !reaches_others(crossings.as_ref(), bases, covers) {
                    return GO_ON;
                }
                let lines = |lines: &[House], mask| bits(mask).map(|index| lines[index]).collect();
                let fish = Fish { digit, base: lines(base, bases), cover: lines(cover, covers), fins: CellSet::EMPTY };
                let victims = position.cells_in(&fish.cover) - position.cells_in(&fish.base);
                found(Step::eliminating(technique, position.select(victims, DigitSet::of(digit)), Pattern::Fish(fish)))
            })?;
        }
    }
    GO_ON
}

/// For each `base` line of a grid, the `cover` lines at which the digit fits.
#[inline]
fn crossings<G: Geometry>(position: &Position<G>, digit: Digit, base: &[House], cover: &[House]) -> G::PerDigit<u16> {
    let mut crossings = G::per_digit(0);
    let places = if G::CLASSIC { position.places(digit) } else { position.places(digit) & position.cells_in(base) };
    let [first_base, first_cover] = [base, cover].map(|lines| usize::from(lines[0].number()) - 1);
    for cell in places {
        let (row, column) = (cell.row_index(), cell.column_index());
        let (line, crossing) = if base[0].kind() == HouseKind::Row { (row, column) } else { (column, row) };
        crossings[line - first_base] |= 1 << (crossing - first_cover);
    }
    crossings
}
