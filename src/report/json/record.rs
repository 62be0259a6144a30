//! The record itself. Its fields are written in this order.

use std::collections::BTreeMap;

use serde::Serialize;

use super::layout::LayoutJson;
use super::names::{digit_lists, names, value};
use super::rating::{RatingJson, RichterJson};
use super::reading::ReadingJson;
use super::search::{EventJson, StatsJson};
use super::step::StepJson;
use crate::format::RulesRecord;
use crate::report::collecting::Collected;
use crate::report::lesson::{Lesson, LessonKind};
use crate::report::record::{Answer, Record, Report};
use crate::rules::Grid;
use crate::solve::variant::Diagnosis;
use crate::wording::Messages;

/// The result of a command for one puzzle, or for an input that failed. Cells are "r3c4".
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "PuzzleRecord"))]
pub(super) struct RecordJson<'a> {
    /// The input's name: "-" for standard input, "argument" for a typed puzzle.
    source: &'a str,
    /// The puzzle's place in its input, from 1.
    index: usize,
    /// The printed digits, a character a cell, with 0 for a blank. Absent from an error record.
    #[serde(skip_serializing_if = "Option::is_none")]
    givens: Option<String>,
    /// The player's digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    /// The player's pencil marks, a string of digits a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<String>>,
    /// How the command took them: as full "candidates", as "notes" that rule nothing out, or as a Sukaku's "clues".
    #[serde(skip_serializing_if = "Option::is_none")]
    marks_taken: Option<&'static str>,
    /// Absent for a classic puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RulesRecord>,
    /// How many solutions the givens have.
    #[cfg_attr(test, schemars(extend("enum" = crate::report::Status::ALL.map(|status| status.id()))))]
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ErrorJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<ReadingJson<'a>>,
    /// With the option "layout".
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<LayoutJson>,
    /// With the option "links": by site, an address that opens the position there.
    #[serde(skip_serializing_if = "Option::is_none")]
    links: Option<BTreeMap<&'static str, String>>,
    /// The cells whose digit stands twice in a house.
    #[serde(skip_serializing_if = "Option::is_none")]
    clashes: Option<Vec<String>>,
    /// Givens whose removal would allow a solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    suspects: Option<Vec<String>>,
    /// How many of the suspects must go.
    #[serde(skip_serializing_if = "Option::is_none")]
    remove: Option<Remove>,
    /// Why the rules themselves allow no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<ConflictJson>,
    /// The number of solutions found.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u64>,
    /// Whether those are all of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    exhaustive: Option<bool>,
    /// The cells that are not the same in all solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    differing: Option<Vec<String>>,
    /// The kinds under whose rules there would be just one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    unique_as: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<Vec<MistakeJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<StatsJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Vec<EventJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<String>>,
    /// The least form of the givens under Sudoku's symmetries.
    #[serde(skip_serializing_if = "Option::is_none")]
    canonical: Option<String>,
    /// The givens, less those that can be spared.
    #[serde(skip_serializing_if = "Option::is_none")]
    minimal: Option<String>,
    /// The candidates before the first step, or the true candidates: a string of digits a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepJson>>,
    /// True for a hint whose steps follow one another to a digit. Those of other hints each stand alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    to_digit: Option<bool>,
    /// Whether the steps fill the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<bool>,
    /// The grid after the last step.
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<String>,
    /// The simplest technique that would go on, where the chosen ones ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_technique: Option<&'static str>,
    /// Its name, in the record's language.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_technique_name: Option<String>,
    /// The cells whose marks lack the true digit.
    #[serde(skip_serializing_if = "Option::is_none")]
    struck: Option<Vec<String>>,
    /// Whether the grid is full and right.
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<RatingJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    richter: Option<RichterJson>,
    /// As a string, because JavaScript's numbers would round it.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    /// What the user should be told, in the chosen language.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

/// Why there is no result.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RecordError"))]
struct ErrorJson<'a> {
    /// Later releases may add kinds.
    #[cfg_attr(test, schemars(extend("examples" = names(crate::report::ErrorKind::ALL))))]
    kind: &'static str,
    message: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
enum Remove {
    One,
    All,
}

/// A fault in a puzzle's sums or shapes.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Conflict"))]
struct ConflictJson {
    /// "cage-sum", "cage-digits", "total", "cages" or "layout".
    kind: &'static str,
    /// Those of the cages or the house at fault; none if it is the whole board.
    cells: Vec<String>,
}

/// An entry that differs from the solution.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Mistake"))]
struct MistakeJson {
    cell: String,
    entered: u8,
    /// True if the entry may have been misread, or a given on which the solution depends.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful: Option<bool>,
}

impl Record {
    /// The record as one line of JSON, as `--format json` prints it.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&RecordJson::from(self)).unwrap_or_default()
    }
}

impl<'a> From<&'a Record> for RecordJson<'a> {
    fn from(record: &'a Record) -> Self {
        let mut json =
            Self { source: &record.source, index: record.index, status: record.status().id(), ..Self::default() };
        match &record.outcome {
            Err(failure) => json.error = Some(ErrorJson { kind: failure.kind.id(), message: &failure.message }),
            Ok(report) => {
                json.add_puzzle(report);
                json.add_diagnosis(report);
                json.add_answer(report, &record.messages);
                json.message = record.message();
            }
        }
        json
    }
}

impl<'a> RecordJson<'a> {
    fn add_puzzle(&mut self, report: &'a Report) {
        let (puzzle, rules) = (&report.puzzle, report.puzzle.rules());
        self.givens = Some(puzzle.givens().to_string());
        self.entries = Some(puzzle.entries().to_string());
        self.marks = puzzle.has_marks().then(|| digit_lists(rules, |cell| puzzle.marks(cell)));
        self.marks_taken = report.marks_taken.map(|taken| taken.id());
        self.rules = (!rules.is_classic()).then(|| RulesRecord::from(rules));
        self.solution = report.solution().map(Grid::to_string);
        self.reading = report.reading.as_ref().map(|notes| ReadingJson::of(notes, report.puzzle.rules()));
        self.layout = report.with_layout.then(|| LayoutJson::from(rules));
        self.links = report.links().map(|links| links.into_iter().map(|(site, link)| (site.id(), link)).collect());
        let mistakes = report.mistakes().iter().map(|cell| MistakeJson {
            cell: cell.to_string(),
            entered: value(report.entered(cell)),
            doubtful: report.doubtful_mistakes().contains(cell).then_some(true),
        });
        let checked = matches!(report.answer, Answer::Checked { .. });
        self.mistakes = (checked || !report.mistakes().is_empty()).then(|| mistakes.collect());
    }

    fn add_diagnosis(&mut self, report: &Report) {
        let conflict = |kind| Some(ConflictJson { kind, cells: names(report.culprits()) });
        self.unique_as = (!report.unique_as.is_empty()).then(|| names(report.unique_as));
        match report.diagnosis {
            Diagnosis::Proper => {}
            Diagnosis::Clash(cells) => self.clashes = Some(names(cells)),
            Diagnosis::RemoveOne(cells) => (self.suspects, self.remove) = (Some(names(cells)), Some(Remove::One)),
            Diagnosis::RemoveAll(cells) => (self.suspects, self.remove) = (Some(names(cells)), Some(Remove::All)),
            Diagnosis::CageRange { .. } => self.conflict = conflict("cage-sum"),
            Diagnosis::CageDigits(_) => self.conflict = conflict("cage-digits"),
            Diagnosis::Total { .. } => self.conflict = conflict("total"),
            Diagnosis::Cages(_) => self.conflict = conflict("cages"),
            Diagnosis::Layout => self.conflict = conflict("layout"),
            Diagnosis::Several { count, exhaustive, differing } => {
                (self.count, self.exhaustive) = (Some(count), Some(exhaustive));
                self.differing = Some(names(differing));
            }
        }
    }

    fn add_answer(&mut self, report: &Report, messages: &Messages) {
        match &report.answer {
            Answer::Refused | Answer::Read | Answer::Solved { .. } => {}
            Answer::Backtracked { stats, events, .. } => {
                self.stats = stats.map(StatsJson::from);
                self.events = events.as_ref().map(|events| events.iter().map(EventJson::from).collect());
            }
            Answer::Counted { count, exhaustive, solutions, .. } => {
                (self.count, self.exhaustive) = (Some(*count), Some(*exhaustive));
                self.solutions = solutions.as_ref().map(names);
            }
            Answer::Collected(collected) => match &**collected {
                Collected::Canonical(form) => self.canonical = Some(form.givens().to_string()),
                Collected::Minimal(minimal) => self.minimal = Some(minimal.givens().to_string()),
                Collected::Candidates(marked) => {
                    self.candidates = Some(digit_lists(marked.rules(), |cell| marked.marks(cell)))
                }
                Collected::Kept(_) | Collected::Dropped => {}
            },
            Answer::Taught(lesson) => self.add_lesson(lesson, messages),
            Answer::Checked { .. } => self.complete = report.complete(),
            Answer::Rated { difficulty, richter } => {
                self.rating = Some(RatingJson::new(difficulty, messages));
                self.richter = richter.as_ref().map(RichterJson::from);
            }
            Answer::Generated { difficulty, seed, .. } => {
                self.rating = Some(RatingJson::new(difficulty, messages));
                self.seed = Some(seed.to_string());
            }
        }
    }

    fn add_lesson(&mut self, lesson: &Lesson, messages: &Messages) {
        let steps = lesson.walk().map(|(position, step)| StepJson::new(step, &position, lesson.reveal, messages));
        self.candidates = Some(digit_lists(lesson.start.rules(), |cell| lesson.start.candidates(cell)));
        self.steps = Some(steps.collect());
        self.to_digit = matches!(lesson.kind, LessonKind::ToDigit).then_some(true);
        if let LessonKind::Path { reached } = &lesson.kind {
            (self.finished, self.reached) = (Some(reached.is_solved()), Some(reached.grid().to_string()));
        }
        self.next_technique = lesson.next_technique.map(|technique| technique.id());
        self.next_technique_name = self.next_technique.map(|id| messages.text(&format!("technique-{id}")));
        self.struck = (!lesson.struck.is_empty()).then(|| names(lesson.struck));
    }
}
