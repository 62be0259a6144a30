//! The exact solver as a value: the choice of instructions, and batches.

use std::ops::ControlFlow;

use super::count::count_by_bands;
use super::engine::Engine;
use super::tally::Tally;
use crate::{Control, Grid, Stopped, parallel};

/// The most grids that a thread takes at a time: enough to keep the lanes full, and few enough to stay in the cache.
const LARGEST_SHARE: usize = 1024;
/// The fewest, below which lanes would stand idle.
const SMALLEST_SHARE: usize = 32;
/// Up to this limit, solutions are visited one by one.
const MOST_VISITED: u64 = 100_000;
/// With a higher limit, a grid that has this many is counted by bands, which takes about as long to set up.
const VISITED_FIRST: u64 = 4096;

/// The exact solver, for when the functions of this module are not enough.
///
/// A limit of 1 finds a solution, 2 also checks that it is the only one, and more counts them.
///
/// ```
/// use sudokulens::{Control, Grid, solve::Solver};
///
/// let proper = "000400092001059080000607000030000670006804500094000010000102000050980300210005000".parse()?;
/// let tallies = Solver::new().tally_batch(&[proper, Grid::EMPTY], 100, &Control::new().with_threads(2))?;
/// assert_eq!((tallies[0].count(), tallies[1].count()), (1, 100));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solver(pub(super) Engine);

impl Solver {
    /// The solver for the fastest instructions that this processor has.
    pub fn new() -> Self {
        Self(Engine::fastest())
    }

    /// The solver in plain Rust, which Arm and WebAssembly use. It gives the same answers.
    pub fn portable() -> Self {
        Self(Engine::Portable)
    }

    /// A plain and slow solver that shares no code with the others, to check them by. Where a grid has several
    /// solutions, its first may be another.
    pub fn reference() -> Self {
        Self(Engine::Reference)
    }

    /// Finds up to `limit` solutions of one grid.
    pub fn tally(&self, grid: &Grid, limit: u64, control: &Control) -> Result<Tally, Stopped> {
        let mut tally = Tally::NONE;
        self.tally_so_far(grid, limit, control, &mut tally).map(|()| tally)
    }

    /// The same, into an empty tally, whose count is a lower bound if the work is stopped.
    pub(crate) fn tally_so_far(
        &self,
        grid: &Grid,
        limit: u64,
        control: &Control,
        tally: &mut Tally,
    ) -> Result<(), Stopped> {
        let visited = self.most_visited(limit);
        if limit > 0 {
            self.0.search(grid, control, &mut |solution| tally.add(solution, visited))?;
        }
        if tally.count == visited && visited < limit {
            count_by_bands(grid, limit, control, &mut tally.count)
        } else {
            Ok(())
        }
    }

    /// Finds up to `limit` solutions of each grid, on the threads that `control` allows. Progress counts grids.
    pub fn tally_batch(&self, grids: &[Grid], limit: u64, control: &Control) -> Result<Vec<Tally>, Stopped> {
        let mut tallies = vec![Tally::NONE; grids.len()];
        let share = (grids.len() / control.threads() / 8).clamp(SMALLEST_SHARE, LARGEST_SHARE);
        let threads = control.threads().min(grids.len().div_ceil(share));
        let shares = grids.chunks(share).zip(tallies.chunks_mut(share));
        let work = |(some, to): (&[Grid], &mut [Tally])| {
            control.check()?;
            self.tally_into(some, limit, control, to).map(|()| some.len())
        };
        let mut done = 0;
        parallel::map(
            threads,
            shares,
            |share, _| work(share),
            |tallied| {
                let Ok(count) = tallied else { return ControlFlow::Break(()) };
                done += count;
                control.report(done as u64, Some(grids.len() as u64));
                ControlFlow::Continue(())
            },
        );
        if done == grids.len() { Ok(tallies) } else { Err(Stopped) }
    }

    /// On this thread, writes the tally of each grid to the same place in `to`.
    pub(crate) fn tally_into(
        &self,
        grids: &[Grid],
        limit: u64,
        control: &Control,
        to: &mut [Tally],
    ) -> Result<(), Stopped> {
        let visited = self.most_visited(limit);
        self.0.tally(grids, visited, control, to)?;
        if visited < limit {
            for (grid, tally) in grids.iter().zip(to).filter(|(_, tally)| tally.count == visited) {
                count_by_bands(grid, limit, control, &mut tally.count)?;
            }
        }
        Ok(())
    }

    fn most_visited(&self, limit: u64) -> u64 {
        if limit <= MOST_VISITED || self.0 == Engine::Reference { limit } else { VISITED_FIRST }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
