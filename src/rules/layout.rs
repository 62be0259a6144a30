//! Where the houses of some rules lie.

use super::{Cell, CellSet, House, HouseKind, MAX_SIDE};

/// The top left corners of a samurai's grids, counted from 0.
const SAMURAI_CORNERS: [(usize, usize); 5] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
/// The same for a windoku's windows, within their grid.
const WINDOW_CORNERS: [(usize, usize); 4] = [(1, 1), (1, 5), (5, 1), (5, 5)];

/// How the board is divided, besides rows and columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Division {
    Boxes {
        rows: u8,
        columns: u8,
    },
    /// In the order of their first cells.
    Regions(Vec<CellSet>),
    Samurai,
}

/// All that decides the houses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    pub(super) size: u8,
    pub(super) division: Division,
    pub(super) diagonals: bool,
    pub(super) windows: bool,
}

impl Layout {
    pub(super) const fn new(size: u8, division: Division) -> Self {
        Self { size, division, diagonals: false, windows: false }
    }

    #[inline]
    pub(super) const fn side(&self) -> u8 {
        if matches!(self.division, Division::Samurai) { MAX_SIDE } else { self.size }
    }

    pub(super) const fn box_shape(&self) -> Option<(u8, u8)> {
        match self.division {
            Division::Boxes { rows, columns } => Some((rows, columns)),
            Division::Regions(_) => None,
            Division::Samurai => Some((3, 3)),
        }
    }

    pub(super) fn cells(&self) -> CellSet {
        let size = self.size.into();
        self.grids().fold(CellSet::EMPTY, |cells, (_, top, left)| cells | CellSet::rectangle(top, left, size, size))
    }

    /// Each grid's number (0 if it is the only one), top row and left column.
    fn grids(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let (first, count) = if self.division == Division::Samurai { (1, SAMURAI_CORNERS.len()) } else { (0, 1) };
        (first..).zip(&SAMURAI_CORNERS[..count]).map(|(grid, &(top, left))| (grid, top, left))
    }

    /// The boxes or the regions, in reading order.
    pub(super) fn blocks(&self) -> Vec<CellSet> {
        if let Division::Regions(regions) = &self.division {
            return regions.clone();
        }
        let (rows, columns) = self.box_shape().map_or((1, 1), |(rows, columns)| (rows.into(), columns.into()));
        let (side, board) = (self.side().into(), self.cells());
        let corners = (0..side).step_by(rows).flat_map(|top| (0..side).step_by(columns).map(move |left| (top, left)));
        let on_board = corners.filter(|&(top, left)| board.contains(Cell::at(top, left)));
        on_board.map(|(top, left)| CellSet::rectangle(top, left, rows, columns)).collect()
    }

    /// Rows, columns, boxes or regions, diagonals, then windows.
    pub(super) fn houses(&self) -> Vec<(House, CellSet)> {
        let size = usize::from(self.size);
        let mut houses = Vec::with_capacity(3 * size);
        let mut add = |kind, number, grid, cells| houses.push((House::new(houses.len(), kind, number, grid), cells));
        for (grid, top, left) in self.grids() {
            (top..top + size)
                .for_each(|row| add(HouseKind::Row, row + 1, grid, CellSet::rectangle(row, left, 1, size)));
        }
        for (grid, top, left) in self.grids() {
            for column in left..left + size {
                add(HouseKind::Column, column + 1, grid, CellSet::rectangle(top, column, size, 1));
            }
        }
        let kind = if self.box_shape().is_some() { HouseKind::Box } else { HouseKind::Region };
        (1..).zip(self.blocks()).for_each(|(number, cells)| add(kind, number, 0, cells));
        for (grid, top, left) in self.grids().filter(|_| self.diagonals) {
            add(HouseKind::Diagonal, 1, grid, (0..size).map(|i| Cell::at(top + i, left + i)).collect());
            add(HouseKind::Diagonal, 2, grid, (0..size).map(|i| Cell::at(top + i, left + size - 1 - i)).collect());
        }
        for (grid, top, left) in self.grids().filter(|_| self.windows) {
            for (number, (down, across)) in (1..).zip(WINDOW_CORNERS) {
                add(HouseKind::Window, number, grid, CellSet::rectangle(top + down, left + across, 3, 3));
            }
        }
        houses
    }
}
