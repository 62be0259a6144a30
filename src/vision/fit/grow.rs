//! Growing a lattice outwards, a whole row or column at a time.

use super::edge::{Canvas, LONGEST_REACH};
use super::lattice::Lattice;
use super::trace::{self, mean};
use crate::vision::geometry::Point;

/// Chance alignments in text and texture seldom have more evidence than this.
const FAINTEST: f32 = 0.25;

/// A lattice with more rows at the bottom, and how plainly those are ruled.
struct Extension {
    lattice: Lattice,
    evidence: f32,
}

/// A lattice that can grow on four sides. Side `k` is the one at the bottom after `k` quarter turns.
#[derive(Clone)]
pub(super) struct Growth<'a> {
    canvas: Canvas<'a>,
    pub lattice: Lattice,
    /// The evidence beyond each side when it was last measured.
    prospects: [f32; 4],
    /// The mean of the evidence for what has been taken in.
    pub typical: f32,
    /// The depths to try for a new row, as shares of the expected depth.
    depths: &'static [f32],
    /// Rows are taken in this many at a time, and only one line in this many is expected to show.
    stride: usize,
    /// Whether a row that lies beyond the picture's frame may be taken on trust.
    may_leave_frame: bool,
}

impl<'a> Growth<'a> {
    /// Enough for three puzzles side by side, and to tell a 25×25 Sudoku by its size.
    pub const MOST_CELLS: usize = 28;

    pub fn new(canvas: Canvas<'a>, evidence: f32, lattice: Lattice, stride: usize) -> Self {
        Self {
            canvas,
            lattice,
            prospects: [f32::INFINITY; 4],
            typical: evidence,
            depths: &[1.0],
            stride,
            may_leave_frame: false,
        }
    }

    /// Takes in every row and column that is ruled about as plainly as the rest.
    pub fn follow_the_ruling(&mut self) {
        /// Shadow and blur leave a row of the grid more than this. What lies beside a grid seldom reaches it.
        const SHARE_OF_TYPICAL: f32 = 0.58;
        while self.extend(Self::MOST_CELLS, FAINTEST.max(SHARE_OF_TYPICAL * self.typical)) {}
    }

    /// The ways to reach `side` rows and columns: within the picture, or by supposing that its frame cuts the grid.
    /// Once most of a grid is there, rows will do however faint they are.
    pub fn completions(mut self, side: usize) -> Vec<Lattice> {
        /// The frame may cut off this many rows or columns.
        const MOST_CUT_OFF: usize = 2;
        /// A page that dives into a book's gutter about halves its last column.
        const GUTTER_DEPTH: f32 = 0.55;
        self.prospects = [f32::INFINITY; 4];
        // A third of the grid must show before the rest is supposed.
        while 3 * self.lattice.rows * self.lattice.columns < side * side {
            if !self.extend(side, FAINTEST) {
                return Vec::new();
            }
        }
        let mostly_there = self.lattice.rows.min(self.lattice.columns) + MOST_CUT_OFF >= side;
        let cut = mostly_there.then(|| self.beyond_the_frame());
        self.depths = &[1.0, GUTTER_DEPTH];
        let mut ways: Vec<Lattice> =
            [self].into_iter().chain(cut).filter_map(|growth| growth.completed(side)).collect();
        ways.dedup();
        ways
    }

    /// The same, free to suppose rows that the picture's frame cuts off.
    pub fn beyond_the_frame(&self) -> Self {
        Self { may_leave_frame: true, ..self.clone() }
    }

    /// Takes in the plainest rows and columns, however faint, until there are `side` of each.
    pub fn completed(mut self, side: usize) -> Option<Lattice> {
        self.prospects = [f32::INFINITY; 4];
        while self.extend(side, 0.0) {}
        (self.lattice.rows >= side && self.lattice.columns >= side).then_some(self.lattice)
    }

    /// Extends the two sides that face a point, whatever shows there, until there are `side` rows and columns.
    pub fn towards(self, target: Point, side: usize) -> Option<Lattice> {
        let way = target - self.lattice.outline().centre();
        (0..4).try_fold(self.lattice.clone(), |lattice, _| {
            let mut lattice = lattice.turned(1);
            let faces_it = (lattice.outline().at(0.5, 1.0) - lattice.outline().at(0.5, 0.0)).dot(way) > 0.0;
            while faces_it && lattice.rows < side {
                lattice = self.below(lattice, 1.0)?.lattice;
            }
            Some(lattice)
        })
    }

    /// Extends the best side. Sides are measured again only when their last figure leads.
    fn extend(&mut self, most_cells: usize, least_evidence: f32) -> bool {
        let mut measured: [Option<Extension>; 4] = Default::default();
        loop {
            let sizes = [self.lattice.rows, self.lattice.columns];
            let open = (0..4).filter(|side| sizes[side % 2] < most_cells);
            let Some(side) = open.max_by(|&a, &b| self.prospects[a].total_cmp(&self.prospects[b])) else {
                return false;
            };
            if self.prospects[side] < least_evidence {
                return false;
            }

            if let Some(extension) = measured[side].take() {
                self.lattice = extension.lattice.turned(4 - side);
                self.typical += (extension.evidence - self.typical)
                    / ((self.lattice.rows + self.lattice.columns) / self.stride - 1) as f32;
                self.prospects[side] = f32::INFINITY;
                // A side that failed on a short stretch gets another chance as it lengthens.
                for flank in [(side + 1) % 4, (side + 3) % 4] {
                    self.prospects[flank] = self.prospects[flank].max(least_evidence);
                }
                return true;
            }
            let rows = self.depths.iter().filter_map(|&depth| self.below(self.lattice.turned(side), depth));
            measured[side] = rows.max_by(|a, b| a.evidence.total_cmp(&b.evidence));
            self.prospects[side] = measured[side].as_ref().map_or(-1.0, |extension| extension.evidence);
        }
    }

    fn below(&self, mut lattice: Lattice, depth: f32) -> Option<Extension> {
        /// Frames, rules and lines of text run alongside a grid, but only more grid continues its rungs.
        const RUNG_WEIGHT: f32 = 0.75;
        /// For each share of its expected depth that a row lacks, so that a narrow one must be plainer.
        const UNEXPECTED_COST: f32 = 0.3;
        /// A row is in the picture if this much of the depth of one of its cells is.
        const IN_VIEW: f32 = 0.3;
        /// The evidence granted to a row beyond the frame, so that it beats anything faint on another side.
        const ON_TRUST: f32 = 2.0 * FAINTEST;
        let mut rung_evidence = Vec::new();
        let mut line_evidence = 0.0;
        for rows_left in (0..self.stride).rev() {
            let last = lattice.line(lattice.rows);
            let steps = expected_steps(&lattice)?;
            let mut next: Vec<Point> = last.iter().zip(&steps).map(|(&point, &step)| point + step * depth).collect();
            if rows_left == 0 {
                let line = trace::line(self.canvas, &next, &steps, LONGEST_REACH);
                (next, line_evidence) = (line.believed(&next), mean(&line.evidence));
            }
            let rungs = trace::rungs(self.canvas, last, &next, self.stride);
            // The outermost rungs may be a frame that runs on past the grid.
            let outer = if lattice.columns > 3 * self.stride { self.stride } else { 0 };
            rung_evidence.extend(rungs.evidence[outer..=lattice.columns - outer].iter().step_by(self.stride));
            lattice.push_line(&rungs.crossings);
            let mut cells = (0..lattice.columns).map(|column| lattice.cell(lattice.rows - 1, column));
            if !(cells.clone().all(|cell| cell.is_convex())
                && (self.may_leave_frame || cells.any(|cell| self.canvas.plane.shows(cell.at(0.5, IN_VIEW)))))
            {
                return None;
            }
        }
        let evidence = RUNG_WEIGHT * mean(&rung_evidence) + (1.0 - RUNG_WEIGHT) * line_evidence;
        let unseen = lattice.line(lattice.rows).iter().filter(|&&point| !self.canvas.plane.shows(point)).count();
        let on_trust = if self.may_leave_frame && unseen * 2 > lattice.columns { ON_TRUST } else { 0.0 };
        Some(Extension { lattice, evidence: evidence.max(on_trust) - UNEXPECTED_COST * (1.0 - depth) })
    }
}

/// The step from each crossing of the last line to the next line: the flat grid's, bent as the last row was.
fn expected_steps(lattice: &Lattice) -> Option<Vec<Point>> {
    /// A curl goes on into the next row, but noise does not, so only this share of a bend is carried over.
    const BEND_KEPT: f32 = 0.7;
    let flat = lattice.flat()?;
    let flat_step = |row: usize, column: usize| {
        let at = |row: usize| flat.apply(Point::new(column as f32, row as f32));
        at(row + 1) - at(row)
    };
    let Lattice { rows, columns, .. } = *lattice;
    let bend = |column: usize| {
        lattice.crossing(rows, column) - lattice.crossing(rows - 1, column) - flat_step(rows - 1, column)
    };
    let step = |column: usize| {
        let nearby = bend(column.saturating_sub(1)) + bend(column) + bend((column + 1).min(columns));
        flat_step(rows, column) + nearby * (BEND_KEPT / 3.0)
    };
    Some((0..=columns).map(step).collect())
}
