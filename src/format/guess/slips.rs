//! Rows and lines with other signs among their digits: a forum's tags, or a slip that must not hide a puzzle.

use super::row::is_frame;
use super::symbol::{Symbol, marks};

/// A person or a scanner makes the same few slips throughout, such as O for 0. A word or a hash has more kinds of sign.
const MOST_STRANGERS_IN_ROW: usize = 2;
const MOST_STRANGERS_IN_LINE: usize = 4;

fn has_few_strangers(text: impl Iterator<Item = char>, most: usize) -> bool {
    let mut strangers = Vec::new();
    for stranger in text.filter(|&c| Symbol::of_char(c) == Symbol::Foreign).map(|c| c.to_ascii_lowercase()) {
        strangers.extend((!strangers.contains(&stranger)).then_some(stranger));
        if strangers.len() > most {
            return false;
        }
    }
    true
}

/// Whether a word is a puzzle's line, however its blanks are written.
pub(super) fn is_mistyped_line(word: &str) -> bool {
    let digits = || word.matches(|c| matches!(c, '1'..='9')).count();
    word.len() >= 79
        && (79..=83).contains(&word.chars().count())
        && digits() >= 10
        && has_few_strangers(word.chars(), MOST_STRANGERS_IN_LINE)
}

/// Whether a line holds a puzzle in which `#` is neither a comment nor a separator.
pub(super) fn has_hashes_for_blanks(text: &str) -> bool {
    let words = || text.split([' ', '\t', ',', ';', '"']);
    text.contains('#') && words().any(|word| word.matches('#').count() >= 10 && is_mistyped_line(word))
}

/// The nine cells of a row, however its blanks are written.
pub(super) fn mistyped_row(text: &str) -> Option<Vec<(&str, Symbol)>> {
    let groups: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || is_frame(c) || ",;\"'".contains(c))
        .filter(|group| !group.is_empty())
        .take(10)
        .collect();
    let cells = || groups.iter().flat_map(|group| group.char_indices().map(move |(at, c)| (&group[at..], c)));
    let is_even =
        matches!(groups.len(), 1 | 3 | 9) && groups.iter().all(|group| group.chars().count() * groups.len() == 9);
    (is_even && has_few_strangers(cells().map(|(_, c)| c), MOST_STRANGERS_IN_ROW))
        .then(|| cells().map(|(part, c)| (part, Symbol::of_char(c))).collect())
}

/// A row of candidates in which some cells carry a tag, as in `*19`, `3578#`, `a12` or `3458-9`.
pub(super) fn tagged_row(text: &str) -> Option<Vec<(&str, Symbol)>> {
    const MOST_TAGS: usize = 4;
    let mut is_tagged = false;
    let mut cells = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || is_frame(c)).filter(|word| !word.is_empty()).take(12) {
        let symbol = match Symbol::of_word(word) {
            // `-1` is the last candidate, about to be struck.
            symbol if symbol != Symbol::Foreign && word != "-1" => symbol,
            _ if word.len() == 1 => Symbol::Foreign,
            _ if word.len() > 9 + MOST_TAGS => return None,
            _ => {
                let is_tag = |c: &char| c.is_ascii_alphabetic() || "*#@-+^%&$~!?'()[]<>".contains(*c);
                let digits: String = word.chars().filter(|c| !is_tag(c)).collect();
                let marks =
                    marks(&digits).filter(|marks| !marks.is_empty() && word.len() <= marks.len() + MOST_TAGS)?;
                is_tagged = true;
                marks.only().map_or(Symbol::Marks(marks), Symbol::Digit)
            }
        };
        cells.push((word, symbol));
    }
    let has_marks = cells.iter().any(|(_, symbol)| matches!(symbol, Symbol::Marks(_)));
    let has_blanks = cells.iter().any(|(_, symbol)| symbol.is_blank());
    (is_tagged && has_marks && !has_blanks && (9..=11).contains(&cells.len())).then_some(cells)
}

/// The parts of a line that a forum's `[code]` and `[/code]` set apart, if it has those.
pub(super) fn around_code_tags(text: &str) -> Option<Vec<&str>> {
    let is_tag = |at: &usize| {
        let name = text[at + 1..].trim_start_matches('/');
        name.get(..5).is_some_and(|name| name.eq_ignore_ascii_case("code]") || name.eq_ignore_ascii_case("code="))
    };
    let (mut parts, mut start) = (Vec::new(), 0);
    for at in text.match_indices('[').map(|(at, _)| at).filter(is_tag) {
        if at >= start {
            parts.push(&text[start..at]);
            start = text[at..].find(']').map_or(text.len(), |end| at + end + 1);
        }
    }
    (start > 0).then(|| parts.into_iter().chain([&text[start..]]).filter(|part| !part.trim().is_empty()).collect())
}
