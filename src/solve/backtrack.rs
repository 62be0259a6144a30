//! The classroom algorithm, one event at a time.

use crate::{Candidate, Cell, Control, Digit, DigitSet, Grid, House, Stopped};

/// The classroom algorithm: visit the cells row by row, try 1 to 9 in order, and undo on failure.
///
/// It is an iterator over what the algorithm does. On a grid with no solution that can go on for years, so ask
/// [`solve`](super::solve) first, or stop iterating.
///
/// ```
/// use sudokulens::{Grid, solve::Backtrack};
///
/// let mut search = Backtrack::new(&Grid::EMPTY);
/// search.by_ref().for_each(drop);
/// assert_eq!((search.stats().calls, search.stats().digits_tried), (392, 3195));
/// assert!(search.solution().is_some());
/// ```
#[derive(Clone, Debug)]
pub struct Backtrack {
    grid: Grid,
    used: [DigitSet; 27],
    blanks: Vec<Cell>,
    /// How many of `blanks` are filled.
    depth: usize,
    next: Next,
    stats: BacktrackStats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    /// Try this value in the current blank; past 9, undo the blank before.
    Try(u8),
    Place(Candidate),
    Solved,
    Failed,
}

/// One thing that [`Backtrack`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BacktrackEvent {
    /// Tests a digit against the cell's row, column and box.
    Try(Candidate),
    /// Writes the digit just tried, which fits.
    Place(Candidate),
    /// Rubs out a digit that led nowhere.
    Undo(Candidate),
}

/// The work that [`Backtrack`] has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BacktrackStats {
    /// Entries into the recursive function, those for filled cells and for the final position included.
    pub calls: u64,
    /// Digits tested.
    pub digits_tried: u64,
}

impl Backtrack {
    /// Starts a search. Givens that clash end it at once.
    pub fn new(grid: &Grid) -> Self {
        let blanks = (!grid.filled()).iter().collect();
        let used = std::array::from_fn(|house| grid.digits_in(House::at(house).cells()));
        let mut search =
            Self { grid: *grid, used, blanks, depth: 0, next: Next::Failed, stats: BacktrackStats::default() };
        if grid.clashes().is_empty() {
            search.recurse_from(0);
        }
        search
    }

    /// The counters so far.
    pub fn stats(&self) -> BacktrackStats {
        self.stats
    }

    /// The grid as it stands.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The solution, once the search has reached one.
    pub fn solution(&self) -> Option<Grid> {
        (self.next == Next::Solved).then_some(self.grid)
    }

    /// Why a digit does not fit in the grid as it stands: the first of the cell's row, column and box that has it, and
    /// where.
    pub fn clash(&self, Candidate { cell, digit }: Candidate) -> Option<(House, Cell)> {
        let holder =
            |house: House| house.cells().iter().find(|&other| other != cell && self.grid.get(other) == Some(digit));
        cell.houses().into_iter().find_map(|house| Some((house, holder(house)?)))
    }

    /// Runs to the end, and returns the solution if there is one.
    pub fn finish(&mut self, control: &Control) -> Result<Option<Grid>, Stopped> {
        while self.nth(1 << 16).is_some() {
            control.check()?;
            control.report(self.stats.calls, None);
        }
        Ok(self.solution())
    }

    /// The recursive function is entered for `position`, then for each filled cell up to the next blank or the end.
    fn recurse_from(&mut self, position: usize) {
        let blank = self.blanks.get(self.depth);
        self.stats.calls += (blank.map_or(81, |cell| cell.index()) + 1 - position) as u64;
        self.next = if blank.is_some() { Next::Try(1) } else { Next::Solved };
    }

    fn toggle(&mut self, Candidate { cell, digit }: Candidate) {
        for house in cell.houses() {
            self.used[house.index()] = self.used[house.index()] ^ DigitSet::of(digit);
        }
    }

    fn undo(&mut self) -> Option<BacktrackEvent> {
        self.next = Next::Failed;
        self.depth = self.depth.checked_sub(1)?;
        let cell = self.blanks[self.depth];
        let undone = Candidate::new(cell, self.grid.get(cell)?);
        self.grid.set(cell, None);
        self.toggle(undone);
        self.next = Next::Try(undone.digit.get() + 1);
        Some(BacktrackEvent::Undo(undone))
    }
}

impl Iterator for Backtrack {
    type Item = BacktrackEvent;

    #[inline]
    fn next(&mut self) -> Option<BacktrackEvent> {
        match self.next {
            Next::Solved | Next::Failed => None,
            Next::Place(placed) => {
                self.grid.set(placed.cell, Some(placed.digit));
                self.toggle(placed);
                self.depth += 1;
                self.recurse_from(placed.cell.index() + 1);
                Some(BacktrackEvent::Place(placed))
            }
            Next::Try(value) => {
                let Some(digit) = Digit::new(value) else { return self.undo() };
                let tried = Candidate::new(self.blanks[self.depth], digit);
                let taken = tried.cell.houses().iter().any(|house| self.used[house.index()].contains(digit));
                self.stats.digits_tried += 1;
                self.next = if taken { Next::Try(value + 1) } else { Next::Place(tried) };
                Some(BacktrackEvent::Try(tried))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MEDIUM: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";

    #[test]
    fn counters_are_those_of_the_recursive_algorithm() {
        for (grid, calls, digits_tried) in [
            (MEDIUM, 1442, 8698),
            ("900100005005090201800040000000080000000700000000026009200300006000200900001904570", 933_470, 7_605_713),
            (
                "000000012000000003002300400001800005060070800000009000008500000900040500470006000",
                1_570_948,
                10_032_697,
            ),
        ] {
            let mut search = Backtrack::new(&grid.parse().unwrap());
            let solution = search.finish(&Control::new()).unwrap().unwrap();
            assert!(solution.clashes().is_empty() && solution.filled().len() == 81);
            assert_eq!(search.stats(), BacktrackStats { calls, digits_tried });
        }
    }

    #[test]
    fn replaying_the_events_gives_the_solution() {
        let mut grid: Grid = MEDIUM.parse().unwrap();
        let expected = crate::solve::solve(&grid).unique();
        for event in Backtrack::new(&grid) {
            match event {
                BacktrackEvent::Try(tried) => assert_eq!(grid.get(tried.cell), None),
                BacktrackEvent::Place(placed) => grid.set(placed.cell, Some(placed.digit)),
                BacktrackEvent::Undo(undone) => grid.set(undone.cell, None),
            }
        }
        assert_eq!(Some(grid), expected);
    }

    #[test]
    fn a_try_has_a_clash_just_when_it_is_not_placed() {
        let mut search = Backtrack::new(&MEDIUM.parse().unwrap());
        let mut fitting = None;
        while let Some(event) = search.next() {
            assert_eq!(matches!(event, BacktrackEvent::Place(_)), fitting.take().is_some());
            let BacktrackEvent::Try(tried) = event else { continue };
            match search.clash(tried) {
                Some((house, cell)) => {
                    assert!(house.cells().contains(cell) && house.cells().contains(tried.cell));
                    assert_eq!(search.grid().get(cell), Some(tried.digit));
                }
                None => fitting = Some(tried),
            }
        }
    }

    #[test]
    fn clashing_givens_end_the_search_at_once() {
        let mut search = Backtrack::new(&format!("{:0>81}", 11).parse().unwrap());
        assert_eq!((search.next(), search.solution()), (None, None));
    }
}
