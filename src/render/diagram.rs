//! A step's evidence on the grid, for the terminal and as a drawing.

use super::board::{Board, Ink};
use super::drawing::{AMBER, BLUE, Colour, Drawing, GREY, Point, RED, Shape};
use super::font::Face;
use super::frame::Frame;
use super::terminal::{Style, Terminal};
use super::text_grid::symbols;
use crate::logic::wide::{Link, Position, Step};
use crate::logic::{CandidateRole, HouseRole};
use crate::rules::{Candidate, Cell, CellSet, Digit, DigitSet, Puzzle};

const BASE_TINT: Colour = [224, 236, 253];
const COVER_TINT: Colour = [253, 240, 214];
const PATTERN_TINT: Colour = [190, 214, 250];
const LETTER_TINT: Colour = [140, 174, 232];
const GREEN: Colour = [8, 122, 60];
const PURPLE: Colour = [128, 48, 168];
/// Room for the numbers of the rows and columns.
const MARGIN: f32 = 20.0;
/// The font size at which pencil marks are drawn. Cells are made as large as that takes.
const MARK_SIZE: f32 = 11.5;

/// What to mark on a position.
#[derive(Default)]
struct Marking {
    base: CellSet,
    cover: CellSet,
    pattern: CellSet,
    roles: Vec<(Candidate, CandidateRole)>,
    arrows: Vec<Link>,
    place: Vec<Candidate>,
    eliminate: Vec<Candidate>,
    /// The cells of a colouring's colours A, B, C and D.
    colours: Vec<CellSet>,
}

pub(crate) struct Diagram {
    /// It has marks only if the step rests on them. Most singles are seen from the placed digits.
    board: Board,
    marking: Marking,
}

impl Diagram {
    pub(crate) fn of(step: &Step, position: &Position) -> Self {
        let evidence = step.evidence(position);
        let tinted = |role| {
            let houses = evidence.houses.iter().filter(|(_, played)| *played == role);
            let cages = evidence.cages.iter().filter(|(_, played)| *played == role);
            let parts = houses.map(|&(house, _)| position.cells_of(house)).chain(cages.map(|(cage, _)| cage.cells()));
            parts.fold(CellSet::EMPTY, |cells, part| cells | part)
        };
        let marking = Marking {
            base: tinted(HouseRole::Base),
            cover: tinted(HouseRole::Cover),
            pattern: evidence.cells,
            roles: evidence.candidates,
            arrows: evidence.links,
            place: step.place.clone(),
            eliminate: step.eliminate.clone(),
            colours: step.colours(),
        };
        Self::new(position, marking, step.needs_marks(position))
    }

    /// Only the houses to look at.
    pub(crate) fn focus(step: &Step, position: &Position) -> Self {
        Self::pointing_at(position.0.cells_in(&step.evidence(position).focus), position)
    }

    /// Only some cells to look at.
    pub(crate) fn pointing_at(base: CellSet, position: &Position) -> Self {
        Self::new(position, Marking { base, ..Marking::default() }, false)
    }

    /// Only the digits that a run of steps places.
    pub(crate) fn placing(place: Vec<Candidate>, position: &Position) -> Self {
        Self::new(position, Marking { place, ..Marking::default() }, false)
    }

    fn new(position: &Position, marking: Marking, shows_marks: bool) -> Self {
        let mut puzzle = Puzzle::empty(position.rules().clone());
        for placed in position.grid().digits() {
            let set = if position.given_cells().contains(placed.cell) { Puzzle::set_given } else { Puzzle::set_entry };
            set(&mut puzzle, placed.cell, placed.digit);
        }
        for cell in position.empty_cells().iter().filter(|_| shows_marks) {
            puzzle.set_marks(cell, position.candidates(cell));
        }
        Self { board: Board::of(&puzzle), marking }
    }

    pub(crate) fn shows_marks(&self) -> bool {
        self.board.has_marks()
    }

    pub(crate) fn lines(&self, terminal: &Terminal) -> Vec<String> {
        let (rules, marking, shows_marks) = (self.board.rules(), &self.marking, self.shows_marks());
        terminal.ruled(rules, |cell| {
            let (square, in_pattern) = (self.board.square(cell), marking.pattern.contains(cell));
            match (
                self.placed(cell).map(|digit| rules.symbol(digit)),
                square.digit.map(|(digit, _)| rules.symbol(digit)),
            ) {
                (_, None) if shows_marks => self.candidates(cell, terminal),
                (Some(digit), _) => terminal.paint(Style::Found, &format!("[{digit}]")),
                (_, Some(digit)) if shows_marks => {
                    terminal.paint(if in_pattern { Style::Evidence } else { Style::Faint }, &format!("<{digit}>"))
                }
                (_, Some(digit)) if in_pattern => terminal.paint(Style::Evidence, &format!("({digit})")),
                (_, Some(digit)) => format!(" {digit} "),
                _ if in_pattern => terminal.paint(Style::Evidence, "( )"),
                _ if (marking.base | marking.cover).contains(cell) => terminal.paint(Style::Evidence, " _ "),
                _ => terminal.paint(Style::Faint, " · "),
            }
        })
    }

    /// As players write them: `(57)` in the pattern, and `57-2` where 2 goes.
    fn candidates(&self, cell: Cell, terminal: &Terminal) -> String {
        let in_cell = |list: &[Candidate]| -> DigitSet {
            list.iter().filter(|candidate| candidate.cell == cell).map(|candidate| candidate.digit).collect()
        };
        let (rules, marks) = (self.board.rules(), self.board.square(cell).marks);
        let (placed, lost) = (in_cell(&self.marking.place), in_cell(&self.marking.eliminate));
        let lost = if placed.is_empty() { lost } else { marks - placed };
        let kept = symbols(rules, marks - lost);
        let has_role = self.marking.roles.iter().any(|(candidate, _)| candidate.cell == cell);
        let (kept, end) = match self.letter(cell) {
            _ if !placed.is_empty() => (terminal.paint(Style::Found, &format!("[{kept}]")), ""),
            Some(letter) => (terminal.paint(Style::Evidence, &format!("({kept}){}", letter.to_ascii_lowercase())), ""),
            None if has_role || self.marking.pattern.contains(cell) => {
                (terminal.paint(Style::Evidence, &format!("({kept})")), "")
            }
            None => (format!(" {kept}"), " "),
        };
        if lost.is_empty() {
            kept + end
        } else {
            kept + &terminal.paint(Style::Wrong, &format!("-{}", symbols(rules, lost)))
        }
    }

    pub(crate) fn drawing(&self) -> Drawing {
        let (rules, marking) = (self.board.rules(), &self.marking);
        let unit = Frame { rules, corner: [MARGIN; 2], cell: 1.0 };
        let frame = Frame { cell: (MARK_SIZE / unit.mark_size()).round(), ..unit };
        let mut drawing = Drawing::new([f32::from(rules.side()) * frame.cell + MARGIN + 4.0; 2]);
        drawing.shade_windows(frame);
        for (cells, tint) in [(marking.cover, COVER_TINT), (marking.base, BASE_TINT), (marking.pattern, PATTERN_TINT)] {
            drawing.tint(frame, cells, tint);
        }
        drawing.ruling(frame);
        for line in 1..=rules.side() {
            let (along, text) = (MARGIN + frame.cell * (f32::from(line) - 0.5), line.to_string());
            for [x, y] in [[along, 9.0], [9.0, along]] {
                drawing.label([x - Face::of(false).width(&text) * MARK_SIZE / 2.0, y + 4.0], MARK_SIZE, &text, GREY);
            }
        }
        marking.arrows.iter().for_each(|arrow| draw_arrow(&mut drawing, frame, arrow));
        rules.cells().iter().for_each(|cell| self.draw_cell(&mut drawing, frame, cell));
        drawing
    }

    fn placed(&self, cell: Cell) -> Option<Digit> {
        self.marking.place.iter().find(|placed| placed.cell == cell).map(|placed| placed.digit)
    }

    fn letter(&self, cell: Cell) -> Option<char> {
        self.marking.colours.iter().zip('A'..).find(|(cells, _)| cells.contains(cell)).map(|(_, letter)| letter)
    }

    fn draw_cell(&self, drawing: &mut Drawing, frame: Frame, cell: Cell) {
        let (square, marking) = (self.board.square(cell), &self.marking);
        if let Some(letter) = self.letter(cell) {
            drawing.label(frame.point(cell, [0.22, 0.79]), 0.8 * frame.cell, &letter.to_string(), LETTER_TINT);
        }
        if let Some((digit, ink)) = square.digit {
            return drawing.digit(frame, cell, digit, ink);
        }
        if let Some(digit) = self.placed(cell) {
            let (centre, size) = frame.digit(cell);
            drawing.shapes.push(Shape::Ring { centre, radius: 0.62 * size, width: 2.0, colour: BLUE });
            if square.marks.is_empty() {
                return drawing.digit(frame, cell, digit, Ink::Found);
            }
        }
        for digit in square.marks {
            let (candidate, [x, y]) = (Candidate::new(cell, digit), frame.mark(cell, digit));
            let role = marking.roles.iter().find(|(marked, _)| *marked == candidate).map(|&(_, role)| role);
            let colour = match role {
                _ if marking.eliminate.contains(&candidate) => RED,
                _ if marking.place.contains(&candidate) => BLUE,
                None => GREY,
                Some(CandidateRole::Key) => BLUE,
                Some(CandidateRole::On) => GREEN,
                Some(CandidateRole::Off) => PURPLE,
                Some(CandidateRole::Fin) => AMBER,
            };
            drawing.mark(frame, cell, digit, colour);
            if colour == RED {
                drawing.line([x - 5.0, y + 5.0], [x + 5.0, y - 5.0], 1.2, RED);
            } else if colour == PURPLE {
                drawing.line([x - 4.5, y + 5.8], [x + 4.5, y + 5.8], 1.2, PURPLE);
            } else if colour != GREY {
                drawing.shapes.push(Shape::Ring { centre: [x, y], radius: 6.5, width: 1.0, colour });
            }
        }
    }
}

/// An arrow between the nearest candidates of its two ends. Within a cell there is no room for one.
fn draw_arrow(drawing: &mut Drawing, frame: Frame, Link { from: tail, to: head, strong, .. }: &Link) {
    let point = |candidate: &Candidate| frame.mark(candidate.cell, candidate.digit);
    let length = |(from, to): &(Point, Point)| (to[0] - from[0]).hypot(to[1] - from[1]);
    let pairs =
        tail.iter().flat_map(|from| head.iter().filter(|to| to.cell != from.cell).map(|to| (point(from), point(to))));
    let Some((from, to)) = pairs.min_by(|a, b| length(a).total_cmp(&length(b))) else { return };
    let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / length(&(from, to)));
    let (from, to) = ([from[0] + 7.0 * dx, from[1] + 7.0 * dy], [to[0] - 7.0 * dx, to[1] - 7.0 * dy]);
    drawing.shapes.push(Shape::Line { from, to, width: 1.2, colour: AMBER, dashed: !strong });
    for side in [-2.8, 2.8] {
        drawing.line([to[0] - 5.5 * dx - side * dy, to[1] - 5.5 * dy + side * dx], to, 1.2, AMBER);
    }
}
