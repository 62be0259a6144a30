//! Decides what each line is, and keeps the puzzles that come of them in order.

use std::collections::VecDeque;
use std::sync::Arc;

use super::block::Block;
use super::code::{self, Code, Content};
use super::line::{Line, Spot};
use super::lines::{MAX_LINE_BYTES, Piece};
use super::progress::{self, LoggedMove};
use super::row::{self, TextRow};
use super::symbol::{Symbol, Symbols, Token};
use super::{Parsed, Problem, inline, layout};
use crate::{Grid, Puzzle};

/// No puzzle with one solution has fewer.
const FEWEST_GIVENS: usize = 17;

#[derive(Default)]
pub(super) struct Reader {
    lines_read: u64,
    previous: Previous,
    block: Block,
    code: Code,
    /// The last grid of several lines, which a player's progress may still follow.
    held: Option<Puzzle>,
    /// Whether the file is of a kind that has such progress, so that a pause must not release the grid.
    expects_progress: bool,
    section: Option<(SadManSection, Spot)>,
    /// Words in a list of one-line puzzles: a bad line, unless what follows shows them to be a title.
    suspect: Option<Suspect>,
    last_givens: Option<Grid>,
    first_words: Option<Spot>,
    has_reported: bool,
    ready: VecDeque<Parsed>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Previous {
    #[default]
    Other,
    Title,
    OneLine {
        titled: bool,
    },
}

struct Suspect {
    spot: Spot,
    /// The puzzle before it had a title of its own, so the next may have one too.
    may_be_title: bool,
}

/// The parts that follow `[Puzzle]` in SadMan Sudoku's files.
enum SadManSection {
    State,
    PencilMarks,
}

impl Reader {
    pub(super) fn take(&mut self) -> Option<Parsed> {
        self.ready.pop_front()
    }

    pub(super) fn has_found_puzzle(&self) -> bool {
        self.last_givens.is_some() || self.block.is_whole()
    }

    pub(super) fn is_idle(&self) -> bool {
        self.block.is_empty() && !self.code.is_open() && self.held.is_none() && self.suspect.is_none()
    }

    pub(super) fn skip_puzzles(&mut self, count: u64) {
        self.lines_read += count;
        self.block.take();
        self.previous = Previous::OneLine { titled: count == 1 && self.previous == Previous::Title };
        self.last_givens = Some(Grid::EMPTY);
        self.has_reported = true;
    }

    /// Refuses the input as a whole.
    pub(super) fn refuse(&mut self, problem: Problem) {
        *self = Self::default();
        self.report(Err(problem.into()));
    }

    pub(super) fn pause(&mut self) {
        if self.block.is_whole() {
            self.close_block();
        }
        if !self.expects_progress {
            self.release();
        }
        if self.suspect.as_ref().is_some_and(|suspect| !suspect.may_be_title) {
            self.report_suspect();
        }
    }

    /// Ends the input, or a sheet of it.
    pub(super) fn end_part(&mut self) {
        let mut found = Vec::new();
        self.code.finish(&mut found);
        self.accept(found);
        self.close_block();
        self.release();
        self.report_suspect();
        self.previous = Previous::Other;
    }

    pub(super) fn finish(&mut self) {
        self.end_part();
        if !self.has_reported {
            let error = self.first_words.take().map_or(Problem::Empty.into(), |spot| spot.error(Problem::NoPuzzle));
            self.report(Err(error));
        }
    }

    pub(super) fn read_piece(&mut self, piece: Piece) {
        self.lines_read += 1;
        match piece {
            Piece::Line(text) => match text.parse::<Grid>() {
                Ok(grid) if !self.code.is_open() => self.one_line([Ok(grid.into())]),
                _ => self.read_line(&Line::new(self.lines_read, &text, None)),
            },
            Piece::Overflow => {
                self.code = Code::default();
                let line = Line::new(self.lines_read, "", None);
                self.one_line([Err(line.spot(&line.text).error(Problem::LineTooLong(MAX_LINE_BYTES)))]);
            }
        }
    }

    pub(super) fn read_line(&mut self, line: &Arc<Line>) {
        if self.code.is_open() {
            self.read_code(line);
            return;
        }
        let text = line.text.strip_prefix('>').map_or(&line.text[..], |quoted| quoted.trim_start_matches('>'));
        let trimmed = text.trim();
        // An empty row of a narrow table is a blank line. A wider one may be a grid's.
        if text.chars().all(|c| " ,;\t\"".contains(c)) && text.matches([',', ';', '\t']).count() < 8 {
            return self.blank_line();
        }
        if !trimmed.is_empty() && self.first_words.is_none() {
            self.first_words = Some(line.spot(trimmed));
        }
        if is_comment(trimmed) {
            return;
        }
        if row::is_rule(text) {
            self.expects_progress |= trimmed == "*-----------*";
            return self.block.rule();
        }
        if self.read_progress(line, trimmed) {
            return;
        }
        let before_code = code::opening(text).filter(|_| !trimmed.starts_with(['│', '|', '<'])).map(|at| &text[..at]);
        if before_code.is_some_and(|before| inline::puzzles(line, before).is_empty()) && self.read_code(line) {
            return;
        }
        let puzzles = inline::puzzles(line, text);
        if !puzzles.is_empty() {
            return self.one_line(puzzles);
        }
        match TextRow::parse(line, text) {
            Some(row) => self.read_row(row),
            None => self.read_words(line, trimmed),
        }
    }

    fn blank_line(&mut self) {
        let ended = self.block.gap();
        self.lay_out(ended);
        if self.previous != Previous::Title {
            self.previous = Previous::Other;
        }
    }

    /// Whether the line held anything, or left a bracket open.
    fn read_code(&mut self, line: &Arc<Line>) -> bool {
        let mut found = Vec::new();
        self.code.read(line, &mut found);
        let meant = !found.is_empty() || self.code.is_open();
        self.accept(found);
        meant
    }

    fn accept(&mut self, found: Vec<Content>) {
        for item in found {
            match item {
                Content::Row(row) => self.read_row(row),
                Content::Puzzle(outcome) => {
                    self.suspect = None;
                    self.one_line([outcome]);
                    self.previous = Previous::Other;
                }
            }
        }
    }

    /// Whether the line is a Simple Sudoku move or a SadMan section.
    fn read_progress(&mut self, line: &Arc<Line>, text: &str) -> bool {
        let section = match text {
            "[Puzzle]" => None,
            "[State]" => Some(SadManSection::State),
            "[PencilMarks]" => Some(SadManSection::PencilMarks),
            _ => {
                let Some(played) = LoggedMove::parse(text).filter(|_| self.has_reported || !self.is_idle()) else {
                    return false;
                };
                self.close_block();
                match self.held.as_mut().map(|puzzle| played.play(puzzle)) {
                    Some(Some(())) => {}
                    // The grid was refused, and its moves go with it.
                    None if self.expects_progress => {}
                    _ => {
                        self.held = None;
                        self.report(Err(line.spot(text).error(Problem::BadProgress)));
                    }
                }
                return true;
            }
        };
        self.close_block();
        self.expects_progress = true;
        self.section = section.map(|section| (section, line.spot(text)));
        true
    }

    fn read_row(&mut self, row: TextRow) {
        let in_list = matches!(self.previous, Previous::OneLine { .. });
        if row.is_whole_puzzle() || (in_list && !row.is_empty() && !(9..=11).contains(&row.tokens.len())) {
            return self.one_line([row.whole_puzzle()]);
        }
        if !row.is_empty() {
            self.suspect = None;
        }
        self.previous = Previous::Other;
        let ended = self.block.push(row);
        self.lay_out(ended);
    }

    fn read_words(&mut self, line: &Arc<Line>, text: &str) {
        if self.block.is_partial() && text.chars().all(|c| c == ' ' || Symbol::of_char(c).is_cell()) {
            let cells = text.char_indices().filter(|(_, c)| *c != ' ');
            let tokens = cells.map(|(at, c)| Token { symbol: Symbol::of_char(c), spot: line.spot(&text[at..]) });
            return self.read_row(TextRow {
                tokens: tokens.take(82).collect(),
                end: line.spot_after(text),
                uneven: None,
            });
        }
        // Our own `--format line` keeps the line of an input that failed.
        if text.starts_with("! error") {
            return self.one_line([Err(line.spot(text).error(Problem::NotAPuzzle))]);
        }
        self.close_block();
        let is_markup = text.starts_with(['<', '`', '[', ']', '-', '=', '"']) && !text.ends_with(char::is_alphanumeric);
        match self.previous {
            _ if is_markup || text.ends_with(':') => self.previous = Previous::Title,
            Previous::OneLine { titled } => {
                self.report_suspect();
                self.suspect = Some(Suspect { spot: line.spot(text), may_be_title: titled });
                self.previous = Previous::OneLine { titled: false };
            }
            _ => self.previous = Previous::Title,
        }
    }

    fn one_line(&mut self, outcomes: impl IntoIterator<Item = Parsed>) {
        let titled = self.suspect.take_if(|suspect| suspect.may_be_title).is_some() || self.previous == Previous::Title;
        self.close_block();
        self.release();
        self.report_suspect();
        outcomes.into_iter().for_each(|outcome| self.report(outcome));
        self.previous = Previous::OneLine { titled };
    }

    fn close_block(&mut self) {
        let rows = self.block.take();
        self.lay_out(rows);
    }

    fn lay_out(&mut self, rows: Vec<TextRow>) {
        if rows.is_empty() {
            return;
        }
        for grid in layout::grids(rows) {
            match grid {
                Ok(symbols) => self.hold(&symbols),
                Err(error) => {
                    if self.section.take().is_some() {
                        self.held = None;
                    }
                    self.release();
                    self.report(Err(error));
                }
            }
        }
    }

    fn hold(&mut self, symbols: &Symbols) {
        let puzzle = symbols.puzzle();
        match (self.section.take(), &mut self.held) {
            (Some((SadManSection::PencilMarks, _)), Some(held)) => symbols.mark(held),
            (Some((SadManSection::State, spot)), Some(held)) => {
                if progress::enter_all(held, puzzle.givens()).is_none() {
                    self.held = None;
                    self.report(Err(spot.error(Problem::BadProgress)));
                }
            }
            (Some(_), None) => {}
            // A narrow terminal shows the solution under the puzzle.
            _ if symbols.is_shown_solution() && self.last_givens.as_ref() == Some(puzzle.givens()) => {}
            // The last diagram of a path is a full grid too, but its brackets hold a few digits to write.
            _ if symbols.is_shown_solution() && puzzle.givens().filled().len() < FEWEST_GIVENS => {}
            _ => {
                self.release();
                self.last_givens = Some(*puzzle.givens());
                self.held = Some(puzzle);
            }
        }
    }

    fn release(&mut self) {
        if let Some(puzzle) = self.held.take() {
            self.report(Ok(puzzle));
        }
    }

    fn report_suspect(&mut self) {
        if let Some(suspect) = self.suspect.take() {
            self.report(Err(suspect.spot.error(Problem::NotAPuzzle)));
        }
    }

    fn report(&mut self, outcome: Parsed) {
        if let Ok(puzzle) = &outcome {
            self.last_givens = Some(*puzzle.givens());
        }
        self.has_reported = true;
        self.ready.push_back(outcome);
    }
}

/// `#12` before a puzzle is its number, and `;` may start a row of CSV.
fn is_comment(text: &str) -> bool {
    let numbered = text.strip_prefix('#').is_some_and(|rest| {
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        (1..8).contains(&(rest.len() - after.len()))
            && after.starts_with([' ', '\t', ',', ';', ':'])
            && after.len() > 81
    });
    (text.starts_with(['#', '%']) && !numbered)
        || ["//", "/*", "<!--"].iter().any(|sign| text.starts_with(sign))
        || (text.starts_with(';') && text.matches(';').count() <= 2 && text.len() < 81)
}
