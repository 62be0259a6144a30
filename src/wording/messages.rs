//! Looks messages up, and writes cells, lists and numbers as each language does.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::rules::Cell;

/// A language that results are worded in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English, `en`.
    #[default]
    English,
    /// French, `fr`.
    French,
}

macro_rules! locale {
    ($code:literal) => {
        locale!($code: "main" "cli" "steps" "input" "plot" "web" "server" "camera" "variants" "collect")
    };
    ($code:literal: $($file:literal)*) => {
        &[$(include_str!(concat!("../../locales/", $code, "/", $file, ".ftl"))),*]
    };
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::French];

    /// The language of a tag or locale name such as `fr`, `fr-CA` or `fr_FR.UTF-8`, if we speak it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// The two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }

    /// The language's Fluent files.
    pub(crate) fn sources(self) -> &'static [&'static str] {
        match self {
            Self::English => locale!("en"),
            Self::French => locale!("fr"),
        }
    }
}

/// The messages of one language. They are parsed on first use, so this costs nothing to make.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Messages {
    lang: Lang,
}

impl Messages {
    pub(crate) fn new(lang: Lang) -> Self {
        Self { lang }
    }

    pub(crate) fn lang(&self) -> Lang {
        self.lang
    }

    /// A message with its variables filled in. A missing message or variable fails any test that reaches it.
    pub(crate) fn say(&self, id: &str, variables: &[(&str, FluentValue)]) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id} in {:?}", self.lang);
        let Some(pattern) = pattern else { return id.to_owned() };
        let variables: FluentArgs = variables.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&variables), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message {id} in {:?}: {errors:?}", self.lang);
        text
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// A message that has no variables.
    pub(crate) fn text(&self, id: &str) -> String {
        self.say(id, &[])
    }

    /// `r3c4` or `L3C4`.
    pub(crate) fn cell(&self, cell: impl Into<Cell>) -> String {
        let cell = cell.into();
        self.say("cell", &[("row", cell.row().into()), ("column", cell.column().into())])
    }

    /// `r1c1, r1c2 and r1c3`.
    pub(crate) fn cells(&self, cells: impl IntoIterator<Item = impl Into<Cell>>) -> String {
        self.and(cells.into_iter().map(|cell| self.cell(cell)))
    }

    /// `a, b and c`.
    pub(crate) fn and(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.list("list-and", items)
    }

    /// `a, b or c`.
    pub(crate) fn or(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.list("list-or", items)
    }

    /// A whole number with its thousands set apart.
    pub(crate) fn number(&self, number: u64) -> String {
        let digits = number.to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        groups.join(&self.text("thousands-separator"))
    }

    pub(crate) fn decimal(&self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &self.text("decimal-separator"))
    }

    fn list(&self, id: &str, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { self.say(id, &[("items", items.join(", ").into()), ("last", last.into())]) }
    }

    fn bundle(&self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Lang::ALL.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self.lang as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(
                self.lang.code().parse::<unic_langid::LanguageIdentifier>().into_iter().collect(),
            );
            // Isolation marks are for right-to-left text, and show as litter in terminals.
            bundle.set_use_isolating(false);
            for &source in self.lang.sources() {
                bundle.add_resource_overriding(
                    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest),
                );
            }
            bundle
        })
    }
}

/// A user's text with nothing left in it that could drive a terminal or reorder a line.
pub(crate) fn harmless(text: &str) -> String {
    let drives = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if drives(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn ids(lang: Lang) -> Vec<&'static str> {
        let lines = lang.sources().iter().flat_map(|source| source.lines());
        lines
            .filter(|line| line.starts_with(char::is_alphabetic))
            .filter_map(|line| Some(line.split_once('=')?.0.trim()))
            .collect()
    }

    #[test]
    fn every_language_parses_and_has_each_message_once() {
        let english: BTreeSet<_> = ids(Lang::English).into_iter().collect();
        for lang in Lang::ALL {
            for &source in lang.sources() {
                assert_eq!(FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors), None);
            }
            let mut seen = BTreeSet::new();
            assert_eq!(ids(lang).into_iter().find(|&id| !seen.insert(id)), None, "defined twice in {lang:?}");
            assert_eq!(
                english.symmetric_difference(&seen).collect::<Vec<_>>(),
                [&""; 0],
                "not in both English and {lang:?}"
            );
        }
    }

    #[test]
    fn every_message_that_the_code_names_exists() {
        let known = ids(Lang::English);
        let mut paths = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
        let mut named = 0;
        while let Some(path) = paths.pop() {
            if let Ok(entries) = path.read_dir() {
                paths.extend(entries.map(|entry| entry.unwrap().path()));
            } else if let Ok(code) = std::fs::read_to_string(&path) {
                let calls = ["say", "text"].map(|method| format!("messages.{method}("));
                let arguments = calls.iter().flat_map(|call| code.split(call.as_str()).skip(1));
                for id in arguments.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next()) {
                    assert!(known.contains(&id), "{} names the unknown message {id}", path.display());
                    named += 1;
                }
            }
        }
        assert!(named > 0);
    }

    #[test]
    fn cells_lists_and_numbers_follow_the_language() {
        let [english, french] = Lang::ALL.map(Messages::new);
        let cells = [0, 1, 21].map(crate::Cell::at);
        assert_eq!(
            (english.cells(cells), french.cells(cells)),
            ("r1c1, r1c2 and r3c4".into(), "L1C1, L1C2 et L3C4".into())
        );
        assert_eq!((english.number(1_234_567), french.number(1442)), ("1,234,567".into(), "1\u{a0}442".into()));
        assert_eq!(french.decimal(7.2, 1), "7,2");
    }

    #[test]
    fn locale_names_choose_the_language() {
        assert_eq!(
            ["fr_CA.UTF-8", "EN-gb", "fry"].map(Lang::from_tag),
            [Some(Lang::French), Some(Lang::English), None]
        );
    }
}
