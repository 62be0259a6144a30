//! The patterns that span many digits at once: what each is made of, what to draw, and what it needs to be gone.

use super::evidence::CandidateRole::{self, Fin, Key, Off, On};
use super::evidence::HouseRole::{self, Base, Cover};
use super::pattern::Bond;
use crate::rules::{Candidate, Cell, CellSet, Digit, DigitSet, House, Rules};

#[derive(Clone, Debug)]
pub(crate) enum Exotic {
    Medusa(Medusa),
    Fireworks(Fireworks),
    LockedSets(LockedSets),
    Exocet(Exocet),
    Tridagon(Tridagon),
}

/// Candidates of any digits, joined in pairs of which exactly one is true. One colour is true throughout.
#[derive(Clone, Debug)]
pub(crate) struct Medusa {
    pub(crate) colours: [Vec<Candidate>; 2],
    /// In the order of colouring: a candidate already coloured, the next, and the cell or house that has no third.
    pub(crate) pairs: Vec<(Candidate, Candidate, Bond)>,
    pub(crate) verdict: MedusaVerdict,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum MedusaVerdict {
    /// Either colour rules out the eliminated candidates.
    Trap,
    /// These two of the first colour cannot both be true.
    Clash([Candidate; 2]),
    /// The first colour would leave this cell nothing.
    Empties(Cell),
}

/// One burst of three digits, or two bursts of two, which fill their centres and the two wings.
#[derive(Clone, Debug)]
pub(crate) struct Fireworks {
    pub(crate) bursts: Vec<Burst>,
    pub(crate) wings: CellSet,
}

/// Outside the centre's box, its row and its column have no place for the digits but a wing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Burst {
    pub(crate) centre: Cell,
    pub(crate) lines: [House; 2],
    pub(crate) block: House,
    pub(crate) digits: DigitSet,
}

/// Cells whose candidates all lie in as many links, each a digit of a house. Every link is then used by one cell.
#[derive(Clone, Debug)]
pub(crate) struct LockedSets {
    pub(crate) cells: CellSet,
    pub(crate) links: Vec<(House, DigitSet)>,
}

/// A junior exocet: whichever two digits the base takes, the targets take the same two.
#[derive(Clone, Debug)]
pub(crate) struct Exocet {
    pub(crate) base: CellSet,
    pub(crate) digits: DigitSet,
    pub(crate) targets: CellSet,
    /// The three lines of the band that holds the base and the targets.
    pub(crate) band: [House; 3],
    /// The lines that cross the band through each target, and beside the base.
    pub(crate) cross: [House; 3],
    /// For each digit, at most two houses that hold all its places on the cross lines outside the band.
    pub(crate) covers: Vec<(Digit, Vec<House>)>,
}

/// Three cells on a diagonal in each of four boxes, which three digits cannot fill. So some guardian is true.
#[derive(Clone, Debug)]
pub(crate) struct Tridagon {
    pub(crate) digits: DigitSet,
    /// Each box with its cells, and whether they rise to the right, wrapping round its edges.
    pub(crate) diagonals: [(House, CellSet, bool); 4],
    pub(crate) guardians: Vec<Candidate>,
}

impl Fireworks {
    pub(crate) fn cells(&self) -> CellSet {
        self.bursts.iter().map(|burst| burst.centre).chain(self.wings).collect()
    }

    pub(crate) fn digits(&self) -> DigitSet {
        self.bursts.iter().flat_map(|burst| burst.digits).collect()
    }
}

impl Exocet {
    /// The cells of the cross lines outside the band.
    pub(crate) fn beyond(&self, rules: &Rules) -> CellSet {
        union(rules, &self.cross) - union(rules, &self.band)
    }
}

impl Tridagon {
    pub(crate) fn cells(&self) -> CellSet {
        self.diagonals.iter().flat_map(|&(_, cells, _)| cells).collect()
    }
}

fn union(rules: &Rules, houses: &[House]) -> CellSet {
    houses.iter().flat_map(|&house| rules.cells_of(house)).collect()
}

fn alone(Candidate { cell, digit }: Candidate) -> (CellSet, DigitSet) {
    (CellSet::of(cell), DigitSet::of(digit))
}

impl Exotic {
    /// Whether an expert would want to see it even where the path could do without.
    pub(super) const fn is_landmark(&self) -> bool {
        matches!(self, Self::LockedSets(_) | Self::Exocet(_) | Self::Tridagon(_))
    }

    pub(super) fn houses(&self) -> Vec<(House, HouseRole)> {
        match self {
            Self::Medusa(_) => Vec::new(),
            Self::Fireworks(fireworks) => {
                fireworks.bursts.iter().flat_map(|burst| burst.lines).map(|line| (line, Base)).collect()
            }
            Self::LockedSets(sets) => sets.links.iter().map(|&(house, _)| (house, Cover)).collect(),
            Self::Exocet(exocet) => exocet.cross.map(|line| (line, Base)).into(),
            Self::Tridagon(tridagon) => tridagon.diagonals.map(|(block, ..)| (block, Base)).into(),
        }
    }

    /// The candidates to draw. One that is named twice keeps its first role.
    pub(super) fn marks(&self, rules: &Rules) -> Vec<((CellSet, DigitSet), CandidateRole)> {
        match self {
            Self::Medusa(Medusa { colours, verdict, .. }) => {
                let coloured = colours.iter().zip([On, Off]);
                let coloured = coloured.flat_map(|(colour, role)| colour.iter().map(move |&one| (alone(one), role)));
                let emptied = if let MedusaVerdict::Empties(cell) = *verdict { Some(cell) } else { None };
                coloured.chain(emptied.map(|cell| ((CellSet::of(cell), DigitSet::ALL), Key))).collect()
            }
            Self::Fireworks(Fireworks { bursts, wings }) => {
                bursts.iter().map(|burst| ((*wings | CellSet::of(burst.centre), burst.digits), Key)).collect()
            }
            Self::LockedSets(sets) => {
                let linked = sets.links.iter().map(|&(house, digits)| (sets.cells & rules.cells_of(house), digits));
                linked.map(|part| (part, Key)).collect()
            }
            Self::Exocet(exocet) => vec![((exocet.base | exocet.targets | exocet.beyond(rules), exocet.digits), Key)],
            Self::Tridagon(tridagon) => {
                let guardians = tridagon.guardians.iter().map(|&guardian| (alone(guardian), Fin));
                guardians.chain([((tridagon.cells(), tridagon.digits), Key)]).collect()
            }
        }
    }

    /// The strong links to draw.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (Candidate, Candidate)> {
        let pairs = if let Self::Medusa(medusa) = self { &medusa.pairs[..] } else { &[] };
        pairs.iter().map(|&(from, to, _)| (from, to))
    }

    /// The cells and digits in which one more candidate could spoil the pattern.
    pub(super) fn grounds(&self, rules: &Rules) -> Vec<(CellSet, DigitSet)> {
        let whole = |cell| (CellSet::of(cell), DigitSet::ALL);
        match self {
            Self::Medusa(Medusa { pairs, verdict, .. }) => {
                let reasons = pairs.iter().map(|&(from, _, bond)| match bond {
                    Bond::House(house) => (rules.cells_of(house), DigitSet::of(from.digit)),
                    _ => whole(from.cell),
                });
                reasons
                    .chain(if let MedusaVerdict::Empties(cell) = *verdict { Some(whole(cell)) } else { None })
                    .collect()
            }
            Self::Fireworks(fireworks) => {
                fireworks.bursts.iter().map(|burst| (union(rules, &burst.lines), burst.digits)).collect()
            }
            Self::LockedSets(sets) => vec![(sets.cells, DigitSet::ALL)],
            Self::Exocet(exocet) => vec![(exocet.base, DigitSet::ALL), (union(rules, &exocet.cross), exocet.digits)],
            Self::Tridagon(tridagon) => vec![(tridagon.cells(), DigitSet::ALL)],
        }
    }
}
