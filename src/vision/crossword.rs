//! Telling a crossword or a chessboard from a Sudoku, for far less than it takes to read one.

use super::fit::Lattice;
use super::observe::shades_in_middle;
use super::plane::Pyramid;

/// Whether a line's worth of cells are blocks: dark, empty, and alone among light ones. A killer's or a jigsaw's dark
/// cells come in groups, and an app that shades its givens leaves no light cell empty.
pub(super) fn is_crossword(pyramid: &Pyramid, lattice: &Lattice) -> bool {
    /// Shading that is written on leaves more of the light.
    const DARK: f32 = 0.55;
    /// The shades of an empty cell differ by less than this share of the light.
    const EVEN: f32 = 0.2;
    /// Of its neighbours, so many are empty too.
    const EMPTY_NEIGHBOURS: usize = 2;
    let Lattice { rows, columns, .. } = *lattice;
    let cells: Vec<[f32; 2]> = lattice.cells().map(|cell| shades_in_middle(pyramid, cell).map(f32::from)).collect();
    let is_block = |index: usize| {
        let (row, column, [darkest, lightest]) = (index / columns, index % columns, cells[index]);
        let places =
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)];
        let on_board = places.into_iter().filter(|&(row, column)| row < rows && column < columns);
        let neighbours = on_board.map(|(row, column)| cells[row * columns + column]);
        neighbours.clone().all(|[_, light]| lightest < DARK * light && lightest - darkest < EVEN * light)
            && neighbours.filter(|[dark, light]| light - dark < EVEN * light).count() >= EMPTY_NEIGHBOURS
    };
    (0..cells.len()).filter(|&index| is_block(index)).count() >= rows.max(columns).max(crate::rules::MIN_SIZE.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::Picture;
    use crate::vision::geometry::{Point, Quad};

    const PITCH: u32 = 30;

    /// Cells are `#` dark, `@` dark with a stroke, `!` light with a stroke, or light.
    fn judge(cell: fn(u32, u32) -> char) -> bool {
        let picture = Picture::from_fn(9 * PITCH, 9 * PITCH, |x, y| match (cell(y / PITCH, x / PITCH), x % PITCH) {
            ('@', 13..17) => [250; 3],
            ('!', 13..17) | ('#' | '@', _) => [60; 3],
            _ => [240; 3],
        });
        let corners = [[0, 0], [9, 0], [9, 9], [0, 9]].map(|corner| Point::from(corner.map(|at| (at * PITCH) as f32)));
        is_crossword(&picture.pyramid(), &Lattice::filling(Quad(corners), 9).unwrap())
    }

    #[test]
    fn crosswords_and_chessboards_have_blocks() {
        assert!(judge(|row, column| if row % 2 == 1 && column % 2 == 1 { '#' } else { '.' }));
        assert!(judge(|row, column| if (row + column) % 2 == 0 { '#' } else { '.' }));
    }

    #[test]
    fn dark_cages_dark_givens_and_dark_blanks_are_none() {
        assert!(!judge(|row, column| if (row + column / 2) % 2 == 0 { '#' } else { '.' }));
        assert!(!judge(|row, column| if (row + column) % 2 == 0 { '@' } else { '.' }));
        assert!(!judge(|row, column| if (row + column) % 2 == 0 { '#' } else { '!' }));
    }
}
