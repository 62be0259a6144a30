//! Bands: a few separate houses of one kind, taken together, and the cages or regions that lie across their edge.

use std::collections::BTreeSet;

use crate::rules::{Cage, CellSet, House, HouseKind, Rules};

/// Beyond this many houses, a band of a 9×9 grid says the same as the houses that it leaves.
const MOST_HOUSES: usize = 4;
/// Scattered cages tie any house to any other, so bands stop growing before they are more than this many of one size.
const MOST_BANDS: usize = 1000;
/// Nobody compares more leftovers than this on each side.
const MOST_LEFTOVERS: usize = 6;

/// A band for the rule of 45. Cages go by their place in the rules.
pub(crate) struct CagedBand {
    pub(crate) houses: Vec<House>,
    pub(crate) cells: CellSet,
    pub(crate) inner_cages: Vec<usize>,
    /// The cages partly inside, with a bit for each of their cells that is.
    pub(crate) crossing_cages: Vec<(usize, u16)>,
    /// The cells in none of those cages.
    pub(crate) uncaged: CellSet,
}

/// Some lines and as many regions, which nearly coincide. Each side's own cells hold the same digits as the other's.
#[derive(Clone, Debug)]
pub(crate) struct Overlap {
    pub(crate) houses: [Vec<House>; 2],
    pub(crate) leftovers: [CellSet; 2],
}

/// Smaller bands come first. Houses that no cage ties together say no more as a band than each says alone.
pub(super) fn caged_bands(rules: &Rules) -> Vec<CagedBand> {
    let cages = separate_cages(rules);
    let tied = |house: House| {
        let touching = cages.iter().filter(|(_, cells)| cells.intersects(rules.cells_of(house)));
        touching.fold(CellSet::EMPTY, |reach, &(_, cells)| reach | cells)
    };
    let reach: Vec<CellSet> = rules.houses().map(tied).collect();
    let mut size: BTreeSet<Vec<House>> = rules.houses().map(|house| vec![house]).collect();
    let mut bands = Vec::new();
    while !size.is_empty() && size.len() <= MOST_BANDS {
        let mut larger = BTreeSet::new();
        for houses in size {
            let cells = cells_in(rules, &houses);
            let reached = houses.iter().fold(CellSet::EMPTY, |cells, house| cells | reach[house.index()]);
            for next in rules.houses().filter(|next| next.kind() == houses[0].kind() && houses.len() < MOST_HOUSES) {
                if rules.cells_of(next).intersects(reached) && !rules.cells_of(next).intersects(cells) {
                    let mut grown = [&houses[..], &[next]].concat();
                    grown.sort_unstable();
                    larger.insert(grown);
                }
            }
            bands.push(caged_band(houses, cells, &cages));
        }
        size = larger;
    }
    bands
}

/// The cages that can be added up: those with a sum that overlap no other with a sum.
fn separate_cages(rules: &Rules) -> Vec<(usize, CellSet)> {
    let summed = || rules.cages().iter().enumerate().filter(|(_, cage)| cage.sum().is_some());
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for (_, cage) in summed() {
        twice |= once & cage.cells();
        once |= cage.cells();
    }
    summed().map(|(index, cage)| (index, Cage::cells(cage))).filter(|(_, cells)| !cells.intersects(twice)).collect()
}

fn caged_band(houses: Vec<House>, cells: CellSet, cages: &[(usize, CellSet)]) -> CagedBand {
    let mut band = CagedBand { houses, cells, inner_cages: Vec::new(), crossing_cages: Vec::new(), uncaged: cells };
    for &(index, cage) in cages.iter().filter(|(_, cage)| cage.intersects(cells)) {
        band.uncaged -= cage;
        if cage.is_subset(cells) {
            band.inner_cages.push(index);
        } else {
            band.crossing_cages.push((index, bits_within(cage, cells)));
        }
    }
    band
}

/// A bit for each cell of a cage that is among `cells`.
pub(crate) fn bits_within(cage: CellSet, cells: CellSet) -> u16 {
    cage.iter().enumerate().map(|(place, cell)| u16::from(cells.contains(cell)) << place).sum()
}

/// Every run of lines with the regions that nearly fill it, those with the fewest leftovers first.
pub(super) fn overlaps(rules: &Rules) -> Vec<Overlap> {
    let of_kind = |kind| rules.houses().filter(|house| house.kind() == kind).collect::<Vec<_>>();
    let (regions, mut overlaps) = (of_kind(HouseKind::Region), Vec::new());
    for lines in [HouseKind::Row, HouseKind::Column].map(of_kind) {
        for run in (1..lines.len()).flat_map(|count| lines.windows(count)) {
            match_regions(rules, run, cells_in(rules, run), &regions, &mut Vec::new(), &mut overlaps);
        }
    }
    overlaps.sort_by_key(|overlap| (overlap.leftovers[0].len(), overlap.houses[0].len()));
    overlaps
}

fn match_regions(
    rules: &Rules,
    lines: &[House],
    cells: CellSet,
    open: &[House],
    chosen: &mut Vec<House>,
    overlaps: &mut Vec<Overlap>,
) {
    let covered = cells_in(rules, chosen);
    if (covered - cells).len() > MOST_LEFTOVERS {
        return;
    }
    if chosen.len() == lines.len() {
        let leftovers = [cells - covered, covered - cells];
        return overlaps.push(Overlap { houses: [lines.to_vec(), chosen.clone()], leftovers });
    }
    for (at, &region) in open.iter().enumerate().filter(|(_, region)| rules.cells_of(**region).intersects(cells)) {
        chosen.push(region);
        match_regions(rules, lines, cells, &open[at + 1..], chosen, overlaps);
        chosen.pop();
    }
}

fn cells_in(rules: &Rules, houses: &[House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |cells, &house| cells | rules.cells_of(house))
}
