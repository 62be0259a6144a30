//! Puzzles in brackets: JSON of no known format, and the arrays of Python, numpy, C and their like.
//!
//! No tree is built. Each bracket, as it closes, becomes a cell, a row or a puzzle of the one around it, so an array of
//! a million puzzles streams like a list.

use std::sync::Arc;

use super::held::FEWEST_GIVENS;
use super::row::{FEWEST_CELLS, TextRow};
use super::symbol::{Symbol, Symbols, Token};
use super::{Parsed, inline, layout};
use crate::Grid;
use crate::format::line::{Line, Spot};
use crate::format::{ParseError, Problem, names, progress};

const MAX_DEPTH: usize = 64;
/// What one bracket may hold back before it has to make sense of it. A multiple of nine.
const MAX_ITEMS: usize = 900;
const OPENERS: [char; 3] = ['[', '(', '{'];
/// Members that hold grids or lists of digits, but no puzzle.
const IGNORED_KEYS: [&str; 14] = [
    "solution",
    "solutions",
    "solved",
    "answer",
    "answers",
    "source",
    "reached",
    "reading",
    "candidates",
    "steps",
    "events",
    "error",
    "message",
    "shape",
];

pub(super) enum Content {
    Puzzle(Parsed),
    /// A puzzle with the full grid that stood beside it.
    Answered(Parsed, Grid),
    /// A row outside any other bracket. More may follow on the next lines.
    Row(TextRow),
}

/// The brackets that are open, outermost first.
#[derive(Default)]
pub(super) struct Code {
    brackets: Vec<Bracket>,
}

struct Bracket {
    opening: Spot,
    /// Its name in the bracket around it.
    name: Option<String>,
    ignored: bool,
    /// The name of the value that comes next.
    key: Option<String>,
    has_keys: bool,
    has_puzzles: bool,
    failed_record: bool,
    /// It holds objects of nine cells by name, as pandas saves a table's columns.
    may_hold_columns: bool,
    tokens: Vec<Token>,
    rows: Vec<TextRow>,
    /// Named grids wait for the end of their object, which may add entries or show them to be solutions.
    named: Vec<(String, Parsed)>,
    marks: Option<TextRow>,
    /// The grid that the best of its members names as an answer, with that name's rank.
    answer: Option<(usize, Grid)>,
    /// The error for a member that states a rule, which its puzzle must not be read without.
    stray_rule: Option<ParseError>,
}

/// Where the first bracket that opens data, rather than an aside or a single cell, stands in `text`.
pub(super) fn opening(text: &str) -> Option<usize> {
    text.match_indices(OPENERS).map(|(at, _)| at).find(|&at| {
        let inside = text[at + 1..].trim_start();
        let (word, rest) = inside.split_at(word_length(inside).unwrap_or(0));
        let listed = rest.trim_start().starts_with([',', ';']) || rest.starts_with(' ');
        let member = text[at..].starts_with('{') && rest.starts_with(':');
        let opens_list = listed && !word.is_empty() && (word.len() > 8 || scalar(word) != Symbol::Foreign);
        // `Grid 7 (2 stars` or `Stuck :(`. Code has no space between a name and its parenthesis.
        let after_word = text[..at].strip_suffix(' ').is_some_and(|before| before.ends_with(char::is_alphanumeric));
        let in_prose = text[at..].starts_with('(') && (after_word || text[..at].ends_with(':'));
        inside.starts_with(['[', '(', '{', '"', '\'', '#', '/'])
            || member
            || (!in_prose && (inside.is_empty() || opens_list))
    })
}

fn word_length(text: &str) -> Option<usize> {
    text.find(|c: char| c.is_whitespace() || "[](){},;:=\"'#".contains(c))
        .or(Some(text.len()))
        .filter(|&length| length > 0)
}

/// numpy prints the float 4 as `4.`.
fn scalar(word: &str) -> Symbol {
    let whole = word.strip_suffix('.').filter(|digit| digit.len() == 1 && *digit != ".");
    match Symbol::of_word(whole.unwrap_or(word)) {
        Symbol::Empty => Symbol::Blank,
        symbol => symbol,
    }
}

/// A quoted string's contents, and what follows it. One left open ends with its line.
pub(in crate::format) fn split_string(text: &str) -> (&str, &str) {
    let (quote, inner) = (text.as_bytes()[0], &text[1..]);
    let mut escaped = false;
    let end = inner.bytes().position(|byte| {
        let ends = byte == quote && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    });
    end.map_or((inner, &inner[inner.len()..]), |end| (&inner[..end], &inner[end + 1..]))
}

impl Code {
    pub(super) fn is_open(&self) -> bool {
        !self.brackets.is_empty()
    }

    /// Reads a line that opens a bracket or lies within one.
    pub(super) fn read(&mut self, line: &Arc<Line>, found: &mut Vec<Content>) {
        let mut rest = &line.text[..];
        // In JSON Lines a record that was cut short must not swallow the next.
        if rest.starts_with("{\"") && self.brackets.first().is_some_and(|root| root.is_record_on(line.number - 1)) {
            self.finish(found);
        }
        loop {
            if !self.is_open() {
                let Some(at) = opening(rest) else { return };
                rest = &rest[at..];
            }
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;:=".contains(c));
            rest = match rest.chars().next() {
                None | Some('#') => return,
                Some('/') if rest.starts_with("//") => return,
                Some('/') if rest.starts_with("/*") => {
                    rest.split_once("*/").map_or(&rest[rest.len()..], |split| split.1)
                }
                Some('[' | '(' | '{') if self.brackets.len() == MAX_DEPTH => {
                    self.brackets.clear();
                    return found.push(Content::Puzzle(Err(line.spot(rest).error(Problem::TooDeep(MAX_DEPTH)))));
                }
                Some('[' | '(' | '{') => {
                    self.open(line.spot(rest));
                    &rest[1..]
                }
                Some(']' | ')' | '}') => {
                    self.close(line.spot(rest), found);
                    &rest[1..]
                }
                Some(first) => {
                    let quoted = matches!(first, '"' | '\'');
                    let (text, after) =
                        if quoted { split_string(rest) } else { rest.split_at(word_length(rest).unwrap_or(1)) };
                    let is_call = !quoted && first.is_alphabetic() && after.starts_with(OPENERS);
                    match self.brackets.last_mut() {
                        Some(bracket) if after.trim_start().starts_with([':', '=']) => bracket.set_key(text),
                        Some(bracket) if !is_call => bracket.add_scalar(line, text, found),
                        _ => {}
                    }
                    after
                }
            };
        }
    }

    /// Gives up on the brackets that are still open.
    pub(super) fn finish(&mut self, found: &mut Vec<Content>) {
        if let Some(root) = self.brackets.first() {
            found.push(Content::Puzzle(Err(root.opening.error(Problem::Unclosed))));
        }
        self.brackets.clear();
    }

    fn open(&mut self, opening: Spot) {
        let name = self.brackets.last_mut().and_then(|parent| parent.key.take());
        let ignored = self.brackets.last().is_some_and(|parent| parent.ignores(name.as_deref()));
        self.brackets.push(Bracket {
            opening,
            name,
            ignored,
            key: None,
            has_keys: false,
            has_puzzles: false,
            failed_record: false,
            may_hold_columns: false,
            tokens: Vec::new(),
            rows: Vec::new(),
            named: Vec::new(),
            marks: None,
            answer: None,
            stray_rule: None,
        });
    }

    fn close(&mut self, end: Spot, found: &mut Vec<Content>) {
        let Some(mut bracket) = self.brackets.pop().filter(|bracket| !bracket.ignored) else { return };
        let name = bracket.name.take();
        if let Some(parent) = self.brackets.last_mut() {
            parent.may_hold_columns |= bracket.has_keys && name.is_some() && bracket.tokens.len() == 9;
        }
        let is_filled = bracket.has_puzzles || !bracket.tokens.is_empty() || !bracket.rows.is_empty();
        if let (Some(name), Some(parent)) = (name.as_deref().filter(|_| is_filled), self.brackets.last_mut())
            && (names::is_rule(name) || (name == "rules" && bracket.has_keys))
        {
            let problem = if name == "rules" { Problem::UnsupportedRule } else { Problem::StrayRule };
            parent.stray_rule.get_or_insert(bracket.opening.locate(problem.naming(name)));
            return;
        }
        let mut puzzles = bracket.named_puzzles();
        puzzles.extend(bracket.row_puzzles());
        if let Some(error) = bracket.stray_rule.take().filter(|_| !puzzles.is_empty()) {
            puzzles = vec![Err(error)];
        }
        if let Some((_, answer)) = bracket.answer.filter(|_| puzzles.len() == 1 && name.is_none()) {
            self.brackets.last_mut().into_iter().for_each(|parent| parent.has_puzzles = true);
            return found.push(Content::Answered(puzzles.remove(0), answer));
        }
        let row = match bracket.rows.pop() {
            Some(row) if bracket.rows.is_empty() && !bracket.has_keys => Some(row),
            _ if !puzzles.is_empty() || bracket.has_puzzles => None,
            // An object is a row only if it is nothing but one, as when a table is saved as records.
            _ if bracket.has_keys
                && (bracket.tokens.len() < 8 || bracket.tokens.iter().any(|token| !token.symbol.is_cell())) =>
            {
                None
            }
            _ => Some(TextRow { tokens: bracket.tokens, end, uneven: None }),
        };
        match self.brackets.last_mut() {
            Some(parent) => {
                puzzles.into_iter().for_each(|puzzle| parent.add_puzzle(name.clone(), puzzle, found));
                row.into_iter().for_each(|row| parent.add_row(name.clone(), row, found));
            }
            None => {
                found.extend(puzzles.into_iter().map(Content::Puzzle));
                found.extend(row.filter(is_plausible).map(Content::Row));
            }
        }
    }
}

fn is_plausible(row: &TextRow) -> bool {
    let plain = row.tokens.iter().filter(|token| matches!(token.symbol, Symbol::Blank | Symbol::Digit(_))).count();
    plain >= FEWEST_CELLS && plain * 2 > row.tokens.len() || (row.tokens.len() == 9 && row.cell_count() == 9)
}

impl Bracket {
    fn is_record_on(&self, line: u64) -> bool {
        self.has_keys && self.opening.line_number() == line
    }

    fn ignores(&self, key: Option<&str>) -> bool {
        self.ignored || key.is_some_and(|key| IGNORED_KEYS.contains(&key))
    }

    fn set_key(&mut self, key: &str) {
        self.has_keys = true;
        self.key = Some(key.chars().take(32).flat_map(char::to_lowercase).collect());
    }

    fn add_scalar(&mut self, line: &Arc<Line>, text: &str, found: &mut Vec<Content>) {
        let key = self.key.take();
        if let Some(key) = key.as_deref().filter(|_| !self.ignored) {
            self.note_member(key, line, text);
        }
        if self.ignores(key.as_deref()) {
            return;
        }
        self.failed_record |= key.as_deref() == Some("status") && text == "error";
        if text.len() >= 7 && self.name.as_deref() != Some("marks") && scalar(text) != Symbol::Blank {
            let unescaped = text.contains("\\n").then(|| Line::new(line.number, &unescaped(text), None));
            let (line, text) = unescaped.as_ref().map_or((line, text), |line| (line, &line.text));
            let (puzzles, _) = inline::puzzles(line, text);
            if !puzzles.is_empty() {
                return puzzles.into_iter().for_each(|puzzle| self.add_puzzle(key.clone(), puzzle, found));
            }
            if let Some(row) = TextRow::parse(line, text).filter(|_| !matches!(scalar(text), Symbol::Digit(_))) {
                return self.add_row(key, row, found);
            }
        }
        if let Some(key @ ("givens" | "entries")) = key.as_deref().filter(|_| scalar(text) != Symbol::Blank) {
            let error = line.spot_after(text).error(Problem::CellCount(text.chars().count()));
            return self.add_puzzle(Some(key.to_owned()), Err(error), found);
        }
        self.add_token(Token { symbol: scalar(text.trim()), spot: line.spot(text) });
    }

    fn note_member(&mut self, key: &str, line: &Arc<Line>, text: &str) {
        if let Ok(grid) = text.parse::<Grid>()
            && let Some(rank) = names::answer_rank(key)
            && self.answer.is_none_or(|(best, _)| rank < best)
        {
            self.answer = Some((rank, grid));
        }
        if (text.eq_ignore_ascii_case("true") || text.len() >= 81) && names::is_rule(key) {
            self.stray_rule.get_or_insert(line.spot(text).locate(Problem::StrayRule.naming(key)));
        }
    }

    fn add_token(&mut self, token: Token) {
        if self.tokens.len() < MAX_ITEMS {
            self.tokens.push(token);
        }
    }

    fn add_row(&mut self, name: Option<String>, mut row: TextRow, found: &mut Vec<Content>) {
        let is_grid_name = matches!(name.as_deref(), Some("givens" | "entries"));
        let follows_puzzles = self.has_puzzles && name.is_none();
        if name.as_deref() == Some("marks") {
            self.marks = Some(row);
        } else if ((row.is_whole_puzzle() || follows_puzzles) && is_plausible(&row))
            || (is_grid_name && !row.tokens.is_empty())
        {
            self.add_puzzle(name, row.whole_puzzle(), found);
        } else if let [_] = row.tokens[..] {
            // `Some(4)` or `np.int64(4)`.
            row.tokens.drain(..).for_each(|token| self.add_token(token));
        } else if !row.tokens.is_empty() && (name.is_none() || is_plausible(&row)) {
            if self.rows.len() == MAX_ITEMS {
                found.extend(self.row_puzzles().into_iter().map(Content::Puzzle));
                self.rows.clear();
            }
            self.rows.push(row);
        }
    }

    fn add_puzzle(&mut self, name: Option<String>, puzzle: Parsed, found: &mut Vec<Content>) {
        self.has_puzzles = true;
        let Some(name) = name else { return found.push(Content::Puzzle(puzzle)) };
        if self.named.len() == MAX_ITEMS {
            found.extend(self.named.drain(..).map(|(_, puzzle)| Content::Puzzle(puzzle)));
        }
        self.named.push((name, puzzle));
    }

    /// The grids that the rows make, if they look like a grid's rows.
    fn row_puzzles(&mut self) -> Vec<Parsed> {
        let is_nine_cells =
            |row: &TextRow| row.tokens.len() == 9 && row.tokens.iter().all(|token| token.symbol != Symbol::Empty);
        let digits =
            self.rows.iter().flat_map(|row| &row.tokens).filter(|token| matches!(token.symbol, Symbol::Digit(_)));
        let is_mistyped = (5..=9).contains(&self.rows.len())
            && self.rows.iter().all(is_nine_cells)
            && digits.count() * 9 >= FEWEST_GIVENS * self.rows.len();
        if (!is_mistyped && self.rows.iter().filter(|row| is_plausible(row)).count() < 2)
            || (self.has_keys && self.rows.len() < 8)
        {
            return Vec::new();
        }
        let rows = std::mem::take(&mut self.rows);
        match self.tokens.iter().find(|token| token.symbol.is_cell() && !self.has_keys) {
            Some(stray) => vec![Err(stray.spot.error(Problem::RowLength(1)))],
            None if self.may_hold_columns => vec![Err(self.opening.error(Problem::RowsOrColumns))],
            None => layout::grids(rows).into_iter().map(|grid| Ok(grid?.puzzle())).collect(),
        }
    }

    fn named_puzzles(&mut self) -> Vec<Parsed> {
        let mut take =
            |wanted: &str| Some(self.named.remove(self.named.iter().position(|(name, _)| name == wanted)?).1);
        let entries = take("entries");
        let mut puzzles = match take("givens") {
            // Our own record of a solved puzzle is no answer to check.
            Some(givens) => {
                self.answer = None;
                vec![givens]
            }
            None if self.failed_record => return vec![Err(self.opening.error(Problem::NotAPuzzle))],
            None => {
                let one_list = self.named.windows(2).all(|pair| pair[0].0 == pair[1].0);
                let puzzles = self.named.drain(..).map(|(_, puzzle)| puzzle).collect();
                if one_list { puzzles } else { inline::without_solutions(puzzles).0 }
            }
        };
        if let [Ok(puzzle)] = &mut puzzles[..] {
            let entered = entries.map_or(Ok(()), |entries| {
                progress::enter_all(puzzle, &entries?.position())
                    .ok_or_else(|| self.opening.error(Problem::BadProgress))
            });
            let marked = self.marks.take().filter(|marks| !marks.tokens.is_empty()).map_or(Ok(()), |marks| {
                let symbols: Vec<Symbol> = marks.tokens.iter().map(|token| token.symbol).collect();
                let symbols =
                    <[Symbol; 81]>::try_from(symbols).ok().filter(|symbols| !symbols.contains(&Symbol::Foreign));
                Symbols(symbols.ok_or_else(|| marks.start().error(Problem::BadProgress))?).mark(puzzle);
                Ok(())
            });
            if let Err(error) = entered.and(marked) {
                return vec![Err(error)];
            }
        }
        puzzles
    }
}

/// A string that holds a grid's lines, as one line.
fn unescaped(text: &str) -> String {
    let text = text.replace("\\r", "").replace("\\t", " ");
    text.split("\\n").filter(|line| !super::row::is_rule(line)).collect::<Vec<_>>().join(" ")
}
