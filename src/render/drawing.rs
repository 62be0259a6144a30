//! A page of simple shapes, laid out once and then written as SVG, PDF or pixels.

use super::board::{Board, Flag, Ink};
use crate::{Cell, Digit};

pub(crate) type Point = [f32; 2];
pub(crate) type Colour = [u8; 3];

pub(crate) const WHITE: Colour = [255, 255, 255];
pub(crate) const BLACK: Colour = [24, 24, 28];
pub(crate) const GREY: Colour = [96, 96, 104];
pub(crate) const BLUE: Colour = [16, 74, 200];
pub(crate) const RED: Colour = [204, 24, 32];
pub(crate) const AMBER: Colour = [184, 104, 0];
const GIVEN_TINT: Colour = [232, 232, 234];

/// How far a digit's baseline lies below its centre, as a share of the font size.
pub(crate) const BASELINE_DROP: f32 = 0.355;

/// `y` grows downwards, and units are points on paper.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Rectangle {
        corner: Point,
        size: Point,
        fill: Colour,
    },
    Line {
        from: Point,
        to: Point,
        width: f32,
        colour: Colour,
        dashed: bool,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    Digit {
        centre: Point,
        size: f32,
        digit: Digit,
        colour: Colour,
        bold: bool,
    },
    /// Text that starts at `baseline`.
    Label {
        baseline: Point,
        size: f32,
        text: String,
        colour: Colour,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub(crate) size: Point,
    pub(crate) shapes: Vec<Shape>,
    /// Whether it shows pencil marks, which stay legible only at full size.
    pub(crate) has_marks: bool,
}

/// Where a grid lies on a drawing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) corner: Point,
    pub(crate) cell: f32,
}

impl Frame {
    /// A point of a cell, given as shares of its width and height.
    pub(crate) fn point(&self, cell: Cell, [across, down]: Point) -> Point {
        let [left, top] = self.corner;
        [left + (cell.column_index() as f32 + across) * self.cell, top + (cell.row_index() as f32 + down) * self.cell]
    }

    pub(crate) fn centre(&self, cell: Cell) -> Point {
        self.point(cell, [0.5, 0.5])
    }

    /// Where a pencil mark goes: 1 at the top left to 9 at the bottom right.
    pub(crate) fn mark(&self, cell: Cell, digit: Digit) -> Point {
        self.point(cell, [digit.index() % 3, digit.index() / 3].map(|third| 0.2 + 0.3 * third as f32))
    }
}

impl Drawing {
    pub(crate) fn new(size: Point) -> Self {
        Self { size, shapes: Vec::new(), has_marks: false }
    }

    pub(crate) fn tint(&mut self, frame: Frame, cell: Cell, fill: Colour) {
        self.shapes.push(Shape::Rectangle { corner: frame.point(cell, [0.0, 0.0]), size: [frame.cell; 2], fill });
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        self.shapes.push(Shape::Line { from, to, width, colour, dashed: false });
    }

    pub(crate) fn rules(&mut self, Frame { corner: [left, top], cell }: Frame) {
        let (side, thick) = (9.0 * cell, (0.065 * cell).max(1.5));
        for index in 0..10 {
            let (offset, width) = (index as f32 * cell, if index % 3 == 0 { thick } else { thick / 4.0 });
            // Box lines overshoot by half their width, to square the corners.
            let over = width / 2.0;
            self.line([left + offset, top - over], [left + offset, top + side + over], width, BLACK);
            self.line([left - over, top + offset], [left + side + over, top + offset], width, BLACK);
        }
    }

    /// A whole grid. Beside other digits the givens are shaded, so that they stand apart in black and white too.
    pub(crate) fn board(&mut self, frame: Frame, board: &Board) {
        let mixed = board.has_ink(Ink::Found) || board.has_ink(Ink::Entry);
        for cell in Cell::all() {
            let square = board.square(cell);
            if let Some((digit, ink)) = square.digit {
                if mixed && ink == Ink::Given {
                    self.tint(frame, cell, GIVEN_TINT);
                }
                self.digit(frame, cell, digit, ink);
            }
            square.marks.iter().for_each(|digit| self.mark(frame, cell, digit, GREY));
            square.flag.into_iter().for_each(|flag| self.flag(frame, cell, flag));
        }
        self.rules(frame);
    }

    pub(crate) fn digit(&mut self, frame: Frame, cell: Cell, digit: Digit, ink: Ink) {
        let colour = match ink {
            Ink::Given => BLACK,
            Ink::Entry => GREY,
            Ink::Found => BLUE,
        };
        self.shapes.push(Shape::Digit {
            centre: frame.centre(cell),
            size: 0.68 * frame.cell,
            digit,
            colour,
            bold: ink == Ink::Given,
        });
    }

    pub(crate) fn mark(&mut self, frame: Frame, cell: Cell, digit: Digit, colour: Colour) {
        self.has_marks = true;
        self.shapes.push(Shape::Digit {
            centre: frame.mark(cell, digit),
            size: 0.26 * frame.cell,
            digit,
            colour,
            bold: colour != GREY,
        });
    }

    /// A ring for a mistake, and the flag's symbol in the corner for the others.
    pub(crate) fn flag(&mut self, frame: Frame, cell: Cell, flag: Flag) {
        self.shapes.push(match flag {
            Flag::Wrong => Shape::Ring {
                centre: frame.centre(cell),
                radius: 0.43 * frame.cell,
                width: 0.07 * frame.cell,
                colour: RED,
            },
            Flag::Doubtful | Flag::Differs => Shape::Label {
                baseline: frame.point(cell, [0.72, 0.4]),
                size: 0.45 * frame.cell,
                text: flag.symbol().into(),
                colour: AMBER,
            },
        });
    }
}
