//! Random puzzles under random rules: every step is proved, and labels survive a mirror.

use super::{assert_proved, only, pattern_techniques};
use crate::Control;
use crate::logic::wide::{Position, Step, all_steps, explain, hint};
use crate::logic::{Technique, TechniqueSet};
use crate::random::Random;
use crate::rate::grade::grade;
use crate::rules::{Cage, Cell, CellSet, Digit, Grid, Puzzle, Rules};
use crate::solve::variant::Solver;

const REGIONS: &str = "111222112223143333444453465555666665";

fn solutions(rules: &Rules, grid: &Grid) -> crate::solve::variant::Tally {
    Solver::new(rules).tally(grid, 2, &Control::new()).unwrap()
}

fn pick(cells: CellSet, random: &mut Random) -> Cell {
    cells.iter().nth(random.below(cells.len())).unwrap()
}

/// Cages of different digits. Now and then one is left out, has no sum, or overlaps others.
fn cages(solution: &Grid, random: &mut Random) -> Vec<Cage> {
    let (mut free, mut cages) = (solution.filled(), Vec::new());
    while let Some(first) = free.first() {
        let (mut cells, open) = (CellSet::of(first), if random.below(20) == 0 { solution.filled() } else { free });
        for _ in 0..2 + random.below(3) {
            let touches = |cell: Cell| {
                cells.iter().any(|own| own.row().abs_diff(cell.row()) + own.column().abs_diff(cell.column()) == 1)
            };
            let is_new = |cell| !solution.digits_in(cells).contains(solution.get(cell).unwrap());
            let next: CellSet = open.iter().filter(|&cell| touches(cell) && is_new(cell)).collect();
            cells |= if next.is_empty() { next } else { CellSet::of(pick(next, random)) };
        }
        free -= cells;
        let sum = (random.below(20) > 0).then(|| solution.digits_in(cells).sum());
        cages.extend((random.below(20) > 0).then(|| Cage::new(cells, sum)));
    }
    cages
}

/// A 6×6 puzzle with no given to spare, and its solution.
fn puzzle(seed: u64) -> (Puzzle, Grid) {
    let mut random = Random::new(seed);
    let boxed = Rules::sized(6).unwrap();
    let layouts = [Rules::jigsaw(REGIONS.chars()).unwrap(), boxed.with_diagonals(), boxed];
    let mut rules = layouts[seed as usize % 3].clone();
    let mut grid = Grid::empty(&rules);
    for _ in 0..8 {
        let mut more = grid.clone();
        more.set(pick(rules.cells(), &mut random), Digit::new(1 + random.below(6) as u8));
        grid = if solutions(&rules, &more).count() > 0 { more } else { grid };
    }
    let solution = solutions(&rules, &grid).solution().unwrap().clone();
    if seed % 3 == 2 || seed.is_multiple_of(4) {
        rules = rules.with_cages(cages(&solution, &mut random)).unwrap();
    }
    let (mut givens, mut solver) = (solution.clone(), Solver::new(&rules));
    for cell in rules.cells() {
        givens.set(cell, None);
        if solver.tally(&givens, 2, &Control::new()).unwrap().count() > 1 {
            givens.set(cell, solution.get(cell));
        }
    }
    (Puzzle::new(rules, &givens).unwrap(), solution)
}

#[test]
fn explanations_finish_and_every_step_on_the_way_is_proved() {
    let mut met = TechniqueSet::EMPTY;
    for (puzzle, solution) in (0..36).map(puzzle) {
        let path = explain(&Position::from(&puzzle), TechniqueSet::ALL, &Control::new()).unwrap();
        assert_eq!(path.reached.grid(), &solution);
        for (at, (position, step)) in path.walk().enumerate() {
            let others = (at % 16 == 8).then(|| all_steps(&position, pattern_techniques(), &Control::new()).unwrap());
            for step in others.iter().flatten().chain([step]) {
                assert_proved(&position, step, &solution);
                met = met.with(step.technique);
            }
        }
    }
    let unmet = TechniqueSet::ALL.iter().filter(|technique| !technique.is_classic() && !met.contains(*technique));
    assert_eq!(unmet.collect::<Vec<_>>(), []);
}

#[test]
fn forcing_chains_alone_work_through_the_sums() {
    let chains = [Technique::NakedSingle, Technique::CageCombination, Technique::DynamicForcingChain];
    let mut through_sums = 0;
    for (puzzle, solution) in [2, 5, 8].map(puzzle) {
        let path = explain(&Position::from(&puzzle), chains.into_iter().collect(), &Control::new()).unwrap();
        for (position, step) in path.walk().filter(|(_, step)| step.technique == Technique::DynamicForcingChain) {
            assert_proved(&position, step, &solution);
            through_sums += step.evidence(&position).cages.len();
        }
    }
    assert!(through_sums > 0);
}

#[test]
fn the_checker_rejects_a_sum_that_the_cages_do_not_give() {
    let (_, position) = super::examples().into_iter().find(|(it, _)| *it == Technique::InniesOuties).unwrap();
    let step: Step = hint(&position, only(Technique::InniesOuties), &Control::new()).unwrap().unwrap();
    let mut wrong = step.clone();
    let crate::logic::pattern::Pattern::Addition(addition) = &mut wrong.pattern else { panic!("{step:?}") };
    addition.sum.total += 1;
    assert_eq!(crate::logic::verify(&position, &wrong), Err("the sum is worked out wrongly".to_owned()));
}

fn moved(puzzle: &Puzzle, to: impl Fn(u8, u8) -> (u8, u8), is_transposed: bool) -> Puzzle {
    let to = |cell: Cell| {
        let (row, column) = to(cell.row(), cell.column());
        Cell::new(row, column).unwrap()
    };
    let old = puzzle.rules();
    let mut cells: Vec<Cell> = old.cells().iter().collect();
    cells.sort_by_key(|&cell| to(cell));
    let layout = match old.box_shape() {
        Some(_) if is_transposed => Rules::boxed(3, 2),
        Some(_) => Rules::boxed(2, 3),
        None => Rules::jigsaw(cells.iter().map(|&cell| old.block_of(cell))),
    };
    let layout = layout.map(|rules| if old.has_diagonals() { rules.with_diagonals() } else { rules }).unwrap();
    let cages = old.cages().iter().rev().map(|cage| Cage::new(cage.cells().iter().map(to), cage.sum()));
    let mut moved = Puzzle::empty(layout.with_cages(cages).unwrap());
    puzzle.givens().digits().for_each(|given| moved.set_given(to(given.cell), given.digit));
    moved
}

#[test]
fn a_label_is_the_same_however_the_puzzle_is_turned() {
    let mut labels = std::collections::BTreeSet::new();
    for (puzzle, _) in (100..136).map(puzzle) {
        let label = |puzzle: &Puzzle| grade(puzzle, &Control::new()).unwrap().label;
        let mirrored = moved(&puzzle, |row, column| (7 - row, column), false);
        let turned = moved(&puzzle, |row, column| (column, 7 - row), true);
        assert_eq!([label(&mirrored), label(&turned)], [label(&puzzle); 2], "{puzzle:?}");
        labels.insert(label(&puzzle));
    }
    assert!(labels.len() >= 3, "{labels:?}");
}
