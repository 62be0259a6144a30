//! How close a puzzle comes to needing a technique.

use crate::logic::find::{self, singles};
use crate::logic::{self, Position, Technique, TechniqueSet};
use crate::{Control, Grid, HouseKind, Stopped};

/// Later is closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Closeness {
    /// Easier techniques finish it: the hardest of them, and how many steps go beyond singles.
    TooEasy(Option<Technique>, usize),
    /// Easier techniques get stuck, and this one does not help.
    Stuck,
    /// The technique helps, but the path gets stuck later, with this many cells filled.
    Helps(usize),
    Needed,
}

pub(super) fn closeness(givens: &Grid, technique: Technique, control: &Control) -> Result<Closeness, Stopped> {
    let allowed: TechniqueSet = Technique::ALL.iter().copied().filter(|&other| other <= technique).collect();
    let mut position = Position::new(givens);
    let (mut hardest, mut steps) = (None, 0);
    loop {
        if !technique.is_single() {
            place_singles(&mut position);
        }
        if position.is_solved() {
            return Ok(if hardest == Some(technique) { Closeness::Needed } else { Closeness::TooEasy(hardest, steps) });
        }
        match logic::next_step(&position, allowed, control)? {
            Some(step) => {
                (hardest, steps) = (hardest.max(Some(step.technique)), steps + 1);
                position.apply(&step);
            }
            None if hardest == Some(technique) => return Ok(Closeness::Helps(81 - position.empty().len())),
            None => return Ok(Closeness::Stuck),
        }
    }
}

/// The order of singles makes no difference to where they end, so they can be taken many at a time.
fn place_singles(position: &mut Position) {
    loop {
        let steps = find::all(|found| {
            singles::naked(position, found)?;
            singles::hidden(position, &[HouseKind::Box, HouseKind::Row, HouseKind::Column], found)
        });
        if steps.is_empty() {
            return;
        }
        steps.iter().for_each(|step| position.apply(step));
    }
}
