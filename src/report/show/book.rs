//! Puzzles as a PDF: plain sheets, or a book with its title, rules and answers.

use crate::Control;
use crate::rate::Label;
use crate::rate::grade::grade;
use crate::render::board::Board;
use crate::render::pdf;
use crate::render::sheets::{self, Chapter, Paper};
use crate::report::record::{Answer, Report};
use crate::report::{Command, Record, Status};
use crate::rules::{Grid, Kind, Rules};
use crate::solve::variant::solve;
use crate::wording::Messages;

/// A PDF is made in memory, at some tens of kilobytes a puzzle. This many are 2,500 pages, more than anyone prints.
pub(crate) const MOST_IN_A_BOOK: usize = 10_000;
/// How many puzzles a page can be asked to hold.
pub(crate) const PER_PAGE: std::ops::RangeInclusive<usize> = 1..=6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    AtTheBack,
    /// As a second file.
    Apart,
    Omitted,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BookLayout<'a> {
    pub(crate) command: Command,
    pub(crate) paper: Paper,
    pub(crate) per_page: Option<usize>,
    pub(crate) title: Option<&'a str>,
    pub(crate) answers: Option<Answers>,
}

/// The file, and then that of its answers if they go apart.
pub(super) fn files(results: &[(&Record, &Report)], layout: BookLayout, messages: &Messages) -> Vec<Vec<u8>> {
    let title = layout.title.map_or_else(|| messages.text("book-title"), crate::wording::harmless);
    let write = |chapters: &[Chapter]| pdf::write(sheets::pages(chapters, layout.paper), &title);
    let capacity = results.iter().map(|(_, report)| sheets::capacity(report.puzzle.rules())).min().unwrap_or([1; 2]);
    let per_page = layout.per_page.unwrap_or(results.len().min(capacity[0]));
    let is_book = match layout.command {
        Command::Read => layout.title.is_some() || layout.answers.is_some(),
        command => command == Command::Generate,
    };
    if !is_book {
        let boards = results.iter().map(|(record, report)| (record.title(), report.board())).collect();
        return vec![write(&[Chapter {
            title: layout.title.map(|_| title.clone()).unwrap_or_default(),
            boards,
            per_page,
            ..Chapter::default()
        }])];
    }
    let (mut boards, mut solutions, mut rules) = (Vec::new(), Vec::new(), Vec::new());
    for (number, (_, report)) in (1_usize..).zip(results) {
        let index = || ("index", number.into());
        let sentences = rules_in_words(report.puzzle.rules(), messages);
        rules.extend(sentences.into_iter().filter(|sentence| !rules.contains(sentence)).collect::<Vec<_>>());
        let Some((label, solution)) = settled(report) else {
            boards.push((messages.say("book-unsettled", &[index()]), report.board()));
            continue;
        };
        let label = ("label", messages.text(&format!("label-{}", label.id())).into());
        boards.push((messages.say("book-puzzle", &[index(), label]), report.board()));
        let answer = Board::of_grid(report.puzzle.rules(), report.puzzle.givens()).filled_from(&solution);
        solutions.push((messages.say("book-answer", &[index()]), answer));
    }
    let name = Some(messages.text("book-name"));
    let puzzles = Chapter { title: title.clone(), name, introduction: rules.join(" "), boards, per_page };
    let heading = messages.say("book-answers", &[("title", (&title).into())]);
    let answers = Chapter { title: heading, boards: solutions, per_page: capacity[1], ..Chapter::default() };
    match layout.answers.unwrap_or(Answers::AtTheBack) {
        Answers::AtTheBack => vec![write(&[puzzles, answers])],
        Answers::Apart if !answers.boards.is_empty() => vec![write(&[puzzles]), write(&[answers])],
        Answers::Apart | Answers::Omitted => vec![write(&[puzzles])],
    }
}

/// A puzzle's difficulty and its one solution.
fn settled(report: &Report) -> Option<(Label, Grid)> {
    let (puzzle, control) = (&report.puzzle, &Control::new());
    match &report.answer {
        Answer::Generated { difficulty, solution, .. } => Some((difficulty.label, solution.clone())),
        _ if report.status != Status::Unique => None,
        _ => {
            Some((grade(puzzle, control).ok()?.label, solve(puzzle.rules(), puzzle.givens(), control).ok()?.unique()?))
        }
    }
}

fn rules_in_words(rules: &Rules, messages: &Messages) -> Vec<String> {
    let symbols: Vec<String> = rules.digits().iter().map(|digit| rules.symbol(digit).into()).collect();
    let range = |part: &[String]| match part {
        [first, _, .., last] => messages.say("book-range", &[("first", first.into()), ("last", last.into())]),
        few => few.join(", "),
    };
    let is_figure = |symbol: &String| symbol.starts_with(|first: char| first.is_ascii_digit());
    let digits = [("digits", messages.and(symbols.chunk_by(|a, b| is_figure(a) == is_figure(b)).map(range)).into())];
    let kinds = rules.kinds();
    let basic = if kinds.contains(&Kind::Jigsaw) { "book-rule-regions" } else { "book-rule-boxes" };
    let others =
        [Kind::Samurai, Kind::Diagonal, Kind::Windoku, Kind::Killer].into_iter().filter(|kind| kinds.contains(kind));
    let others = others.map(|kind| messages.text(&format!("book-rule-{}", kind.id())));
    [messages.say(basic, &digits)].into_iter().chain(others).collect()
}
