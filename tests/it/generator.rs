//! Generated puzzles, and the ratings that they are made to.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use sudokulens::generate::{GenerateError, Generated, Request, Symmetry, generate, generate_one};
use sudokulens::logic::{Level, Position, Technique, TechniqueSet, explain};
use sudokulens::rate::{Label, rate};
use sudokulens::solve::solve;
use sudokulens::{Cell, Control, Grid};

fn request(change: impl FnOnce(&mut Request)) -> Request {
    let mut request = Request::new(5);
    change(&mut request);
    request
}

fn attempt(request: &Request, count: usize, control: &Control) -> (Vec<Generated>, Result<(), GenerateError>) {
    let mut made = Vec::new();
    let result = generate(request, count, control, |puzzle| {
        made.push(puzzle);
        ControlFlow::Continue(())
    });
    (made, result)
}

/// Also checks what holds of every generated puzzle.
fn make(request: &Request, count: usize) -> Vec<Generated> {
    let (made, result) = attempt(request, count, &Control::new());
    assert_eq!((made.len(), result), (count, Ok(())));
    for puzzle in &made {
        assert_eq!(solve(&puzzle.givens).unique(), Some(puzzle.solution));
        assert_eq!(rate(&puzzle.givens, &Control::new()), Ok(puzzle.rating));
    }
    made
}

#[test]
fn plain_puzzles_have_no_given_to_spare() {
    for puzzle in make(&Request::new(1), 10) {
        for cell in puzzle.givens.filled() {
            let mut sparser = puzzle.givens;
            sparser.set(cell, None);
            assert_eq!(solve(&sparser).unique(), None);
        }
    }
}

#[test]
fn every_difficulty_comes_in_every_symmetry() {
    for &symmetry in Symmetry::ALL {
        let images = |row: u8, column: u8| match symmetry {
            Symmetry::Rotational => vec![(10 - row, 10 - column)],
            Symmetry::QuarterTurn => vec![(column, 10 - row)],
            Symmetry::Mirror => vec![(row, 10 - column)],
            Symmetry::Diagonal => vec![(column, row)],
            Symmetry::Full => vec![(column, row), (10 - row, column)],
            _ => vec![],
        };
        for &label in Label::ALL {
            for puzzle in make(&request(|it| (it.symmetry, it.difficulty) = (symmetry, Some(label))), 3) {
                assert_eq!(puzzle.rating.label, label);
                for [row, column, _] in puzzle.givens.filled().iter().map(Cell::houses) {
                    let given = |&(row, column): &_| puzzle.givens.get(Cell::new(row, column).unwrap()).is_some();
                    assert!(images(row.number(), column.number()).iter().all(given), "{symmetry}");
                }
            }
        }
    }
}

#[test]
fn the_technique_needed_is_the_hardest_of_the_explanation() {
    let ids = "last-in-row last-in-box intersection naked-pair x-wing swordfish w-wing aic nested-forcing-chain";
    for technique in ids.split(' ').map(Technique::from_id) {
        let puzzle = make(&request(|it| it.needs = technique), 1)[0];
        let path = explain(&Position::new(&puzzle.givens), TechniqueSet::ALL, &Control::new()).unwrap();
        assert!(path.finished());
        assert_eq!(path.steps.iter().map(|step| step.technique).max(), technique);
    }
}

#[test]
fn the_rating_names_the_technique_needed() {
    let needs = Some(Technique::XWing);
    let made = make(&request(|it| (it.needs, it.symmetry) = (needs, Symmetry::Rotational)), 3);
    assert!(made.iter().all(|puzzle| (puzzle.rating.hardest, puzzle.rating.se) == (needs, 3.2)));
}

#[test]
fn a_difficulty_and_a_technique_combine_unless_they_contradict() {
    let pointing = |label| request(|it| (it.needs, it.difficulty) = (Some(Technique::Pointing), Some(label)));
    for label in [Label::Medium, Label::Hard] {
        assert_eq!(make(&pointing(label), 1)[0].rating.label, label);
    }
    for label in [Label::Easy, Label::Diabolical] {
        assert_eq!(attempt(&pointing(label), 1, &Control::new()), (vec![], Err(GenerateError::Contradictory)));
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    for request in [Request::new(7), request(|it| it.needs = Some(Technique::XyWing))] {
        let alone = make(&request, 12);
        for threads in [2, 5, 40] {
            assert_eq!(attempt(&request, 12, &Control::new().with_threads(threads)), (alone.clone(), Ok(())));
        }
        assert_eq!(make(&request, 3), alone[..3]);
        assert_eq!(generate_one(&request, &Control::new()), Ok(alone[0]));
    }
    assert_ne!(make(&Request::new(7), 1), make(&Request::new(8), 1));
}

#[test]
fn stopping_keeps_what_was_made() {
    for threads in [1, 3] {
        let checks = AtomicUsize::new(0);
        let cancelled = || checks.fetch_add(1, Ordering::Relaxed) > 300;
        let control = Control::new().with_threads(threads).with_cancel(&cancelled);
        let (made, result) = attempt(&Request::new(3), usize::MAX, &control);
        assert_eq!(result, Err(GenerateError::Stopped));
        let mut in_order = make(&Request::new(3), made.len() + threads).into_iter();
        assert!(!made.is_empty() && made.iter().all(|&puzzle| in_order.any(|expected| expected == puzzle)));
    }
}

#[test]
fn the_receiver_can_end_the_work() {
    for threads in [1, 3] {
        let mut received = 0;
        let result = generate(&Request::new(3), usize::MAX, &Control::new().with_threads(threads), |_| {
            received += 1;
            if received < 4 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!((received, result), (4, Ok(())));
    }
}

#[test]
fn one_seed_gives_each_difficulty_its_own_solutions() {
    let made = Label::ALL.iter().flat_map(|&label| make(&request(|it| it.difficulty = Some(label)), 4));
    assert_eq!(made.map(|puzzle| puzzle.solution).collect::<BTreeSet<_>>().len(), 16);
}

fn finishes(givens: &Grid, techniques: TechniqueSet) -> bool {
    explain(&Position::new(givens), techniques, &Control::new()).is_ok_and(|path| path.finished())
}

/// Checks that `allowed` finish each puzzle, that `easier` do not, and that `allowed` need every given.
fn assert_practice(request: &Request, allowed: TechniqueSet, easier: TechniqueSet) {
    for Generated { givens, .. } in make(request, 3) {
        assert!(finishes(&givens, allowed) && !finishes(&givens, easier), "{request:?} {givens}");
        for cell in givens.filled() {
            let mut sparser = givens;
            sparser.set(cell, None);
            assert!(!finishes(&sparser, allowed), "{request:?} {sparser}");
        }
    }
}

#[test]
fn a_puzzle_for_a_level_needs_that_level() {
    let mut easier = TechniqueSet::up_to(Level::Beginner).without(Technique::LastInBox);
    for level in [Level::Beginner, Level::Expert] {
        assert_practice(&request(|it| it.level = Some(level)), TechniqueSet::up_to(level), easier);
        easier = TechniqueSet::ALL.iter().filter(|technique| technique.is_single()).collect();
    }
    let givens = make(&request(|it| it.level = Some(Level::Master)), 1)[0].givens;
    assert_eq!(
        [Level::Expert, Level::Master].map(|level| finishes(&givens, TechniqueSet::up_to(level))),
        [false, true]
    );
}

#[test]
fn a_puzzle_for_some_techniques_needs_the_hardest() {
    let lessons = [
        "last-in-row",
        "last-in-row last-in-column last-in-box intersection",
        "last-in-row last-in-column last-in-box intersection naked-pair",
        "hidden-single naked-single x-wing",
    ];
    for ids in lessons {
        let chosen: TechniqueSet = ids.split(' ').filter_map(Technique::from_id).collect();
        assert_practice(&request(|it| it.techniques = chosen), chosen, chosen.without(chosen.iter().last().unwrap()));
    }
}

#[test]
fn techniques_that_could_make_no_puzzle_are_refused() {
    let refusal = |request| generate_one(&request, &Control::new()).unwrap_err();
    let beginner = |it: &mut Request| it.level = Some(Level::Beginner);
    assert_eq!(refusal(request(|it| it.techniques = it.techniques.with(Technique::XWing))), GenerateError::Unsuited);
    let (mut with_a_fish, mut hard) = (request(beginner), request(beginner));
    (with_a_fish.needs, hard.difficulty) = (Some(Technique::XWing), Some(Label::Hard));
    assert_eq!([with_a_fish, hard].map(refusal), [GenerateError::Unsuited, GenerateError::Contradictory]);
}
