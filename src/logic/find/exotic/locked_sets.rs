//! SK loops and multi-sector locked sets: two ways to choose cells that have no more links than they need.

use super::{box_of, cell_at, cells_of, chute, house, report};
use crate::CellSet;
use crate::logic::Technique;
use crate::logic::exotic::{Exotic, LockedSets};
use crate::logic::find::{Flow, GO_ON, Sink, bits};
use crate::logic::geometry::Classic;
use crate::logic::position::Position;
use crate::rules::HouseKind::{self, Box, Column, Row};
use crate::rules::{DigitSet, House};

/// Known sets lie where four or five rows cross four or five columns.
const SHAPES: [(u32, u32); 3] = [(4, 4), (4, 5), (5, 4)];
/// With more of their cells filled, the sets that are left are the chains and fish that come earlier.
const MOST_FILLED: usize = 4;

/// Around each corner of a rectangle that spans four boxes lie two cells of its row and two of its column. These eight
/// pairs make a ring, in which each shares a line or a box with the next.
pub(crate) fn sk_loops(position: &Position<Classic>, found: Sink) -> Flow {
    let apart = || (0..6).flat_map(|first| (chute(first).end..9).map(move |second| (first, second)));
    for ((top, bottom), (left, right)) in apart().flat_map(|rows| apart().map(move |columns| (rows, columns))) {
        let corners = [cell_at(top, left), cell_at(top, right), cell_at(bottom, right), cell_at(bottom, left)];
        let sides = [house(Row, top), house(Column, right), house(Row, bottom), house(Column, left)];
        let ring: [House; 8] = std::array::from_fn(|i| if i % 2 == 0 { box_of(corners[i / 2]) } else { sides[i / 2] });
        let open = position.empty_cells() - corners.into_iter().collect();
        // Pair `i` lies where house `i` of the ring meets the next.
        let pairs: [CellSet; 8] = std::array::from_fn(|i| cells_of(ring[i]) & cells_of(ring[(i + 1) % 8]) & open);
        let cells = pairs.into_iter().flatten().collect::<CellSet>();
        if cells.len() + MOST_FILLED < 16 || pairs.iter().any(|pair| pair.is_empty()) {
            continue;
        }
        let mut links = ring.map(|house| (house, DigitSet::EMPTY));
        for digit in position.digits() {
            let present = pairs.map(|pair| position.places(digit).intersects(pair));
            // Each run of pairs with the digit is linked two by two, from its start.
            let start = present.iter().position(|&has| !has).unwrap_or(0);
            let mut step = 0;
            while step < 8 {
                let i = (start + step) % 8;
                if present[i] {
                    links[(i + 1) % 8].1.insert(digit);
                }
                step += 1 + usize::from(present[i]);
            }
        }
        if links.iter().all(|(_, digits)| !digits.is_empty()) {
            conclude(position, Technique::SkLoop, cells, &links, found)?;
        }
    }
    GO_ON
}

/// Where some rows cross some columns, each digit is linked by rows, by columns or by boxes, whichever are fewest.
pub(crate) fn multi_sector(position: &Position<Classic>, found: Sink) -> Flow {
    let choices = |kind, count| -> Vec<CellSet> {
        let chosen = (0..512_u16).filter(|mask| mask.count_ones() == count);
        chosen.map(|mask| bits(mask).fold(CellSet::EMPTY, |cells, i| cells | cells_of(house(kind, i)))).collect()
    };
    for (height, width) in SHAPES {
        let all_columns = choices(Column, width);
        for rows in choices(Row, height) {
            for &columns in &all_columns {
                let cells = rows & columns & position.empty_cells();
                if cells.len() + MOST_FILLED >= (height * width) as usize
                    && let Some(links) = fewest_links(position, cells)
                {
                    conclude(position, Technique::MultiSectorLockedSet, cells, &links, found)?;
                }
            }
        }
    }
    GO_ON
}

/// There are none if it takes more links than there are cells.
fn fewest_links(position: &Position<Classic>, cells: CellSet) -> Option<Vec<(House, DigitSet)>> {
    const KINDS: [HouseKind; 3] = [Row, Column, Box];
    let (mut linked, mut count) = ([[DigitSet::EMPTY; 9]; 3], 0);
    for digit in position.digits() {
        let mut touched = [0_u16; 3];
        for cell in position.places(digit) & cells {
            let indices = [cell.row_index(), cell.column_index(), cell.box_index()];
            (0..3).for_each(|kind| touched[kind] |= 1 << indices[kind]);
        }
        let kind = (0..3).min_by_key(|&kind| touched[kind].count_ones())?;
        count += touched[kind].count_ones() as usize;
        if count > cells.len() {
            return None;
        }
        bits(touched[kind]).for_each(|index| linked[kind][index].insert(digit));
    }
    let links = KINDS.into_iter().zip(linked).flat_map(|(kind, all)| (0..9).map(move |i| (house(kind, i), all[i])));
    Some(links.filter(|(_, digits)| !digits.is_empty()).collect())
}

fn conclude(
    position: &Position<Classic>,
    technique: Technique,
    cells: CellSet,
    links: &[(House, DigitSet)],
    found: Sink,
) -> Flow {
    if links.iter().map(|(_, digits)| digits.len()).sum::<usize>() != cells.len() {
        return GO_ON;
    }
    let outside = links.iter().flat_map(|&(house, digits)| position.select(cells_of(house) - cells, digits));
    let pattern = || Exotic::LockedSets(LockedSets { cells: cells.into(), links: links.to_vec() });
    report(technique, outside.collect(), pattern, found)
}
