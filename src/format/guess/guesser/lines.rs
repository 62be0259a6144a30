//! Decides what each line is.

use std::sync::Arc;

use super::{Guesser, Previous, SadManSection, Suspect};
use crate::Puzzle;
use crate::format::guess::code::{self, Content};
use crate::format::guess::remarks::{is_comment, is_qqwing_remark};
use crate::format::guess::row::{self, TextRow};
use crate::format::guess::symbol::{Symbol, Token};
use crate::format::guess::{inline, slips};
use crate::format::line::Line;
use crate::format::progress::LoggedMove;
use crate::format::{Item, Problem};

impl Guesser {
    /// Reads a row of a sheet if each of its cells is one cell of a grid, and says whether it did.
    #[cfg(feature = "spreadsheets")]
    pub(in crate::format) fn read_cells(&mut self, line: &Arc<Line>) -> bool {
        let cells: Vec<_> = line.text.split('\t').map(|cell| (cell, Symbol::of_word(cell))).collect();
        let is_row = cells.iter().all(|(cell, symbol)| cell.chars().count() <= 1 && *symbol != Symbol::Foreign);
        if is_row && !self.code.is_open() {
            self.first_words.get_or_insert(line.spot(&line.text));
            self.read_row(TextRow::of_cells(line, &line.text, cells));
        }
        is_row && !self.code.is_open()
    }

    pub(in crate::format) fn read_line(&mut self, line: &Arc<Line>) {
        if self.code.is_open() {
            self.read_code(line);
            return;
        }
        let text = line.text.strip_prefix('>').map_or(&line.text[..], |quoted| quoted.trim_start_matches('>'));
        match slips::around_code_tags(text) {
            Some(parts) => parts.into_iter().for_each(|part| self.read_line(&line.tidy_part(part))),
            None => self.read_text(line, text),
        }
    }

    fn read_text(&mut self, line: &Arc<Line>, text: &str) {
        let trimmed = text.trim();
        // An empty row of a narrow table is a blank line. A wider one may be a grid's.
        if text.chars().all(|c| " ,;\t\"".contains(c)) && text.matches([',', ';', '\t']).count() < 8 {
            return self.blank_line();
        }
        if !trimmed.is_empty() && self.first_words.is_none() {
            self.first_words = Some(line.spot(trimmed));
        }
        if let Some(row) = TextRow::tagged(line, text) {
            return self.read_row(row);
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
        if before_code.is_some_and(|before| inline::puzzles(line, before).0.is_empty()) && self.read_code(line) {
            return;
        }
        let (puzzles, answer) = inline::puzzles(line, text);
        if !puzzles.is_empty() {
            return self.one_line(puzzles, answer);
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
        self.accept_contents(found);
        meant
    }

    pub(super) fn accept_contents(&mut self, found: Vec<Content>) {
        for content in found {
            let item = match content {
                Content::Row(row) => {
                    self.read_row(row);
                    continue;
                }
                Content::Puzzle(puzzle) => puzzle.into(),
                Content::Answered(puzzle, answer) => Item { answer: Some(Ok(answer.into())), ..puzzle.into() },
            };
            self.suspect = None;
            self.accept(item);
            self.previous = Previous::Other;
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
                match self.held.as_mut().map(|held| played.play(&mut held.puzzle)) {
                    Some(Some(())) => {}
                    // The grid was refused, and its moves go with it.
                    None if self.expects_progress => {}
                    _ => {
                        self.held = None;
                        self.report(line.spot(text).error(Problem::BadProgress).into());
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
            return match row.whole_puzzle() {
                Ok(puzzle) if self.abreast.wants(&puzzle) => self.read_abreast(puzzle),
                puzzle => self.one_line(vec![puzzle], None),
            };
        }
        if !row.is_empty() {
            self.suspect = None;
        }
        self.previous = Previous::Other;
        let ended = self.block.push(row);
        self.lay_out(ended);
    }

    fn read_abreast(&mut self, line: Puzzle) {
        if self.abreast.is_empty() || self.suspect.is_some() || !self.block.is_empty() {
            self.end_line();
        }
        if self.abreast.push(line) {
            self.release();
        }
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
            return self.accept(line.spot(text).error(Problem::NotAPuzzle).into());
        }
        self.close_block();
        let is_markup = text.starts_with(['<', '`', '[', ']', '-', '=', '"']) && !text.ends_with(char::is_alphanumeric);
        match self.previous {
            _ if is_qqwing_remark(text) => self.previous = Previous::Other,
            _ if is_markup || text.ends_with(':') => self.previous = Previous::Title,
            Previous::OneLine { titled } => {
                self.report_suspect();
                self.suspect = Some(Suspect { spot: line.spot(text), may_be_title: titled });
                self.previous = Previous::OneLine { titled: false };
            }
            _ => self.previous = Previous::Title,
        }
    }
}
