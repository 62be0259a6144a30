//! The engines against the reference, on seeded grids with no, one and many solutions.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::random::Random;
use crate::{Cell, Digit};

fn fast_solvers() -> impl Iterator<Item = Solver> {
    engine::Engine::available().map(Solver)
}

fn scattered(givens: usize, random: &mut Random) -> Grid {
    let mut grid = Grid::EMPTY;
    while grid.filled().len() < givens {
        let (cell, digit) = (Cell::at(random.below(81)), Digit::at(random.below(9)));
        if !grid.digits_in(cell.peers()).contains(digit) {
            grid.set(cell, Some(digit));
        }
    }
    grid
}

/// Part of a full grid, with 22 to 81 givens. One in three has a given changed at random.
fn sample(random: &mut Random) -> Grid {
    let mut grid = std::iter::repeat_with(|| first_solution(&scattered(12, random))).flatten().next().unwrap();
    let mut cells: Vec<Cell> = Cell::all().collect();
    random.shuffle(&mut cells);
    let spread = if random.below(4) == 0 { 60 } else { 20 };
    cells[22 + random.below(spread)..].iter().for_each(|&cell| grid.set(cell, None));
    if random.below(3) == 0 {
        grid.set(cells[0], Some(Digit::at(random.below(9))));
    }
    grid
}

fn samples(count: usize, seed: u64) -> Vec<Grid> {
    let mut random = Random::new(seed);
    (0..count).map(|_| sample(&mut random)).collect()
}

fn solves(solution: &Grid, grid: &Grid) -> bool {
    solution.filled().len() == 81
        && solution.clashes().is_empty()
        && grid.digits().all(|given| solution.get(given.cell) == Some(given.digit))
}

/// Stops the work at the `limit`th look, which bounds it without a clock.
fn within_checks<T>(limit: u64, work: impl FnOnce(&Control) -> T) -> T {
    let checks = AtomicU64::new(0);
    work(&Control::new().with_cancel(&|| checks.fetch_add(1, Ordering::Relaxed) >= limit))
}

#[test]
fn every_engine_counts_as_the_reference_does_and_all_give_one_first_solution() {
    let (grids, control) = (samples(1500, 1), Control::new());
    let expected = Solver::reference().tally_batch(&grids, 20, &control).unwrap();
    for kind in [0..=0, 1..=1, 2..=19, 20..=20] {
        assert!(expected.iter().filter(|tally| kind.contains(&tally.count())).count() > 100, "{kind:?}");
    }
    for (solver, limit) in fast_solvers().flat_map(|solver| [0, 1, 2, 20].map(|limit| (solver, limit))) {
        let batch = solver.tally_batch(&grids, limit, &control).unwrap();
        for ((grid, expected), tally) in grids.iter().zip(&expected).zip(batch) {
            assert_eq!(tally.count(), expected.count().min(limit), "{solver:?} {grid}");
            assert_eq!(Ok(tally), solver.tally(grid, limit, &control), "{solver:?} {grid}");
            if let Some(solution) = tally.solution() {
                assert!(solves(solution, grid) && first_solution(grid) == Some(*solution), "{solver:?} {grid}");
            }
        }
    }
}

#[test]
fn counting_by_bands_agrees_with_the_reference() {
    let control = Control::new();
    for grid in samples(150, 4) {
        let (expected, mut count) = (Solver::reference().tally(&grid, 3000, &control).unwrap().count(), 0);
        count::count_by_bands(&grid, 3000, &control, &mut count).unwrap();
        assert_eq!(count, expected, "{grid}");
    }
}

#[test]
fn sparse_grids_have_as_many_solutions_as_are_visited() {
    let (mut random, control) = (Random::new(5), Control::new());
    let grids: Vec<Grid> = (0..6).map(|_| scattered(20, &mut random)).collect();
    let batch = Solver::new().tally_batch(&grids, u64::MAX, &control).unwrap();
    assert!(batch.iter().any(|tally| tally.count() > 20_000));
    for (grid, tally) in grids.iter().zip(batch) {
        let mut visited = 0;
        let visit = |_: &_| {
            visited += 1;
            ControlFlow::Continue(())
        };
        for_each_solution(grid, &control, visit).unwrap();
        assert_eq!((tally.count(), Solver::new().tally(grid, u64::MAX, &control)), (visited, Ok(tally)), "{grid}");
    }
}

/// The rows and the bands below can be ordered in 72 ways.
#[test]
fn a_first_band_has_billions_of_completions() {
    let grid: Grid = format!("{:0<81}", "123456789456789123789123456").parse().unwrap();
    assert_eq!(count_solutions(&grid, u64::MAX, &Control::new()), Ok(72 * 108_374_976));
    assert_eq!(count_solutions(&grid, 1_000_001, &Control::new()), Ok(1_000_001));
}

#[test]
fn a_struck_candidate_leaves_the_other_solutions() {
    for grid in samples(100, 6) {
        let Some(cell) = (!grid.filled()).first() else { continue };
        let lacking = |engine: engine::Engine| {
            let (struck, mut count) = (Some(Candidate::new(cell, Digit::at(cell.index() % 9))), 0);
            let mut visit = |_: &Grid| {
                count += 1;
                if count < 50 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            engine.search_without(&grid, struck, &Control::new(), &mut visit).map(|()| count)
        };
        assert!(fast_solvers().all(|solver| lacking(solver.0) == lacking(engine::Engine::Reference)), "{grid}");
    }
}

#[test]
fn each_solution_is_visited_once() {
    let grid = "900100005005090201800040000000080000000700000000026009200300006000200900001904570".parse().unwrap();
    let mut seen = BTreeSet::new();
    let visit = |solution: &Grid| {
        assert!(solves(solution, &grid) && seen.insert(*solution));
        ControlFlow::Continue(())
    };
    for_each_solution(&grid, &Control::new(), visit).unwrap();
    assert_eq!(seen.len(), 434);
}

#[test]
fn answers_depend_on_neither_threads_nor_place_in_the_batch() {
    let mut grids = samples(300, 2);
    let mut random = Random::new(3);
    grids.extend((0..100).map(|index| scattered(index % 25, &mut random)));
    for (threads, length) in [(1, 0), (1, 1), (4, 5), (1, 9), (1, 400), (2, 400), (7, 400)] {
        random.shuffle(&mut grids);
        let alone: Vec<_> = grids[..length].iter().map(solve).collect();
        assert_eq!(solve_batch(&grids[..length], &Control::new().with_threads(threads)), Ok(alone));
    }
}

#[test]
fn any_two_clashing_givens_leave_no_solution() {
    let pairs = Cell::all().flat_map(|cell| cell.peers().iter().map(move |peer| [cell, peer]));
    let clashing = pairs.enumerate().map(|(index, pair)| {
        let mut grid = Grid::EMPTY;
        pair.into_iter().for_each(|cell| grid.set(cell, Some(Digit::at(index % 9))));
        grid
    });
    let grids: Vec<_> = clashing.collect();
    for solver in fast_solvers() {
        assert!(solver.tally_batch(&grids, 2, &Control::new()).unwrap().iter().all(|tally| tally.count() == 0));
        assert!(grids.iter().all(|grid| solver.tally(grid, 2, &Control::new()) == Ok(Tally::NONE)));
    }
}

#[test]
fn sparse_grids_with_no_solution_are_refuted_in_few_steps() {
    let grids = [
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
        // Four digits for three cells of a box; five digits for four.
        "1234...........5...................1........2........3........4..................",
        "12345..............................1........2........3........4........5.........",
    ];
    for (solver, grid) in fast_solvers().flat_map(|solver| grids.map(|grid| (solver, grid))) {
        let grid: Grid = grid.parse().unwrap();
        assert_eq!(within_checks(50, |control| solver.tally(&grid, 2, control)), Ok(Tally::NONE), "{grid}");
        assert_eq!(within_checks(400, |control| solver.tally_batch(&[grid; 8], 2, control)), Ok(vec![Tally::NONE; 8]));
    }
}

#[test]
fn endless_counts_stop_when_told() {
    for solver in fast_solvers() {
        assert!(within_checks(3, |control| solver.tally(&Grid::EMPTY, u64::MAX, control)).is_err());
        assert!(within_checks(3, |control| solver.tally_batch(&[Grid::EMPTY; 8], u64::MAX, control)).is_err());
    }
}

#[test]
fn a_batch_reports_progress_in_grids() {
    let done = AtomicU64::new(0);
    let progress = |progress: crate::Progress| {
        assert_eq!(progress.total, Some(500));
        done.fetch_max(progress.done, Ordering::Relaxed);
    };
    solve_batch(&[Grid::EMPTY; 500], &Control::new().with_threads(2).with_progress(&progress)).unwrap();
    assert_eq!(done.into_inner(), 500);
}
