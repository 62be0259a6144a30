//! Signs, in what was read, that a mesh is not where the grid is, and where it should be instead.

use super::classify::{CROP_SIDE, Crop};
use super::fit::Lattice;
use super::median;
use super::observe::{CROP_MARGIN, CellCrops, Observation};
use crate::{Cell, CellSet, Grid};

/// What is wrong with a mesh.
#[derive(Default)]
pub(super) struct Misplacement {
    /// The cells that cannot be trusted because of it.
    pub cells: CellSet,
    /// The meshes to try instead, likeliest first.
    pub better: Vec<Lattice>,
}

/// Empty if the mesh seems to be in its place.
pub(super) fn check(crops: &CellCrops, cells: &[Observation; 81], position: &Grid) -> Misplacement {
    let everything = |better| Misplacement { cells: position.filled(), better };
    number_pad(&crops.lattice, position)
        .or_else(|| slipped(crops).map(everything))
        .or_else(|| off_its_lines(&crops.lattice, cells).map(|mesh| everything(vec![mesh])))
        .unwrap_or_default()
}

/// An app's row of buttons may be ruled just like a tenth row. Then the last row reads 1 to 9, in a grid that is not full.
fn number_pad(mesh: &Lattice, position: &Grid) -> Option<Misplacement> {
    const LAST_ROW: usize = 72;
    let is_pad = position.values()[LAST_ROW..].iter().copied().eq(1..=9) && position.filled().len() < 81;
    is_pad.then(|| Misplacement { cells: Cell::all().skip(LAST_ROW).collect(), better: vec![moved(mesh, [0.0, -1.0])] })
}

/// When the frame or another page takes a column, a margin on the far side may be taken for one. The bold lines are
/// then not the third and the sixth.
fn slipped(CellCrops { lattice, crops }: &CellCrops) -> Option<Vec<Lattice>> {
    let across = slip(|line, along| ink_between(&crops[along * 9 + line], |depth, at| at * CROP_SIDE + depth));
    let down = slip(|line, along| ink_between(&crops[line * 9 + along], |depth, at| depth * CROP_SIDE + at));
    // Boxes repeat every three lines, so one cell forwards looks like two back.
    let other_way = |cells: f32| if cells == 0.0 { 0.0 } else { -2.0 * cells };
    let steps = [[across, down], [across, down].map(other_way)];
    (steps[0] != [0.0; 2]).then(|| steps.map(|step| moved(lattice, step)).into())
}

/// By how many cells the mesh should move for its bold lines to be in place. `ink` measures a line beside one cell.
fn slip(ink: impl Fn(usize, usize) -> f32) -> f32 {
    /// Lines that are drawn alike differ by less, wherever they fall among the pixels.
    const BOLDER: f32 = 1.4;
    /// In pixels of pure black: less than this is no line to compare.
    const FAINTEST: f32 = 0.05;
    let lines: [f32; 9] = std::array::from_fn(|line| median((0..9).map(|along| ink(line, along))));
    let are_bold = |bold: [usize; 2]| {
        let thin = (2..8).filter(|line| line % 3 != bold[0] % 3).map(|line| lines[line]).fold(FAINTEST, f32::max);
        bold.iter().all(|&line| lines[line] > BOLDER * thin)
    };
    f32::from(are_bold([4, 7])) - f32::from(are_bold([2, 5]))
}

/// The width, in pixels of pure black, of the line along a crop's first side. `place` gives the index of the pixel at
/// some depth from that side, and some way along it.
fn ink_between(crop: &Crop, place: impl Fn(usize, usize) -> usize) -> f32 {
    let along = || CROP_MARGIN * 2..CROP_SIDE - CROP_MARGIN * 2;
    let shade = |depth: usize| median(along().map(|at| f32::from(crop[place(depth, at)])));
    let profile: [f32; 2 * CROP_MARGIN] = std::array::from_fn(shade);
    let paper = profile[0].midpoint(profile[2 * CROP_MARGIN - 1]);
    let lightest = profile.iter().copied().fold(1.0, f32::max);
    profile.iter().map(|shade| paper - shade).sum::<f32>().abs() / lightest
}

/// Blur may smear the lines away, and leave the mesh on the digits' own edges. Print stands in the middle of its cells,
/// so where it does not, it shows where the cells are.
fn off_its_lines(mesh: &Lattice, cells: &[Observation; 81]) -> Option<Lattice> {
    /// In cells. A typeface's own offset is less, and beyond it the network starts to lose the edge of a digit.
    const OFF_CENTRE: f32 = 0.16;
    /// Fewer digits give no reliable median.
    const FEWEST: usize = 8;
    let print = || cells.iter().filter(|cell| cell.seen() != 0 && cell.printed > 0.5);
    let offset = [0, 1].map(|axis| median(print().map(|cell| cell.style.middle[axis] - 0.5)));
    (print().count() >= FEWEST && offset[0].abs().max(offset[1].abs()) > OFF_CENTRE).then(|| moved(mesh, offset))
}

/// A mesh moved across and down by some cells. Beyond its edge, the outer cells go on as they are.
fn moved(mesh: &Lattice, [across, down]: [f32; 2]) -> Lattice {
    Lattice::from_fn(9, 9, |row, column| {
        let (u, v) = (column as f32 + across, row as f32 + down);
        let (left, top) = ((u as usize).min(8), (v as usize).min(8));
        mesh.cell(top, left).at(u - left as f32, v - top as f32)
    })
}
