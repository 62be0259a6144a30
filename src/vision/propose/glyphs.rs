//! Marks that are all of one size, as a puzzle's digits are. They show a grid that has no lines to follow.

use super::regions::PixelRun;
use crate::vision::FEWEST_GIVENS;
use crate::vision::geometry::Point;

/// Marks of one size.
pub(crate) struct Glyphs {
    /// The longer side of a mark, in pixels.
    pub size: f32,
    pub centres: Vec<Point>,
}

/// More marks of one size than this are running text.
const MOST: usize = 400;

/// Sorts blots of ink into classes by size, largest first. `scale` is that of the plane they were found in.
pub(super) fn by_size(blots: &[Vec<PixelRun>], scale: f32) -> Vec<Glyphs> {
    /// In perspective, the smallest digit of a grid is still this share of the largest.
    const SPREAD: f32 = 0.74;
    /// The largest few digits of one typeface are this alike.
    const CROWDED: f32 = 0.93;
    let mut marks: Vec<(f32, Point)> = blots.iter().filter_map(|rows| extent(rows)).collect();
    marks.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut classes = Vec::new();
    let mut rest = &marks[..];
    while let Some(&(largest, _)) = rest.first() {
        let count = rest.partition_point(|mark| mark.0 >= SPREAD * largest);
        // A class starts where sizes crowd together, and not at a stray a little above them.
        let crowded = count >= FEWEST_GIVENS && rest[FEWEST_GIVENS / 3].0 >= CROWDED * largest;
        if crowded && count <= MOST {
            let centres = rest[..count].iter().map(|mark| mark.1 * scale.recip()).collect();
            classes.push(Glyphs { size: rest[count / 2].0 / scale, centres });
        }
        rest = &rest[if crowded { count } else { 1 }..];
    }
    classes
}

/// The longer side and the centre of a blot's bounding box.
fn extent(rows: &[PixelRun]) -> Option<(f32, Point)> {
    let (left, right) = (rows.iter().map(|run| run.start).min()?, rows.iter().map(|run| run.end).max()?);
    let (top, bottom) = (rows.first()?.y, rows.last()?.y + 1);
    let centre = Point::new((left + right) as f32, (top + bottom) as f32) * 0.5;
    Some(((right - left).max(bottom - top) as f32, centre))
}
