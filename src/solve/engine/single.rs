//! The search of one puzzle.

use super::Visit;
use super::board::{Board, CELLS};
use super::branch::Guess;
use super::refute::has_solution;
use super::rules::{Census, empty_columns, keep_free_columns, keep_free_rows, last_places, place_singles};
use super::words::{Scalar, Words};
use crate::{Control, Stopped};

/// After this many dead ends in a row, each position is put to [`has_solution`] until the next solution is found.
/// The hardest known puzzles stay below it.
const PATIENCE: u32 = 1 << 12;
/// Positions between two looks at the [`Control`].
const CHECK_EVERY: u32 = 1 << 11;

/// Where the rules leave a board. `open` and `crowded` are the cells with at least two and three candidates.
pub(super) enum Settled {
    Dead,
    Solved,
    Stuck { open: [u32; 3], crowded: [u32; 3] },
}

/// Visits the solutions of `board`, then those of each of `pending` from the last.
#[inline(always)]
pub(super) fn search<W: Words>(
    mut board: Board,
    pending: &mut Vec<Board>,
    control: &Control,
    visit: Visit,
) -> Result<(), Stopped> {
    let (mut positions, mut dead_ends) = (0_u32, 0);
    loop {
        positions = positions.wrapping_add(1);
        if positions.is_multiple_of(CHECK_EVERY) {
            control.check()?;
        }
        match W::settle(&mut board) {
            Settled::Stuck { open, crowded } if dead_ends < PATIENCE || has_solution(&board, control)? => {
                let guess = Guess::choose(&board, open, crowded);
                if pending.capacity() == 0 {
                    pending.reserve(32);
                }
                guess.rule_out(pending.push_mut(board));
                guess.make(&mut board);
                continue;
            }
            Settled::Solved if visit(&W::grid_of(&board)).is_break() => return Ok(()),
            Settled::Solved => dead_ends = 0,
            Settled::Dead | Settled::Stuck { .. } => dead_ends += 1,
        }
        let Some(next) = pending.pop() else { return Ok(()) };
        board = next;
    }
}

/// Applies the rules until they find nothing more, in plain Rust.
///
/// The compiler makes vectors of the loop over digits, provided that they divide evenly: hence three empty ones.
pub(super) fn settle(board: &mut Board) -> Settled {
    const DIGITS: usize = 12;
    let mut words = [[0; DIGITS]; 3];
    for (digit, bands) in board.digits[..9].iter().enumerate() {
        (words[0][digit], words[1][digit], words[2][digit]) = (bands[0], bands[1], bands[2]);
    }
    let (mut own, mut singles) = (words, board.singles);
    loop {
        let (mut taken, mut removed) = ([0; 3], 0);
        for digit in 0..DIGITS {
            let place = |band: usize| place_singles(Scalar(words[band][digit]), Scalar(singles[band]));
            let mut bands = keep_free_columns([place(0), place(1), place(2)]);
            keep_free_rows(&mut bands);
            for band in 0..3 {
                removed |= words[band][digit] ^ bands[band].0;
                (words[band][digit], own[band][digit]) = (bands[band].0, last_places(bands[band]).0);
                taken[band] |= own[band][digit];
            }
        }
        let (mut open, mut crowded, mut faults) = ([0; 3], [0; 3], 0);
        for band in 0..3 {
            for (word, own) in words[band].iter_mut().zip(own[band]) {
                *word = *word & !taken[band] | own;
            }
            let mut census = Census::new();
            words[band][..9].iter().for_each(|&word| census.count(Scalar(word)));
            (open[band], crowded[band]) = (census.two.0, census.three.0);
            faults |= CELLS & !census.one.0 | taken[band] & open[band];
            // A cell that loses candidates to a hidden single becomes a single itself, so this sees those too.
            removed |= CELLS & !open[band] & !singles[band];
            singles[band] = CELLS & !open[band];
        }
        if faults != 0 {
            return Settled::Dead;
        } else if removed == 0 || taken[0] & taken[1] & taken[2] == CELLS {
            for (digit, bands) in board.digits[..9].iter_mut().enumerate() {
                *bands = [words[0][digit], words[1][digit], words[2][digit], 0];
                faults |= empty_columns(Scalar(bands[0] | bands[1] | bands[2])).0;
            }
            board.singles = singles;
            return match (faults, open[0] | open[1] | open[2]) {
                (0, 0) => Settled::Solved,
                (0, _) => Settled::Stuck { open, crowded },
                _ => Settled::Dead,
            };
        }
    }
}
