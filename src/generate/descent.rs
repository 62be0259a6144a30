//! A start for puzzles that need nested chains.
//!
//! They are too rare to reach from a random puzzle, but they lie close to one another. So the walk sets out from a
//! known one, and goes on until it is well away.

use super::draft::Draft;
use super::need::{opening, struggle};
use crate::collect::disguised;
use crate::random::Random;
use crate::{CellSet, Control, Stopped};

/// Rated 10.0, with many such neighbours. This same walk found it, starting from the record puzzle known as Loki.
const ORIGIN: &str = "700801905000000018000009006000000040600000809002000100400026000060908200008410000";
/// How many of its givens the result must have lost.
const DISTANCE: usize = 6;
const TRIES: usize = 3000;

/// A new puzzle that chains without nesting cannot finish, unless the walk goes nowhere. Each orbit is one cell.
pub(super) fn very_hard<'a>(
    orbits: &'a [CellSet],
    random: &mut Random,
    control: &Control,
) -> Result<Option<Draft<'a>>, Stopped> {
    let Ok(origin) = ORIGIN.parse() else { return Ok(None) };
    let Some(mut draft) = Draft::of(&origin, orbits) else { return Ok(None) };
    for _ in 0..TRIES {
        control.check()?;
        let Some(next) = draft.neighbour(random) else { continue };
        if struggle(opening(&next.givens()), control)?.is_none() {
            draft = next;
        }
        if (draft.givens().differences(&origin) & origin.filled()).len() >= DISTANCE {
            return Ok(Draft::of(&disguised(&draft.minimal(random).givens(), random), orbits));
        }
    }
    Ok(None)
}
