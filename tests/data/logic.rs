//! The techniques against HoDoKu's regression library, and explanations of the hardest known puzzles.

use std::collections::BTreeSet;
use std::fs;

use sudokulens::logic::{self, Level, Position, Step, Technique, TechniqueSet};
use sudokulens::variant::{self, Rules};
use sudokulens::{Candidate, Cell, Control, Digit, DigitSet, Grid, Puzzle, solve};

use crate::data;

const PLATINUM_BLONDE: &str = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";

/// A way to disguise a position: where each row and column goes, and what each digit becomes.
struct Disguise {
    lines: [u8; 9],
    digits: [u8; 9],
    transposed: bool,
}

const PLAIN: Disguise =
    Disguise { lines: [1, 2, 3, 4, 5, 6, 7, 8, 9], digits: [1, 2, 3, 4, 5, 6, 7, 8, 9], transposed: false };
const SHUFFLED: Disguise =
    Disguise { lines: [8, 7, 9, 3, 1, 2, 6, 5, 4], digits: [4, 9, 2, 7, 1, 8, 3, 6, 5], transposed: true };

impl Disguise {
    /// Takes the digit, the row and the column, as the library writes them.
    fn candidate(&self, [digit, row, column]: [usize; 3]) -> Candidate {
        let (row, column) = if self.transposed { (column, row) } else { (row, column) };
        let cell = Cell::new(self.lines[row - 1], self.lines[column - 1]).unwrap();
        Candidate::new(cell, Digit::new(self.digits[digit - 1]).unwrap())
    }

    fn candidates(&self, list: &str) -> BTreeSet<Candidate> {
        let read = |word: &str| <[u8; 3]>::try_from(word.as_bytes()).unwrap().map(|byte| usize::from(byte - b'0'));
        list.split_whitespace().map(|word| self.candidate(read(word))).collect()
    }

    fn puzzle(&self, grid: &str, struck: &str) -> Puzzle {
        let mut puzzle = Puzzle::new(Grid::EMPTY);
        for (index, cell) in grid.split_inclusive(|symbol| symbol != '+').enumerate() {
            let Ok(value @ 1..) = cell.parse() else { continue };
            let placed = self.candidate([value, index / 9 + 1, index % 9 + 1]);
            let set = if cell.starts_with('+') { Puzzle::set_entry } else { Puzzle::set_given };
            set(&mut puzzle, placed.cell, placed.digit);
        }
        for Candidate { cell, digit } in self.candidates(struck) {
            if puzzle.position().get(cell).is_none() {
                let marks = if puzzle.marks(cell).is_empty() { DigitSet::ALL } else { puzzle.marks(cell) };
                puzzle.set_marks(cell, marks - DigitSet::of(digit));
            }
        }
        puzzle
    }
}

fn assert_sound(position: &Position, step: &Step, solution: &Grid) {
    assert_eq!(logic::verify(&position.into(), &step.into()), Ok(()), "{step:?} in {position:?}");
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(step.place.len() + step.eliminate.len() > 0, "{step:?} does nothing");
    assert!(step.place.iter().all(is_true) && !step.eliminate.iter().any(is_true), "{step:?} is wrong in {solution}");
}

/// Whether the steps of these techniques, taken together, do all that a line of the library expects.
fn passes(fields: &[&str], techniques: TechniqueSet, disguise: &Disguise) -> bool {
    let puzzle = disguise.puzzle(fields[3], fields[4]);
    let position = Position::from(&puzzle);
    let Ok(steps) = logic::all_steps(&position, techniques, &Control::new()) else { return false };
    let solution = solve::first_solution(puzzle.givens()).unwrap();
    steps.iter().for_each(|step| assert_sound(&position, step, &solution));
    if fields[1].ends_with("-x") {
        return steps.is_empty();
    }
    let placed: BTreeSet<_> = steps.iter().flat_map(|step| step.place.clone()).collect();
    let removes = |gone: &Candidate| {
        steps.iter().any(|step| step.eliminate.contains(gone)) || placed.iter().any(|placed| placed.cell == gone.cell)
    };
    disguise.candidates(fields[5]).iter().all(removes) && disguise.candidates(fields[6]).is_subset(&placed)
}

#[test]
fn the_library_cases_pass_plain_and_shuffled() {
    let catalogue = fs::read_to_string(data("../specs/techniques.tsv")).unwrap();
    let rows: Vec<Vec<_>> = catalogue.lines().skip(1).map(|line| line.split_whitespace().collect()).collect();
    let classic = Technique::ALL.iter().filter(|technique| technique.applies_to(Rules::classic()));
    let ours: BTreeSet<_> = classic.map(|technique| [technique.id(), technique.level().id()]).collect();
    assert!(rows.iter().all(|row| ours.contains(&[row[0], row[1]])));

    let library = String::from_utf8_lossy(&fs::read(data("logic/library.txt")).unwrap()).into_owned();
    let cases: Vec<_> = library.lines().filter(|line| line.starts_with(':')).collect();
    assert_eq!(cases.len(), 1112);
    for disguise in [PLAIN, SHUFFLED] {
        let fails = |case: &&&str| {
            let fields: Vec<_> = case.split(':').collect();
            let serves =
                |row: &&Vec<&str>| row.contains(&fields[1]) || row.contains(&fields[1].split('-').next().unwrap());
            let techniques = rows.iter().filter(serves).filter_map(|row| Technique::from_id(row[0])).collect();
            !passes(&fields, techniques, &disguise)
        };
        let missed: Vec<_> = cases.iter().filter(fails).collect();
        println!("{} of {} cases pass; missed: {missed:#?}", cases.len() - missed.len(), cases.len());
        assert!(missed.len() <= 1);
    }
}

fn assert_explained(puzzle: &str) {
    let givens: Grid = puzzle.parse().unwrap();
    let explanation = logic::explain(&Position::new(&givens), TechniqueSet::ALL, &Control::new()).unwrap();
    let solution = solve::first_solution(&givens).unwrap();
    explanation.walk().for_each(|(position, step)| assert_sound(&position, step, &solution));
    assert_eq!(explanation.reached.grid(), &solution);
}

fn assert_all_explained(file: &str, one_in: usize) {
    let text = fs::read_to_string(data(file)).unwrap();
    let puzzles: Vec<_> =
        text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.get(..81)).collect();
    assert!(puzzles.len() > 300);
    puzzles.into_iter().step_by(one_in).for_each(assert_explained);
}

#[test]
fn all_of_top1465_is_explained() {
    assert_all_explained("puzzles/top1465.txt", 1);
}

#[test]
fn a_sample_of_hardest1106_is_explained() {
    assert_all_explained("puzzles/hardest1106.txt", 25);
}

#[test]
fn a_sample_of_hardest11plus_is_explained() {
    assert_all_explained("puzzles/hardest11plus.txt", 400);
}

#[test]
fn platinum_blonde_is_explained() {
    assert_explained(PLATINUM_BLONDE);
}

#[test]
fn the_shortest_paths_of_puzzles_rated_seven_take_few_hard_steps() {
    let text = fs::read_to_string(data("logic/rated.tsv")).unwrap();
    let rows = text.lines().filter_map(|line| line.split_once('\t')).filter(|(_, rest)| rest.starts_with("7."));
    let (mut puzzles, mut hard) = (0, [0; 2]);
    for (givens, _) in rows {
        let start = variant::Position::from(&Position::new(&givens.parse().unwrap()));
        let paths = [variant::explain, variant::explain_shortest]
            .map(|find| find(&start, TechniqueSet::ALL, &Control::new()).unwrap());
        let count = |path: &variant::Explanation, wanted: fn(Technique) -> bool| {
            path.steps.iter().filter(|step| wanted(step.technique)).count()
        };
        paths[1].walk().for_each(|(position, step)| assert_eq!(logic::verify(&position, step), Ok(()), "{givens}"));
        let forcing = paths.each_ref().map(|path| count(path, |technique| technique >= Technique::ForcingChain));
        assert!(
            paths[1].walk().map(|(_, step)| step.place.len()).sum::<usize>() == start.empty_cells().len()
                && forcing[1] <= forcing[0]
        );
        (0..2).for_each(|way| hard[way] += count(&paths[way], |technique| technique.level() >= Level::Master));
        puzzles += 1;
    }
    let [greedy, shortest] = hard.map(|steps| steps as f64 / f64::from(puzzles));
    println!("{shortest:.2} hard steps a puzzle, against {greedy:.2}");
    assert!(puzzles == 381 && shortest <= 2.6);
}
