//! The fast solver: two engines that share one set of [`deductions`] and one way to [`branch`].
//!
//! [`single`] searches one puzzle, and [`lanes`] gives each lane of a vector a puzzle of its own. Both are
//! written once, over the [`words`] of an instruction set; only AVX-512 has its own way to guess, in all lanes at once.
//! All of them meet a grid's solutions in the same order.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod bitboard;
mod branch;
mod deductions;
mod eight;
mod lanes;
mod portable;
mod refute;
mod single;
#[cfg(target_arch = "x86_64")]
mod spread;
mod sweep;
mod words;

use std::ops::ControlFlow;

use self::eight::EightLanes;
use self::portable::WordArray;
use super::reference;
use super::tally::{Tally, Visit};
use crate::{Candidate, Control, Grid, Stopped};

/// The instructions that the engines run on, or the plain solver that they are tested against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Engine {
    Reference,
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    /// Batches have sixteen lanes. One puzzle does not fill them, and runs on AVX2.
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
}

impl Engine {
    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    /// The fast engines that this processor can run, the slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let engines = std::iter::once(Self::Portable);
        #[cfg(target_arch = "x86_64")]
        let engines =
            engines.chain(avx2::Avx2::detect().map(Self::Avx2)).chain(avx512::Avx512::detect().map(Self::Avx512));
        engines
    }

    /// Calls `visit` with each solution in turn, until it breaks.
    pub fn search(self, grid: &Grid, control: &Control, visit: Visit) -> Result<(), Stopped> {
        self.search_without(grid, None, control, visit)
    }

    /// The same, for the solutions that lack a candidate.
    pub fn search_without(
        self,
        grid: &Grid,
        struck: Option<Candidate>,
        control: &Control,
        visit: Visit,
    ) -> Result<(), Stopped> {
        match self {
            Self::Reference => reference::for_each_solution(grid, control, &mut |solution| match struck {
                Some(struck) if solution.get(struck.cell) == Some(struck.digit) => ControlFlow::Continue(()),
                _ => visit(solution),
            }),
            Self::Portable => single::search_grid::<WordArray>(grid, struck, control, visit),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) | Self::Avx512(avx512::Avx512 { avx2, .. }) => avx2.search(grid, struck, control, visit),
        }
    }

    /// Writes the tally of each grid to the same place in `to`.
    pub fn tally(self, grids: &[Grid], limit: u64, control: &Control, to: &mut [Tally]) -> Result<(), Stopped> {
        if limit == 0 {
            to.fill(Tally::NONE);
            return Ok(());
        }
        match self {
            Self::Reference => grids.iter().zip(to).try_for_each(|(grid, tally)| {
                *tally = Tally::NONE;
                self.search(grid, control, &mut |solution| tally.add(solution, limit))
            }),
            Self::Portable => lanes::tally(
                EightLanes::<WordArray>::new(|sweeper| sweeper.sweep::<WordArray>()),
                grids,
                limit,
                control,
                to,
            ),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.tally(grids, limit, control, to),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(avx512) => avx512.tally(grids, limit, control, to),
        }
    }
}
