//! Labelled pictures, and how a reading is judged against them.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use image::RgbImage;
use sudokulens::solve::solve;
use sudokulens::vision::{Document, Picture, ReadOptions, Reading, read};
use sudokulens::{Control, Grid};

pub struct Sample {
    pub name: String,
    path: PathBuf,
    /// The puzzles in the picture, answer grids aside.
    pub labels: Vec<Label>,
}

pub struct Label {
    /// Every full-size digit.
    pub digits: Grid,
    /// The printed ones, where the set says.
    pub givens: Option<Grid>,
}

pub fn folder(name: &str) -> Vec<Sample> {
    let folder = crate::data(&format!("pictures/{name}"));
    let table = fs::read_to_string(folder.join("labels.tsv")).unwrap();
    let grid = |text: &str| text.replace('m', "0").parse::<Grid>().ok();
    let mut pictures: BTreeMap<&str, Vec<Label>> = BTreeMap::new();
    for row in table.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let label = grid(fields[1]).map(|digits| Label { digits, givens: grid(fields[2]) });
        pictures.entry(fields[0]).or_default().extend(label.filter(|_| !row.contains("answer-grid")));
    }
    pictures.into_iter().map(|(name, labels)| Sample { name: name.into(), path: folder.join(name), labels }).collect()
}

impl Sample {
    pub fn pixels(&self) -> RgbImage {
        let bytes = fs::read(&self.path).unwrap();
        let picture = Document::open(&bytes).unwrap().pages().next().unwrap().unwrap().decode(960).unwrap();
        RgbImage::from_raw(picture.width(), picture.height(), picture.rgb().to_vec()).unwrap()
    }
}

/// The main puzzle in some pixels.
pub fn read_pixels(pixels: &RgbImage) -> Option<Reading> {
    let picture = Picture::from_rgb(pixels.width(), pixels.height(), pixels.to_vec()).unwrap();
    read(&picture, &ReadOptions::default(), &Control::new()).ok()?.into_iter().next()
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Verdict {
    /// The right solution came out, or a picture with no puzzle was refused.
    pub solved: bool,
    /// All 81 cells are right.
    pub exact: bool,
    /// A wrong solution came out as unique, with no cell in doubt.
    pub misled: bool,
}

impl Verdict {
    pub fn of(reading: Option<&Reading>, sample: &Sample) -> Self {
        let Some(Reading { puzzle, doubtful, .. }) = reading else {
            let rightly = sample.labels.is_empty();
            return Self { solved: rightly, exact: rightly, ..Self::default() };
        };
        let solution = solve(puzzle.givens()).unique();
        let completes = |label: &Label| {
            let clues = label.givens.unwrap_or(label.digits);
            solution.is_some_and(|solution| clues.digits().all(|clue| solution.get(clue.cell) == Some(clue.digit)))
        };
        let solved = sample.labels.iter().any(completes);
        let exact = sample.labels.iter().find(|label| label.digits == puzzle.position());
        Self { solved, exact: exact.is_some(), misled: solution.is_some() && doubtful.is_empty() && !solved }
    }
}

/// How many pictures got each verdict.
#[derive(Debug, Default)]
pub struct Score {
    pub pictures: usize,
    pub solved: usize,
    pub exact: usize,
    pub misled: usize,
}

impl Score {
    pub fn add(&mut self, verdict: Verdict) {
        self.pictures += 1;
        self.solved += usize::from(verdict.solved);
        self.exact += usize::from(verdict.exact);
        self.misled += usize::from(verdict.misled);
    }
}
