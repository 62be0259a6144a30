//! What a command found out about one puzzle.

use super::lesson::Lesson;
use crate::logic::Technique;
use crate::rate::{Rating, Richter};
use crate::solve::{BacktrackEvent, BacktrackStats, Diagnosis};
use crate::wording::Messages;
use crate::{Cell, CellSet, Digit, Grid, Puzzle};

/// The result of a command for one puzzle, or for an input that failed.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) source: String,
    pub(crate) index: usize,
    pub(super) messages: Messages,
    pub(super) outcome: Result<Box<Report>, Failure>,
}

#[derive(Clone, Debug)]
pub(super) struct Failure {
    pub(super) kind: &'static str,
    pub(super) message: String,
}

#[derive(Clone, Debug)]
pub(super) struct Report {
    pub(super) puzzle: Puzzle,
    pub(super) status: Status,
    pub(super) diagnosis: Diagnosis,
    pub(super) scan: Option<Scan>,
    pub(super) answer: Answer,
}

/// What the givens allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// There is exactly one solution.
    Unique,
    /// There are several solutions.
    Multiple,
    /// There is no solution.
    Unsolvable,
    /// There is a solution, and no other was looked for.
    Solved,
    /// The input could not be read, or the work was not done: see [`Record::error_kind`].
    Error,
}

#[derive(Clone, Debug)]
pub(super) enum Answer {
    /// The command needs a solution, or just one, and the puzzle does not oblige.
    Refused,
    Read,
    Solved {
        solution: Grid,
        mistakes: CellSet,
    },
    Backtracked {
        solution: Option<Grid>,
        mistakes: CellSet,
        stats: Option<BacktrackStats>,
        events: Option<Vec<(BacktrackEvent, BacktrackStats)>>,
    },
    Counted {
        count: u64,
        exhaustive: bool,
        solutions: Option<Vec<Grid>>,
    },
    Taught(Box<Lesson>),
    Checked {
        mistakes: CellSet,
    },
    Rated {
        rating: Rating,
        richter: Option<Richter>,
    },
    Generated {
        rating: Rating,
        solution: Grid,
        seed: u64,
        needs: Option<Technique>,
    },
}

/// Where a puzzle lies in its picture, and how sure the reading is.
#[derive(Clone, Debug)]
pub(super) struct Scan {
    /// The crossings, row by row as the puzzle reads upright, in the pixels of the full-size picture.
    pub(super) mesh: [[f32; 2]; 100],
    pub(super) size: [u32; 2],
    pub(super) page: Option<usize>,
    pub(super) doubtful: CellSet,
    pub(super) marked: CellSet,
    /// Each cell with what was seen in it, and what was taken.
    pub(super) corrected: Vec<(Cell, Option<Digit>, Option<Digit>)>,
    /// The grid alone, as a `data:` URL.
    pub(super) straightened: Option<String>,
}

impl Record {
    /// The name that was given for the input.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The puzzle's place in its input, from 1. A picture's main puzzle is first.
    pub fn index(&self) -> usize {
        self.index
    }

    /// How many solutions the givens have, or that there is no result.
    pub fn status(&self) -> Status {
        self.report().map_or(Status::Error, |report| report.status)
    }

    /// The puzzle as read, unless the input failed.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.report().map(|report| &report.puzzle)
    }

    /// The solution that `solve` gives. It may be one of several: see [`status`](Self::status).
    pub fn solution(&self) -> Option<&Grid> {
        self.report()?.solution()
    }

    /// The player's entries that differ from the solution, as `check`, `solve`, `hint` and `explain` find them.
    pub fn mistakes(&self) -> CellSet {
        self.report().map_or(CellSet::EMPTY, Report::mistakes)
    }

    /// The cells of a picture that the user should compare with it before trusting the result.
    pub fn doubtful(&self) -> CellSet {
        self.report().map_or(CellSet::EMPTY, Report::doubtful)
    }

    /// The id of what went wrong, such as `no-grid`, if there is no result.
    pub fn error_kind(&self) -> Option<&str> {
        self.outcome.as_ref().err().map(|failure| failure.kind)
    }

    /// The command line's exit status for this record: 0 done, 1 a fault in the puzzle or the player's work, 2 an error.
    pub fn exit_status(&self) -> u8 {
        match &self.outcome {
            Err(failure) if failure.kind == super::new_puzzles::UNMET => 1,
            Err(_) => 2,
            Ok(report) => match report.answer {
                Answer::Refused => 1,
                Answer::Checked { mistakes } if !mistakes.is_empty() => 1,
                _ => u8::from(report.status == Status::Unsolvable),
            },
        }
    }

    /// The rating that `rate` or `generate` gives.
    pub fn rating(&self) -> Option<&Rating> {
        match &self.report()?.answer {
            Answer::Rated { rating, .. } | Answer::Generated { rating, .. } => Some(rating),
            _ => None,
        }
    }

    pub(super) fn report(&self) -> Option<&Report> {
        self.outcome.as_deref().ok()
    }
}

impl Failure {
    pub(super) fn stopped(messages: &Messages) -> Self {
        Self { kind: "stopped", message: messages.text("stopped") }
    }
}

impl Report {
    pub(super) fn solution(&self) -> Option<&Grid> {
        match &self.answer {
            Answer::Solved { solution, .. } => Some(solution),
            Answer::Backtracked { solution, .. } => solution.as_ref(),
            _ => None,
        }
    }

    /// The entries that differ from the solution, for the commands that look.
    pub(super) fn mistakes(&self) -> CellSet {
        match &self.answer {
            Answer::Solved { mistakes, .. } | Answer::Backtracked { mistakes, .. } | Answer::Checked { mistakes } => {
                *mistakes
            }
            Answer::Taught(lesson) => lesson.mistakes,
            _ => CellSet::EMPTY,
        }
    }

    pub(super) fn doubtful(&self) -> CellSet {
        self.scan.as_ref().map_or(CellSet::EMPTY, |scan| scan.doubtful)
    }
}

impl Status {
    /// The word that JSON records use, such as `unique`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Solved => "solved",
            Self::Error => "error",
        }
    }
}

impl Scan {
    /// The user has said what this cell holds.
    pub(super) fn settle(&mut self, cell: Cell) {
        self.doubtful.remove(cell);
        self.marked.remove(cell);
        self.corrected.retain(|&(corrected, ..)| corrected != cell);
    }
}
