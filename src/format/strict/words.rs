//! Finds the links and the strings of other programs in a line.

use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::{coach, fpuzzles, killer, solo, sudokupad, sudokuwiki};
use crate::format::line::Line;
use crate::format::stage::{Flow, Stage, Surroundings};
use crate::format::{Dialect, ParseError, Problem, Settings, guess};
use crate::rules::Puzzle;

const SUDOKUPAD_HOSTS: [&str; 3] = ["sudokupad.app/", "sudokupad.svencodes.com/", "app.crackingthecryptic.com/"];
/// As in `2x2:a1b2c3_4f`. Rows of cells are shorter, and so cost nothing here.
const SHORTEST_WORD: usize = 10;
/// What prose and markup put around a link.
const WRAPPERS: [char; 9] = ['"', '\'', '`', '<', '>', '(', ')', '[', ']'];
/// How much of a line is looked at from each word on, since a payload may have spaces in it.
const REACH: usize = 50_000;

pub(in crate::format) struct Words;

fn first_word(text: &str) -> &str {
    text.split(|c: char| c.is_whitespace() || WRAPPERS.contains(&c)).next().unwrap_or(text)
}

fn unescaped(text: &str) -> String {
    percent_decode_str(&text[..text.floor_char_boundary(REACH)]).decode_utf8_lossy().into_owned()
}

/// The puzzle of the link or the string that `text` starts with.
pub(in crate::format) fn link(text: &str, settings: &Settings) -> Option<Result<Puzzle, ParseError>> {
    let word = Some(first_word(text)).filter(|word| word.len() >= SHORTEST_WORD)?;
    let after = |sign: &str| word.find(sign).map(|at| &text[at + sign.len()..]);
    let on_server = |format: Dialect| Some(Err(Problem::NeedsServer.naming(format.name())));
    let f_puzzles = || match after("f-puzzles.com/") {
        Some(_) if let Some(payload) = after("load=") => {
            Some(fpuzzles::read_payload(&unescaped(payload), Dialect::FPuzzles))
        }
        Some(_) => after("?id=").and(on_server(Dialect::FPuzzles)),
        None => word.starts_with("N4Ig").then(|| fpuzzles::read_payload(&unescaped(text), Dialect::FPuzzles)),
    };
    let sudokupad = || match SUDOKUPAD_HOSTS.into_iter().find_map(after) {
        Some(path) => {
            let id =
                after("puzzleid=").or(path.strip_prefix("sudoku/")).or(path.strip_prefix("puzzle/")).unwrap_or(path);
            sudokupad::read_id(&unescaped(id)).or(on_server(Dialect::SudokuPad).filter(|_| !first_word(id).is_empty()))
        }
        None if ["fpuz", "scl", "ctc", "scf"].iter().any(|prefix| word.starts_with(prefix)) => {
            sudokupad::read_id(&unescaped(text))
        }
        None => None,
    };
    let coach =
        || coach::read(word).or_else(|| after("sudoku.coach/").and(after("/s/")).and(on_server(Dialect::SudokuCoach)));
    let sudokuwiki = || match after("sudokuwiki.org/") {
        Some(path) => sudokuwiki::read_link(&unescaped(first_word(path))),
        None => sudokuwiki::read_bare(word.strip_prefix("bd=").unwrap_or(word)),
    };
    let solo = || after("solo.html#").map_or_else(|| solo::read(word), |id| solo::read(&unescaped(first_word(id))));
    let formats: [(Dialect, &dyn Fn() -> _); 6] = [
        (Dialect::FPuzzles, &f_puzzles),
        (Dialect::SudokuPad, &sudokupad),
        (Dialect::SudokuCoach, &coach),
        (Dialect::SudokuWiki, &sudokuwiki),
        (Dialect::Killer, &|| killer::read(word)),
        (Dialect::Solo, &solo),
    ];
    formats.into_iter().filter(|(format, _)| settings.allows(*format)).find_map(|(_, read)| read())
}

impl Stage for Words {
    fn read(&mut self, line: Arc<Line>, around: Surroundings, out: &mut Vec<Flow>) {
        let text = line.text.trim();
        // In a program's data, a link under a name only says where a puzzle is from. One in a list is the puzzle.
        let is_listed = || text.starts_with('"') && text.matches('"').count() == 2 && text.ends_with(['"', ',']);
        if text.len() < SHORTEST_WORD
            || (around.in_brackets && !is_listed())
            || guess::is_comment(text)
            || !text.contains(|c: char| c.is_ascii_alphabetic())
        {
            return out.push(Flow::Line(line));
        }
        let mut found: Vec<(&str, Result<Puzzle, ParseError>)> = Vec::new();
        for word in
            text.split(|c: char| c.is_whitespace() || WRAPPERS.contains(&c)).filter(|word| word.len() >= SHORTEST_WORD)
        {
            let rest = &text[word.as_ptr().addr() - text.as_ptr().addr()..];
            // Markdown and HTML repeat a link as its own label.
            found.extend(
                link(rest, around.settings)
                    .filter(|puzzle| found.last().is_none_or(|last| last.1 != *puzzle))
                    .map(|puzzle| (word, puzzle)),
            );
        }
        let is_reference = |puzzle: &Result<Puzzle, ParseError>| {
            puzzle.as_ref().is_err_and(|error| error.problem == Problem::NeedsServer)
        };
        let only_refers = found.iter().all(|(_, puzzle)| is_reference(puzzle));
        let has_cells = || guess::word_puzzles(&line).iter().any(Result::is_ok);
        let is_data = around.in_brackets || text.starts_with('{') || text.starts_with("[{");
        let is_left_to_guess = match is_data {
            true => only_refers || !(around.in_brackets || text.ends_with(['}', ']'])) || has_cells(),
            false => only_refers && has_cells(),
        };
        if found.is_empty() || is_left_to_guess {
            return out.push(Flow::Line(line));
        }
        for (word, puzzle) in found {
            out.push(match puzzle.map_err(|error| line.spot(word).locate(error)) {
                Err(error) if error.problem == Problem::NeedsServer => Flow::Reference(error),
                puzzle => Flow::Item(puzzle.into()),
            });
        }
    }

    fn flush(&mut self, _: &Settings, _: &mut Vec<Flow>) {}

    fn is_idle(&self) -> bool {
        true
    }
}
