//! `--size` and `--box`.

use std::ffi::OsStr;

use super::syntax::{Completion, Syntax};
use crate::report::option_error::OptionError;
use crate::rules::{MAX_SIZE, MIN_SIZE, Rules};

/// The sizes of puzzle to accept, or to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Size {
    /// Every size, and samurai. New puzzles are then 9×9.
    Any,
    /// This many digits, from 4 to 16.
    Digits(u8),
}

pub(super) struct Sizes;

impl Syntax<Size> for Sizes {
    fn parse(&self, option: &str, text: &OsStr) -> Result<Size, OptionError> {
        let text = text.to_string_lossy();
        let square = dimensions(&text).filter(|(rows, columns)| rows == columns).map(|(side, _)| side);
        match text.trim().parse().ok().or(square) {
            Some(size @ MIN_SIZE..=MAX_SIZE) => Ok(Size::Digits(size)),
            _ if text.trim().eq_ignore_ascii_case("any") => Ok(Size::Any),
            _ => Err(OptionError::described(option, &text, "expected-size")),
        }
    }

    fn completion(&self) -> Completion {
        Completion::Words(vec!["any", "4", "6", "8", "9", "12", "16"])
    }

    fn bounded(&self, size: Size) -> Size {
        if let Size::Digits(digits) = size { Size::Digits(digits.clamp(MIN_SIZE, MAX_SIZE)) } else { size }
    }
}

/// The rows and columns of a box that some Sudoku has.
pub(super) fn box_shape(text: &str) -> Option<(u8, u8)> {
    dimensions(text).filter(|&(rows, columns)| Rules::boxed(rows.into(), columns.into()).is_ok())
}

fn dimensions(text: &str) -> Option<(u8, u8)> {
    let (rows, columns) = text.trim().split_once(['x', 'X', '×'])?;
    rows.parse().ok().zip(columns.parse().ok())
}
