//! The second stage: from a seed to meshes of crossings that follow the paper.

mod centres;
mod edge;
mod gaps;
mod grow;
mod lattice;
mod settle;
mod sizes;
mod tiles;
mod trace;
mod windows;

pub(crate) use centres::{fit_centres, fit_centres_within, fit_samurai_around};
pub(crate) use lattice::Lattice;
pub(crate) use sizes::{SAMURAI_SIDE, any_size_within};
pub(crate) use tiles::mesh_of_tiles;

use self::edge::Canvas;
use self::grow::Growth;
use self::settle::{SettledLattice, settle};
use super::geometry::Quad;
use super::plane::Pyramid;
use super::propose::{Polarity, Seed};

/// Rows and columns that may be a Sudoku: nine of each, unless another number was asked for.
#[derive(Clone)]
pub(crate) struct Mesh {
    pub lattice: Lattice,
    /// From 0 to 1: how plainly its lines show, those of its boxes counting most.
    pub evidence: f32,
}

/// What grew from a seed.
pub(crate) struct GridFit {
    /// As far as the ruling plainly goes, whatever its size.
    pub ruled: Lattice,
    /// From 0 to 1: how plainly that shows.
    pub evidence: f32,
    /// The ways to see a Sudoku in it, likeliest first.
    pub meshes: Vec<Mesh>,
    polarity: Polarity,
}

impl From<SettledLattice> for Mesh {
    fn from(settled: SettledLattice) -> Self {
        Self { evidence: settled.evidence(1).midpoint(settled.evidence(3)), lattice: settled.lattice }
    }
}

impl Mesh {
    pub fn is_well_ruled(&self) -> bool {
        self.evidence >= PLAIN
    }
}

impl GridFit {
    /// Whether it is a crossword or the like: crisp and square, yet too small for several puzzles.
    pub fn is_plainly_larger(&self) -> bool {
        /// A 9×9 grid with its frame or its buttons may pass for eleven cells.
        const BEYOND_NINE: usize = 12;
        self.other_size().is_some_and(|cells| (BEYOND_NINE..TWO_PUZZLES).contains(&cells)) && self.evidence >= CRISP
    }

    /// Whether it is crisply ruled nine by nine.
    pub fn is_plainly_nine(&self) -> bool {
        (self.ruled.rows, self.ruled.columns) == (9, 9) && self.evidence >= CRISP
    }

    /// How many of the meshes: a few rivals for one grid, or more if the ruling has room for several.
    pub fn worth_reading(&self) -> usize {
        const RIVALS: usize = 3;
        if self.ruled.rows.max(self.ruled.columns) < TWO_PUZZLES { RIVALS } else { RIVALS * RIVALS }
    }

    /// The cells a side, if the ruling is plainly a square grid of another size than a Sudoku's cells or boxes.
    pub fn other_size(&self) -> Option<usize> {
        let Lattice { rows, columns, .. } = self.ruled;
        (rows == columns && (4..Growth::MOST_CELLS).contains(&rows) && rows != 9 && self.evidence >= UNAIDED)
            .then_some(rows)
    }

    /// Whether the ruling alone suggests a 9×9 grid: nine cells or three boxes one way, and about as much the other.
    pub fn suits_a_sudoku(&self) -> bool {
        let Lattice { rows, columns, .. } = self.ruled;
        matches!((rows.min(columns), rows.max(columns)), (3, 3) | (7..=9, 9) | (9, 10..=11))
    }
}

/// Cells smaller than this, in pixels, hold nothing legible.
const SMALLEST_PITCH: f32 = 7.0;
/// Lines are looked for in a plane where a cell spans this many pixels, or up to twice as many.
const WORKING_PITCH: f32 = 17.0;
/// Lines with less evidence than this are taken for chance.
const PLAIN: f32 = 0.3;
/// Lines that are all the evidence there is, with no digits or thin lines to back them, must clear chance by a margin.
const UNAIDED: f32 = 1.2 * PLAIN;
/// Only clean print or a screen shows lines this well.
const CRISP: f32 = 2.0 * PLAIN;
/// A ruling this many cells long has room for two puzzles.
const TWO_PUZZLES: usize = 18;
/// How far a line is looked for, in notches, when it was placed by growth, and when by a seed's corners alone.
const GROWN_REACH: usize = 3;
const SEED_REACH: usize = 4;
/// A mesh takes in rows that growth refused, so it keeps only this share of the ruling's evidence.
const SHARE_OF_RULING: f32 = 0.62;
/// However faint the ruling, a mesh needs this much. Its digits will have the last word.
const FAINTEST_MESH: f32 = 0.7 * PLAIN;

fn canvas(pyramid: &Pyramid, pitch: f32, polarity: Polarity) -> Canvas<'_> {
    Canvas { plane: pyramid.resolving(pitch, WORKING_PITCH), polarity }
}

fn settled(pyramid: &Pyramid, lattice: &Lattice, polarity: Polarity, reach: usize) -> Option<SettledLattice> {
    let pitch = lattice.pitch();
    (pitch >= SMALLEST_PITCH).then(|| settle(canvas(pyramid, pitch, polarity), lattice, reach))?
}

/// Grows the grid that a seed belongs to.
pub(crate) fn fit(pyramid: &Pyramid, seed: &Seed) -> Option<GridFit> {
    /// A ruling longer than this is more than three boxes and a frame.
    const THREE_BOXES_AND_A_FRAME: usize = 4;
    /// Any square passes for a box, so its sides must be plainer than a cell's.
    const PLAIN_BOX: f32 = 1.5 * PLAIN;
    let by_cells = sprout(pyramid, seed).map(|start| grow(pyramid, seed.polarity, start, 1));
    let conclusive = |fit: &GridFit| {
        fit.meshes.iter().any(Mesh::is_well_ruled) || fit.ruled.rows.max(fit.ruled.columns) > THREE_BOXES_AND_A_FRAME
    };
    if by_cells.as_ref().is_some_and(conclusive) {
        return by_cells;
    }
    // The seed may be a box in a grid whose thin lines are lost, or are not there.
    let as_box = split(pyramid, seed, 3).filter(|start| start.evidence(3) >= PLAIN_BOX);
    let by_boxes = as_box.map(|start| grow(pyramid, seed.polarity, start, 3));
    let is_other_size = by_cells.as_ref().is_some_and(|fit| fit.other_size().is_some());
    by_boxes.filter(|fit| !fit.meshes.is_empty() && !is_other_size).or(by_cells)
}

/// Grows by `stride` rows or columns at a time, heeding only one line in `stride`.
fn grow(pyramid: &Pyramid, polarity: Polarity, start: SettledLattice, stride: usize) -> GridFit {
    let canvas = canvas(pyramid, start.lattice.pitch(), polarity);
    let mut growth = Growth::new(canvas, start.evidence(stride), start.lattice, stride);
    growth.follow_the_ruling();
    let (ruled, evidence) = (growth.lattice.levelled(), growth.typical);
    let (short, long) = (ruled.rows.min(ruled.columns), ruled.rows.max(ruled.columns));
    // With the candidates go the lines that they must show.
    let (candidates, stride) = match (short, long, stride) {
        (3, 3..=4, 1) => (windows::all(&ruled.subdivided(3), 9, 3), 3),
        (9.., 13.., 1) | (12, 12, 1) => (windows::boxed(canvas, &ruled), 1),
        (_, 2..=12, _) => (
            growth.completions(9).iter().flat_map(|whole| windows::all(&whole.levelled(), 9, stride)).collect(),
            stride,
        ),
        _ => (Vec::new(), stride),
    };
    let settled = candidates.iter().filter_map(|lattice| settled(pyramid, lattice, polarity, GROWN_REACH));
    let least = if short < 3 { UNAIDED } else { (SHARE_OF_RULING * evidence).max(FAINTEST_MESH) };
    let borne_out = settled.filter(|settled| settled.evidence(stride) >= least);
    let mut meshes: Vec<Mesh> = borne_out.map(Mesh::from).collect();
    meshes.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    GridFit { ruled, evidence, meshes, polarity }
}

/// The mesh within four corners that are only roughly right, clockwise from the first cell.
pub(crate) fn fit_within(pyramid: &Pyramid, corners: Quad) -> Option<Mesh> {
    sized_within(pyramid, corners, 9)
}

fn sized_within(pyramid: &Pyramid, corners: Quad, side: usize) -> Option<Mesh> {
    let flat = Lattice::filling(corners, side).filter(|flat| corners.is_convex() && flat.pitch() >= 1.0)?;
    let snapped = [Polarity::Dark, Polarity::Light].into_iter().filter_map(|polarity| {
        let rough = mesh(pyramid, &flat, polarity, edge::LONGEST_REACH)?;
        mesh(pyramid, &rough.lattice, polarity, SEED_REACH)
    });
    let best = snapped.filter(Mesh::is_well_ruled).max_by(|a, b| a.evidence.total_cmp(&b.evidence));
    Some(best.unwrap_or(Mesh { lattice: flat, evidence: 0.0 }))
}

/// For each cell of a mesh, how many of its sides are missing from a ruling that is otherwise plain.
pub(crate) fn missing_sides(pyramid: &Pyramid, mesh: &Lattice) -> [u8; 81] {
    gaps::missing_sides(canvas(pyramid, mesh.pitch(), Polarity::Dark), mesh)
}

fn mesh(pyramid: &Pyramid, lattice: &Lattice, polarity: Polarity, reach: usize) -> Option<Mesh> {
    settled(pyramid, lattice, polarity, reach).map(Mesh::from)
}

fn split(pyramid: &Pyramid, seed: &Seed, cells: usize) -> Option<SettledLattice> {
    settled(pyramid, &Lattice::filling(seed.quad, cells)?, seed.polarity, SEED_REACH)
}

/// The seed as a cell, as a box or as a whole grid, whichever its inside bears out.
fn sprout(pyramid: &Pyramid, seed: &Seed) -> Option<SettledLattice> {
    /// Thin lines keep this share of the evidence of the bold ones around them. Strokes of a digit do not.
    const THIRDS_OF_WHOLE: f32 = 0.45;
    /// Finer lines are more easily imagined, so they must keep more.
    const NINTHS_OF_THIRDS: f32 = 0.6;
    let whole = split(pyramid, seed, 1).filter(|whole| whole.evidence(1) >= PLAIN)?;
    let Some(thirds) = split(pyramid, seed, 3)
        .filter(|thirds| thirds.inner_evidence() >= PLAIN.max(THIRDS_OF_WHOLE * whole.evidence(1)))
    else {
        return Some(whole);
    };
    let ninths = settled(pyramid, &thirds.lattice.subdivided(3), seed.polarity, SEED_REACH);
    Some(
        ninths
            .filter(|ninths| ninths.inner_evidence() >= PLAIN.max(NINTHS_OF_THIRDS * thirds.inner_evidence()))
            .unwrap_or(thirds),
    )
}
