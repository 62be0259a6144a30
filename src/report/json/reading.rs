//! `reading`, in the record of a picture.

use serde::Serialize;

use super::names::{digit_lists, names, value};
use crate::report::reading::ReadingNotes;
use crate::rules::{Cell, Rules};

/// Where the puzzle lies in its picture, as `[x, y]` in pixels, and how sure the reading is.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Reading"))]
pub(super) struct ReadingJson<'a> {
    /// Clockwise from the top left, as the puzzle reads upright.
    corners: Vec<[i64; 2]>,
    /// The cells to compare with the picture, for a digit, a sum or an edge.
    doubtful: Vec<String>,
    /// Of those, the ones that could change the solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pivotal: Option<Vec<String>>,
    /// Of those, the ones left blank because the picture's edge cuts them off.
    #[serde(skip_serializing_if = "Option::is_none")]
    outside: Option<Vec<String>>,
    /// Of those, the ones left blank because something seems to cover them.
    #[serde(skip_serializing_if = "Option::is_none")]
    covered: Option<Vec<String>>,
    /// The first cell of each cage whose sum is in doubt.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful_sums: Option<Vec<String>>,
    /// The neighbours that may, or may not, share a cage or a region.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubtful_edges: Option<Vec<[String; 2]>>,
    corrected: Vec<CorrectionJson>,
    /// The sums that the rules decided, each by its cage's first cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    corrected_sums: Option<Vec<CorrectionJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corrected_edges: Option<Vec<EdgeJson>>,
    /// Whether the picture shows rules that are not read.
    #[serde(skip_serializing_if = "Option::is_none")]
    unread_rules: Option<bool>,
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

/// An unclear digit or sum that the rules decided. 0 is a blank.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Correction"))]
struct CorrectionJson {
    cell: String,
    seen: u16,
    taken: u16,
}

/// An unclear edge that the rules decided.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "EdgeCorrection"))]
struct EdgeJson {
    cells: [String; 2],
    /// Whether a cage or a region was taken to end between them.
    parted: bool,
}

/// A list that most records lack.
fn if_any<T>(items: impl IntoIterator<Item = T>) -> Option<Vec<T>> {
    Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
}

impl<'a> ReadingJson<'a> {
    pub(super) fn of(notes: &'a ReadingNotes, rules: &Rules) -> Self {
        let corrected = notes.corrected.iter().map(|&(cell, seen, taken)| CorrectionJson {
            cell: cell.to_string(),
            seen: value(seen).into(),
            taken: value(taken).into(),
        });
        let has_marks = !notes.marks.is_empty();
        let pair = |cells: [Cell; 2]| cells.map(|cell| cell.to_string());
        let sum = |&(cell, seen, taken): &(Cell, _, _)| CorrectionJson { cell: cell.to_string(), seen, taken };
        let edge = |&(cells, parted): &(_, _)| EdgeJson { cells: pair(cells), parted };
        let tenths = |value: f32| (f64::from(value) * 10.0).round() / 10.0;
        Self {
            corners: notes.corners().map(|corner| corner.map(|value| value.round() as i64)).to_vec(),
            doubtful: names(notes.all_doubtful()),
            pivotal: if_any(names(notes.pivotal)),
            outside: if_any(names(notes.outside)),
            covered: if_any(names(notes.covered)),
            doubtful_sums: if_any(names(notes.rules.doubtful_sums)),
            doubtful_edges: if_any(notes.rules.doubtful_edges.iter().copied().map(pair)),
            corrected_sums: if_any(notes.rules.corrected_sums.iter().map(sum)),
            corrected_edges: if_any(notes.rules.corrected_edges.iter().map(edge)),
            unread_rules: notes.rules.unread.then_some(true),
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
