//! What goes into a reading and what comes out.

use std::fmt;

use super::Picture;
use super::fit::Lattice;
use crate::rules::{Kind, Kinds};
use crate::{Cell, CellSet, Digit, DigitSet, Puzzle, Stopped};

/// How to read a picture. The default searches all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The grid's four corners as `[x, y]` in pixels, in any order, for when it is not found unaided.
    /// They may be off by a third of a cell.
    pub corners: Option<[[f32; 2]; 4]>,
    /// The kinds that the user says the puzzle is of. With none, the picture tells.
    pub(crate) kinds: Kinds,
    /// The rows and columns of a box, for a picture that does not show them.
    pub(crate) boxes: Option<(u8, u8)>,
}

impl ReadOptions {
    /// Whether a puzzle may be of this kind.
    pub(super) fn allows(&self, kind: Kind) -> bool {
        self.kinds.is_empty() || self.kinds.contains(kind)
    }
}

/// One puzzle as read from a picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The givens, the player's entries, and pencil marks that are safe to reason from: with every digit that may be
    /// there, and none in a cell where none is clear.
    pub puzzle: Puzzle,
    /// The crossings as `[x, y]` in pixels, ten rows of ten as the puzzle reads upright. In a mirror image the rows
    /// run from right to left.
    pub mesh: [[[f32; 2]; 10]; 10],
    /// The cells that the user should compare with the picture.
    pub doubtful: CellSet,
    /// Of those, the cells that are left blank because the picture's edge cuts them off.
    pub outside: CellSet,
    /// Of those, the cells that are left blank because something seems to cover them.
    pub covered: CellSet,
    /// The unclear cells where the rules of Sudoku overruled the first impression.
    pub corrected: Vec<Correction>,
    /// The cells that hold pencil marks and no digit.
    pub marked: CellSet,
    /// The likeliest reading of each cell's pencil marks, row by row.
    pub marks: [DigitSet; 81],
    /// The marked cells whose marks the user should compare with the picture.
    pub unsure_marks: CellSet,
    /// Whether dots, lines or other signs of rules that are not read were noticed.
    pub unread_rules: bool,
    /// The cells with even a slight sign that something is in their way.
    pub(super) partly_hidden: CellSet,
}

/// A cell that was not taken for what it looked most like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// The cell.
    pub cell: Cell,
    /// What it looked most like; `None` is blank.
    pub seen: Option<Digit>,
    /// What the reading holds.
    pub taken: Option<Digit>,
}

/// Why a picture gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// Nothing in it looks like a Sudoku.
    NoGrid,
    /// It holds a square grid with this many cells a side, and none with nine.
    OtherSize(usize),
    /// It holds a puzzle of other rules than any Sudoku's, such as a KenKen.
    OtherRules,
    /// The work was cancelled, or ran out of time.
    Stopped,
}

impl Reading {
    /// The top-left, top-right, bottom-right and bottom-left corners, as the puzzle reads upright.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        [self.mesh[0][0], self.mesh[0][9], self.mesh[9][9], self.mesh[9][0]]
    }

    pub(super) fn lattice(&self) -> Lattice {
        Lattice::from_fn(9, 9, |row, column| self.mesh[row][column].into())
    }

    /// The grid alone, flat and upright, from the picture that was read. `side` is kept within 9 to 4096 pixels.
    pub fn straightened(&self, picture: &Picture, side: u32) -> Picture {
        straightened(&self.lattice(), picture, side)
    }
}

pub(super) fn straightened(lattice: &Lattice, picture: &Picture, side: u32) -> Picture {
    const LARGEST: u32 = 4096;
    /// Samples each way in a pixel: enough to keep thin lines when shrinking, at a bounded cost.
    const SAMPLES: [u32; 2] = [2, 4];
    let side = side.clamp(9, LARGEST);
    let cells_a_pixel = lattice.rows as f32 / side as f32;
    let samples = ((lattice.pitch() * cells_a_pixel).ceil() as u32).clamp(SAMPLES[0], SAMPLES[1]);
    Picture::from_fn(side, side, |x, y| {
        let mut sums = [0; 3];
        for sample in 0..samples * samples {
            let place = |pixel: u32, part: u32| (pixel as f32 + (part as f32 + 0.5) / samples as f32) * cells_a_pixel;
            let (u, v) = (place(x, sample % samples), place(y, sample / samples));
            let (column, row) = ((u as usize).min(lattice.rows - 1), (v as usize).min(lattice.rows - 1));
            let colour = picture.colour_at(lattice.cell(row, column).at(u - column as f32, v - row as f32));
            sums.iter_mut().zip(colour).for_each(|(sum, shade)| *sum += u32::from(shade));
        }
        sums.map(|sum| (sum / (samples * samples)) as u8)
    })
}

impl From<Stopped> for ReadError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGrid => f.write_str("no Sudoku grid was found in the picture"),
            Self::OtherSize(cells) => write!(f, "the grid in the picture is {cells}×{cells}, not 9×9"),
            Self::OtherRules => f.write_str("the puzzle in the picture has rules that are not read"),
            Self::Stopped => Stopped.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}
