//! A label for a puzzle under any rules, from the hardest technique that it needs.
//!
//! A step is taken only when no easier technique has one, and no step spoils another: what it leaves of a pattern is
//! the same pattern or an easier one. So the hardest technique does not depend on the order in which steps are met, nor
//! on how the puzzle is turned. That fails for the uniqueness techniques, which are left out.

use super::explainer::rate;
use super::rating::RateError;
use crate::logic::difficulty::Label;
use crate::logic::geometry::General;
use crate::logic::path::Path;
use crate::logic::position::Position;
use crate::logic::wide::sole_solution;
use crate::logic::{LogicError, Technique, TechniqueSet};
use crate::rules::{Grid, Puzzle, Rules};
use crate::{Control, Stopped};

/// A puzzle's difficulty, under any rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// In a word.
    pub label: Label,
    /// The hardest technique that it needs. A full grid has none.
    pub hardest: Option<Technique>,
}

/// Labels a puzzle from its givens. A classic one gets the label of its [Sudoku Explainer rating](crate::rate::rate).
pub fn grade(puzzle: &Puzzle, control: &Control) -> Result<Grade, RateError> {
    if let Some(classic) = puzzle.classic() {
        return rate(classic.givens(), control).map(|rating| Grade { label: rating.label, hardest: rating.hardest });
    }
    let stopped = RateError::Stopped { at_least: None };
    sole_solution(puzzle.rules(), puzzle.givens(), control).map_err(|error| match error {
        LogicError::Multiple => RateError::Multiple,
        LogicError::Stopped => stopped,
        _ => RateError::Unsolvable,
    })?;
    grade_within(Position::new(General::new(puzzle.rules()), puzzle.givens().clone()), control)
}

/// Labels a position that can be completed in just one way.
pub(crate) fn grade_within(position: Position<General>, control: &Control) -> Result<Grade, RateError> {
    let grade = graded(position, TechniqueSet::ALL, control).or(Err(RateError::Stopped { at_least: None }))?;
    Ok(grade.unwrap_or(Grade { label: Label::Diabolical, hardest: Some(Technique::NestedForcingChain) }))
}

/// Labels many puzzles of the same rules.
pub(crate) struct Grader(General);

impl Grader {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self(General::new(rules))
    }

    /// There is none if the `allowed` techniques get stuck, nested chains aside. If there is one, givens that
    /// have a solution have no other.
    pub(crate) fn grade_with(
        &self,
        givens: &Grid,
        allowed: TechniqueSet,
        control: &Control,
    ) -> Result<Option<Grade>, Stopped> {
        graded(Position::new(self.0.clone(), givens.clone()), allowed, control)
    }
}

fn graded(mut position: Position<General>, allowed: TechniqueSet, control: &Control) -> Result<Option<Grade>, Stopped> {
    let allowed = allowed.without_uniqueness().without(Technique::NestedForcingChain);
    let (mut path, mut hardest) = (Path::new(&position, allowed), None);
    while !position.is_solved() {
        let steps = path.easiest_steps(&position, control)?;
        let Some(first) = steps.first() else { return Ok(None) };
        hardest = hardest.max(Some(first.technique));
        steps.iter().for_each(|step| path.take(&mut position, step));
    }
    Ok(Some(Grade { label: hardest.map_or(Label::Easy, Technique::label), hardest }))
}
