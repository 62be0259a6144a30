//! The sums that a position offers: its cages, and what the rule of 45 makes of them.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::sum::{Source, Sum};
use super::terms::Terms;
use crate::logic::geometry::{CagedBand, General, Geometry, bits_within};
use crate::logic::position::Position;
use crate::rules::CellSet;

/// The most empty cells that a person would juggle: as innies or as outies, and as both together.
const MOST_ON_ONE_SIDE: usize = 5;
const MOST_ON_BOTH_SIDES: usize = 4;

/// Each sort of sum, worked out when it is first wanted. Those from the fewest houses come first.
pub(crate) struct Sums<'a> {
    position: &'a Position<General>,
    /// For each cage, a bit for each of its cells that is empty.
    gaps: OnceCell<Vec<u16>>,
    cages: OnceCell<Vec<(Sum, Terms)>>,
    several: OnceCell<Vec<(Sum, Terms)>>,
    splits: OnceCell<Vec<(Sum, Terms)>>,
}

/// What the empty cells of a cage must make, if it has any and a sum.
pub(crate) fn of_cage(position: &Position<General>, index: usize) -> Option<Sum> {
    let cage = position.geometry.rules().cages().get(index)?;
    let open = Some(cage.cells() & position.empty_cells()).filter(|open| !open.is_empty())?;
    let total = i32::from(cage.sum()?) - placed(position, cage.cells());
    Some(Sum::new(open, CellSet::EMPTY, total, Source::Cage(index)))
}

fn placed(position: &Position<General>, cells: CellSet) -> i32 {
    let digits = (cells - position.empty_cells()).iter().filter_map(|cell| position.digit_in(cell));
    digits.map(|digit| i32::from(digit.get())).sum()
}

/// A cage across a band's edge that has empty cells on both sides of it.
#[derive(Clone, Copy)]
struct Astride {
    cage: usize,
    inside: usize,
    outside: usize,
}

impl<'a> Sums<'a> {
    pub(crate) fn new(position: &'a Position<General>) -> Self {
        let (gaps, cages, several, splits) = Default::default();
        Self { position, gaps, cages, several, splits }
    }

    pub(crate) fn position(&self) -> &'a Position<General> {
        self.position
    }

    /// The cages that have only one empty cell.
    pub(crate) fn last_cells(&self) -> impl Iterator<Item = Sum> {
        let cages = self.position.geometry.rules().cages().iter().enumerate();
        let last = cages.filter(|(_, cage)| (cage.cells() & self.position.empty_cells()).only().is_some());
        last.filter_map(|(index, _)| of_cage(self.position, index))
    }

    pub(crate) fn cages(&self) -> &[(Sum, Terms)] {
        let cages = 0..self.position.geometry.rules().cages().len();
        self.cages.get_or_init(|| self.prepared(cages.filter_map(|index| of_cage(self.position, index))))
    }

    /// A single innie, or a single outie.
    pub(crate) fn lone_cells(&self) -> Vec<Sum> {
        self.of_bands(1, |innies, outies, _| innies + outies == 1)
    }

    /// Several innies, or several outies. The larger part of a single cage counts as a [split](Self::splits).
    pub(crate) fn several(&self) -> &[(Sum, Terms)] {
        let wanted = |innies: usize, outies: usize, astride: &[Astride]| {
            let is_split = matches!(astride, [only] if only.inside.min(only.outside) < innies + outies
                && only.inside.max(only.outside) == innies + outies);
            innies.min(outies) == 0 && innies + outies > 1 && !is_split
        };
        self.several.get_or_init(|| self.prepared(self.of_bands(MOST_ON_ONE_SIDE, wanted)))
    }

    /// Innies less outies.
    pub(crate) fn differences(&self) -> Vec<(Sum, Terms)> {
        self.prepared(self.of_bands(MOST_ON_BOTH_SIDES, |innies, outies, _| innies.min(outies) > 0))
    }

    /// What is left of a cage, or of other innies or outies, without a part of a cage whose sum is known.
    pub(crate) fn splits(&self) -> &[(Sum, Terms)] {
        self.splits.get_or_init(|| {
            let cages = || self.cages().iter().map(|(sum, _)| sum);
            let in_one_cage = |part: &&Sum| cages().any(|cage| part.added.is_subset(cage.added));
            let parts: Vec<&Sum> = self.several().iter().map(|(sum, _)| sum).filter(in_one_cage).collect();
            let Some(largest) = parts.iter().map(|part| part.added.len()).max() else { return Vec::new() };
            let wide = self.of_bands(MOST_ON_ONE_SIDE + largest, |innies, outies, astride| {
                innies.min(outies) == 0 && astride.len() > 1
            });
            let mut known: HashSet<CellSet> = self.several().iter().map(|(sum, _)| sum.added).collect();
            let mut splits = Vec::new();
            for (whole, &part) in cages().chain(&wide).flat_map(|whole| parts.iter().map(move |part| (whole, part))) {
                let rest = whole.added - part.added;
                let fits = || matches!(whole.source, Source::Cage(_)) || rest.len() <= MOST_ON_ONE_SIDE;
                if part.added.is_subset(whole.added) && !rest.is_empty() && fits() && known.insert(rest) {
                    let source = Source::Split { whole: Box::new(whole.clone()), part: Box::new(part.clone()) };
                    splits.push(Sum::new(rest, CellSet::EMPTY, whole.total - part.total, source));
                }
            }
            self.prepared(splits)
        })
    }

    /// Every sum that is no difference.
    pub(crate) fn plain(&self) -> impl Iterator<Item = &(Sum, Terms)> + Clone {
        self.cages().iter().chain(self.several()).chain(self.splits())
    }

    pub(crate) fn into_plain(self) -> Vec<(Sum, Terms)> {
        self.plain().cloned().collect()
    }

    fn prepared(&self, sums: impl IntoIterator<Item = Sum>) -> Vec<(Sum, Terms)> {
        let rules = self.position.geometry.rules();
        sums.into_iter().map(|sum| (Terms::new(&sum, rules), sum)).map(|(terms, sum)| (sum, terms)).collect()
    }

    /// The sums of at `most` so many empty cells, whose numbers of innies and of outies are `wanted`.
    fn of_bands(&self, most: usize, wanted: impl Fn(usize, usize, &[Astride]) -> bool) -> Vec<Sum> {
        let (geometry, empty) = (&self.position.geometry, self.position.empty_cells());
        let cages = geometry.rules().cages();
        let gaps = self.gaps.get_or_init(|| cages.iter().map(|cage| bits_within(cage.cells(), empty)).collect());
        let (mut sums, mut astride, mut known) = (Vec::new(), Vec::new(), HashSet::new());
        'bands: for band in geometry.caged_bands() {
            let uncaged = if band.uncaged.is_empty() { 0 } else { (band.uncaged & empty).len() };
            let mut least = uncaged;
            astride.clear();
            for &(cage, bits) in &band.crossing_cages {
                if gaps[cage] & bits != 0 && gaps[cage] & !bits != 0 {
                    let [inside, outside] = [bits, !bits].map(|side| (gaps[cage] & side).count_ones() as usize);
                    astride.push(Astride { cage, inside, outside });
                    least += inside.min(outside);
                    if least > most {
                        continue 'bands;
                    }
                }
            }
            choose_sides(&astride, 0, [uncaged, 0], most, &mut |counted, [innies, outies]| {
                if innies + outies > 0 && wanted(innies, outies, &astride) {
                    let sum = self.of_band(band, gaps, &astride, counted);
                    if known.insert((sum.added.min(sum.subtracted), sum.added.max(sum.subtracted))) {
                        sums.push(sum);
                    }
                }
            });
        }
        sums
    }

    /// A bit of `counted` is set for each cage `astride` that is added up, and so gives outies and not innies.
    fn of_band(&self, band: &CagedBand, gaps: &[u16], astride: &[Astride], counted: u32) -> Sum {
        let (position, rules) = (self.position, self.position.geometry.rules());
        let is_counted = |&&(cage, inside): &&(usize, u16)| match astride.iter().position(|one| one.cage == cage) {
            Some(at) => counted >> at & 1 != 0,
            // A full cage is taken whichever way leaves fewer digits to allow for.
            None if gaps[cage] == 0 => 2 * inside.count_ones() as usize > rules.cages()[cage].cells().len(),
            None => gaps[cage] & inside != 0,
        };
        let crossing = band.crossing_cages.iter().filter(is_counted).map(|&(cage, _)| cage);
        let cages: Vec<usize> = band.inner_cages.iter().copied().chain(crossing).collect();
        let (mut covered, mut total) = (CellSet::EMPTY, band.houses.len() as i32 * i32::from(rules.digits().sum()));
        for cage in cages.iter().map(|&cage| &rules.cages()[cage]) {
            covered |= cage.cells();
            total -= i32::from(cage.sum().unwrap_or(0));
        }
        let (innies, outies, empty) = (band.cells - covered, covered - band.cells, position.empty_cells());
        total += placed(position, outies) - placed(position, innies);
        Sum::new(innies & empty, outies & empty, total, Source::Houses { houses: band.houses.clone(), cages })
    }
}

/// Visits each way to take every cage's inside or outside, with the outsides as bits, in at `most` so many cells.
fn choose_sides(
    cages: &[Astride],
    counted: u32,
    [innies, outies]: [usize; 2],
    most: usize,
    visit: &mut impl FnMut(u32, [usize; 2]),
) {
    match cages.split_last() {
        _ if innies + outies + cages.len() > most => {}
        None => visit(counted, [innies, outies]),
        Some((cage, others)) => {
            choose_sides(others, counted, [innies + cage.inside, outies], most, visit);
            choose_sides(others, counted | 1 << others.len(), [innies, outies + cage.outside], most, visit);
        }
    }
}
