//! `explain` and `hint`, from where the player stands.

use super::Options;
use crate::logic::wide::{self, Position, Step};
use crate::logic::{LogicError, Technique, TechniqueSet};
use crate::rules::{Candidate, CellSet, Grid, Puzzle};
use crate::{Control, Stopped};

#[derive(Clone, Debug)]
pub(super) struct Lesson {
    pub(super) kind: LessonKind,
    pub(super) start: Position,
    pub(super) steps: Vec<Step>,
    pub(super) reveal: u8,
    pub(super) mistakes: CellSet,
    /// The cells whose pencil marks lack their true digit.
    pub(super) struck: CellSet,
    /// When the allowed techniques ran out, the simplest other one that would go on.
    pub(super) next_technique: Option<Technique>,
}

#[derive(Clone, Debug)]
pub(super) enum LessonKind {
    /// Each step follows the one before.
    Path { reached: Box<Position> },
    /// Each step stands alone, in the starting position.
    Hints,
}

impl Lesson {
    /// Each step with the position before it.
    pub(super) fn walk(&self) -> impl Iterator<Item = (Position, &Step)> {
        self.steps.iter().scan(self.start.clone(), |position, step| {
            let before = position.clone();
            if matches!(self.kind, LessonKind::Path { .. }) {
                position.apply(step);
            }
            Some((before, step))
        })
    }

    /// A lesson with no step yet, which starts from the player's position less its faults.
    fn open(puzzle: &Puzzle, solution: &Grid, reveal: u8) -> Self {
        let lacks =
            |truth: &Candidate| !puzzle.marks(truth.cell).is_empty() && !puzzle.marks(truth.cell).contains(truth.digit);
        let (mistakes, struck) =
            (mistakes(puzzle, solution), solution.digits().filter(lacks).map(|truth| truth.cell).collect());
        let mut mended = puzzle.clone();
        (mistakes | struck).iter().for_each(|cell| mended.clear(cell));
        Self {
            kind: LessonKind::Hints,
            start: Position::from(&mended),
            steps: Vec::new(),
            reveal,
            mistakes,
            struck,
            next_technique: None,
        }
    }
}

/// The entries that differ from the solution.
pub(super) fn mistakes(puzzle: &Puzzle, solution: &Grid) -> CellSet {
    puzzle
        .entries()
        .digits()
        .filter(|entry| solution.get(entry.cell) != Some(entry.digit))
        .map(|entry| entry.cell)
        .collect()
}

// The puzzle has one solution and the position was mended, so the only error left is a stop.
fn stopped(_: LogicError) -> Stopped {
    Stopped
}

pub(super) fn explain(
    puzzle: &Puzzle,
    solution: &Grid,
    options: &Options,
    control: &Control,
) -> Result<Box<Lesson>, Stopped> {
    let lesson = Lesson::open(puzzle, solution, 3);
    let path = wide::explain(&lesson.start, options.allowed(), control).map_err(stopped)?;
    Ok(Box::new(Lesson {
        kind: LessonKind::Path { reached: Box::new(path.reached) },
        steps: path.steps,
        next_technique: path.next_technique,
        ..lesson
    }))
}

/// A fault in the position comes first, so then there is no step.
pub(super) fn hint(
    puzzle: &Puzzle,
    solution: &Grid,
    options: &Options,
    control: &Control,
) -> Result<Box<Lesson>, Stopped> {
    let mut lesson = Box::new(Lesson::open(puzzle, solution, options.reveal));
    if !(lesson.mistakes | lesson.struck).is_empty() {
        return Ok(lesson);
    }
    let (start, allowed) = (&lesson.start, options.allowed());
    lesson.steps = match options.all {
        true => wide::all_steps(start, allowed, control),
        false => wide::hint(start, allowed, control).map(Vec::from_iter),
    }
    .map_err(stopped)?;
    if lesson.steps.is_empty() {
        let others = allowed.iter().fold(TechniqueSet::ALL, TechniqueSet::without);
        lesson.next_technique = wide::hint(start, others, control).map_err(stopped)?.map(|step| step.technique);
    }
    Ok(lesson)
}
