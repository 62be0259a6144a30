//! `reading`, in the record of a picture.

use serde::Serialize;

use super::names::{digit_lists, names, value};
use crate::report::reading::ReadingNotes;
use crate::rules::Rules;

/// Where the puzzle lies in its picture, as `[x, y]` in pixels, and how sure the reading is.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Reading"))]
pub(super) struct ReadingJson<'a> {
    /// Clockwise from the top left, as the puzzle reads upright.
    corners: Vec<[i64; 2]>,
    /// The cells to compare with the picture.
    doubtful: Vec<String>,
    corrected: Vec<CorrectionJson>,
    /// The cells that hold pencil marks.
    marked: Vec<String>,
    /// The likeliest reading of the pencil marks, a string of digits a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<String>>,
    /// The cells whose marks are to be compared with the picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    unsure_marks: Option<Vec<String>>,
    /// The picture's width and height.
    size: [u32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
    /// The crossings of the lines, row by row.
    mesh: Vec<[f64; 2]>,
    /// A data: URL of the cells alone, upright.
    #[serde(skip_serializing_if = "Option::is_none")]
    straightened: Option<&'a str>,
}

/// An unclear cell that the rules decided. 0 is a blank.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Correction"))]
struct CorrectionJson {
    cell: String,
    seen: u8,
    taken: u8,
}

impl<'a> ReadingJson<'a> {
    pub(super) fn of(notes: &'a ReadingNotes, rules: &Rules) -> Self {
        let corrected = notes.corrected.iter().map(|&(cell, seen, taken)| CorrectionJson {
            cell: cell.to_string(),
            seen: value(seen),
            taken: value(taken),
        });
        let has_marks = !notes.marks.is_empty();
        let tenths = |value: f32| (f64::from(value) * 10.0).round() / 10.0;
        Self {
            corners: notes.corners().map(|corner| corner.map(|value| value.round() as i64)).to_vec(),
            doubtful: names(notes.doubtful),
            corrected: corrected.collect(),
            marked: names(notes.marked),
            marks: has_marks.then(|| digit_lists(rules, |cell| notes.marks_in(cell))),
            unsure_marks: has_marks.then(|| names(notes.unsure_marks)),
            size: notes.size,
            page: notes.page,
            mesh: notes.mesh.iter().map(|point| point.map(tenths)).collect(),
            straightened: notes.straightened.as_deref(),
        }
    }
}
