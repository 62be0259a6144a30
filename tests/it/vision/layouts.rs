//! Finding the grid, however it is ruled, bent or surrounded.

use image::imageops;
use sudokulens::vision::ReadError;
use sudokulens::{Cell, CellSet, Grid};

use super::sheet::{BLACK, Sheet, WHITE, at};
use super::{CORNERS, PLACE, assert_near, blank, cell, printed, puzzle, renamed, solution};

#[test]
fn a_grid_at_any_angle() {
    let mut sheet = Sheet::new(560, 560, WHITE);
    sheet.puzzle(at(100, 100, 40), &puzzle());
    for degrees in [17f32, 45.0, 130.0, 250.0] {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let turn = |x: f32, y: f32| [280.0 + x * cos - y * sin, 280.0 + x * sin + y * cos];
        assert_eq!(sheet.warped(|x, y| turn(x - 280.0, y - 280.0)).givens(), [puzzle()], "{degrees}°");
    }
}

#[test]
fn rippled_folded_and_curling_paper() {
    let flat = printed(&puzzle());
    let rippled = flat.warped(|x, y| [x + 9.0 * (y / 50.0).sin(), y + 12.0 * (x / 60.0).sin()]);
    let folded = flat.warped(|x, y| [x, y + 0.2 * (x - 230.0).abs() - 20.0]);
    let curling = flat.warped(|x, y| [x + (x / 380.0).powi(6) * 40.0, y + (x / 400.0).powi(4) * 30.0]);
    assert_eq!([rippled, folded, curling].map(|sheet| sheet.givens()), [[puzzle()]; 3]);
}

#[test]
fn a_border_cut_off_on_every_side() {
    let cut = imageops::crop_imm(&printed(&puzzle()).0, 64, 64, 353, 353).to_image();
    assert_eq!(Sheet(cut).givens(), [puzzle()]);
}

#[test]
fn a_column_beyond_the_frame_is_doubtful_and_the_rest_stay_in_place() {
    let cut = Sheet(imageops::crop_imm(&printed(&puzzle()).photographed().0, 104, 0, 376, 480).to_image());
    let reading = cut.read().unwrap().remove(0);
    let lost: CellSet = Cell::all().filter(|cell| cell.index() % 9 == 0).collect();
    assert!(lost.is_subset(reading.doubtful), "{reading:?}");
    assert!((!lost).iter().all(|cell| reading.puzzle.givens().get(cell) == puzzle().get(cell)), "{reading:?}");
}

#[test]
fn cells_under_a_scrap_of_the_same_paper_are_doubtful() {
    let reading = printed(&puzzle()).fill([263, 343], [75, 74], WHITE).photographed().read().unwrap().remove(0);
    assert_eq!(reading.doubtful, ["r8c6", "r8c7", "r9c6", "r9c7"].map(cell).into_iter().collect());
}

#[test]
fn a_mirror_image() {
    let reading = Sheet(imageops::flip_horizontal(&printed(&puzzle()).0)).read().unwrap().remove(0);
    assert_eq!(reading.puzzle.givens(), &puzzle());
    assert_near(reading.corners(), CORNERS.map(|[x, y]| [480.0 - x, y]));
}

#[test]
fn a_grid_with_two_squares_of_the_paper_to_a_cell() {
    let (mut sheet, place) = (Sheet::new(720, 720, WHITE), at(96, 144, 48));
    sheet.rule(at(0, 0, 24), 30, 1, 1, [150, 170, 210]).rule(place, 9, 1, 2, BLACK);
    assert_eq!(sheet.digits(place, &puzzle(), BLACK).photographed().givens(), [puzzle()]);
}

#[test]
fn equal_puzzles_of_a_document_keep_their_order_though_one_is_in_the_middle() {
    let (mut page, puzzles) = (Sheet::new(400, 960, WHITE), [0, 1, 2].map(renamed));
    for (index, grid) in (0..).zip(&puzzles) {
        page.puzzle(at(60, 30 + 310 * index, 30), grid);
    }
    assert_eq!(page.givens(), puzzles);
    assert_eq!(page.photographed().givens()[0], puzzles[1]);
}

#[test]
fn box_lines_alone_no_lines_at_all_and_tiles() {
    assert_eq!(blank().rule(PLACE, 9, 3, 2, BLACK).digits(PLACE, &puzzle(), BLACK).givens(), [puzzle()]);
    assert_eq!(blank().digits(PLACE, &puzzle(), BLACK).givens(), [puzzle()]);
    let mut tiles = blank();
    tiles.fill([60, 60], [360, 360], [215, 225, 240]).rule(PLACE, 9, 1, 6, WHITE);
    assert_eq!(tiles.digits(PLACE, &puzzle(), BLACK).givens(), [puzzle()]);
}

#[test]
fn a_number_pad_attached_below() {
    let mut sheet = printed(&puzzle());
    sheet.rule(at(60, 100, 40), 9, 1, 1, BLACK);
    for digit in 1..=9 {
        sheet.digit(PLACE, [9, u32::from(digit) - 1], digit, BLACK);
    }
    assert_eq!(sheet.givens(), [puzzle()]);
}

#[test]
fn a_number_pad_below_a_grid_without_lines() {
    let mut sheet = blank();
    for digit in 1..=9 {
        sheet.digit(PLACE, [9, u32::from(digit) - 1], digit, [140; 3]);
    }
    assert_eq!(sheet.digits(PLACE, &puzzle(), BLACK).givens(), [puzzle()]);
}

#[test]
fn a_grid_on_squared_paper() {
    let mut sheet = Sheet::new(640, 640, WHITE);
    sheet.rule(at(0, 0, 32), 20, 1, 1, [150, 170, 210]).rule(at(128, 192, 32), 9, 3, 3, BLACK);
    assert_eq!(sheet.digits(at(128, 192, 32), &puzzle(), BLACK).givens(), [puzzle()]);
}

#[test]
fn every_puzzle_of_a_page_in_reading_order_however_close() {
    let puzzles = [0, 1, 2, 3].map(renamed);
    for gap in [0, 9, 18, 30, 50] {
        let mut page = Sheet::new(620 + gap, 620 + gap, WHITE);
        for (index, grid) in (0..).zip(&puzzles) {
            page.puzzle(at(40 + index % 2 * (270 + gap), 40 + index / 2 * (270 + gap), 30), grid);
        }
        assert_eq!(page.givens(), puzzles, "gap of {gap}");
    }
}

#[test]
fn the_largest_puzzle_comes_first() {
    let mut page = Sheet::new(800, 480, WHITE);
    page.puzzle(at(20, 20, 28), &renamed(1)).puzzle(at(340, 40, 44), &puzzle());
    assert_eq!(page.givens(), [puzzle(), renamed(1)]);
}

#[test]
fn a_small_grid_on_a_large_page() {
    assert_eq!(Sheet::new(1700, 2200, WHITE).puzzle(at(1300, 1800, 20), &puzzle()).givens(), [puzzle()]);
}

#[test]
fn an_answer_grid_is_skipped_unless_it_is_alone() {
    for pitch in [22, 44] {
        let mut page = Sheet::new(900, 480, WHITE);
        assert_eq!(page.puzzle(at(470, 40, pitch), &solution()).givens(), [solution()]);
        assert_eq!(page.puzzle(PLACE, &renamed(1)).givens(), [renamed(1)]);
    }
}

#[test]
fn other_sizes_are_named() {
    for (cells, stride, pitch) in [(4, 2, 80), (6, 3, 60), (8, 4, 48), (10, 5, 40), (12, 4, 34), (16, 4, 27)] {
        let (mut sheet, place) = (blank(), at(24, 24, pitch));
        sheet.rule(place, cells, 1, 1, BLACK).rule(place, cells, stride, 3, BLACK);
        for index in (0..cells * cells).filter(|index| index * index % 7 < 2) {
            let (row, column) = (index / cells, index % cells);
            sheet.digit(place, [row, column], ((row * 3 + row / 3 + column) % cells.min(9)) as u8 + 1, BLACK);
        }
        assert_eq!(sheet.read().err(), Some(ReadError::OtherSize(cells as usize)));
    }
}

#[test]
fn an_empty_grid_and_a_table_of_figures_are_no_puzzle() {
    assert_eq!(printed(&Grid::EMPTY).read(), Err(ReadError::NoGrid));
    let table = Grid::from_values(std::array::from_fn(|index| (index % 3 + 1) as u8)).unwrap();
    assert_eq!(printed(&table).read(), Err(ReadError::NoGrid));
}
