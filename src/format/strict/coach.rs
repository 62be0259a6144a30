//! sudoku.coach's strings: JSON, deflated, in base 32.

use std::io::{Read, Write};

use data_encoding::{BASE32_DNSSEC, Encoding};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde_json::{Value, json};

use super::cells::{self, Stored, malformed};
use super::json::{is_set, number};
use crate::format::{Dialect, ParseError, Problem};
use crate::rules::{Puzzle, Rules};

const FORMAT: Dialect = Dialect::SudokuCoach;
const PREFIX: &str = "SCv7_32_";
/// `0-9a-v`, with no padding.
const BASE_32: Encoding = BASE32_DNSSEC;
/// A position with all its marks and colours unpacks to a few kilobytes.
const MAX_BYTES: u64 = 1 << 20;

/// The puzzle of the string in `word`, if it holds one.
pub(super) fn read(word: &str) -> Option<Result<Puzzle, ParseError>> {
    let string = &word[word.find("SCv")?..];
    let Some(payload) = string.strip_prefix(PREFIX) else {
        let version = string.split_once('_')?.0;
        return version["SCv".len()..].parse::<u8>().ok().map(|_| Err(Problem::UnsupportedVersion.naming(version)));
    };
    Some(state(payload).ok_or_else(|| malformed(FORMAT)).and_then(|state| read_state(&state)))
}

fn state(text: &str) -> Option<Value> {
    let payload = text.split(|c: char| !c.is_digit(32)).next()?;
    // Zeros fill the last group of eight, since the site leaves its spare bits as they fall.
    let packed = BASE_32.decode(format!("{payload}{}", "0".repeat(8 - payload.len() % 8)).as_bytes()).ok()?;
    let mut json = Vec::new();
    ZlibDecoder::new(&packed[..]).take(MAX_BYTES).read_to_end(&mut json).ok()?;
    serde_json::from_slice(&json).ok()
}

pub(super) fn read_state(state: &Value) -> Result<Puzzle, ParseError> {
    if let Some(size) = number(&state["gridSize"]).filter(|&size| size != 9) {
        return Err(Problem::UnsupportedVersion.naming(&format!("gridSize: {size}")));
    }
    let constraints = &state["givenConstraints"];
    if is_set(constraints) {
        return Err(Problem::UnsupportedRule.naming(constraints[0]["type"].as_str().unwrap_or("givenConstraints")));
    }
    let per_cell = |name: &str, read: fn(&str) -> Option<Vec<u32>>| match &state[name] {
        value if !is_set(value) && name != "givenDigits" => Ok(vec![0; 81]),
        value => value
            .as_str()
            .and_then(read)
            .filter(|cells| cells.len() == 81)
            .ok_or_else(|| Problem::BadMember.naming(name)),
    };
    let (givens, entries) = (per_cell("givenDigits", cells::digits)?, per_cell("userDigits", cells::digits)?);
    let marks = per_cell("userCellCandidates", |masks| masks.split('-').map(|mask| mask.parse().ok()).collect())?;
    let stored: Vec<Stored> = (0..81).map(|at| Stored::first(givens[at], entries[at], marks[at] >> 1)).collect();
    cells::puzzle(Rules::classic().clone(), &stored)
}

/// The string of a classic position.
pub(super) fn write(puzzle: &Puzzle) -> Option<String> {
    let rules = Some(puzzle.rules()).filter(|rules| rules.plays_as_classic())?;
    let masks: Vec<String> = rules.cells().iter().map(|cell| (puzzle.marks(cell).bits() << 1).to_string()).collect();
    let state = json!({
        "gridSize": 9,
        "givenDigits": puzzle.givens().to_string(),
        "userDigits": puzzle.entries().to_string(),
        "userCellCandidates": masks.join("-"),
    });
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    packer.write_all(state.to_string().as_bytes()).ok()?;
    Some(format!("{PREFIX}{}", BASE_32.encode(&packer.finish().ok()?)))
}
