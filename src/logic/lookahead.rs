//! Paths of as few costly steps as a beam search can find.
//!
//! Steps of the *free* techniques are taken as they come, since their order makes no difference to where they end.
//! Every other step is a *move*, and the moves that leave the fewest candidates are followed further.

use super::catalogue::{easiest_steps, every_step, next_step};
use super::geometry::{CellBits, Geometry};
use super::pattern::Pattern;
use super::position::Position;
use super::step::Step;
use super::technique::Technique;
use super::technique_set::TechniqueSet;
use crate::{Control, Stopped};

/// A longer chain is chosen only if it clears one more candidate for each this many more cells to keep in mind.
const CELLS_A_CANDIDATE: usize = 8;

pub(super) struct Search<'a> {
    pub(super) free: TechniqueSet,
    pub(super) moves: TechniqueSet,
    /// Used where no move is found, and then for the easiest step alone.
    pub(super) last_resort: TechniqueSet,
    pub(super) most_last_resorts: usize,
    pub(super) most_moves: usize,
    /// How many positions are followed after each move.
    pub(super) width: usize,
    pub(super) control: &'a Control<'a>,
}

struct Line<G: Geometry> {
    position: Position<G>,
    moves: Vec<Step>,
    weight: usize,
    last_resorts: usize,
}

impl Search<'_> {
    /// The fewest moves found that reach a goal, and of those the lightest.
    pub(super) fn run<G: Geometry>(
        &self,
        start: &Position<G>,
        is_goal: impl Fn(&Position<G>) -> Result<bool, Stopped>,
    ) -> Result<Option<Vec<Step>>, Stopped> {
        let mut beam =
            vec![Line { position: self.settled(start.clone())?, moves: Vec::new(), weight: 0, last_resorts: 0 }];
        for _ in 0..self.most_moves {
            let (mut next, mut best) = (Vec::new(), None::<Line<G>>);
            for line in &beam {
                for step in self.choices(line)? {
                    let weight = line.weight + weight(&step);
                    if best.as_ref().is_some_and(|best| best.weight <= weight) {
                        continue;
                    }
                    let mut position = line.position.clone();
                    position.apply(&step);
                    let last_resorts = line.last_resorts + usize::from(!self.moves.contains(step.technique));
                    let moves = line.moves.iter().cloned().chain([step]).collect();
                    let longer = Line { position: self.settled(position)?, moves, weight, last_resorts };
                    if is_goal(&longer.position)? { best = Some(longer) } else { next.push(longer) }
                }
            }
            if let Some(best) = best {
                return Ok(Some(best.moves));
            }
            beam = self.most_promising(next);
        }
        Ok(None)
    }

    /// The path that takes these moves, with the free steps between them as a person would take them.
    pub(super) fn path<G: Geometry>(&self, position: &mut Position<G>, moves: Vec<Step>) -> Result<Vec<Step>, Stopped> {
        let (mut steps, mut moves) = (Vec::new(), moves.into_iter());
        while let Some(step) = next_step(position, self.free, self.control)?.or_else(|| moves.next()) {
            position.apply(&step);
            steps.push(step);
        }
        Ok(steps)
    }

    /// The lightest step for each different effect, lightest first.
    fn choices<G: Geometry>(&self, line: &Line<G>) -> Result<Vec<Step>, Stopped> {
        let mut steps = every_step(&line.position, self.moves, self.control)?;
        if steps.is_empty() && line.last_resorts < self.most_last_resorts {
            steps.extend(next_step(&line.position, self.last_resort, self.control)?);
        }
        steps.sort_by_cached_key(weight);
        let mut effects = std::collections::BTreeSet::new();
        steps.retain(|step| effects.insert((step.place.clone(), step.eliminate.clone())));
        Ok(steps)
    }

    fn settled<G: Geometry>(&self, mut position: Position<G>) -> Result<Position<G>, Stopped> {
        loop {
            let steps = easiest_steps(&position, self.free, self.control)?;
            if steps.is_empty() {
                return Ok(position);
            }
            steps.iter().for_each(|step| position.apply(step));
        }
    }

    /// A position that a better one has already overtaken in every cell adds nothing to the beam.
    fn most_promising<G: Geometry>(&self, mut lines: Vec<Line<G>>) -> Vec<Line<G>> {
        let left =
            |position: &Position<G>| position.digits().iter().map(|digit| position.places(digit).len()).sum::<usize>();
        lines.sort_by_cached_key(|line| left(&line.position) * CELLS_A_CANDIDATE + line.weight);
        let mut beam: Vec<Line<G>> = Vec::new();
        for line in lines {
            let overtakes = |kept: &Line<G>| {
                let (ahead, behind) = (&kept.position, &line.position);
                ahead.digits().iter().all(|digit| ahead.places(digit).is_subset(behind.places(digit)))
            };
            if beam.len() < self.width && !beam.iter().any(overtakes) {
                beam.push(line);
            }
        }
        beam
    }
}

/// About how many cells a person must keep in mind, with a little more for a harder technique.
fn weight(step: &Step) -> usize {
    /// A pattern with no chain to count is taken for a chain of two strong links.
    const PATTERN: usize = 4;
    const RANKS_A_CELL: usize = 16;
    let cells = match &step.pattern {
        Pattern::Chain(chain) => super::find::chains::weight(chain),
        Pattern::DeathBlossom { petals, .. } => petals.iter().map(|(_, petal)| 2 + 2 * petal.cells.len()).sum(),
        Pattern::Forcing(proof) => proof.branches.iter().map(Vec::len).sum(),
        _ if step.technique > Technique::Aic => 3 * PATTERN,
        _ => PATTERN,
    };
    cells + step.technique as usize / RANKS_A_CELL
}
