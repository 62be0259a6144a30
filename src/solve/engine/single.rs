//! The search of one puzzle.

use super::bitboard::{BIT_OF_CELL, Bitboard, Fixpoint};
use super::branch::Guess;
use super::refute::has_solution;
use super::words::Words;
use crate::solve::tally::Visit;
use crate::{Candidate, Control, Grid, Stopped};

/// After this many dead ends in a row, each position is put to [`has_solution`] until the next solution is found.
/// The hardest known puzzles stay below it.
const PATIENCE: u32 = 1 << 12;
/// Positions between two looks at the [`Control`].
const CHECK_EVERY: u32 = 1 << 11;

/// Visits the solutions of a grid that lack the `struck` candidate.
#[inline(always)]
pub(super) fn search_grid<W: Words>(
    grid: &Grid,
    struck: Option<Candidate>,
    control: &Control,
    visit: Visit,
) -> Result<(), Stopped> {
    let mut board = W::board_of(grid);
    if let Some(Candidate { cell, digit }) = struck {
        board.digits[digit.index()][cell.index() / 27] &= !(1 << BIT_OF_CELL[cell.index() % 27]);
    }
    search::<W>(board, &mut Vec::new(), control, visit)
}

/// Visits the solutions of `board`, then those of each of `pending` from the last.
#[inline(always)]
pub(super) fn search<W: Words>(
    mut board: Bitboard,
    pending: &mut Vec<Bitboard>,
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
            Fixpoint::Stuck { open, crowded } if dead_ends < PATIENCE || has_solution(&board, control)? => {
                let guess = Guess::choose(&board, open, crowded);
                if pending.capacity() == 0 {
                    pending.reserve(32);
                }
                guess.rule_out(pending.push_mut(board));
                guess.make(&mut board);
                continue;
            }
            Fixpoint::Solved if visit(&W::grid_of(&board)).is_break() => return Ok(()),
            Fixpoint::Solved => dead_ends = 0,
            Fixpoint::Dead | Fixpoint::Stuck { .. } => dead_ends += 1,
        }
        let Some(next) = pending.pop() else { return Ok(()) };
        board = next;
    }
}
