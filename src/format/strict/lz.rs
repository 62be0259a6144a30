//! LZ-String in base 64, which f-puzzles and SudokuPad pack their links with.

use super::cells::malformed;
use crate::format::{Dialect, ParseError, Problem};

/// The text can grow with the square of the payload, so this bounds it at some 60 MB. A full 16×16 takes 5,000.
const MAX_PAYLOAD: usize = 16_000;
/// A payload is mended by trying each slash in turn, which only a short one is worth.
const MAX_MENDED: usize = 4_000;
const MAX_MENDINGS: usize = 64;

/// The first that `read` accepts of what the payload at the start of `text` may unpack to.
pub(super) fn unpack<T>(text: &str, format: Dialect, read: impl Fn(&str) -> Option<T>) -> Result<T, ParseError> {
    // Something on the way may have taken the link for a form, and each `+` for a space.
    let symbols = text.chars().map(|c| if c == ' ' { '+' } else { c });
    let payload: String =
        symbols.take_while(|&c| c.is_ascii_alphanumeric() || matches!(c, '+' | '/')).take(MAX_PAYLOAD + 1).collect();
    if payload.len() > MAX_PAYLOAD {
        return Err(Problem::LinkTooLong(MAX_PAYLOAD).into());
    }
    // The decoder looks one symbol past the last that it needs.
    let unpacked =
        |payload: &str| read(&String::from_utf16_lossy(&lz_str::decompress_from_base64(&format!("{payload}A"))?));
    // A server may have turned `//` into `/`.
    let slashes = payload.match_indices('/').take(MAX_MENDINGS).filter(|_| payload.len() <= MAX_MENDED);
    let mut mended = slashes.map(|(at, _)| [&payload[..=at], &payload[at..]].concat());
    unpacked(&payload).or_else(|| mended.find_map(|payload| unpacked(&payload))).ok_or_else(|| malformed(format))
}

pub(super) fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text).trim_end_matches('=').to_owned()
}
