//! A picture of the marks that were read.

use crate::vision::{Picture, Reading};
use crate::{Cell, Digit};

const PITCH: u32 = 80;
/// The side of one dot of a digit, in pixels.
const DOT: u32 = 2;
/// The strip under each row: a digit's five dots, and one above and below.
const STRIP: u32 = 7 * DOT;
/// The digits 1 to 9, three dots across and five down: an octal figure a row.
const SHAPES: [u16; 9] = [0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71222, 0o75757, 0o75717];

pub(in crate::vision) const STAGE: &str = "6-marks";

/// The straightened grid, with its marks under each cell: on green if sure, and on orange if not.
pub(in crate::vision) fn captioned(picture: &Picture, reading: &Reading) -> Picture {
    let grid = reading.straightened(picture, 9 * PITCH);
    Picture::from_fn(9 * PITCH, 9 * (PITCH + STRIP), |x, y| {
        let (row, down) = (y / (PITCH + STRIP), y % (PITCH + STRIP));
        if down < PITCH {
            return grid.colour_at([x as f32, (row * PITCH + down) as f32].into());
        }
        let cell = Cell::at((9 * row + x / PITCH) as usize);
        let (across, down) = (x % PITCH / DOT, (down - PITCH) / DOT);
        let inked = |digit: Digit| {
            let column = across % 4;
            column > 0 && (1..=5).contains(&down) && SHAPES[digit.index()] >> (3 * (5 - down) + 3 - column) & 1 == 1
        };
        match reading.marks[cell.index()].iter().nth(across as usize / 4) {
            Some(digit) if inked(digit) => [0; 3],
            _ if reading.unsure_marks.contains(cell) => [255, 190, 90],
            _ if reading.marked.contains(cell) => [170, 235, 180],
            _ => [255; 3],
        }
    })
}
