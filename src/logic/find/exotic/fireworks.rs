//! Triple and quadruple fireworks.

use super::{box_of, cell_at, cells_of, chute, house, report};
use crate::logic::Technique;
use crate::logic::exotic::{Burst, Exotic, Fireworks};
use crate::logic::find::{Flow, GO_ON, Sink};
use crate::logic::geometry::Classic;
use crate::logic::position::Position;
use crate::rules::DigitSet;
use crate::rules::HouseKind::{Column, Row};
use crate::{Cell, CellSet};

pub(crate) fn find(position: &Position<Classic>, found: Sink) -> Flow {
    for centre in position.empty_cells() {
        let (row, column) = (centre.row_index(), centre.column_index());
        let far = |line| (0..9).filter(move |other| !chute(line).contains(other));
        for (far_row, far_column) in far(row).flat_map(|far_row| far(column).map(move |other| (far_row, other))) {
            let wings = CellSet::of(cell_at(row, far_column)) | CellSet::of(cell_at(far_row, column));
            if !wings.is_subset(position.empty_cells()) {
                continue;
            }
            let near = burst(position, centre, wings);
            if near.digits.len() == 3 {
                conclude(position, &[near], wings, found)?;
            } else if near.digits.len() == 2 && row < far_row {
                let opposite = burst(position, cell_at(far_row, far_column), wings);
                if opposite.digits.len() == 2 && !opposite.digits.intersects(near.digits) {
                    conclude(position, &[near, opposite], wings, found)?;
                }
            }
        }
    }
    GO_ON
}

/// The centre's candidates that, outside its box, have no place in its row and its column but the wings.
fn burst(position: &Position<Classic>, centre: Cell, wings: CellSet) -> Burst {
    let (lines, block) = ([house(Row, centre.row_index()), house(Column, centre.column_index())], box_of(centre));
    let outside = position.cells_in(&lines) - cells_of(block) - wings;
    let digits = position.candidates(centre).iter().filter(|&digit| !position.places(digit).intersects(outside));
    Burst { centre: centre.into(), lines, block, digits: digits.collect() }
}

fn conclude(position: &Position<Classic>, bursts: &[Burst], wings: CellSet, found: Sink) -> Flow {
    let digits: DigitSet = bursts.iter().flat_map(|burst| burst.digits).collect();
    let mut eliminate = position.select(wings, !digits);
    for burst in bursts {
        let centre = cells_of(burst.lines[0]) & cells_of(burst.lines[1]);
        eliminate.extend(position.select(centre, !burst.digits));
        eliminate.extend(position.select(cells_of(burst.block) - position.cells_in(&burst.lines), burst.digits));
    }
    let pattern = || Exotic::Fireworks(Fireworks { bursts: bursts.to_vec(), wings: wings.into() });
    report(Technique::Fireworks, eliminate, pattern, found)
}
