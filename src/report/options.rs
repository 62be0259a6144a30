//! The options of the commands, set by name so that every shell reads them alike.

use std::time::Duration;

use super::OptionError;
use super::overrule::Overrule;
use crate::generate::Symmetry;
use crate::logic::{Level, Technique, TechniqueSet};
use crate::rate::Label;
use crate::wording::{Lang, Messages};

const NAMES: [&str; 25] = [
    "lang",
    "method",
    "first",
    "require-unique",
    "limit",
    "list",
    "level",
    "techniques",
    "no-uniqueness",
    "reveal",
    "all",
    "richter",
    "seed",
    "time-limit",
    "n",
    "number",
    "difficulty",
    "needs",
    "symmetry",
    "set",
    "corners",
    "puzzle",
    "straightened",
    "events",
    "events-from",
];
const METHODS: [(&str, bool); 2] = [("fast", false), ("backtrack", true)];
const SWITCH: [(&str, bool); 5] = [("true", true), ("false", false), ("1", true), ("0", false), ("", true)];

/// How to run a command. Each command uses the options that concern it.
#[derive(Clone, Debug)]
pub struct Options {
    /// The language of messages and steps.
    pub lang: Lang,
    /// The most puzzles that one call answers or makes, and the most solutions that it lists for a puzzle.
    /// [`set`](Self::set) cannot change it, so a server can rely on it. By default there is no limit.
    pub max_puzzles: usize,
    /// The most pixels in a picture. [`set`](Self::set) cannot change it either.
    pub max_pixels: u64,
    pub(crate) backtrack: bool,
    pub(crate) first: bool,
    pub(crate) require_unique: bool,
    pub(crate) limit: u64,
    pub(crate) list: bool,
    level: Option<Level>,
    techniques: Vec<Technique>,
    no_uniqueness: bool,
    pub(crate) reveal: u8,
    pub(crate) all: bool,
    pub(crate) richter: bool,
    pub(crate) seed: Option<u64>,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) number: usize,
    pub(crate) difficulty: Option<Label>,
    pub(crate) needs: Option<Technique>,
    pub(crate) symmetry: Symmetry,
    pub(super) overrules: Vec<Overrule>,
    pub(crate) corners: Option<[[f32; 2]; 4]>,
    pub(crate) puzzle: Option<usize>,
    pub(crate) straightened: bool,
    pub(crate) events: Option<usize>,
    pub(crate) events_from: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            lang: Lang::default(),
            max_puzzles: usize::MAX,
            max_pixels: u64::MAX,
            backtrack: false,
            first: false,
            require_unique: false,
            limit: 1_000_000,
            list: false,
            level: None,
            techniques: Vec::new(),
            no_uniqueness: false,
            reveal: 3,
            all: false,
            richter: false,
            seed: None,
            time_limit: None,
            number: 1,
            difficulty: None,
            needs: None,
            symmetry: Symmetry::default(),
            overrules: Vec::new(),
            corners: None,
            puzzle: None,
            straightened: false,
            events: None,
            events_from: 0,
        }
    }
}

impl Options {
    /// Sets an option by the name of its command-line flag, as in `set("level", "expert")` or `set("set", "r3c4=7")`.
    ///
    /// A switch takes `true` or `false`. `set` and `techniques` add to their earlier values.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let switch = || {
            OptionError::choose(name, value, SWITCH).map_err(|_| OptionError::described(name, value, "expected-switch"))
        };
        let number = |least: u64, most: u64| OptionError::number(name, value, least..=most);
        let described = |expected| OptionError::described(name, value, expected);
        match name {
            "lang" => {
                self.lang = Lang::from_tag(value).map_or_else(|| OptionError::choose(name, value, langs()), Ok)?
            }
            "method" => self.backtrack = OptionError::choose(name, value, METHODS)?,
            "first" => self.first = switch()?,
            "require-unique" => self.require_unique = switch()?,
            "limit" => self.limit = number(1, u64::MAX)?,
            "list" => self.list = switch()?,
            "level" => self.level = Some(OptionError::choose(name, value, levels())?),
            "techniques" => {
                for id in value.split(',') {
                    self.techniques.push(OptionError::choose(name, id, techniques())?);
                }
            }
            "no-uniqueness" => self.no_uniqueness = switch()?,
            "reveal" => self.reveal = number(1, 3)? as u8,
            "all" => self.all = switch()?,
            "richter" => self.richter = switch()?,
            "seed" => self.seed = Some(number(0, u64::MAX)?),
            "time-limit" => self.time_limit = Some(seconds(value).ok_or_else(|| described("expected-seconds"))?),
            "n" | "number" => self.number = number(1, 1_000_000_000)? as usize,
            "difficulty" => self.difficulty = Some(OptionError::choose(name, value, labels())?),
            "needs" => self.needs = Some(OptionError::choose(name, value, techniques())?),
            "symmetry" if switch() == Ok(true) => self.symmetry = Symmetry::Rotational,
            "symmetry" => self.symmetry = OptionError::choose(name, value, symmetries())?,
            "set" => {
                for text in value.split(',') {
                    self.overrules.push(Overrule::parse(text).ok_or_else(|| described("expected-overrule"))?);
                }
            }
            "corners" => self.corners = Some(corners(value).ok_or_else(|| described("expected-corners"))?),
            "puzzle" => self.puzzle = Some(number(1, 1_000_000_000)? as usize),
            "straightened" => self.straightened = switch()?,
            "events" => self.events = Some(number(1, 20_000)? as usize),
            "events-from" => self.events_from = number(0, u64::MAX)?,
            _ => return Err(OptionError::unknown_option(name).among(NAMES)),
        }
        Ok(())
    }

    #[cfg(feature = "cli")]
    pub(crate) fn has(name: &str) -> bool {
        NAMES.contains(&name)
    }

    /// Whether the puzzles of a list are taken as they stand: all of them, and none changed or timed.
    #[cfg(feature = "cli")]
    pub(crate) fn takes_lists_plainly(&self) -> bool {
        self.overrules.is_empty() && self.puzzle.is_none() && self.time_limit.is_none()
    }

    pub(crate) fn messages(&self) -> Messages {
        Messages::new(self.lang)
    }

    /// The techniques of the level, with those chosen by name; every technique if neither was given.
    pub(super) fn allowed(&self) -> TechniqueSet {
        let of_level = |technique: Technique| {
            self.level.map_or(self.techniques.is_empty(), |level| TechniqueSet::up_to(level).contains(technique))
        };
        let allowed: TechniqueSet = TechniqueSet::ALL
            .iter()
            .filter(|technique| of_level(*technique) || self.techniques.contains(technique))
            .collect();
        if self.no_uniqueness { allowed.without_uniqueness() } else { allowed }
    }
}

/// The words that an option takes, where they are a fixed list.
#[cfg(feature = "cli")]
pub(crate) fn choices(name: &str) -> Vec<&'static str> {
    fn words<T>(choices: impl IntoIterator<Item = (&'static str, T)>) -> Vec<&'static str> {
        choices.into_iter().map(|(word, _)| word).collect()
    }
    match name {
        "lang" => words(langs()),
        "method" => words(METHODS),
        "level" => words(levels()),
        "techniques" | "needs" => words(techniques()),
        "difficulty" => words(labels()),
        "symmetry" => words(symmetries()),
        _ => Vec::new(),
    }
}

fn langs() -> impl Iterator<Item = (&'static str, Lang)> {
    Lang::ALL.into_iter().map(|lang| (lang.code(), lang))
}

fn levels() -> impl Iterator<Item = (&'static str, Level)> {
    Level::ALL.iter().map(|&level| (level.id(), level))
}

fn techniques() -> impl Iterator<Item = (&'static str, Technique)> {
    Technique::ALL.iter().map(|&technique| (technique.id(), technique))
}

fn labels() -> impl Iterator<Item = (&'static str, Label)> {
    Label::ALL.iter().map(|&label| (label.id(), label))
}

fn symmetries() -> impl Iterator<Item = (&'static str, Symmetry)> {
    Symmetry::ALL.iter().map(|&symmetry| (symmetry.id(), symmetry))
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.replace(',', ".").parse().ok()?).ok().filter(|limit| !limit.is_zero())
}

fn corners(text: &str) -> Option<[[f32; 2]; 4]> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok().filter(|number: &f32| number.abs() < 1e6));
    let numbers: [f32; 8] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    numbers.as_chunks().0.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_name_is_an_option() {
        for name in NAMES {
            assert_ne!(
                Options::default().set(name, "?").unwrap_err().to_string(),
                OptionError::unknown_option(name).among(NAMES).to_string()
            );
        }
    }

    #[test]
    fn a_slip_gets_a_suggestion() {
        let message = Options::default().set("techniques", "x-wing,nakedpair").unwrap_err().to_string();
        assert!(message.ends_with("Did you mean “naked-pair”?"), "{message}");
    }
}
