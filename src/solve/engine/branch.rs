//! The guess to make when the rules find nothing more. Both engines use it, so they meet solutions in the same order.

use super::board::{Board, CELL_OF_BIT, EACH_BOX};

/// One candidate, which is tried first and ruled out afterwards.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub band: usize,
    pub cell: u32,
    pub digit: usize,
    /// `cell` if ruling the digit out leaves it one candidate, else nothing.
    left_single: u32,
}

/// For each bit, the cells of its row and box; and those of its column, which are the same in the other bands.
const PEERS: [(u32, u32); 32] = {
    let mut peers = [(0, 0); 32];
    let mut bit = 0;
    while bit < 32 {
        if CELL_OF_BIT[bit] != u8::MAX {
            let (corner, inside) = (bit / 10 * 10, bit % 10);
            peers[bit] = (0o777 << corner | (7 * EACH_BOX) << (inside / 3 * 3), 0o111 << (corner + inside % 3));
        }
        bit += 1;
    }
    peers
};

impl Guess {
    /// Of the cells with fewest candidates, takes the one that sees most open cells.
    /// `open` and `crowded` are the cells with at least two and three candidates.
    #[inline(always)]
    pub fn choose(board: &Board, open: [u32; 3], crowded: [u32; 3]) -> Self {
        let pairs = [open[0] & !crowded[0], open[1] & !crowded[1], open[2] & !crowded[2]];
        let choices = if pairs == [0; 3] { least_crowded(board, open) } else { pairs };
        let mut best = 0;
        for band in 0..3 {
            let others = u64::from(open[(band + 1) % 3]) << 32 | u64::from(open[(band + 2) % 3]);
            let mut cells = choices[band];
            while cells != 0 {
                let bit = cells.trailing_zeros();
                let (near, column) = PEERS[bit as usize];
                let seen =
                    (open[band] & near).count_ones() + (others & (u64::from(column) * (1 << 32 | 1))).count_ones();
                best = best.max(seen << 7 | (band as u32) << 5 | bit);
                cells &= cells - 1;
            }
        }
        let (band, cell) = (((best >> 5 & 3) as usize).min(2), 1 << (best & 31));
        let mut digit = 8;
        for lower in (0..8).rev() {
            digit = std::hint::select_unpredictable(board.digits[lower][band] & cell != 0, lower, digit);
        }
        Self { band, cell, digit, left_single: pairs[band] & cell }
    }

    #[inline(always)]
    pub fn make(self, board: &mut Board) {
        for digit in &mut board.digits {
            digit[self.band] &= !self.cell;
        }
        board.digits[self.digit][self.band] |= self.cell;
        board.singles[self.band] |= self.cell;
    }

    #[inline(always)]
    pub fn rule_out(self, board: &mut Board) {
        board.digits[self.digit][self.band] &= !self.cell;
        board.singles[self.band] |= self.left_single;
    }
}

/// The open cells that have fewest candidates.
#[inline(never)]
fn least_crowded(board: &Board, open: [u32; 3]) -> [u32; 3] {
    // Bit planes of each cell's count, the lowest first.
    let mut planes = [[0; 4]; 4];
    for mut carry in board.digits {
        for plane in &mut planes {
            for band in 0..4 {
                (plane[band], carry[band]) = (plane[band] ^ carry[band], plane[band] & carry[band]);
            }
        }
    }
    planes.iter().rev().fold(open, |cells, plane| {
        let fewer = std::array::from_fn(|band| cells[band] & !plane[band]);
        if fewer == [0; 3] { cells } else { fewer }
    })
}
