//! Every step is proved by the checker, and compared with the solution.

pub(crate) mod samples;
mod variants;

use std::collections::BTreeSet;

use super::pattern::Pattern;
use super::wide::{Position, Step, all_steps, explain, hint, sole_solution};
use super::{Level, LogicError, Technique, TechniqueSet, checker};
use crate::random::Random;
use crate::rules::{Candidate, DigitSet, Grid};
use crate::solve::first_solution;
use crate::{Cell, Control, Digit, Puzzle};
use samples::{examples, hard_puzzles, start};

fn solution(position: &Position) -> Grid {
    sole_solution(position.rules(), position.grid(), &Control::new()).unwrap()
}

fn assert_proved(position: &Position, step: &Step, solution: &Grid) {
    assert_eq!(checker::verify(position, step), Ok(()), "{step:?} in {position:?}");
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(step.place.iter().all(is_true) && !step.eliminate.iter().any(is_true), "{step:?} in {position:?}");
    assert!(!step.evidence(position).focus.is_empty(), "{step:?} has nowhere to look");
}

/// All but the slowest, whose own tests cover them.
fn pattern_techniques() -> TechniqueSet {
    TechniqueSet::ALL.iter().filter(|&technique| technique < Technique::ForcingChain).collect()
}

fn only(technique: Technique) -> TechniqueSet {
    TechniqueSet::from_iter([technique])
}

#[test]
fn each_technique_finds_a_proved_step_in_its_example() {
    let examples = examples();
    assert_eq!(examples.iter().map(|&(technique, _)| technique).collect::<Vec<_>>(), Technique::ALL);
    for (technique, position) in examples {
        let step = hint(&position, only(technique), &Control::new()).unwrap().unwrap();
        assert_eq!(step.technique, technique);
        assert_proved(&position, &step, &solution(&position));
    }
}

#[test]
fn every_step_in_the_examples_is_proved() {
    for (_, position) in examples() {
        let solution = solution(&position);
        for step in all_steps(&position, pattern_techniques(), &Control::new()).unwrap() {
            assert_proved(&position, &step, &solution);
        }
    }
}

#[test]
fn steps_stay_sound_whatever_false_candidates_the_player_has_struck_out() {
    let mut random = Random::new(3);
    for givens in hard_puzzles(1, 40) {
        let mut position = start(&givens);
        let solution = solution(&position);
        for candidate in position.select(position.empty_cells(), DigitSet::ALL) {
            match (solution.get(candidate.cell) == Some(candidate.digit), random.below(10)) {
                (true, 0) => position.0.place(candidate),
                (false, 0..3) => position.0.eliminate(candidate),
                _ => {}
            }
        }
        for step in all_steps(&position, pattern_techniques(), &Control::new()).unwrap() {
            assert_proved(&position, &step, &solution);
        }
    }
}

#[test]
fn explanations_finish_and_each_step_holds_without_those_left_out() {
    for (i, givens) in hard_puzzles(2, 150).iter().enumerate() {
        let allowed = if i % 2 == 0 { TechniqueSet::ALL } else { TechniqueSet::ALL.without_uniqueness() };
        let path = explain(&start(givens), allowed, &Control::new()).unwrap();
        let solution = solution(&path.start);
        for (position, step) in path.walk() {
            assert!(allowed.contains(step.technique));
            assert_proved(&position, step, &solution);
        }
        assert_eq!(path.steps.iter().map(|step| step.place.len()).sum::<usize>(), path.start.empty_cells().len());
        assert_eq!((path.reached.grid(), path.next_technique), (&solution, None));
    }
}

#[test]
fn explanations_are_shorter_than_taking_hint_after_hint() {
    let (mut hinted, mut explained) = (0, 0);
    for givens in hard_puzzles(3, 20) {
        let mut position = start(&givens);
        let path = explain(&position, TechniqueSet::ALL, &Control::new()).unwrap();
        explained += path.steps.iter().filter(|step| step.place.is_empty()).count();
        while let Some(step) = hint(&position, TechniqueSet::ALL, &Control::new()).unwrap() {
            hinted += usize::from(step.place.is_empty());
            position.apply(&step);
        }
    }
    assert!(explained * 10 < hinted * 9, "{explained} of {hinted} eliminating steps were kept");
}

#[test]
fn a_path_that_runs_out_names_the_simplest_technique_that_goes_on() {
    for givens in hard_puzzles(4, 10) {
        let path = explain(&start(&givens), TechniqueSet::up_to(Level::Expert), &Control::new()).unwrap();
        let steps = all_steps(&path.reached, pattern_techniques(), &Control::new()).unwrap();
        assert!(!path.finished() && path.next_technique >= Some(Technique::XWing));
        assert_eq!(path.next_technique, steps.iter().map(|step| step.technique).min());
    }
}

#[test]
fn a_cell_that_eliminations_leave_with_one_candidate_is_filled_whichever_singles_are_allowed() {
    use Technique::{Intersection, LastInBox, LastInColumn, LastInRow, NakedPair, NakedSingle};
    let givens = "070000020420780030030201600260547003004090715097000000052014306000800002040000050";
    let position = start(&givens.parse().unwrap());
    let singles = TechniqueSet::from_iter([LastInRow, LastInColumn, LastInBox, Intersection]);
    let path = explain(&position, singles.with(NakedPair), &Control::new()).unwrap();
    assert_eq!(path.reached.grid().get("r6c9".parse().unwrap()).map(|digit| digit.get()), Some(4));
    let (before, filling) = path.walk().find(|(_, step)| step.technique == NakedSingle).unwrap();
    assert_eq!(hint(&before, singles.with(NakedPair), &Control::new()).unwrap().unwrap().place, filling.place);
    for allowed in [singles, only(Intersection)] {
        let path = explain(&before, allowed, &Control::new()).unwrap();
        assert!(path.steps.iter().all(|step| allowed.contains(step.technique)));
    }
}

#[test]
fn the_checker_rejects_a_step_that_claims_too_much_or_lacks_its_grounds() {
    let mut groundless = BTreeSet::new();
    for (technique, position) in examples() {
        let step = hint(&position, only(technique), &Control::new()).unwrap().unwrap();
        for truth in solution(&position).digits().filter(|&truth| position.0.has(truth)) {
            let mut greedy = step.clone();
            greedy.eliminate.push(truth);
            assert!(checker::verify(&position, &greedy).is_err(), "{greedy:?}");
        }
        let uncaged = crate::rules::Puzzle::empty(position.rules().with_cages([]).unwrap());
        if checker::verify(&Position::from(&uncaged), &step).is_err() {
            groundless.insert(technique);
        }
    }
    assert_eq!(groundless.len(), Technique::ALL.len());
}

#[test]
fn a_hint_is_the_shortest_chain() {
    let length = |step: &Step| if let Pattern::Chain(chain) = &step.pattern { chain.nodes.len() } else { 0 };
    for (_, position) in examples().into_iter().filter(|&(technique, _)| technique >= Technique::Aic) {
        let steps = all_steps(&position, only(Technique::Aic), &Control::new()).unwrap();
        let first = hint(&position, only(Technique::Aic), &Control::new()).unwrap();
        assert_eq!(first.as_ref().map(length), steps.iter().map(length).min());
    }
}

#[test]
fn bad_positions_are_refused() {
    let refusal = |puzzle: &Puzzle| super::explain(&puzzle.into(), TechniqueSet::ALL, &Control::new()).err();
    for several in [
        "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.",
        "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5",
    ] {
        assert_eq!(refusal(&Puzzle::new(several.parse().unwrap())), Some(LogicError::Multiple));
    }
    let givens = hard_puzzles(5, 1)[0];
    let cell = Cell::all().find(|&cell| givens.get(cell).is_none()).unwrap();
    let truth = first_solution(&givens).unwrap().get(cell).unwrap();
    let wrong = Digit::all().find(|&digit| digit != truth).unwrap();
    let mut puzzle = Puzzle::new(givens);
    puzzle.set_entry(cell, wrong);
    assert_eq!(refusal(&puzzle), Some(LogicError::Mistaken));
    puzzle.set_marks(cell, !crate::DigitSet::of(truth));
    assert_eq!(refusal(&puzzle), Some(LogicError::Mistaken));
    puzzle.set_given(cell, wrong);
    assert_eq!(refusal(&puzzle), Some(LogicError::Unsolvable));
}

#[test]
fn a_cancelled_search_says_so_rather_than_finding_nothing() {
    let position = start(&hard_puzzles(6, 1)[0]);
    let control = Control::new().with_cancel(&|| true);
    for allowed in [TechniqueSet::ALL, only(Technique::MutantFish), only(Technique::DynamicForcingChain)] {
        assert_eq!(explain(&position, allowed, &control).err(), Some(LogicError::Stopped));
        assert_eq!(all_steps(&position, allowed, &control).err(), Some(LogicError::Stopped));
    }
}
