//! Reading pencil marks, wherever in the cell they are put.

use std::io::Cursor;

use image::ImageFormat;
use sudokulens::vision::{Document, Picture, ReadOptions, Scanner, read_page, read_with_debug};
use sudokulens::{Cell, CellSet, Control, DigitSet};

use super::sheet::{BLACK, Colour, Place, Sheet, WHITE, at, row_and_column};
use super::{cell, puzzle};

const PLACE: Place = at(30, 30, 72);

/// Where a mark goes, in cells from the middle, given its digit and its rank in the cell.
type Layout = fn(u8, usize) -> [f32; 2];
const TELEPHONE: Layout = |digit, _| [(digit - 1) % 3, (digit - 1) / 3].map(|step| 0.3 * (f32::from(step) - 1.0));
const KEYPAD: Layout = |digit, rank| [TELEPHONE(digit, rank)[0], -TELEPHONE(digit, rank)[1]];
const ROW: Layout = |_, rank| [0.2 * rank as f32 - 0.3, -0.28];
const CORNERS: Layout = |_, rank| [rank % 2, rank / 2].map(|step| 0.6 * step as f32 - 0.3);

/// The candidates of the blanks that have four at most.
fn noted() -> [DigitSet; 81] {
    let mut marks = [DigitSet::EMPTY; 81];
    for cell in !puzzle().filled() {
        let taken: DigitSet = cell.peers().iter().filter_map(|peer| puzzle().get(peer)).collect();
        marks[cell.index()] = if taken.len() >= 5 { !taken } else { DigitSet::EMPTY };
    }
    marks
}

fn annotated(mut sheet: Sheet, place: Place, layout: Layout, ink: Colour) -> Sheet {
    sheet.rule(place, 9, 1, 1, [128; 3]).rule(place, 9, 3, 3, ink).digits(place, &puzzle(), ink);
    let small = place.pitch * 2 / 5;
    for (cell, marks) in Cell::all().zip(noted()) {
        let [row, column] = row_and_column(cell);
        for (rank, digit) in marks.iter().enumerate() {
            let [x, y] = layout(digit.get(), rank).map(|offset| ((0.5 + offset) * place.pitch as f32) as u32);
            let [left, top] = [place.left + column * place.pitch + x, place.top + row * place.pitch + y];
            sheet.digit(at(left - small / 2, top - small / 2, small), [0, 0], digit.get(), ink);
        }
    }
    sheet
}

fn on_white(layout: Layout) -> Sheet {
    annotated(Sheet::new(710, 710, WHITE), PLACE, layout, BLACK)
}

#[test]
fn each_layout_is_read_in_a_light_and_a_dark_theme() {
    for layout in [TELEPHONE, KEYPAD, ROW, CORNERS] {
        for sheet in [on_white(layout), annotated(Sheet::new(710, 710, [25, 28, 36]), PLACE, layout, WHITE)] {
            let reading = sheet.read().unwrap().remove(0);
            assert_eq!((reading.puzzle.position(), reading.marks), (puzzle(), noted()));
        }
    }
}

#[test]
fn the_puzzle_gets_the_marks_that_are_clear() {
    let reading = on_white(TELEPHONE).read().unwrap().remove(0);
    assert_eq!(reading.unsure_marks, CellSet::EMPTY);
    assert!(Cell::all().all(|cell| reading.puzzle.marks(cell) == noted()[cell.index()]));
}

#[test]
fn marks_that_the_frame_cuts_off_rule_nothing_out() {
    let whole = on_white(TELEPHONE);
    let cut = Sheet(image::imageops::crop_imm(&whole.0, 0, 0, 710, PLACE.top + 9 * PLACE.pitch - 24).to_image());
    let reading = cut.read().unwrap().remove(0);
    assert!(!noted()[cell("r9c8").index()].is_empty());
    assert!(Cell::all().skip(72).all(|cell| reading.puzzle.marks(cell).is_empty()));
    assert_eq!(reading.marks[..72], noted()[..72]);
}

#[test]
fn small_marks_in_a_large_photo_are_decoded_more_finely() {
    let mut jpeg = Cursor::new(Vec::new());
    let sheet = annotated(Sheet::new(1920, 800, WHITE), at(600, 100, 60), ROW, BLACK);
    sheet.0.write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    let document = Document::open(jpeg.get_ref()).unwrap();
    let page = document.pages().next().unwrap().unwrap();
    let found = read_page(&page, &ReadOptions::default(), &Control::new()).unwrap();
    assert_eq!(found.readings().unwrap()[0].marks, noted());
}

#[test]
fn the_marks_have_a_picture_of_their_own() {
    let mut last = String::new();
    let mut show = |name: &str, _: Picture| name.clone_into(&mut last);
    read_with_debug(&on_white(ROW).picture(), &ReadOptions::default(), &Control::new(), &mut show).unwrap();
    assert_eq!(last, "6-marks");
}

#[test]
fn the_scanner_reads_the_marks_of_the_frame_that_it_captures() {
    let (mut scanner, frame) = (Scanner::new(), on_white(TELEPHONE).picture());
    let [_, second] = [(); 2].map(|()| scanner.push(&frame, &Control::new()).unwrap().unwrap());
    assert_eq!((second.sure, second.reading.marks), (true, noted()));
}

#[cfg(feature = "cli")]
#[test]
fn read_shows_the_marks_and_a_saved_file_keeps_them() {
    use crate::binary::run;
    let folder = tempfile::tempdir().unwrap();
    let [picture, saved] = ["game.bmp", "game.json"].map(|name| folder.path().join(name).display().to_string());
    on_white(TELEPHONE).0.save(&picture).unwrap();
    let marks = noted().map(|marks| marks.iter().map(|digit| digit.to_string()).collect::<String>());
    let shown = run(&["read", "--format", "grid", &picture]).out;
    let grid = shown.split_once("Pencil marks").unwrap().1;
    assert!(marks.iter().all(|marks| grid.contains(marks)), "{shown}");
    assert_eq!(
        run(&["read", "--format", "json", &picture]).records()[0]["reading"]["marks"],
        serde_json::json!(&marks[..])
    );
    assert_eq!(run(&["read", &picture, "-o", &saved]).status, 0);
    assert_eq!(run(&["read", "--format", "json", &saved]).records()[0]["marks"], serde_json::json!(&marks[..]));
}
