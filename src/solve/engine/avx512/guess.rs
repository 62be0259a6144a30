//! The guess of [`branch`](crate::solve::engine::branch), made in many lanes at once.
//!
//! A cell goes by the number of zeros that lead its bit, which one instruction gives.

use super::zmm::Zmm;
use crate::solve::engine::bitboard::{CELL_OF_BIT, CELLS};
use crate::solve::engine::branch::{peers_in_band, peers_in_column};
use crate::solve::engine::sweep::{Boards, Sweeper};
use crate::solve::engine::words::{Vector, Word};

type Bands = [Zmm; 3];

/// Each cell's peers in its own band, then in the others.
const PEERS: [[[u32; 16]; 2]; 2] = {
    let (mut peers, mut zeros) = ([[[0; 16]; 2]; 2], 0);
    while zeros < 32 {
        if CELL_OF_BIT[31 - zeros] != u8::MAX {
            peers[0][zeros / 16][zeros % 16] = peers_in_band(31 - zeros);
            peers[1][zeros / 16][zeros % 16] = peers_in_column(31 - zeros);
        }
        zeros += 1;
    }
    peers
};

/// Makes a guess in these lanes, and writes the other possibility to the same lanes of `others`.
#[inline(always)]
pub(super) fn guess(sweeper: &mut Sweeper<16>, lanes: u16, others: &mut Boards<16>) {
    let (boards, none) = (&mut sweeper.boards, Zmm::splat(0));
    let (mut open, mut pairs) = ([none; 3], [none; 3]);
    for band in 0..3 {
        open[band] = Zmm::splat(CELLS).without(Zmm::new(boards.singles[band])).only(lanes);
        pairs[band] = open[band].without(Zmm::new(sweeper.crowded[band]));
    }
    let has_pairs = !any_band(pairs).zero_lanes();
    let (cell, peers) = busiest(if has_pairs == lanes { pairs } else { least_crowded(boards, open) }, open);

    // Each digit that the cell may hold, in turn, becomes the highest; the first is the lowest too.
    let (mut lowest, mut highest) = (none, none);
    for (number, digit) in (1..).zip(&boards.digits) {
        let words = [Zmm::new(digit[0]), Zmm::new(digit[1]), Zmm::new(digit[2])];
        let held = words[0] & cell[0] | words[1] & cell[1] | words[2] & cell[2];
        let (holds, rank) = (held.meets(held), shared(words, peers) << 4 | Zmm::splat(16 - number));
        lowest = lowest.replaced(holds & lowest.zero_lanes(), rank);
        highest = highest.replaced(holds, rank);
    }
    let chosen = Zmm::splat(1 << 16) >> (lowest.max(highest) & Zmm::splat(15));

    for (number, (digit, other)) in (1..).zip(boards.digits.iter_mut().zip(&mut others.digits)) {
        let is_chosen = chosen.meets(Zmm::splat(1 << number));
        for band in 0..3 {
            let word = Zmm::new(digit[band]);
            let struck = word.without(cell[band]);
            digit[band] = struck.replaced(is_chosen, word).lanes();
            other[band] = word.replaced(is_chosen, struck).lanes();
        }
    }
    for (band, cell) in cell.into_iter().enumerate() {
        let singles = Zmm::new(boards.singles[band]);
        boards.singles[band] = (singles | cell).lanes();
        others.singles[band] = (singles | cell.only(has_pairs)).lanes();
    }
}

/// Of the `choices`, the last of those that see most `open` cells, and its peers. A lane with no choice gets no cell.
#[inline(always)]
fn busiest(mut choices: Bands, open: Bands) -> (Bands, Bands) {
    let (first_bit, mut best) = (Zmm::splat(1 << 31), Zmm::splat(0));
    while any_band(choices).zero_lanes() != u16::MAX {
        for band in 0..3 {
            let zeros = choices[band].leading_zeros();
            let mut peers = [zeros.looked_up(&PEERS[1]); 3];
            peers[band] = zeros.looked_up(&PEERS[0]);
            let rank = (shared(open, peers) << 8) + (Zmm::splat(32 << band | 31) - zeros);
            best = best.max(rank.only(choices[band].meets(choices[band])));
            choices[band] = choices[band].without(first_bit >> zeros);
        }
    }
    let zeros = Zmm::splat(31).without(best);
    let (mut cell, mut peers) = ([first_bit >> zeros; 3], [zeros.looked_up(&PEERS[1]); 3]);
    for band in 0..3 {
        let in_band = best.meets(Zmm::splat(32 << band));
        cell[band] = cell[band].only(in_band);
        peers[band] = peers[band].replaced(in_band, zeros.looked_up(&PEERS[0]));
    }
    (cell, peers)
}

/// The open cells that have fewest candidates.
#[inline(always)]
fn least_crowded(boards: &Boards<16>, mut cells: Bands) -> Bands {
    // The bit planes of each cell's count, the lowest first.
    let mut planes = [[Zmm::splat(0); 3]; 4];
    for digit in &boards.digits {
        for band in 0..3 {
            let mut carry = Zmm::new(digit[band]);
            for plane in &mut planes {
                (plane[band], carry) = (plane[band] ^ carry, plane[band] & carry);
            }
        }
    }
    for plane in planes.iter().rev() {
        let fewer = [cells[0].without(plane[0]), cells[1].without(plane[1]), cells[2].without(plane[2])];
        let has_fewer = !any_band(fewer).zero_lanes();
        for band in 0..3 {
            cells[band] = cells[band].replaced(has_fewer, fewer[band]);
        }
    }
    cells
}

/// How many cells the two have in common.
#[inline(always)]
fn shared(one: Bands, other: Bands) -> Zmm {
    (one[0] & other[0]).count_ones() + (one[1] & other[1]).count_ones() + (one[2] & other[2]).count_ones()
}

#[inline(always)]
fn any_band([top, middle, bottom]: Bands) -> Zmm {
    top | middle | bottom
}
