//! A wrong command, option or value.

use std::fmt;
use std::ops::RangeInclusive;

use crate::wording::{Lang, Messages, harmless};

/// A command or an option that does not exist, or a value that the option does not take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionError {
    word: String,
    fault: Fault,
    suggestion: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Fault {
    UnknownCommand,
    UnknownOption,
    BadValue { option: String, expected: Expected },
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Expected {
    OneOf(Vec<&'static str>),
    Number(RangeInclusive<u64>),
    /// The id of a message that describes the value.
    Described(&'static str),
}

impl OptionError {
    /// What is wrong, and what would be right.
    pub fn message(&self, lang: Lang) -> String {
        let messages = Messages::new(lang);
        let word = ("word", harmless(&self.word.chars().take(100).collect::<String>()).into());
        let sentence = match &self.fault {
            Fault::UnknownCommand => messages.say("option-unknown-command", &[word]),
            Fault::UnknownOption => messages.say("option-unknown", &[word]),
            Fault::BadValue { option, expected } => {
                let expected = match expected {
                    Expected::OneOf(words) => messages.or(words),
                    Expected::Described(id) => messages.text(id),
                    Expected::Number(range) => {
                        let [least, most] = [range.start(), range.end()].map(|&end| messages.number(end));
                        let id = if *range.end() == u64::MAX { "expected-number-from" } else { "expected-number" };
                        messages.say(id, &[("least", least.into()), ("most", most.into())])
                    }
                };
                messages.say("option-bad-value", &[word, ("option", option.into()), ("expected", expected.into())])
            }
        };
        match &self.suggestion {
            Some(word) => format!("{sentence} {}", messages.say("did-you-mean", &[("word", word.into())])),
            None => sentence,
        }
    }

    pub(crate) fn unknown_command<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self { word: word.to_owned(), fault: Fault::UnknownCommand, suggestion: None }.suggesting(known)
    }

    pub(crate) fn unknown_option<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self { word: word.to_owned(), fault: Fault::UnknownOption, suggestion: None }.suggesting(known)
    }

    /// `expected` is the id of a message.
    pub(crate) fn described(option: &str, value: &str, expected: &'static str) -> Self {
        Self::bad_value(option, value, Expected::Described(expected))
    }

    pub(crate) fn not_among(option: &str, value: &str, words: Vec<&'static str>) -> Self {
        Self::bad_value(option, value, Expected::OneOf(words.clone())).suggesting(words)
    }

    pub(crate) fn not_in(option: &str, value: &str, range: RangeInclusive<u64>) -> Self {
        Self::bad_value(option, value, Expected::Number(range))
    }

    /// Suggests the nearest of `words`, if one is near.
    fn suggesting<'a>(self, words: impl IntoIterator<Item = &'a str>) -> Self {
        Self { suggestion: closest(&self.word, words).map(str::to_owned), ..self }
    }

    fn bad_value(option: &str, value: &str, expected: Expected) -> Self {
        Self {
            word: value.to_owned(),
            fault: Fault::BadValue { option: option.to_owned(), expected },
            suggestion: None,
        }
    }
}

/// The word that a typing slip most likely stands for.
pub(crate) fn closest<'a>(typed: &str, words: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(100).flat_map(char::to_lowercase).collect();
    let distances = words.into_iter().map(|word| (strsim::osa_distance(&typed, &word.to_lowercase()), word));
    distances.min().filter(|&(distance, word)| distance <= (word.len() / 3).min(2)).map(|(_, word)| word)
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::English))
    }
}

impl std::error::Error for OptionError {}
