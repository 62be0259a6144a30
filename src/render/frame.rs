//! Where a grid's cells, digits and pencil marks lie on a drawing.

use crate::rules::{Cell, Digit, Rules};

pub(crate) type Point = [f32; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) corner: Point,
    pub(crate) cell: f32,
}

impl Frame<'_> {
    /// A point given in cells, across and down from the board's corner.
    pub(crate) fn at(&self, cells: Point) -> Point {
        [0, 1].map(|axis| self.corner[axis] + cells[axis] * self.cell)
    }

    /// A point of a cell, given as shares of its width and height.
    pub(crate) fn point(&self, cell: Cell, [across, down]: Point) -> Point {
        self.at([cell.column_index() as f32 + across, cell.row_index() as f32 + down])
    }

    pub(crate) fn centre(&self, cell: Cell) -> Point {
        self.point(cell, [0.5, 0.5])
    }

    /// The centre and font size of a cell's digit, which leaves room for a cage's sum.
    pub(crate) fn digit(&self, cell: Cell) -> (Point, f32) {
        let (down, size) = if self.rules.cages().is_empty() { (0.5, 0.68) } else { (0.57, 0.56) };
        (self.point(cell, [0.5, down]), size * self.cell)
    }

    /// Where a pencil mark goes: in reading order, on a keypad as square as can be.
    pub(crate) fn mark(&self, cell: Cell, digit: Digit) -> Point {
        let ([columns, rows], [corner, size]) = (self.keypad(), self.room_for_marks());
        let shares = [(digit.index() % columns, columns), (digit.index() / columns, rows)]
            .map(|(index, count)| (index as f32 + 0.5) / count as f32);
        self.point(cell, [0, 1].map(|axis| corner[axis] + size[axis] * shares[axis]))
    }

    /// The font size of pencil marks.
    pub(crate) fn mark_size(&self) -> f32 {
        let ([_, rows], [_, [_, height]]) = (self.keypad(), self.room_for_marks());
        (0.95 * height / rows as f32).min(0.26) * self.cell
    }

    fn keypad(&self) -> [usize; 2] {
        let size = usize::from(self.rules.size());
        let columns = (size - 1).isqrt() + 1;
        [columns, size.div_ceil(columns)]
    }

    /// A corner and a size, in cells.
    fn room_for_marks(&self) -> [Point; 2] {
        if self.rules.cages().is_empty() { [[0.05; 2], [0.9; 2]] } else { [[0.14, 0.29], [0.72, 0.6]] }
    }
}
