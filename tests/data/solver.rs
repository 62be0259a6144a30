//! Every engine against the reference solver, on the lists that solver authors compare on.

use sudokulens::solve::{Solver, Tally};
use sudokulens::{Control, Grid};

fn lines(name: &str) -> Vec<String> {
    std::fs::read_to_string(crate::data(&format!("puzzles/{name}.txt"))).unwrap().lines().map(String::from).collect()
}

fn control() -> Control<'static> {
    Control::new().with_threads(std::thread::available_parallelism().map_or(1, usize::from))
}

fn solves(solution: &Grid, grid: &Grid) -> bool {
    solution.filled().len() == 81
        && solution.clashes().is_empty()
        && grid.digits().all(|given| solution.get(given.cell) == Some(given.digit))
}

/// The tallies that the four engines agree on: in batches and one by one, with the fastest instructions and without.
fn agreed_tallies(grids: &[Grid], limit: u64) -> Vec<Tally> {
    let tallies = Solver::new().tally_batch(grids, limit, &control()).unwrap();
    let portable = Solver::portable().tally_batch(grids, limit, &control()).unwrap();
    for ((grid, &tally), portable) in grids.iter().zip(&tallies).zip(portable) {
        let alone = [Solver::new(), Solver::portable()].map(|solver| solver.tally(grid, limit, &control()).unwrap());
        assert_eq!([portable, alone[0], alone[1]], [tally; 3], "{grid}");
        assert!(tally.solution().is_none_or(|solution| solves(solution, grid)), "{grid}");
    }
    tallies
}

fn agrees_with_the_reference(list: &str, length: usize, solutions: u64) {
    let grids: Vec<Grid> = lines(list).iter().map(|line| line.parse().unwrap()).collect();
    assert_eq!(grids.len(), length);
    let expected = Solver::reference().tally_batch(&grids, 2, &control()).unwrap();
    let (checked, first) = (agreed_tallies(&grids, 2), agreed_tallies(&grids, 1));
    for (((grid, expected), checked), first) in grids.iter().zip(expected).zip(checked).zip(first) {
        assert_eq!((expected.count(), checked.count(), first.count()), (solutions, solutions, 1), "{grid}");
        assert_eq!(first.solution(), checked.solution(), "{grid}");
        assert!(solutions > 1 || checked == expected, "{grid}");
    }
}

#[test]
fn kaggle() {
    agrees_with_the_reference("kaggle", 9_999, 1);
}

#[test]
fn seventeen_clues() {
    agrees_with_the_reference("17clue", 49_158, 1);
}

#[test]
fn serg() {
    agrees_with_the_reference("serg", 10_000, 2);
}

#[test]
fn top1465() {
    agrees_with_the_reference("top1465", 1_465, 1);
}

#[test]
fn hardest11plus() {
    agrees_with_the_reference("hardest11plus", 4_877, 1);
}

#[test]
fn hardest1106() {
    agrees_with_the_reference("hardest1106", 375, 1);
}

#[test]
fn published_counts() {
    let lines = lines("counts");
    let rows: Vec<Vec<&str>> = lines.iter().map(|line| line.split(':').collect()).collect();
    let grids: Vec<Grid> = rows.iter().map(|row| row[0].parse().unwrap()).collect();
    assert_eq!(grids.len(), 43);
    let reference = Solver::reference().tally_batch(&grids, u64::MAX, &control()).unwrap();
    for ((row, tally), reference) in rows.iter().zip(agreed_tallies(&grids, u64::MAX)).zip(reference) {
        assert_eq!([tally.count(), reference.count()], [row[1].parse::<u64>().unwrap(); 2], "{}", row[0]);
        if tally.count() == 1 {
            assert_eq!(tally.solution().unwrap().to_string(), row[2]);
        }
    }
}
