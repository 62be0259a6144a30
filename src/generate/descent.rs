//! A start for puzzles that need nested chains, or one of the patterns of the hardest puzzles.
//!
//! They are too rare to reach from a random puzzle, but they lie close to one another. So the walk sets out from a
//! known one, and goes on until it is well away.

use super::draft::Draft;
use super::need::{comes_first, opening, struggle};
use crate::collect::disguised;
use crate::logic::Technique;
use crate::random::Random;
use crate::{CellSet, Control, Grid, Stopped};

/// A puzzle that needs each.
const ORIGINS: [(Technique, &str); 5] = [
    // Easter Monster, with one more given.
    (Technique::SkLoop, "100000002090400050006000700050903000000070000000850040700000600030009080002006001"),
    // Golden Nugget, with two more.
    (Technique::Exocet, "000000039000001005003050800008090006070002000100400000009080050020000680400700100"),
    // Another of the hardest known puzzles, with one more.
    (
        Technique::MultiSectorLockedSet,
        "000000008003000400090020060000079000000061200060502070008000500010004020405000003",
    ),
    // Loki.
    (Technique::Tridagon, "570000900000000008010000000001680040000002809002094160000020000060908204000410600"),
    // Rated 10.0, with many such neighbours. This same walk found it, starting from Loki.
    (
        Technique::NestedForcingChain,
        "700801905000000018000009006000000040600000809002000100400026000060908200008410000",
    ),
];
/// How many of its givens the result must have lost.
const DISTANCE: usize = 6;
const TRIES: usize = 3000;

/// The puzzle from which to set out for a technique that is too rare to meet by chance.
pub(super) fn origin(technique: Technique) -> Option<Grid> {
    ORIGINS.iter().find(|(rare, _)| *rare == technique)?.1.parse().ok()
}

/// A relative of the technique's origin that still calls for it, unless the walk goes nowhere. Each orbit is one cell.
pub(super) fn descendant<'a>(
    technique: Technique,
    orbits: &'a [CellSet],
    random: &mut Random,
    control: &Control,
) -> Result<Option<Draft<'a>>, Stopped> {
    let Some(origin) = &origin(technique) else { return Ok(None) };
    let Some(mut draft) = Draft::of(origin, orbits) else { return Ok(None) };
    let nests = technique == Technique::NestedForcingChain;
    for _ in 0..TRIES {
        control.check()?;
        let Some(next) = draft.neighbour(random) else { continue };
        let position = opening(&next.givens());
        let still_calls =
            if nests { struggle(position, control)?.is_none() } else { comes_first(position, technique, control)? };
        if still_calls {
            draft = next;
        }
        if (draft.givens().differences(origin) & origin.filled()).len() >= DISTANCE {
            let draft = if nests { draft.minimal(random) } else { draft };
            return Ok(Draft::of(&disguised(&draft.givens(), random), orbits));
        }
    }
    Ok(None)
}
