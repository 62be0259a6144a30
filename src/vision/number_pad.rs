//! An app's row of buttons, 1 to 9, which may be ruled just like a tenth row of its grid.

use crate::{Cell, CellSet, Grid};

/// The last row, if it reads 1 to 9 in a grid that is not full: the mesh may lie one row too low.
pub(super) fn number_pad(position: &Grid) -> CellSet {
    const LAST_ROW: usize = 72;
    let is_pad = position.values()[LAST_ROW..].iter().copied().eq(1..=9) && position.filled().len() < 81;
    Cell::all().skip(LAST_ROW).filter(|_| is_pad).collect()
}
