//! Telling which enclosed areas are four-sided.

use super::regions::PixelRun;
use crate::vision::geometry::{Point, Quad, area};

/// The corners of an area, if it could be a square seen in perspective.
pub(super) fn four_sided(rows: &[PixelRun]) -> Option<Quad> {
    /// The sine of the sharpest corner that a slanted view gives a square: about 49°.
    const LEAST_SINE: f32 = 0.75;
    /// Such a view shortens one way by up to half, and the far side by up to a third.
    const ADJACENT_RATIO: f32 = 2.0;
    const OPPOSITE_RATIO: f32 = 1.5;
    /// Four corners span 64% of a disc, and more than this of a square with rounded corners.
    const SPANNED: f32 = 0.78;
    /// A digit that touches a line bites no more than a quarter out of its cell.
    const FILLED: f32 = 0.75;
    let hull = convex_hull(rows);
    let quad = inscribed_quad(&hull)?;
    let filled = rows.iter().map(|run| (run.end - run.start) as f32).sum::<f32>();
    let hull_area = area(&hull);
    let sides = quad.sides();
    let lengths = sides.map(Point::length);
    let alike = |a: f32, b: f32, ratio: f32| a < b * ratio && b < a * ratio;
    let squarish = (0..4).all(|i| {
        let next = (i + 1) % 4;
        sides[i].cross(sides[next]) > LEAST_SINE * lengths[i] * lengths[next]
            && alike(lengths[i], lengths[next], ADJACENT_RATIO)
            && alike(lengths[i], lengths[(i + 2) % 4], OPPOSITE_RATIO)
    });
    (squarish && quad.area() > SPANNED * hull_area && filled > FILLED * hull_area).then_some(quad)
}

/// Clockwise: down the right-hand ends of the rows, then up the left-hand ones.
fn convex_hull(rows: &[PixelRun]) -> Vec<Point> {
    let point = |x: u32, run: &PixelRun| Point::new(x as f32, run.y as f32 + 0.5);
    let right = rows.iter().map(|run| point(run.end, run));
    let left = rows.iter().rev().map(|run| point(run.start, run));
    let mut hull: Vec<Point> = Vec::new();
    for point in right.chain(left) {
        while let [.., before, last] = hull[..]
            && (last - before).cross(point - last) <= 0.0
        {
            hull.pop();
        }
        hull.push(point);
    }
    hull
}

/// A large quadrilateral on the hull's vertices: each diagonal in turn is moved to span the most area.
fn inscribed_quad(hull: &[Point]) -> Option<Quad> {
    let furthest =
        |measure: &dyn Fn(Point) -> f32| hull.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)));
    let start = *hull.first()?;
    let mut from = furthest(&|point| (point - start).length())?;
    let mut to = furthest(&|point| (point - from).length())?;
    let mut corners = [start; 4];
    for _ in 0..2 {
        let diagonal = to - from;
        corners = [from, furthest(&|point| -diagonal.cross(point))?, to, furthest(&|point| diagonal.cross(point))?];
        (from, to) = (corners[1], corners[3]);
    }
    Some(Quad(corners))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(half_width: impl Fn(f32) -> f32) -> Vec<PixelRun> {
        let run = |y: u32| {
            let half = half_width(y as f32 - 19.5).round() as u32;
            PixelRun { y, start: 100 - half, end: 100 + half }
        };
        (0..40).map(run).collect()
    }

    #[test]
    fn squares_pass_at_any_angle() {
        assert_eq!(four_sided(&shape(|_| 20.0)).unwrap().centre(), Point::new(100.0, 20.0));
        assert!(four_sided(&shape(|y| 21.0 - y.abs())).is_some());
    }

    #[test]
    fn discs_triangles_and_bars_do_not() {
        assert!(four_sided(&shape(|y| (400.0 - y * y).sqrt())).is_none());
        assert!(four_sided(&shape(|y| 11.0 + y / 2.0)).is_none());
        assert!(four_sided(&shape(|_| 90.0)).is_none());
    }
}
