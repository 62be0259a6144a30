//! Lines that are only said about puzzles.

use super::slips;

/// What qqwing prints beside its puzzles: statistics such as `Number of Guesses: 0`, its steps, and its verdicts.
pub(super) fn is_qqwing_remark(text: &str) -> bool {
    let is_words = |words: &str| words.chars().all(|c| c.is_alphabetic() || " /-".contains(c));
    text.split_once(": ").is_some_and(|(name, value)| is_words(name) && value.len() < 40)
        || text.contains(". Round: ")
        || ["is unique.", " seconds.", "solutions to the puzzle."].iter().any(|ending| text.ends_with(ending))
}

/// `#12` before a puzzle is its number, `#` may be someone's blank, and `;` may start a row of CSV.
pub(in crate::format) fn is_comment(text: &str) -> bool {
    let numbered = text.strip_prefix('#').is_some_and(|rest| {
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        (1..8).contains(&(rest.len() - after.len()))
            && after.starts_with([' ', '\t', ',', ';', ':'])
            && after.len() > 81
    });
    (text.starts_with(['#', '%']) && !numbered && !slips::has_hashes_for_blanks(text))
        || ["//", "/*", "<!--"].iter().any(|sign| text.starts_with(sign))
        || (text.starts_with(';') && text.matches(';').count() <= 2 && text.len() < 81)
}
