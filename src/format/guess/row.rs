//! One line as a row of cells, in whichever frame and with whichever separators.

use std::sync::Arc;

use super::symbol::{Symbol, Symbols, Token, digit};
use super::{Parsed, slips};
use crate::format::line::{Line, Spot};
use crate::format::{ParseError, Problem};

/// Fewer cells than this are a number in a title, not a row.
pub(super) const FEWEST_CELLS: usize = 5;
/// More cells than this are an attempt at a whole puzzle.
const MOST_CELLS: usize = 20;
/// Room for a spreadsheet's every column. Longer lines are not split into cells.
const MAX_ROW_BYTES: usize = 20_000;

pub(super) struct TextRow {
    pub(super) tokens: Vec<Token>,
    /// Where a missing cell would stand.
    pub(super) end: Spot,
    /// The first group of cells whose length differs from the others'.
    pub(super) uneven: Option<Spot>,
}

impl TextRow {
    /// Reads `text`, a slice of `line`, unless it is prose.
    pub(super) fn parse(line: &Arc<Line>, text: &str) -> Option<Self> {
        if text.len() > MAX_ROW_BYTES {
            return None;
        }
        if let Some(row) = Self::tagged(line, text) {
            return Some(row);
        }
        let text =
            [" #", "\t#", " //"].iter().fold(text, |text, sign| text.split_once(sign).map_or(text, |split| split.0));
        let text = untagged(text);
        let named = || {
            let (name, value) = text.split_once([':', '='])?;
            let row = name.contains(char::is_alphabetic).then(|| Self::bare(line, value))??;
            let assigned = text[name.len()..].starts_with('=') && row.tokens.len() == 9;
            (row.is_whole_puzzle() || assigned || is_label(name.trim())).then_some(row)
        };
        named()
            .or_else(|| Self::bare(line, text))
            .or_else(|| Some(Self::of_cells(line, text, slips::mistyped_row(text)?)))
    }

    pub(super) fn tagged(line: &Arc<Line>, text: &str) -> Option<Self> {
        let mut row = Self::of_cells(line, text, slips::tagged_row(text)?);
        // Our diagrams of candidates put every placed digit in angle brackets, given or not.
        if text.trim_start().starts_with('│') && text.contains('<') {
            row.tokens.first_mut()?.symbol = Symbol::Crossed;
        }
        Some(row)
    }

    /// A row of cells that are already told apart, each a slice of `text`.
    pub(super) fn of_cells(line: &Arc<Line>, text: &str, cells: Vec<(&str, Symbol)>) -> Self {
        let tokens = cells.into_iter().map(|(part, symbol)| Token { symbol, spot: line.spot(part) }).collect();
        Self { tokens, end: line.spot_after(text.trim_end()), uneven: None }
    }

    fn bare(line: &Arc<Line>, text: &str) -> Option<Self> {
        let row = |tokens| Self { tokens, end: line.spot_after(text.trim_end()), uneven: None };
        if let Some(tokens) = shown(line, text).or_else(|| spaced(line, text)) {
            return Some(row(tokens));
        }
        let words = from_words(line, text);
        match fields(text) {
            // Tabs and bars also indent and frame, and commas also come between the rows of a one-line puzzle.
            Some(fields) if !words.as_ref().is_some_and(|row| row.tokens.len() == 81 || row.outnumbers(&fields)) => {
                from_fields(line, &fields).map(row).or(words.filter(Self::is_whole_puzzle))
            }
            _ => words,
        }
    }

    fn outnumbers(&self, fields: &[&str]) -> bool {
        let in_one_field = || fields.iter().filter(|field| !field.trim().is_empty()).count() == 1;
        self.tokens.len() == 9 && (fields.len() < 9 || in_one_field())
    }

    pub(super) fn cell_count(&self) -> usize {
        self.tokens.iter().filter(|token| token.symbol.is_cell()).count()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tokens.iter().all(|token| token.symbol == Symbol::Empty)
    }

    pub(super) fn has_foreign(&self) -> bool {
        self.tokens.iter().any(|token| token.symbol == Symbol::Foreign)
    }

    /// Whether the line is meant to hold all 81 cells.
    pub(super) fn is_whole_puzzle(&self) -> bool {
        self.cell_count() > MOST_CELLS || (self.tokens.len() == 81 && self.cell_count() > 11)
    }

    pub(super) fn whole_puzzle(&self) -> Parsed {
        let trailing_comma =
            self.tokens.len() == 82 && self.tokens.iter().position(|token| !token.symbol.is_cell()) == Some(81);
        let tokens =
            if trailing_comma && self.tokens[81].symbol == Symbol::Empty { &self.tokens[..81] } else { &self.tokens };
        let symbols = Symbols::new(tokens, self.uneven.as_ref().unwrap_or(&self.end))?;
        self.check_groups()?;
        Ok(symbols.puzzle())
    }

    pub(super) fn check_groups(&self) -> Result<(), ParseError> {
        self.uneven.as_ref().map_or(Ok(()), |group| Err(group.error(Problem::UnevenGroups)))
    }

    pub(super) fn start(&self) -> &Spot {
        self.tokens.first().map_or(&self.end, |token| &token.spot)
    }
}

/// Whether the line only rules a grid. Nine dashes are not a rule but an empty row, which may yet be dropped as one.
pub(in crate::format) fn is_rule(text: &str) -> bool {
    let text = text.trim();
    if text.starts_with(['┌', '├', '└']) {
        return true;
    }
    let drawn = |c: char| is_frame(c) || "-=+*_~:.'/\\!, \t;".contains(c);
    let strokes = text.chars().filter(|&c| "-=_*~+".contains(c) || (is_box_drawing(c) && !is_bar(c))).count();
    let nine_blanks = strokes == 9 && ['-', '_', '*'].iter().any(|&sign| text.matches(sign).count() == 9);
    text.chars().all(drawn) && strokes > text.matches('.').count() && !nine_blanks
}

pub(in crate::format) fn is_frame(c: char) -> bool {
    is_bar(c) || is_box_drawing(c)
}

fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{259F}').contains(&c)
}

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// A row without the tags that a web page puts around it.
fn untagged(text: &str) -> &str {
    let opened = ["<pre>", "<code>", "<p>"].iter().fold(text, |text, tag| text.trim_start_matches(tag));
    ["</p>", "</pre>", "</code>", "<br>", "<br/>", "<br />"].iter().fold(opened, |text, tag| text.trim_end_matches(tag))
}

/// `A`, `r3`, `Row 3` or `Ligne 3`.
fn is_label(word: &str) -> bool {
    let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
    match word.len() - name.len() {
        0 => name.len() == 1 && name.starts_with(|c: char| matches!(c.to_ascii_uppercase(), 'A'..='J')),
        1 => ["r", "l", "row", "line", "ligne"].iter().any(|known| known.eq_ignore_ascii_case(name.trim_end())),
        _ => false,
    }
}

/// A row of our own terminal output: `│ 4 (5) 6?│`. The solution or the words beside the grid are left out.
fn shown(line: &Arc<Line>, text: &str) -> Option<Vec<Token>> {
    let mut stacks = text.trim_start().strip_prefix('│')?.splitn(4, '│');
    let mut tokens = Vec::new();
    for expected in [3, 6, 9] {
        let mut rest = stacks.next()?.trim_start();
        while !rest.is_empty() {
            let inner = rest.strip_prefix(['(', '[']).unwrap_or(rest);
            let face = inner.chars().next()?;
            let symbol = match (rest.chars().next()?, digit(face)) {
                ('(', Some(digit)) => Symbol::Entry(digit),
                ('[', Some(digit)) => Symbol::Bracketed(digit),
                (_, Some(digit)) => Symbol::Digit(digit),
                ('·' | '_', None) => Symbol::Blank,
                ('(' | 'x', None) if matches!(face, 'x' | ' ') => Symbol::Crossed,
                _ => return None,
            };
            tokens.push(Token { symbol, spot: line.spot(inner) });
            let after = &inner[face.len_utf8()..];
            rest = after.strip_prefix([')', ']', '?', '!', '*']).unwrap_or(after).trim_start();
        }
        if tokens.len() != expected {
            return None;
        }
    }
    let beside = stacks.next()?;
    let apart = beside.starts_with("  ") || beside.trim().is_empty() || beside.starts_with(" │");
    (apart || beside.contains(char::is_alphabetic)).then_some(tokens)
}

/// The parts of a line between its bars.
fn between_bars(text: &str) -> Vec<&str> {
    let framed = text.trim();
    let inner = framed.strip_prefix(is_bar).unwrap_or(framed);
    inner.strip_suffix(is_bar).unwrap_or(inner).split(is_bar).collect()
}

/// Three boxes in which a space is a blank: `|   | 4 |  2|`, or `| 4     |   9 2 |       |`.
fn spaced(line: &Arc<Line>, text: &str) -> Option<Vec<Token>> {
    let stacks = <[&str; 3]>::try_from(between_bars(text)).ok()?;
    let places = match stacks.map(str::len) {
        [3, 3, 3] => [0, 1, 2],
        [5, 5, 5] => [0, 2, 4],
        [7, 7, 7] => [1, 3, 5],
        [9, 9, 9] => [1, 4, 7],
        [11, 11, 11] => [1, 5, 9],
        _ => return None,
    };
    let fits = |(at, c): (usize, char)| c == ' ' || (digit(c).is_some() && places.contains(&at));
    stacks.iter().all(|stack| stack.char_indices().all(fits)).then(|| {
        let cells = stacks.iter().flat_map(|stack| places.map(|at| &stack[at..=at]));
        cells.map(|cell| Token { symbol: Symbol::of_word(cell.trim()), spot: line.spot(cell) }).collect()
    })
}

/// The fields of a line of CSV, TSV or a Markdown table.
fn fields(text: &str) -> Option<Vec<&str>> {
    if let Some(separator) = ['\t', ';', ','].into_iter().find(|&sign| text.matches(sign).count() >= 6) {
        let quoted = text.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        return Some(quoted.filter(|inner| !inner.contains('"')).unwrap_or(text).split(separator).collect());
    }
    let mut fields = between_bars(text);
    // Doubled bars between the boxes enclose no cell.
    if fields.iter().filter(|field| !field.is_empty()).count() == 9 {
        fields.retain(|field| !field.is_empty());
    }
    (fields.len() >= 6).then_some(fields)
}

fn from_fields(line: &Arc<Line>, fields: &[&str]) -> Option<Vec<Token>> {
    let mut words: Vec<&str> = fields.iter().map(|field| unwrapped(field)).collect();
    let is_wordy = |word: &str| {
        Symbol::of_word(word) == Symbol::Foreign && word.matches(char::is_alphabetic).count() >= 3 && !is_label(word)
    };
    if let Some(note) = words.iter_mut().skip(9).rfind(|word| !word.is_empty()).filter(|word| is_wordy(word)) {
        *note = &note[..0];
    }
    let tokens: Vec<Token> =
        words.iter().map(|word| Token { symbol: Symbol::of_word(word), spot: line.spot(word) }).collect();
    let cells = tokens.iter().filter(|token| token.symbol.is_cell()).count();
    let foreign = tokens.iter().filter(|token| token.symbol == Symbol::Foreign).count();
    let labelled = words.iter().find(|word| !word.is_empty()).is_some_and(|word| is_label(word));
    let titled = words.iter().any(|word| is_wordy(word)) && cells < FEWEST_CELLS;
    let numbered = tokens.len() > MOST_CELLS && words.windows(2).any(|pair| pair == ["19", "20"]);
    (foreign <= cells + usize::from(labelled) && !titled && !numbered).then_some(tokens)
}

/// A field without its padding, its quotes or Markdown's emphasis.
fn unwrapped(field: &str) -> &str {
    let field = field.trim().trim_start_matches("=\"").trim_matches(['"', '\'', '`']).trim();
    let plain = field.trim_matches('*');
    if plain.chars().count() == 1 && field.starts_with('*') && field.ends_with('*') { plain } else { field }
}

/// Cells that stand alone between spaces, or run together in groups.
fn from_words(line: &Arc<Line>, text: &str) -> Option<TextRow> {
    let separates = |c: char| c.is_whitespace() || is_frame(c) || ",;:+/!&\\\"'`()[]{}".contains(c);
    // `e+00` ends each number that numpy saves.
    let splits = |c: char| {
        separates(c) && !(c == '+' && text.len() > 100 && text[..text.floor_char_boundary(60)].contains("e+00"))
    };
    let words: Vec<&str> = text.split(splits).filter(|word| !word.is_empty()).collect();
    let token = |word: &str, symbol| Token { symbol, spot: line.spot(word) };
    let by_word: Vec<Token> = words.iter().map(|word| token(word, Symbol::of_word(word))).collect();
    let end = line.spot_after(words.last()?);

    let strangers = |words: &[Token]| words.iter().filter(|token| token.symbol == Symbol::Foreign).count();
    let nine_rows =
        words.len() == 9 && words.iter().all(|word| word.len() == 9) && words.iter().any(|word| *word != "123456789");
    let labelled = usize::from(is_label(words[0]));
    if matches!(words.len(), 9..=11 | 81) && strangers(&by_word) <= labelled * (words.len() - 9).min(2) && !nine_rows {
        return Some(TextRow { tokens: by_word, end, uneven: None });
    }
    if !is_mostly_cells(&words[labelled..]) || is_date(text.trim()) {
        return None;
    }
    let lengths: Vec<usize> = words.iter().map(|word| word.chars().count()).collect();
    let total: usize = lengths.iter().sum();
    let singles = lengths.iter().filter(|&&length| length == 1).count();
    if words.len() > 4 && (singles * 2 > words.len() || (strangers(&by_word) == 0 && total != 81)) {
        return Some(TextRow { tokens: by_word, end, uneven: None });
    }
    let numbered = (lengths[0] == 1 || (lengths[0] == 2 && words[0].ends_with('.'))) && total - lengths[0] == 9;
    let first = if numbered { 1 } else { labelled };
    let is_row_like = lengths[first..].iter().any(|length| matches!(length, 3 | 9)) || total - first == 9;
    // A time, a telephone number or `3409 - 1/3`.
    if words.len() > first + 1 && total <= MOST_CELLS && !is_row_like {
        return None;
    }
    let mut tokens = by_word[..first].to_vec();
    for word in &words[first..] {
        tokens.extend(word.char_indices().map(|(at, c)| token(&word[at..], Symbol::of_char(c))));
    }
    let groups = words.len() - first;
    let usual = (tokens.len() - first + groups / 2) / groups;
    let uneven = (first..words.len()).find(|&at| lengths[at] != usual).map(|at| line.spot(words[at]));
    Some(TextRow { tokens, end, uneven })
}

fn is_mostly_cells(words: &[&str]) -> bool {
    let is_cell = |c: &char| Symbol::of_char(*c) != Symbol::Foreign;
    let cells = words.iter().flat_map(|word| word.chars()).filter(is_cell).count();
    let others = words.iter().flat_map(|word| word.chars()).count() - cells;
    let opens_with_word = words.first().is_some_and(|word| word.chars().take(2).filter(|c| !is_cell(c)).count() == 2);
    cells >= FEWEST_CELLS && others * 3 <= cells && (!opens_with_word || cells > MOST_CELLS)
}

/// `25/12/2026`, `25.12.26` or `2026-12-25`, perhaps with a time after it.
fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T', ',', ';', '\t']).next().unwrap_or_default();
    ['/', '.', '-'].into_iter().any(|sign| {
        let lengths: Vec<usize> = day.split(sign).map(str::len).collect();
        day.chars().all(|c| c == sign || c.is_ascii_digit())
            && (matches!(lengths[..], [2, 2, 2 | 4] | [4, 2, 2])
                || (sign == '/' && matches!(lengths[..], [1 | 2, 1 | 2, 2 | 4])))
    })
}
