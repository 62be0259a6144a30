//! A slow search that learns where the trouble is, for positions in which the fast one is lost.
//!
//! A sparse grid can hide a small contradiction, such as four digits confined to three cells, behind billions of ways
//! to fill the rest. This search treats the puzzle as 324 needs (a digit for each cell, a place for each digit in each
//! house), counts how often each has failed, and restarts now and then to take the worst of them first.

use super::bitboard::Bitboard;
use crate::{Control, Stopped};

const NEED_COUNT: usize = 324;

/// The four needs that each candidate (`9 * cell + digit`) meets.
const fn needs_of(candidate: usize) -> [usize; 4] {
    let (cell, digit) = (candidate / 9, candidate % 9);
    let (row, column) = (cell / 9, cell % 9);
    [cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * (row / 3 * 3 + column / 3) + digit]
}

/// The nine candidates that meet each need.
static CANDIDATES: [[u16; 9]; NEED_COUNT] = {
    let (mut table, mut lengths) = ([[0; 9]; NEED_COUNT], [0; NEED_COUNT]);
    let mut index = 0;
    while index < 4 * 729 {
        let need = needs_of(index / 4)[index % 4];
        table[need][lengths[need]] = (index / 4) as u16;
        lengths[need] += 1;
        index += 1;
    }
    table
};

#[derive(Clone)]
struct ExactCover {
    possible: [bool; 729],
    /// How many candidates can still meet each need, or `MET`.
    options: [u8; NEED_COUNT],
}

const MET: u8 = u8::MAX;

struct Refutation<'a> {
    failures: [f32; NEED_COUNT],
    steps_left: u64,
    control: &'a Control<'a>,
}

/// Why a search ended with no answer.
enum Unfinished {
    Restart,
    Stopped(Stopped),
}

#[cold]
pub(super) fn has_solution(board: &Bitboard, control: &Control) -> Result<bool, Stopped> {
    let possible: [bool; 729] = std::array::from_fn(|candidate| board.allows(candidate / 9, candidate % 9));
    let options =
        CANDIDATES.map(|candidates| candidates.iter().filter(|&&one| possible[usize::from(one)]).count() as u8);
    let start = ExactCover { possible, options };
    let mut search = Refutation { failures: [1.0; NEED_COUNT], steps_left: 0, control };
    let mut steps = 256_u64;
    loop {
        search.steps_left = steps;
        match search.complete(&start) {
            Ok(found) => return Ok(found),
            Err(Unfinished::Stopped(stopped)) => return Err(stopped),
            Err(Unfinished::Restart) => steps = steps.saturating_add(steps / 2),
        }
    }
}

impl Refutation<'_> {
    fn complete(&mut self, position: &ExactCover) -> Result<bool, Unfinished> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Unfinished::Restart)?;
        if self.steps_left.is_multiple_of(1024) {
            self.control.check().map_err(Unfinished::Stopped)?;
        }
        let Some(need) = self.most_urgent(position) else { return Ok(true) };
        if position.options[need] == 0 {
            self.failures[need] += 1.0;
        }
        for candidate in CANDIDATES[need].map(usize::from) {
            if position.possible[candidate] && self.complete(&position.with(candidate))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A need with no option, else one with a single option, else that with fewest options for its failures.
    fn most_urgent(&self, position: &ExactCover) -> Option<usize> {
        let fewest = position.options.into_iter().min().filter(|&fewest| fewest != MET)?;
        if fewest <= 1 {
            return position.options.iter().position(|&options| options == fewest);
        }
        let ease = |need: usize| f32::from(position.options[need]) / self.failures[need];
        (0..NEED_COUNT).filter(|&need| position.options[need] != MET).min_by(|&a, &b| ease(a).total_cmp(&ease(b)))
    }
}

impl ExactCover {
    fn with(&self, placed: usize) -> Self {
        let mut next = self.clone();
        for need in needs_of(placed) {
            for rival in CANDIDATES[need].map(usize::from) {
                if std::mem::take(&mut next.possible[rival]) {
                    needs_of(rival).into_iter().for_each(|need| next.options[need] -= 1);
                }
            }
            next.options[need] = MET;
        }
        next
    }
}
