//! One puzzle spread over wide vectors, with two digits in each of five.
//!
//! ```text
//!  lane       0      1      2     3      4      5      6     7
//!          band 0 band 1 band 2   0   band 0 band 1 band 2   0
//!          └──── digits 1 3 5 7 9 ┘   └──── digits 2 4 6 8 ───┘
//! ```

use super::bitboard::{Bands, Bitboard, CELLS, Fixpoint};
use super::deductions::{Census, column_ring, empty_columns, free_columns, keep_free_rows, last_places, place_singles};
use super::words::Words;

/// Words that can change lanes cheaply.
pub(super) trait Shuffle: Words {
    /// Lanes `a b c _ d e f _` become `b c a _ e f d _`.
    fn next_band(self) -> Self;

    /// Exchanges the first four lanes with the last four.
    fn swap_halves(self) -> Self;

    fn is_zero(self) -> bool;
}

/// Adds the two halves of each vector together, in both.
#[inline(always)]
fn join_halves<W: Shuffle>(Census { one, two, three }: Census<W>) -> Census<W> {
    let other = Census { one: one.swap_halves(), two: two.swap_halves(), three: three.swap_halves() };
    Census {
        one: one | other.one,
        two: two | other.two | one & other.one,
        three: three | other.three | two & other.one | one & other.two,
    }
}

#[inline(always)]
fn join<W: Words>([a, b, c, d]: Bands, [e, f, g, h]: Bands) -> W {
    W::new([a, b, c, d, e, f, g, h])
}

#[inline(always)]
fn split<W: Words>(words: W) -> (Bands, Bands) {
    let [a, b, c, d, e, f, g, h] = words.lanes();
    ([a, b, c, d], [e, f, g, h])
}

#[inline(always)]
fn bands<W: Words>(words: W) -> [u32; 3] {
    let [top, middle, bottom, ..] = words.lanes();
    [top, middle, bottom]
}

/// Applies the rules until they find nothing more.
#[inline(always)]
pub(super) fn settle<W: Shuffle>(board: &mut Bitboard) -> Fixpoint {
    let all = W::new([CELLS, CELLS, CELLS, 0, CELLS, CELLS, CELLS, 0]);
    let mut words = [all; 5];
    for (pair, word) in words.iter_mut().enumerate() {
        *word = join(board.digits[2 * pair], board.digits[2 * pair + 1]);
    }
    let mut singles: W = join(board.singles, board.singles);
    let census = loop {
        let before = words;
        for word in &mut words {
            *word = place_singles(*word, singles);
            let next = column_ring(*word).next_band();
            *word = *word & free_columns(next, next.next_band());
        }
        keep_free_rows(&mut words[..3]);
        keep_free_rows(&mut words[3..]);

        let (mut own, mut taken) = (words, W::splat(0));
        for own in &mut own {
            *own = last_places(*own);
            taken = taken | *own;
        }
        taken = taken | taken.swap_halves();
        let (mut census, mut removed) = (Census::new(), W::splat(0));
        for pair in 0..5 {
            words[pair] = words[pair].without(taken) | own[pair];
            census.count(words[pair]);
            removed = removed | before[pair].without(words[pair]);
        }
        let census = join_halves(census);
        if !(all.without(census.one) | taken & census.two).is_zero() {
            return Fixpoint::Dead;
        }
        let known = singles;
        singles = all.without(census.two);
        if (removed | singles.without(known)).is_zero() || all.without(taken).is_zero() {
            break census;
        }
    };

    let mut missing = W::splat(0);
    for (pair, &word) in words.iter().enumerate() {
        let real_digits = if pair < 4 { all } else { join([CELLS, CELLS, CELLS, 0], [0; 4]) };
        missing = missing | empty_columns(word | (word | word.next_band()).next_band()) & real_digits;
        (board.digits[2 * pair], board.digits[2 * pair + 1]) = split(word);
    }
    board.singles = split(singles).0;
    if !missing.is_zero() {
        Fixpoint::Dead
    } else if census.two.is_zero() {
        Fixpoint::Solved
    } else {
        Fixpoint::Stuck { open: bands(census.two), crowded: bands(census.three) }
    }
}
