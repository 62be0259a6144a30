//! A killer's cages, from outlines, colours or bold lines. Each must hold one sum.

use super::layout::{Edge, Layout, cell_at, index_of};
use super::networks::{self, SUM_CLASSES, SUM_FRAME, Text};
use super::partition::Partition;
use super::{costs, likeliest};
use crate::rules::CellSet;
use crate::vision::fit::Lattice;
use crate::vision::geometry::Quad;
use crate::vision::plane::Pyramid;

const ARITHMETIC: usize = SUM_CLASSES - 1;
/// Log odds of lying within an outline that the rim of a tile, or a grid full of pencil marks, seldom reaches.
pub(super) const PLAINLY_CAGED: f32 = 2.5;

/// A cage as it was seen.
#[derive(Clone)]
pub(super) struct SeenCage {
    pub cells: CellSet,
    /// For each sum from 0 up, how many nats less likely it is than the likeliest. Empty if no sum is printed.
    pub costs: Vec<f32>,
}

/// One way to see the cages.
#[derive(Clone, Default)]
pub(super) struct Cages {
    pub cages: Vec<SeenCage>,
    /// The edges that were not taken for what they looked most like, with the log odds of a wall.
    pub overruled: Vec<(Edge, f32)>,
}

/// What is printed in the corner of each cell where sums go.
pub(super) struct Sums(Vec<Text<SUM_CLASSES>>, usize);

/// The corner in which sums are printed, and the cells that seem to have one, if there are enough for a killer.
pub(super) fn sum_corner(layout: &Layout) -> Option<(usize, CellSet)> {
    let corners = (0..4).map(|corner| (corner, layout.cells_where(|cell| cell.sum[corner] > 0.0)));
    corners.max_by_key(|(_, cells)| cells.len()).filter(|(_, cells)| cells.len() >= layout.side / 2)
}

impl Sums {
    /// An unclear sum is read again in other frames, whose errors differ, and gets the geometric mean of them all.
    pub fn read(pyramid: &Pyramid, lattice: &Lattice, corner: usize) -> Self {
        const CLEAR: f32 = 0.99;
        const OTHER_FRAMES: [[f32; 2]; 3] = [[0.07, 0.6], [0.13, 0.74], [0.1, 0.66]];
        let cells: Vec<Quad> = lattice.cells().collect();
        let mut texts = networks::sums(pyramid, &cells, corner, SUM_FRAME);
        let is_unclear = |text: &Text<SUM_CLASSES>| text.class.iter().all(|&chance| chance < CLEAR);
        let unclear: Vec<Quad> =
            cells.iter().zip(&texts).filter(|(_, text)| is_unclear(text)).map(|pair| *pair.0).collect();
        let others = OTHER_FRAMES.map(|frame| networks::sums(pyramid, &unclear, corner, frame));
        for (number, text) in texts.iter_mut().filter(|text| is_unclear(text)).enumerate() {
            let share = 1.0 / (1 + others.len()) as f32;
            let mean = |class: usize| {
                others
                    .iter()
                    .map(|other| &other[number])
                    .chain([&*text])
                    .map(|look| look.class[class].powf(share))
                    .product()
            };
            let means: [f32; SUM_CLASSES] = std::array::from_fn(mean);
            let total = means.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            text.class = means.map(|mean| mean / total);
        }
        Self(texts, corner)
    }

    /// Whether several have an operator, as in KenKen.
    pub fn are_arithmetic(&self) -> bool {
        const SURE: f32 = 0.9;
        const SEVERAL: usize = 3;
        self.0.iter().filter(|text| text.class[ARITHMETIC] > SURE).count() >= SEVERAL
    }

    /// The log odds that a cell has a sum, by both networks.
    fn odds(&self, layout: &Layout, index: usize) -> f32 {
        let none = self.0[index].class[0].clamp(1e-4, 1.0 - 1e-4);
        layout.cells[index].sum[self.1].midpoint(((1.0 - none) / none).ln())
    }

    /// The ways to see cages around these sums, best first. There is none if the walls and the sums do not agree.
    pub fn cages(&self, layout: &Layout) -> Vec<Cages> {
        /// How many nats worse than the best a rival may fit.
        const RIVALRY: f32 = 4.0;
        const MOST_RIVALS: usize = 4;
        let side = layout.side;
        let caged = layout.cells_where(|cell| cell.caged > 0.0);
        let outlines = layout.along_edges(|cell| cell.outline);
        let plainly_caged = layout.cells_where(|cell| cell.caged > PLAINLY_CAGED).len();
        let is_outlined = 2 * plainly_caged >= caged.len().max(2 * side);
        let mut sources = vec![outlines];
        if !is_outlined {
            sources.extend(layout.colour_changes().chain([layout.along_edges(|cell| cell.bold)]));
        }
        // A few cells that seem to lie outside every cage are misread.
        let has_gaps = 2 * plainly_caged >= caged.len().max(side) && caged.len() + side / 2 < side * side;
        let covered = if has_gaps { caged } else { CellSet::rectangle(0, 0, side, side) };
        let odds: Vec<f32> = (0..side * side).map(|index| self.odds(layout, index)).collect();
        let grow = |walls: &[f32]| Partition::grow(side, walls, |a, b, wall| may_join([a, b], wall, &odds, covered));
        let mut found: Vec<(f32, Cages)> = Vec::new();
        for partition in sources.iter().flat_map(|walls| Partition::with_rivals(side, walls, grow)) {
            let groups = partition.groups().into_iter().filter(|&group| 2 * (group & covered).len() > group.len());
            let cages: Vec<SeenCage> = groups.map(|cells| self.cage(cells, &odds)).collect();
            let faults = partition.overruled.len() + cages.iter().filter(|cage| cage.costs.is_empty()).count();
            let is_new =
                |known: &(f32, Cages)| !known.1.cages.iter().map(|c| c.cells).eq(cages.iter().map(|c| c.cells));
            // Plain outlines prove a killer however badly they are read. A jigsaw's few regions with pencil marks do not.
            let is_tidy = 4 * faults <= cages.len() && (has_gaps || 2 * cages.len() >= 3 * side);
            if (is_outlined || is_tidy) && !cages.is_empty() && found.iter().all(is_new) {
                let misfit: f32 = cages.iter().map(|cage| misfit(cage.cells, &odds)).sum();
                found.push((partition.cost() + misfit, Cages { cages, overruled: partition.overruled }));
            }
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        let worst = found.first().map_or(0.0, |best| best.0 + RIVALRY);
        found.into_iter().filter(|rival| rival.0 <= worst).map(|rival| rival.1).take(MOST_RIVALS).collect()
    }

    fn cage(&self, cells: CellSet, odds: &[f32]) -> SeenCage {
        /// A cage needs its sum, so one is read unless there is clearly none.
        const ABSENT: f32 = -5.0;
        let side = odds.len().isqrt();
        let own: Vec<f32> =
            (0..odds.len()).map(|i| if cells.contains(cell_at(i, side)) { odds[i] } else { f32::MIN }).collect();
        let head = likeliest(&own);
        let mut chances = self.0[head].class[..ARITHMETIC].to_vec();
        chances[0] = 0.0;
        SeenCage { cells, costs: if own[head] > ABSENT { costs(&chances) } else { Vec::new() } }
    }
}

/// The nats that it takes to see exactly one sum in these cells.
fn misfit(cells: CellSet, odds: &[f32]) -> f32 {
    let own = || cells.iter().map(|cell| odds[index_of(cell, odds.len().isqrt())]);
    own().map(|odds| odds.max(0.0)).sum::<f32>() - own().fold(f32::MIN, f32::max)
}

/// Two groups are one cage if the wall between them costs less to overrule than the sums on its two sides.
fn may_join(groups: [CellSet; 2], wall: f32, odds: &[f32], covered: CellSet) -> bool {
    /// A clear wall stands, even around a cage with no sum.
    const CLEAR: f32 = 6.0;
    let [a, b] = groups;
    if !a.intersects(covered) || !b.intersects(covered) {
        return wall < 0.0;
    }
    let gain = misfit(a, odds) + misfit(b, odds) - misfit(a | b, odds);
    a.len() + b.len() <= odds.len().isqrt() && wall < gain.min(CLEAR)
}
