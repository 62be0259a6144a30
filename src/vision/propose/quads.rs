//! Telling which enclosed areas are four-sided.

use super::regions::Run;
use crate::vision::geometry::{Point, Quad, area};

/// The corners of an area, if it could be a square seen in perspective.
pub(super) fn four_sided(rows: &[Run]) -> Option<Quad> {
    let hull = convex_hull(rows);
    let quad = inscribed_quad(&hull)?;
    let filled = rows.iter().map(|run| (run.end - run.start) as f32).sum::<f32>();
    let hull_area = area(&hull);
    let sides = quad.sides();
    let lengths = sides.map(Point::length);
    let alike = |a: f32, b: f32, ratio: f32| a < b * ratio && b < a * ratio;
    let squarish = (0..4).all(|i| {
        let next = (i + 1) % 4;
        sides[i].cross(sides[next]) > 0.75 * lengths[i] * lengths[next]
            && alike(lengths[i], lengths[next], 2.0)
            && alike(lengths[i], lengths[(i + 2) % 4], 1.5)
    });
    (squarish && quad.area() > 0.78 * hull_area && filled > 0.75 * hull_area).then_some(quad)
}

/// Clockwise: down the right-hand ends of the rows, then up the left-hand ones.
fn convex_hull(rows: &[Run]) -> Vec<Point> {
    let point = |x: u32, run: &Run| Point::new(x as f32, run.y as f32 + 0.5);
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

    fn shape(half_width: impl Fn(f32) -> f32) -> Vec<Run> {
        let run = |y: u32| {
            let half = half_width(y as f32 - 19.5).round() as u32;
            Run { y, start: 100 - half, end: 100 + half }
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
