//! Finned, Franken and mutant fish.
//!
//! The search starts from the candidate to eliminate. Were it true, its peers would lose the digit, fins included. It
//! is false if some base houses are then left with separate places that fit in one fewer cover houses. A house of its
//! own completes the cover.

use super::fish::cells_in;
use super::{Flow, GO_ON, Sink, houses, seeing};
use crate::HouseKind::{Box, Column, Row};
use crate::logic::pattern::{Fish, Pattern};
use crate::logic::{Position, Step, Technique};
use crate::{Cell, CellSet, Control, Digit, DigitSet, House, HouseKind};

/// The kinds of house in a fish's base, and in its cover.
type Kinds = [&'static [HouseKind]; 2];

const PLAIN: &[Kinds] = &[[&[Row], &[Column]], [&[Column], &[Row]]];
const FRANKEN: &[Kinds] = &[[&[Row, Box], &[Column, Box]], [&[Column, Box], &[Row, Box]]];
const MUTANT: &[Kinds] = &[[&[Row, Column, Box], &[Row, Column, Box]]];

/// Fish that eliminate any of each digit's `targets`: every finned one, and of the others the smallest for each target.
pub(crate) fn find(
    position: &Position,
    technique: Technique,
    largest_mutant: usize,
    targets: &[CellSet; 9],
    control: &Control,
    found: Sink,
) -> Flow {
    let (sizes, shapes, simpler) = match technique {
        Technique::FinnedXWing => (2..=2, PLAIN, None),
        Technique::FinnedSwordfish => (3..=3, PLAIN, None),
        Technique::FinnedJellyfish => (4..=4, PLAIN, None),
        Technique::FrankenFish => (2..=4, FRANKEN, Some(PLAIN)),
        _ => (2..=largest_mutant, MUTANT, Some(FRANKEN)),
    };
    let mut targets = *targets;
    let mut met = Vec::new();
    for (size, digit) in sizes.flat_map(|size| Digit::all().map(move |digit| (size, digit))) {
        while_targets(&mut targets[digit.index()], |target, targets| {
            if control.check().is_err() {
                return Flow::Break(());
            }
            let mut flow = GO_ON;
            let _ = shapes.iter().try_for_each(|&kinds| {
                Net::new(position, digit, target, size, kinds).cast(&mut |fish| {
                    let earns_its_name = simpler.map_or(!fish.fins.is_empty(), |simpler| !has_shape(&fish, simpler));
                    if !earns_its_name || met.contains(&fish) {
                        return GO_ON;
                    }
                    met.push(fish.clone());
                    let victims = victims(&fish);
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
fn while_targets(targets: &mut CellSet, mut visit: impl FnMut(Cell, &mut CellSet) -> Flow) -> Flow {
    targets.iter().try_for_each(|target| if targets.contains(target) { visit(target, targets) } else { GO_ON })
}

fn has_shape(fish: &Fish, shapes: &[Kinds]) -> bool {
    let within = |houses: &[House], kinds: &[HouseKind]| houses.iter().all(|house| kinds.contains(&house.kind()));
    shapes.iter().any(|[base, cover]| within(&fish.base, base) && within(&fish.cover, cover))
}

/// The cells that see every fin and would spoil the count: in the cover but not the base, or in two cover houses.
fn victims(fish: &Fish) -> CellSet {
    ((cells_in(&fish.cover) - cells_in(&fish.base)) | overlaps(&fish.cover)) & seeing(fish.fins)
}

fn overlaps(houses: &[House]) -> CellSet {
    (1..houses.len()).fold(CellSet::EMPTY, |cells, i| cells | (cells_in(&houses[..i]) & houses[i].cells()))
}

/// The search for fish of one size and shape that eliminate one candidate.
struct Net {
    digit: Digit,
    places: CellSet,
    target: Cell,
    size: usize,
    /// The houses that may join the base, with the places that the target leaves them.
    options: Vec<(House, CellSet)>,
    cover_kinds: &'static [HouseKind],
    base: Vec<House>,
    cover: Vec<House>,
}

type Catch<'a> = &'a mut dyn FnMut(Fish) -> Flow;

impl Net {
    fn new(position: &Position, digit: Digit, target: Cell, size: usize, [base, cover_kinds]: Kinds) -> Self {
        let places = position.places(digit);
        let left = places - target.peers() - CellSet::of(target);
        let options =
            houses(base).map(|house| (house, house.cells() & left)).filter(|(_, left)| !left.is_empty()).collect();
        Self { digit, places, target, size, options, cover_kinds, base: Vec::new(), cover: Vec::new() }
    }

    fn cast(&mut self, catch: Catch) -> Flow {
        self.choose_base(0, CellSet::EMPTY, catch)
    }

    fn choose_base(&mut self, from: usize, body: CellSet, catch: Catch) -> Flow {
        if !may_fit(body, self.size - 1) {
            return GO_ON;
        }
        if self.base.len() == self.size {
            return self.choose_cover(body, catch);
        }
        for i in from..(self.options.len() + self.base.len() + 1).saturating_sub(self.size) {
            let (house, places) = self.options[i];
            if !places.intersects(body) {
                self.base.push(house);
                self.choose_base(i + 1, body | places, catch)?;
                self.base.pop();
            }
        }
        GO_ON
    }

    fn choose_cover(&mut self, bare: CellSet, catch: Catch) -> Flow {
        let spare = self.size - 1 - self.cover.len();
        let Some(cell) = bare.first() else { return if spare == 0 { self.haul(catch) } else { GO_ON } };
        if !may_fit(bare, spare) {
            return GO_ON;
        }
        for house in self.cover_kinds.iter().map(|&kind| cell.houses()[kind as usize]) {
            if !self.base.contains(&house) {
                self.cover.push(house);
                self.choose_cover(bare - house.cells(), catch)?;
                self.cover.pop();
            }
        }
        GO_ON
    }

    fn haul(&self, catch: Catch) -> Flow {
        let body = cells_in(&self.base) & self.places;
        for last in self.cover_kinds.iter().map(|&kind| self.target.houses()[kind as usize]) {
            let (mut base, mut cover) = (self.base.clone(), [&self.cover[..], &[last]].concat());
            base.sort();
            cover.sort();
            let fins = (body - cells_in(&cover)) | (body & overlaps(&base));
            if last.cells().intersects(body) {
                catch(Fish { digit: self.digit, base, cover, fins })?;
            }
        }
        GO_ON
    }
}

/// False if the cells surely need more than this many houses, since more than that many do not see each other.
fn may_fit(mut cells: CellSet, houses: usize) -> bool {
    for _ in 0..houses {
        let Some(cell) = cells.first() else { break };
        cells -= cell.peers() | CellSet::of(cell);
    }
    cells.is_empty()
}
