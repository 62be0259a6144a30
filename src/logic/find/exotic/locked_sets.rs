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
    let choices = |count| (0..512_u16).filter(move |mask| mask.count_ones() == count);
    let cells_in = |kind, mask| bits(mask).fold(CellSet::EMPTY, |cells, i| cells | cells_of(house(kind, i)));
    let in_row: Vec<[Tally; 512]> = (0..9).map(|row| row_tallies(position, row)).collect();
    for (height, width) in SHAPES {
        let all_columns: Vec<u16> = choices(width).collect();
        for rows in choices(height) {
            let chosen: Vec<&[Tally; 512]> = bits(rows).map(|row| &in_row[row]).collect();
            let within =
                |rows: u16, columns: u16| bits(rows).fold(0, |seen, row| seen | in_row[row][usize::from(columns)]);
            // For each stack and each choice of its three columns, how many of them, and of its boxes, have each digit.
            let stacks: [[[Tally; 2]; 8]; 3] = std::array::from_fn(|stack| {
                std::array::from_fn(|choice| {
                    let columns = (choice as u16) << (3 * stack);
                    let by_columns = bits(columns).map(|column| within(rows, 1 << column) & DIGITS).sum();
                    [by_columns, (0..3).map(|band| within(rows & 7 << (3 * band), columns) & DIGITS).sum()]
                })
            });
            for &columns in &all_columns {
                let by_rows = chosen.iter().map(|row| row[usize::from(columns)]).sum::<Tally>().to_le_bytes();
                let empty = by_rows[EMPTY_CELLS];
                if usize::from(empty) + MOST_FILLED < (height * width) as usize {
                    continue;
                }
                let [by_columns, by_boxes] = [0, 1].map(|kind| {
                    let of_stack = |stack: usize| stacks[stack][usize::from(columns >> (3 * stack) & 7)][kind];
                    (of_stack(0) + of_stack(1) + of_stack(2)).to_le_bytes()
                });
                let fewest: [u8; 16] =
                    std::array::from_fn(|digit| by_rows[digit].min(by_columns[digit]).min(by_boxes[digit]));
                if fewest.iter().sum::<u8>() == empty {
                    let cells = cells_in(Row, rows) & cells_in(Column, columns) & position.empty_cells();
                    conclude(position, Technique::MultiSectorLockedSet, cells, &fewest_links(position, cells), found)?;
                }
            }
        }
    }
    GO_ON
}

/// A count for each digit, a byte each, so that one addition serves them all. The next byte counts empty cells.
type Tally = u128;
const EMPTY_CELLS: usize = 9;
const DIGITS: Tally = (1 << (8 * EMPTY_CELLS)) - 1;

/// For each set of columns, a one for each digit that the row has in them, and the number of their empty cells.
fn row_tallies(position: &Position<Classic>, row: usize) -> [Tally; 512] {
    let mut tallies = [0; 512];
    for column in 0..9 {
        let candidates = position.candidates(cell_at(row, column));
        let digits: Tally = candidates.iter().map(|digit| 1 << (8 * digit.index())).sum();
        let empty = Tally::from(position.empty_cells().contains(cell_at(row, column))) << (8 * EMPTY_CELLS);
        for others in 0..1 << column {
            tallies[others | 1 << column] = (tallies[others] | digits) + empty;
        }
    }
    tallies
}

fn fewest_links(position: &Position<Classic>, cells: CellSet) -> Vec<(House, DigitSet)> {
    const KINDS: [HouseKind; 3] = [Row, Column, Box];
    let mut linked = [[DigitSet::EMPTY; 9]; 3];
    for digit in position.digits() {
        let mut touched = [0_u16; 3];
        for cell in position.places(digit) & cells {
            let indices = [cell.row_index(), cell.column_index(), cell.box_index()];
            (0..3).for_each(|kind| touched[kind] |= 1 << indices[kind]);
        }
        let kind = (0..3).min_by_key(|&kind| touched[kind].count_ones()).unwrap_or(0);
        bits(touched[kind]).for_each(|index| linked[kind][index].insert(digit));
    }
    let links = KINDS.into_iter().zip(linked).flat_map(|(kind, all)| (0..9).map(move |i| (house(kind, i), all[i])));
    links.filter(|(_, digits)| !digits.is_empty()).collect()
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
