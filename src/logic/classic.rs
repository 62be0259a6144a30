//! The engine in the terms of a classic grid.

use super::evidence::{self, CandidateRole, HouseRole};
use super::explain::{self, LogicError};
use super::geometry::{Classic, General};
use super::pattern::Pattern;
use super::technique::Technique;
use super::technique_set::TechniqueSet;
use super::{position, ruled, step};
use crate::rules::{self, Rules};
use crate::{Candidate, Cell, CellSet, Control, Digit, DigitSet, Grid, House, Puzzle};

/// A grid with the candidates of its empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    inner: position::Position<Classic>,
}

impl Position {
    /// The start of a puzzle, with every candidate that the givens allow.
    pub fn new(givens: &Grid) -> Self {
        Self { inner: position::Position::new(Classic, *givens) }
    }

    /// The digits placed so far, givens included.
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.inner.grid
    }

    /// The cells whose digit was printed.
    #[inline]
    pub const fn given_cells(&self) -> CellSet {
        self.inner.givens
    }

    /// The cells still to fill.
    #[inline]
    pub const fn empty_cells(&self) -> CellSet {
        self.inner.empty
    }

    /// The digits that a cell can still hold; none if it is filled.
    #[inline]
    pub const fn candidates(&self, cell: Cell) -> DigitSet {
        self.inner.candidates[cell.index()].classic()
    }

    /// The empty cells that can still hold a digit.
    #[inline]
    pub const fn places(&self, digit: Digit) -> CellSet {
        self.inner.places[digit.index()]
    }

    /// Whether every cell is filled.
    #[inline]
    pub const fn is_solved(&self) -> bool {
        self.inner.empty.is_empty()
    }

    /// Makes a step's placements and eliminations. A placement also clears its digit from the cell's peers.
    pub fn apply(&mut self, step: &Step) {
        step.eliminate.iter().for_each(|&candidate| self.inner.eliminate(candidate.into()));
        step.place.iter().for_each(|&candidate| self.inner.place(candidate.into()));
    }
}

/// Where the player stands: their entries are placed, and a cell with pencil marks keeps only those.
impl From<&Puzzle> for Position {
    fn from(puzzle: &Puzzle) -> Self {
        let marks = |cell| puzzle.marks(cell).into();
        Self { inner: position::Position::played(Classic, puzzle.position(), puzzle.givens().filled(), marks) }
    }
}

impl From<&Position> for ruled::Position {
    fn from(position: &Position) -> Self {
        Self::of_classic(&position.inner, General::new(Rules::classic()))
    }
}

/// One deduction, with the pattern that proves it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The technique that found it.
    pub technique: Technique,
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it removes. Those that a placement clears need not be listed.
    pub eliminate: Vec<Candidate>,
    pattern: Pattern,
}

impl Step {
    fn of(step::Step { technique, place, eliminate, pattern }: step::Step) -> Self {
        Self { technique, place: narrowed(place), eliminate: narrowed(eliminate), pattern }
    }

    /// What to draw for this step, given the position before it.
    pub fn evidence(&self, position: &Position) -> Evidence {
        let evidence::Evidence { focus, houses, cells, candidates, links, .. } =
            step::Step::from(self).evidence(&position.into());
        let link = |evidence::Link { from, to, strong, .. }| Link { from: narrowed(from), to: narrowed(to), strong };
        Evidence {
            focus: focus.into_iter().filter_map(rules::House::classic).collect(),
            houses: houses.into_iter().filter_map(|(house, role)| Some((house.classic()?, role))).collect(),
            cells: cells.classic(),
            candidates: candidates.into_iter().filter_map(|(one, role)| Some((one.classic()?, role))).collect(),
            links: links.into_iter().map(link).collect(),
        }
    }
}

impl From<&Step> for step::Step {
    fn from(step: &Step) -> Self {
        let [place, eliminate] = [&step.place, &step.eliminate].map(|all| all.iter().map(|&one| one.into()).collect());
        Self { technique: step.technique, place, eliminate, pattern: step.pattern.clone() }
    }
}

fn narrowed(candidates: Vec<rules::Candidate>) -> Vec<Candidate> {
    candidates.into_iter().filter_map(rules::Candidate::classic).collect()
}

/// The parts of the grid that a step rests on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// Houses to look at, which give nothing more away.
    pub focus: Vec<House>,
    /// The houses of the pattern.
    pub houses: Vec<(House, HouseRole)>,
    /// The cells of the pattern, and the placed digits that justify a single.
    pub cells: CellSet,
    /// The candidates of the pattern.
    pub candidates: Vec<(Candidate, CandidateRole)>,
    /// The links of a chain, in order.
    pub links: Vec<Link>,
}

/// An inference between two candidates, or groups of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Where it starts.
    pub from: Vec<Candidate>,
    /// Where it leads.
    pub to: Vec<Candidate>,
    /// Whether the two cannot both be false. Otherwise they cannot both be true.
    ///
    /// In a forcing chain that may hold only given the links before it.
    pub strong: bool,
}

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

/// The step that a person would find most easily, if the allowed techniques have one.
pub fn hint(position: &Position, allowed: TechniqueSet, control: &Control) -> Result<Option<Step>, LogicError> {
    Ok(explain::hint(&position.into(), allowed, control)?.map(Step::of))
}

/// Every step that the allowed techniques find, easiest first. Of chains, the shortest for each elimination.
pub fn all_steps(position: &Position, allowed: TechniqueSet, control: &Control) -> Result<Vec<Step>, LogicError> {
    Ok(explain::all_steps(&position.into(), allowed, control)?.into_iter().map(Step::of).collect())
}

/// Takes the easiest step again and again, until the grid is full or the allowed techniques run out.
///
/// A path that finishes leaves out the steps whose eliminations it never uses.
pub fn explain(start: &Position, allowed: TechniqueSet, control: &Control) -> Result<Explanation, LogicError> {
    let path = explain::explain(&start.into(), allowed, control)?;
    let mut reached = *start;
    path.steps.iter().for_each(|step| reached.inner.apply(step));
    let steps = path.steps.into_iter().map(Step::of).collect();
    Ok(Explanation { start: *start, steps, reached, next_technique: path.next_technique })
}
