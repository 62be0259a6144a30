//! A puzzle's rules as a newspaper prints them: bold blocks, shaded windows, diagonals, and dashed cages with sums.

use super::board::{Board, Ink};
use super::drawing::{BLACK, Colour, Drawing, GREY, Shape};
use super::frame::Frame;
use super::outline::{Enclosure, Place, cell_at, enclosures, houses, parts_blocks, place};
use crate::rules::{CellSet, HouseKind};

const GIVEN_TINT: Colour = [232, 232, 234];
/// Dark enough to survive a photocopier, and light enough to write on in pencil.
const WINDOW_TINT: Colour = [214, 216, 222];
const DIAGONAL_COLOUR: Colour = [170, 172, 180];
/// How far inside its cells a cage's outline runs, and each further one that overlaps it, in cells.
const CAGE_INSET: [f32; 2] = [0.09, 0.07];
/// Outlines nested deeper than this would cross the digit, so they run together.
const DEEPEST_OUTLINE: usize = 2;
/// The font size of a sum, in cells.
const SUM_SIZE: f32 = 0.25;

impl Drawing {
    /// A whole grid. Beside other digits the givens are shaded, so that they stand apart in black and white too,
    /// unless shading already means a window.
    pub(crate) fn board(&mut self, frame: Frame, board: &Board) {
        let cells = frame.rules.cells();
        self.shade_windows(frame);
        if (board.has_ink(Ink::Found) || board.has_ink(Ink::Entry)) && !frame.rules.has_windows() {
            let givens = cells.iter().filter(|&cell| matches!(board.square(cell).digit, Some((_, Ink::Given))));
            self.tint(frame, givens.collect(), GIVEN_TINT);
        }
        self.ruling(frame);
        for (cell, square) in cells.iter().map(|cell| (cell, board.square(cell))) {
            square.digit.into_iter().for_each(|(digit, ink)| self.digit(frame, cell, digit, ink));
            square.marks.iter().for_each(|digit| self.mark(frame, cell, digit, GREY));
            square.flag.into_iter().for_each(|flag| self.flag(frame, cell, flag));
        }
    }

    /// What lies under everything else.
    pub(crate) fn shade_windows(&mut self, frame: Frame) {
        houses(frame.rules, HouseKind::Window).for_each(|window| self.tint(frame, window, WINDOW_TINT));
    }

    /// The lines, which go over the tints and under the digits.
    pub(crate) fn ruling(&mut self, frame: Frame) {
        let thick = (0.065 * frame.cell).max(1.5);
        for diagonal in houses(frame.rules, HouseKind::Diagonal) {
            let Some((top, bottom)) = diagonal.first().zip(diagonal.iter().last()) else { continue };
            let across = f32::from(top.column() > bottom.column());
            let (from, to) = (frame.point(top, [across, 0.0]), frame.point(bottom, [1.0 - across, 1.0]));
            self.line(from, to, thick / 2.0, DIAGONAL_COLOUR);
        }
        let on_board = |places: [Place; 2]| places.iter().any(|&place| cell_at(frame.rules, place).is_some());
        self.edges(frame, thick / 4.0, on_board);
        // The eye cannot guess where a region ends, as it can a box.
        let thick = if frame.rules.box_shape().is_some() { thick } else { 1.4 * thick };
        self.edges(frame, thick, |places| parts_blocks(frame.rules, places));
        let mut names = ('a'..='z').cycle();
        for enclosure in enclosures(frame.rules) {
            let name = if enclosure.pieces.len() > 1 { names.next() } else { None };
            self.cage(frame, &enclosure, name);
        }
    }

    /// A line along each run of edges for whose two sides `parted` holds.
    fn edges(&mut self, frame: Frame, width: f32, parted: impl Fn([Place; 2]) -> bool) {
        let side = i32::from(frame.rules.side());
        for (line, upright) in (0..=side).flat_map(|line| [(line, true), (line, false)]) {
            let sides = |along: i32| [line - 1, line].map(|at| if upright { [along, at] } else { [at, along] });
            let drawn: Vec<i32> = (0..side).filter(|&along| parted(sides(along))).collect();
            for run in drawn.chunk_by(|a, b| a + 1 == *b) {
                // Lines overshoot by half their width, to square the corners.
                let over = width / 2.0 / frame.cell;
                let [from, to] = [run[0] as f32 - over, (run[run.len() - 1] + 1) as f32 + over]
                    .map(|along| frame.at(if upright { [line as f32, along] } else { [along, line as f32] }));
                self.line(from, to, width, BLACK);
            }
        }
    }

    /// The pieces of a cage that do not touch share a letter.
    fn cage(&mut self, frame: Frame, enclosure: &Enclosure, name: Option<char>) {
        let depth = enclosure.depth.min(DEEPEST_OUTLINE) as f32;
        let inset = CAGE_INSET[0] + depth * CAGE_INSET[1];
        let text: String = enclosure.cage.sum().iter().map(u16::to_string).chain(name.map(String::from)).collect();
        for &piece in &enclosure.pieces {
            let Some(first) = piece.first() else { continue };
            let size = SUM_SIZE * frame.cell;
            // An inner cage's sum goes further along, clear of the outer one's.
            let baseline = frame.point(first, [0.075 + 0.33 * depth, 0.27]);
            let right = baseline[0] + super::font::REGULAR.width(&text) * size;
            let gap = (!text.is_empty()).then_some([right, baseline[1]].map(|end| end + 0.04 * frame.cell));
            for [mut from, to] in outline(frame, piece, inset) {
                // The two sides that meet at the sum stop short of it.
                if let Some([right, bottom]) = gap.filter(|_| from == frame.point(first, [inset; 2])) {
                    from = if from[1] == to[1] { [right.min(to[0]), from[1]] } else { [from[0], bottom] };
                }
                self.shapes.push(Shape::Line { from, to, width: 0.02 * frame.cell, colour: BLACK, dashed: true });
            }
            self.label(baseline, size, &text, BLACK);
        }
    }
}

/// The sides of a group of cells, `inset` within them, each running rightwards or downwards.
fn outline(frame: Frame, cells: CellSet, inset: f32) -> Vec<[[f32; 2]; 2]> {
    let inside = |place: Place| cell_at(frame.rules, place).is_some_and(|cell| cells.contains(cell));
    let moved = |place: Place, by: Place, times: i32| [0, 1].map(|axis| place[axis] + times * by[axis]);
    let mut sides = Vec::new();
    for outwards in [[-1, 0], [1, 0], [0, -1], [0, 1]] {
        let onwards: Place = [outwards[1] * outwards[1], outwards[0] * outwards[0]];
        let borders = |place: Place| inside(place) && !inside(moved(place, outwards, 1));
        let aside = if outwards.contains(&1) { 1.0 - inset } else { inset };
        for first in cells.iter().filter(|&cell| borders(place(cell)) && !borders(moved(place(cell), onwards, -1))) {
            let length = (1..).find(|&steps| !borders(moved(place(first), onwards, steps))).unwrap_or(1);
            // At a hollow corner the side runs on into the next cell.
            let short = |steps: i32| if inside(moved(place(first), onwards, steps)) { -inset } else { inset };
            let ends = [short(-1), length as f32 - short(length)];
            sides.push(
                ends.map(|along| frame.point(first, if onwards[1] == 1 { [along, aside] } else { [aside, along] })),
            );
        }
    }
    sides
}
