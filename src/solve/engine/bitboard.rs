//! The position that the engines work on: for each digit and band, one word of the cells where the digit may stand.
//!
//! ```text
//!  the cells of a band, by bit          a word
//!   0  1  2 | 10 11 12 | 20 21 22       29  28 ... 20   19  18 ... 10   9  8 ... 0
//!   3  4  5 | 13 14 15 | 23 24 25        0  right box    0  middle box  0  left box
//!   6  7  8 | 16 17 18 | 26 27 28
//! ```
//!
//! The spare bit above each box lends a borrow, so one subtraction tests three boxes. Boxes rather than rows make the
//! fields because a digit fixed in its box is cleared from its row and its column in the same sweep.

use crate::Grid;

/// The first cell of each box. Multiplying by it repeats a pattern in the three boxes.
pub(super) const EACH_BOX: u32 = 1 | 1 << 10 | 1 << 20;
/// Every cell of a band.
pub(super) const CELLS: u32 = 0o777 * EACH_BOX;

/// A word for each band, and a zero that pads them to half a vector.
pub(super) type Bands = [u32; 4];

/// The bit of each of a band's cells, in reading order.
pub(super) const BIT_OF_CELL: [u8; 27] = {
    let mut bits = [0; 27];
    let mut cell = 0;
    while cell < 27 {
        bits[cell] = (cell % 9 / 3 * 10 + cell / 9 * 3 + cell % 3) as u8;
        cell += 1;
    }
    bits
};

/// The inverse of [`BIT_OF_CELL`], with `u8::MAX` for the spare bits.
pub(super) const CELL_OF_BIT: [u8; 32] = {
    let mut cells = [u8::MAX; 32];
    let mut cell = 0;
    while cell < 27 {
        cells[BIT_OF_CELL[cell] as usize] = cell as u8;
        cell += 1;
    }
    cells
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Bitboard {
    /// Where each digit stands or still may. The tenth is empty, and pads the nine to five vectors.
    pub digits: [Bands; 10],
    /// Cells known to have one candidate.
    pub singles: Bands,
}

/// Where the rules leave a board. `open` and `crowded` are the cells with at least two and three candidates.
pub(super) enum Fixpoint {
    Dead,
    Solved,
    Stuck { open: [u32; 3], crowded: [u32; 3] },
}

impl Bitboard {
    #[inline(always)]
    pub fn from_grid(grid: &Grid) -> Self {
        let mut board = Self::default();
        for (band, values) in grid.values().chunks_exact(27).enumerate() {
            let mut by_value = [0; 16];
            for (value, bit) in values.iter().zip(BIT_OF_CELL) {
                by_value[usize::from(value & 15)] |= 1 << bit;
            }
            for digit in 0..9 {
                board.digits[digit][band] = by_value[0] | by_value[digit + 1];
            }
            board.singles[band] = CELLS & !by_value[0];
        }
        board
    }

    /// The grid of a board that has one candidate in each cell.
    #[inline(always)]
    pub fn to_grid(self) -> Grid {
        let mut values = [0; 81];
        for (band, values) in values.chunks_exact_mut(27).enumerate() {
            let mut by_bit = [0; 64];
            for digit in 0..9 {
                let mut word = self.digits[digit][band];
                for _ in 0..3 {
                    by_bit[word.trailing_zeros() as usize] = digit as u8 + 1;
                    word &= word.wrapping_sub(1);
                }
            }
            for (value, bit) in values.iter_mut().zip(BIT_OF_CELL) {
                *value = by_bit[usize::from(bit)];
            }
        }
        Grid::from_valid_values(values)
    }

    /// Whether `digit` (from 0) may stand in `cell` (in reading order).
    pub fn allows(&self, cell: usize, digit: usize) -> bool {
        self.digits[digit][cell / 27] >> BIT_OF_CELL[cell % 27] & 1 != 0
    }
}
