//! A step's evidence on the grid, for the terminal and as a drawing.

use super::board::Ink;
use super::drawing::{AMBER, BLUE, Colour, Drawing, Frame, GREY, Point, RED, Shape};
use super::terminal::{Style, Terminal};
use crate::logic::pattern::Pattern;
use crate::logic::{CandidateRole, Evidence, HouseRole, Link, Position, Step};
use crate::{Candidate, Cell, CellSet, Digit, House};

const BASE_TINT: Colour = [224, 236, 253];
const COVER_TINT: Colour = [253, 240, 214];
const PATTERN_TINT: Colour = [190, 214, 250];
const LETTER_TINT: Colour = [140, 174, 232];
const GREEN: Colour = [8, 122, 60];
const PURPLE: Colour = [128, 48, 168];

/// What to mark on a position.
pub(crate) struct Diagram {
    position: Position,
    evidence: Evidence,
    place: Vec<Candidate>,
    eliminate: Vec<Candidate>,
    /// The cells of a colouring's colours A, B, C and D.
    colours: Vec<CellSet>,
    /// Most singles are seen from the placed digits, and pencil marks would only clutter them.
    shows_marks: bool,
}

impl Diagram {
    pub(crate) fn of(step: &Step, position: &Position) -> Self {
        let colours = match &step.pattern {
            Pattern::Colouring(colouring) => colouring.clusters.iter().flat_map(|cluster| cluster.colours).collect(),
            _ => Vec::new(),
        };
        Self {
            position: *position,
            evidence: step.evidence(position),
            place: step.place.clone(),
            eliminate: step.eliminate.clone(),
            colours,
            shows_marks: step.needs_marks(position),
        }
    }

    /// Only the houses to look at.
    pub(crate) fn focus(step: &Step, position: &Position) -> Self {
        let houses = step.evidence(position).focus.into_iter().map(|house| (house, HouseRole::Base)).collect();
        Self { evidence: Evidence { houses, ..Evidence::default() }, ..Self::placing(Vec::new(), position) }
    }

    /// Only the digits that a run of steps places.
    pub(crate) fn placing(place: Vec<Candidate>, position: &Position) -> Self {
        let (evidence, eliminate, colours) = Default::default();
        Self { position: *position, evidence, place, eliminate, colours, shows_marks: false }
    }

    pub(crate) fn lines(&self, terminal: &Terminal) -> Vec<String> {
        let lit = self.evidence.houses.iter().fold(CellSet::EMPTY, |cells, (house, _)| cells | house.cells());
        let losing: CellSet = self.eliminate.iter().map(|candidate| candidate.cell).collect();
        terminal.ruled(|cell| {
            let in_pattern = self.evidence.cells.contains(cell);
            match (self.placed(cell), self.position.grid().get(cell)) {
                (Some(digit), _) => terminal.paint(Style::Found, &format!("[{digit}]")),
                (_, Some(digit)) if in_pattern => terminal.paint(Style::Evidence, &format!("({digit})")),
                (_, Some(digit)) => format!(" {digit} "),
                _ if losing.contains(cell) => terminal.paint(Style::Wrong, if in_pattern { "(x)" } else { " x " }),
                _ if in_pattern => terminal.paint(Style::Evidence, &format!("({})", self.letter(cell).unwrap_or(' '))),
                _ if lit.contains(cell) => terminal.paint(Style::Evidence, " _ "),
                _ => terminal.paint(Style::Faint, " · "),
            }
        })
    }

    pub(crate) fn drawing(&self) -> Drawing {
        let frame = Frame { corner: [20.0, 20.0], cell: 44.0 };
        let mut drawing = Drawing::new([420.0, 420.0]);
        for (role, tint) in [(HouseRole::Cover, COVER_TINT), (HouseRole::Base, BASE_TINT)] {
            self.evidence
                .houses
                .iter()
                .filter(|(_, played)| *played == role)
                .for_each(|&(house, _)| tint_house(&mut drawing, frame, house, tint));
        }
        self.evidence.cells.iter().for_each(|cell| drawing.tint(frame, cell, PATTERN_TINT));
        drawing.rules(frame);
        for digit in Digit::all() {
            let along = 20.0 + 44.0 * (digit.index() as f32 + 0.5);
            drawing.shapes.extend([[along, 9.0], [9.0, along]].map(|centre| Shape::Digit {
                centre,
                size: 11.0,
                digit,
                colour: GREY,
                bold: false,
            }));
        }
        self.evidence.links.iter().for_each(|link| draw_link(&mut drawing, frame, link));
        Cell::all().for_each(|cell| self.draw_cell(&mut drawing, frame, cell));
        drawing
    }

    fn placed(&self, cell: Cell) -> Option<Digit> {
        self.place.iter().find(|placed| placed.cell == cell).map(|placed| placed.digit)
    }

    fn letter(&self, cell: Cell) -> Option<char> {
        self.colours.iter().zip('A'..).find(|(cells, _)| cells.contains(cell)).map(|(_, letter)| letter)
    }

    fn draw_cell(&self, drawing: &mut Drawing, frame: Frame, cell: Cell) {
        if let Some(letter) = self.letter(cell) {
            let (baseline, size) = (frame.point(cell, [0.22, 0.79]), 0.8 * frame.cell);
            drawing.shapes.push(Shape::Label { baseline, size, text: letter.into(), colour: LETTER_TINT });
        }
        if let Some(digit) = self.position.grid().get(cell) {
            return drawing.digit(
                frame,
                cell,
                digit,
                if self.position.given_cells().contains(cell) { Ink::Given } else { Ink::Entry },
            );
        }
        if let Some(digit) = self.placed(cell) {
            drawing.shapes.push(Shape::Ring {
                centre: frame.centre(cell),
                radius: 0.42 * frame.cell,
                width: 2.0,
                colour: BLUE,
            });
            if !self.shows_marks {
                return drawing.digit(frame, cell, digit, Ink::Found);
            }
        }
        for digit in self.position.candidates(cell).iter().filter(|_| self.shows_marks) {
            let (candidate, [x, y]) = (Candidate::new(cell, digit), frame.mark(cell, digit));
            let role = self.evidence.candidates.iter().find(|(marked, _)| *marked == candidate).map(|&(_, role)| role);
            let colour = match role {
                _ if self.eliminate.contains(&candidate) => RED,
                _ if self.place.contains(&candidate) => BLUE,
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

fn tint_house(drawing: &mut Drawing, frame: Frame, house: House, fill: Colour) {
    if let Some((first, last)) = house.cells().first().zip(house.cells().iter().last()) {
        let (corner, end) = (frame.point(first, [0.0, 0.0]), frame.point(last, [1.0, 1.0]));
        drawing.shapes.push(Shape::Rectangle { corner, size: [end[0] - corner[0], end[1] - corner[1]], fill });
    }
}

/// An arrow between the nearest candidates of the link's two ends. Within a cell there is no room for one.
fn draw_link(drawing: &mut Drawing, frame: Frame, link: &Link) {
    let point = |candidate: &Candidate| frame.mark(candidate.cell, candidate.digit);
    let length = |(from, to): &(Point, Point)| (to[0] - from[0]).hypot(to[1] - from[1]);
    let pairs = link
        .from
        .iter()
        .flat_map(|from| link.to.iter().filter(|to| to.cell != from.cell).map(|to| (point(from), point(to))));
    let Some((from, to)) = pairs.min_by(|a, b| length(a).total_cmp(&length(b))) else { return };
    let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / length(&(from, to)));
    let (from, to) = ([from[0] + 7.0 * dx, from[1] + 7.0 * dy], [to[0] - 7.0 * dx, to[1] - 7.0 * dy]);
    drawing.shapes.push(Shape::Line { from, to, width: 1.2, colour: AMBER, dashed: !link.strong });
    for side in [-2.8, 2.8] {
        drawing.line([to[0] - 5.5 * dx - side * dy, to[1] - 5.5 * dy + side * dx], to, 1.2, AMBER);
    }
}
