//! The second stage: from a seed to meshes of 10×10 crossings that follow the paper.

mod centres;
mod edge;
mod grow;
mod lattice;
mod settle;
mod trace;

pub(crate) use centres::fit_centres;
pub(crate) use lattice::Lattice;

use self::edge::Canvas;
use self::grow::Growth;
use self::settle::{Settled, settle};
use super::geometry::Quad;
use super::plane::Pyramid;
use super::propose::{Polarity, Seed};

/// Nine rows and columns that may be a Sudoku.
#[derive(Clone)]
pub(crate) struct Mesh {
    pub lattice: Lattice,
    /// From 0 to 1: how plainly its lines show.
    pub evidence: f32,
}

/// What grew from a seed.
pub(crate) struct Fit {
    /// As far as the ruling plainly goes, whatever its size.
    pub ruled: Lattice,
    /// From 0 to 1: how plainly that shows.
    pub evidence: f32,
    /// The ways to see a Sudoku in it, likeliest first.
    pub meshes: Vec<Mesh>,
}

impl Mesh {
    pub fn is_well_ruled(&self) -> bool {
        self.evidence >= PLAIN
    }
}

impl Fit {
    /// The cells a side, if the ruling is plainly a square grid of another size than a Sudoku's cells or boxes.
    pub fn other_size(&self) -> Option<usize> {
        let Lattice { rows, columns, .. } = self.ruled;
        (rows == columns && rows > 3 && rows != 9 && self.evidence >= 1.2 * PLAIN).then_some(rows)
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

fn canvas(pyramid: &Pyramid, pitch: f32, polarity: Polarity) -> Canvas<'_> {
    Canvas { plane: pyramid.resolving(pitch, WORKING_PITCH), polarity }
}

fn settled(pyramid: &Pyramid, lattice: &Lattice, polarity: Polarity, reach: usize) -> Option<Settled> {
    let pitch = lattice.pitch();
    (pitch >= SMALLEST_PITCH).then(|| settle(canvas(pyramid, pitch, polarity), lattice, reach))?
}

/// Grows the grid that a seed belongs to.
pub(crate) fn fit(pyramid: &Pyramid, seed: &Seed) -> Option<Fit> {
    let start = sprout(pyramid, seed)?;
    let evidence = start.evidence();

    let mut growth = Growth::new(canvas(pyramid, start.lattice.pitch(), seed.polarity), start.lattice, evidence);
    growth.follow_the_ruling();
    let ruled = growth.lattice.levelled();
    let evidence = growth.typical;
    // The share of the ruling's evidence that a mesh must keep.
    let (candidates, share) = match (ruled.rows.min(ruled.columns), ruled.rows.max(ruled.columns)) {
        // Only the boxes show.
        (3, 3..=4) => (windows(&ruled.subdivided(3), 3), 0.4),
        (4..=11, 6..=14) | (3, 9) if growth.reach_nine() => (windows(&growth.lattice.levelled(), 1), 0.62),
        _ => (Vec::new(), 0.0),
    };
    let meshes = candidates.iter().filter_map(|lattice| mesh(pyramid, lattice, seed.polarity, 3));
    let mut meshes: Vec<Mesh> = meshes.filter(|mesh| mesh.evidence >= (share * evidence).max(0.7 * PLAIN)).collect();
    meshes.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    Some(Fit { ruled, evidence, meshes })
}

/// The mesh within four corners that are only roughly right, clockwise from the first cell.
pub(crate) fn fit_within(pyramid: &Pyramid, corners: Quad) -> Option<Mesh> {
    let flat = Lattice::filling(corners, 9).filter(|flat| corners.is_convex() && flat.pitch() >= 1.0)?;
    let snapped = [Polarity::Dark, Polarity::Light].into_iter().filter_map(|polarity| {
        let rough = mesh(pyramid, &flat, polarity, edge::LONGEST_REACH)?;
        mesh(pyramid, &rough.lattice, polarity, 4)
    });
    let best = snapped.filter(Mesh::is_well_ruled).max_by(|a, b| a.evidence.total_cmp(&b.evidence));
    Some(best.unwrap_or(Mesh { lattice: flat, evidence: 0.0 }))
}

fn mesh(pyramid: &Pyramid, lattice: &Lattice, polarity: Polarity, reach: usize) -> Option<Mesh> {
    let settled = settled(pyramid, lattice, polarity, reach)?;
    Some(Mesh { evidence: settled.evidence(), lattice: settled.lattice })
}

/// The seed as a cell, as a box or as a whole grid, whichever its inside bears out.
fn sprout(pyramid: &Pyramid, seed: &Seed) -> Option<Settled> {
    let split = |cells: usize| settled(pyramid, &Lattice::filling(seed.quad, cells)?, seed.polarity, 4);
    let whole = split(1).filter(|whole| whole.evidence() >= PLAIN)?;
    let Some(thirds) = split(3).filter(|thirds| thirds.inner_evidence() >= PLAIN.max(0.45 * whole.evidence())) else {
        return Some(whole);
    };
    let ninths = settled(pyramid, &thirds.lattice.subdivided(3), seed.polarity, 4);
    Some(ninths.filter(|ninths| ninths.inner_evidence() >= PLAIN.max(0.6 * thirds.inner_evidence())).unwrap_or(thirds))
}

fn windows(lattice: &Lattice, stride: usize) -> Vec<Lattice> {
    let starts = |cells: usize| (0..=cells - 9).step_by(stride);
    starts(lattice.rows).flat_map(|top| starts(lattice.columns).map(move |left| lattice.window(top, left))).collect()
}
