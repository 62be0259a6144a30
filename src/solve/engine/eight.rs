//! Eight lanes, of which one at a time guesses, backs up or takes a puzzle.

use std::marker::PhantomData;

use super::bitboard::{Bitboard, CELLS};
use super::branch::Guess;
use super::lanes::{Lanes, each};
use super::single;
use super::sweep::{Sweeper, Swept};
use super::words::Words;
use crate::solve::tally::Visit;
use crate::{Control, Grid, Stopped};

const LANES: usize = 8;

type Sweep = fn(&mut Sweeper<LANES>) -> Swept;

pub(super) struct EightLanes<W> {
    sweeper: Sweeper<LANES>,
    /// The boards that each lane has still to try.
    pending: [Vec<Bitboard>; LANES],
    /// A function of its own. Inlined among the rest, its busiest values lose their registers, which costs a seventh.
    sweep: Sweep,
    words: PhantomData<W>,
}

impl<W> EightLanes<W> {
    pub fn new(sweep: Sweep) -> Self {
        Self { sweeper: Sweeper::EMPTY, pending: Default::default(), sweep, words: PhantomData }
    }
}

impl<W: Words> Lanes for EightLanes<W> {
    const ALL: u16 = 0xFF;
    const FEW: u32 = 3;

    #[inline(always)]
    fn load(&mut self, lanes: u16, grids: &[Grid]) {
        for (lane, grid) in each(lanes).zip(grids) {
            self.sweeper.boards.set(lane % LANES, &W::board_of(grid));
        }
    }

    #[inline(always)]
    fn sweep(&mut self) -> Swept {
        (self.sweep)(&mut self.sweeper)
    }

    #[inline(always)]
    fn guess(&mut self, lanes: u16) {
        let Sweeper { boards, crowded, .. } = &mut self.sweeper;
        for lane in each(lanes) {
            let lane = lane % LANES;
            let other = self.pending[lane].push_mut(Bitboard::default());
            boards.copy_out(lane, other);
            let open = boards.singles.each_ref().map(|singles| CELLS & !singles[lane]);
            let guess = Guess::choose(other, open, crowded.each_ref().map(|crowded| crowded[lane]));
            guess.rule_out(other);
            for digit in &mut boards.digits {
                digit[guess.band][lane] &= !guess.cell;
            }
            boards.digits[guess.digit][guess.band][lane] |= guess.cell;
            boards.singles[guess.band][lane] |= guess.cell;
        }
    }

    #[inline(always)]
    fn back_up(&mut self, lanes: u16) -> u16 {
        let mut exhausted = 0;
        for lane in each(lanes) {
            let pending = &mut self.pending[lane % LANES];
            match pending.last() {
                Some(board) => self.sweeper.boards.set(lane % LANES, board),
                None => exhausted |= 1 << lane,
            }
            pending.pop();
        }
        exhausted
    }

    #[inline(always)]
    fn solutions(&self, lanes: u16, mut take: impl FnMut(usize, Grid)) {
        for lane in each(lanes) {
            take(lane, W::grid_of(&self.sweeper.boards.get(lane % LANES)));
        }
    }

    #[inline(always)]
    fn abandon(&mut self, lane: usize) {
        self.pending[lane % LANES].clear();
    }

    #[inline(always)]
    fn finish_alone(&mut self, lane: usize, control: &Control, visit: Visit) -> Result<(), Stopped> {
        let ended = single::search::<W>(self.sweeper.boards.get(lane), &mut self.pending[lane], control, visit);
        self.abandon(lane);
        ended
    }
}
