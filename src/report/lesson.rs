//! `explain` and `hint`, from where the player stands.

use super::marks::{PlayerPosition, Taken};
use super::{Marks, Options, ToDigit};
use crate::logic::wide::{self, Position, Step};
use crate::logic::{LogicError, Technique, TechniqueSet};
use crate::rules::{CellSet, Grid, Puzzle};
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
    pub(super) marks_taken: Option<Taken>,
    /// How to show it as text: with runs of singles folded, and with Eureka notation.
    pub(super) compact: bool,
    pub(super) notation: bool,
    /// When the allowed techniques ran out, the simplest other one that would go on.
    pub(super) next_technique: Option<Technique>,
}

#[derive(Clone, Debug)]
pub(super) enum LessonKind {
    /// Each step follows the one before.
    Path { reached: Box<Position> },
    /// Each step stands alone, in the starting position.
    Hints,
    /// Each step follows the one before, and the last places a digit.
    ToDigit,
}

impl Lesson {
    /// Each step with the position before it.
    pub(super) fn walk(&self) -> impl Iterator<Item = (Position, &Step)> {
        self.steps.iter().scan(self.start.clone(), |position, step| {
            let before = position.clone();
            if !matches!(self.kind, LessonKind::Hints) {
                position.apply(step);
            }
            Some((before, step))
        })
    }

    /// A lesson with no step yet, which starts from the player's position less its faults.
    fn open(puzzle: &Puzzle, solution: &Grid, marks: Marks, reveal: u8, options: &Options) -> Self {
        let mistakes = mistakes(puzzle, solution);
        let PlayerPosition { position, taken, struck } = PlayerPosition::of(puzzle, solution, mistakes, marks);
        Self {
            kind: LessonKind::Hints,
            start: position,
            steps: Vec::new(),
            reveal,
            mistakes,
            struck,
            marks_taken: taken,
            compact: options.compact,
            notation: options.notation,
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
    marks: Marks,
    options: &Options,
    control: &Control,
) -> Result<Box<Lesson>, Stopped> {
    let lesson = Lesson::open(puzzle, solution, marks, 3, options);
    let find_path = if options.shortest { wide::explain_shortest } else { wide::explain };
    let path = find_path(&lesson.start, options.allowed(), control).map_err(stopped)?;
    Ok(Box::new(Lesson {
        kind: LessonKind::Path { reached: Box::new(path.reached) },
        steps: path.steps,
        next_technique: path.next_technique,
        ..lesson
    }))
}

/// A hint that names the position's faults, and has no step.
pub(super) fn withheld(puzzle: &Puzzle, solution: &Grid, marks: Marks, options: &Options) -> Box<Lesson> {
    Box::new(Lesson::open(puzzle, solution, marks, options.reveal, options))
}

/// A fault in the position comes first, so then there is no step.
pub(super) fn hint(
    puzzle: &Puzzle,
    solution: &Grid,
    marks: Marks,
    options: &Options,
    control: &Control,
) -> Result<Box<Lesson>, Stopped> {
    let mut lesson = withheld(puzzle, solution, marks, options);
    if !(lesson.mistakes | lesson.struck).is_empty() {
        return Ok(lesson);
    }
    let (start, allowed) = (&lesson.start, options.allowed());
    let to_digit = match options.to_digit {
        Some(ToDigit::Auto) => lesson.marks_taken != Some(Taken::Candidates),
        wanted => wanted == Some(ToDigit::Always),
    };
    lesson.steps = match options.all {
        true => wide::all_steps(start, allowed, control),
        false if to_digit => wide::steps_to_digit(start, allowed, control),
        false => wide::hint(start, allowed, control).map(Vec::from_iter),
    }
    .map_err(stopped)?;
    if !options.all && lesson.steps.len() > 1 {
        // Where to look next would give the first step away.
        if options.reveal < 3 { lesson.steps.truncate(1) } else { lesson.kind = LessonKind::ToDigit }
    }
    if lesson.steps.is_empty() {
        let others = allowed.iter().fold(TechniqueSet::ALL, TechniqueSet::without);
        lesson.next_technique = wide::hint(start, others, control).map_err(stopped)?.map(|step| step.technique);
    }
    Ok(lesson)
}
