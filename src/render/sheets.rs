//! Grids laid out for printing.

use super::board::Board;
use super::drawing::{BLACK, Drawing, GREY, Point, Shape};
use super::font::Face;
use super::frame::Frame;
use super::paragraph::wrap;
use crate::rules::Rules;

const MARGIN: f32 = 48.0;
const GAP: f32 = 28.0;
const CAPTION_HEIGHT: f32 = 20.0;
const TITLE_SIZE: f32 = 18.0;
const TEXT_SIZE: f32 = 10.0;
const LINE_HEIGHT: f32 = 13.0;
/// The characters of running text that fit between the margins, with room to spare for wide ones.
const LINE_LENGTH: usize = 100;
/// Room enough to write a name.
const NAME_LINE: f32 = 150.0;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(crate) const NAMES: [(&str, Self); 2] = [("a4", Self::A4), ("letter", Self::Letter)];

    fn size(self) -> Point {
        match self {
            Self::A4 => [595.3, 841.9],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// One grid on a drawing just its size.
pub(crate) fn alone(board: &Board) -> Drawing {
    let rules = board.rules();
    let cell = if rules.side() > 9 && rules.cages().is_empty() { 44.0 } else { 60.0 };
    let mut drawing = Drawing::new([f32::from(rules.side()) * cell + 40.0; 2]);
    drawing.board(Frame { rules, corner: [20.0, 20.0], cell }, board);
    drawing
}

/// How many such puzzles a page holds with cells large enough to write in, and how many answers that stay legible.
pub(crate) fn capacity(rules: &Rules) -> [usize; 2] {
    match rules.side() {
        ..=6 => [6, 12],
        7..=9 if rules.cages().is_empty() => [4, 12],
        7..=9 => [2, 6],
        10..=12 => [2, 6],
        _ => [1, 4],
    }
}

/// A run of pages with the same heading: a book's puzzles, or its answers.
#[derive(Default)]
pub(crate) struct Chapter {
    pub(crate) title: String,
    /// The words before the line for a pupil's name.
    pub(crate) name: Option<String>,
    /// What the first page says under its title.
    pub(crate) introduction: String,
    /// Each with its caption.
    pub(crate) boards: Vec<(String, Board)>,
    pub(crate) per_page: usize,
}

/// The chapters' pages, numbered if there are several.
pub(crate) fn pages(chapters: &[Chapter], paper: Paper) -> impl Iterator<Item = Drawing> {
    let sheets = chapters.iter().flat_map(|chapter| {
        chapter.boards.chunks(chapter.per_page.max(1)).enumerate().map(move |(index, boards)| (chapter, index, boards))
    });
    let count = sheets.clone().count();
    sheets.zip(1..).map(move |((chapter, index, boards), number)| {
        let mut page = Drawing::new(paper.size());
        let top = heading(&mut page, chapter, index == 0);
        grids(&mut page, top, boards, chapter.per_page);
        if count > 1 {
            let (text, [width, height]) = (format!("{number} / {count}"), page.size);
            let left = (width - Face::of(false).width(&text) * TEXT_SIZE) / 2.0;
            page.label([left, height - MARGIN / 2.0], TEXT_SIZE, &text, GREY);
        }
        page
    })
}

/// Returns where the grids may start.
fn heading(page: &mut Drawing, chapter: &Chapter, is_first: bool) -> f32 {
    if chapter.title.is_empty() {
        return MARGIN;
    }
    let (mut baseline, mut right) = (MARGIN + TITLE_SIZE / 2.0, page.size[0] - MARGIN);
    if let Some(name) = &chapter.name {
        page.line([right - NAME_LINE, baseline + 1.0], [right, baseline + 1.0], 0.5, GREY);
        right -= NAME_LINE + (Face::of(false).width(name) + 0.5) * TEXT_SIZE;
        page.label([right, baseline], TEXT_SIZE, name, BLACK);
        right -= GAP;
    }
    let size = TITLE_SIZE.min((right - MARGIN) / Face::of(true).width(&chapter.title));
    let text = chapter.title.clone();
    page.shapes.push(Shape::Label { baseline: [MARGIN, baseline], size, text, colour: BLACK, bold: true });
    baseline += LINE_HEIGHT / 2.0;
    for line in wrap(&chapter.introduction, LINE_LENGTH).iter().filter(|_| is_first) {
        baseline += LINE_HEIGHT;
        page.label([MARGIN, baseline], TEXT_SIZE, line, BLACK);
    }
    baseline + LINE_HEIGHT
}

/// Captioned grids, as large as they fit.
fn grids(page: &mut Drawing, top: f32, boards: &[(String, Board)], per_page: usize) {
    let columns = match per_page {
        ..=3 => 1,
        4..=6 => 2,
        _ => 3,
    };
    let counts = [columns, per_page.div_ceil(columns)].map(|count| count as f32);
    let slot = [0, 1].map(|axis| (page.size[axis] - [MARGIN, top][axis] - MARGIN + GAP) / counts[axis]);
    let side = (slot[0] - GAP).min(slot[1] - GAP - CAPTION_HEIGHT);
    let row_height = slot[1].min(side + CAPTION_HEIGHT + 2.0 * GAP);
    let first_top = top + CAPTION_HEIGHT + (slot[1] - row_height) * counts[1] / 2.0;
    for (index, (caption, board)) in boards.iter().enumerate() {
        let left = MARGIN + (index % columns) as f32 * slot[0] + (slot[0] - GAP - side) / 2.0;
        let (top, rules) = (first_top + (index / columns) as f32 * row_height, board.rules());
        let size = (side / 17.0).min(side / Face::of(false).width(caption)).min(12.0);
        page.label([left, top - 9.0], size, caption, BLACK);
        page.board(Frame { rules, corner: [left, top], cell: side / f32::from(rules.side()) }, board);
    }
}
