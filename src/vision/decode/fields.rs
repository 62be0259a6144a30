//! The values of a PDF's form fields, where the file leaves it to the viewer to draw them.

use std::fmt::Write;

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{self, Array, Dict, Name, Rect, Stream};
use hayro::hayro_syntax::page::{Page, Rotation};

/// The flags `Hidden` and `NoView`.
const UNSEEN: u32 = 0b10_0010;
/// Fields nest a few deep. A chain of parents may also be a circle.
const MAX_ANCESTORS: usize = 8;
// Helvetica's digits, as shares of the font's size.
const DIGIT_WIDTH: f64 = 0.556;
const DIGIT_HEIGHT: f64 = 0.7;
/// The points that viewers leave between a field's edge and its text.
const PADDING: f64 = 2.0;

/// A PDF of one page, shaped like `page`, with nothing on it but those values.
pub(super) fn undrawn_values(page: &Page) -> Option<Pdf> {
    let annotations = page.raw().get::<Array>("Annots")?;
    let content: String = annotations.iter::<Dict>().filter_map(|widget| drawing(&widget)).collect();
    if content.is_empty() {
        return None;
    }
    let Rect { x0, y0, x1, y1 } = page.intersected_crop_box();
    let degrees = match page.rotation() {
        Rotation::None => 0,
        Rotation::Horizontal => 90,
        Rotation::Flipped => 180,
        Rotation::FlippedHorizontal => 270,
    };
    let file = format!(
        "%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n\
         2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n\
         3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[{x0} {y0} {x1} {y1}]/Rotate {degrees}/Contents 4 0 R\
         /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>\nendobj\n\
         4 0 obj\n<</Length {}>>\nstream\n{content}\nendstream\nendobj\ntrailer\n<</Root 1 0 R>>\n%%EOF\n",
        content.len()
    );
    Pdf::new(file.into_bytes()).ok()
}

/// The nearest of a widget and its ancestors that has the key.
fn holder<'a>(widget: &Dict<'a>, key: &str) -> Dict<'a> {
    let ancestors = std::iter::successors(Some(widget.clone()), |field| field.get::<Dict>("Parent"));
    ancestors.take(MAX_ANCESTORS).find(|field| field.contains_key(key)).unwrap_or_default()
}

/// A program that fills in a form may keep the appearance of the empty field.
fn shows_text(widget: &Dict) -> bool {
    let appearance = widget.get::<Dict>("AP").and_then(|appearances| appearances.get::<Stream>("N"));
    let content = appearance.and_then(|stream| Some(stream.decoded().ok()?.to_vec())).unwrap_or_default();
    content.windows(2).any(|operator| matches!(operator, b"Tj" | b"TJ" | b"Do"))
}

/// The operators that write one field's value.
fn drawing(widget: &Dict) -> Option<String> {
    let is_text = matches!(&*holder(widget, "FT").get::<Name>("FT")?, b"Tx" | b"Ch");
    if !is_text || widget.get::<u32>("F").unwrap_or(0) & UNSEEN != 0 || shows_text(widget) {
        return None;
    }
    // This also takes the digits out of UTF-16, and leaves nothing that would need an escape.
    let value = holder(widget, "V").get::<object::String>("V")?;
    let text: String = value.iter().map(|&byte| char::from(byte)).filter(char::is_ascii_alphanumeric).collect();
    if text.is_empty() {
        return None;
    }
    let style = holder(widget, "DA").get::<object::String>("DA");
    let style = String::from_utf8_lossy(style.as_deref().unwrap_or_default());
    let words: Vec<&str> = style.split_whitespace().collect();
    let operands = |operator: &str, count: usize| -> Option<Vec<f64>> {
        let end = words.iter().position(|word| *word == operator)?;
        words[end.checked_sub(count)?..end].iter().map(|word| word.parse().ok()).collect()
    };

    let Rect { x0, y0, x1, y1 } = widget.get("Rect")?;
    let (width, height) = ((x1 - x0).abs() - 2.0 * PADDING, (y1 - y0).abs());
    let text_width = DIGIT_WIDTH * text.len() as f64;
    // A size of 0 asks for the largest that fits.
    let fitting = (height - 2.0 * PADDING).min(width / text_width);
    let size = operands("Tf", 1).map(|size| size[0]).filter(|&size| size > 0.0).unwrap_or(fitting);
    let alignment = f64::from(holder(widget, "Q").get::<u32>("Q").unwrap_or(0).min(2)) / 2.0;
    let x = x0.min(x1) + PADDING + alignment * (width - size * text_width);
    let y = y0.min(y1) + (height - size * DIGIT_HEIGHT) / 2.0;

    let mut operators = String::from("q BT ");
    for (operator, count) in [("g", 1), ("rg", 3), ("k", 4)] {
        if let Some(colour) = operands(operator, count) {
            colour.iter().try_for_each(|part| write!(operators, "{part} ")).ok()?;
            write!(operators, "{operator} ").ok()?;
        }
    }
    Some(format!("{operators}/F {size} Tf {x} {y} Td ({text}) Tj ET Q\n"))
}
