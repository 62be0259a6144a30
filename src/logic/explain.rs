//! The next step, every step, and the whole path.

use std::fmt;

use super::catalogue::{every_step, next_step};
use super::prune::used_steps;
use super::{Position, Step, Technique, TechniqueSet};
use crate::solve::{Outcome, solve};
use crate::{Candidate, Control, Grid, Stopped};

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
        self.steps.iter().scan(self.start, |position, step| {
            let before = *position;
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
    admit(position)?;
    Ok(next_step(position, allowed, control)?)
}

/// Every step that the allowed techniques find, easiest first. Of chains, the shortest for each elimination.
pub fn all_steps(position: &Position, allowed: TechniqueSet, control: &Control) -> Result<Vec<Step>, LogicError> {
    admit(position)?;
    Ok(every_step(position, allowed, control)?)
}

/// Takes the easiest step again and again, until the grid is full or the allowed techniques run out.
///
/// A path that finishes leaves out the steps whose eliminations it never uses.
pub fn explain(start: &Position, allowed: TechniqueSet, control: &Control) -> Result<Explanation, LogicError> {
    admit(start)?;
    let mut path = Explanation { start: *start, steps: Vec::new(), reached: *start, next_technique: None };
    while let Some(step) = next_step(&path.reached, allowed, control)? {
        path.reached.apply(&step);
        path.steps.push(step);
    }
    if path.finished() {
        path.steps = used_steps(&path);
    } else {
        let others = allowed.iter().fold(TechniqueSet::ALL, TechniqueSet::without);
        path.next_technique = next_step(&path.reached, others, control)?.map(|step| step.technique);
    }
    Ok(path)
}

/// Techniques prove nothing in a position that cannot be completed in just one way. The solution goes no further.
fn admit(position: &Position) -> Result<(), LogicError> {
    let mut givens = Grid::EMPTY;
    position.given_cells().iter().for_each(|cell| givens.set(cell, position.grid().get(cell)));
    let agrees = |truth: Candidate| position.has(truth) || position.grid().get(truth.cell) == Some(truth.digit);
    match solve(&givens) {
        Outcome::Unsolvable => Err(LogicError::Unsolvable),
        Outcome::Multiple(_) => Err(LogicError::Multiple),
        Outcome::Unique(solution) => solution.digits().all(agrees).then_some(()).ok_or(LogicError::Mistaken),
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
