//! The options of the commands, a row each.

use std::time::Duration;

use super::flag::{Holds, Section, flag, settings, switch};
use super::overrule::Overrule;
use super::size::{Size, Sizes, box_shape};
use super::syntax::{
    CLUES, CORNERS, Described, LanguageTag, PATTERN, RATINGS, SECONDS, SWITCH, Several, ids, truth, words,
};
use crate::Control;
use crate::collect::{ClueRange, RatingRange};
use crate::format::{Dialect, Parser, Settings};
use crate::generate::Symmetry;
use crate::logic::{Level, Technique, TechniqueSet};
use crate::rate::Label;
use crate::report::command::Command::{self, Count, Explain, Filter, Generate, Hint, Minimise, Rate, Read, Solve};
use crate::report::option_error::OptionError;
use crate::rules::{Kind, Kinds};
use crate::wording::{Lang, Messages};

const EVERY: &[Command] = Command::ALL;
const READING: &[Command] = Command::READING;
const PRACTISING: &[Command] = &[Explain, Hint, Generate, Filter];
const CHOOSING: &[Command] = &[Generate, Filter];
const NO_FLAG: &[Command] = &[];

/// How `solve` searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The exact solver.
    #[default]
    Fast,
    /// The classroom algorithm, with its counters.
    Backtrack,
}

/// What pencil marks mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marks {
    /// It is judged from the whole grid.
    Auto,
    /// A cell's marks are all that it can hold.
    Candidates,
    /// They are jottings, which rule nothing out.
    Notes,
}

/// When a hint goes on to the next digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ToDigit {
    /// It is one step.
    Never,
    /// Unless the player keeps candidates, where an elimination is progress enough.
    Auto,
    /// Whatever the marks.
    Always,
}

settings! {
    /// How to run a command. Each command uses the options that concern it.
    ///
    /// Each has a typed setter, which brings a number within the option's range, and a name for [`set`](Self::set).
    ///
    /// ```
    /// use sudokulens::{logic::Level, report::Options};
    ///
    /// let mut options = Options::default();
    /// options.set_level(Level::Expert).set_reveal(2).set("lang", "fr")?;
    /// # Ok::<(), sudokulens::report::OptionError>(())
    /// ```
    #[derive(Clone, Debug)]
    pub struct Options {
        /// The most puzzles that one call answers or makes, and the most solutions that it lists for a puzzle.
        /// [`set`](Self::set) cannot change it, so a server can rely on it. By default there is no limit.
        pub max_puzzles: usize = usize::MAX,
        /// The most pixels in a picture. [`set`](Self::set) cannot change it either.
        pub max_pixels: u64 = u64::MAX,
    }

    /// How `solve` searches.
    pub(crate) method: Method = Method::Fast, set_method(Method),
        flag("method", "METHOD", &[Solve]), words([("fast", Method::Fast), ("backtrack", Method::Backtrack)]);
    /// Whether `solve` backtracks and gives its events: as many as it may, unless `events` says.
    pub(crate) trace: bool = false, set_trace(bool), switch("trace", &[Solve]), SWITCH;
    /// Whether `solve` stops at a solution, without checking that it is the only one.
    pub(crate) first: bool = false, set_first(bool), switch("first", &[Solve]), SWITCH;
    /// Whether `solve` refuses a puzzle with several solutions, and `filter` drops it.
    pub(crate) require_unique: bool = false, set_require_unique(bool), switch("require-unique", &[Solve, Filter]), SWITCH;
    /// Where `count` stops. The default is a million.
    pub(crate) limit: u64 = 1_000_000, set_limit(u64), flag("limit", "N", &[Count]), 1..=u64::MAX;
    /// Whether `count` lists the solutions.
    pub(crate) list: bool = false, set_list(bool), switch("list", &[Count]), SWITCH;
    /// Teaches with the techniques up to a level, or generates puzzles on which to practise them.
    pub(crate) level: Option<Level> = None, set_level(Level), flag("level", "LEVEL", PRACTISING), ids(Level::ALL, Level::id);
    /// Teaches with a technique, or generates for it, beside those of the level and those already added.
    pub(crate) techniques: Vec<Technique> = Vec::new(), add_technique(Technique),
        flag("techniques", "ID,...", PRACTISING).listed(), ids(Technique::ALL, Technique::id);
    /// Whether to leave out the techniques that rely on there being one solution.
    no_uniqueness: bool = false, set_no_uniqueness(bool), switch("no-uniqueness", &[Explain, Hint, Filter]), SWITCH;
    /// How much a hint says: 1 is where to look, 2 adds the technique, and 3, the default, is all.
    pub(crate) reveal: u8 = 3, set_reveal(u8), flag("reveal", "1|2|3", &[Hint]), 1..=3;
    /// Whether `hint` gives every step that the techniques find.
    pub(crate) all: bool = false, set_all(bool), switch("all", &[Hint]), SWITCH;
    /// When `hint` gives the fewest steps that lead to a digit. By default it never does.
    pub(crate) to_digit: Option<ToDigit> = None, set_to_digit(ToDigit),
        switch("to-digit", &[Hint]), Described(when, "expected-to-digit");
    /// Whether `explain` looks ahead, for as few hard steps as it can find.
    pub(crate) shortest: bool = false, set_shortest(bool), switch("shortest", &[Explain]), SWITCH;
    /// Whether an explanation, as text, folds each run of singles into a line.
    pub(crate) compact: bool = false, set_compact(bool), switch("compact", &[Explain]), SWITCH;
    /// Whether a chain or a wing, as text, comes with its Eureka notation. In a record it always does.
    pub(crate) notation: bool = false, set_notation(bool), switch("notation", &[Explain, Hint]), SWITCH;
    /// Whether `rate` adds the Richter rating.
    pub(crate) richter: bool = false, set_richter(bool), switch("richter", &[Rate]), SWITCH;
    /// Whether a record has links that open its position on other sites.
    pub(crate) links: bool = false, set_links(bool), switch("links", &[Read, Generate]), SWITCH;
    /// How many puzzles `generate` makes.
    pub(crate) number: usize = 1, set_number(usize), flag("number", "N", &[Generate]).short('n'), 1..=1_000_000_000;
    /// The difficulty of new puzzles, or of those to keep. Several share out their number, in order.
    pub(crate) difficulties: Vec<Label> = Vec::new(), set_difficulties(Vec<Label>),
        flag("difficulty", "LABEL", CHOOSING), Several(ids(Label::ALL, Label::id));
    /// The hardest technique that new puzzles need.
    pub(crate) needs: Option<Technique> = None, set_needs(Technique),
        flag("needs", "ID", CHOOSING), ids(Technique::ALL, Technique::id);
    /// The symmetry of new puzzles' givens.
    pub(crate) symmetry: Symmetry = Symmetry::None, set_symmetry(Symmetry),
        flag("symmetry", "KIND", &[Generate]).bare("rotational"), ids(Symmetry::ALL, Symmetry::id);
    /// The Sudoku Explainer ratings of puzzles to make or to keep.
    pub(crate) rating: Option<RatingRange> = None, set_rating(RatingRange), flag("rating", "X-Y", CHOOSING), RATINGS;
    /// Their numbers of givens.
    pub(crate) clues: Option<ClueRange> = None, set_clues(ClueRange), flag("clues", "M-N", CHOOSING), CLUES;
    /// The cells of new puzzles' givens.
    pub(crate) pattern: Option<crate::CellSet> = None, set_pattern(crate::CellSet),
        flag("pattern", "x..x.x...", &[Generate]), PATTERN;
    /// Whether `filter` keeps only puzzles with no given to spare.
    pub(crate) minimal: bool = false, set_minimal(bool), switch("minimal", &[Filter]), SWITCH;
    /// Whether `filter` drops the disguises of a puzzle that it has kept.
    pub(crate) distinct: bool = false, set_distinct(bool), switch("distinct", &[Filter]), SWITCH;
    /// Makes `generate`, `minimise` and the Richter rating repeatable.
    pub(crate) seed: Option<u64> = None, set_seed(u64), flag("seed", "N", &[Rate, Generate, Minimise]), 0..=u64::MAX;
    /// Gives up on a puzzle after this long; for `generate`, on the whole request. The `Control` needs a clock.
    pub(crate) time_limit: Option<Duration> = None, set_time_limit(Duration),
        flag("time-limit", "SECONDS", EVERY), SECONDS;
    /// The sizes to accept, or to generate. Unless a box's shape says otherwise, the default is 9.
    pub(crate) size: Option<Size> = None, set_size(Size), flag("size", "any|N", EVERY).under(Section::Data), Sizes;
    /// Names a kind: one that a text cannot state, one of just those that a picture shows, or one to generate.
    pub(crate) kinds: Kinds = Kinds::default(), add_kind(Kind),
        flag("rules", "KIND,...", EVERY).listed().under(Section::Data), ids(Kind::ALL, Kind::id);
    /// The rows and columns of a box, where the input does not say.
    pub(crate) boxes: Option<(u8, u8)> = None, set_box((u8, u8)),
        flag("box", "RxC", EVERY).under(Section::Data), Described(box_shape, "expected-box");
    /// The one format in which to read a text.
    from: Option<Dialect> = None, set_from(Dialect),
        flag("from", "FORMAT", READING).under(Section::Data), ids(&Dialect::ALL, Dialect::id);
    /// What pencil marks mean. By default a picture's are judged, and a text's are candidates.
    marks: Option<Marks> = None, set_marks(Marks), flag("marks", "MEANING", READING).under(Section::Data),
        words([("auto", Marks::Auto), ("candidates", Marks::Candidates), ("notes", Marks::Notes)]);
    /// Overrules the input, after any earlier overrules.
    pub(crate) overrules: Vec<Overrule> = Vec::new(), add_overrule(Overrule),
        flag("set", "r3c4=7", READING).listed().under(Section::Data), Described(Overrule::parse, "expected-overrule");
    /// The grid's four corners in a picture, as `[x, y]` in pixels.
    pub(crate) corners: Option<[[f32; 2]; 4]> = None, set_corners([[f32; 2]; 4]),
        flag("corners", "X,Y,...", READING).under(Section::Data), CORNERS;
    /// Takes only this puzzle of the input, counting from 1.
    pub(crate) puzzle: Option<usize> = None, set_puzzle(usize),
        flag("puzzle", "N", READING).under(Section::Data), 1..=1_000_000_000;
    /// The language of messages and steps.
    pub lang: Lang = Lang::default(), set_lang(Lang),
        flag("lang", "LANG", EVERY).serving().under(Section::Environment), LanguageTag;
    /// Whether a picture's record holds the grid alone, flat and upright.
    pub(crate) straightened: bool = false, set_straightened(bool), switch("straightened", NO_FLAG), SWITCH;
    /// Whether a record lists the houses, each cell's peers and each cage's combinations.
    pub(crate) layout: bool = false, set_layout(bool), switch("layout", NO_FLAG), SWITCH;
    /// How many events of a backtracking search its record holds, up to 20,000.
    pub(crate) events: Option<usize> = None, set_events(usize), flag("events", "N", &[Solve]), 1..=Options::MOST_EVENTS;
    /// How many events of a backtracking search to skip first.
    pub(crate) events_from: u64 = 0, set_events_from(u64), flag("events-from", "N", &[Solve]), 0..=u64::MAX;
}

fn when(text: &str) -> Option<ToDigit> {
    let switched = truth(text).map(|on| if on { ToDigit::Always } else { ToDigit::Never });
    switched.or(text.trim().eq_ignore_ascii_case("auto").then_some(ToDigit::Auto))
}

impl Holds<Kind> for Kinds {
    fn hold(&mut self, kind: Kind) {
        self.insert(kind);
    }
}

impl Options {
    /// The most events of a backtracking search in one record.
    pub(crate) const MOST_EVENTS: usize = 20_000;

    /// Sets an option by the name of its command-line flag, as in `set("level", "expert")` or `set("set", "r3c4=7")`.
    ///
    /// A switch takes `true` or `false`. `set`, `rules` and `techniques` add to their earlier values.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        match Self::SETTINGS.iter().find(|setting| setting.flag.name == name || setting.flag.is_short(name)) {
            Some(setting) => setting.apply(self, name, value.as_ref()),
            None => Err(OptionError::unknown_option(name, Self::SETTINGS.iter().map(|setting| setting.flag.name))),
        }
    }

    pub(crate) fn marks(&self, from_picture: bool) -> Marks {
        self.marks.unwrap_or(if from_picture { Marks::Auto } else { Marks::Candidates })
    }

    /// Whether marks may be taken for a Sukaku's clues. Those of a picture must not make up for a given that was not read.
    pub(crate) fn marks_may_be_clues(&self, from_picture: bool) -> bool {
        self.marks(from_picture) == Marks::Candidates || (self.marks == Some(Marks::Auto) && !from_picture)
    }

    pub(crate) fn messages(&self) -> Messages {
        Messages::new(self.lang)
    }

    pub(crate) fn backtracks(&self) -> bool {
        self.method == Method::Backtrack || self.trace
    }

    /// How many events of a backtracking search a record is to hold, if any.
    pub(crate) fn wanted_events(&self) -> Option<usize> {
        self.events.or(self.trace.then_some(Self::MOST_EVENTS))
    }

    /// `control`, within the time limit.
    pub(crate) fn limited<'a>(&self, control: &Control<'a>) -> Control<'a> {
        self.time_limit.map_or(*control, |limit| control.with_time_limit(limit))
    }

    /// Programs written for the first release rely on 81 cells, so they get no other size unasked.
    pub(crate) fn wanted_size(&self) -> Size {
        self.size.unwrap_or(Size::Digits(self.boxes.map_or(9, |(rows, columns)| rows.saturating_mul(columns))))
    }

    /// `keeps_rows` is for writing a table's own columns out again.
    pub(crate) fn parser(&self, keeps_rows: bool) -> Parser {
        Parser::with(Settings { from: self.from, boxes: self.boxes, keeps_rows })
    }

    /// The techniques of the level, with those chosen by name; every technique if neither was given.
    pub(crate) fn allowed(&self) -> TechniqueSet {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_and_a_typed_setter_do_the_same() {
        let (mut named, mut typed) = (Options::default(), Options::default());
        for (name, value) in [("level", "Expert"), ("n", "7"), ("symmetry", ""), ("reveal", "3"), ("first", "1")] {
            named.set(name, value).unwrap();
        }
        typed.set_level(Level::Expert).set_number(7).set_symmetry(Symmetry::Rotational).set_reveal(9).set_first(true);
        assert_eq!(format!("{named:?}"), format!("{typed:?}"));
    }

    #[test]
    fn french_names_are_values_too() {
        let (mut french, mut english) = (Options::default(), Options::default());
        for (name, in_french, id) in [
            ("difficulty", "Facile", "easy"),
            ("needs", "paire-exclusive", "naked-pair"),
            ("level", "debutant", "beginner"),
            ("techniques", "paire cachée,dernière case d'un carré", "hidden-pair,last-in-box"),
            ("rules", "SAMOURAÏ", "samurai"),
            ("symmetry", "miroir", "mirror"),
            ("method", "retour-arriere", "backtrack"),
        ] {
            french.set(name, in_french).unwrap();
            english.set(name, id).unwrap();
        }
        assert_eq!(format!("{french:?}"), format!("{english:?}"));
        assert!(french.set("level", "facile").is_err() && french.set("needs", "").is_err());
    }

    #[test]
    fn a_slip_gets_a_suggestion() {
        let message = Options::default().set("techniques", "x-wing,naked-piar").unwrap_err().to_string();
        assert!(message.ends_with("Did you mean “naked-pair”?"), "{message}");
    }
}
