//! Agreement with Sudoku Explainer 1.2.1.

use sudokulens::rate::rate;
use sudokulens::{Cell, Control, Digit, Grid};

/// Reflects the grid across its diagonal and reverses its digits, which changes what each search meets first.
fn disguised(grid: &Grid) -> Grid {
    let mut disguised = Grid::EMPTY;
    for given in grid.digits() {
        let cell = Cell::new(given.cell.column(), given.cell.row()).unwrap();
        disguised.set(cell, Digit::new(10 - given.digit.get()));
    }
    disguised
}

/// The reference ratings of the puzzles that we rate otherwise.
fn misses(change: impl Fn(&Grid) -> Grid) -> Vec<f64> {
    let table = std::fs::read_to_string(super::data("logic/rated.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 1569);
    let miss = |row: &Vec<&str>| {
        let ours = rate(&change(&row[0].parse().unwrap()), &Control::new()).unwrap().se;
        let theirs: f64 = row[1].parse().unwrap_or_else(|_| panic!("{row:?} has no rating"));
        (theirs != ours).then_some(theirs)
    };
    rows.iter().filter_map(miss).collect()
}

#[test]
fn ratings_are_exact() {
    let misses = misses(|grid| *grid);
    assert!(misses.len() <= 1 && misses.iter().all(|&se| se >= 6.2), "{misses:?}");
}

/// Sudoku Explainer itself changes its rating of about 0.6% of disguised puzzles.
#[test]
fn ratings_survive_a_disguise() {
    let misses = misses(disguised);
    assert!(misses.len() <= 20 && misses.iter().filter(|&&se| se < 6.2).count() <= 4, "{misses:?}");
}
