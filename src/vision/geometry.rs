//! Points and perspective maps. Pixel (0, 0) covers the square from (0, 0) to (1, 1).

use std::ops::{Add, Mul, Sub};

/// A position or a displacement.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive when `other` points clockwise of `self`, as seen on screen.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<[f32; 2]> for Point {
    fn from([x, y]: [f32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Point> for [f32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// The area of a polygon, positive when it runs clockwise on screen.
pub(crate) fn area(polygon: &[Point]) -> f32 {
    let Some(&origin) = polygon.first() else { return 0.0 };
    polygon.windows(2).map(|side| (side[0] - origin).cross(side[1] - origin)).sum::<f32>() / 2.0
}

/// Four corners, clockwise on screen unless the picture is a mirror image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quad(pub [Point; 4]);

impl Quad {
    /// The point `u` of the way along the first side and `v` of the way down from it.
    pub fn at(&self, u: f32, v: f32) -> Point {
        let [top_left, top_right, bottom_right, bottom_left] = self.0;
        top_left.towards(top_right, u).towards(bottom_left.towards(bottom_right, u), v)
    }

    /// The square within, or around, that starts at (`left`, `top`). All three are shares of a side.
    pub fn part(&self, left: f32, top: f32, side: f32) -> Self {
        Self([(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)].map(|(u, v)| self.at(left + u, top + v)))
    }

    /// The same, starting so many corners further on.
    pub fn turned(mut self, quarters: usize) -> Self {
        self.0.rotate_left(quarters);
        self
    }

    pub fn centre(&self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn area(&self) -> f32 {
        area(&self.0)
    }

    /// The side of a square of the same area.
    pub fn size(&self) -> f32 {
        self.area().abs().sqrt()
    }

    pub fn sides(&self) -> [Point; 4] {
        std::array::from_fn(|i| self.0[(i + 1) % 4] - self.0[i])
    }

    /// Whether every corner turns clockwise. False when a coordinate is not a number.
    pub fn is_convex(&self) -> bool {
        let sides = self.sides();
        (0..4).all(|i| sides[i].cross(sides[(i + 1) % 4]) > 0.0)
    }

    pub fn contains(&self, point: Point) -> bool {
        let sense = self.area().signum();
        self.sides().iter().zip(self.0).all(|(side, corner)| sense * side.cross(point - corner) >= 0.0)
    }

    /// Whether two grids share more than their outermost cells.
    pub fn overlaps(&self, other: &Self) -> bool {
        /// A cell and a third, as a share of the side: grids that touch, or a mesh a row too long, do not overlap.
        const RIM: f32 = 0.15;
        let reaches = |from: &Self, into: &Self| {
            let inner = from.part(RIM, RIM, 1.0 - 2.0 * RIM);
            inner.0.into_iter().chain([from.centre()]).any(|point| into.contains(point))
        };
        reaches(self, other) || reaches(other, self)
    }
}

/// A perspective map of the plane.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Homography([[f64; 3]; 3]);

impl Homography {
    /// The least-squares map from the first point of each pair to the second.
    ///
    /// `stiffness` pulls it towards an affine map, which extrapolates better from a few noisy points.
    pub fn fit(pairs: &[(Point, Point)], stiffness: f64) -> Option<Self> {
        let from = Self::normalising(pairs.iter().map(|pair| pair.0));
        let to = Self::normalising(pairs.iter().map(|pair| pair.1));
        let mut system = [[0.0; 9]; 8];
        for &(source, target) in pairs {
            let (source, target) = (from.apply(source), to.apply(target));
            let [u, v, x, y] = [source.x, source.y, target.x, target.y].map(f64::from);
            for equation in
                [[u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x], [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y]]
            {
                for (row, weight) in system.iter_mut().zip(equation) {
                    for (sum, term) in row.iter_mut().zip(equation) {
                        *sum += weight * term;
                    }
                }
            }
        }
        system[6][6] += stiffness;
        system[7][7] += stiffness;
        let h = solve_normal_equations(system)?;
        let normalised = Self([[h[0], h[1], h[2]], [h[3], h[4], h[5]], [h[6], h[7], 1.0]]);
        Some(to.inverse().after(&normalised).after(&from))
    }

    /// The map that centres the points and brings their spread to 1, so that the fit is well conditioned.
    fn normalising(points: impl ExactSizeIterator<Item = Point> + Clone) -> Self {
        let share = 1.0 / points.len() as f32;
        let centre = points.clone().fold(Point::default(), Add::add) * share;
        let scale = 1.0 / f64::from(points.map(|point| (point - centre).length()).sum::<f32>() * share);
        let (x, y) = (f64::from(centre.x), f64::from(centre.y));
        Self([[scale, 0.0, -scale * x], [0.0, scale, -scale * y], [0.0, 0.0, 1.0]])
    }

    pub fn apply(&self, point: Point) -> Point {
        let [x, y, w] = self.0.map(|row| row[0] * f64::from(point.x) + row[1] * f64::from(point.y) + row[2]);
        Point::new((x / w) as f32, (y / w) as f32)
    }

    /// The adjugate, which is the inverse up to a scale that perspective division cancels.
    pub fn inverse(&self) -> Self {
        let entry = |row: usize, column: usize| self.0[row % 3][column % 3];
        Self(std::array::from_fn(|i| {
            std::array::from_fn(|j| {
                entry(j + 1, i + 1) * entry(j + 2, i + 2) - entry(j + 1, i + 2) * entry(j + 2, i + 1)
            })
        }))
    }

    fn after(&self, first: &Self) -> Self {
        Self(self.0.map(|row| std::array::from_fn(|j| (0..3).map(|k| row[k] * first.0[k][j]).sum())))
    }
}

/// Gauss-Jordan elimination. The matrix is positive definite unless the points are degenerate, so it needs no pivoting.
fn solve_normal_equations(mut system: [[f64; 9]; 8]) -> Option<[f64; 8]> {
    /// Below this, a pivot is rounding error: the points lie in a line.
    const LEAST_PIVOT: f64 = 1e-9;
    for i in 0..8 {
        let pivot = system[i][i];
        if pivot.is_nan() || pivot < LEAST_PIVOT {
            return None;
        }
        let unit = system[i].map(|term| term / pivot);
        for row in &mut system {
            let factor = row[i];
            for (term, unit_term) in row.iter_mut().zip(unit) {
                *term -= factor * unit_term;
            }
        }
        system[i] = unit;
    }
    Some(system.map(|row| row[8]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: [[f32; 2]; 4] = [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]];

    fn pairs(targets: [[f32; 2]; 4]) -> Vec<(Point, Point)> {
        SQUARE.into_iter().zip(targets).map(|(from, to)| (from.into(), to.into())).collect()
    }

    #[test]
    fn a_homography_meets_four_corners_and_comes_back() {
        let pairs = pairs([[112.0, 35.0], [583.0, 60.0], [700.0, 435.0], [20.0, 444.0]]);
        let map = Homography::fit(&pairs, 0.0).unwrap();
        for (from, to) in pairs {
            assert!((map.apply(from) - to).length() < 0.01);
            assert!((map.inverse().apply(to) - from).length() < 0.001);
        }
    }

    #[test]
    fn coincident_corners_have_no_homography() {
        assert!(Homography::fit(&pairs([[5.0, 5.0]; 4]), 0.0).is_none());
    }

    #[test]
    fn a_quad_knows_its_inside() {
        let quad = Quad(SQUARE.map(Point::from));
        assert!(quad.is_convex() && quad.contains(Point::new(1.0, 8.0)));
        assert!(!quad.contains(Point::new(10.0, 8.0)));
        assert_eq!(quad.area(), 81.0);
    }
}
