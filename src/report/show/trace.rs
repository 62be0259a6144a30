//! A backtracking search, a line for each digit tried or rubbed out.

use crate::report::record::SearchEvent;
use crate::solve::BacktrackEvent;
use crate::wording::Messages;
use crate::{Candidate, HouseKind};

/// Unless the search has `ended`, the last line says how to see more of it.
pub(super) fn lines(events: &[SearchEvent], ended: bool, messages: &Messages) -> Vec<String> {
    let mut lines: Vec<String> = events.iter().filter_map(|event| line(event, messages)).collect();
    if let Some(last) = events.last().filter(|_| !ended) {
        lines.push(messages.say("trace-goes-on", &[("next", last.index.saturating_add(1).to_string().into())]));
    }
    lines
}

/// A digit that fits is told when it is written.
fn line(&SearchEvent { event, clash, .. }: &SearchEvent, messages: &Messages) -> Option<String> {
    let about = |Candidate { cell, digit }| vec![("cell", messages.cell(cell).into()), ("digit", digit.get().into())];
    Some(match event {
        BacktrackEvent::Place(placed) => messages.say("trace-place", &about(placed)),
        BacktrackEvent::Undo(undone) => messages.say("trace-undo", &about(undone)),
        BacktrackEvent::Try(tried) => {
            let (house, other) = clash?;
            let kind = match house.kind() {
                HouseKind::Row => "row",
                HouseKind::Column => "column",
                HouseKind::Box => "box",
            };
            let reason = vec![("house", kind.into()), ("other", messages.cell(other).into())];
            messages.say("trace-clash", &[about(tried), reason].concat())
        }
    })
}
