//! LibreSudoku's backup: its boards, each with the game that was saved for it.

use std::collections::HashMap;

use serde_json::Value;

use super::cells::{self, Stored};
use super::json::list;
use crate::format::{ParseError, Problem};
use crate::rules::{Puzzle, Rules};

const CLASSIC: &str = "Default9x9";

/// The puzzles of an object that is a backup.
pub(super) fn read(backup: &Value) -> Option<Vec<Result<Puzzle, ParseError>>> {
    let boards =
        Some(list(backup, "boards")).filter(|boards| boards.iter().any(|board| board["initialBoard"].is_string()))?;
    let games: HashMap<i64, &Value> =
        list(backup, "savedGames").iter().filter_map(|game| Some((game["uid"].as_i64()?, game))).collect();
    let game = |board: &Value| board["uid"].as_i64().and_then(|uid| games.get(&uid).copied());
    Some(boards.iter().map(|board| puzzle(board, game(board))).collect())
}

fn puzzle(board: &Value, game: Option<&Value>) -> Result<Puzzle, ParseError> {
    if let Some(kind) = board["type"].as_str().filter(|&kind| kind != CLASSIC) {
        return Err(Problem::UnsupportedRule.naming(kind));
    }
    let bad = |name| Problem::BadMember.naming(name);
    let grid = |object: &Value, name| {
        object[name].as_str().and_then(cells::digits).filter(|cells| cells.len() == 81).ok_or_else(|| bad(name))
    };
    let givens = grid(board, "initialBoard")?;
    let position = game.map_or(Ok(givens.clone()), |game| grid(game, "currentBoard"))?;
    if givens.iter().zip(&position).any(|(&given, &digit)| given != 0 && given != digit) {
        return Err(Problem::BadProgress.naming("currentBoard"));
    }
    let mut marks = [0; 81];
    let notes = game.and_then(|game| game["notes"].as_str()).unwrap_or_default();
    for note in notes.split(';').filter(|note| !note.is_empty()) {
        match note.split(',').map(str::parse::<u32>).collect::<Vec<_>>()[..] {
            [Ok(row @ 0..9), Ok(column @ 0..9), Ok(digit)] => {
                marks[(row * 9 + column) as usize] |= cells::mask([digit])
            }
            _ => return Err(bad("notes")),
        }
    }
    let stored: Vec<Stored> = (0..81).map(|at| Stored::first(givens[at], position[at], marks[at])).collect();
    cells::puzzle(Rules::classic().clone(), &stored)
}
