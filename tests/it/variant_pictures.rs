//! Pictures of puzzles that are not classic: those that `generate` prints, and photos that `training/variants` made.

use std::path::Path;

use image::{Rgb, RgbImage, imageops};
use serde_json::{Value, json};
use sudokulens::Control;
use sudokulens::vision::{AnyReading, Picture, ReadOptions, Scanner};
use tempfile::TempDir;

use crate::binary::{run, run_with_input};

const PHOTOS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/vision/photos");

/// New puzzles, printed to a file, and their records with the solutions.
struct Printed {
    _folder: TempDir,
    path: String,
    puzzles: Vec<Value>,
}

impl Printed {
    fn new(name: &str, options: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name).to_str().unwrap().to_owned();
        let words = ["generate", "--seed", "1", "--difficulty", "easy", "--format", "json", "-o", &path];
        let made = run(&words.into_iter().chain(options.split(' ')).collect::<Vec<_>>());
        assert_eq!(made.status, 0, "{options}: {}", made.err);
        let solved = run_with_input(&["solve", "--size", "any", "--format", "json"], made.out.as_bytes());
        Self { _folder: folder, path, puzzles: solved.records() }
    }

    fn ask(&self, words: &str) -> Vec<Value> {
        ask(&self.path, words)
    }

    fn pixels(&self) -> RgbImage {
        image::open(&self.path).unwrap().into_rgb8()
    }

    /// The pixel at a place on the board, in cells.
    fn locator(&self) -> impl Fn(f64, f64) -> (u32, u32) + use<> {
        let mesh: Vec<[f64; 2]> = serde_json::from_value(self.ask("read")[0]["reading"]["mesh"].clone()).unwrap();
        let pitch = (mesh[mesh.len() - 1][0] - mesh[0][0]) / (mesh.len().isqrt() - 1) as f64;
        move |across, down| ((mesh[0][0] + across * pitch) as u32, (mesh[0][1] + down * pitch) as u32)
    }

    fn paint(&self, colour: u8, corners: impl IntoIterator<Item = [(u32, u32); 2]>) {
        let mut pixels = self.pixels();
        for [(left, top), (right, bottom)] in corners {
            let patch = RgbImage::from_pixel(right - left, bottom - top, Rgb([colour; 3]));
            imageops::replace(&mut pixels, &patch, left.into(), top.into());
        }
        pixels.save(&self.path).unwrap();
    }
}

fn ask(path: &str, words: &str) -> Vec<Value> {
    run(&words.split(' ').chain([path, "--size", "any", "--format", "json"]).collect::<Vec<_>>()).records()
}

/// What makes a puzzle the one that it is, whatever the order of its cages and the names of its regions.
fn essence(record: &Value) -> Value {
    let mut rules = record["rules"].clone();
    if let Some(cages) = rules.get_mut("cages").and_then(Value::as_array_mut) {
        cages.sort_by_key(Value::to_string);
    }
    if let Some(regions) = rules["regions"].as_str() {
        rules["regions"] = regions.chars().map(|name| regions.find(name)).collect();
    }
    json!([record["givens"], rules])
}

#[test]
fn every_kind_of_book_reads_back() {
    let kinds = ["killer", "jigsaw", "diagonal", "windoku", "samurai", "diagonal,jigsaw,killer"];
    let others = [
        "--size 4",
        "--size 6 --box 3x2",
        "--size 6 --rules killer",
        "--size 7 --rules jigsaw",
        "--size 12",
        "--size 16",
    ];
    for options in kinds.map(|kinds| format!("--rules {kinds}")).into_iter().chain(others.map(String::from)) {
        let book = Printed::new("book.pdf", &format!("{options} -n 2"));
        let read = book.ask("read");
        assert_eq!(
            Vec::from_iter(read.iter().map(essence)),
            Vec::from_iter(book.puzzles.iter().map(essence)),
            "{options}"
        );
    }
}

#[test]
fn photos_in_other_styles_are_solved() {
    let labels = std::fs::read_to_string(Path::new(PHOTOS).join("labels.jsonl")).unwrap();
    for label in labels.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let name = label["picture"].as_str().unwrap();
        assert_eq!(ask(&format!("{PHOTOS}/{name}"), "solve")[0]["solution"], label["solution"], "{name}");
    }
}

#[test]
fn a_killer_that_cannot_be_solved_keeps_its_size() {
    // The page's margin is as wide as a cell, and print from the back hides some cages.
    let record = &ask(&format!("{PHOTOS}/killer-with-margin.jpg"), "read")[0];
    assert_eq!(record["rules"]["size"], 9);
}

#[test]
fn the_sums_alone_tell_which_way_is_up() {
    let killer = Printed::new("killer.png", "--rules killer");
    imageops::rotate90(&killer.pixels()).save(&killer.path).unwrap();
    assert_eq!(essence(&killer.ask("read")[0]), essence(&killer.puzzles[0]));
}

#[test]
fn cells_that_are_cut_off_are_named_and_left_blank() {
    for (options, side) in [("--rules jigsaw", 9), ("--size 6", 6), ("--rules samurai", 21)] {
        let puzzle = Printed::new("cut.png", options);
        let (pixels, (_, bottom)) = (puzzle.pixels(), puzzle.locator()(0.0, f64::from(side) - 0.55));
        imageops::crop_imm(&pixels, 0, 0, pixels.width(), bottom).to_image().save(&puzzle.path).unwrap();
        let record = &puzzle.ask("read")[0];
        assert_eq!(record["reading"]["outside"][0], format!("r{side}c1"), "{options}");
        let [read, printed] = [record, &puzzle.puzzles[0]].map(|record| record["givens"].as_str().unwrap());
        let (shown, cut) = read.split_at(read.len() - side as usize);
        assert!(printed.starts_with(shown) && cut.chars().all(|symbol| "0-".contains(symbol)), "{options}");
    }
}

#[test]
fn every_command_works_on_a_picture_of_a_killer() {
    let killer = Printed::new("killer.png", "--rules killer --size 6");
    let solution = &killer.puzzles[0]["solution"];
    assert_eq!(&killer.ask("explain")[0]["reached"], solution);
    assert!(killer.ask("hint")[0]["steps"][0].is_object() && killer.ask("rate")[0]["rating"]["label"].is_string());
    let wrong = if solution.as_str().unwrap().starts_with('1') { 2 } else { 1 };
    assert_eq!(killer.ask(&format!("check --set r1c1=entry:{wrong}"))[0]["mistakes"][0]["cell"], "r1c1");
    assert_eq!(killer.ask("solve --set r1c1=sum:40")[0]["status"], "unsolvable");
    // Without its cages it is an empty grid.
    assert_eq!(killer.ask("solve --rules classic")[0]["error"]["kind"], "no-grid");
    let corners = killer.ask("read")[0]["reading"]["corners"].to_string().replace(['[', ']'], "");
    assert_eq!(&killer.ask(&format!("solve --corners {corners}"))[0]["solution"], solution);
    assert_eq!(run(&[&killer.path, "--format", "json"]).records()[0]["error"]["kind"], "other-size");

    let written = killer.path.replace("killer.png", "solved.png");
    assert!(run(&[&killer.path, "-o", &written]).out.to_lowercase().contains("killer"));
    let filled = &ask(&written, "check")[0];
    assert_eq!((&filled["complete"], &filled["rules"]), (&json!(true), &killer.ask("read")[0]["rules"]));
}

#[test]
fn dots_between_cells_are_rules_that_are_not_read() {
    let puzzle = Printed::new("dotted.png", "--rules diagonal");
    let givens = puzzle.puzzles[0]["givens"].as_str().unwrap();
    assert!(run(&["read", givens, "-o", &puzzle.path]).status <= 1);
    let at = puzzle.locator();
    let dot = |number: u32| {
        let (across, down) = (f64::from(1 + number * 5 % 8), f64::from(number % 9) + 0.5);
        (0..5).map(move |step| f64::from(step) * std::f64::consts::FRAC_PI_8).map(move |angle| {
            let (wide, high) = (0.02 + 0.1 * angle.cos(), 0.02 + 0.1 * angle.sin());
            [(across - wide, down - high), (across + wide, down + high)]
        })
    };
    puzzle.paint(0, (0..14).flat_map(dot).map(|corners| corners.map(|(across, down)| at(across, down))));
    let record = &puzzle.ask("solve")[0];
    assert_eq!((&record["reading"]["unread_rules"], &record["givens"]), (&json!(true), &json!(givens)));
    assert!(record.get("solution").is_none() && record["message"].as_str().unwrap().contains("not read"));
    assert_eq!(puzzle.ask("solve --rules diagonal")[0]["solution"], puzzle.puzzles[0]["solution"]);
}

#[test]
fn a_sum_that_is_blotted_out_is_doubtful_until_it_is_set() {
    let killer = Printed::new("killer.png", "--rules killer");
    let cages = killer.puzzles[0]["rules"]["cages"].as_array().unwrap();
    let sum = &cages.iter().find(|cage| cage["cells"][0] == "r1c1").unwrap()["sum"];
    let at = killer.locator();
    killer.paint(255, [[at(0.05, 0.05), at(0.5, 0.4)]]);
    assert_eq!(killer.ask("read")[0]["reading"]["doubtful_sums"], json!(["r1c1"]));
    let set = &killer.ask(&format!("solve --set r1c1=sum:{sum}"))[0];
    assert_eq!((&set["solution"], &set["reading"]["doubtful"]), (&killer.puzzles[0]["solution"], &json!([])));
}

#[test]
fn the_camera_is_sure_of_a_jigsaw_once_two_frames_agree() {
    let jigsaw = Printed::new("jigsaw.png", "--rules jigsaw");
    let pixels = jigsaw.pixels();
    let frame = Picture::from_rgb(pixels.width(), pixels.height(), pixels.into_raw()).unwrap();
    let mut scanner = Scanner::new();
    let scans = [(); 2].map(|()| scanner.push_any(&frame, &ReadOptions::default(), &Control::new()).unwrap().unwrap());
    assert_eq!([scans[0].sure, scans[1].sure], [false, true]);
    let AnyReading::Variant(reading) = &scans[1].reading else { panic!("read as classic") };
    assert_eq!(jigsaw.puzzles[0]["givens"], reading.puzzle.givens().to_string());
}
