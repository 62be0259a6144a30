//! A batch's rows, and the puzzles that they hold.

use crate::format::{Item, Settings};
use crate::report::{ErrorKind, Failure, Options, bulk};
use crate::rules::{Grid, GridError, MAX_SIDE, Puzzle, Rules};

/// One row of a column.
#[derive(Clone, Copy)]
pub enum Row<'a> {
    /// A puzzle in any text format.
    Text(&'a [u8]),
    /// A number for each cell, with 0 for a blank.
    Values(&'a [u8]),
}

/// A column of puzzles.
pub trait Rows: Sync {
    /// The number of rows.
    fn count(&self) -> usize;
    /// A row, made in `scratch` if it is not stored as bytes.
    fn row<'a>(&'a self, index: usize, scratch: &'a mut Vec<u8>) -> Row<'a>;
}

/// How a row is written, and so how its result is.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Text,
    /// With their number.
    Values(usize),
}

impl Row<'_> {
    pub(super) fn form(self) -> Form {
        if let Self::Values(values) = self { Form::Values(values.len()) } else { Form::Text }
    }

    /// Its grid, if it is 81 digits and nothing else.
    pub(super) fn plain(self) -> Option<crate::Grid> {
        match self {
            Self::Text(text) => text.as_array().filter(|cells| bulk::is_plain(cells)).map(bulk::grid_of),
            Self::Values(values) => crate::Grid::from_values(values.try_into().ok()?),
        }
    }

    pub(super) fn puzzle(self, options: &Options) -> Result<Puzzle, Failure> {
        let messages = options.messages();
        let values = match (self.plain(), self) {
            (Some(grid), _) => return Ok((&crate::Puzzle::new(grid)).into()),
            (_, Self::Values(values)) => values,
            (_, Self::Text(text)) => {
                let mut parser = options.parser(false);
                parser.push(text);
                parser.finish();
                return match (parser.take_item(), parser.take_item()) {
                    (Some(Item { puzzle: Err(error), .. }), _) => Err(Failure::unparsed(&error, &messages)),
                    (Some(Item { puzzle: Ok(puzzle), .. }), None) => Ok(puzzle.into_variant()),
                    _ => Err(Failure::new(ErrorKind::BadPuzzle, messages.text("batch-several"))),
                };
            }
        };
        let side = values.len().isqrt();
        let settings = Settings { boxes: options.boxes, ..Settings::default() };
        let rules = if side == usize::from(MAX_SIDE) { Ok(Rules::samurai()) } else { settings.plain_rules(side) };
        let refusal = |id| Failure::new(ErrorKind::BadPuzzle, messages.say(id, &[("count", values.len().into())]));
        let rules = rules.ok().filter(|_| side * side == values.len()).ok_or_else(|| refusal("batch-no-board"))?;
        let puzzle = Grid::from_values(&rules, values).and_then(|givens| Puzzle::new(rules, &givens));
        puzzle.map_err(|error| match error {
            GridError::Symbol { cell, .. } => {
                let message = messages.say("batch-no-digit", &[("cell", messages.cell(cell).into())]);
                Failure::new(ErrorKind::BadPuzzle, message)
            }
            _ => refusal("batch-no-board"),
        })
    }
}
