//! The standard lists, shuffled, and the check of an answer.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use sudokulens::Grid;

use crate::Setup;

pub struct List {
    pub name: &'static str,
    /// How many puzzles to measure on: about a third of a second of the peer's time.
    pub length: usize,
    /// The solutions of each puzzle, counted up to two.
    pub solutions: u64,
}

pub const LISTS: [List; 6] = [
    List { name: "kaggle", length: 299_970, solutions: 1 },
    List { name: "17clue", length: 98_316, solutions: 1 },
    List { name: "serg", length: 150_000, solutions: 2 },
    List { name: "top1465", length: 23_440, solutions: 1 },
    List { name: "hardest11plus", length: 4_877, solutions: 1 },
    List { name: "hardest1106", length: 2_250, solutions: 1 },
];

impl List {
    /// The list repeated to `length`, in random order and with each puzzle in a random disguise, so that neither a
    /// solver's search order nor the branch predictor is favoured.
    pub fn shuffled(&self, setup: &Setup, length: usize) -> Result<Vec<Grid>> {
        let path = setup.data.join(format!("puzzles/{}.txt", self.name));
        let text = std::fs::read_to_string(&path).with_context(|| format!("{} (see --data)", path.display()))?;
        let grids = text.lines().map(str::parse).collect::<Result<Vec<Grid>, _>>()?;
        ensure!(!grids.is_empty(), "{} is empty", path.display());
        let mut random = Rng::with_seed(1);
        let mut grids: Vec<_> = grids.iter().cycle().take(length).map(|grid| disguised(grid, &mut random)).collect();
        random.shuffle(&mut grids);
        Ok(grids)
    }
}

/// The same puzzle with its digits, bands, stacks, rows and columns permuted, and perhaps transposed.
fn disguised(grid: &Grid, random: &mut Rng) -> Grid {
    let mut lines = || {
        let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        random.shuffle(&mut thirds);
        thirds.iter_mut().for_each(|third| random.shuffle(third));
        thirds.concat()
    };
    let (rows, columns, mut values) = (lines(), lines(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    random.shuffle(&mut values[1..]);
    let (down, across) = if random.bool() { (9, 1) } else { (1, 9) };
    let value = |cell: usize| values[usize::from(grid.values()[down * rows[cell / 9] + across * columns[cell % 9]])];
    Grid::from_values(std::array::from_fn(value)).expect("the values are 0 to 9")
}

/// A line for each grid, with dots for blanks.
pub fn text(grids: &[Grid]) -> String {
    grids.iter().map(|grid| grid.to_string().replace('0', ".") + "\n").collect()
}

/// Fails unless `solution` keeps the givens and has every digit in every house.
pub fn verify(grid: &Grid, solution: &Grid) -> Result<()> {
    let (mut houses, mut keeps_givens) = ([0_u16; 27], true);
    for (cell, (&given, &value)) in grid.values().iter().zip(solution.values()).enumerate() {
        keeps_givens &= (given == 0) | (given == value);
        for house in [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] {
            houses[house] |= 1 << value;
        }
    }
    ensure!(keeps_givens && houses == [0b11_1111_1110; 27], "{solution} does not solve {grid}");
    Ok(())
}

/// Fails unless the text has a solution of each grid, a line each and in order.
pub fn verify_lines(grids: &[Grid], text: &str) -> Result<()> {
    ensure!(text.lines().count() == grids.len(), "{} lines for {} puzzles", text.lines().count(), grids.len());
    grids.iter().zip(text.lines()).try_for_each(|(grid, line)| verify(grid, &line.parse()?))
}

#[cfg(test)]
mod tests {
    use sudokulens::solve::solve;

    use super::*;

    #[test]
    fn a_disguised_puzzle_stays_proper_and_only_its_own_solution_passes() {
        let grid = "000400092001059080000607000030000670006804500094000010000102000050980300210005000".parse().unwrap();
        let other = disguised(&grid, &mut Rng::with_seed(2));
        let [solution, other_solution] = [grid, other].map(|grid| solve(&grid).unique().unwrap());
        assert!(verify(&grid, &solution).is_ok() && verify(&other, &other_solution).is_ok());
        assert!(verify(&grid, &other_solution).is_err() && verify(&grid, &grid).is_err());

        let mut swapped = *solution.values();
        swapped.swap(0, 1);
        assert!(verify(&grid, &Grid::from_values(swapped).unwrap()).is_err());
    }
}
