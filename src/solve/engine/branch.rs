//! The guess to make when the rules find nothing more. Every engine makes the same, so they meet solutions in the same order.

use super::bitboard::{Bitboard, CELL_OF_BIT, EACH_BOX};

/// One candidate, which is tried first and ruled out afterwards.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub band: usize,
    pub cell: u32,
    pub digit: usize,
    /// `cell` if ruling the digit out leaves it one candidate, else nothing.
    left_single: u32,
}

/// The cells of all three bands: the top and middle ones in one number, 32 bits apart, and the bottom one in another.
#[derive(Clone, Copy)]
struct Cells(u64, u64);

impl Cells {
    #[inline(always)]
    const fn of(bands: &[u32]) -> Self {
        Self(bands[0] as u64 | (bands[1] as u64) << 32, bands[2] as u64)
    }

    /// How many of them share a house with the cell at `place`, which is 32 times its band plus its bit.
    #[inline(always)]
    fn seen_from(self, place: u32) -> u32 {
        let peers = PEERS[place as usize % PEERS.len()];
        (self.0 & peers.0).count_ones() + (self.1 & peers.1).count_ones()
    }
}

/// The cells of a band that share a box or a row with the cell at a bit, itself included.
pub(super) const fn peers_in_band(bit: usize) -> u32 {
    0o777 << (bit / 10 * 10) | (0o007 * EACH_BOX) << (bit % 10 / 3 * 3)
}

/// The cells of any band that share its column.
pub(super) const fn peers_in_column(bit: usize) -> u32 {
    0o111 << (bit / 10 * 10 + bit % 10 % 3)
}

static PEERS: [Cells; 128] = {
    let mut peers = [Cells(0, 0); 128];
    let mut place = 0;
    while place < 96 {
        let (band, bit) = (place / 32, place % 32);
        if CELL_OF_BIT[bit] != u8::MAX {
            let mut bands = [peers_in_column(bit); 3];
            bands[band] = peers_in_band(bit);
            peers[place] = Cells::of(&bands);
        }
        place += 1;
    }
    peers
};

impl Guess {
    /// Of the cells with fewest candidates, takes the one that sees most open cells, which halves the search of the
    /// hardest puzzles. Of its lowest and highest digits, takes the one that removes more candidates.
    ///
    /// `open` and `crowded` are the cells with at least two and three candidates.
    #[inline(always)]
    pub fn choose(board: &Bitboard, open: [u32; 3], crowded: [u32; 3]) -> Self {
        let (open, crowded) = (Cells::of(&open), Cells::of(&crowded));
        let pairs = Cells(open.0 & !crowded.0, open.1 & !crowded.1);
        let has_pairs = pairs.0 | pairs.1 != 0;
        let choices = if has_pairs { pairs } else { least_crowded(board, open) };
        let mut best = 0;
        for (first_place, mut cells) in [(0, choices.0), (64, choices.1)] {
            while cells != 0 {
                let place = first_place + cells.trailing_zeros();
                best = best.max(open.seen_from(place) << 7 | place);
                cells &= cells - 1;
            }
        }
        let (place, band, bit) = (best % 128, (best / 32 % 4) as usize, best % 32);
        let mut digits = 0_u32;
        for words in board.digits[..9].iter().rev() {
            digits = 2 * digits + (words[band] >> bit & 1);
        }
        let (lowest, highest) = ((digits | 1 << 8).trailing_zeros() as usize, (digits | 1).ilog2() as usize);
        let lowest_removes = Cells::of(&board.digits[lowest]).seen_from(place);
        let highest_removes = Cells::of(&board.digits[highest]).seen_from(place);
        let digit = std::hint::select_unpredictable(highest_removes > lowest_removes, highest, lowest);
        Self { band, cell: 1 << bit, digit, left_single: u32::from(has_pairs) << bit }
    }

    #[inline(always)]
    pub fn make(self, board: &mut Bitboard) {
        for digit in &mut board.digits {
            digit[self.band] &= !self.cell;
        }
        board.digits[self.digit][self.band] |= self.cell;
        board.singles[self.band] |= self.cell;
    }

    #[inline(always)]
    pub fn rule_out(self, board: &mut Bitboard) {
        board.digits[self.digit][self.band] &= !self.cell;
        board.singles[self.band] |= self.left_single;
    }
}

/// The open cells that have fewest candidates.
#[inline(never)]
fn least_crowded(board: &Bitboard, open: Cells) -> Cells {
    // The bit planes of each cell's count, the lowest first.
    let mut planes = [Cells(0, 0); 4];
    for words in &board.digits {
        let mut carry = Cells::of(words);
        for plane in &mut planes {
            (*plane, carry) =
                (Cells(plane.0 ^ carry.0, plane.1 ^ carry.1), Cells(plane.0 & carry.0, plane.1 & carry.1));
        }
    }
    planes.iter().rev().fold(open, |cells, plane| {
        let fewer = Cells(cells.0 & !plane.0, cells.1 & !plane.1);
        if fewer.0 | fewer.1 == 0 { cells } else { fewer }
    })
}
