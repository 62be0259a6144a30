//! What `-o FILE` writes, by the command and the file's extension.

use super::book::{self, BookLayout};
use super::steps;
use crate::format::Form;
use crate::render::sheets;
use crate::render::walkthrough::{self, Section};
use crate::render::{plot, svg};
use crate::report::record::{Answer, Report};
use crate::report::{Command, Record, verdict};
use crate::rules::{Puzzle, Rules};
use crate::wording::Messages;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    #[cfg(feature = "pictures")]
    Png,
    #[cfg(feature = "pictures")]
    Jpeg,
    Svg,
    Pdf,
    Html,
    Text(Form),
}

impl Export {
    /// The extensions that a command can write, each with what it stands for.
    pub(crate) fn choices(command: Command) -> Vec<(&'static str, Self)> {
        let drawings = [
            #[cfg(feature = "pictures")]
            ("png", Self::Png),
            #[cfg(feature = "pictures")]
            ("jpg", Self::Jpeg),
            #[cfg(feature = "pictures")]
            ("jpeg", Self::Jpeg),
            ("svg", Self::Svg),
            ("pdf", Self::Pdf),
        ];
        let texts = Form::EXTENSIONS.map(|(extension, form)| (extension, Self::Text(form)));
        match command {
            Command::Solve | Command::Read | Command::Generate => drawings.into_iter().chain(texts).collect(),
            Command::Canonical | Command::Filter | Command::Minimise | Command::Candidates => {
                drawings.into_iter().chain(texts).collect()
            }
            Command::Check => drawings.to_vec(),
            Command::Explain | Command::Hint => vec![("html", Self::Html), ("htm", Self::Html)],
            Command::Rate | Command::Count => vec![("svg", Self::Svg)],
        }
    }

    /// Whether it needs all the records of a run at once.
    pub(crate) fn gathers(self) -> bool {
        self == Self::Pdf
    }

    /// What stands before, between and after the puzzles' parts, if they make up one file that can grow on disk.
    pub(crate) fn frame(self, messages: &Messages) -> Option<[String; 3]> {
        match self {
            Self::Text(form) => Some(form.frame().map(str::to_owned)),
            Self::Html => {
                let [before, after] = walkthrough::frame(&messages.text("walkthrough-title"), messages.lang());
                Some([before, String::new(), after])
            }
            _ => None,
        }
    }

    /// The files for some records; a failure gives none. `input` is the picture file that they were read from, if any.
    ///
    /// One with a [`frame`](Self::frame) gives each puzzle's part of its one file.
    #[cfg_attr(not(feature = "pictures"), expect(unused_variables))]
    pub(crate) fn files(self, records: &[Record], input: Option<&[u8]>, layout: BookLayout) -> Vec<Vec<u8>> {
        let results: Vec<_> = records.iter().filter_map(|record| Some((record, record.report()?))).collect();
        let Some((first, _)) = results.first() else { return Vec::new() };
        let messages = &first.messages;
        match self {
            #[cfg(feature = "pictures")]
            Self::Png | Self::Jpeg => {
                let encode = |picture: crate::vision::Picture| {
                    if self == Self::Png { picture.to_png() } else { picture.to_jpeg(90) }
                };
                let same_page = |(_, a): &(_, &Report), (_, b): &(_, &Report)| {
                    a.reading.as_ref().zip(b.reading.as_ref()).is_some_and(|(a, b)| a.page == b.page)
                };
                results.chunk_by(same_page).filter_map(|page| encode(picture(page, input)?)).collect()
            }
            Self::Svg => {
                let drawing = |(record, report): &(&Record, &Report)| match &report.answer {
                    Answer::Rated { richter: Some(richter), .. } => plot::richter(richter, messages),
                    _ => svg::write(&sheets::alone(&report.board()), &record.title()),
                };
                results.iter().map(|result| drawing(result).into()).collect()
            }
            Self::Pdf => book::files(&results, layout, messages),
            Self::Html => {
                let sections = results.iter().flat_map(|&(record, report)| walk_through(record, report));
                sections.map(|section| walkthrough::section(&section).into()).collect()
            }
            Self::Text(form) => results.iter().filter_map(|(_, report)| part(form, report)).map(Vec::from).collect(),
        }
    }

    /// Why a record's puzzle is left out of the file, if it is.
    pub(crate) fn refusal(self, record: &Record) -> Option<String> {
        let (Self::Text(form), report) = (self, record.report()?) else { return None };
        let fits = report.puzzle.rules().is_classic() || part(form, report).is_some();
        (!fits).then(|| record.messages.text("output-cannot-hold"))
    }
}

/// A puzzle would be another without its rules, but a solution is worth having as bare digits.
fn part(form: Form, report: &Report) -> Option<String> {
    let Some(solution) = report.solution() else { return form.part_of(report.final_puzzle()) };
    let under = |rules: Rules| form.part_of(&Puzzle::new(rules, solution).ok()?);
    let rules = report.puzzle.rules();
    under(rules.clone()).or_else(|| under(Rules::sized(rules.size().into()).ok()?))
}

/// The photo written on, or a clean grid for a puzzle that came as text.
#[cfg(feature = "pictures")]
fn picture(page: &[(&Record, &Report)], input: Option<&[u8]>) -> Option<crate::vision::Picture> {
    use crate::render::overlay::{self, Writing};
    use crate::render::raster::Layer;
    /// Pictures up to twice this, which most phone photos are, keep their full size.
    const SIDE: u32 = 2400;

    let Some((reading, input)) = page[0].1.reading.as_ref().zip(input).filter(|_| page[0].0.derived().is_none()) else {
        return Layer::draw(&sheets::alone(&page[0].1.board()), 2.0).on_white();
    };
    let document = crate::vision::Document::open(input).ok()?;
    let photo = document.pages().nth(reading.page.map_or(0, |page| page - 1))?.ok()?.decode(SIDE).ok()?;
    let scale = [photo.width() as f32 / reading.size[0] as f32, photo.height() as f32 / reading.size[1] as f32];
    let writing = |(_, report): &(_, &Report)| {
        let reading = report.reading.as_ref()?;
        Some(Writing {
            mesh: reading.mesh.iter().map(|[x, y]| [x * scale[0], y * scale[1]]).collect(),
            board: report.board(),
            marked: reading.marked,
        })
    };
    overlay::write(&photo, &page.iter().filter_map(writing).collect::<Vec<_>>())
}

fn walk_through(record: &Record, report: &Report) -> Vec<Section> {
    let messages = &record.messages;
    let opening = [record.reading_notes(), verdict::faults(report, messages)].concat();
    let mut sections = vec![Section {
        heading: record.title(),
        text: opening.join("\n"),
        drawing: Some(sheets::alone(&report.puzzle_board())),
    }];
    let Answer::Taught(lesson) = &report.answer else { return sections };
    sections[0].text.push_str(&format!("\n{}", steps::legend(lesson, messages)));
    sections.extend(steps::sections(lesson, messages));
    let ending = verdict::result(report, messages).join("\n");
    if !ending.is_empty() {
        let board = steps::reached(lesson).unwrap_or_else(|| report.puzzle_board());
        sections.push(Section {
            heading: messages.text("heading-reached"),
            text: ending,
            drawing: Some(sheets::alone(&board)),
        });
    }
    sections
}
