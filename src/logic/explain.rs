//! The next step, every step, and the whole path.

use std::fmt;

use super::catalogue::{every_step, next_step};
use super::geometry::Geometry;
use super::path::Path;
use super::position;
use super::prune::used_steps;
use super::ruled::Position;
use super::step::Step;
use super::technique::Technique;
use super::technique_set::TechniqueSet;
use crate::rules::{Candidate, Grid, Puzzle, Rules};
use crate::solve::variant::{Outcome, Solver, solve};
use crate::{Control, Stopped};

/// A path from a position towards the solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The position before the first step.
    pub start: Position,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The position after the last step.
    pub reached: Position,
    /// When the allowed techniques ran out, the simplest other one that would go on.
    pub next_technique: Option<Technique>,
}

impl Explanation {
    /// Whether the path fills the grid.
    pub fn finished(&self) -> bool {
        self.reached.is_solved()
    }

    /// Each step with the position before it.
    pub fn walk(&self) -> impl Iterator<Item = (Position, &Step)> {
        self.steps.iter().scan(self.start.clone(), |position, step| {
            let before = position.clone();
            position.apply(step);
            Some((before, step))
        })
    }
}

/// Why no steps are offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LogicError {
    /// The givens have no solution.
    Unsolvable,
    /// The givens have several solutions.
    Multiple,
    /// An entry is wrong, or a true candidate is struck out.
    Mistaken,
    /// The work was cancelled, or ran out of time.
    Stopped,
}

/// The step that a person would find most easily, if the allowed techniques have one.
pub fn hint(position: &Position, allowed: TechniqueSet, control: &Control) -> Result<Option<Step>, LogicError> {
    let allowed = admit(position, allowed, control)?;
    Ok(match position.classic() {
        Some(classic) => hinted(&classic, allowed, control),
        None => hinted(&position.0, allowed, control),
    }?)
}

/// Someone who asks for one pattern wants that pattern, and a lone candidate only when there is none.
fn hinted<G: Geometry>(
    position: &position::Position<G>,
    allowed: TechniqueSet,
    control: &Control,
) -> Result<Option<Step>, Stopped> {
    let step = next_step(position, allowed, control)?;
    let stands = |step: &Step| step.technique.is_single() || !allowed.iter().any(Technique::is_single);
    Ok(if step.as_ref().is_some_and(stands) {
        step
    } else {
        Path::new(position, allowed).lone_candidate(position).or(step)
    })
}

/// Every step that the allowed techniques find, easiest first. Of chains, the shortest for each elimination.
pub fn all_steps(position: &Position, allowed: TechniqueSet, control: &Control) -> Result<Vec<Step>, LogicError> {
    let allowed = admit(position, allowed, control)?;
    Ok(match position.classic() {
        Some(classic) => every_step(&classic, allowed, control),
        None => every_step(&position.0, allowed, control),
    }?)
}

/// Takes the easiest step again and again, until the grid is full or the allowed techniques run out.
///
/// A cell that eliminations leave with one candidate is filled as a naked single, whichever singles are allowed.
/// A path that finishes leaves out the steps whose eliminations it never uses.
pub fn explain(start: &Position, allowed: TechniqueSet, control: &Control) -> Result<Explanation, LogicError> {
    let sound = admit(start, TechniqueSet::ALL, control)?;
    let mut reached = start.clone();
    let (mut steps, next_technique) = match start.classic() {
        Some(mut classic) => follow(&mut classic, allowed, sound, control)
            .inspect(|_| reached = Position::of_classic(&classic, start.0.geometry.clone())),
        None => follow(&mut reached.0, allowed, sound, control),
    }?;
    if reached.is_solved() {
        steps = used_steps(start, steps);
    }
    Ok(Explanation { start: start.clone(), steps, reached, next_technique })
}

/// The steps that the allowed techniques take, and the technique that would go on from there.
fn follow<G: Geometry>(
    position: &mut position::Position<G>,
    allowed: TechniqueSet,
    sound: TechniqueSet,
    control: &Control,
) -> Result<(Vec<Step>, Option<Technique>), Stopped> {
    let allowed: TechniqueSet = allowed.iter().filter(|&technique| sound.contains(technique)).collect();
    let (mut path, mut steps) = (Path::new(position, allowed), Vec::new());
    while let Some(step) = path.next_step(position, control)? {
        path.take(position, &step);
        steps.push(step);
    }
    let others = allowed.iter().fold(sound, TechniqueSet::without);
    Ok((steps, next_step(position, others, control)?.map(|step| step.technique)))
}

/// Those of the allowed techniques that are sound here. None is in a position that cannot be completed in just one way.
///
/// Where it takes the candidates to settle that, as in a Sukaku, a pattern of swappable digits proves nothing.
pub(super) fn admit(position: &Position, allowed: TechniqueSet, control: &Control) -> Result<TechniqueSet, LogicError> {
    let (rules, mut givens) = (position.rules(), Grid::empty(position.rules()));
    position.given_cells().iter().for_each(|cell| givens.set(cell, position.grid().get(cell)));
    let agrees = |truth: Candidate| position.0.has(truth) || position.grid().get(truth.cell) == Some(truth.digit);
    match sole_solution(rules, &givens, control) {
        Err(LogicError::Multiple) if *position != position.unmarked() => {
            let mut marked = Puzzle::empty(rules.clone());
            position.empty_cells().iter().for_each(|cell| marked.set_marks(cell, position.candidates(cell)));
            let within = Solver::within_marks(&marked).tally(position.grid(), 2, control)?.outcome().unique();
            let is_settled = within.is_some_and(|solution| solution.digits().all(agrees));
            is_settled.then(|| allowed.without_uniqueness()).ok_or(LogicError::Multiple)
        }
        solution => solution?.digits().all(agrees).then_some(allowed).ok_or(LogicError::Mistaken),
    }
}

pub(crate) fn sole_solution(rules: &Rules, givens: &Grid, control: &Control) -> Result<Grid, LogicError> {
    match solve(rules, givens, control)? {
        Outcome::Unsolvable => Err(LogicError::Unsolvable),
        Outcome::Multiple(_) => Err(LogicError::Multiple),
        Outcome::Unique(solution) => Ok(solution),
    }
}

impl From<Stopped> for LogicError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl fmt::Display for LogicError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsolvable => f.write_str("the puzzle has no solution"),
            Self::Multiple => f.write_str("the puzzle has several solutions"),
            Self::Mistaken => f.write_str("an entry is wrong, or a true candidate is struck out"),
            Self::Stopped => Stopped.fmt(f),
        }
    }
}

impl std::error::Error for LogicError {}
