//! Chooses puzzles by what they are like.

use super::minimal::{is_minimal, is_unique, with_givens};
use super::{ClueRange, RatingRange};
use crate::logic::geometry::Geometry;
use crate::logic::position::Position;
use crate::logic::{Technique, TechniqueSet, next_step, wide};
use crate::rate::grade::grade;
use crate::rate::{Label, rate_up_to};
use crate::rules::Puzzle;
use crate::solve::variant::Solver;
use crate::{Control, Stopped};

/// What a puzzle's givens must be like. The default accepts any; all but `clues` ask for one solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// The number of givens.
    pub clues: Option<ClueRange>,
    /// There is one solution.
    pub unique: bool,
    /// No given can be spared.
    pub minimal: bool,
    /// The Sudoku Explainer rating, which only classic puzzles have.
    pub rating: Option<RatingRange>,
    /// The label of its rating.
    pub difficulty: Option<Label>,
    /// Techniques that finish it.
    pub techniques: Option<TechniqueSet>,
    /// The hardest technique of its explanation: the easier ones get stuck, and no harder one is needed.
    pub needs: Option<Technique>,
}

impl Filter {
    /// Whether the puzzle meets every condition. The cheap ones come first, and a rating stops once it is too high.
    pub fn accepts(&self, puzzle: &Puzzle, control: &Control) -> Result<bool, Stopped> {
        if self.clues.is_some_and(|clues| !clues.contains(puzzle.givens().filled().len())) {
            return Ok(false);
        }
        if *self == (Self { clues: self.clues, ..Self::default() }) {
            return Ok(true);
        }
        Ok(is_unique(&mut Solver::new(puzzle.rules()), puzzle.givens(), control)?
            && (!self.minimal || is_minimal(puzzle, control)?)
            && self.suits_techniques(puzzle, control)?
            && self.suits_rating(puzzle, control)?)
    }

    fn suits_rating(&self, puzzle: &Puzzle, control: &Control) -> Result<bool, Stopped> {
        let ceilings = [self.rating.map(|range| range.most), self.difficulty.map(Label::highest_tenths)];
        let Some(ceiling) = ceilings.into_iter().flatten().min() else { return Ok(true) };
        let suits = |label| self.difficulty.is_none_or(|wanted| wanted == label);
        let Some(classic) = puzzle.classic() else {
            return Ok(self.rating.is_none() && suits(grade(puzzle, control).or(Err(Stopped))?.label));
        };
        let rating = rate_up_to(classic.givens(), ceiling, control)?;
        Ok(rating.is_some_and(|rating| suits(rating.label) && self.rating.is_none_or(|range| range.contains(&rating))))
    }

    fn suits_techniques(&self, puzzle: &Puzzle, control: &Control) -> Result<bool, Stopped> {
        if self.techniques.is_none() && self.needs.is_none() {
            return Ok(true);
        }
        let start = wide::Position::from(&with_givens(puzzle, puzzle.givens()));
        match start.classic() {
            Some(classic) => self.finishes(classic, control),
            None => self.finishes(start.0, control),
        }
    }

    fn finishes<G: Geometry>(&self, mut position: Position<G>, control: &Control) -> Result<bool, Stopped> {
        let chosen = self.techniques.unwrap_or(TechniqueSet::ALL);
        let allowed = chosen.iter().filter(|&technique| self.needs.is_none_or(|needs| technique <= needs)).collect();
        let mut is_needed = self.needs.is_none();
        while let Some(step) = next_step(&position, allowed, control)? {
            is_needed |= Some(step.technique) == self.needs;
            position.apply(&step);
        }
        Ok(is_needed && position.is_solved())
    }
}
