//! Finds one puzzle that meets a request.

use super::draft::Draft;
use super::need::{Closeness, closeness};
use super::{Generated, Request};
use crate::logic::{Level, Technique};
use crate::random::Random;
use crate::rate::{Label, rate_up_to};
use crate::{Control, Stopped};

/// An easy puzzle keeps this many givens, so that there is always somewhere to start.
const EASY_GIVENS: usize = 34;
/// A walk is abandoned after this many tries that bring it no closer.
const PATIENCE: usize = 400;

pub(super) fn find_puzzle(request: &Request, random: &mut Random, control: &Control) -> Result<Generated, Stopped> {
    let orbits = request.symmetry.orbits();
    let ceiling = request.difficulty.map_or(u8::MAX, Label::highest_tenths);
    loop {
        control.check()?;
        let full = Draft::full(&orbits, random);
        let draft = match request.needs {
            Some(technique) if technique.level() == Level::Beginner => dig_for(technique, full, random, control)?,
            Some(technique) => walk_to(technique, full.minimal(random), random, control)?,
            None if request.difficulty == Some(Label::Easy) => {
                Some(full.dug(random, |draft| draft.given.len() >= EASY_GIVENS))
            }
            None => Some(full.minimal(random)),
        };
        if let Some(draft) = draft
            && let Some(rating) = rate_up_to(&draft.givens(), ceiling, control)?
            && request.difficulty.is_none_or(|label| label == rating.label)
        {
            return Ok(Generated { givens: draft.givens(), solution: draft.solution, rating });
        }
    }
}

/// The first lessons finish only nearly full grids, so cells are blanked for as long as they still do.
fn dig_for<'a>(
    technique: Technique,
    full: Draft<'a>,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Draft<'a>>, Stopped> {
    let measure = |draft: &Draft| closeness(&draft.givens(), technique, control);
    let draft = full.dug(random, |draft| matches!(measure(draft), Ok(Closeness::TooEasy(..) | Closeness::Needed)));
    Ok((measure(&draft)? == Closeness::Needed).then_some(draft))
}

/// Moves from puzzle to neighbouring puzzle, never further from needing the technique.
fn walk_to<'a>(
    technique: Technique,
    mut draft: Draft<'a>,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Draft<'a>>, Stopped> {
    let mut best = closeness(&draft.givens(), technique, control)?;
    let mut patience = PATIENCE;
    while best != Closeness::Needed {
        if patience == 0 {
            return Ok(None);
        }
        patience -= 1;
        control.check()?;
        let Some(next) = draft.neighbour(random) else { continue };
        let reached = closeness(&next.givens(), technique, control)?;
        if reached > best {
            patience = PATIENCE;
        }
        if reached >= best {
            (draft, best) = (next, reached);
        }
    }
    Ok(Some(draft))
}
