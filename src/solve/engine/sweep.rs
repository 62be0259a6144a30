//! A board in each lane, and the rules applied to all of them at once, with no branch and no shuffle.
//!
//! ```text
//!  lane                   0         1            N - 1
//!  digit 1, band 0    puzzle 12  puzzle 9  ...  puzzle 15
//!  digit 1, band 1    puzzle 12  puzzle 9  ...  puzzle 15
//!  ...
//!  digit 9, band 2    puzzle 12  puzzle 9  ...  puzzle 15
//! ```

use super::bitboard::{Bitboard, CELLS};
use super::deductions::{Census, empty_columns, keep_free_columns, keep_free_rows, last_places, place_singles};
use super::words::Vector;

/// A [`Bitboard`] in each of `N` lanes.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Boards<const N: usize> {
    pub digits: [[[u32; N]; 3]; 9],
    pub singles: [[u32; N]; 3],
}

/// The boards that are being solved, with what the last sweep counted.
#[repr(C, align(64))]
pub(super) struct Sweeper<const N: usize> {
    pub boards: Boards<N>,
    pub crowded: [[u32; N]; 3],
    /// The sum of each band's words, which falls whenever a candidate goes.
    sums: [[u32; N]; 3],
}

/// What a sweep found, with a bit for each lane. `dead` overrules `solved`, which overrules `unchanged`.
pub(super) struct Swept {
    pub dead: u16,
    pub solved: u16,
    pub unchanged: u16,
}

impl<const N: usize> Boards<N> {
    pub const EMPTY: Self = Self { digits: [[[0; N]; 3]; 9], singles: [[0; N]; 3] };

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Bitboard {
        let mut board = Bitboard::default();
        self.copy_out(lane, &mut board);
        board
    }

    #[inline(always)]
    pub fn copy_out(&self, lane: usize, board: &mut Bitboard) {
        for band in 0..3 {
            for digit in 0..9 {
                board.digits[digit][band] = self.digits[digit][band][lane];
            }
            board.singles[band] = self.singles[band][lane];
        }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, board: &Bitboard) {
        for band in 0..3 {
            for digit in 0..9 {
                self.digits[digit][band][lane] = board.digits[digit][band];
            }
            self.singles[band][lane] = board.singles[band];
        }
    }
}

impl<const N: usize> Sweeper<N> {
    pub const EMPTY: Self = Self { boards: Boards::EMPTY, crowded: [[0; N]; 3], sums: [[0; N]; 3] };

    /// Takes the digits in turn, each losing the cells that earlier ones took. One digit's steps form a long chain, so
    /// the first half of the next digit's is started in the middle of it.
    #[inline(always)]
    pub fn sweep<W: Vector<N>>(&mut self) -> Swept {
        let (none, all) = (W::splat(0), W::splat(CELLS));
        let (mut own, mut taken, mut faults) = ([[none; 3]; 9], [none; 3], none);
        let mut next = self.begin_digit(0, taken);
        for (digit, own) in own.iter_mut().enumerate() {
            let mut words = next;
            keep_free_rows(&mut words);
            if digit < 8 {
                next = self.begin_digit(digit + 1, taken);
            }
            faults = faults | empty_columns(words[0] | words[1] | words[2]);
            for band in 0..3 {
                own[band] = last_places(words[band]);
                taken[band] = taken[band] | own[band];
                self.boards.digits[digit][band] = words[band].lanes();
            }
        }

        let (mut untaken, mut changes) = (none, none);
        for band in 0..3 {
            let (mut census, mut sum) = (Census::new(), none);
            for (digit, own) in self.boards.digits.iter_mut().zip(&own) {
                let word = W::new(digit[band]).without(taken[band]) | own[band];
                digit[band] = word.lanes();
                census.count(word);
                sum = sum + word;
            }
            faults = faults | all.without(census.one) | taken[band] & census.two;
            untaken = untaken | all.without(taken[band]);
            changes = changes | (W::new(self.sums[band]) - sum);
            self.sums[band] = sum.lanes();
            self.boards.singles[band] = all.without(census.two).lanes();
            self.crowded[band] = census.three.lanes();
        }
        Swept { dead: !faults.zero_lanes(), solved: untaken.zero_lanes(), unchanged: changes.zero_lanes() }
    }

    /// A digit's words after its naked singles and the rule of columns.
    #[inline(always)]
    fn begin_digit<W: Vector<N>>(&self, digit: usize, taken: [W; 3]) -> [W; 3] {
        let mut words = taken;
        for band in 0..3 {
            let word = W::new(self.boards.digits[digit][band]).without(taken[band]);
            words[band] = place_singles(word, W::new(self.boards.singles[band]));
        }
        keep_free_columns(words)
    }
}
