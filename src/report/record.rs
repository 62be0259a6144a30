//! What a command found out about one puzzle.

use super::failure::Failure;
use super::lesson::Lesson;
use super::reading::ReadingNotes;
use super::status::{self, Status};
use crate::error_kind::ErrorKind;
use crate::logic::Technique;
use crate::rate::{Rating, Richter};
use crate::solve::{BacktrackEvent, BacktrackStats, Diagnosis};
use crate::wording::Messages;
use crate::{CellSet, Grid, Puzzle};

/// The result of a command for one puzzle, or for an input that failed.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) source: String,
    pub(crate) index: usize,
    pub(super) messages: Messages,
    pub(super) outcome: Result<Box<Report>, Failure>,
}

#[derive(Clone, Debug)]
pub(super) struct Report {
    pub(super) puzzle: Puzzle,
    pub(super) status: Status,
    pub(super) diagnosis: Diagnosis,
    pub(super) reading: Option<ReadingNotes>,
    pub(super) answer: Answer,
    pub(super) with_layout: bool,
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

impl Record {
    /// The record of an input, or of its `index`th puzzle, that gave no result.
    pub(crate) fn failed(source: &str, index: usize, failure: Failure, messages: Messages) -> Self {
        Self { source: source.to_owned(), index, messages, outcome: Err(failure) }
    }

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

    /// What went wrong, if there is no result.
    pub fn error(&self) -> Option<ErrorKind> {
        self.outcome.as_ref().err().map(|failure| failure.kind)
    }

    /// The id of the [`error`](Self::error), such as `no-grid`.
    pub fn error_kind(&self) -> Option<&str> {
        self.error().map(ErrorKind::id)
    }

    /// The command line's exit status for this record: 0 done, 1 a fault in the puzzle or the player's work, 2 an error.
    pub fn exit_status(&self) -> u8 {
        match &self.outcome {
            Err(failure) if failure.kind == ErrorKind::Unmet => status::FAULT,
            Err(_) => status::FAILURE,
            Ok(report) => match report.answer {
                Answer::Checked { mistakes } if !mistakes.is_empty() => status::FAULT,
                _ => report.status.exit_status(matches!(report.answer, Answer::Refused)),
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
        self.reading.as_ref().map_or(CellSet::EMPTY, |reading| reading.doubtful)
    }
}
