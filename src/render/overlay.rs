//! Writes on the user's own photo, following the paper.

use super::board::{Board, Flag, Ink};
use super::drawing::{BLUE, Colour, Drawing, Point, RED, Shape, WHITE};
use super::frame::Frame;
use super::raster::{Layer, over};
use crate::rules::{Cell, CellSet};
use crate::vision::Picture;

/// Replaces blue on dark screenshots.
const SKY: Colour = [150, 215, 255];
/// Digits are this much larger than in print, since a photo is often seen small.
const ON_A_PHOTO: f32 = 1.12;
const SAMPLES: usize = 49;
/// Ink seldom covers half of a cell, so this sample is its paper.
const MEDIAN: usize = SAMPLES / 2;

/// A grid of the photo, and what to write on it.
pub(crate) struct Writing {
    /// The crossings of its lines, row by row as the puzzle reads upright: one more each way than it has cells.
    pub(crate) mesh: Vec<Point>,
    pub(crate) board: Board,
    /// The cells that hold pencil marks, which are veiled so that the digit over them is clear.
    pub(crate) marked: CellSet,
}

impl Writing {
    fn frame(&self) -> Frame<'_> {
        Frame { rules: self.board.rules(), corner: [0.0, 0.0], cell: 1.0 }
    }

    /// The square of cells with this top left cell and side.
    fn quad(&self, cell: Cell, cells: usize) -> Option<Quad> {
        let stride = usize::from(self.board.rules().side()) + 1;
        let first = stride * cell.row_index() + cell.column_index();
        let [a, b, c, d] = [0, 1, stride, stride + 1].map(|offset| self.mesh.get(first + cells * offset).copied());
        Some(Quad([a?, b?, c?, d?]))
    }
}

/// The photo with the boards' found digits and flags on it, turned or flipped so that the first grid reads upright.
pub(crate) fn write(photo: &Picture, grids: &[Writing]) -> Option<Picture> {
    let (width, height) = (photo.width() as usize, photo.height() as usize);
    let mut pixels = photo.rgb().as_chunks::<3>().0.to_vec();
    for grid in grids {
        let cells = grid.board.rules().cells();
        let quads = cells.iter().map(|cell| grid.quad(cell, 1)).collect::<Option<Vec<_>>>()?;
        let side = quads.iter().map(Quad::side).fold(0.0, f32::max).clamp(16.0, 160.0);
        let samples: Vec<_> = quads.iter().map(|quad| sorted_samples(&pixels, width, height, quad)).collect();
        let layer = Layer::draw(&drawing(grid, if has_light_ink(&samples) { SKY } else { BLUE }), side);
        for ((cell, quad), samples) in cells.iter().zip(&quads).zip(&samples) {
            let veiled = grid.marked.contains(cell) && grid.board.square(cell).digit.is_some();
            for (index, place) in quad.pixels(width, height) {
                if veiled {
                    pixels[index] = veil(pixels[index], samples[MEDIAN], place);
                }
                let paint = layer.sample(grid.frame().point(cell, place).map(|coordinate| coordinate * side));
                pixels[index] = over(paint, pixels[index]);
            }
        }
    }
    let Some(first) = grids.first() else { return Some(photo.clone()) };
    let Quad(mut corners) = first.quad(Cell::at(0, 0), first.board.rules().side().into())?;
    if is_mirrored(corners) {
        pixels.chunks_exact_mut(width).for_each(<[Colour]>::reverse);
        corners = corners.map(|[x, y]| [-x, y]);
    }
    turned(&pixels, width, height, quarter_turns(corners))
}

fn drawing(grid: &Writing, colour: Colour) -> Drawing {
    let frame = grid.frame();
    let mut drawing = Drawing::new([frame.rules.side().into(); 2]);
    for cell in frame.rules.cells() {
        let square = grid.board.square(cell);
        square.flag.into_iter().for_each(|flag| drawing.flag(frame, cell, flag));
        let Some((digit, Ink::Found)) = square.digit else { continue };
        if square.flag == Some(Flag::Wrong) {
            // The wrong digit is still on the paper, so the right one goes in a badge in the corner.
            let centre = frame.point(cell, [0.77, 0.77]);
            drawing.shapes.push(Shape::Ring { centre, radius: 0.11, width: 0.24, colour: RED });
            drawing.symbol(frame, (centre, 0.42), digit, WHITE, true);
        } else {
            let (centre, size) = frame.digit(cell);
            drawing.symbol(frame, (centre, ON_A_PHOTO * size), digit, colour, true);
        }
    }
    drawing
}

fn brightness(colour: Colour) -> u32 {
    colour.map(u32::from).iter().sum()
}

/// Whether the cells stray further above their paper's brightness than below it, as in a dark theme.
fn has_light_ink(cells: &[[Colour; SAMPLES]]) -> bool {
    let total = |sample: usize| cells.iter().map(|cell| brightness(cell[sample])).sum::<u32>();
    total(SAMPLES - 1) - total(MEDIAN) > total(MEDIAN) - total(0)
}

/// Points from all over a cell, darkest first.
fn sorted_samples(pixels: &[Colour], width: usize, height: usize, quad: &Quad) -> [Colour; SAMPLES] {
    let mut colours: [Colour; SAMPLES] = std::array::from_fn(|index| {
        let [x, y] = quad.point([index % 7, index / 7].map(|step| 0.2 + 0.1 * step as f32));
        pixels[(y as usize).min(height - 1) * width + (x as usize).min(width - 1)]
    });
    colours.sort_by_key(|&colour| brightness(colour));
    colours
}

/// Fades a pixel towards the paper, less and less near the cell's lines.
fn veil(pixel: Colour, paper: Colour, place: Point) -> Colour {
    let edge = place.map(|share| share.min(1.0 - share));
    let opacity = 0.7 * ((edge[0].min(edge[1]) - 0.06) * 12.0).clamp(0.0, 1.0);
    let [red, green, blue] = paper.map(|channel| f32::from(channel) / 255.0 * opacity);
    over([red, green, blue, opacity], pixel)
}

fn is_mirrored(corners: [Point; 4]) -> bool {
    let [across, down] = [1, 2].map(|corner| [0, 1].map(|axis| corners[corner][axis] - corners[0][axis]));
    across[0] * down[1] < across[1] * down[0]
}

/// The clockwise quarter turns that bring the grid's rows nearest to running left to right.
fn quarter_turns([a, b, c, d]: [Point; 4]) -> usize {
    let [dx, dy] = [0, 1].map(|axis| b[axis] - a[axis] + d[axis] - c[axis]);
    (-dy.atan2(dx) / std::f32::consts::FRAC_PI_2).round().rem_euclid(4.0) as usize
}

fn turned(pixels: &[Colour], width: usize, height: usize, turns: usize) -> Option<Picture> {
    let (new_width, new_height) = if turns.is_multiple_of(2) { (width, height) } else { (height, width) };
    let source = |index: usize| {
        let (x, y) = (index % new_width, index / new_width);
        match turns {
            1 => (height - 1 - x) * width + y,
            2 => (height - 1 - y) * width + (width - 1 - x),
            3 => x * width + (width - 1 - y),
            _ => index,
        }
    };
    Picture::from_rgb(
        new_width as u32,
        new_height as u32,
        (0..pixels.len()).flat_map(|index| pixels[source(index)]).collect(),
    )
}

/// A cell in the photo: its top left, top right, bottom left and bottom right corners.
struct Quad([Point; 4]);

impl Quad {
    fn side(&self) -> f32 {
        (self.0[1][0] - self.0[0][0]).hypot(self.0[1][1] - self.0[0][1])
    }

    fn point(&self, [across, down]: Point) -> Point {
        let [a, b, c, d] = self.0;
        [0, 1].map(|axis| {
            (a[axis] + (b[axis] - a[axis]) * across) * (1.0 - down) + (c[axis] + (d[axis] - c[axis]) * across) * down
        })
    }

    /// The inverse of [`Self::point`]. A cell is nearly a parallelogram, so a few corrections converge.
    fn place(&self, target: Point) -> Point {
        let slope = |from: Point, to: Point| [0, 1].map(|axis| self.point(to)[axis] - self.point(from)[axis]);
        let (across, down) = (slope([0.0, 0.5], [1.0, 0.5]), slope([0.5, 0.0], [0.5, 1.0]));
        let area = across[0] * down[1] - across[1] * down[0];
        (0..3).fold([0.5, 0.5], |place, _| {
            let reached = self.point(place);
            let (x, y) = (target[0] - reached[0], target[1] - reached[1]);
            [place[0] + (x * down[1] - y * down[0]) / area, place[1] + (y * across[0] - x * across[1]) / area]
        })
    }

    /// The index of each pixel inside, with its place in the cell.
    fn pixels(&self, width: usize, height: usize) -> impl Iterator<Item = (usize, Point)> {
        let span = move |axis: usize, limit: usize| {
            let ends = self.0.map(|corner| corner[axis]);
            ends.into_iter().fold(f32::MAX, f32::min) as usize
                ..limit.min((ends.into_iter().fold(0.0, f32::max) + 1.0) as usize)
        };
        span(1, height)
            .flat_map(move |y| {
                span(0, width).map(move |x| (y * width + x, self.place([x as f32 + 0.5, y as f32 + 0.5])))
            })
            .filter(|(_, place)| place.iter().all(|share| (0.0..1.0).contains(share)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Digit, Grid, Puzzle, Rules};

    #[test]
    fn a_digit_lands_in_its_cell_however_the_photo_was_turned_or_mirrored() {
        let photo = Picture::from_rgb(180, 180, vec![255; 3 * 180 * 180]).unwrap();
        let mut found = Grid::empty(Rules::classic());
        found.set(Cell::at(0, 2), Digit::new(7));
        let pictures = [0, 1, 2, 3, 4, 5, 6, 7].map(|turns| {
            let upright = |index: usize| [20.0 * (index % 10) as f32, 20.0 * (index / 10) as f32];
            let mesh: [Point; 100] =
                std::array::from_fn(|index| (0..turns).fold(upright(index), |[x, y], _| [180.0 - y, x]));
            let mesh = if turns < 4 { mesh } else { mesh.map(|[x, y]| [180.0 - x, y]) }.to_vec();
            let board = Board::of(&Puzzle::empty(Rules::default())).filled_from(&found);
            write(&photo, &[Writing { mesh, board, marked: CellSet::EMPTY }]).unwrap()
        });
        for picture in &pictures {
            let inked: Vec<_> = (0..180 * 180).filter(|pixel| picture.rgb()[3 * pixel] < 128).collect();
            assert!(inked.len() > 10 && inked.iter().all(|pixel| pixel % 180 / 20 == 2 && pixel / 180 < 20));
            assert!(picture.rgb().iter().zip(pictures[0].rgb()).all(|(a, b)| a.abs_diff(*b) < 3));
        }
    }
}
