//! Nine grids side by side have 81 cells on each line, just as nine puzzles of one line do. Only the rules tell.

use crate::{Grid, Puzzle};

#[derive(Default)]
pub(super) struct Abreast(Vec<Puzzle>);

impl Abreast {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a line's puzzle must wait for eight more. The first rows of nine grids hardly ever make a sound one.
    pub(super) fn wants(&self, line: &Puzzle) -> bool {
        !line.has_marks() && (!self.is_empty() || !line.givens().clashes().is_empty())
    }

    /// Adds a line, and says whether there are nine.
    pub(super) fn push(&mut self, line: Puzzle) -> bool {
        self.0.push(line);
        self.0.len() == 9
    }

    /// The puzzles of the lines, read whichever way breaks fewer rules.
    pub(super) fn take(&mut self) -> Vec<Puzzle> {
        let lines = std::mem::take(&mut self.0);
        if lines.len() < 9 {
            return lines;
        }
        let grid = |index: usize| {
            let value = |cell: usize| lines[cell / 9].givens().values()[9 * index + cell % 9];
            Puzzle::new(Grid::from_valid_values(std::array::from_fn(value)))
        };
        let grids: Vec<Puzzle> = (0..9).map(grid).collect();
        let clashes = |puzzles: &[Puzzle]| puzzles.iter().map(|puzzle| puzzle.givens().clashes().len()).sum::<usize>();
        if 2 * clashes(&grids) < clashes(&lines) { grids } else { lines }
    }
}
