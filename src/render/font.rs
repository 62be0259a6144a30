//! The typeface of PDFs and pictures.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};

use crate::rules::Digit;

pub(super) static REGULAR: LazyLock<Face> =
    LazyLock::new(|| Face::new("Roboto-Regular", include_bytes!("../../assets/roboto-regular.ttf")));
pub(super) static BOLD: LazyLock<Face> =
    LazyLock::new(|| Face::new("Roboto-Medium", include_bytes!("../../assets/roboto-medium.ttf")));

/// How far a digit's baseline lies below its centre, as a share of the font size.
pub(super) const BASELINE_DROP: f32 = 0.355;

pub(super) struct Face {
    pub(super) name: &'static str,
    pub(super) file: &'static [u8],
    pub(super) font: FontRef<'static>,
}

impl Face {
    fn new(name: &'static str, file: &'static [u8]) -> Self {
        Self { name, file, font: FontRef::try_from_slice(file).expect("the embedded font is whole") }
    }

    pub(super) fn of(bold: bool) -> &'static Self {
        if bold { &BOLD } else { &REGULAR }
    }

    /// What the face lacks shows as a space or a question mark.
    pub(super) fn glyph(&self, character: char) -> GlyphId {
        let stand_in = if character.is_whitespace() { ' ' } else { '?' };
        self.font.glyph_id(if self.has(character) { character } else { stand_in })
    }

    /// A digit keeps its usual character where the face lacks the puzzle's own.
    pub(super) fn symbol(&self, digit: Digit, symbol: char) -> String {
        if self.has(symbol) { symbol } else { digit.to_char() }.into()
    }

    /// As a share of the font size.
    pub(super) fn advance(&self, glyph: GlyphId) -> f32 {
        self.font.h_advance_unscaled(glyph) / self.units()
    }

    /// As a share of the font size.
    pub(super) fn width(&self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(self.glyph(character))).sum()
    }

    pub(super) fn units(&self) -> f32 {
        self.font.units_per_em().unwrap_or(1.0)
    }

    fn has(&self, character: char) -> bool {
        self.font.glyph_id(character).0 != 0
    }
}
