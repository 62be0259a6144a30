//! The finders of [`Exotic`] patterns. All but the Medusa are built for a classic grid.

pub(crate) mod exocet;
pub(crate) mod fireworks;
pub(crate) mod locked_sets;
pub(crate) mod medusa;
pub(crate) mod tridagon;

use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::exotic::Exotic;
use crate::logic::geometry::{Classic, Geometry};
use crate::logic::pattern::Pattern;
use crate::logic::step::Step;
use crate::rules::{Candidate, House, HouseKind};
use crate::{Cell, CellSet};

/// The house of a kind with this index, counted from 0.
fn house(kind: HouseKind, index: usize) -> House {
    Classic.houses_of_kind(kind)[index]
}

fn cell_at(row: usize, column: usize) -> Cell {
    Cell::at(9 * row + column)
}

fn box_of(cell: Cell) -> House {
    house(HouseKind::Box, cell.box_index())
}

fn cells_of(house: House) -> CellSet {
    Classic.cells_of(house)
}

/// The three lines of the band or stack that holds this one.
fn chute(line: usize) -> std::ops::Range<usize> {
    line / 3 * 3..line / 3 * 3 + 3
}

fn report(technique: Technique, mut eliminate: Vec<Candidate>, pattern: impl FnOnce() -> Exotic, found: Sink) -> Flow {
    if eliminate.is_empty() {
        return GO_ON;
    }
    eliminate.sort();
    eliminate.dedup();
    found(Step::eliminating(technique, eliminate, Pattern::Exotic(Box::new(pattern()))))
}
