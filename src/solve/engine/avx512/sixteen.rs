//! Sixteen lanes that never leave their vectors.
//!
//! Moving one lane's board out takes as many stores as keeping all sixteen. So the lanes that guess after one sweep
//! share a [`Frame`] of whole vectors, and each comes back to it by a masked load.
//!
//! ```text
//!  lane 0: top ──> frame 5 ──> frame 2 ──> none
//!  lane 1: top ──> frame 7 ──> frame 5 ──> frame 3 ──> none
//! ```

use super::guess::guess;
use super::zmm::{Zmm, grid_of, planes_of};
use crate::solve::engine::avx2::Avx2;
use crate::solve::engine::bitboard::CELLS;
use crate::solve::engine::lanes::{Lanes, each};
use crate::solve::engine::sweep::{Boards, Sweeper, Swept};
use crate::solve::engine::words::{Vector, Word};
use crate::solve::tally::Visit;
use crate::{Control, Grid, Stopped};

const LANES: usize = 16;

/// The possibilities that some lanes kept at one time.
#[derive(Clone)]
struct Frame {
    boards: Boards<LANES>,
    /// The number of the frame that each lane kept before.
    earlier: [u32; LANES],
    /// The lanes that have yet to come back.
    users: u16,
}

pub(super) struct SixteenLanes {
    sweeper: Sweeper<LANES>,
    /// Numbered from 1, so that 0 is none.
    frames: Vec<Frame>,
    /// The number of the frame that each lane kept last.
    tops: [u32; LANES],
    /// The first `unused_count` are the numbers of the frames that have no user. There is room for one more.
    unused: Vec<u32>,
    unused_count: usize,
    avx2: Avx2,
}

impl SixteenLanes {
    pub fn new(avx2: Avx2) -> Self {
        Self { sweeper: Sweeper::EMPTY, frames: Vec::new(), tops: [0; LANES], unused: vec![0], unused_count: 0, avx2 }
    }

    #[cold]
    fn add_frame(&mut self) {
        self.frames.push(Frame { boards: Boards::EMPTY, earlier: [0; LANES], users: 0 });
        self.unused.push(0);
        (self.unused[0], self.unused_count) = (self.frames.len() as u32, 1);
    }

    /// Takes a lane off its last frame, and returns that frame's index.
    #[inline(always)]
    fn pop(&mut self, lane: usize) -> usize {
        let number = self.tops[lane];
        let frame = &mut self.frames[number as usize - 1];
        frame.users &= !(1 << lane);
        self.tops[lane] = frame.earlier[lane];
        self.unused[self.unused_count] = number;
        self.unused_count += usize::from(frame.users == 0);
        number as usize - 1
    }
}

impl Lanes for SixteenLanes {
    const ALL: u16 = u16::MAX;
    const FEW: u32 = 3;

    #[inline(always)]
    fn load(&mut self, lanes: u16, grids: &[Grid]) {
        let mut planes = [[Zmm::splat(0); 3]; 4];
        for (lane, grid) in each(lanes).zip(grids) {
            for (plane, word) in planes.as_flattened_mut().iter_mut().zip(planes_of(grid).as_flattened()) {
                *plane = plane.replaced(1 << lane, Zmm::splat(*word));
            }
        }
        let boards = &mut self.sweeper.boards;
        for band in 0..3 {
            let givens = planes[0][band] | planes[1][band] | planes[2][band] | planes[3][band];
            for (value, digit) in (1..).zip(&mut boards.digits) {
                let mut equal = givens;
                for (index, plane) in planes.iter().enumerate() {
                    equal = if value >> index & 1 == 1 { equal & plane[band] } else { equal.without(plane[band]) };
                }
                digit[band] = Zmm::new(digit[band]).replaced(lanes, equal | Zmm::splat(CELLS).without(givens)).lanes();
            }
            boards.singles[band] = Zmm::new(boards.singles[band]).replaced(lanes, givens).lanes();
        }
    }

    #[inline(always)]
    fn sweep(&mut self) -> Swept {
        self.sweeper.sweep::<Zmm>()
    }

    #[inline(always)]
    fn guess(&mut self, lanes: u16) {
        if self.unused_count == 0 {
            self.add_frame();
        }
        self.unused_count -= 1;
        let number = self.unused[self.unused_count];
        let frame = &mut self.frames[number as usize - 1];
        (frame.earlier, frame.users) = (self.tops, lanes);
        self.tops = Zmm::new(self.tops).replaced(lanes, Zmm::splat(number)).lanes();
        guess(&mut self.sweeper, lanes, &mut frame.boards);
    }

    #[inline(always)]
    fn back_up(&mut self, lanes: u16) -> u16 {
        let exhausted = lanes & Zmm::new(self.tops).zero_lanes();
        for lane in each(lanes & !exhausted) {
            let index = self.pop(lane);
            let (from, to) = (&self.frames[index].boards, &mut self.sweeper.boards);
            for band in 0..3 {
                for digit in 0..9 {
                    let word = &mut to.digits[digit][band];
                    *word = Zmm::new(*word).replaced(1 << lane, Zmm::new(from.digits[digit][band])).lanes();
                }
                to.singles[band] = Zmm::new(to.singles[band]).replaced(1 << lane, Zmm::new(from.singles[band])).lanes();
            }
        }
        exhausted
    }

    #[inline(always)]
    fn solutions(&self, lanes: u16, mut take: impl FnMut(usize, Grid)) {
        let mut planes = [[[0; LANES]; 3]; 4];
        for (index, plane) in planes.iter_mut().enumerate() {
            for (band, words) in plane.iter_mut().enumerate() {
                let mut cells = Zmm::splat(0);
                for (value, digit) in (1..).zip(&self.sweeper.boards.digits) {
                    if value >> index & 1 == 1 {
                        cells = cells | Zmm::new(digit[band]);
                    }
                }
                *words = cells.lanes();
            }
        }
        for lane in each(lanes) {
            take(
                lane,
                grid_of(&planes.each_ref().map(|[top, middle, bottom]| [top[lane], middle[lane], bottom[lane]])),
            );
        }
    }

    #[inline(always)]
    fn abandon(&mut self, lane: usize) {
        while self.tops[lane] != 0 {
            self.pop(lane);
        }
    }

    fn finish_alone(&mut self, lane: usize, control: &Control, visit: Visit) -> Result<(), Stopped> {
        let mut pending = vec![self.sweeper.boards.get(lane)];
        while self.tops[lane] != 0 {
            let index = self.pop(lane);
            pending.push(self.frames[index].boards.get(lane));
        }
        pending.reverse();
        self.avx2.resume(&mut pending, control, visit)
    }
}
