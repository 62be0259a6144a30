//! Many puzzles at a time, one in each lane.
//!
//! A [`sweep`](super::sweep) applies every rule once to all lanes. Between sweeps, each lane that has come to rest
//! guesses, backs up or takes the next puzzle, so that none waits for another.

use super::sweep::Swept;
use crate::solve::tally::{Tally, Visit};
use crate::{Control, Grid, Stopped};

const MOST_LANES: usize = 16;
/// Sweeps between two looks at the [`Control`].
const CHECK_EVERY: u32 = 1 << 11;
/// A puzzle that shows no solution from one multiple of this many sweeps to the next goes to the single engine, which
/// can break out of a hopeless search.
const PATIENCE: u32 = 1 << 13;

/// A search in each lane. A set of lanes is a `u16` with a bit for each.
pub(super) trait Lanes {
    const ALL: u16;
    /// With no more lanes than this still busy, the single engine finishes sooner.
    const FEW: u32;

    /// Starts the first of `grids` in the lowest of these idle lanes, and so on.
    fn load(&mut self, lanes: u16, grids: &[Grid]);

    fn sweep(&mut self) -> Swept;

    /// Makes the guess of [`branch`](super::branch), and keeps the other possibility for later.
    fn guess(&mut self, lanes: u16);

    /// Turns to the possibility kept last, and returns the lanes that had none.
    fn back_up(&mut self, lanes: u16) -> u16;

    /// Hands over the grid of each of these solved lanes.
    fn solutions(&self, lanes: u16, take: impl FnMut(usize, Grid));

    /// Forgets the possibilities kept.
    fn abandon(&mut self, lane: usize);

    /// Has the single engine visit the rest of a lane's solutions, and leaves the lane idle.
    fn finish_alone(&mut self, lane: usize, control: &Control, visit: Visit) -> Result<(), Stopped>;
}

/// Counts the solutions of each grid up to `limit`, which is not zero, and keeps the first.
#[inline(always)]
pub(super) fn tally<L: Lanes>(
    mut lanes: L,
    grids: &[Grid],
    limit: u64,
    control: &Control,
    to: &mut [Tally],
) -> Result<(), Stopped> {
    let (mut puzzles, mut next_puzzle, mut sweeps) = ([0; MOST_LANES], 0, 0_u32);
    // Lanes that have a puzzle; those whose board is new; and those that the single engine is to finish.
    let (mut busy, mut fresh, mut leaving) = (0_u16, 0_u16, 0_u16);
    // Lanes that have found no solution at all; and those that have found none lately.
    let (mut unsolved, mut stalled) = (0_u16, 0_u16);
    loop {
        for lane in each(leaving) {
            let tally = &mut to[puzzles[lane]];
            lanes.finish_alone(lane, control, &mut |solution| tally.add(solution, limit))?;
        }
        busy &= !std::mem::take(&mut leaving);

        if busy != L::ALL && next_puzzle < grids.len() {
            let (waiting, mut loaded) = (&grids[next_puzzle..], 0);
            for lane in each(L::ALL & !busy).take(waiting.len()) {
                (puzzles[lane], to[next_puzzle]) = (next_puzzle, Tally::NONE);
                next_puzzle += 1;
                loaded |= 1 << lane;
            }
            lanes.load(loaded, waiting);
            (busy, fresh, unsolved, stalled) = (busy | loaded, fresh | loaded, unsolved | loaded, stalled & !loaded);
        }
        if busy == 0 {
            return Ok(());
        } else if busy != L::ALL && busy.count_ones() <= L::FEW {
            leaving = busy;
            continue;
        }

        let swept = lanes.sweep();
        let (dead, solved) = (busy & swept.dead, busy & swept.solved & !swept.dead);
        let stuck = busy & swept.unchanged & !(fresh | dead | solved);
        fresh = stuck | dead | solved;
        if solved != 0 {
            lanes.solutions(solved & unsolved, |lane, solution| to[puzzles[lane]].first = solution);
            (unsolved, stalled) = (unsolved & !solved, stalled & !solved);
            for lane in each(solved) {
                let count = &mut to[puzzles[lane]].count;
                *count += 1;
                if *count == limit {
                    lanes.abandon(lane);
                }
            }
        }
        if stuck != 0 {
            lanes.guess(stuck);
        }
        busy &= !lanes.back_up(dead | solved);

        sweeps = sweeps.wrapping_add(1);
        if sweeps.is_multiple_of(CHECK_EVERY) {
            control.check()?;
            if sweeps.is_multiple_of(PATIENCE) {
                (leaving, stalled) = (stalled & busy, busy);
            }
        }
    }
}

/// The lanes whose bit is set.
#[inline(always)]
pub(super) fn each(mut lanes: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % MOST_LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}
