//! The reader, on pictures drawn here.

mod accidents;
mod layouts;
mod marks;
mod sheet;

use image::imageops;
use sheet::{BLACK, Place, Sheet, WHITE, at, row_and_column, sample};
use sudokulens::solve::solve;
use sudokulens::vision::{Picture, ReadError, ReadOptions, Scanner, outline, read, read_with_debug};
use sudokulens::{Cell, CellSet, Control, Digit, Grid};

const PLACE: Place = at(60, 60, 40);
const CORNERS: [[f32; 2]; 4] = [[60.5, 60.5], [420.5, 60.5], [420.5, 420.5], [60.5, 420.5]];

fn puzzle() -> Grid {
    "000400092001059080000607000030000670006804500094000010000102000050980300210005000".parse().unwrap()
}

fn solution() -> Grid {
    solve(&puzzle()).unique().unwrap()
}

/// Another puzzle: the first with its digits renamed.
fn renamed(shift: u8) -> Grid {
    Grid::from_values(puzzle().values().map(|value| if value == 0 { 0 } else { (value - 1 + shift) % 9 + 1 })).unwrap()
}

fn blank() -> Sheet {
    Sheet::new(480, 480, WHITE)
}

fn printed(grid: &Grid) -> Sheet {
    blank().puzzle(PLACE, grid).clone()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn assert_near(found: [[f32; 2]; 4], expected: [[f32; 2]; 4]) {
    let near = found.as_flattened().iter().zip(expected.as_flattened()).all(|(a, b)| (a - b).abs() < 3.0);
    assert!(near, "{found:?} is not {expected:?}");
}

#[test]
fn the_sample_photo_is_read_without_doubt() {
    let readings = read(&sample(), &ReadOptions::default(), &Control::new()).unwrap();
    assert_eq!(readings.len(), 1);
    assert_eq!((readings[0].puzzle.givens(), readings[0].doubtful), (&puzzle(), CellSet::EMPTY));
}

#[test]
fn corners_follow_the_digits_whichever_way_the_page_lies() {
    let (mut sheet, mut corners) = (printed(&puzzle()), CORNERS);
    for _ in 0..4 {
        let reading = sheet.read().unwrap().remove(0);
        assert_eq!(reading.puzzle.givens(), &puzzle());
        assert_near(reading.corners(), corners);
        sheet = Sheet(imageops::rotate90(&sheet.0));
        corners = corners.map(|[x, y]| [480.0 - y, x]);
    }
}

#[test]
fn a_misprint_stays_and_is_pointed_out() {
    let mut misprint = puzzle();
    misprint.set(cell("r1c1"), Digit::new(4));
    let reading = printed(&misprint).read().unwrap().remove(0);
    assert_eq!(reading.puzzle.givens(), &misprint);
    assert_eq!(reading.doubtful, [cell("r1c1"), cell("r1c4")].into_iter().collect());
}

#[test]
fn a_puzzle_with_many_solutions_gains_no_clue() {
    let loose: Grid =
        "900100005005090201800040000000080000000700000000026009200300006000200900001904570".parse().unwrap();
    assert_eq!(printed(&loose).givens(), [loose]);
}

#[test]
fn a_players_digits_are_told_by_their_colour_and_a_wrong_one_stays_wrong() {
    let mut entries = Grid::EMPTY;
    for cell in (!puzzle().filled()).iter().step_by(3) {
        entries.set(cell, solution().get(cell));
    }
    entries.set(cell("r1c1"), Digit::new(8));
    for (paper, ink, pen) in [(WHITE, BLACK, [30, 90, 220]), ([25, 28, 36], WHITE, [255, 170, 60])] {
        let mut app = Sheet::new(480, 480, paper);
        app.rule(PLACE, 9, 1, 1, [128; 3]).rule(PLACE, 9, 3, 3, ink);
        let reading = app.digits(PLACE, &puzzle(), ink).digits(PLACE, &entries, pen).read().unwrap().remove(0);
        assert_eq!((reading.puzzle.givens(), reading.puzzle.entries()), (&puzzle(), &entries));
    }
}

#[test]
fn pencil_marks_are_reported_and_are_not_digits() {
    let mut sheet = printed(&puzzle());
    let marked: CellSet = (!puzzle().filled()).iter().step_by(4).collect();
    for cell in marked {
        let [row, column] = row_and_column(cell);
        let notes = at(PLACE.left + column * 40 + 1, PLACE.top + row * 40 + 1, 13);
        for digit in [1, 5, 6, 8] {
            sheet.digit(notes, [u32::from(digit - 1) / 3, u32::from(digit - 1) % 3], digit, BLACK);
        }
    }
    let reading = sheet.read().unwrap().remove(0);
    assert_eq!((reading.puzzle.position(), reading.marked), (puzzle(), marked));
}

#[test]
fn rough_corners_in_any_order_choose_the_grid() {
    let mut page = Sheet::new(1000, 480, WHITE);
    page.puzzle(PLACE, &puzzle()).puzzle(at(500, 20, 48), &renamed(1));
    let mut options = ReadOptions::default();
    options.corners = Some([[428.0, 412.0], [52.0, 66.0], [67.0, 428.0], [414.0, 52.0]]);
    let readings = read(&page.picture(), &options, &Control::new()).unwrap();
    assert_eq!((readings.len(), readings[0].puzzle.givens()), (1, &puzzle()));
    assert_near(readings[0].corners(), CORNERS);
}

#[test]
fn senseless_corners_find_no_grid() {
    let picture = printed(&puzzle()).picture();
    let far = CORNERS.map(|corner| corner.map(|at| at * 1e20));
    let in_line = [[0.0, 0.0], [1.0, 1.0], [2.0, 2.0], [3.0, 3.0]];
    for corners in [[[5.0; 2]; 4], [[f32::NAN; 2]; 4], [[f32::INFINITY; 2]; 4], far, in_line] {
        let mut options = ReadOptions::default();
        options.corners = Some(corners);
        assert_eq!(read(&picture, &options, &Control::new()), Err(ReadError::NoGrid), "{corners:?}");
    }
}

#[test]
fn degenerate_pictures_are_refused() {
    let patterns: [fn(u32, u32) -> u8; 5] = [
        |_, _| 0,
        |x, y| ((x * 7919 + y * 104_729).wrapping_mul(x ^ y ^ 0x9e37_79b9).wrapping_mul(0x85eb_ca6b) >> 24) as u8,
        |x, _| if x % 12 < 2 { 0 } else { 255 },
        |x, y| if (x + y) % 2 == 0 { 0 } else { 255 },
        |x, y| if x % 11 == 0 || y % 11 == 0 { 0 } else { 255 },
    ];
    for (width, height) in [(1, 1), (1, 10_000), (10_000, 1), (2, 3), (3000, 12), (400, 330)] {
        for pattern in patterns {
            let sheet = Sheet(image::RgbImage::from_fn(width, height, |x, y| image::Rgb([pattern(x, y); 3])));
            assert!(sheet.read().is_err(), "{width}×{height}");
            assert!(width.min(height) > 100 || outline(&sheet.picture()).is_none());
        }
    }
}

#[test]
fn reading_can_be_cancelled() {
    let control = Control::new().with_cancel(&|| true);
    assert_eq!(read(&sample(), &ReadOptions::default(), &control), Err(ReadError::Stopped));
}

#[test]
fn each_stage_shows_its_work_even_when_nothing_is_found() {
    let stages = |sheet: Sheet| {
        let mut names = Vec::new();
        let mut show = |name: &str, _: Picture| names.push(name.to_owned());
        let found = read_with_debug(&sheet.picture(), &ReadOptions::default(), &Control::new(), &mut show);
        assert_eq!(found, sheet.read());
        names
    };
    assert_eq!(stages(printed(&puzzle())), ["1-decode", "2-propose", "3-fit", "4-classify", "5-decide"]);
    assert_eq!(stages(blank()), ["1-decode", "2-propose", "3-fit"]);
}

#[test]
fn the_outline_needs_no_digits() {
    assert_near(outline(&printed(&Grid::EMPTY).picture()).unwrap(), CORNERS);
}

#[test]
fn the_scanner_is_sure_once_two_frames_agree_and_forgets_a_puzzle_taken_away() {
    let mut scanner = Scanner::new();
    let mut push = |sheet: Sheet| {
        let scan = scanner.push(&sheet.picture(), &Control::new()).unwrap();
        scan.map(|scan| (*scan.reading.puzzle.givens(), scan.sure))
    };
    assert_eq!(push(printed(&puzzle())), Some((puzzle(), false)));
    assert_eq!(push(blank()), None);
    assert_eq!(push(printed(&puzzle()).warped(|x, y| [x + 9.5, y - 4.0])), Some((puzzle(), true)));
    assert_eq!(push(printed(&renamed(1))), Some((renamed(1), false)));
}

#[test]
fn the_scanner_remembers_a_digit_lost_to_glare() {
    let mut scanner = Scanner::new();
    let clear = printed(&puzzle());
    let glare = clear.clone().fill([184, 64], [32, 32], WHITE).picture();
    let scans =
        [clear.picture(), clear.picture(), glare].map(|frame| scanner.push(&frame, &Control::new()).unwrap().unwrap());
    assert_eq!((scans[2].reading.puzzle.givens(), scans[2].sure), (&puzzle(), false));
}
