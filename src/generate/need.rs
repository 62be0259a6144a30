//! How close a puzzle comes to needing a technique.

use crate::logic::find::{self, singles};
use crate::logic::geometry::Classic;
use crate::logic::position::Position;
use crate::logic::{self, Level, Technique, TechniqueSet, forcing};
use crate::rules::HouseKind;
use crate::{Control, Grid, Stopped};

/// Later is closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Closeness {
    /// It never applies, and these easier techniques, at the hardest, finish the puzzle.
    TooEasy(Option<Technique>),
    /// It never applies, and the easier techniques get stuck.
    Stuck,
    /// It applies, but easier steps come first. This is the hardest of them that it outlasts.
    Shadowed(Technique),
    /// Chains without nesting finish the puzzle, after a struggle of this size.
    Resists(u32),
    /// It is used, but the path gets stuck later, with this many cells filled.
    Helps(usize),
    Needed,
}

/// Where the search for a technique starts: after the singles.
pub(super) fn opening(givens: &Grid) -> Position<Classic> {
    let mut position = Position::new(Classic, *givens);
    place_singles(&mut position);
    position
}

/// `technique` is the hardest of those `allowed`, which include the singles.
pub(super) fn closeness(
    mut position: Position<Classic>,
    technique: Technique,
    allowed: TechniqueSet,
    control: &Control,
) -> Result<Closeness, Stopped> {
    if technique == Technique::NestedForcingChain
        && let Some(struggle) = struggle(position, control)?
    {
        return Ok(Closeness::Resists(struggle));
    }
    let (mut hardest, mut outlasted) = (None, None);
    while let Some(step) = logic::next_step(&position, allowed, control)? {
        let used = Some(step.technique);
        hardest = hardest.max(used);
        if used > outlasted && hardest < Some(technique) && applies(&position, technique, control)? {
            outlasted = used;
        }
        position.apply(&step);
        place_singles(&mut position);
    }
    Ok(match (hardest == Some(technique), position.is_solved(), outlasted) {
        (true, true, _) => Closeness::Needed,
        (true, false, _) => Closeness::Helps(81 - position.empty_cells().len()),
        (false, _, Some(easier)) => Closeness::Shadowed(easier),
        (false, false, None) => Closeness::Stuck,
        (false, true, None) => Closeness::TooEasy(hardest),
    })
}

/// Whether the technique still has a step when all the easier ones have run out.
pub(super) fn comes_first(
    mut position: Position<Classic>,
    technique: Technique,
    control: &Control,
) -> Result<bool, Stopped> {
    let up_to = |last| TechniqueSet::ALL.iter().filter(|&other| other < last).collect();
    // The basic steps are cheap, and a pattern that is absent after them is not worth the rest.
    for easier in [TechniqueSet::up_to(Level::Expert), up_to(technique)] {
        while let Some(step) = logic::next_step(&position, easier, control)? {
            position.apply(&step);
        }
        if !applies(&position, technique, control)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Forcing chains nearly always apply, and are slow to confirm it.
fn applies(position: &Position<Classic>, technique: Technique, control: &Control) -> Result<bool, Stopped> {
    Ok(technique >= Technique::ForcingChain
        || logic::next_step(position, TechniqueSet::EMPTY.with(technique), control)?.is_some())
}

/// A quick measure of the hardest puzzles: it grows as fewer candidates can be refuted in each round. There is none if
/// refutations without nesting get stuck.
pub(super) fn struggle(mut position: Position<Classic>, control: &Control) -> Result<Option<u32>, Stopped> {
    let mut struggle = 0;
    while !position.is_solved() {
        let candidates: usize = position.empty_cells().iter().map(|cell| position.candidates(cell).len()).sum();
        let mut refuted = forcing::refuted(&position, false, control)?;
        struggle += 100 * candidates / (refuted.len() + 1);
        if refuted.is_empty() {
            refuted = forcing::refuted(&position, true, control)?;
            struggle += 1000 * candidates / (refuted.len() + 1);
        }
        if refuted.is_empty() {
            return Ok(None);
        }
        refuted.into_iter().for_each(|candidate| position.eliminate(candidate));
        place_singles(&mut position);
    }
    Ok(Some(struggle as u32))
}

/// The order of singles makes no difference to where they end, so they can be taken many at a time.
fn place_singles(position: &mut Position<Classic>) {
    loop {
        let mut steps = find::all(|found| singles::naked(position, found));
        if steps.is_empty() {
            let houses = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
            steps = find::all(|found| singles::hidden(position, &houses, found));
        }
        if steps.is_empty() {
            return;
        }
        steps.iter().for_each(|step| position.apply(step));
    }
}
