//! A record's drawings and files, for the Python package.

use super::show::{Answers, BookLayout, Export, PER_PAGE, steps};
use super::syntax::{Syntax, words};
use super::{Command, Record};
use crate::render::sheets::{self, Paper};
use crate::render::svg;
use crate::render::terminal::Terminal;

/// What the command line prints for people.
pub fn text(record: &Record) -> Option<String> {
    record.to_text(&Terminal { colour: false, width: 80 })
}

/// The SVG of the grid, with its solution and its faults.
pub fn board(record: &Record) -> Option<String> {
    Some(svg::write(&sheets::alone(&record.report()?.board()), &record.title()))
}

/// The SVG of a step's diagram.
pub fn step(record: &Record, index: usize) -> Option<String> {
    let lesson = record.report()?.lesson()?;
    let (position, step) = lesson.walk().nth(index)?;
    let (heading, _, diagram) = steps::alone(&(index + 1, (position, step.clone())), lesson, &record.messages);
    Some(svg::write(&diagram.drawing(), &heading))
}

/// How to lay out a PDF, as the options of these names do.
#[allow(missing_docs)]
pub struct Book<'a> {
    pub paper: &'a str,
    pub per_page: Option<usize>,
    pub title: Option<&'a str>,
    /// Whether the answers are at the back.
    pub answers: Option<bool>,
}

/// The contents of the files that `-o` would write, or why there are none. `input` is the picture file, if any.
pub fn files(
    command: Command,
    records: &[Record],
    extension: &str,
    input: Option<&[u8]>,
    Book { paper, per_page, title, answers }: Book,
) -> Result<Vec<Vec<u8>>, String> {
    let export =
        words(Export::choices(command)).parse("path", extension.as_ref()).map_err(|error| error.to_string())?;
    let paper = words(Paper::NAMES).parse("paper", paper.as_ref()).map_err(|error| error.to_string())?;
    if let Some(refusal) = records.iter().find_map(|record| export.refusal(record)) {
        return Err(refusal);
    }
    let per_page = per_page.map(|count| PER_PAGE.bounded(count));
    let answers = answers.map(|wanted| if wanted { Answers::AtTheBack } else { Answers::Omitted });
    let files = export.files(records, input, BookLayout { command, paper, per_page, title, answers });
    Ok(match records.first().and_then(|first| export.frame(&first.messages)) {
        Some([before, between, after]) => {
            vec![[before.as_bytes(), &files.join(between.as_bytes()), after.as_bytes()].concat()]
        }
        None => files,
    })
}
