//! What to draw for a step, in terms that are the same for every technique.

use super::forcing::{Inference, Proof, Reason};
use super::geometry::is_line;
use super::pattern::{
    Addition, Bond, Chain, Colouring, Deadly, Escape, Leftovers, Obstacle, Pattern, Shape, Subset, Verdict,
};
use super::ruled::Position;
use super::step::Step;
use super::sums::{Source, Sum};
use crate::rules::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, House, Rules};

/// The parts of the grid that a step rests on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// Houses to look at, which give nothing more away.
    pub focus: Vec<House>,
    /// The houses of the pattern.
    pub houses: Vec<(House, HouseRole)>,
    /// The cages of the pattern, and other cells whose sum is known. A base is worked on, and a cover is added up.
    pub cages: Vec<(Cage, HouseRole)>,
    /// The cells of the pattern, and the placed digits that justify a single.
    pub cells: CellSet,
    /// The candidates of the pattern.
    pub candidates: Vec<(Candidate, CandidateRole)>,
    /// The links of a chain, in order.
    pub links: Vec<Link>,
}

/// The part that a house plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseRole {
    /// The pattern is found in it.
    Base,
    /// The pattern acts on it.
    Cover,
}

/// The part that a candidate plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CandidateRole {
    /// It makes up the pattern.
    Key,
    /// The argument takes it to be true; in a colouring, the first colour.
    On,
    /// The argument takes it to be false; in a colouring, the second colour.
    Off,
    /// It is an exception to the pattern.
    Fin,
}

/// An inference between two candidates, or groups of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Where it starts.
    pub from: Vec<Candidate>,
    /// Where it leads.
    pub to: Vec<Candidate>,
    /// Whether the two cannot both be false. Otherwise they cannot both be true.
    ///
    /// In a forcing chain that may hold only given the links before it.
    pub strong: bool,
    pub(crate) premise: Option<Premise>,
}

/// What a link of a forcing chain starts from. Unlike in other chains, one falsehood may lead to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Premise {
    /// Whether the start is taken to be true.
    pub holds: bool,
    /// Whether it is enough, without the other findings of its branch.
    pub suffices: bool,
    /// Counted from 0.
    pub branch: usize,
}

impl Link {
    fn new(from: Vec<Candidate>, to: Vec<Candidate>, strong: bool) -> Self {
        Self { from, to, strong, premise: None }
    }
}

impl HouseRole {
    /// The name used in records.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::Cover => "cover",
        }
    }
}

impl CandidateRole {
    /// The name used in records.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::On => "on",
            Self::Off => "off",
            Self::Fin => "fin",
        }
    }
}

impl Step {
    /// What to draw for this step, given the position before it.
    pub fn evidence(&self, position: &Position) -> Evidence {
        let mut sketch = Sketch { position, evidence: Evidence::default() };
        sketch.step(self);
        let mut evidence = sketch.evidence;
        if evidence.focus.is_empty() {
            evidence.focus = focus(&evidence, position.rules());
        }
        evidence
    }
}

/// The base houses if they are few, else a house that holds the whole pattern, else the first boxes that it touches.
fn focus(evidence: &Evidence, rules: &Rules) -> Vec<House> {
    let base = evidence.houses.iter().filter(|(_, role)| *role == HouseRole::Base);
    let mut houses: Vec<House> = base.map(|&(house, _)| house).collect();
    if houses.is_empty() {
        let holds = |&house: &House| evidence.cells.is_subset(rules.cells_of(house));
        houses.extend(evidence.cells.first().and_then(|cell| rules.houses_of(cell).find(holds)));
    }
    if houses.is_empty() {
        let cells = evidence.candidates.iter().map(|(candidate, _)| candidate.cell).chain(evidence.cells);
        for block in cells.filter_map(|cell| rules.block_of(cell)) {
            if houses.len() < 3 && !houses.contains(&block) {
                houses.push(block);
            }
        }
    }
    houses.sort();
    houses.dedup();
    houses
}

struct Sketch<'a> {
    position: &'a Position,
    evidence: Evidence,
}

impl Sketch<'_> {
    fn step(&mut self, step: &Step) {
        use CandidateRole::{Fin, Key};
        match &step.pattern {
            Pattern::LastCell(_) | Pattern::HiddenSingle(_) | Pattern::Intersection | Pattern::NakedSingle => {
                step.place.iter().for_each(|&placed| self.single(placed, &step.pattern));
            }
            &Pattern::Locked { digit, base, cover } => {
                self.houses([base], HouseRole::Base);
                self.houses([cover], HouseRole::Cover);
                self.mark(self.position.cells_of(base), DigitSet::of(digit), Key);
            }
            &Pattern::CommonPeers { digit, house } => {
                self.houses([house], HouseRole::Base);
                self.mark(self.position.cells_of(house), DigitSet::of(digit), Key);
            }
            Pattern::Addition(addition) => self.addition(addition, step),
            Pattern::Leftovers(pattern) => self.leftovers(pattern),
            Pattern::NakedSubset(subset) | Pattern::HiddenSubset(subset) => self.subset(subset, HouseRole::Base),
            Pattern::Fish(fish) => {
                self.houses(fish.base.iter().copied(), HouseRole::Base);
                self.houses(fish.cover.iter().copied(), HouseRole::Cover);
                self.mark(fish.fins, DigitSet::of(fish.digit), Fin);
                fish.base
                    .iter()
                    .for_each(|&house| self.mark(self.position.cells_of(house), DigitSet::of(fish.digit), Key));
            }
            &Pattern::Wing { pivot, pincers, digit } => {
                let cells = pincers.into_iter().chain([pivot]).collect();
                self.mark(cells, DigitSet::of(digit), CandidateRole::On);
                self.mark(cells, DigitSet::ALL, Key);
                for pincer in pincers {
                    let shared = self.position.candidates(pincer) - DigitSet::of(digit);
                    shared.iter().for_each(|digit| self.link(digit, pivot, pincer, false));
                }
            }
            Pattern::RemotePair { digits, cells } => {
                self.mark(cells.iter().copied().collect(), *digits, Key);
                for (pair, digit) in cells.windows(2).zip(digits.iter().cycle()) {
                    self.link(digit, pair[0], pair[1], true);
                }
            }
            Pattern::Deadly(deadly) => self.deadly(deadly),
            Pattern::Colouring(colouring) => self.colouring(colouring),
            Pattern::Chain(chain) => self.chain(chain),
            Pattern::SueDeCoq(pattern) => {
                self.houses([pattern.line.house, pattern.block.house], HouseRole::Base);
                self.mark(pattern.crossing | pattern.line.cells | pattern.block.cells, DigitSet::ALL, Key);
            }
            Pattern::AlignedExclusion { cells, combinations } => {
                self.evidence.cells = cells.iter().copied().collect();
                self.mark(combinations.iter().filter_map(|way| way.empties).collect(), DigitSet::ALL, Key);
            }
            Pattern::DeathBlossom { stem, digit, petals } => {
                self.mark(CellSet::of(*stem), DigitSet::ALL, Key);
                for &(lost, petal) in petals {
                    self.mark(petal.cells, DigitSet::of(*digit), CandidateRole::On);
                    self.mark(petal.cells, DigitSet::ALL, Key);
                    let to = self.position.select(petal.cells, DigitSet::of(lost));
                    self.evidence.links.push(Link::new(vec![Candidate::new(*stem, lost)], to, false));
                }
            }
            &Pattern::Template { digit, .. } => {
                let removed: CellSet = step.eliminate.iter().map(|candidate| candidate.cell).collect();
                self.mark(self.position.empty_cells() - removed, DigitSet::of(digit), Key);
            }
            Pattern::Exotic(pattern) => {
                self.evidence.houses.extend(pattern.houses());
                for ((cells, digits), role) in pattern.marks(self.position.rules()) {
                    self.mark(cells, digits, role);
                }
                let link = |(from, to)| Link::new(vec![from], vec![to], true);
                self.evidence.links.extend(pattern.pairs().map(link));
            }
            Pattern::Forcing(proof) => self.forcing(proof),
        }
    }

    fn single(&mut self, placed: Candidate, pattern: &Pattern) {
        let rules = self.position.rules();
        let houses = match *pattern {
            Pattern::LastCell(house) | Pattern::HiddenSingle(house) => vec![house],
            Pattern::Intersection => rules.houses_of(placed.cell).filter(|&house| is_line(house)).collect(),
            _ => rules.houses_of(placed.cell).collect(),
        };
        self.houses(houses.iter().copied(), HouseRole::Base);
        if let Pattern::HiddenSingle(house) = *pattern {
            self.evidence.cells = self.position.blockers(placed, house);
            return;
        }
        let mut seen = DigitSet::EMPTY;
        let cages = rules
            .cages()
            .iter()
            .filter(|cage| matches!(pattern, Pattern::NakedSingle) && cage.cells().contains(placed.cell));
        self.evidence.cages.extend(cages.clone().map(|&cage| (cage, HouseRole::Base)));
        for cell in houses.iter().map(|&house| rules.cells_of(house)).chain(cages.map(Cage::cells)).flatten() {
            if let Some(digit) = self.position.grid().get(cell).filter(|&digit| !seen.contains(digit)) {
                seen.insert(digit);
                self.evidence.cells.insert(cell);
            }
        }
        // Two houses together would give the cell away, so only the fullest is named.
        let gaps = |&house: &House| (rules.cells_of(house) & self.position.empty_cells()).len();
        self.evidence.focus = houses.into_iter().min_by_key(gaps).into_iter().collect();
    }

    fn addition(&mut self, Addition { sum, conflicts, held }: &Addition, step: &Step) {
        self.sum(sum, HouseRole::Base);
        self.evidence.cells = sum.cells();
        if step.place.is_empty() {
            self.mark(sum.cells(), held.map_or(DigitSet::EMPTY, DigitSet::of), CandidateRole::Key);
        }
        for (_, obstacle) in conflicts {
            match *obstacle {
                Obstacle::Cell(cell) => self.mark(CellSet::of(cell), DigitSet::ALL, CandidateRole::Key),
                Obstacle::House(house, digit) => {
                    self.houses([house], HouseRole::Cover);
                    self.mark(self.position.cells_of(house), DigitSet::of(digit), CandidateRole::Key);
                }
                Obstacle::Sum(ref other) => self.open_sum(other, HouseRole::Cover),
            }
        }
    }

    /// A sum with all that went into it.
    fn sum(&mut self, sum: &Sum, role: HouseRole) {
        match &sum.source {
            Source::Cage(_) => {}
            Source::Houses { houses, cages } => {
                self.houses(houses.iter().copied(), HouseRole::Base);
                cages.iter().for_each(|&index| self.cage(index, HouseRole::Cover));
            }
            Source::Split { whole, part } => [whole, part].into_iter().for_each(|sum| self.sum(sum, HouseRole::Cover)),
        }
        self.open_sum(sum, role);
    }

    /// A sum as a cage, printed or not. A difference is none.
    fn open_sum(&mut self, sum: &Sum, role: HouseRole) {
        match sum.source {
            Source::Cage(index) => self.cage(index, role),
            _ if sum.is_difference() => {}
            _ => self.add_cage(Cage::new(sum.added, u16::try_from(sum.total).ok()), role),
        }
    }

    fn cage(&mut self, index: usize, role: HouseRole) {
        self.position.rules().cages().get(index).into_iter().for_each(|&cage| self.add_cage(cage, role));
    }

    fn add_cage(&mut self, cage: Cage, role: HouseRole) {
        if !self.evidence.cages.contains(&(cage, role)) {
            self.evidence.cages.push((cage, role));
        }
    }

    fn leftovers(&mut self, Leftovers { overlap, side, owed }: &Leftovers) {
        for (houses, role) in overlap.houses.iter().zip([HouseRole::Base, HouseRole::Cover]) {
            self.houses(houses.iter().copied(), role);
        }
        self.evidence.cells = overlap.leftovers[0] | overlap.leftovers[1];
        match *owed {
            Some(digit) => self.mark(overlap.leftovers[1 - side], DigitSet::of(digit), CandidateRole::Key),
            None => self.mark(overlap.leftovers[*side], DigitSet::ALL, CandidateRole::Key),
        }
    }

    fn deadly(&mut self, deadly: &Deadly) {
        self.evidence.candidates.extend(deadly.extras.iter().map(|&extra| (extra, CandidateRole::Fin)));
        self.evidence.cells = deadly.extras.iter().map(|extra| extra.cell).collect();
        if let Shape::Loop { cells, digits } = &deadly.shape {
            let cells = cells.iter().copied().collect();
            self.evidence.cells |= cells;
            self.mark(cells, *digits, CandidateRole::Key);
        }
        match deadly.escape {
            Escape::OneCell | Escape::OneDigit(_) => {}
            Escape::Naked(subset) | Escape::Hidden(subset) => self.subset(&subset, HouseRole::Cover),
            Escape::Locked { house, .. } => self.houses([house], HouseRole::Cover),
            Escape::Diagonal { lines, .. } | Escape::Corner { lines, .. } => self.houses(lines, HouseRole::Cover),
        }
    }

    fn colouring(&mut self, Colouring { digit, clusters, verdict }: &Colouring) {
        use CandidateRole::{Fin, Key, Off, On};
        for (cluster, roles) in clusters.iter().zip([[On, Off], [Key, Fin]]) {
            for (colour, role) in cluster.colours.into_iter().zip(roles) {
                self.mark(colour, DigitSet::of(*digit), role);
            }
            cluster.pairs.iter().for_each(|&(from, to, _)| self.link(*digit, from, to, true));
        }
        let sights = match verdict {
            Verdict::Trap => &[],
            Verdict::Wrap(pair) | Verdict::Bridge(pair) => std::slice::from_ref(pair),
            Verdict::Pincer(pairs) => &pairs[..],
        };
        sights.iter().for_each(|&[from, to]| self.link(*digit, from, to, false));
    }

    fn chain(&mut self, chain: &Chain) {
        for (node, role) in chain.nodes.iter().zip([CandidateRole::Off, CandidateRole::On].into_iter().cycle()) {
            self.mark(node.cells, DigitSet::of(node.digit), role);
        }
        for (i, (from, bond, to)) in chain.joints().enumerate() {
            let strong = i % 2 == 0;
            self.evidence.links.push(Link::new(from.candidates().collect(), to.candidates().collect(), strong));
            match bond {
                Bond::Als(als) => self.mark(als.cells, als.digits, CandidateRole::Key),
                Bond::Cage(index) => self.cage(index, HouseRole::Cover),
                Bond::House(house) if strong && chain.nodes.len() == 4 => self.houses([house], HouseRole::Base),
                _ => {}
            }
        }
    }

    fn forcing(&mut self, proof: &Proof) {
        for (number, branch) in proof.branches.iter().enumerate() {
            for Inference { fact, reason, premises } in branch {
                if let Reason::Sum(sum) = reason {
                    self.open_sum(sum, HouseRole::Cover);
                }
                let Candidate { cell, digit } = fact.candidate;
                let role = if fact.holds { CandidateRole::On } else { CandidateRole::Off };
                self.mark(CellSet::of(cell), DigitSet::of(digit), role);
                if let Some(first) = premises.first().map(|&index| branch[index].fact) {
                    let premise = Premise { holds: first.holds, suffices: premises.len() == 1, branch: number };
                    let (from, to, strong) = (vec![first.candidate], vec![fact.candidate], fact.holds);
                    if !self.evidence.links.iter().any(|it| (&it.from, &it.to, it.strong) == (&from, &to, strong)) {
                        self.evidence.links.push(Link { from, to, strong, premise: Some(premise) });
                    }
                }
            }
        }
    }

    fn subset(&mut self, subset: &Subset, role: HouseRole) {
        self.houses([subset.house], role);
        self.mark(subset.cells, subset.digits, CandidateRole::Key);
    }

    fn houses(&mut self, houses: impl IntoIterator<Item = House>, role: HouseRole) {
        self.evidence.houses.extend(houses.into_iter().map(|house| (house, role)));
    }

    /// A candidate keeps the first role that it is given.
    fn mark(&mut self, cells: CellSet, digits: DigitSet, role: CandidateRole) {
        for candidate in self.position.select(cells, digits) {
            self.evidence.cells.insert(candidate.cell);
            if self.evidence.candidates.iter().all(|&(marked, _)| marked != candidate) {
                self.evidence.candidates.push((candidate, role));
            }
        }
    }

    fn link(&mut self, digit: Digit, from: Cell, to: Cell, strong: bool) {
        let [from, to] = [from, to].map(|cell| vec![Candidate::new(cell, digit)]);
        self.evidence.links.push(Link::new(from, to, strong));
    }
}
