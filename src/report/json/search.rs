//! The counters and the events of a backtracking search.

use serde::Serialize;

use super::names::CandidateJson;
use crate::report::record::SearchEvent;
use crate::rules::Candidate;
use crate::solve::{BacktrackEvent, BacktrackStats};

/// The work of a backtracking search.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "SearchStats"))]
pub(super) struct StatsJson {
    calls: u64,
    digits_tried: u64,
}

/// One move of a backtracking search, with the counters after it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "SearchEvent"))]
pub(super) struct EventJson {
    #[serde(flatten)]
    candidate: CandidateJson,
    event: Move,
    /// Why a digit that is tried does not fit.
    #[serde(skip_serializing_if = "Option::is_none")]
    clash: Option<ClashJson>,
    #[serde(flatten)]
    stats: StatsJson,
}

/// A house that has a digit already, and the cell that holds it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "SearchClash"))]
struct ClashJson {
    house: String,
    cell: String,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
enum Move {
    Try,
    Place,
    Undo,
}

impl From<BacktrackStats> for StatsJson {
    fn from(stats: BacktrackStats) -> Self {
        Self { calls: stats.calls, digits_tried: stats.digits_tried }
    }
}

impl From<&SearchEvent> for EventJson {
    fn from(SearchEvent { event, clash, stats, .. }: &SearchEvent) -> Self {
        let (event, candidate) = match event {
            BacktrackEvent::Try(candidate) => (Move::Try, candidate),
            BacktrackEvent::Place(candidate) => (Move::Place, candidate),
            BacktrackEvent::Undo(candidate) => (Move::Undo, candidate),
        };
        let clash = clash.map(|(house, cell)| ClashJson { house: house.to_string(), cell: cell.to_string() });
        Self { clash, candidate: (&Candidate::from(*candidate)).into(), event, stats: (*stats).into() }
    }
}
