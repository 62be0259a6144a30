//! Rows and columns of crossings.

use crate::vision::geometry::{Homography, Point, Quad};
use crate::vision::median;

/// How strongly a flat grid is drawn towards having no perspective.
pub(super) const STIFFNESS: f64 = 0.5;

/// The crossings of a grid of any size. They need not lie on straight lines.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lattice {
    /// Cells down.
    pub rows: usize,
    /// Cells across.
    pub columns: usize,
    crossings: Vec<Point>,
}

impl Lattice {
    pub fn from_fn(rows: usize, columns: usize, crossing: impl Fn(usize, usize) -> Point) -> Self {
        let places = (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column)));
        Self { rows, columns, crossings: places.map(|(row, column)| crossing(row, column)).collect() }
    }

    /// A flat grid of `cells` by `cells` that fills `quad`, in perspective.
    pub fn filling(quad: Quad, cells: usize) -> Option<Self> {
        let side = cells as f32;
        let square = [[0.0, 0.0], [side, 0.0], [side, side], [0.0, side]].map(Point::from);
        let map = Homography::fit(&square.into_iter().zip(quad.0).collect::<Vec<_>>(), 0.0)?;
        Some(Self::from_fn(cells, cells, |row, column| map.apply(Point::new(column as f32, row as f32))))
    }

    pub fn crossing(&self, row: usize, column: usize) -> Point {
        self.line(row)[column]
    }

    /// The crossings along the top of a row of cells.
    pub fn line(&self, row: usize) -> &[Point] {
        &self.crossings[row * (self.columns + 1)..][..=self.columns]
    }

    pub fn cell(&self, row: usize, column: usize) -> Quad {
        Quad([(0, 0), (0, 1), (1, 1), (1, 0)].map(|(down, across)| self.crossing(row + down, column + across)))
    }

    pub fn cells(&self) -> impl Iterator<Item = Quad> {
        (0..self.rows * self.columns).map(|index| self.cell(index / self.columns, index % self.columns))
    }

    pub fn outline(&self) -> Quad {
        let Self { rows, columns, .. } = *self;
        Quad([(0, 0), (0, columns), (rows, columns), (rows, 0)].map(|(row, column)| self.crossing(row, column)))
    }

    /// The side of a typical cell.
    pub fn pitch(&self) -> f32 {
        self.outline().size() / ((self.rows * self.columns) as f32).sqrt()
    }

    /// Whether another lattice of the same size would cut much the same cells.
    pub fn coincides_with(&self, other: &Self) -> bool {
        /// In cells. The network is trained on crops that are off by about as much.
        const TOLERANCE: f32 = 0.15;
        let tolerance = TOLERANCE * self.pitch();
        self.crossings.iter().zip(&other.crossings).all(|(&ours, &theirs)| (ours - theirs).length() < tolerance)
    }

    /// The step from one line to the next at each crossing of a line.
    pub fn steps_down(&self, row: usize) -> Vec<Point> {
        let (above, below) = (row.saturating_sub(1), (row + 1).min(self.rows));
        let share = 1.0 / (below - above) as f32;
        self.line(above).iter().zip(self.line(below)).map(|(&top, &bottom)| (bottom - top) * share).collect()
    }

    /// The same crossings, numbered from the corner that is `quarters` further clockwise.
    pub fn turned(&self, quarters: usize) -> Self {
        let Self { rows, columns, .. } = *self;
        match quarters % 4 {
            0 => self.clone(),
            1 => Self::from_fn(columns, rows, |row, column| self.crossing(column, columns - row)),
            2 => Self::from_fn(rows, columns, |row, column| self.crossing(rows - row, columns - column)),
            _ => Self::from_fn(columns, rows, |row, column| self.crossing(rows - column, row)),
        }
    }

    /// Numbered so that rows run as nearly left to right as they can.
    pub fn levelled(&self) -> Self {
        let sides = self.outline().sides();
        let rightwards = |quarters: usize| {
            let along = sides[quarters] - sides[(quarters + 2) % 4];
            along.x / along.length()
        };
        self.turned((0..4).max_by(|&a, &b| rightwards(a).total_cmp(&rightwards(b))).unwrap_or(0))
    }

    /// Rows and columns exchanged: a mirror image. It also lets code written for rows run along columns.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |row, column| self.crossing(column, row))
    }

    /// Each cell split into `parts` by `parts`.
    pub fn subdivided(&self, parts: usize) -> Self {
        Self::from_fn(self.rows * parts, self.columns * parts, |row, column| {
            let (top, left) = ((row / parts).min(self.rows - 1), (column / parts).min(self.columns - 1));
            let share = |fine: usize, coarse: usize| (fine - coarse * parts) as f32 / parts as f32;
            self.cell(top, left).at(share(column, left), share(row, top))
        })
    }

    /// The square of `cells` rows and columns that starts at a cell.
    pub fn window(&self, top: usize, left: usize, cells: usize) -> Self {
        Self::from_fn(cells, cells, |row, column| self.crossing(top + row, left + column))
    }

    pub fn push_line(&mut self, line: &[Point]) {
        self.crossings.extend_from_slice(line);
        self.rows += 1;
    }

    /// The flat grid that most of the inner crossings lie on. Outer lines are the likeliest to have gone astray.
    pub fn flattened(&self) -> Option<Self> {
        /// Each drops the worst sixth, so the fit survives two fifths of the crossings being astray.
        const TRIMMINGS: usize = 3;
        let is_inner = |at: Point| at.x.min(at.y) > 0.0 && at.x < self.columns as f32 && at.y < self.rows as f32;
        let mut pairs: Vec<_> = self.places().filter(|pair| is_inner(pair.0)).collect();
        let mut flat = Homography::fit(&pairs, STIFFNESS)?;
        for _ in 0..TRIMMINGS {
            let error = |&(place, crossing): &(Point, Point)| (flat.apply(place) - crossing).length();
            pairs.sort_by(|a, b| error(a).total_cmp(&error(b)));
            pairs.truncate(pairs.len() * 5 / 6);
            flat = Homography::fit(&pairs, STIFFNESS)?;
        }
        Some(Self::from_fn(self.rows, self.columns, |row, column| flat.apply(Point::new(column as f32, row as f32))))
    }

    /// With the jitter taken out of each line. Lines keep their spacing, which apps make uneven, and the page's bends.
    pub fn smoothed(&self) -> Self {
        /// Crossings on either side. A cage's outline seldom leads more than this many astray in a row.
        const REACH: usize = 3;
        let Some(flat) = self.flat() else { return self.clone() };
        let back = flat.inverse();
        let upright = Self::from_fn(self.rows, self.columns, |row, column| back.apply(self.crossing(row, column)));
        let near = |at: usize, last: usize| {
            let reach = REACH.min(at.min(last - at) + 1);
            at.saturating_sub(reach)..=(at + reach).min(last)
        };
        Self::from_fn(self.rows, self.columns, |row, column| {
            let x = median(near(row, self.rows).map(|row| upright.crossing(row, column).x));
            let y = median(near(column, self.columns).map(|column| upright.crossing(row, column).y));
            flat.apply(Point::new(x, y))
        })
    }

    /// The flat grid nearest to this one, as a map from (column, row) to the picture.
    pub fn flat(&self) -> Option<Homography> {
        Homography::fit(&self.places().collect::<Vec<_>>(), STIFFNESS)
    }

    /// Each crossing's (column, row), and where it is in the picture.
    fn places(&self) -> impl Iterator<Item = (Point, Point)> {
        let place = |index: usize| Point::new((index % (self.columns + 1)) as f32, (index / (self.columns + 1)) as f32);
        self.crossings.iter().enumerate().map(move |(index, &point)| (place(index), point))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(rows: usize, columns: usize, pitch: f32) -> Lattice {
        Lattice::from_fn(rows, columns, |row, column| Point::new(column as f32, row as f32) * pitch)
    }

    #[test]
    fn turning_starts_from_the_next_corner_and_levelling_undoes_it() {
        let lattice = plain(2, 3, 10.0);
        for quarters in 0..4 {
            let turned = lattice.turned(quarters);
            assert_eq!(turned.crossing(0, 0), lattice.outline().0[quarters]);
            assert!(turned.outline().is_convex());
            assert_eq!(turned.levelled(), lattice);
        }
    }

    #[test]
    fn smoothing_straightens_lines_and_keeps_their_spacing() {
        // Boxes stand apart, and one line follows a cage's outline for two crossings.
        let place = |line: usize| (40 * line + 4 * (line / 3)) as f32;
        let straight = Lattice::from_fn(9, 9, |row, column| Point::new(place(column), place(row)));
        let stray = |row, column| Point::new(if column == 2 && matches!(row, 4 | 5) { 5.0 } else { 0.0 }, 0.0);
        let smoothed =
            Lattice::from_fn(9, 9, |row, column| straight.crossing(row, column) + stray(row, column)).smoothed();
        let errors = smoothed.crossings.iter().zip(&straight.crossings).map(|(&ours, &right)| (ours - right).length());
        assert!(errors.fold(0.0, f32::max) < 0.5);
    }

    #[test]
    fn subdividing_boxes_gives_cells() {
        assert_eq!(plain(2, 2, 8.0).subdivided(2), plain(4, 4, 4.0));
    }
}
