//! The options that only the command line has, a row each. Those of the commands are in `report`.

use std::ffi::OsStr;
use std::path::PathBuf;

use anstream::ColorChoice;

use crate::render::sheets::Paper;
use crate::report::Command::{self, Candidates, Canonical, Filter, Generate, Minimise, Read, Solve};
use crate::report::flag::{Section, flag, settings};
use crate::report::syntax::{Completion, Syntax, words};
use crate::report::{Answers, OptionError};

const EVERY: &[Command] = Command::ALL;
const BOOKS: &[Command] = &[Solve, Read, Generate, Filter, Minimise, Canonical, Candidates];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Grid,
    Line,
    Json,
    Csv,
}

settings! {
    /// Where results go and in what form, and what the process may use.
    pub(super) struct ShellOptions {}

    pub(super) output: Option<PathBuf> = None, set_output(PathBuf),
        flag("output", "FILE", EVERY).short('o'), Any(Completion::File);
    pub(super) paper: Paper = Paper::A4, set_paper(Paper),
        flag("paper", "SIZE", BOOKS), words(Paper::NAMES);
    pub(super) per_page: Option<usize> = None, set_per_page(usize), flag("per-page", "1..6", BOOKS), crate::report::PER_PAGE;
    pub(super) title: Option<String> = None, set_title(String), flag("title", "TEXT", BOOKS), Text;
    /// `back`, `none` or a file.
    answers: Option<PathBuf> = None, set_answers(PathBuf),
        flag("answers", "back|none|FILE", &[Read, Generate]), Any(Completion::File);
    pub(super) debug_dir: Option<PathBuf> = None, set_debug_dir(PathBuf),
        flag("debug-dir", "DIR", &[Read]), Any(Completion::Folder);
    pub(super) host: String = "127.0.0.1".to_owned(), set_host(String), flag("host", "ADDRESS", &[]).serving(), Text;
    pub(super) port: u16 = 8981, set_port(u16), flag("port", "PORT", &[]).serving(), 0..=u16::MAX;
    pub(super) format: Format = Format::Grid, set_format(Format),
        flag("format", "FORMAT", EVERY).serving().under(Section::Data),
        words([("grid", Format::Grid), ("line", Format::Line), ("json", Format::Json), ("csv", Format::Csv)]);
    /// 0 is one for each core.
    jobs: usize = 0, set_jobs(usize), flag("jobs", "N", EVERY).short('j').serving().under(Section::Environment), 0..=1024;
    pub(super) colour: ColorChoice = ColorChoice::Auto, set_colour(ColorChoice),
        flag("color", "WHEN", EVERY).serving().bare("always").under(Section::Environment),
        words([("auto", ColorChoice::Auto), ("always", ColorChoice::Always), ("never", ColorChoice::Never)]);
}

impl ShellOptions {
    pub(super) fn answers(&self) -> Option<Answers> {
        Some(match self.answers.as_ref()?.to_str() {
            Some("back" | "fin") => Answers::AtTheBack,
            Some("none" | "sans") => Answers::Omitted,
            _ => Answers::Apart,
        })
    }

    pub(super) fn answers_file(&self) -> Option<&PathBuf> {
        self.answers.as_ref().filter(|_| self.answers() == Some(Answers::Apart))
    }

    pub(super) fn threads(&self) -> usize {
        if self.jobs == 0 { std::thread::available_parallelism().map_or(1, usize::from) } else { self.jobs }
    }
}

/// Any path, whether or not it is Unicode.
struct Any(Completion);

impl Syntax<PathBuf> for Any {
    fn parse(&self, _: &str, text: &OsStr) -> Result<PathBuf, OptionError> {
        Ok(text.into())
    }

    fn completion(&self) -> Completion {
        self.0.clone()
    }
}

struct Text;

impl Syntax<String> for Text {
    fn parse(&self, _: &str, text: &OsStr) -> Result<String, OptionError> {
        Ok(text.to_string_lossy().into_owned())
    }
}
