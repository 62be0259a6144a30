//! Taking one step after another with a choice of techniques.

use super::catalogue::{easiest_steps, next_step};
use super::find::{self, singles};
use super::geometry::{CellBits, CellIndex, Geometry};
use super::position::Position;
use super::step::Step;
use super::technique::Technique;
use super::technique_set::TechniqueSet;
use crate::{Control, Stopped};

/// Someone who strikes candidates out fills a cell when only one is left, even if they know no naked singles.
pub(crate) struct Path<G: Geometry> {
    allowed: TechniqueSet,
    /// The cells that have had a candidate struck out. With naked singles allowed, or only singles, none is tracked.
    pencilled: Option<G::Cells>,
}

impl<G: Geometry> Path<G> {
    pub(crate) fn new(start: &Position<G>, allowed: TechniqueSet) -> Self {
        let tracks = !allowed.contains(Technique::NakedSingle) && !allowed.iter().all(Technique::is_single);
        let pencilled = tracks.then(|| {
            let unmarked = start.unmarked();
            start.empty_cells().iter().filter(|&cell| start.candidates(cell) != unmarked.candidates(cell)).collect()
        });
        Self { allowed, pencilled }
    }

    pub(crate) fn next_step(&self, position: &Position<G>, control: &Control) -> Result<Option<Step>, Stopped> {
        self.lone_candidate(position).map_or_else(|| next_step(position, self.allowed, control), |step| Ok(Some(step)))
    }

    /// Steps that can all be taken, and end where [`next_step`](Self::next_step) would: quicker, but in no order.
    pub(crate) fn easiest_steps(&self, position: &Position<G>, control: &Control) -> Result<Vec<Step>, Stopped> {
        self.lone_candidate(position)
            .map_or_else(|| easiest_steps(position, self.allowed, control), |step| Ok(vec![step]))
    }

    pub(crate) fn take(&mut self, position: &mut Position<G>, step: &Step) {
        if let Some(pencilled) = &mut self.pencilled {
            step.eliminate.iter().for_each(|gone| pencilled.insert(G::Cell::narrow(gone.cell)));
        }
        position.apply(step);
    }

    pub(super) fn lone_candidate(&self, position: &Position<G>) -> Option<Step> {
        let pencilled = self.pencilled?;
        let lone = find::all(|found| singles::naked(position, found));
        lone.into_iter().find(|step| pencilled.contains(G::Cell::narrow(step.place[0].cell)))
    }
}
