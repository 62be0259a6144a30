//! The counters and the events of a backtracking search.

use serde::Serialize;

use super::names::CandidateJson;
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
    #[serde(flatten)]
    stats: StatsJson,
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

impl From<&(BacktrackEvent, BacktrackStats)> for EventJson {
    fn from((event, stats): &(BacktrackEvent, BacktrackStats)) -> Self {
        let (event, candidate) = match event {
            BacktrackEvent::Try(candidate) => (Move::Try, candidate),
            BacktrackEvent::Place(candidate) => (Move::Place, candidate),
            BacktrackEvent::Undo(candidate) => (Move::Undo, candidate),
        };
        Self { candidate: (&Candidate::from(*candidate)).into(), event, stats: (*stats).into() }
    }
}
