//! Pictures that are spoilt, or hold something else: the reader may be unsure, but never confidently wrong.

use sudokulens::report::{Command, Options, run_picture};
use sudokulens::vision::{ReadError, Reading};
use sudokulens::{CellSet, Control, Grid};

use super::sheet::{BLACK, Sheet, WHITE, at, row_and_column};
use super::{PLACE, blank, cell, printed, puzzle};

/// A puzzle that needs every one of its givens.
fn minimal() -> Grid {
    "000000012000000003002300400001800005060070800000009000008500000900040500470006000".parse().unwrap()
}

fn without(mut grid: Grid, cells: CellSet) -> Grid {
    cells.iter().for_each(|cell| grid.set(cell, None));
    grid
}

fn read(sheet: &Sheet) -> Reading {
    sheet.read().unwrap().remove(0)
}

/// The first `rows` of pixels.
fn cut(sheet: &Sheet, rows: u32) -> Sheet {
    Sheet(image::imageops::crop_imm(&sheet.0, 0, 0, sheet.0.width(), rows).to_image())
}

#[test]
fn a_row_beyond_the_frame_is_named_and_left_blank() {
    let sheet = cut(&printed(&minimal()).photographed(), 385);
    let (reading, last_row) = (read(&sheet), sudokulens::Cell::all().skip(72).collect());
    assert_eq!((*reading.puzzle.givens(), reading.outside), (without(minimal(), last_row), last_row));
    let record = run_picture(Command::Check, "cut", &sheet.picture(), &Options::default(), &Control::new()).remove(0);
    assert!(record.message().unwrap().contains("r9c9 are outside the picture"), "{:?}", record.message());
}

#[test]
fn digits_cut_in_half_are_read_by_the_rest_of_the_print() {
    assert_eq!(read(&cut(&printed(&puzzle()).photographed(), 403)).puzzle.givens(), &puzzle());
}

#[test]
fn a_covered_clue_is_doubtful_and_is_not_invented() {
    let hidden = cell("r5c5");
    let [top, left] = row_and_column(hidden).map(|line| 60 + 40 * line);
    for colour in [[15, 15, 20], [200, 50, 50], [240, 220, 90]] {
        let reading = read(&printed(&minimal()).fill([left + 3, top + 3], [35, 35], colour).photographed());
        assert_eq!(*reading.puzzle.givens(), without(minimal(), [hidden].into_iter().collect()), "{colour:?}");
        assert!(reading.covered.contains(hidden) && reading.doubtful.contains(hidden), "{colour:?}");
    }
}

#[test]
fn a_clue_is_read_through_thin_glare() {
    let [down, across] = row_and_column(cell("r8c7")).map(|line| 80.0 + 40.0 * line as f32);
    let mut sheet = printed(&minimal()).photographed();
    for (x, y, pixel) in sheet.0.enumerate_pixels_mut() {
        let glare = (1.25 - (x as f32 - across - 14.0).hypot(y as f32 - down) / 34.0).clamp(0.0, 1.0);
        pixel.0 = pixel.0.map(|shade| (f32::from(shade) + glare * f32::from(255 - shade)) as u8);
    }
    assert_eq!(sheet.givens(), [minimal()]);
}

#[test]
fn a_shaken_photo_is_steadied() {
    const MOMENTS: u16 = 24;
    for [across, down] in [[16.0, 2.0], [-12.0, 15.0], [4.0, 18.0]] {
        let (sharp, mut shaken) = (printed(&puzzle()), blank());
        let share = |moment: u16| f32::from(moment) / f32::from(MOMENTS - 1) - 0.5;
        let moments: Vec<Sheet> = (0..MOMENTS)
            .map(|moment| sharp.warped(|x, y| [x + share(moment) * across, y + share(moment) * down]))
            .collect();
        for (x, y, pixel) in shaken.0.enumerate_pixels_mut() {
            pixel.0 = [(moments.iter().map(|sheet| u16::from(sheet.0[(x, y)][0])).sum::<u16>() / MOMENTS) as u8; 3];
        }
        assert_eq!(shaken.photographed().givens(), [puzzle()], "{across}, {down}");
    }
}

#[test]
fn a_mesh_that_is_a_column_off_is_noticed() {
    let mut options = sudokulens::vision::ReadOptions::default();
    options.corners = Some([[100.0, 60.0], [460.0, 60.0], [460.0, 420.0], [100.0, 420.0]]);
    let reading = sudokulens::vision::read(&printed(&puzzle()).picture(), &options, &Control::new()).unwrap().remove(0);
    assert!(reading.puzzle.givens() == &puzzle() || reading.puzzle.givens().filled().is_subset(reading.doubtful));
}

#[test]
fn digits_as_small_as_pencil_marks_are_read_where_there_are_no_others() {
    let mut app = Sheet::new(760, 760, WHITE);
    app.rule(at(20, 20, 80), 9, 1, 1, [200; 3]).rule(at(20, 20, 80), 9, 3, 3, [150; 3]);
    for given in puzzle().digits() {
        let [top, left] = row_and_column(given.cell).map(|line| 40 + 80 * line);
        app.digit(at(left, top, 40), [0, 0], given.digit.get(), BLACK);
    }
    assert_eq!(app.givens(), [puzzle()]);
}

#[test]
fn tiles_and_tables_are_not_a_sudoku_of_another_size() {
    let mut sheet = blank();
    assert_eq!(sheet.rule(PLACE, 6, 1, 2, BLACK).read(), Err(ReadError::NoGrid));
    for index in 0..36 {
        sheet.digit(PLACE, [index / 6, index % 6], index as u8 % 3 + 2, BLACK);
    }
    assert_eq!(sheet.read(), Err(ReadError::NoGrid));
}
