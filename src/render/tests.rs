use super::board::Board;
use super::drawing::Shape;
use super::paragraph::visible_width;
use super::terminal::Terminal;
use super::{sheets, svg};
use crate::rules::{Cage, Grid, Puzzle, Rules};

const PLAIN: Terminal = Terminal { colour: false, width: 80 };

fn cage(cells: &str, sum: u16) -> Cage {
    Cage::new(cells.split(' ').map(|cell| cell.parse().unwrap()), Some(sum))
}

fn shown(rules: &Rules, givens: &str) -> Vec<String> {
    PLAIN.board(&Board::of_grid(rules, &Grid::parse(rules, givens).unwrap()))
}

#[test]
fn colour_takes_no_room_in_the_layout() {
    let terminal = Terminal { colour: true, width: 80 };
    let grid = terminal.board(&Board::of(&Puzzle::empty(Rules::default())));
    assert!(terminal.beside(&grid, &grid).iter().all(|line| visible_width(line) == 65));
}

#[test]
fn the_terminal_rules_regions_and_diagonals() {
    let rules = Rules::jigsaw("aaabcabbccdbcddd".chars()).unwrap().with_diagonals().with_symbols("WXYZ").unwrap();
    let expected = [
        "┌───────────┬───┐",
        "│╲W   X   · │ ╱ │",
        "├───┐   ┌───┘   │",
        "│ · │ ╲ │ ╱   · │",
        "│   └───┼───┐   │",
        "│ ·   ╱ │ ╲ │ · │",
        "│   ┌───┘   └───┤",
        "│ ╱ │ ·   ·   ╲ │",
        "└───┴───────────┘",
    ];
    assert_eq!(shown(&rules, "1200000000000000"), expected);
}

#[test]
fn the_terminal_draws_cages_and_lists_those_that_it_cannot() {
    let cages = [cage("r1c1 r2c1", 3), cage("r1c2 r1c3 r1c4", 9), cage("r3c1 r4c4", 5)];
    let expected = [
        "┏3━━━9━━┳━━━━━━━┓",
        "┃ · ╎ ·   ·   · ┃",
        "┃   ├╌╌╌┃╌╌╌─╌╌╌┃",
        "┃ · ╎ · ┃ ·   · ┃",
        "┣━━━━━━━╋━━━━━━━┫",
        "┃ ·   · ┃ ·   · ┃",
        "┃       ┃       ┃",
        "┃ ·   · ┃ ·   · ┃",
        "┗━━━━━━━┻━━━━━━━┛",
        "r3c1 + r4c4 = 5",
    ];
    assert_eq!(shown(&Rules::sized(4).unwrap().with_cages(cages).unwrap(), &"0".repeat(16)), expected);
}

#[test]
fn a_cage_is_outlined_by_one_dashed_line_a_side_and_shows_its_sum() {
    let rules = Rules::default().with_cages([cage("r1c1 r2c1 r2c2", 17)]).unwrap();
    let drawing = sheets::alone(&Board::of(&Puzzle::empty(rules)));
    assert_eq!(drawing.shapes.iter().filter(|shape| matches!(shape, Shape::Line { dashed: true, .. })).count(), 6);
    assert!(svg::write(&drawing, "").contains(">17</text>"));
}

#[test]
fn titles_and_symbols_stay_text_in_an_svg() {
    let rules = Rules::sized(4).unwrap().with_symbols("<&>x").unwrap();
    let board = Board::of_grid(&rules, &Grid::parse(&rules, "1230000000000000").unwrap());
    let file = svg::write(&sheets::alone(&board), "<b>\u{ffff}\u{1}");
    assert!(file.contains("<title>&lt;b&gt;\u{fffd}\u{fffd}</title>") && file.contains(">&amp;</text>"));
}
