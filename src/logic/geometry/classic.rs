//! The 9×9 grid with its 27 houses, in constant tables.

use super::shape::Geometry;
use crate::rules::{Digit, House, HouseKind, Rules};
use crate::{Cell, CellSet, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Classic;

const KINDS: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

static HOUSES: [House; 27] = {
    let mut houses = [House::new(0, HouseKind::Row, 1, 0); 27];
    let mut i = 0;
    while i < 27 {
        houses[i] = House::new(i, KINDS[i / 9], i % 9 + 1, 0);
        i += 1;
    }
    houses
};

static HOUSES_OF: [[House; 3]; 81] = {
    let mut houses = [[HOUSES[0]; 3]; 81];
    let mut i = 0;
    while i < 81 {
        houses[i] = [HOUSES[i / 9], HOUSES[9 + i % 9], HOUSES[18 + Cell::at(i).box_index()]];
        i += 1;
    }
    houses
};

static MEMBERS: [[Cell; 9]; 27] = {
    let mut cells = [[Cell::at(0); 9]; 27];
    let mut i = 0;
    while i < 81 {
        let cell = Cell::at(i);
        cells[i / 9][i % 9] = cell;
        cells[9 + i % 9][i / 9] = cell;
        cells[18 + cell.box_index()][i / 9 % 3 * 3 + i % 3] = cell;
        i += 1;
    }
    cells
};

/// For each house, and then each box taken by columns: its cells three times over, with each third first in turn.
static THIRDS: [[[Cell; 9]; 3]; 36] = {
    let mut thirds = [[[Cell::at(0); 9]; 3]; 36];
    let mut i = 0;
    while i < 36 * 27 {
        let (house, third, at) = (i / 27, i / 9 % 3, i % 9);
        let place = (3 * third + at) % 9;
        thirds[house][third][at] =
            if house < 27 { MEMBERS[house][place] } else { MEMBERS[house - 9][place % 3 * 3 + place / 3] };
        i += 1;
    }
    thirds
};

impl Geometry for Classic {
    type Cell = Cell;
    type Cells = CellSet;
    type Grid = Grid;
    type PerCell<T: Copy> = [T; 81];
    type PerDigit<T: Copy> = [T; 9];
    type HouseBits = [u64; 1];

    const CLASSIC: bool = true;
    const CELLS: usize = 81;
    const DIGITS: usize = 9;

    #[inline]
    fn per_cell<T: Copy>(value: T) -> [T; 81] {
        [value; 81]
    }

    #[inline]
    fn per_digit<T: Copy>(value: T) -> [T; 9] {
        [value; 9]
    }

    #[inline]
    fn get(grid: &Grid, cell: Cell) -> Option<Digit> {
        grid.get(cell).map(Digit::from)
    }

    #[inline]
    fn set(grid: &mut Grid, cell: Cell, digit: Digit) {
        grid.set(cell, digit.classic());
    }

    fn rules(&self) -> &Rules {
        Rules::classic()
    }

    #[inline]
    fn size(&self) -> usize {
        9
    }

    #[inline]
    fn board(&self) -> CellSet {
        CellSet::ALL
    }

    #[inline]
    fn houses(&self) -> &[House] {
        &HOUSES
    }

    #[inline]
    fn houses_of_kind(&self, kind: HouseKind) -> &[House] {
        HOUSES.as_chunks::<9>().0.get(kind as usize).map_or(&[], |houses| houses)
    }

    #[inline]
    fn houses_of(&self, cell: Cell) -> &[House] {
        &HOUSES_OF[cell.index()]
    }

    #[inline]
    fn cells_of(&self, house: House) -> CellSet {
        crate::House::at(house.index()).cells()
    }

    #[inline]
    fn members(&self, house: House) -> &[Cell] {
        &MEMBERS[house.index()]
    }

    #[inline]
    fn peers(&self, cell: Cell) -> CellSet {
        cell.peers()
    }

    #[inline]
    fn crossings(&self, base: House, kind: HouseKind) -> impl Iterator<Item = (House, &[Cell], &[Cell])> {
        let thirds: &[[Cell; 9]] = match (base.kind(), kind) {
            (HouseKind::Box, HouseKind::Column) => &THIRDS[base.index() + 9],
            (HouseKind::Box, HouseKind::Row) | (HouseKind::Row | HouseKind::Column, HouseKind::Box) => {
                &THIRDS[base.index()]
            }
            _ => &[],
        };
        thirds.iter().map(move |cells| (HOUSES_OF[cells[0].index()][kind as usize % 3], &cells[..3], &cells[3..]))
    }
}
