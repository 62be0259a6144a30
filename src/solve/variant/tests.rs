//! The solver against a plain reference on seeded random rules, and each kind of diagnosis.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::Control;
use crate::random::Random;
use crate::rules::{Cage, Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Rules};

/// Tries each digit in the cell that has fewest, and looks at a sum only when its cage is full.
fn reference(puzzle: &Puzzle, grid: &mut Grid, limit: usize, found: &mut BTreeSet<Grid>) {
    let rules = puzzle.rules();
    let options = |cell| {
        let marks = Some(puzzle.marks(cell)).filter(|marks| !marks.is_empty()).unwrap_or(rules.digits());
        marks - grid.digits_in(rules.peers(cell))
    };
    let filled = grid.filled();
    let mut full = rules.cages().iter().filter(|cage| cage.cells().is_subset(filled));
    if found.len() >= limit || full.any(|cage| cage.sum().is_some_and(|sum| sum != grid.digits_in(cage.cells()).sum()))
    {
        return;
    }
    let Some((cell, digits)) = (rules.cells() - filled).iter().map(|c| (c, options(c))).min_by_key(|(_, d)| d.len())
    else {
        found.extend(grid.clashes(rules).is_empty().then(|| grid.clone()));
        return;
    };
    for digit in digits {
        grid.set(cell, Some(digit));
        reference(puzzle, grid, limit, found);
    }
    grid.set(cell, None);
}

fn shuffled_cells(rules: &Rules, random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<Cell> = rules.cells().iter().collect();
    random.shuffle(&mut cells);
    cells
}

/// Houses of any kind, with one of their solutions.
fn random_layout(random: &mut Random) -> (Rules, Grid) {
    let mut rules = match random.below(20) {
        0 => Rules::samurai(),
        1 => Rules::sized([10, 12, 16][random.below(3)]).unwrap(),
        2..5 => Rules::classic().with_windows().unwrap(),
        _ => Rules::sized([4, 4, 6, 6, 6, 8, 9][random.below(7)]).unwrap(),
    };
    if random.below(4) == 0 {
        rules = rules.with_diagonals();
    }
    let mut start = Grid::empty(&rules);
    start.set(shuffled_cells(&rules, random)[0], Some(Digit::at(random.below(4))));
    let solution = Solver::new(&rules).tally(&start, 1, &Control::new()).unwrap().solution().unwrap().clone();
    if !rules.is_samurai() && random.below(3) == 0 {
        // Two cells with one digit can trade regions. The regions need not stay in one piece.
        let mut labels: Vec<_> = rules.cells().iter().map(|cell| rules.block_of(cell)).collect();
        let values: Vec<u8> = solution.values().collect();
        for _ in 0..40 {
            let (one, other) = (random.below(labels.len()), random.below(labels.len()));
            if values[one] == values[other] {
                labels.swap(one, other);
            }
        }
        rules = Rules::jigsaw(labels).unwrap();
    }
    (rules, solution)
}

/// Cages that the solution obeys: runs of nearby cells, of which some are dropped, bare or laid over others.
fn random_cages(rules: &Rules, solution: &Grid, random: &mut Random) -> Vec<Cage> {
    let (mut cages, mut free, untidy) = (Vec::new(), rules.cells(), random.below(2) == 0);
    while let Some(first) = free.first() {
        let mut near = shuffled_cells(rules, random);
        near.retain(|&cell| free.contains(cell) || untidy && random.below(10) == 0);
        near.sort_by_key(|cell| cell.row().abs_diff(first.row()) + cell.column().abs_diff(first.column()));
        let mut cells = CellSet::EMPTY;
        for cell in near.into_iter().take(1 + random.below(7)) {
            if !solution.digits_in(cells).contains(solution.get(cell).unwrap()) {
                cells.insert(cell);
            }
        }
        free -= cells;
        let sum = Some(solution.digits_in(cells).sum()).filter(|_| !untidy || random.below(8) > 0);
        cages.extend((!untidy || random.below(8) > 0).then(|| Cage::new(cells, sum)));
    }
    cages
}

/// One in four has a fault: a sum, a given or a mark that its solution does not bear out.
fn random_puzzle(random: &mut Random) -> Puzzle {
    let (rules, solution) = random_layout(random);
    let mut cages = if random.below(3) > 0 { random_cages(&rules, &solution, random) } else { Vec::new() };
    let fault = random.below(12);
    if let Some(cage) = cages.first_mut().filter(|_| fault == 0) {
        *cage = Cage::new(cage.cells(), cage.sum().map(|sum| sum + 1));
    }
    let mut puzzle = Puzzle::new(rules.with_cages(cages).unwrap(), &solution).unwrap();
    let (cells, size) = (shuffled_cells(&rules, random), usize::from(rules.size()));
    let blanks = (cells.len() * (55 + random.below(45)) / 100).min(if size > 6 { 30 + cells.len() / 4 } else { 28 });
    for &cell in &cells[..blanks] {
        let marks = DigitSet::from_bits(random.next_u64() as u16) | solution.digits_in(CellSet::of(cell));
        puzzle.set_marks(cell, if fault % 2 == 1 && random.below(3) == 0 { marks } else { DigitSet::EMPTY });
    }
    match fault {
        1 => puzzle.set_marks(cells[0], rules.digits() - solution.digits_in(CellSet::of(cells[0]))),
        2 => puzzle.set_entry(cells[0], Digit::at(random.below(size))),
        _ => {}
    }
    puzzle
}

#[test]
fn random_puzzles_have_the_solutions_that_the_reference_finds() {
    const LIMIT: usize = 12;
    let (mut random, control, mut kinds) = (Random::new(15), Control::new(), [0; 3]);
    for _ in 0..300 {
        let (puzzle, mut expected) = (random_puzzle(&mut random), BTreeSet::new());
        reference(&puzzle, &mut puzzle.position(), LIMIT, &mut expected);
        let tally = Solver::within_marks(&puzzle).tally(&puzzle.position(), LIMIT as u64, &control).unwrap();
        assert_eq!(tally.count(), expected.len() as u64, "{puzzle:?}");
        assert!(expected.len() == LIMIT || tally.solution().is_none_or(|first| expected.contains(first)), "{puzzle:?}");
        kinds[expected.len().min(2)] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 25), "{kinds:?}");
}

/// Such searches are long enough to start again with implied sums, and must neither lose nor repeat a solution.
#[test]
fn each_solution_of_a_loose_killer_is_visited_once() {
    let (mut random, control, rules) = (Random::new(16), Control::new(), Rules::sized(6).unwrap());
    let top_rows = Grid::parse(&rules, &format!("{:0<36}", "123456456123")).unwrap();
    let (mut all, mut longest) = (BTreeSet::new(), 0);
    reference(&Puzzle::new(rules.clone(), &top_rows).unwrap(), &mut top_rows.clone(), usize::MAX, &mut all);
    for _ in 0..30 {
        let mut cages = random_cages(&rules, all.iter().nth(random.below(all.len())).unwrap(), &mut random);
        cages.retain(|cage| cage.cells().len() > 2 && random.below(3) > 0);
        let holds = |grid: &Grid, cage: &Cage| {
            let digits = grid.digits_in(cage.cells());
            digits.len() == cage.cells().len() && cage.sum().is_none_or(|sum| sum == digits.sum())
        };
        let expected: Vec<Grid> =
            all.iter().filter(|grid| cages.iter().all(|cage| holds(grid, cage))).cloned().collect();
        let mut visited = Vec::new();
        let visit = |grid: &Grid| {
            visited.push(grid.clone());
            ControlFlow::Continue(())
        };
        Solver::new(&rules.with_cages(cages).unwrap()).for_each_solution(&top_rows, &control, visit).unwrap();
        visited.sort();
        longest = longest.max(visited.len());
        assert_eq!(visited, expected);
    }
    assert!(longest > 100);
}

/// These are too large for the reference, but they are made from a solution.
#[test]
fn implied_sums_keep_the_solution_of_a_killer_of_any_size() {
    let (mut random, control) = (Random::new(17), Control::new());
    for _ in 0..25 {
        let (rules, solution) = random_layout(&mut random);
        let mut puzzle = Puzzle::empty(rules.with_cages(random_cages(&rules, &solution, &mut random)).unwrap());
        for cell in rules.cells().iter().filter(|_| rules.side() > 9) {
            let marks = DigitSet::from_bits((random.next_u64() & random.next_u64()) as u16);
            puzzle.set_marks(cell, marks | solution.digits_in(CellSet::of(cell)));
        }
        let tally = Solver::within_marks(&puzzle).tally(&puzzle.position(), 2, &control).unwrap();
        assert!(tally.count() == 2 || tally.solution() == Some(&solution), "{puzzle:?}");
    }
}

#[test]
fn an_endless_count_stops_when_told() {
    let (rules, checks) = (Rules::samurai(), AtomicU64::new(0));
    let cancelled = || checks.fetch_add(1, Ordering::Relaxed) >= 3;
    assert!(
        Solver::new(&rules).tally(&Grid::empty(&rules), u64::MAX, &Control::new().with_cancel(&cancelled)).is_err()
    );
}

#[test]
fn a_grid_for_another_board_has_no_solution() {
    let grid = Grid::empty(&Rules::sized(4).unwrap());
    assert_eq!(solve(Rules::classic(), &grid, &Control::new()), Ok(Outcome::Unsolvable));
}

fn cage(cells: &str, sum: u16) -> Cage {
    Cage::new(cells.split(' ').map(|cell| cell.parse().unwrap()), Some(sum))
}

fn small_diagnosis(cages: &[Cage], givens: &str) -> Diagnosis {
    let rules = Rules::sized(4).unwrap().with_cages(cages.iter().copied()).unwrap();
    diagnose(&rules, &Grid::parse(&rules, &format!("{givens:0<16}")).unwrap(), &Control::new()).unwrap()
}

#[test]
fn a_cage_that_cannot_make_its_sum_is_named() {
    let (large, bent) = (cage("r1c1 r1c2", 8), cage("r2c2 r3c3", 4));
    assert_eq!(small_diagnosis(&[large], ""), Diagnosis::CageRange { cage: large, least: 3, most: 7 });
    assert_eq!(small_diagnosis(&[bent], "13"), Diagnosis::CageDigits(bent));
    assert_eq!(small_diagnosis(&[bent], "00000200002"), Diagnosis::Clash(bent.cells()));
}

#[test]
fn sums_that_miss_a_total_are_added_up() {
    let row = Rules::sized(4).unwrap().houses().next();
    let halves = [cage("r1c1 r1c2", 3), cage("r1c3 r1c4", 6)];
    assert_eq!(small_diagnosis(&halves, ""), Diagnosis::Total { house: row, found: 9, expected: 10 });
    let crossing = ["r1c1 r1c2 r1c3", "r1c4 r2c4 r3c4", "r4c2 r4c3 r4c4", "r2c1 r3c1 r4c1", "r2c2 r2c3", "r3c2 r3c3"];
    let cages = crossing.map(|cells| cage(cells, 7));
    assert_eq!(small_diagnosis(&cages, ""), Diagnosis::Total { house: None, found: 42, expected: 40 });
}

#[test]
fn sums_that_contradict_each_other_are_told_from_the_rest() {
    let cages = [cage("r1c1 r1c2", 3), cage("r4c1 r4c2", 5), cage("r1c3 r2c3", 3), cage("r1c4", 4)];
    let Diagnosis::Cages(blamed) = small_diagnosis(&cages, "") else { panic!("no cage was blamed") };
    assert_eq!(blamed, [cages[0], cages[2]]);
}

#[test]
fn houses_that_allow_no_solution_are_blamed() {
    let rules = Rules::jigsaw("aaabcabbccdbcddd".chars()).unwrap().with_diagonals();
    let (empty, mut expected) = (Grid::empty(&rules), BTreeSet::new());
    reference(&Puzzle::empty(rules.clone()), &mut empty.clone(), 1, &mut expected);
    assert!(expected.is_empty());
    assert_eq!(diagnose(&rules, &empty, &Control::new()), Ok(Diagnosis::Layout));
}

#[test]
fn givens_are_blamed_and_solutions_compared_as_in_a_classic_grid() {
    let cells = |names| cage(names, 0).cells();
    assert_eq!(small_diagnosis(&[], "12300004"), Diagnosis::RemoveOne(cells("r1c1 r1c2 r2c4")));
    let several = Diagnosis::Several { count: 288, exhaustive: true, differing: Rules::sized(4).unwrap().cells() };
    assert_eq!(small_diagnosis(&[], ""), several);
    assert_eq!(small_diagnosis(&[], "1234341221434"), Diagnosis::Proper);
}
