//! Where a puzzle's lines run, whatever they are drawn with.

use crate::rules::{Cage, Cell, CellSet, HouseKind, Rules};

/// A row and a column from 0, which may be off the board.
pub(super) type Place = [i32; 2];

pub(super) fn place(cell: Cell) -> Place {
    [cell.row_index() as i32, cell.column_index() as i32]
}

pub(super) fn cell_at(rules: &Rules, [row, column]: Place) -> Option<Cell> {
    Cell::new(u8::try_from(row + 1).ok()?, u8::try_from(column + 1).ok()?).filter(|&cell| rules.cells().contains(cell))
}

/// Whether the places lie in different boxes or regions, or just one of them is on the board.
pub(super) fn parts_blocks(rules: &Rules, places: [Place; 2]) -> bool {
    let [first, second] = places.map(|place| cell_at(rules, place).and_then(|cell| rules.block_of(cell)));
    first != second
}

/// The cells of each house of one kind.
pub(super) fn houses(rules: &Rules, kind: HouseKind) -> impl Iterator<Item = CellSet> {
    rules.houses().filter(move |house| house.kind() == kind).map(|house| rules.cells_of(house))
}

/// A cage as it is drawn.
pub(super) struct Enclosure<'a> {
    pub(super) cage: &'a Cage,
    /// How many outlines lie outside its own, where cages overlap.
    pub(super) depth: usize,
    /// Its groups of cells that touch: one, in an ordinary killer.
    pub(super) pieces: Vec<CellSet>,
}

pub(super) fn enclosures<'a>(rules: &'a Rules) -> Vec<Enclosure<'a>> {
    let mut layers: Vec<CellSet> = Vec::new();
    let enclose = |cage: &'a Cage| {
        let depth = layers.iter().position(|layer| !layer.intersects(cage.cells())).unwrap_or(layers.len());
        layers.resize(layers.len().max(depth + 1), CellSet::EMPTY);
        layers[depth] |= cage.cells();
        Enclosure { cage, depth, pieces: pieces(cage.cells()) }
    };
    rules.cages().iter().map(enclose).collect()
}

fn pieces(mut cells: CellSet) -> Vec<CellSet> {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut pieces = Vec::new();
    while let Some(first) = cells.first() {
        let mut piece = CellSet::of(first);
        while let Some(next) = (cells - piece).iter().find(|&cell| piece.iter().any(|inside| touch(cell, inside))) {
            piece.insert(next);
        }
        cells -= piece;
        pieces.push(piece);
    }
    pieces
}
