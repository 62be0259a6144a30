//! The kinds of value that options take, and how each is written.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::collect::{ClueRange, RatingRange};
use crate::report::option_error::OptionError;
use crate::wording::{Lang, is_name_of};
use crate::{Cell, CellSet};

/// What a shell can offer for a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Completion {
    Words(Vec<&'static str>),
    File,
    Folder,
}

/// How a value of type `T` is written.
pub(crate) trait Syntax<T> {
    fn parse(&self, option: &str, text: &OsStr) -> Result<T, OptionError>;

    fn completion(&self) -> Completion {
        Completion::Words(Vec::new())
    }

    /// The nearest value that the option takes, for typed setters, which cannot fail.
    fn bounded(&self, value: T) -> T {
        value
    }
}

/// A whole number in a range.
impl<T: Copy + Ord + TryFrom<u64> + TryInto<u64>> Syntax<T> for RangeInclusive<T> {
    fn parse(&self, option: &str, text: &OsStr) -> Result<T, OptionError> {
        let text = text.to_string_lossy();
        let [least, most] = [*self.start(), *self.end()].map(|end| end.try_into().unwrap_or(u64::MAX));
        let number = text.parse::<u64>().ok().and_then(|number| T::try_from(number).ok());
        number.filter(|number| self.contains(number)).ok_or_else(|| OptionError::not_in(option, &text, least..=most))
    }

    fn bounded(&self, value: T) -> T {
        value.clamp(*self.start(), *self.end())
    }
}

/// One of some words, each with its meaning.
pub(crate) struct Words<T>(Vec<(&'static str, T)>);

pub(crate) fn words<T>(meanings: impl IntoIterator<Item = (&'static str, T)>) -> Words<T> {
    Words(meanings.into_iter().collect())
}

/// The id of one of `all`.
pub(crate) fn ids<T: Copy>(all: &[T], id: fn(T) -> &'static str) -> Words<T> {
    words(all.iter().map(|&value| (id(value), value)))
}

impl<T> Words<T> {
    fn all(&self) -> Vec<&'static str> {
        self.0.iter().map(|&(word, _)| word).collect()
    }
}

impl<T: Copy> Syntax<T> for Words<T> {
    fn parse(&self, option: &str, text: &OsStr) -> Result<T, OptionError> {
        let text = text.to_string_lossy();
        let by_id = self.0.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        let chosen = by_id.or_else(|| self.0.iter().find(|(word, _)| is_name_of(word, &text)));
        chosen.map(|&(_, meaning)| meaning).ok_or_else(|| OptionError::not_among(option, &text, self.all()))
    }

    fn completion(&self) -> Completion {
        Completion::Words(self.all())
    }
}

/// Values parted by commas, which together replace any earlier ones.
pub(crate) struct Several<S>(pub(crate) S);

impl<T: PartialEq, S: Syntax<T>> Syntax<Vec<T>> for Several<S> {
    fn parse(&self, option: &str, text: &OsStr) -> Result<Vec<T>, OptionError> {
        text.to_string_lossy().split(',').map(|one| self.0.parse(option, one.as_ref())).collect()
    }

    fn completion(&self) -> Completion {
        self.0.completion()
    }

    fn bounded(&self, values: Vec<T>) -> Vec<T> {
        values.into_iter().fold(Vec::new(), |mut distinct, value| {
            distinct.extend(Some(value).filter(|value| !distinct.contains(value)));
            distinct
        })
    }
}

/// What a function reads, with the id of the message that describes it.
pub(crate) struct Described<T>(pub(crate) fn(&str) -> Option<T>, pub(crate) &'static str);

impl<T> Syntax<T> for Described<T> {
    fn parse(&self, option: &str, text: &OsStr) -> Result<T, OptionError> {
        let text = text.to_string_lossy();
        self.0(&text).ok_or_else(|| OptionError::described(option, &text, self.1))
    }
}

pub(crate) const SWITCH: Described<bool> = Described(truth, "expected-switch");
pub(super) const SECONDS: Described<Duration> = Described(seconds, "expected-seconds");
pub(super) const CORNERS: Described<[[f32; 2]; 4]> = Described(corners, "expected-corners");
pub(super) const RATINGS: Described<RatingRange> =
    Described(|text| text.replace(',', ".").parse().ok(), "expected-ratings");
pub(super) const CLUES: Described<ClueRange> = Described(|text| text.parse().ok(), "expected-clues");
pub(super) const PATTERN: Described<CellSet> = Described(pattern, "expected-pattern");

/// A language's code, or any tag or locale name that starts with it.
pub(super) struct LanguageTag;

impl Syntax<Lang> for LanguageTag {
    fn parse(&self, option: &str, text: &OsStr) -> Result<Lang, OptionError> {
        Lang::from_tag(&text.to_string_lossy()).map_or_else(|| ids(&Lang::ALL, Lang::code).parse(option, text), Ok)
    }

    fn completion(&self) -> Completion {
        ids(&Lang::ALL, Lang::code).completion()
    }
}

/// A switch with no value is on.
pub(super) fn truth(text: &str) -> Option<bool> {
    match &*text.trim().to_ascii_lowercase() {
        "true" | "1" | "" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    }
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.replace(',', ".").parse().ok()?).ok().filter(|limit| !limit.is_zero())
}

/// A puzzle will do for its own pattern.
fn pattern(text: &str) -> Option<CellSet> {
    let is_given = |sign| match sign {
        '.' | '0' | '_' | '-' => Some(false),
        'x' | 'X' | '*' | '#' | '1'..='9' => Some(true),
        _ => None,
    };
    let givens: Vec<bool> = text.chars().filter(|sign| !sign.is_whitespace()).map(is_given).collect::<Option<_>>()?;
    (givens.len() == 81).then(|| Cell::all().filter(|cell| givens[cell.index()]).collect())
}

fn corners(text: &str) -> Option<[[f32; 2]; 4]> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok().filter(|number: &f32| number.abs() < 1e6));
    let numbers: [f32; 8] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    numbers.as_chunks().0.try_into().ok()
}
