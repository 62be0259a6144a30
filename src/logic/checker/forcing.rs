//! Proves a forcing chain from its evidence alone. It shares no code with the search.

use std::collections::BTreeSet;

use super::clauses::{clash, require};
use super::sums::Equation;
use crate::logic::forcing::{Argument, Branch, Fact, Group, Inference, Pattern, Proof, Reason};
use crate::logic::ruled::Position;
use crate::rules::{Candidate, HouseKind, Rules};

type Candidates = BTreeSet<Candidate>;

/// Checks every inference of `proof` in `position`, and that together they give its conclusion.
pub(super) fn verify(position: &Position, proof: &Proof) -> Result<(), String> {
    let in_cell = |cell| position.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit));
    verify_among(position, &position.rules().cells().iter().flat_map(in_cell).collect(), proof)
}

fn lies_in(rules: &Rules, candidate: Candidate, group: Group) -> bool {
    match group {
        Group::Cell(cell) => candidate.cell == cell,
        Group::House(house, digit) => candidate.digit == digit && rules.cells_of(house).contains(candidate.cell),
    }
}

fn members(rules: &Rules, candidates: &Candidates, group: Group) -> Vec<Candidate> {
    candidates.iter().copied().filter(|&candidate| lies_in(rules, candidate, group)).collect()
}

fn opposite(fact: Fact) -> Fact {
    Fact { holds: !fact.holds, ..fact }
}

fn verify_among(position: &Position, candidates: &Candidates, proof: &Proof) -> Result<(), String> {
    let rules = position.rules();
    require(candidates.contains(&proof.conclusion.candidate), "the conclusion is about no candidate")?;
    let cases: Vec<Fact> = match proof.argument {
        Argument::Contradiction(_) => vec![opposite(proof.conclusion)],
        Argument::EitherWay(candidate) => [true, false].map(|holds| Fact { candidate, holds }).into(),
        Argument::EachOf(group) => {
            members(rules, candidates, group).into_iter().map(|candidate| Fact { candidate, holds: true }).collect()
        }
    };
    require(!cases.is_empty() && cases.len() == proof.branches.len(), "the branches are not one for each case")?;
    for (case, branch) in cases.into_iter().zip(&proof.branches) {
        let assumption = Inference { fact: case, reason: Reason::Assumed, premises: Vec::new() };
        require(branch.first() == Some(&assumption), "a branch does not start from its case")?;
        for (at, inference) in branch.iter().enumerate().skip(1) {
            verify_inference(position, candidates, &branch[..at], inference)
                .map_err(|complaint| format!("{:?}: {complaint}", inference.fact))?;
        }
        verify_ending(proof, branch)?;
    }
    Ok(())
}

fn verify_ending(proof: &Proof, branch: &Branch) -> Result<(), String> {
    let last = branch.len() - 1;
    let mut needed: BTreeSet<usize> = branch.iter().flat_map(|inference| inference.premises.clone()).collect();
    if let Argument::Contradiction(denied) = proof.argument {
        let clashes = branch.get(denied).is_some_and(|denied| denied.fact == opposite(branch[last].fact));
        require(clashes, "the branch ends in no contradiction")?;
        needed.insert(denied);
    } else {
        require(branch[last].fact == proof.conclusion, "a branch does not end on the conclusion")?;
    }
    require((0..last).all(|at| needed.contains(&at)), "an inference is never used")
}

fn verify_inference(
    position: &Position,
    candidates: &Candidates,
    earlier: &[Inference],
    inference: &Inference,
) -> Result<(), String> {
    let (rules, Fact { candidate, holds }) = (position.rules(), inference.fact);
    require(candidates.contains(&candidate), "no such candidate")?;
    let premises: Option<Vec<Fact>> = inference.premises.iter().map(|&at| Some(earlier.get(at)?.fact)).collect();
    let premises = premises.ok_or("a premise comes later")?;
    let mut left = candidates.clone();
    for premise in premises.iter().filter(|premise| !premise.holds) {
        left.remove(&premise.candidate);
    }
    match &inference.reason {
        Reason::Assumed => Err("a second assumption".to_owned()),
        Reason::Excluded(group) => {
            let [rival] = premises[..] else { return Err("an exclusion has one premise".to_owned()) };
            let shared = lies_in(rules, rival.candidate, *group) && lies_in(rules, candidate, *group);
            require(!holds && rival.holds && rival.candidate != candidate && shared, "nothing excludes it")
        }
        Reason::Caged => {
            let [Fact { candidate: rival, holds: true }] = premises[..] else {
                return Err("an exclusion has one true premise".to_owned());
            };
            let both = [rival.cell, candidate.cell];
            let shared = rules.cages().iter().any(|cage| both.iter().all(|&cell| cage.cells().contains(cell)));
            require(!holds && rival.digit == candidate.digit && rival != candidate && shared, "no cage excludes it")
        }
        Reason::Last(group) => require(holds && members(rules, &left, *group) == [candidate], "it is not the last"),
        Reason::Confined { pattern, base, cover } => {
            require(!holds, "a pattern only removes")?;
            require(is_named_rightly(*pattern, base, cover), "the pattern is misnamed")?;
            verify_confinement(rules, &left, base, cover, candidate)
        }
        Reason::Sum(sum) => {
            let truths = || premises.iter().filter(|premise| premise.holds).map(|premise| premise.candidate);
            let allowed =
                |one| left.contains(&one) && !truths().chain([candidate]).any(|truth| clash(rules, truth, one));
            let is_possible = Equation::of(position, sum)?.can_be_made(position, &allowed, &|_| true);
            require(!holds && !is_possible, "the sum allows it")
        }
        Reason::Nested(proof) => {
            require(proof.conclusion == inference.fact, "the nested chain proves something else")?;
            verify_among(position, &left, proof)
        }
    }
}

/// The base groups hold n different true candidates. If all lie in n cover groups, those have room for no other.
fn verify_confinement(
    rules: &Rules,
    left: &Candidates,
    base: &[Group],
    cover: &[Group],
    victim: Candidate,
) -> Result<(), String> {
    let count = |candidate, groups: &[Group]| groups.iter().filter(|&&group| lies_in(rules, candidate, group)).count();
    require(base.iter().all(|&group| !members(rules, left, group).is_empty()), "a base group is already settled")?;
    let confined = |&candidate: &Candidate| match count(candidate, base) {
        0 => true,
        bases => bases == 1 && count(candidate, cover) > 0,
    };
    require(base.len() == cover.len() && left.iter().all(confined), "the base is not confined to the cover")?;
    require(count(victim, base) == 0 && count(victim, cover) > 0, "the pattern does not reach it")
}

fn is_named_rightly(pattern: Pattern, base: &[Group], cover: &[Group]) -> bool {
    let kinds = |groups: &[Group]| -> Vec<_> {
        groups.iter().map(|group| if let Group::House(house, _) = group { Some(house.kind()) } else { None }).collect()
    };
    let line = |kind: &Option<HouseKind>| matches!(kind, Some(HouseKind::Row | HouseKind::Column));
    match (pattern, kinds(base).as_slice(), kinds(cover).as_slice()) {
        (Pattern::Pointing, [block @ Some(_)], [other]) | (Pattern::Claiming, [other], [block @ Some(_)]) => {
            line(other) && !line(block)
        }
        (Pattern::HiddenPair, [Some(_), Some(_)], [None, None])
        | (Pattern::NakedPair, [None, None], [Some(_), Some(_)]) => true,
        (Pattern::XWing, [a, b], [c, d]) => line(a) && line(c) && a == b && c == d && a != c,
        _ => false,
    }
}
