//! `--format grid`: a record for a person at a terminal.

use super::{steps, trace};
use crate::render::board::{Board, Flag, Ink};
use crate::render::paragraph::wrap;
use crate::render::terminal::{Style, Terminal};
use crate::render::text_grid::flag_style;
use crate::report::marks::Taken;
use crate::report::reading::{ReadingNotes, RuleNotes};
use crate::report::record::{Answer, Report};
use crate::report::{Record, verdict};
use crate::rules::{Cell, Digit, Grid};
use crate::solve::variant::Diagnosis;
use crate::wording::{Messages, harmless};

/// A longer list of solutions takes a line for each, since their boards could run to gigabytes.
const MOST_BOARDS: usize = 100;

impl Record {
    /// A failure has no text, since it goes to standard error.
    pub(crate) fn to_text(&self, terminal: &Terminal) -> Option<String> {
        let (report, messages) = (self.report()?, &self.messages);
        let paragraphs = |sentences: Vec<String>| wrap(&sentences.join("\n"), terminal.width);
        let needs_title = self.source != "argument" || self.index > 1;
        let mut lines = Vec::from_iter(needs_title.then(|| terminal.paint(Style::Strong, &self.title())));
        let rules = report.puzzle.rules();
        lines.extend((!rules.plays_as_classic()).then(|| messages.kind_of(rules)));
        let (faults, result) =
            (paragraphs(verdict::faults(report, messages)), paragraphs(verdict::result(report, messages)));
        let notes: Vec<_> = self.reading_notes().iter().flat_map(|note| wrap(note, terminal.width)).collect();
        match &report.answer {
            Answer::Taught(lesson) => {
                if report.reading.is_some() || !faults.is_empty() {
                    lines.extend(grids(report, terminal, messages).into_iter().chain(notes).chain(faults));
                }
                lines.extend(steps::lines(lesson, terminal, messages).into_iter().chain(result));
            }
            Answer::Counted { solutions: Some(solutions), .. } if solutions.len() > MOST_BOARDS => {
                lines.extend(solutions.iter().map(Grid::to_string).chain([notes, faults, result].concat()));
            }
            Answer::Counted { solutions: Some(solutions), .. } => {
                let board = Board::of_grid(report.puzzle.rules(), report.puzzle.givens());
                lines
                    .extend(solutions.iter().flat_map(|solution| terminal.board(&board.clone().filled_from(solution))));
                lines.extend([notes, faults, result].concat());
            }
            Answer::Collected(collected) if collected.puzzle().is_some() => {
                let board = report.board();
                let drawn = if board.has_marks() { terminal.marks(&board) } else { terminal.board(&board) };
                lines.extend([drawn, notes, faults, result].concat());
            }
            Answer::Backtracked { events: Some(events), stats, .. } => {
                let trace = trace::lines(events, stats.is_some(), messages);
                lines.extend([grids(report, terminal, messages), notes, faults, trace, result].concat());
            }
            // A list of ratings or counts reads better without its grids.
            Answer::Rated { .. } | Answer::Counted { count: 1.., .. } if report.reading.is_none() => {
                lines.extend([faults, result].concat())
            }
            _ => lines.extend([grids(report, terminal, messages), notes, faults, result].concat()),
        }
        if let Some(links) = report.links() {
            lines.extend(links.is_empty().then(|| messages.text("links-none")));
            lines.extend(links.into_iter().flat_map(|(site, link)| [terminal.paint(Style::Strong, site.name()), link]));
        }
        Some(lines.join("\n"))
    }

    /// Which input, and which puzzle of it.
    pub(crate) fn title(&self) -> String {
        let messages = &self.messages;
        let source = match self.source.as_str() {
            "-" => messages.text("source-standard-input"),
            "argument" => messages.text("source-argument"),
            source => harmless(source),
        };
        let Some(report) = self.report() else { return source };
        if let Answer::Generated { seed, .. } = report.answer {
            return messages.say("title-generated", &[("index", self.index.into()), ("seed", seed.to_string().into())]);
        }
        let source = match report.reading.as_ref().and_then(|reading| reading.page) {
            Some(page) => messages.say("title-page", &[("source", source.into()), ("page", page.into())]),
            None => source,
        };
        if self.index == 1 {
            source
        } else {
            messages.say("title-puzzle", &[("source", source.into()), ("index", self.index.into())])
        }
    }

    /// The cells of a picture that were doubted or corrected, and how to overrule them.
    pub(crate) fn reading_notes(&self) -> Vec<String> {
        let Some(Report { reading: Some(reading), puzzle, .. }) = self.report() else {
            return Vec::new();
        };
        let (messages, rules) = (&self.messages, puzzle.rules());
        let chooser = if self.index == 1 { String::new() } else { format!("--puzzle {} ", self.index) };
        let flag = |cell: Cell, value: String| format!("{chooser}--set {cell}={value}");
        let mut notes: Vec<_> = reading
            .corrected
            .iter()
            .map(|&(cell, seen, taken)| {
                let number = |digit: Option<Digit>| digit.map_or(0, Digit::get);
                let flag = flag(cell, number(seen).to_string());
                let (id, [seen, taken]) = if rules.size() > 9 || rules.symbols().is_some() {
                    let symbol = |digit: Option<Digit>| digit.map_or('·', |digit| rules.symbol(digit));
                    ("reading-corrected-symbol", [seen, taken].map(|digit| symbol(digit).to_string().into()))
                } else {
                    ("reading-corrected", [seen, taken].map(|digit| number(digit).into()))
                };
                messages.say(
                    id,
                    &[("cell", messages.cell(cell).into()), ("seen", seen), ("taken", taken), ("flag", flag.into())],
                )
            })
            .collect();
        if let Some(first) = reading.doubtful.first() {
            // Without one solution, the verdict names the cells that are out of sight.
            let solved = self.report().filter(|report| report.diagnosis == Diagnosis::Proper);
            notes.extend(solved.into_iter().flat_map(|report| report.unseen_sentences(messages)));
            notes.extend(verdict::about(
                reading.doubtful - reading.outside - reading.covered,
                "reading-doubtful",
                messages,
            ));
            notes.push(messages.say("reading-overrule", &[("flag", flag(first, "N".to_owned()).into())]));
            notes.extend(
                rules.symbols().map(|symbols| messages.say("reading-overrule-symbols", &[("symbols", symbols.into())])),
            );
        }
        notes.extend(rule_notes(&reading.rules, flag, messages));
        notes
    }
}

/// The sums and edges that were doubted or corrected. `flag` words the option that sets a cell to a value.
fn rule_notes(rules: &RuleNotes, flag: impl Fn(Cell, String) -> String, messages: &Messages) -> Vec<String> {
    let mut notes = Vec::new();
    for &(cell, seen, taken) in &rules.corrected_sums {
        let (flag, cell) = (flag(cell, format!("sum:{seen}")).into(), messages.cell(cell).into());
        let variables = [("cell", cell), ("seen", seen.into()), ("taken", taken.into()), ("flag", flag)];
        notes.push(messages.say("reading-corrected-sum", &variables));
    }
    let edge = |id: &str, cells: [Cell; 2]| messages.say(id, &[("cells", messages.cells(cells).into())]);
    for &(cells, parted) in &rules.corrected_edges {
        notes.push(edge(if parted { "reading-parted" } else { "reading-joined" }, cells));
    }
    notes.extend(rules.doubtful_edges.iter().map(|&cells| edge("reading-doubtful-edge", cells)));
    if let Some(first) = rules.doubtful_sums.first() {
        notes.extend(verdict::about(rules.doubtful_sums, "reading-doubtful-sums", messages));
        notes.push(messages.say("reading-overrule-sum", &[("flag", flag(first, "sum:N".to_owned()).into())]));
    }
    notes
}

/// The puzzle, its solution beside it if there is one, and a key to their marks.
fn grids(report: &Report, terminal: &Terminal, messages: &Messages) -> Vec<String> {
    let (puzzle, solution) = (report.puzzle_board(), report.solution_board());
    let headed = |id: &str, board: &Board| [vec![messages.text(id)], terminal.board(board)].concat();
    let mut lines = match &solution {
        _ if report.marks_taken == Some(Taken::Clues) => {
            let clues = [vec![messages.text("heading-puzzle")], terminal.marks(&puzzle)].concat();
            clues.into_iter().chain(solution.iter().flat_map(|solution| headed("heading-solution", solution))).collect()
        }
        Some(solution) => terminal.beside(&headed("heading-puzzle", &puzzle), &headed("heading-solution", solution)),
        None => terminal.board(&puzzle),
    };
    lines.extend(wrap(
        &key(&puzzle, solution.as_ref().unwrap_or(&puzzle), terminal, messages).join("   "),
        terminal.width,
    ));
    if let (Answer::Read, Some(reading)) = (&report.answer, &report.reading) {
        lines.extend(marks(&puzzle, reading, terminal, messages));
    }
    lines
}

/// The pencil marks of a picture: as a second grid, or else only where they are.
fn marks(puzzle: &Board, reading: &ReadingNotes, terminal: &Terminal, messages: &Messages) -> Vec<String> {
    let about = |cells, id| wrap(&verdict::about(cells, id, messages).unwrap_or_default(), terminal.width);
    if reading.marks.is_empty() {
        return about(reading.marked, "reading-marked");
    }
    let board = puzzle.clone().marked(|cell| reading.marks_in(cell)).flagged(reading.unsure_marks, Flag::Doubtful);
    let heading = vec![messages.text("heading-marks")];
    [heading, terminal.marks(&board), about(reading.unsure_marks, "reading-unsure-marks")].concat()
}

fn key(puzzle: &Board, shown: &Board, terminal: &Terminal, messages: &Messages) -> Vec<String> {
    let mut key = Vec::new();
    if terminal.brackets_givens(shown) {
        key.push(format!("[ ] {}", messages.text("key-given")));
    } else if shown.has_ink(Ink::Found) && shown.has_ink(Ink::Given) {
        key.push(terminal.paint(Style::Found, &messages.text("key-found")));
    }
    if puzzle.has_ink(Ink::Entry) {
        key.push(format!("{} {}", terminal.paint(Style::Entry, "( )"), messages.text("key-entry")));
    }
    for (flag, id) in [(Flag::Doubtful, "key-doubtful"), (Flag::Wrong, "key-wrong"), (Flag::Differs, "key-differs")] {
        if shown.has_flag(flag) {
            key.push(format!("{} {}", terminal.paint(flag_style(flag), &flag.symbol().to_string()), messages.text(id)));
        }
    }
    key
}
