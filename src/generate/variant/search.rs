//! Finds puzzles of any kind that meet a request.

use std::ops::ControlFlow;

use super::Variety;
use super::aim::Aim;
use super::givens::Digger;
use super::killer::caged;
use super::regions::random_jigsaw;
use super::solution::random_solution;
use crate::generate::batch::make_in_order;
use crate::generate::lesson::Lesson;
use crate::generate::{GenerateError, Request};
use crate::logic::geometry::General;
use crate::logic::position::Position;
use crate::random::Random;
use crate::rate::grade::{Grade, Grader};
use crate::rules::{Grid, Puzzle, Rules};
use crate::{Control, Stopped};

/// The puzzles tried on one solution, since a jigsaw's takes longer to draw than its givens.
const TRIES: usize = 6;
/// Below this size some difficulties do not exist: singles finish every plain 4×4.
const ROOMY_SIZE: u8 = 6;
/// On a smaller board, the search gives up after so many solutions.
const MOST_SMALL_SOLUTIONS: usize = 400;

/// A new puzzle of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Its rules and givens. A killer has no givens.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Grid,
    /// Its difficulty.
    pub grade: Grade,
}

/// Makes one puzzle: the first that [`generate`] would deliver.
///
/// ```
/// use sudokulens::variant::{Kind, Variety, generate_one};
/// use sudokulens::{Control, generate::Request, rate::Label};
///
/// let mut request = Request::new(2026);
/// request.difficulty = Some(Label::Easy);
/// let made = generate_one(&Variety::new(&[Kind::Jigsaw], 6, None)?, &request, &Control::new())?;
/// assert_eq!((made.puzzle.rules().kinds(), made.grade.label), (vec![Kind::Jigsaw], Label::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate_one(variety: &Variety, request: &Request, control: &Control) -> Result<Generated, GenerateError> {
    if variety.is_classic() {
        return crate::generate::generate_one(request, control).map(Generated::from);
    }
    PuzzleSearch::new(variety, request)?.make(0, control)
}

/// Does what [`generate`](crate::generate::generate) does, for any kind. A killer's symmetry is that of its cages.
pub fn generate(
    variety: &Variety,
    request: &Request,
    count: usize,
    control: &Control,
    mut deliver: impl FnMut(Generated) -> ControlFlow<()>,
) -> Result<(), GenerateError> {
    if variety.is_classic() {
        return crate::generate::generate(request, count, control, |classic| deliver(classic.into()));
    }
    let (search, mut ended) = (PuzzleSearch::new(variety, request)?, Ok(()));
    let make = |index, control: &Control| match search.make(index, control) {
        Err(GenerateError::Stopped) => Err(Stopped),
        made => Ok(made),
    };
    make_in_order(count, control, make, |made| match made {
        Ok(made) => deliver(made),
        Err(error) => {
            ended = Err(error);
            ControlFlow::Break(())
        }
    })?;
    ended
}

impl From<crate::generate::Generated> for Generated {
    fn from(classic: crate::generate::Generated) -> Self {
        let grade = Grade { label: classic.rating.label, hardest: classic.rating.hardest };
        Self { puzzle: (&crate::Puzzle::new(classic.givens)).into(), solution: classic.solution.into(), grade }
    }
}

struct PuzzleSearch<'a> {
    variety: &'a Variety,
    request: &'a Request,
    lesson: Option<Lesson>,
    aim: Aim,
}

impl<'a> PuzzleSearch<'a> {
    fn new(variety: &'a Variety, request: &'a Request) -> Result<Self, GenerateError> {
        if request.is_bounded() {
            return Err(GenerateError::ClassicOnly);
        }
        let lesson = Lesson::of(request, &variety.example())?;
        let aim = Aim::of(request, lesson);
        if variety.killer && aim.allowed.iter().all(|technique| technique.applies_to(&variety.houses)) {
            return Err(GenerateError::Unsuited);
        }
        let is_too_hard = aim.allowed.iter().all(|technique| aim.easier.contains(technique));
        if is_too_hard || request.difficulty > Some(aim.label) {
            return Err(GenerateError::Contradictory);
        }
        Ok(Self { variety, request, lesson, aim })
    }

    fn make(&self, index: usize, control: &Control) -> Result<Generated, GenerateError> {
        let (houses, random) = (&self.variety.houses, &mut self.request.random(index));
        let mut solutions = 0;
        while houses.size() >= ROOMY_SIZE || solutions < MOST_SMALL_SOLUTIONS {
            control.check()?;
            let drawn = if self.variety.jigsaw {
                Some(random_jigsaw(houses, random, control)?)
            } else {
                random_solution(houses, &Grid::empty(houses), random, control)?.map(|grid| (houses.clone(), grid))
            };
            let Some((houses, solution)) = drawn else { continue };
            solutions += 1;
            for _ in 0..if self.variety.killer { 1 } else { TRIES } {
                if let Some(puzzle) = self.draft(&houses, &solution, random, control)?
                    && let Some(grade) = self.accepted(&puzzle, control)?
                {
                    return Ok(Generated { puzzle, solution, grade });
                }
            }
        }
        Err(GenerateError::TooSmall)
    }

    fn draft(
        &self,
        houses: &Rules,
        solution: &Grid,
        random: &mut Random,
        control: &Control,
    ) -> Result<Option<Puzzle>, Stopped> {
        let (aim, symmetry) = (self.aim, self.request.symmetry);
        if self.variety.killer {
            return Ok(caged(houses, solution, symmetry, aim, random, control)?.map(Puzzle::empty));
        }
        let digger = Digger { rules: houses, solution, orbits: &symmetry.orbits_of(houses), aim, control };
        let givens = match digger.givens(random)? {
            Some(givens) if self.lesson.is_some() => Some(digger.sparsest(&givens, random)?),
            givens => givens,
        };
        Ok(givens.and_then(|givens| Puzzle::new(houses.clone(), &givens).ok()))
    }

    /// The grade of a puzzle that meets the request.
    fn accepted(&self, puzzle: &Puzzle, control: &Control) -> Result<Option<Grade>, Stopped> {
        let (rules, difficulty) = (puzzle.rules(), self.request.difficulty);
        if let Some(lesson) = self.lesson
            && !lesson.suits(&Position::new(General::new(rules), puzzle.givens().clone()), control)?
        {
            return Ok(None);
        }
        let grade = Grader::new(rules).grade_with(puzzle.givens(), self.aim.graded_with, control)?;
        Ok(grade.filter(|grade| difficulty.is_none_or(|label| label == grade.label)))
    }
}
