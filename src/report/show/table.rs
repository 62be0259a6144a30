//! `--format csv`, which is for programs and so has untranslated names.

use std::sync::Arc;

use super::line::{links, names, rules_json};
use crate::report::lesson::LessonKind;
use crate::report::record::{Answer, Report};
use crate::report::{Command, Options, Record};

/// A result's name, and its text where the record has it.
type Column = (&'static str, fn(&Record) -> Option<String>);

/// What says which puzzle a row is about, when no table does.
const IDENTITY: &[Column] = &[
    ("source", |record| Some(record.source.clone())),
    ("index", |record| Some(record.index.to_string())),
    ("givens", |record| Some(record.report()?.puzzle.givens().to_string())),
    ("rules", |record| rules_json(record.report()?.puzzle.rules())),
    ("doubtful", |record| Some(names(record.report()?.doubtful()))),
];
const FIRST: &[Column] = &[
    ("status", |record| Some(record.status().id().to_owned())),
    ("clues", |record| Some(record.report()?.puzzle.givens().digits().count().to_string())),
];
const LAST: &[Column] = &[("error", |record| record.error_kind().map(str::to_owned)), ("message", Record::message)];
const SOLUTION: Column = ("solution", |record| record.report()?.solution().map(ToString::to_string));
const MISTAKES: Column = ("mistakes", |record| Some(names(record.report()?.mistakes())));
const SE: Column = ("se", |record| Some(format!("{:.1}", record.rating()?.se)));
const EP: Column = ("ep", |record| Some(format!("{:.1}", record.rating()?.ep)));
const ED: Column = ("ed", |record| Some(format!("{:.1}", record.rating()?.ed)));
const LABEL: Column = ("label", |record| Some(record.label()?.id().to_owned()));
const HARDEST: Column = ("hardest", |record| Some(record.report()?.difficulty()?.hardest?.id().to_owned()));
const STEPS: Column = ("steps", |record| Some(record.report()?.lesson()?.steps.len().to_string()));
const LINKS: &[Column] = &[("links", |record| links(record.report()?))];
const RICHTER: &[Column] = &[
    ("eta", |record| Some(format!("{:.2}", record.report()?.richter()?.eta?))),
    ("band", |record| Some(record.report()?.richter()?.band.id().to_owned())),
];

/// A lesson as `--format line` prints it.
const LINE: fn(&Record) -> Option<String> = |record| record.report()?.lesson().map(|_| record.to_line());

fn results(command: Command, options: &Options) -> Vec<Column> {
    let asked = |wanted, columns| if wanted { columns } else { &[][..] };
    [FIRST, of_command(command), asked(options.richter, RICHTER), asked(options.links, LINKS)].concat()
}

fn of_command(command: Command) -> &'static [Column] {
    match command {
        Command::Solve => &[SOLUTION, MISTAKES],
        Command::Read => &[("entries", |record| Some(record.report()?.puzzle.entries().to_string()))],
        Command::Count => &[
            ("count", |record| Some(counted(record.report()?)?.0.to_string())),
            ("exhaustive", |record| Some(counted(record.report()?)?.1.to_string())),
            ("solutions", |record| match &record.report()?.answer {
                Answer::Counted { solutions, .. } => solutions.as_ref().map(names),
                _ => None,
            }),
        ],
        Command::Explain => &[
            STEPS,
            ("hardest", |record| {
                Some(record.report()?.lesson()?.steps.iter().map(|step| step.technique).max()?.id().to_owned())
            }),
            ("finished", |record| match &record.report()?.lesson()?.kind {
                LessonKind::Path { reached } => Some(reached.is_solved().to_string()),
                _ => None,
            }),
            MISTAKES,
        ],
        Command::Hint => &[STEPS, ("hint", LINE), MISTAKES],
        Command::Check => &[MISTAKES, ("complete", |record| Some(record.report()?.complete()?.to_string()))],
        Command::Rate => &[SE, LABEL, HARDEST, EP, ED],
        Command::Canonical => &[("canonical", |record| Some(record.derived()?.givens().to_string()))],
        Command::Minimise => &[("minimal", |record| Some(record.derived()?.givens().to_string()))],
        Command::Candidates => &[("candidates", |record| record.derived().map(|_| record.to_line()))],
        Command::Filter => &[],
        Command::Generate => &[
            ("solution", |record| match &record.report()?.answer {
                Answer::Generated { solution, .. } => Some(solution.to_string()),
                _ => None,
            }),
            SE,
            LABEL,
            HARDEST,
            EP,
            ED,
        ],
    }
}

fn counted(report: &Report) -> Option<(u64, bool)> {
    if let Answer::Counted { count, exhaustive, .. } = report.answer { Some((count, exhaustive)) } else { None }
}

/// A record's cells, ready for a [`Table`].
pub(crate) struct Row {
    /// The names of `own`, if they are the input's.
    names: Option<Arc<[String]>>,
    own: Vec<String>,
    results: Vec<String>,
    failed: bool,
}

/// Writes rows under their header: the input's own columns, then the results.
pub(crate) struct Table {
    results: Vec<Column>,
    /// The input's part of the header in force.
    header: Option<Vec<String>>,
}

impl Table {
    pub(crate) fn new(command: Command, options: &Options) -> Self {
        Self { results: [&results(command, options), LAST].concat(), header: None }
    }

    pub(crate) fn row(&self, record: &Record) -> Row {
        let texts = |columns: &[Column]| columns.iter().map(|(_, text)| text(record).unwrap_or_default()).collect();
        let (names, own) = match &record.row {
            Some(row) => (Some(row.names.clone()), row.fields.clone()),
            None => (None, texts(IDENTITY)),
        };
        Row { names, own, results: texts(&self.results), failed: record.error().is_some() }
    }

    /// The rows as CSV, with a header before the first and wherever the input's columns change.
    pub(crate) fn write(&mut self, rows: Vec<Row>) -> Vec<u8> {
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        // Writing to memory cannot fail.
        let mut write = |cells: Vec<&str>| drop(writer.write_record(cells.into_iter().map(inert)));
        for mut row in rows {
            let names = row.header();
            let header = match self.header.take() {
                // A failure outside any row is no reason to start a new table.
                Some(header) if header != names && row.failed && row.names.is_none() => {
                    row.own.clear();
                    header
                }
                Some(header) if header == names => header,
                _ => {
                    write(names.iter().map(String::as_str).chain(self.results.iter().map(|&(name, _)| name)).collect());
                    names
                }
            };
            row.own.resize(header.len(), String::new());
            write(row.own.iter().chain(&row.results).map(String::as_str).collect());
            self.header = Some(header);
        }
        writer.into_inner().unwrap_or_default()
    }
}

/// Results without their table, as a name and its cells for each column.
#[derive(Clone)]
pub struct Columns(Vec<(Column, Vec<Option<String>>)>);

impl Columns {
    pub(crate) fn new(command: Command, options: &Options) -> Self {
        let made = if command == Command::Generate { IDENTITY } else { &[] };
        Self([made, &results(command, options)].concat().into_iter().map(|column| (column, Vec::new())).collect())
    }

    pub(crate) fn with_trace(mut self) -> Self {
        self.0.push((("trace", LINE), Vec::new()));
        self
    }

    pub(crate) fn push(&mut self, record: &Record) {
        self.0.iter_mut().for_each(|((_, text), cells)| cells.push(text(record)));
    }

    pub(crate) fn append(&mut self, more: Self) {
        self.0.iter_mut().zip(more.0).for_each(|((_, cells), (_, more))| cells.extend(more));
    }

    /// Each column's name and cells.
    pub fn named(self) -> impl Iterator<Item = (&'static str, Vec<Option<String>>)> {
        self.0.into_iter().map(|((name, _), cells)| (name, cells))
    }
}

impl Row {
    fn header(&self) -> Vec<String> {
        let Some(names) = &self.names else { return IDENTITY.iter().map(|&(name, _)| name.to_owned()).collect() };
        let unnamed = (names.len()..self.own.len()).map(|place| format!("column{}", place + 1));
        names.iter().cloned().chain(unnamed).collect()
    }
}

/// A cell that a spreadsheet would run as a formula gets the apostrophe that marks text. A signed number is no formula.
fn inert(cell: &str) -> String {
    let start = cell.trim_start_matches(' ');
    let is_number = || start[1..].chars().all(|character| character.is_ascii_digit() || ".,eE".contains(character));
    match start.chars().next() {
        Some('+' | '-') if is_number() => cell.to_owned(),
        Some('=' | '+' | '-' | '@' | '\t' | '\r') => format!("'{cell}"),
        _ => cell.to_owned(),
    }
}
