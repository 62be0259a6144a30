//! Which finder serves each technique, and which of its steps a person would see first.

use std::cell::OnceCell;

use super::effort::effort;
use super::find::chains::{self, LinkGraph, Links, short};
use super::find::exotic::{exocet, fireworks, locked_sets, medusa, tridagon};
use super::find::{self, Flow, GO_ON, Sink};
use super::find::{aligned, als, bug, cages, colouring, finned, fish, leftovers, locked, loops, rectangles};
use super::find::{singles, subsets, sue_de_coq, templates, wings};
use super::forcing::{self, Proof, Strength};
use super::geometry::{BLOCKS, CellBits, CellIndex, Classic, EVERY_KIND, Geometry, LINES};
use super::pattern::{Als, Pattern};
use super::position::Position;
use super::step::Step;
use super::sums::Sums;
use super::technique::Technique;
use super::technique_set::TechniqueSet;
use crate::rules::HouseKind::{Box, Column, Diagonal, Region, Row, Window};
use crate::rules::{Candidate, DigitSet};
use crate::{Control, Stopped};

/// The easiest step of the first allowed technique that has one. The position must have exactly one solution.
pub(crate) fn next_step<G: Geometry>(
    position: &Position<G>,
    allowed: TechniqueSet,
    control: &Control,
) -> Result<Option<Step>, Stopped> {
    let finders = Finders::new(position, control, false);
    for technique in finders.usable(allowed) {
        let step = if technique.is_ranked() {
            find::all(|found| finders.run(technique, found)).into_iter().min_by_key(|step| effort(step, position))
        } else {
            find::first(|found| finders.run(technique, found))
        };
        // A search that is stopped comes back empty-handed, which must not pass for there being no step.
        if step.is_some() || technique.is_slow() {
            control.check()?;
        }
        if step.is_some() {
            return Ok(step);
        }
    }
    Ok(None)
}

/// All the steps of the first allowed technique that has any, in no order: quicker, where the path is of no account.
/// Of a slow technique there is just one, unless its search must follow every candidate anyway.
pub(crate) fn easiest_steps<G: Geometry>(
    position: &Position<G>,
    allowed: TechniqueSet,
    control: &Control,
) -> Result<Vec<Step>, Stopped> {
    let finders = Finders::new(position, control, false);
    for technique in finders.usable(allowed) {
        let steps = if matches!(technique, Technique::ForcingChain | Technique::DynamicForcingChain) {
            let all = find::all(|found| Finders::new(position, control, true).run(technique, found));
            control.check()?;
            all
        } else if technique.is_slow() {
            let first = find::first(|found| finders.run(technique, found));
            control.check()?;
            first.into_iter().collect()
        } else {
            find::all(|found| finders.run(technique, found))
        };
        if !steps.is_empty() {
            return Ok(steps);
        }
    }
    Ok(Vec::new())
}

pub(super) fn every_step<G: Geometry>(
    position: &Position<G>,
    allowed: TechniqueSet,
    control: &Control,
) -> Result<Vec<Step>, Stopped> {
    let finders = Finders::new(position, control, true);
    let mut steps = Vec::new();
    for technique in finders.usable(allowed) {
        let start = steps.len();
        steps.extend(find::all(|found| finders.run(technique, found)));
        steps[start..].sort_by_cached_key(|step| effort(step, position));
        control.check()?;
    }
    // A chain that places a digit is also the shortest for the candidates that this clears, so it lists them.
    for step in steps.iter_mut().filter(|step| matches!(step.pattern, Pattern::Chain(_))) {
        if let [placed] = step.place[..] {
            step.eliminate = position.select(position.peers(G::Cell::narrow(placed.cell)), DigitSet::of(placed.digit));
        }
    }
    Ok(steps)
}

/// The finders at work on one position, with what several of them share worked out once.
struct Finders<'a, G: Geometry> {
    position: &'a Position<G>,
    control: &'a Control<'a>,
    exhaustive: bool,
    unused_places: OnceCell<G::PerDigit<G::Cells>>,
    sets: OnceCell<Vec<Als<G::Cells>>>,
    graph_of_sets: OnceCell<LinkGraph<G>>,
    sums: Option<Sums<'a>>,
}

impl<'a, G: Geometry> Finders<'a, G> {
    fn new(position: &'a Position<G>, control: &'a Control<'a>, exhaustive: bool) -> Self {
        let (unused_places, sets, graph_of_sets) = Default::default();
        Self {
            position,
            control,
            exhaustive,
            unused_places,
            sets,
            graph_of_sets,
            sums: position.general().map(Sums::new),
        }
    }

    fn usable(&self, allowed: TechniqueSet) -> impl Iterator<Item = Technique> {
        let rules = self.position.geometry.rules();
        let allowed = if self.position.is_solved() { TechniqueSet::EMPTY } else { allowed };
        allowed.iter().filter(|technique| if G::CLASSIC { technique.is_classic() } else { technique.applies_to(rules) })
    }

    fn run(&self, technique: Technique, found: Sink) -> Flow {
        use Technique as T;
        let position = self.position;
        let houses = position.houses(EVERY_KIND);
        let mut lines = [Row, Column].into_iter();
        let chain = |links, found: Sink| chains::find(position, &LinkGraph::new(position, links), technique, found);
        let plain = Links { cells: true, houses: true, groups: false, cages: false, sets: &[] };
        match technique {
            T::LastInRow => singles::last_cells(position, &[Row], found),
            T::LastInColumn => singles::last_cells(position, &[Column], found),
            T::LastInBox => singles::last_cells(position, &[Box], found),
            T::LastInRegion => singles::last_cells(position, &[Region, Window, Diagonal], found),
            T::LastInCage
            | T::InnieOutie
            | T::CageCombination
            | T::CageDigit
            | T::InniesOuties
            | T::SplitCage
            | T::InniesMinusOuties
            | T::CageConflict => self.sums.as_ref().map_or(GO_ON, |sums| cages::find(sums, technique, found)),
            T::CommonPeers => locked::common_peers(position, found),
            T::Leftovers => position.general().map_or(GO_ON, |general| leftovers::find(general, found)),
            T::HiddenSingle => singles::hidden(position, EVERY_KIND, found),
            T::Intersection => singles::intersections(position, found),
            T::NakedSingle => singles::naked(position, found),
            T::Pointing => locked::between(position, BLOCKS, &[LINES, BLOCKS], found),
            T::Claiming => locked::between(position, LINES, &[BLOCKS], found),
            T::NakedPair => subsets::naked(position, 2, houses, found),
            T::HiddenPair => subsets::hidden(position, 2, houses, found),
            T::NakedTriple => subsets::naked(position, 3, houses, found),
            T::HiddenTriple => subsets::hidden(position, 3, houses, found),
            T::NakedQuad => subsets::naked(position, 4, houses, found),
            T::HiddenQuad => subsets::hidden(position, 4, houses, found),
            T::XWing => lines.try_for_each(|base| fish::plain(position, 2, base, position.digits(), found)),
            T::Swordfish => lines.try_for_each(|base| fish::plain(position, 3, base, position.digits(), found)),
            T::Jellyfish => lines.try_for_each(|base| fish::plain(position, 4, base, position.digits(), found)),
            T::Skyscraper | T::TwoStringKite | T::TurbotFish => {
                short::turbots(position, technique, self.loose_digits(), found)
            }
            T::EmptyRectangle => short::empty_rectangles(position, self.loose_digits(), found),
            T::XyWing => wings::find(position, 2, found),
            T::XyzWing => wings::find(position, 3, found),
            T::WWing => short::w_wings(position, found),
            T::RemotePair => short::remote_pairs(position, found),
            T::UniqueRectangle => rectangles::unique(position, found),
            T::HiddenRectangle => rectangles::hidden(position, found),
            T::AvoidableRectangle => rectangles::avoidable(position, found),
            T::UniqueLoop => loops::unique(position, &mut only(technique, found)),
            T::BugPlusOne => bug::find(position, &mut only(technique, &mut |step| found(fill_the_cell(step)))),
            T::BugPlusN => bug::find(position, &mut only(technique, found)),
            T::FinnedXWing | T::FinnedSwordfish | T::FinnedJellyfish | T::FrankenFish | T::MutantFish => {
                // Beyond four houses a side, a Nishio says the same more plainly.
                let largest_mutant = if self.exhaustive { 6 } else { 4 };
                finned::find(position, technique, largest_mutant, self.unused_places(), self.control, found)
            }
            T::SimpleColouring => colouring::simple(position, self.loose_digits(), found),
            T::MultiColouring => colouring::multi(position, self.loose_digits(), found),
            T::XChain | T::Nishio if self.loose_digits().is_empty() => GO_ON,
            T::XChain => chain(Links { cells: false, ..plain }, found),
            T::XyChain => chain(Links { houses: false, ..plain }, found),
            T::Aic => chain(plain, found),
            T::GroupedAic => chain(Links { groups: true, ..plain }, found),
            T::CageChain => chain(Links { groups: true, cages: true, ..plain }, found),
            T::SueDeCoq => sue_de_coq::find(position, found),
            T::AlignedExclusion => self.if_classic(|classic| {
                (2..=3).try_for_each(|size| aligned::find(classic, size, classic.empty_cells(), found))
            }),
            T::AlsXz | T::AlsXyWing | T::AlsChain => {
                let graph = || LinkGraph::new(position, Links { houses: false, sets: self.sets(), ..plain });
                chains::find(position, self.graph_of_sets.get_or_init(graph), technique, found)
            }
            T::DeathBlossom => als::death_blossoms(position, self.sets(), found),
            T::AlsAic => chain(Links { groups: true, sets: self.sets(), ..plain }, found),
            T::Nishio => self.forcing(technique, Strength::Nishio, found),
            T::Template => self.if_classic(|classic| templates::find(classic, found)),
            T::Medusa => medusa::find(position, found),
            T::Fireworks => self.if_classic(|classic| fireworks::find(classic, found)),
            T::SkLoop => self.if_classic(|classic| locked_sets::sk_loops(classic, found)),
            T::Exocet => self.if_classic(|classic| exocet::find(classic, found)),
            T::MultiSectorLockedSet => self.if_classic(|classic| locked_sets::multi_sector(classic, found)),
            T::Tridagon => self.if_classic(|classic| tridagon::find(classic, found)),
            T::ForcingChain => self.forcing(technique, Strength::Static, found),
            T::DynamicForcingChain => self.forcing(technique, Strength::Dynamic, found),
            T::NestedForcingChain => self.forcing(technique, Strength::Nested, found),
        }
    }

    fn if_classic(&self, finder: impl FnOnce(&Position<Classic>) -> Flow) -> Flow {
        self.position.classic().map_or(GO_ON, finder)
    }

    fn forcing(&self, technique: Technique, strength: Strength, found: Sink) -> Flow {
        let proofs = forcing::find(self.position, strength, self.exhaustive, self.control).unwrap_or_default();
        proofs.into_iter().try_for_each(|proof| found(proved(technique, proof)))
    }

    fn sets(&self) -> &[Als<G::Cells>] {
        self.sets.get_or_init(|| als::all(self.position))
    }

    /// For each digit, all that techniques on that digit alone could ever eliminate.
    fn unused_places(&self) -> &G::PerDigit<G::Cells> {
        self.unused_places.get_or_init(|| templates::unused(self.position))
    }

    fn loose_digits(&self) -> DigitSet {
        self.position.digits().iter().filter(|digit| !self.unused_places()[digit.index()].is_empty()).collect()
    }
}

fn only(technique: Technique, found: Sink) -> impl FnMut(Step) -> Flow {
    move |step| if step.technique == technique { found(step) } else { GO_ON }
}

/// A BUG with one extra candidate says that it is true, which is plainer than removing the others.
fn fill_the_cell(step: Step) -> Step {
    let extras: Vec<Candidate> =
        if let Pattern::Deadly(deadly) = &step.pattern { deadly.extras.clone() } else { vec![] };
    Step { place: extras, eliminate: Vec::new(), ..step }
}

pub(super) fn proved(technique: Technique, proof: Proof) -> Step {
    let fact = proof.conclusion;
    if fact.holds {
        Step::placing(technique, fact.candidate, Pattern::Forcing(proof))
    } else {
        Step::eliminating(technique, vec![fact.candidate], Pattern::Forcing(proof))
    }
}
