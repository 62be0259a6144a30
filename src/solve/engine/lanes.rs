//! Many puzzles at a time, one in each lane.
//!
//! ```text
//!  lane                   0         1              7
//!  digit 1, band 0    puzzle 12  puzzle 9  ...  puzzle 15
//!  digit 1, band 1    puzzle 12  puzzle 9  ...  puzzle 15
//!  ...
//!  digit 9, band 2    puzzle 12  puzzle 9  ...  puzzle 15
//! ```
//!
//! A sweep applies every rule once to all lanes, with no branch and no shuffle. Between sweeps, each lane that has come
//! to rest guesses, backs up or takes the next puzzle, so that none waits for another.

use super::bitboard::{Bitboard, CELLS};
use super::branch::Guess;
use super::deductions::{Census, empty_columns, keep_free_columns, keep_free_rows, last_places, place_singles};
use super::single;
use super::words::Words;
use crate::solve::tally::Tally;
use crate::{Control, Grid, Stopped};

const LANES: usize = 8;
/// With no more lanes than this still busy, the single engine finishes sooner.
const FEW_LANES: u32 = 3;
/// A puzzle with this many dead ends goes to the single engine, which can break out of a hopeless search.
const PATIENCE: u32 = 1 << 11;
/// Sweeps between two looks at the [`Control`].
const CHECK_EVERY: u32 = 1 << 11;

type LaneWords = [u32; LANES];

/// A [`Bitboard`] in each lane, with what the last sweep counted.
#[derive(Default)]
#[repr(C, align(32))]
struct Boards {
    digits: [[LaneWords; 3]; 9],
    singles: [LaneWords; 3],
    crowded: [LaneWords; 3],
    /// The sum of each band's words, which falls whenever a candidate goes.
    sums: [LaneWords; 3],
}

/// What a sweep found, with a bit for each lane. `dead` overrules `solved`, which overrules `unchanged`.
struct Swept {
    dead: u8,
    solved: u8,
    unchanged: u8,
}

/// The search that a lane is making.
#[derive(Default)]
struct Lane {
    puzzle: usize,
    pending: Vec<Bitboard>,
    dead_ends: u32,
}

/// Counts the solutions of each grid up to `limit`, which is not zero, and keeps the first.
#[inline(always)]
pub(super) fn tally<W: Words>(grids: &[Grid], limit: u64, control: &Control, to: &mut [Tally]) -> Result<(), Stopped> {
    let mut boards = Boards::default();
    let mut lanes: [Lane; LANES] = Default::default();
    let (mut next_puzzle, mut sweeps) = (0, 0_u32);
    // Lanes that have a puzzle; those of them whose board is new; and those that the single engine is to finish.
    let (mut busy, mut fresh, mut leaving) = (0_u8, 0_u8, 0_u8);
    loop {
        for lane in each(leaving) {
            let (tally, pending) = (&mut to[lanes[lane].puzzle], &mut lanes[lane].pending);
            single::search::<W>(boards.get(lane), pending, control, &mut |solution| tally.add(solution, limit))?;
        }
        busy &= !std::mem::take(&mut leaving);

        for lane in each(!busy) {
            let Some(grid) = grids.get(next_puzzle) else { break };
            boards.set(lane, &W::board_of(grid));
            to[next_puzzle] = Tally::NONE;
            lanes[lane].pending.clear();
            (lanes[lane].puzzle, lanes[lane].dead_ends) = (next_puzzle, 0);
            next_puzzle += 1;
            busy |= 1 << lane;
            fresh |= 1 << lane;
        }
        if busy == 0 {
            return Ok(());
        } else if busy.count_ones() <= FEW_LANES {
            leaving = busy;
            continue;
        }

        sweeps = sweeps.wrapping_add(1);
        if sweeps.is_multiple_of(CHECK_EVERY) {
            control.check()?;
        }
        let swept = boards.sweep::<W>();
        let (dead, solved) = (busy & swept.dead, busy & swept.solved & !swept.dead);
        let stuck = busy & swept.unchanged & !(fresh | dead | solved);
        fresh = stuck | dead | solved;

        for lane in each(stuck) {
            boards.guess(lane, &mut lanes[lane].pending);
        }
        for lane in each(solved) {
            let tally = &mut to[lanes[lane].puzzle];
            if tally.count == 0 {
                tally.first = W::grid_of(&boards.get(lane));
            }
            tally.count += 1;
            lanes[lane].dead_ends = 0;
            if tally.count == limit {
                lanes[lane].pending.clear();
            }
        }
        for lane in each(dead | solved) {
            let Lane { pending, dead_ends, .. } = &mut lanes[lane];
            if let Some(board) = pending.last() {
                boards.set(lane, board);
                pending.pop();
                *dead_ends += 1;
                leaving |= u8::from(*dead_ends == PATIENCE) << lane;
            } else {
                busy &= !(1 << lane);
            }
        }
    }
}

/// The lanes whose bit is set.
#[inline(always)]
fn each(mut lanes: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

impl Boards {
    #[inline(always)]
    fn get(&self, lane: usize) -> Bitboard {
        let mut board = Bitboard::default();
        self.copy_out(lane, &mut board);
        board
    }

    #[inline(always)]
    fn copy_out(&self, lane: usize, board: &mut Bitboard) {
        for band in 0..3 {
            for digit in 0..9 {
                board.digits[digit][band] = self.digits[digit][band][lane];
            }
            board.singles[band] = self.singles[band][lane];
        }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, board: &Bitboard) {
        for band in 0..3 {
            for digit in 0..9 {
                self.digits[digit][band][lane] = board.digits[digit][band];
            }
            self.singles[band][lane] = board.singles[band];
        }
    }

    /// Makes a guess in a lane, and leaves the other possibility in `pending`.
    #[inline(always)]
    fn guess(&mut self, lane: usize, pending: &mut Vec<Bitboard>) {
        let other = pending.push_mut(Bitboard::default());
        self.copy_out(lane, other);
        let (mut open, mut crowded) = ([0; 3], [0; 3]);
        for band in 0..3 {
            (open[band], crowded[band]) = (CELLS & !self.singles[band][lane], self.crowded[band][lane]);
        }
        let guess = Guess::choose(other, open, crowded);
        guess.rule_out(other);
        for digit in &mut self.digits {
            digit[guess.band][lane] &= !guess.cell;
        }
        self.digits[guess.digit][guess.band][lane] |= guess.cell;
        self.singles[guess.band][lane] |= guess.cell;
    }

    /// Takes the digits in turn, each losing the cells that earlier ones took. One digit's steps form a long chain, so
    /// the first half of the next digit's is started in the middle of it.
    #[inline(always)]
    fn sweep<W: Words>(&mut self) -> Swept {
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
                self.digits[digit][band] = words[band].lanes();
            }
        }

        let (mut untaken, mut changes) = (none, none);
        for band in 0..3 {
            let (mut census, mut sum) = (Census::new(), none);
            for (digit, own) in self.digits.iter_mut().zip(&own) {
                let word = W::new(digit[band]).without(taken[band]) | own[band];
                digit[band] = word.lanes();
                census.count(word);
                sum = sum + word;
            }
            faults = faults | all.without(census.one) | taken[band] & census.two;
            untaken = untaken | all.without(taken[band]);
            changes = changes | (W::new(self.sums[band]) - sum);
            self.sums[band] = sum.lanes();
            self.singles[band] = all.without(census.two).lanes();
            self.crowded[band] = census.three.lanes();
        }
        Swept { dead: !faults.zero_lanes(), solved: untaken.zero_lanes(), unchanged: changes.zero_lanes() }
    }

    /// A digit's words after its naked singles and the rule of columns.
    #[inline(always)]
    fn begin_digit<W: Words>(&self, digit: usize, taken: [W; 3]) -> [W; 3] {
        let mut words = taken;
        for band in 0..3 {
            let word = W::new(self.digits[digit][band]).without(taken[band]);
            words[band] = place_singles(word, W::new(self.singles[band]));
        }
        keep_free_columns(words)
    }
}
