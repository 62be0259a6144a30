//! What a command found out about one puzzle.

use std::sync::OnceLock;

use super::Options;
use super::collecting::Collected;
use super::failure::Failure;
use super::lesson::Lesson;
use super::marks::Taken;
use super::reading::ReadingNotes;
use super::status::{self, Status};
use crate::error_kind::ErrorKind;
use crate::format::{Site, TableRow};
use crate::logic::Technique;
use crate::rate::grade::Grade;
use crate::rate::{Label, Rating, Richter};
use crate::rules::{Candidate, Cell, CellSet, Digit, Grid, Kind, Puzzle};
use crate::solve::variant::Diagnosis;
use crate::solve::{BacktrackEvent, BacktrackStats};
use crate::wording::Messages;

/// The result of a command for one puzzle, or for an input that failed.
///
/// The methods whose names start with `variant_` serve every kind of Sudoku, classic too. Their namesakes give the
/// classic types, which cannot state other rules or hold other sizes.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) source: String,
    pub(crate) index: usize,
    pub(super) messages: Messages,
    /// The row of the input's table, where it is to be written out again.
    pub(super) row: Option<TableRow>,
    pub(super) outcome: Result<Box<Report>, Failure>,
}

#[derive(Clone, Debug)]
pub(super) struct Report {
    pub(super) puzzle: Puzzle,
    pub(super) status: Status,
    pub(super) diagnosis: Diagnosis,
    /// The rules that would leave one of several solutions.
    pub(super) unique_as: &'static [Kind],
    pub(super) reading: Option<ReadingNotes>,
    /// Where the command made use of pencil marks, or chose not to.
    pub(super) marks_taken: Option<Taken>,
    pub(super) answer: Answer,
    pub(super) with_layout: bool,
    pub(super) with_links: bool,
    /// What an answer has in place of givens. An entry cannot stand on a given, so they are kept apart.
    pub(super) changed_givens: Vec<Candidate>,
    /// The puzzle and its solution in the classic types, made when a caller asks for them.
    pub(super) classic: OnceLock<Box<(Option<crate::Puzzle>, Option<crate::Grid>)>>,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Difficulty {
    pub(super) label: Label,
    pub(super) hardest: Option<Technique>,
    /// Only classic puzzles have a place on the Sudoku Explainer scale.
    pub(super) rating: Option<Rating>,
}

impl From<Rating> for Difficulty {
    fn from(rating: Rating) -> Self {
        Self { label: rating.label, hardest: rating.hardest, rating: Some(rating) }
    }
}

impl From<Grade> for Difficulty {
    fn from(grade: Grade) -> Self {
        Self { label: grade.label, hardest: grade.hardest, rating: None }
    }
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
        events: Option<Vec<SearchEvent>>,
    },
    Counted {
        count: u64,
        exhaustive: bool,
        /// Whether it was stopped before the limit.
        cut_short: bool,
        solutions: Option<Vec<Grid>>,
    },
    Taught(Box<Lesson>),
    Collected(Box<Collected>),
    Checked {
        mistakes: CellSet,
    },
    Rated {
        difficulty: Difficulty,
        richter: Option<Richter>,
    },
    Generated {
        difficulty: Difficulty,
        solution: Grid,
        seed: u64,
        needs: Option<Technique>,
    },
}

/// One move of a backtracking search.
#[derive(Clone, Copy, Debug)]
pub(super) struct SearchEvent {
    /// How many came before it.
    pub(super) index: u64,
    pub(super) event: BacktrackEvent,
    /// For a digit that does not fit, the house that has it already, and where.
    pub(super) clash: Option<(crate::House, crate::Cell)>,
    /// The counters after it.
    pub(super) stats: BacktrackStats,
}

impl Record {
    /// The record of an input, or of its `index`th puzzle, that gave no result.
    pub(crate) fn failed(source: &str, index: usize, failure: Failure, messages: Messages) -> Self {
        Self { source: source.to_owned(), index, messages, row: None, outcome: Err(failure) }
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

    /// The puzzle as read, unless the input failed or the puzzle is not classic.
    pub fn puzzle(&self) -> Option<&crate::Puzzle> {
        self.report()?.classic().0.as_ref()
    }

    /// The solution that `solve` gives, if it is 9×9. It may be one of several: see [`status`](Self::status).
    pub fn solution(&self) -> Option<&crate::Grid> {
        self.report()?.classic().1.as_ref()
    }

    /// The player's entries that differ from the solution, as `check`, `solve`, `hint` and `explain` find them.
    pub fn mistakes(&self) -> crate::CellSet {
        self.variant_mistakes().classic()
    }

    /// The cells of a picture that the user should compare with it before trusting the result.
    pub fn doubtful(&self) -> crate::CellSet {
        self.variant_doubtful().classic()
    }

    /// The puzzle as read, with its rules, unless the input failed.
    pub fn variant_puzzle(&self) -> Option<&Puzzle> {
        self.report().map(|report| &report.puzzle)
    }

    /// What `canonical` or `minimise` makes of the puzzle, or the puzzle with the marks that `candidates` finds.
    pub fn derived(&self) -> Option<&Puzzle> {
        self.report()?.collected()?.puzzle()
    }

    /// The [`solution`](Self::solution), at any size.
    pub fn variant_solution(&self) -> Option<&Grid> {
        self.report()?.solution()
    }

    /// The [`mistakes`](Self::mistakes), at any size.
    pub fn variant_mistakes(&self) -> CellSet {
        self.report().map_or(CellSet::EMPTY, Report::mistakes)
    }

    /// The [`doubtful`](Self::doubtful) cells, at any size.
    pub fn variant_doubtful(&self) -> CellSet {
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
                Answer::Counted { cut_short: true, .. } => status::FAILURE,
                _ => report.status.exit_status(matches!(report.answer, Answer::Refused)),
            },
        }
    }

    /// The rating that `rate` or `generate` gives to a classic puzzle.
    pub fn rating(&self) -> Option<&Rating> {
        self.report()?.difficulty()?.rating.as_ref()
    }

    /// The difficulty in a word, which `rate` and `generate` give to a puzzle of any kind.
    pub fn label(&self) -> Option<Label> {
        Some(self.report()?.difficulty()?.label)
    }

    pub(super) fn report(&self) -> Option<&Report> {
        self.outcome.as_deref().ok()
    }
}

impl Report {
    /// The report of a puzzle from a text, with nothing to diagnose.
    pub(super) fn new(puzzle: Puzzle, status: Status, answer: Answer, options: &Options) -> Self {
        Self {
            puzzle,
            status,
            diagnosis: Diagnosis::Proper,
            unique_as: &[],
            reading: None,
            marks_taken: None,
            answer,
            with_layout: options.layout,
            with_links: options.links,
            changed_givens: Vec::new(),
            classic: OnceLock::new(),
        }
    }

    /// Counts each given that a checked answer has changed as a mistake.
    pub(super) fn note_changed_givens(&mut self, attempt: &Grid) {
        let (Answer::Checked { mistakes }, givens) = (&mut self.answer, self.puzzle.givens()) else { return };
        let changes = |written: &Candidate| givens.get(written.cell).is_some_and(|given| given != written.digit);
        self.changed_givens = attempt.digits().filter(changes).collect();
        self.changed_givens.iter().for_each(|written| mistakes.insert(written.cell));
    }

    /// The digit that the player wrote in a cell.
    pub(super) fn entered(&self, cell: Cell) -> Option<Digit> {
        let changed = self.changed_givens.iter().find(|written| written.cell == cell);
        changed.map(|written| written.digit).or(self.puzzle.entries().get(cell))
    }

    /// If they were asked for, the links of the sites that can be told the puzzle's rules.
    pub(super) fn links(&self) -> Option<Vec<(Site, String)>> {
        let link = |site: Site| Some((site, site.link(&self.puzzle)?));
        self.with_links.then(|| Site::ALL.into_iter().filter_map(link).collect())
    }

    fn classic(&self) -> &(Option<crate::Puzzle>, Option<crate::Grid>) {
        self.classic.get_or_init(|| Box::new((self.puzzle.classic(), self.solution().and_then(Grid::classic))))
    }

    pub(super) fn difficulty(&self) -> Option<&Difficulty> {
        match &self.answer {
            Answer::Rated { difficulty, .. } | Answer::Generated { difficulty, .. } => Some(difficulty),
            _ => None,
        }
    }

    pub(super) fn richter(&self) -> Option<&Richter> {
        if let Answer::Rated { richter, .. } = &self.answer { richter.as_ref() } else { None }
    }

    pub(super) fn lesson(&self) -> Option<&Lesson> {
        if let Answer::Taught(lesson) = &self.answer { Some(lesson) } else { None }
    }

    /// The cells that hold neither a given nor an entry.
    pub(super) fn blanks(&self) -> CellSet {
        self.puzzle.rules().cells() - self.puzzle.position().filled()
    }

    /// Whether `check` found the grid full and right, beyond doubt.
    pub(super) fn complete(&self) -> Option<bool> {
        let Answer::Checked { mistakes } = self.answer else { return None };
        Some((mistakes | self.blanks() | self.unconfirmed()).is_empty())
    }

    /// The cells on account of which there is no solution.
    pub(super) fn culprits(&self) -> CellSet {
        match &self.diagnosis {
            Diagnosis::Clash(cells) | Diagnosis::RemoveOne(cells) | Diagnosis::RemoveAll(cells) => *cells,
            Diagnosis::CageRange { cage, .. } | Diagnosis::CageDigits(cage) => cage.cells(),
            Diagnosis::Cages(cages) => cages.iter().flat_map(|cage| cage.cells()).collect(),
            Diagnosis::Total { house: Some(house), .. } => self.puzzle.rules().cells_of(*house),
            Diagnosis::Total { .. } | Diagnosis::Layout | Diagnosis::Several { .. } | Diagnosis::Proper => {
                CellSet::EMPTY
            }
        }
    }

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
        self.reading.as_ref().map_or(CellSet::EMPTY, ReadingNotes::all_doubtful)
    }

    pub(super) fn has_unread_rules(&self) -> bool {
        self.reading.as_ref().is_some_and(|reading| reading.rules.unread)
    }
}
