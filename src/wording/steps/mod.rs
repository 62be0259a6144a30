//! A step in full sentences.

use super::Messages;
use crate::logic::{Position, Step};
use crate::{House, HouseKind};

/// What there is to say about a step. All but the name are whole sentences.
#[derive(Clone, Debug)]
pub(crate) struct StepWords {
    /// The technique's name.
    pub(crate) name: String,
    /// Where to look, giving nothing more away.
    pub(crate) look: String,
    /// The argument. A long one has a line for each link; lines of a nested argument start with spaces.
    pub(crate) why: String,
    /// What to place or to remove.
    pub(crate) follows: String,
}

/// Words a step, given the position before it.
pub(crate) fn describe(step: &Step, position: &Position, messages: &Messages) -> StepWords {
    let house = |house: House| {
        let id = match house.kind() {
            HouseKind::Row => "step-house-row",
            HouseKind::Column => "step-house-column",
            HouseKind::Box => "step-house-box",
        };
        messages.say(id, &[("number", house.number().into())])
    };
    let houses = messages.and(step.evidence(position).focus.into_iter().map(house));
    let placed = step.place.iter().map(|placed| {
        messages.say("step-place", &[("cell", messages.cell(placed.cell).into()), ("digit", placed.digit.get().into())])
    });
    let removed = step.eliminate.iter().map(|gone| {
        messages.say("step-remove", &[("cells", messages.cell(gone.cell).into()), ("digits", gone.digit.get().into())])
    });
    StepWords {
        name: messages.text(&format!("technique-{}", step.technique)),
        look: messages.say("step-look", &[("houses", houses.into())]),
        why: String::new(),
        follows: placed.chain(removed).collect::<Vec<_>>().join(" "),
    }
}
