use std::collections::HashSet;
use std::ops::ControlFlow;

use super::{Argument, Fact, Inference, Pattern, Proof, Reason, Strength, find, refuted};
use crate::generate::{Request, generate};
use crate::logic::geometry::Classic;
use crate::logic::tests::samples::start;
use crate::logic::{Level, Technique, TechniqueSet, catalogue, position, wide};
use crate::rate::Label;
use crate::solve::solve;
use crate::{Cell, Control, Grid};

type Position = position::Position<Classic>;

/// From the generator: one needs static forcing chains, the other dynamic ones.
const HARD: [&str; 2] = [
    "090004002170000000004017000000030060000600920500709008000090803900380070360000000",
    "005300060400000029000010700020600000810700000003000506000005072000204000000130800",
];
const PLATINUM_BLONDE: &str = "000000012000000003002300400001800005060070800000009000008500000900040500470006000";
const UNNESTED: [Strength; 3] = [Strength::Nishio, Strength::Static, Strength::Dynamic];

/// The position where singles and subsets get stuck, and the solution.
fn stuck(puzzle: &str) -> (Position, Grid) {
    let givens: Grid = puzzle.parse().unwrap();
    let path = wide::explain(&start(&givens), TechniqueSet::up_to(Level::Expert), &Control::new()).unwrap();
    (path.reached.classic().unwrap(), solve(&givens).unique().unwrap())
}

fn verify(position: &Position, proof: &Proof) -> Result<(), String> {
    let position = wide::Position::of_classic(position, start(&Grid::EMPTY).0.geometry);
    crate::logic::verify(&position, &catalogue::proved(Technique::ForcingChain, proof.clone()))
}

fn proofs(position: &Position, strength: Strength, all: bool) -> Vec<Proof> {
    find(position, strength, all, &Control::new()).unwrap()
}

fn assert_sound(position: &Position, proof: &Proof, solution: &Grid) {
    let Fact { candidate, holds } = proof.conclusion;
    assert_eq!(verify(position, proof), Ok(()), "{proof:?}");
    assert_eq!(crate::rules::Grid::from(*solution).get(candidate.cell) == Some(candidate.digit), holds);
}

fn inferences(proof: &Proof) -> impl Iterator<Item = &Inference> {
    proof.branches.iter().flatten()
}

#[test]
fn every_chain_is_proved_and_the_easiest_heads_the_list() {
    for (position, solution) in HARD.map(stuck) {
        for strength in UNNESTED {
            let all = proofs(&position, strength, true);
            all.iter().for_each(|proof| assert_sound(&position, proof, &solution));
            assert_eq!(all.iter().map(|proof| proof.conclusion).collect::<HashSet<_>>().len(), all.len());
            assert_eq!(proofs(&position, strength, false).first(), all.first());
        }
    }
}

#[test]
fn random_puzzles_give_proved_chains_of_every_argument() {
    let mut request = Request::new(1);
    request.difficulty = Some(Label::Diabolical);
    let mut arguments = HashSet::new();
    let made = generate(&request, 300, &Control::new(), |puzzle| {
        let (position, solution) = stuck(&puzzle.givens.to_string());
        for proof in proofs(&position, Strength::Dynamic, true) {
            assert_sound(&position, &proof, &solution);
            arguments.insert(std::mem::discriminant(&proof.argument));
        }
        if arguments.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!((made, arguments.len()), (Ok(()), 3));
}

#[test]
fn nishio_keeps_to_one_digit_and_static_chains_to_single_premises() {
    let (position, _) = stuck(HARD[0]);
    let (nishio, fixed) = (proofs(&position, Strength::Nishio, true), proofs(&position, Strength::Static, true));
    assert!(!nishio.is_empty() && !fixed.is_empty());
    for proof in &nishio {
        assert!(inferences(proof).all(|link| link.fact.candidate.digit == proof.conclusion.candidate.digit));
    }
    assert!(fixed.iter().flat_map(inferences).all(|link| link.premises.len() <= 1));
}

#[test]
fn platinum_blonde_opens_with_proved_patterns_and_nested_chains() {
    let (mut position, solution) = stuck(PLATINUM_BLONDE);
    let (mut patterns, mut nested) = (HashSet::new(), 0);
    // Its hard part is over once plain refutations are many.
    while refuted(&position, false, &Control::new()).unwrap().len() < 20 {
        let mut found = proofs(&position, Strength::Dynamic, true);
        if found.is_empty() {
            found = proofs(&position, Strength::Nested, false);
        }
        assert!(!found.is_empty());
        found.iter().for_each(|proof| assert_sound(&position, proof, &solution));
        for link in found.iter().flat_map(inferences) {
            match link.reason {
                Reason::Confined { pattern, .. } => patterns.extend([pattern]),
                Reason::Nested(_) => nested += 1,
                _ => {}
            }
        }
        for Fact { candidate, holds } in found.iter().map(|proof| proof.conclusion) {
            if holds { position.place(candidate) } else { position.eliminate(candidate) }
        }
    }
    assert!(nested > 0);
    assert!([Pattern::Pointing, Pattern::HiddenPair].iter().all(|pattern| patterns.contains(pattern)), "{patterns:?}");
}

#[test]
fn chains_nest_twice() {
    let (position, solution) = stuck(PLATINUM_BLONDE);
    static TWO_DEEP: super::Plan = super::plan(
        super::Inferences::Patterns,
        &[super::Search::Branches(&super::NESTED_ONCE)],
        super::Arguments::Refutation,
    );
    let (graph, control) = (super::Graph::new(Classic, &position), Control::new());
    let found = super::branches::quick_refutation(&graph, &TWO_DEEP, 1, &control).unwrap();
    let proof = super::retrace::proof(&graph, &found[0], &control).unwrap().unwrap();
    assert_sound(&position, &proof, &solution);
    assert_eq!(depth(&proof), 2);
}

fn depth(proof: &Proof) -> usize {
    let nested = |link: &Inference| if let Reason::Nested(inner) = &link.reason { 1 + depth(inner) } else { 0 };
    inferences(proof).map(nested).max().unwrap_or(0)
}

#[test]
fn the_checker_refuses_a_proof_with_any_link_spoilt() {
    let (position, _) = stuck(HARD[1]);
    for proof in proofs(&position, Strength::Dynamic, true).iter().take(5) {
        let refuses = |spoil: &dyn Fn(&mut Proof)| {
            let mut spoilt = proof.clone();
            spoil(&mut spoilt);
            verify(&position, &spoilt).is_err()
        };
        assert!(refuses(&|proof| proof.conclusion.holds ^= true));
        assert!(refuses(&|proof| proof.branches.truncate(proof.branches.len() - 1)));
        assert!(refuses(&|proof| proof.argument = Argument::Contradiction(usize::MAX)));
        for at in 1..proof.branches[0].len() {
            assert!(refuses(&|proof| proof.branches[0][at].fact.holds ^= true));
            assert!(refuses(&|proof| proof.branches[0][at].premises.truncate(0)));
            assert!(refuses(&|proof| proof.branches[0][at].reason = Reason::Assumed));
        }
    }
}

#[test]
fn positions_with_every_candidate_or_none_have_no_chain() {
    let (_, solution) = stuck(HARD[0]);
    let mut one_blank = solution;
    one_blank.set(Cell::at(0), None);
    for position in [Grid::EMPTY, solution, one_blank].map(|grid| Position::new(Classic, grid)) {
        assert!(UNNESTED.iter().all(|&strength| proofs(&position, strength, true).is_empty()));
        let path = super::Search::Paths.easiest(&super::Graph::new(Classic, &position), &Control::new());
        assert!(path.unwrap().is_none());
    }
}

#[test]
fn a_search_stops_when_told() {
    let (position, _) = stuck(PLATINUM_BLONDE);
    assert!(find(&position, Strength::Nested, true, &Control::new().with_cancel(&|| true)).is_err());
}
