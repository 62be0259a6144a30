//! Grids as lines of text.

use super::board::{Board, Flag, Ink, Square};
use super::outline::{Enclosure, Place, cell_at, enclosures, houses, parts_blocks};
use super::paragraph::{visible_width, wrap};
use super::terminal::{Style, Terminal};
use crate::rules::{Cell, DigitSet, HouseKind, Rules};

/// The junctions of lines, by which arms they have: 1 up, 2 right, 4 down and 8 left.
const LIGHT_JUNCTIONS: &str = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
const HEAVY_JUNCTIONS: &str = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";

/// What runs between two cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wall {
    None,
    /// The edge of a box or region, in a puzzle with no cages.
    Plain,
    /// The edge of a cage alone.
    Dashed,
    /// The edge of both.
    Heavy,
    /// The edge of a box, where a cage passes through it.
    Door,
}

impl Wall {
    fn upright(self) -> &'static str {
        match self {
            Self::None | Self::Door => " ",
            Self::Plain => "│",
            Self::Dashed => "╎",
            Self::Heavy => "┃",
        }
    }

    fn level(self) -> char {
        match self {
            Self::None | Self::Door => ' ',
            Self::Plain => '─',
            Self::Dashed => '╌',
            Self::Heavy => '━',
        }
    }
}

/// The lines of one puzzle's grid.
struct Walls<'a> {
    rules: &'a Rules,
    /// The cages that lines can show: those in one piece that overlap no earlier one.
    cages: Vec<Enclosure<'a>>,
}

impl Walls<'_> {
    fn between(&self, places: [Place; 2]) -> Wall {
        let [first, second] = places.map(|place| {
            let cell = cell_at(self.rules, place)?;
            self.cages.iter().position(|drawn| drawn.cage.cells().contains(cell))
        });
        match (parts_blocks(self.rules, places), first == second) {
            (true, _) if self.cages.is_empty() => Wall::Plain,
            (true, true) if first.is_some() => Wall::Door,
            (true, _) => Wall::Heavy,
            (false, false) => Wall::Dashed,
            (false, true) => Wall::None,
        }
    }

    fn above(&self, [row, column]: Place) -> Wall {
        self.between([[row - 1, column], [row, column]])
    }

    fn left_of(&self, [row, column]: Place) -> Wall {
        self.between([[row, column - 1], [row, column]])
    }

    /// The junction at a place's top left corner.
    fn junction(&self, place @ [row, column]: Place) -> char {
        let arms =
            [self.left_of([row - 1, column]), self.above(place), self.left_of(place), self.above([row, column - 1])];
        let of = |walls: [Wall; 2]| (0..4).filter(|&arm| walls.contains(&arms[arm])).map(|arm| 1 << arm).sum();
        match of([Wall::Heavy, Wall::Door]) {
            0 => LIGHT_JUNCTIONS.chars().nth(of([Wall::Plain, Wall::Dashed])),
            heavy => HEAVY_JUNCTIONS.chars().nth(heavy),
        }
        .unwrap_or(' ')
    }

    /// The sum that is written in the line above a place.
    fn sum(&self, place: Place) -> Option<u16> {
        let cell = cell_at(self.rules, place)?;
        self.cages.iter().find(|drawn| drawn.cage.cells().first() == Some(cell))?.cage.sum()
    }
}

impl Terminal {
    /// A grid with its lines. A cage's sum stands in the line above its first cell; cages that lines cannot show are
    /// listed under the grid.
    pub(crate) fn ruled(&self, rules: &Rules, text: impl Fn(Cell) -> String) -> Vec<String> {
        let (cages, listed): (Vec<_>, _) =
            enclosures(rules).into_iter().partition(|cage| cage.depth == 0 && cage.pieces.len() == 1);
        let (walls, side) = (Walls { rules, cages }, i32::from(rules.side()));
        let text =
            |place: Place| cell_at(rules, place).map(|cell| textured(rules, cell, text(cell))).unwrap_or_default();
        let texts: Vec<Vec<_>> = (0..side).map(|row| (0..side).map(|column| text([row, column])).collect()).collect();
        let width = |column: usize| texts.iter().map(|row| visible_width(&row[column])).max().unwrap_or(0);
        let widths: Vec<_> = (0..texts.len()).map(width).chain([0]).collect();
        // Among boxes alone, only their edges take room.
        let is_even = rules.box_shape().is_none() || !walls.cages.is_empty();
        let is_ruled: Vec<_> = (0..=side)
            .map(|column| is_even || (0..side).any(|row| walls.left_of([row, column]) != Wall::None))
            .collect();
        let mut lines = Vec::new();
        for row in 0..=side {
            let (mut rule, mut cells) = (String::new(), String::new());
            for (column, place) in (0..=side).map(|column| (column as usize, [row, column])) {
                if is_ruled[column] {
                    rule.push(walls.junction(place));
                    cells += &self.paint(Style::Faint, walls.left_of(place).upright());
                }
                let sum = walls.sum(place).map(|sum| sum.to_string()).unwrap_or_default();
                rule.extend(sum.chars().chain(std::iter::repeat(walls.above(place).level())).take(widths[column]));
                if let Some(text) = texts.get(row as usize).and_then(|row| row.get(column)) {
                    cells += &format!("{text}{:1$}", "", widths[column] - visible_width(text));
                }
            }
            if is_even || (0..side).any(|column| walls.above([row, column]) != Wall::None) {
                // Faint sums would be hard to read.
                lines.push(if walls.cages.is_empty() { self.paint(Style::Faint, &rule) } else { rule });
            }
            lines.extend((row < side).then_some(cells));
        }
        let grid_width = visible_width(&lines[0]);
        lines.extend(listed.iter().flat_map(|cage| wrap(&equation(cage), grid_width)));
        lines
    }

    pub(crate) fn board(&self, board: &Board) -> Vec<String> {
        let bracket_givens = self.brackets_givens(board);
        self.ruled(board.rules(), |cell| self.square(board.rules(), board.square(cell), bracket_givens))
    }

    /// A grid of candidates as players exchange them: each cell's digit, or else its pencil marks.
    ///
    /// Where a lone candidate could pass for a placed digit, those are `<5>`, as in a step's diagram.
    pub(crate) fn marks(&self, board: &Board) -> Vec<String> {
        let has_lone = board.rules().cells().iter().any(|cell| board.square(cell).marks.len() == 1);
        let [open, close] = if has_lone { ['<', '>'] } else { [' '; 2] };
        self.ruled(board.rules(), |cell| match board.square(cell) {
            Square { digit: Some((digit, _)), .. } => {
                self.paint(Style::Strong, &format!("{open}{}{close}", board.rules().symbol(digit)))
            }
            Square { marks, flag: Some(flag @ Flag::Doubtful), .. } => {
                self.paint(flag_style(flag), &format!(" {}{}", symbols(board.rules(), marks), flag.symbol()))
            }
            Square { marks, .. } => format!(" {:1} ", symbols(board.rules(), marks)),
        })
    }

    /// Without colour, only brackets can tell the givens from the digits found.
    pub(crate) fn brackets_givens(&self, board: &Board) -> bool {
        !self.colour && board.has_ink(Ink::Found) && board.has_ink(Ink::Given)
    }

    fn square(&self, rules: &Rules, square: Square, bracket_givens: bool) -> String {
        let (open, close, style) = match square.digit {
            Some((_, Ink::Given)) if bracket_givens => ('[', ']', None),
            Some((_, Ink::Given)) => (' ', ' ', None),
            Some((_, Ink::Entry)) => ('(', ')', Some(Style::Entry)),
            Some((_, Ink::Found)) => (' ', ' ', Some(Style::Found)),
            None => (' ', ' ', Some(Style::Faint)),
        };
        let face = square.digit.map_or('·', |(digit, _)| rules.symbol(digit));
        let text = format!("{open}{face}{}", square.flag.map_or(close, Flag::symbol));
        match square.flag.map(flag_style).or(style) {
            Some(style) => self.paint(style, &text),
            None => text,
        }
    }
}

pub(crate) fn flag_style(flag: Flag) -> Style {
    if flag == Flag::Wrong { Style::Wrong } else { Style::Warning }
}

pub(super) fn symbols(rules: &Rules, digits: DigitSet) -> String {
    digits.iter().map(|digit| rules.symbol(digit)).collect()
}

/// A cell's text with its spaces shaded in a window, or slanted on a diagonal, which shows without colour too.
fn textured(rules: &Rules, cell: Cell, text: String) -> String {
    let diagonals: Vec<_> = houses(rules, HouseKind::Diagonal).filter(|cells| cells.contains(cell)).collect();
    let texture = match diagonals[..] {
        [_, _, ..] => "╳",
        [cells] if cells.first().map(Cell::column) < cells.iter().last().map(Cell::column) => "╲",
        [_] => "╱",
        [] if houses(rules, HouseKind::Window).any(|cells| cells.contains(cell)) => return text.replace(' ', "░"),
        [] => return text,
    };
    if text.contains('·') { text.replace('·', texture) } else { text.replacen(' ', texture, 1) }
}

fn equation(Enclosure { cage, .. }: &Enclosure) -> String {
    let cells: Vec<_> = cage.cells().iter().map(|cell| cell.to_string()).collect();
    cage.sum().map_or_else(|| cells.join(" ≠ "), |sum| format!("{} = {sum}", cells.join(" + ")))
}
