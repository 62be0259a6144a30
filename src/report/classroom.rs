//! `solve --method backtrack`.

use super::Options;
use super::record::{Answer, SearchEvent};
use crate::rules::{CellSet, Grid};
use crate::solve::{Backtrack, BacktrackEvent};
use crate::{Control, Stopped};

/// The classroom algorithm can take years to give up, so on a grid with no solution it gets this many events.
const HOPELESS_EVENTS: usize = 20_000_000;

pub(super) fn backtrack(
    givens: &crate::Grid,
    known: Option<Grid>,
    mistakes: CellSet,
    options: &Options,
    control: &Control,
) -> Result<Answer, Stopped> {
    let mut search = Backtrack::new(givens);
    let mut events = None;
    if let Some(wanted) = options.wanted_events() {
        let mut to_skip = options.events_from;
        while to_skip > 0 && search.nth(to_skip.min(1 << 16) as usize - 1).is_some() {
            to_skip = to_skip.saturating_sub(1 << 16);
            control.check()?;
        }
        let numbered = (options.events_from..=u64::MAX).map_while(|index| next_event(&mut search, index));
        events = Some(numbered.take(wanted).collect());
    } else if known.is_some() {
        search.finish(control)?;
    } else {
        search.nth(HOPELESS_EVENTS);
    }
    let stats = search.next().is_none().then(|| search.stats());
    Ok(Answer::Backtracked { solution: search.solution().map(Grid::from).or(known), mistakes, stats, events })
}

fn next_event(search: &mut Backtrack, index: u64) -> Option<SearchEvent> {
    let event = search.next()?;
    let clash = if let BacktrackEvent::Try(tried) = event { search.clash(tried) } else { None };
    Some(SearchEvent { index, event, clash, stats: search.stats() })
}
