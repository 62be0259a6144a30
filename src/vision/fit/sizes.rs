//! Meshes of other sizes than nine: from 4×4 to 16×16, and a samurai's board.

use super::grow::Growth;
use super::{FAINTEST_MESH, GROWN_REACH, GridFit, Lattice, SEED_REACH, SHARE_OF_RULING, UNAIDED};
use super::{canvas, mesh, settled, sized_within, windows};
use crate::rules::{MAX_SIDE, MAX_SIZE, MIN_SIZE};
use crate::vision::geometry::{Point, Quad};
use crate::vision::plane::Pyramid;
use crate::vision::propose::Polarity;

pub(crate) const SAMURAI_SIDE: usize = MAX_SIDE as usize;

/// The cells a side of each board that is read.
pub(super) fn every_side() -> impl Iterator<Item = usize> {
    (usize::from(MIN_SIZE)..=usize::from(MAX_SIZE)).chain([SAMURAI_SIDE])
}

fn is_other_size(side: usize) -> bool {
    (usize::from(MIN_SIZE)..=usize::from(MAX_SIZE)).contains(&side) && side != 9
}

impl GridFit {
    /// The sizes other than nine that the ruling suggests, likeliest first. It may have missed a row or two, or taken
    /// in labels or buttons.
    pub fn other_sides(&self) -> Vec<usize> {
        const SLACK: usize = 2;
        let (short, long) = (self.ruled.rows.min(self.ruled.columns), self.ruled.rows.max(self.ruled.columns));
        // Odd sizes are rare, so they are not supposed.
        let near = match (short == long, long % 2) {
            (true, 0) => vec![long],
            (true, _) => vec![long, long + 1, long - 1],
            (false, _) => vec![short, long],
        };
        let fits = |&side: &usize| {
            is_other_size(side) && long - short <= SLACK && (short, long) != (9, 9) && self.evidence >= UNAIDED
        };
        near.into_iter().filter(fits).collect()
    }

    /// The best mesh of `side` rows and columns in or around the ruling.
    pub fn mesh_of(&self, pyramid: &Pyramid, side: usize) -> Option<Lattice> {
        let wholes = self.growth(pyramid, &self.ruled).completions(side);
        let windows = wholes.iter().flat_map(|whole| windows::all(&whole.levelled(), side, 1));
        // The ruling may have skipped a line, and its outline be right.
        let windows = windows.chain(Lattice::filling(self.ruled.outline(), side));
        let meshes = windows.filter_map(|window| settled(pyramid, &window, self.polarity, GROWN_REACH));
        let best = meshes.max_by(|a, b| a.evidence(1).total_cmp(&b.evidence(1)))?;
        (best.evidence(1) >= (SHARE_OF_RULING * self.evidence).max(FAINTEST_MESH)).then_some(best.lattice)
    }

    /// Whether it is ruled plainly enough, and often enough, for its outline to be a whole grid's.
    pub fn may_be_whole(&self) -> bool {
        self.ruled.rows.min(self.ruled.columns) >= 2 && self.evidence >= UNAIDED
    }

    /// The mesh of a grid whose boxes the ruling is, when its thin lines are lost. It has as many boxes as rows.
    pub fn mesh_in_boxes(&self, pyramid: &Pyramid) -> Option<Lattice> {
        let Lattice { rows, columns, .. } = self.ruled;
        if [rows, columns] == [12; 2] {
            // A seed is split in thirds, whose lines the digits of a box of sixteen may seem to bear out.
            let boxes = Lattice::from_fn(4, 4, |row, column| self.ruled.crossing(3 * row, 3 * column));
            return Some(boxes.smoothed().subdivided(4));
        }
        let side = Some(rows * columns).filter(|&side| is_other_size(side))?;
        if rows == columns {
            // Looking for lines that are lost would only draw the mesh to the digits.
            return Some(self.ruled.smoothed().subdivided(side / rows));
        }
        Some(sized_within(pyramid, self.ruled.outline(), side)?.lattice.levelled())
    }

    /// A samurai's mesh, if the ruling is a part of one. Growth stops at the gaps between its grids, but the ruling
    /// then goes on beyond a corner. If its thin lines are lost, the ruling is that of its boxes.
    pub fn samurai(&self, pyramid: &Pyramid) -> Option<Lattice> {
        if [self.ruled.rows, self.ruled.columns] == [SAMURAI_SIDE / 3; 2] && self.may_be_whole() {
            return Some(self.ruled.smoothed().subdivided(3));
        }
        let nine = self.meshes.first().filter(|_| self.suits_a_sudoku());
        let (part, evidence) = nine.map_or((&self.ruled, self.evidence), |mesh| (&mesh.lattice, mesh.evidence));
        let sides = [part.rows, part.columns];
        let is_boxed = sides.iter().all(|side| (3..=SAMURAI_SIDE).contains(side) && side.is_multiple_of(3));
        if !is_boxed || sides[0].max(sides[1]) < 9 {
            return None;
        }
        let growth = self.growth(pyramid, part);
        let whole = match self.boxes_beyond(pyramid, part, evidence)[..] {
            [] if !sides.contains(&SAMURAI_SIDE) => return None,
            [middle] if nine.is_some() => growth.beyond_the_frame().towards(middle, SAMURAI_SIDE)?,
            _ => {
                growth.clone().completed(SAMURAI_SIDE).or_else(|| growth.beyond_the_frame().completed(SAMURAI_SIDE))?
            }
        };
        // Lines may go astray across the gaps, so the flat grid is a rival.
        let ways = whole.flattened().into_iter().chain([whole]);
        let meshes = ways.filter_map(|way| settled(pyramid, &way.levelled(), self.polarity, GROWN_REACH));
        Some(meshes.max_by(|a, b| a.evidence(1).total_cmp(&b.evidence(1)))?.lattice)
    }

    fn growth<'a>(&self, pyramid: &'a Pyramid, start: &Lattice) -> Growth<'a> {
        Growth::new(canvas(pyramid, start.pitch(), self.polarity), self.evidence, start.clone(), 1)
    }

    /// The middles of the boxes that touch a part's corners from outside, and are ruled much as it is.
    fn boxes_beyond(&self, pyramid: &Pyramid, part: &Lattice, evidence: f32) -> Vec<Point> {
        const BOX: usize = 3;
        let Some(flat) = part.flat() else { return Vec::new() };
        let starts = |cells: usize| [-(BOX as f32), cells as f32];
        let patch = |left: f32, top: f32| {
            Lattice::from_fn(BOX, BOX, |row, column| flat.apply(Point::new(left + column as f32, top + row as f32)))
        };
        let patches = starts(part.rows).into_iter().flat_map(|top| starts(part.columns).map(|left| patch(left, top)));
        let in_view = patches.filter(|patch| pyramid.full().shows(patch.outline().centre()));
        let found = in_view.filter_map(|patch| mesh(pyramid, &patch, self.polarity, SEED_REACH));
        let ruled = found.filter(|patch| patch.evidence >= FAINTEST_MESH.max(SHARE_OF_RULING * evidence));
        ruled.map(|patch| patch.lattice.outline().centre()).collect()
    }
}

/// The best-ruled mesh of any size within four rough corners. A grid's boxes are as well ruled as its cells, so the
/// finest of the good meshes wins.
pub(crate) fn any_size_within(pyramid: &Pyramid, corners: Quad) -> Option<Lattice> {
    /// Thin lines, and a samurai's gaps, cost a mesh no more than the rest of its evidence.
    const AS_GOOD: f32 = 0.72;
    let evidence = |side: usize| {
        let flat = Lattice::filling(corners, side).filter(|_| corners.is_convex())?;
        let ways = [Polarity::Dark, Polarity::Light].map(|polarity| settled(pyramid, &flat, polarity, SEED_REACH));
        Some((side, ways.iter().flatten().map(|mesh| mesh.inner_evidence()).fold(0.0, f32::max)))
    };
    let ruled: Vec<(usize, f32)> = every_side().filter_map(evidence).collect();
    let &(best, most) = ruled.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let is_finer = |&&(side, evidence): &&(usize, f32)| side.is_multiple_of(best) && evidence >= AS_GOOD * most;
    let &(side, _) = ruled.iter().rfind(is_finer).filter(|_| most >= FAINTEST_MESH)?;
    Some(sized_within(pyramid, corners, side)?.lattice.levelled())
}
