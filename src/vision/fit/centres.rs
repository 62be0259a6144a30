//! Fitting a lattice to the centres of digits, with no help from lines.

use std::f32::consts::TAU;
use std::ops::Range;

use super::lattice::{Lattice, STIFFNESS};
use super::sizes::{SAMURAI_SIDE, every_side};
use super::trace::mean;
use crate::vision::FEWEST_GIVENS;
use crate::vision::geometry::{Homography, Point, Quad};
use crate::vision::propose::Glyphs;

/// How far a digit may sit from the middle of its cell, in cells.
const TOLERANCE: f32 = 0.22;

/// The 9×9 lattices that hold the most glyphs, one in a cell.
pub(crate) fn fit_centres(glyphs: &Glyphs) -> Vec<Lattice> {
    /// A puzzle's digits span the grid, give or take an empty row and column: two places each way.
    const MOST_TIES: usize = 4;
    let Some((map, places)) = commonest_step(glyphs).and_then(|step| spread(&glyphs.centres, step)) else {
        return Vec::new();
    };
    let held = |left: i8, top: i8| {
        let within = |start: i8, at: f32| (0.0..9.0).contains(&(at - f32::from(start)));
        places.iter().filter(|place| within(left, place.x) && within(top, place.y)).count()
    };
    // Cells are numbered from a glyph in the grid, or just outside it.
    let starts = || -10..=2;
    let windows: Vec<(i8, i8)> = starts().flat_map(|left| starts().map(move |top| (left, top))).collect();
    let most = windows.iter().map(|&(left, top)| held(left, top)).max().unwrap_or(0).max(FEWEST_GIVENS);
    let lattice = |(left, top): (i8, i8)| {
        let first = Point::new(f32::from(left) - 0.5, f32::from(top) - 0.5);
        Lattice::from_fn(9, 9, |row, column| map.apply(first + Point::new(column as f32, row as f32))).levelled()
    };
    let best: Vec<_> = windows.into_iter().filter(|&(left, top)| held(left, top) == most).collect();
    let spanning = best.len() <= MOST_TIES;
    best.into_iter().filter(|_| spanning).map(lattice).filter(|lattice| lattice.outline().is_convex()).collect()
}

/// The lattice, of any size, that fills a board's outline and has the glyphs in the middles of its cells.
pub(crate) fn fit_centres_within(glyphs: &[Glyphs], outline: Quad) -> Option<Lattice> {
    /// From -1, with every glyph on a line, to 1. Chance seldom reaches half of this.
    const CENTRED: f32 = 0.5;
    let unmap = Lattice::filling(outline, 1).filter(|_| outline.is_convex())?.flat()?.inverse();
    let inside = |glyphs: &Glyphs| -> Vec<Point> {
        glyphs.centres.iter().filter(|&&centre| outline.contains(centre)).map(|&centre| unmap.apply(centre)).collect()
    };
    let places = glyphs.iter().map(inside).max_by_key(Vec::len).filter(|places| places.len() >= FEWEST_GIVENS)?;
    let centredness = |side: usize| {
        let along = |axis: fn(&Point) -> f32| {
            mean(&places.iter().map(|place| -(TAU * side as f32 * axis(place)).cos()).collect::<Vec<_>>())
        };
        (side, along(|place| place.x).midpoint(along(|place| place.y)))
    };
    let (side, _) =
        every_side().map(centredness).max_by(|a, b| a.1.total_cmp(&b.1)).filter(|best| best.1 >= CENTRED)?;
    Some(Lattice::filling(outline, side)?.levelled())
}

/// The mesh of a samurai, if the glyphs go on beyond one grid as its four others would.
pub(crate) fn fit_samurai_around(glyphs: &Glyphs, grid: &Lattice) -> Option<Lattice> {
    /// Cells beyond the grid. Each fit is trusted a little further out than the glyphs that it was made from.
    const REACHES: [f32; 5] = [2.0, 4.0, 7.0, 10.0, 12.0];
    /// Where a samurai starts, seen from each of its grids.
    const STARTS: [[f32; 2]; 5] = [[0.0, 0.0], [-12.0, 0.0], [-6.0, -6.0], [0.0, -12.0], [-12.0, -12.0]];
    /// The middle grid has only five boxes to itself, and few clues in them.
    const FEWEST_OWN: usize = 5;
    let (mut map, mut pairs) = (grid.flat()?, Vec::new());
    for reach in REACHES {
        let unmap = map.inverse();
        let place = |&centre: &Point| {
            let exact = unmap.apply(centre);
            let middle = Point::new(exact.x.floor() + 0.5, exact.y.floor() + 0.5);
            let is_near = [middle.x, middle.y].iter().all(|at| (-reach..9.0 + reach).contains(at));
            (is_near && (exact - middle).length() < TOLERANCE).then_some((middle, centre))
        };
        pairs = glyphs.centres.iter().filter_map(place).collect();
        map = Homography::fit(&pairs, STIFFNESS)?;
    }
    // The corners of one full grid would pass for four more, so shared boxes do not count.
    let has_five_grids = |&start: &Point| {
        let mut counts = [0; STARTS.len()];
        for &(place, _) in &pairs {
            let holds = |grid: &usize| {
                let Point { x, y } = place - (start - STARTS[*grid].into());
                [x, y].iter().all(|at| (0.0..9.0).contains(at))
            };
            if let [grid] = (0..STARTS.len()).filter(holds).collect::<Vec<_>>()[..] {
                counts[grid] += 1;
            }
        }
        counts.iter().all(|&count| count >= FEWEST_OWN)
    };
    let start = STARTS.map(Point::from).into_iter().find(has_five_grids)?;
    let crossing = |row: usize, column: usize| map.apply(start + Point::new(column as f32, row as f32));
    Some(Lattice::from_fn(SAMURAI_SIDE, SAMURAI_SIDE, crossing))
}

/// The step from a glyph to the one beside it: the shortest that recurs often, in any of its four directions.
fn commonest_step(glyphs: &Glyphs) -> Option<Point> {
    /// These bound the work. A step that recurs often is among any hundred.
    const MOST_STEPS: usize = 600;
    const PROBES: usize = 100;
    /// A cell is from one to four digits wide.
    const CELL_IN_GLYPHS: Range<f32> = 1.0..4.0;
    /// Steps within an eighth of their length of each other are the same step. This is the square.
    const SAME_STEP: f32 = 0.015;
    /// In a sparse puzzle the step to the next cell may recur only two fifths as often as a longer one.
    const COMMON_FIFTHS: usize = 2;
    /// Perspective stretches a step this much. A diagonal is longer.
    const SAME_LENGTH: f32 = 1.2;
    let Glyphs { size, centres } = glyphs;
    let pairs = centres.iter().enumerate().flat_map(|(i, &from)| centres[..i].iter().map(move |&to| to - from));
    let steps: Vec<Point> =
        pairs.filter(|step| CELL_IN_GLYPHS.contains(&(step.length() / size))).take(MOST_STEPS).collect();
    let support = |step: Point| {
        let turns = steps.iter().flat_map(|&other| [other, other * -1.0, turned(other), turned(other) * -1.0]);
        let alike = turns.filter(|&other| (other - step).dot(other - step) < SAME_STEP * step.dot(step));
        let (count, sum) = alike.fold((0, Point::default()), |(count, sum), other| (count + 1, sum + other));
        (count, sum * (1.0 / count as f32))
    };
    let supported: Vec<(usize, Point)> =
        steps.iter().step_by(steps.len() / PROBES + 1).map(|&step| support(step)).collect();
    let most = supported.iter().map(|step| step.0).max()?;
    let common = supported.into_iter().filter(|step| step.0 * 5 >= most * COMMON_FIFTHS);
    let shortest = common.clone().map(|step| step.1.length()).min_by(f32::total_cmp)?;
    common.filter(|step| step.1.length() < SAME_LENGTH * shortest).max_by_key(|step| step.0).map(|step| step.1)
}

fn turned(step: Point) -> Point {
    Point::new(-step.y, step.x)
}

/// Numbers the glyphs outwards from the best-surrounded one, refitting the perspective as it goes.
/// Gives the map from cell numbers to the picture, and the cells that hold a glyph.
fn spread(centres: &[Point], step: Point) -> Option<(Homography, Vec<Point>)> {
    /// One step holds for two cells around, whatever the perspective.
    const FIRST_REACH: f32 = 2.0;
    /// Each fit is trusted a little further out than the glyphs that it was made from.
    const REACHES: [f32; 6] = [3.0, 4.0, 5.0, 6.0, 8.0, 8.0];
    let placed = |unmap: &dyn Fn(Point) -> Point, reach: f32| -> Vec<(Point, Point)> {
        let place = |&centre: &Point| {
            let exact = unmap(centre);
            let cell = Point::new(exact.x.round(), exact.y.round());
            ((exact - cell).length() < TOLERANCE && cell.x.abs().max(cell.y.abs()) <= reach).then_some((cell, centre))
        };
        centres.iter().filter_map(place).collect()
    };
    let around = |&origin: &Point| {
        placed(
            &|point| Point::new(step.dot(point - origin), step.cross(point - origin)) * step.dot(step).recip(),
            FIRST_REACH,
        )
    };
    let mut pairs = centres.iter().map(around).max_by_key(Vec::len)?;
    for reach in REACHES {
        let unmap = Homography::fit(&pairs, 2.0 * STIFFNESS)?.inverse();
        pairs = placed(&|point| unmap.apply(point), reach);
    }
    Some((Homography::fit(&pairs, STIFFNESS)?, pairs.into_iter().map(|pair| pair.0).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_tell_the_size_of_a_board_with_no_lines() {
        let outline = Quad([[20.0, 30.0], [700.0, 10.0], [720.0, 690.0], [5.0, 660.0]].map(Point::from));
        let side_found = |side: usize, place: f32| {
            let board = Lattice::filling(outline, side).unwrap();
            let filled = board.cells().enumerate().filter(|(index, _)| index * index % 7 < 3);
            let centres = filled.map(|(_, cell)| cell.at(place, place)).collect();
            fit_centres_within(&[Glyphs { size: 20.0, centres }], outline).map(|lattice| lattice.rows)
        };
        assert_eq!([6, 9, 16, 21].map(|side| side_found(side, 0.55)), [6, 9, 16, 21].map(Some));
        assert_eq!(side_found(16, 0.1), None);
    }

    #[test]
    fn the_digits_around_one_grid_show_a_samurai() {
        let outline = Quad([[20.0, 30.0], [700.0, 10.0], [720.0, 690.0], [5.0, 660.0]].map(Point::from));
        let board = Lattice::filling(outline, SAMURAI_SIDE).unwrap();
        let glyphs = |rows: usize| {
            let cells = crate::rules::Rules::samurai().cells().iter().step_by(2).filter(|cell| cell.row_index() < rows);
            Glyphs {
                size: 20.0,
                centres: cells.map(|cell| board.cell(cell.row_index(), cell.column_index()).centre()).collect(),
            }
        };
        for (top, left) in [(0, 12), (6, 6), (12, 0)] {
            assert!(fit_samurai_around(&glyphs(21), &board.window(top, left, 9)).unwrap().coincides_with(&board));
        }
        assert_eq!(fit_samurai_around(&glyphs(9), &board.window(0, 0, 9)), None);
        let alone = board.window(6, 6, 9);
        let full = Glyphs { size: 20.0, centres: alone.cells().map(|cell| cell.centre()).collect() };
        assert_eq!(fit_samurai_around(&full, &alone), None);
    }

    #[test]
    fn scattered_digits_give_the_grid_back() {
        let puzzle = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
        let (origin, step) = (Point::new(200.0, 50.0), Point::new(40.0, 9.0));
        let at = |column: f32, row: f32| origin + step * column + turned(step) * row;
        let filled = puzzle.char_indices().filter(|cell| cell.1 != '0');
        let centres = filled.map(|(i, _)| at((i % 9) as f32 + 0.5, (i / 9) as f32 + 0.5)).collect();
        let [lattice] = &fit_centres(&Glyphs { size: 22.0, centres })[..] else { panic!("not one lattice") };
        assert!(lattice.coincides_with(&Lattice::from_fn(9, 9, |row, column| at(column as f32, row as f32))));
    }
}
