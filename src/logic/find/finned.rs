//! Finned, Franken and mutant fish.
//!
//! The search starts from the candidate to eliminate. Were it true, its peers would lose the digit, fins included. It
//! is false if some base houses are then left with separate places that fit in one fewer cover houses. A house of its
//! own completes the cover.

use super::{Flow, GO_ON, Sink};
use crate::Control;
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, Geometry};
use crate::logic::pattern::{Fish, Pattern};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::HouseKind::{Box, Column, Diagonal, Region, Row, Window};
use crate::rules::{Digit, DigitSet, House, HouseKind};

/// The kinds of house in a fish's base, and in its cover.
type Kinds = [&'static [HouseKind]; 2];

const PLAIN: &[Kinds] = &[[&[Row], &[Column]], [&[Column], &[Row]]];
const ROWS_AND_BLOCKS: &[HouseKind] = &[Row, Box, Region, Window, Diagonal];
const COLUMNS_AND_BLOCKS: &[HouseKind] = &[Column, Box, Region, Window, Diagonal];
const FRANKEN: &[Kinds] = &[[ROWS_AND_BLOCKS, COLUMNS_AND_BLOCKS], [COLUMNS_AND_BLOCKS, ROWS_AND_BLOCKS]];
const MUTANT: &[Kinds] = &[[&[Row, Column, Box], &[Row, Column, Box]]];

/// Fish that eliminate any of each digit's `targets`: every finned one, and of the others the smallest for each target.
pub(crate) fn find<G: Geometry>(
    position: &Position<G>,
    technique: Technique,
    largest_mutant: usize,
    targets: &G::PerDigit<G::Cells>,
    control: &Control,
    found: Sink,
) -> Flow {
    let (sizes, shapes, simpler) = match technique {
        Technique::FinnedXWing => (2..=2, PLAIN, None),
        Technique::FinnedSwordfish => (3..=3, PLAIN, None),
        Technique::FinnedJellyfish => (4..=4, PLAIN, None),
        // A wide board has too many houses to choose four of.
        Technique::FrankenFish if position.geometry.rules().side() > 9 => (2..=3, FRANKEN, Some(PLAIN)),
        Technique::FrankenFish => (2..=4, FRANKEN, Some(PLAIN)),
        _ => (2..=largest_mutant, MUTANT, Some(FRANKEN)),
    };
    let mut targets = *targets;
    let mut met = Vec::new();
    for (size, digit) in sizes.flat_map(|size| position.digits().iter().map(move |digit| (size, digit))) {
        while_targets(&mut targets[digit.index()], |target, targets| {
            if control.check().is_err() {
                return Flow::Break(());
            }
            let mut flow = GO_ON;
            let _ = shapes.iter().try_for_each(|&kinds| {
                FishSearch::new(position, digit, target, size, kinds).run(&mut |fish, fins| {
                    let earns_its_name = simpler.map_or(!fish.fins.is_empty(), |simpler| !has_shape(&fish, simpler));
                    if !earns_its_name || met.contains(&fish) {
                        return GO_ON;
                    }
                    met.push(fish.clone());
                    let victims = victims(position, &fish, fins);
                    let eliminate = position.select(victims, DigitSet::of(digit));
                    flow = found(Step::eliminating(technique, eliminate, Pattern::Fish(fish)));
                    if simpler.is_none() {
                        return flow;
                    }
                    *targets -= victims;
                    Flow::Break(())
                })
            });
            flow
        })?;
    }
    GO_ON
}

/// Visits each target that earlier visits have left in the set.
fn while_targets<S: CellBits>(targets: &mut S, mut visit: impl FnMut(S::Cell, &mut S) -> Flow) -> Flow {
    targets.iter().try_for_each(|target| if targets.contains(target) { visit(target, targets) } else { GO_ON })
}

fn has_shape(fish: &Fish, shapes: &[Kinds]) -> bool {
    let within = |houses: &[House], kinds: &[HouseKind]| houses.iter().all(|house| kinds.contains(&house.kind()));
    shapes.iter().any(|[base, cover]| within(&fish.base, base) && within(&fish.cover, cover))
}

/// The cells that see every fin and would spoil the count: in the cover but not the base, or in two cover houses.
fn victims<G: Geometry>(position: &Position<G>, fish: &Fish, fins: G::Cells) -> G::Cells {
    ((position.cells_in(&fish.cover) - position.cells_in(&fish.base)) | overlaps(position, &fish.cover))
        & position.seeing(fins)
}

fn overlaps<G: Geometry>(position: &Position<G>, houses: &[House]) -> G::Cells {
    (1..houses.len())
        .fold(G::Cells::EMPTY, |cells, i| cells | (position.cells_in(&houses[..i]) & position.cells_of(houses[i])))
}

/// The search for fish of one size and shape that eliminate one candidate.
struct FishSearch<'a, G: Geometry> {
    position: &'a Position<G>,
    digit: Digit,
    places: G::Cells,
    target: G::Cell,
    size: usize,
    /// The houses that may join the base, with the places that the target leaves them, and whether it takes any.
    options: Vec<(House, G::Cells, bool)>,
    cover_kinds: &'static [HouseKind],
    base: Vec<House>,
    cover: Vec<House>,
}

/// Takes each fish, with its fins in the finder's own set.
type Visit<'a, S> = &'a mut dyn FnMut(Fish, S) -> Flow;

impl<'a, G: Geometry> FishSearch<'a, G> {
    fn new(position: &'a Position<G>, digit: Digit, target: G::Cell, size: usize, [base, cover_kinds]: Kinds) -> Self {
        let places = position.places(digit);
        let left = places - position.peers(target) - G::Cells::of(target);
        // Nobody follows a fish from one of a samurai's grids into the next, and there are too many ways to try.
        let is_one_grid = !position.geometry.rules().is_samurai();
        let options = position
            .houses(base)
            .filter(|&house| is_one_grid || position.cells_of(house).intersects(position.peers(target)))
            .map(|house| (house, position.cells_of(house) & left, position.cells_of(house).intersects(places - left)))
            .filter(|&(_, left, _)| !left.is_empty() && may_fit(position, left, size - 1))
            .collect();
        Self { position, digit, places, target, size, options, cover_kinds, base: Vec::new(), cover: Vec::new() }
    }

    fn run(&mut self, visit: Visit<G::Cells>) -> Flow {
        self.choose_base(0, G::Cells::EMPTY, false, visit)
    }

    /// A base that the target does not touch would be at a loss without it, so is no fish.
    fn choose_base(&mut self, from: usize, body: G::Cells, is_touched: bool, visit: Visit<G::Cells>) -> Flow {
        if !may_fit(self.position, body, self.size - 1) {
            return GO_ON;
        }
        if self.base.len() == self.size {
            return self.choose_cover(body, visit);
        }
        for i in from..(self.options.len() + self.base.len() + 1).saturating_sub(self.size) {
            let (house, places, loses_places) = self.options[i];
            let is_touched = is_touched || loses_places;
            if (is_touched || self.base.len() + 1 < self.size) && !places.intersects(body) {
                self.base.push(house);
                self.choose_base(i + 1, body | places, is_touched, visit)?;
                self.base.pop();
            }
        }
        GO_ON
    }

    fn choose_cover(&mut self, bare: G::Cells, visit: Visit<G::Cells>) -> Flow {
        let spare = self.size - 1 - self.cover.len();
        let Some(cell) = bare.first() else { return if spare == 0 { self.complete(visit) } else { GO_ON } };
        if !may_fit(self.position, bare, spare) {
            return GO_ON;
        }
        for house in self.covers(cell) {
            if !self.base.contains(&house) {
                self.cover.push(house);
                self.choose_cover(bare - self.position.cells_of(house), visit)?;
                self.cover.pop();
            }
        }
        GO_ON
    }

    /// The houses of a cell that may join the cover.
    fn covers(&self, cell: G::Cell) -> impl Iterator<Item = House> + use<'a, G> {
        let kinds = self.cover_kinds;
        self.position.houses_of(cell).filter(move |house| kinds.contains(&house.kind()))
    }

    fn complete(&self, visit: Visit<G::Cells>) -> Flow {
        let position = self.position;
        let body = position.cells_in(&self.base) & self.places;
        for last in self.covers(self.target) {
            let (mut base, mut cover) = (self.base.clone(), [&self.cover[..], &[last]].concat());
            base.sort();
            cover.sort();
            let fins = (body - position.cells_in(&cover)) | (body & overlaps(position, &base));
            if position.cells_of(last).intersects(body) {
                visit(Fish { digit: self.digit, base, cover, fins: fins.into() }, fins)?;
            }
        }
        GO_ON
    }
}

/// False if the cells surely need more than this many houses, since more than that many do not see each other.
fn may_fit<G: Geometry>(position: &Position<G>, mut cells: G::Cells, houses: usize) -> bool {
    for _ in 0..houses {
        let Some(cell) = cells.first() else { break };
        cells -= position.peers(cell) | G::Cells::of(cell);
    }
    cells.is_empty()
}
