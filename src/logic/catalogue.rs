//! Which finder serves each technique, and which of its steps a person would see first.

use std::cell::OnceCell;

use super::evidence::blockers;
use super::find::chains::{self, Graph, Links, short};
use super::find::{self, Flow, GO_ON, Sink};
use super::find::{aligned, als, colouring, finned, fish, grave, locked, loops, rectangles};
use super::find::{singles, subsets, sue_de_coq, templates, wings};
use super::forcing::{self, Proof, Strength};
use super::pattern::{Als, Deadly, Escape, Pattern, Shape};
use super::{Position, Step, Technique, TechniqueSet};
use crate::HouseKind::{Box, Column, Row};
use crate::{Candidate, CellSet, Control, Digit, DigitSet, House, Stopped};

/// The easiest step of the first allowed technique that has one. The position must have exactly one solution.
pub(crate) fn next_step(
    position: &Position,
    allowed: TechniqueSet,
    control: &Control,
) -> Result<Option<Step>, Stopped> {
    let search = Search::new(position, control, false);
    for technique in allowed.iter().filter(|_| !position.is_solved()) {
        let step = if comes_unsorted(technique) {
            find::all(|found| search.run(technique, found)).into_iter().min_by_key(|step| effort(step, position))
        } else {
            find::first(|found| search.run(technique, found))
        };
        // A search that is stopped comes back empty-handed, which must not pass for there being no step.
        if step.is_some() || technique >= Technique::FinnedXWing {
            control.check()?;
        }
        if step.is_some() {
            return Ok(step);
        }
    }
    Ok(None)
}

pub(super) fn every_step(position: &Position, allowed: TechniqueSet, control: &Control) -> Result<Vec<Step>, Stopped> {
    let search = Search::new(position, control, true);
    let mut steps = Vec::new();
    for technique in allowed.iter().filter(|_| !position.is_solved()) {
        let start = steps.len();
        steps.extend(find::all(|found| search.run(technique, found)));
        steps[start..].sort_by_cached_key(|step| effort(step, position));
        control.check()?;
    }
    // A chain that places a digit is also the shortest for the candidates that this clears, so it lists them.
    for step in steps.iter_mut().filter(|step| matches!(step.pattern, Pattern::Chain(_))) {
        if let [placed] = step.place[..] {
            step.eliminate = position.select(placed.cell.peers(), DigitSet::of(placed.digit));
        }
    }
    Ok(steps)
}

/// Whether a technique's steps differ in [`effort`], which its finder takes no account of.
fn comes_unsorted(technique: Technique) -> bool {
    use Technique as T;
    technique.assumes_uniqueness()
        || matches!(
            technique,
            T::HiddenSingle | T::Intersection | T::NakedSingle | T::SimpleColouring | T::MultiColouring
        )
}

/// Ranks the steps of one technique.
fn effort(step: &Step, position: &Position) -> usize {
    /// People scan boxes before lines, and do without pencil marks while they can.
    const FOR_A_LINE: usize = 4;
    const FOR_MARKS: usize = 100;
    let gaps = |house: House| (house.cells() & position.empty_cells()).len();
    let for_marks = || if step.needs_marks(position) { FOR_MARKS } else { 0 };
    match &step.pattern {
        &Pattern::HiddenSingle(house) => {
            let for_line = if house.kind() == Box { 0 } else { FOR_A_LINE };
            gaps(house) + 2 * blockers(position, step.place[0], house).len() + for_line + for_marks()
        }
        Pattern::Intersection | Pattern::NakedSingle => {
            step.place[0].cell.houses().into_iter().map(gaps).min().unwrap_or(0) + for_marks()
        }
        Pattern::Deadly(Deadly { shape, escape, .. }) => {
            let size = if let Shape::Loop { cells, .. } = shape { cells.len() } else { 0 };
            size + match escape {
                Escape::OneCell => 0,
                Escape::OneDigit(_) => 1,
                Escape::Locked { .. } => 2,
                Escape::Diagonal { .. } | Escape::Corner { .. } => 3,
                Escape::Naked(subset) | Escape::Hidden(subset) => 2 + subset.cells.len(),
            }
        }
        Pattern::Colouring(colouring) => colouring.clusters.iter().map(|cluster| cluster.pairs.len()).sum(),
        _ => 0,
    }
}

/// A search of one position, with what several techniques share worked out once.
struct Search<'a> {
    position: &'a Position,
    control: &'a Control<'a>,
    exhaustive: bool,
    unused_places: OnceCell<[CellSet; 9]>,
    sets: OnceCell<Vec<Als>>,
    graph_of_sets: OnceCell<Graph>,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, control: &'a Control<'a>, exhaustive: bool) -> Self {
        let (unused_places, sets, graph_of_sets) = Default::default();
        Self { position, control, exhaustive, unused_places, sets, graph_of_sets }
    }

    fn run(&self, technique: Technique, found: Sink) -> Flow {
        use Technique as T;
        let position = self.position;
        let houses = find::houses(&[Box, Row, Column]);
        let mut lines = [Row, Column].into_iter();
        let chain = |links, found: Sink| chains::find(position, &Graph::new(position, links), technique, found);
        let plain = Links { cells: true, houses: true, ..Links::default() };
        match technique {
            T::LastInRow => singles::last_cells(position, &[Row], found),
            T::LastInColumn => singles::last_cells(position, &[Column], found),
            T::LastInBox => singles::last_cells(position, &[Box], found),
            T::HiddenSingle => singles::hidden(position, &[Box, Row, Column], found),
            T::Intersection => singles::intersections(position, found),
            T::NakedSingle => singles::naked(position, found),
            T::Pointing => lines.try_for_each(|line| locked::find(position, Box, line, found)),
            T::Claiming => lines.try_for_each(|line| locked::find(position, line, Box, found)),
            T::NakedPair => subsets::naked(position, 2, houses, found),
            T::HiddenPair => subsets::hidden(position, 2, houses, found),
            T::NakedTriple => subsets::naked(position, 3, houses, found),
            T::HiddenTriple => subsets::hidden(position, 3, houses, found),
            T::NakedQuad => subsets::naked(position, 4, houses, found),
            T::HiddenQuad => subsets::hidden(position, 4, houses, found),
            T::XWing => lines.try_for_each(|base| fish::plain(position, 2, base, DigitSet::ALL, found)),
            T::Swordfish => lines.try_for_each(|base| fish::plain(position, 3, base, DigitSet::ALL, found)),
            T::Jellyfish => lines.try_for_each(|base| fish::plain(position, 4, base, DigitSet::ALL, found)),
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
            T::BugPlusOne => grave::find(position, &mut only(technique, &mut |step| found(fill_the_cell(step)))),
            T::BugPlusN => grave::find(position, &mut only(technique, found)),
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
            T::SueDeCoq => sue_de_coq::find(position, found),
            T::AlignedExclusion => (2..=3).try_for_each(|size| aligned::find(position, size, found)),
            T::AlsXz | T::AlsXyWing | T::AlsChain => {
                let graph = || Graph::new(position, Links { houses: false, sets: self.sets(), ..plain });
                chains::find(position, self.graph_of_sets.get_or_init(graph), technique, found)
            }
            T::DeathBlossom => als::death_blossoms(position, self.sets(), found),
            T::AlsAic => chain(Links { groups: true, sets: self.sets(), ..plain }, found),
            T::Nishio => self.forcing(technique, Strength::Nishio, found),
            T::Template => templates::find(position, found),
            T::ForcingChain => self.forcing(technique, Strength::Static, found),
            T::DynamicForcingChain => self.forcing(technique, Strength::Dynamic, found),
            T::NestedForcingChain => self.forcing(technique, Strength::Nested, found),
        }
    }

    fn forcing(&self, technique: Technique, strength: Strength, found: Sink) -> Flow {
        let proofs = forcing::find(self.position, strength, self.exhaustive, self.control).unwrap_or_default();
        proofs.into_iter().try_for_each(|proof| found(proved(technique, proof)))
    }

    fn sets(&self) -> &[Als] {
        self.sets.get_or_init(|| als::all(self.position))
    }

    /// For each digit, all that techniques on that digit alone could ever eliminate.
    fn unused_places(&self) -> &[CellSet; 9] {
        self.unused_places.get_or_init(|| std::array::from_fn(|i| templates::unused(self.position, Digit::at(i))))
    }

    fn loose_digits(&self) -> DigitSet {
        Digit::all().filter(|digit| !self.unused_places()[digit.index()].is_empty()).collect()
    }
}

fn only(technique: Technique, found: Sink) -> impl FnMut(Step) -> Flow {
    move |step| if step.technique == technique { found(step) } else { GO_ON }
}

/// A grave with one extra candidate says that it is true, which is plainer than removing the others.
fn fill_the_cell(step: Step) -> Step {
    let extras: Vec<Candidate> =
        if let Pattern::Deadly(deadly) = &step.pattern { deadly.extras.clone() } else { vec![] };
    Step { place: extras, eliminate: Vec::new(), ..step }
}

fn proved(technique: Technique, proof: Proof) -> Step {
    let fact = proof.conclusion;
    if fact.holds {
        Step::placing(technique, fact.candidate, Pattern::Forcing(proof))
    } else {
        Step::eliminating(technique, vec![fact.candidate], Pattern::Forcing(proof))
    }
}
