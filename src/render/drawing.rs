//! A page of simple shapes, laid out once and then written as SVG, PDF or pixels.

use super::board::{Flag, Ink};
use super::frame::Frame;
pub(crate) use super::frame::Point;
use crate::rules::{Cell, CellSet, Digit};

pub(crate) type Colour = [u8; 3];

pub(crate) const WHITE: Colour = [255, 255, 255];
pub(crate) const BLACK: Colour = [24, 24, 28];
pub(crate) const GREY: Colour = [96, 96, 104];
pub(crate) const BLUE: Colour = [16, 74, 200];
pub(crate) const RED: Colour = [204, 24, 32];
pub(crate) const AMBER: Colour = [184, 104, 0];

/// The length of a dash, and of the gap after it, in widths of its line.
pub(crate) const DASH: f32 = 3.0;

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
    /// A digit, and the symbol that its puzzle prints for it.
    Digit {
        centre: Point,
        size: f32,
        digit: Digit,
        symbol: char,
        colour: Colour,
        bold: bool,
    },
    /// Text that starts at `baseline`.
    Label {
        baseline: Point,
        size: f32,
        text: String,
        colour: Colour,
        bold: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub(crate) size: Point,
    pub(crate) shapes: Vec<Shape>,
    /// Whether it shows pencil marks, which stay legible only at full size.
    pub(crate) has_marks: bool,
}

impl Drawing {
    pub(crate) fn new(size: Point) -> Self {
        Self { size, shapes: Vec::new(), has_marks: false }
    }

    /// Cells that follow each other in a row make one rectangle, so that no seam shows between them.
    pub(crate) fn tint(&mut self, frame: Frame, cells: CellSet, fill: Colour) {
        let cells: Vec<Cell> = cells.iter().collect();
        for run in cells.chunk_by(|a, b| a.row() == b.row() && a.column() + 1 == b.column()) {
            let (corner, size) = (frame.point(run[0], [0.0, 0.0]), [run.len() as f32 * frame.cell, frame.cell]);
            self.shapes.push(Shape::Rectangle { corner, size, fill });
        }
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        self.shapes.push(Shape::Line { from, to, width, colour, dashed: false });
    }

    pub(crate) fn label(&mut self, baseline: Point, size: f32, text: &str, colour: Colour) {
        self.shapes.push(Shape::Label { baseline, size, text: text.to_owned(), colour, bold: false });
    }

    /// A digit as the frame's puzzle prints it.
    pub(crate) fn symbol(
        &mut self,
        frame: Frame,
        (centre, size): (Point, f32),
        digit: Digit,
        colour: Colour,
        bold: bool,
    ) {
        self.shapes.push(Shape::Digit { centre, size, digit, symbol: frame.rules.symbol(digit), colour, bold });
    }

    pub(crate) fn digit(&mut self, frame: Frame, cell: Cell, digit: Digit, ink: Ink) {
        let colour = match ink {
            Ink::Given => BLACK,
            Ink::Entry => GREY,
            Ink::Found => BLUE,
        };
        self.symbol(frame, frame.digit(cell), digit, colour, ink == Ink::Given);
    }

    pub(crate) fn mark(&mut self, frame: Frame, cell: Cell, digit: Digit, colour: Colour) {
        self.has_marks = true;
        self.symbol(frame, (frame.mark(cell, digit), frame.mark_size()), digit, colour, colour != GREY);
    }

    /// A ring for a mistake, and the flag's symbol in the corner for the others.
    pub(crate) fn flag(&mut self, frame: Frame, cell: Cell, flag: Flag) {
        if flag == Flag::Wrong {
            let (radius, width) = (0.43 * frame.cell, 0.07 * frame.cell);
            self.shapes.push(Shape::Ring { centre: frame.centre(cell), radius, width, colour: RED });
        } else {
            self.label(frame.point(cell, [0.72, 0.4]), 0.45 * frame.cell, &flag.symbol().to_string(), AMBER);
        }
    }
}
