//! Why an input could not be read.

use super::{Messages, harmless};
use crate::format::{ParseError, Place, Problem};
use crate::rules::{GridError, Rules, RulesError};
#[cfg(feature = "pictures")]
use crate::vision::DecodeError;

impl Messages {
    /// The place and the cause, then on two more lines the text at fault with a mark under the place.
    pub(crate) fn parse_error(&self, error: &ParseError) -> String {
        let problem = self.problem(error);
        let Some(place) = &error.place else { return problem };
        let sentence = match error.problem {
            Problem::NoPuzzle => return problem,
            _ => self.say("input-at", &[("place", self.place(place).into()), ("problem", problem.into())]),
        };
        if place.excerpt.is_empty() {
            return sentence;
        }
        format!("{sentence}\n  {}\n  {}^", harmless(place.excerpt.trim_end()), " ".repeat(place.offset))
    }

    fn place(&self, place: &Place) -> String {
        let line = ("line", place.line.to_string().into());
        match &place.sheet {
            Some(sheet) => {
                let column = ("column", column_letters(place.column).into());
                self.say("input-place-sheet", &[("sheet", harmless(sheet).into()), line, column])
            }
            None => self.say("input-place", &[line, ("column", place.column.to_string().into())]),
        }
    }

    fn problem(&self, error: &ParseError) -> String {
        let counted = |id, count: usize| self.say(id, &[("count", count.into())]);
        let sized = |id, size: usize, count: usize| self.say(id, &[("size", size.into()), ("count", count.into())]);
        let named = |id| self.say(id, &[("name", harmless(error.name.as_deref().unwrap_or_default()).into())]);
        match error.problem {
            Problem::Empty => self.text("input-empty"),
            Problem::NoPuzzle => self.text("input-no-puzzle"),
            Problem::NotText => self.text("input-not-text"),
            Problem::NotAPuzzle => self.text("input-not-a-puzzle"),
            Problem::CellCount(count) => counted("input-cell-count", count),
            Problem::RowLength(count) => counted("input-row-length", count),
            Problem::RowCount(count) => counted("input-row-count", count),
            Problem::UnevenGroups => self.text("input-uneven-groups"),
            Problem::BadCell => self.text("input-bad-cell"),
            Problem::UnclearEdges => self.text("input-unclear-edges"),
            Problem::RowsOrColumns => self.text("input-rows-or-columns"),
            Problem::Rounded => self.text("input-rounded"),
            Problem::BadProgress => self.text("input-bad-progress"),
            Problem::Diagram => self.text("input-diagram"),
            Problem::Unclosed => self.text("input-unclosed"),
            Problem::TooDeep(limit) => counted("input-too-deep", limit),
            Problem::LineTooLong(limit) => counted("input-line-too-long", limit >> 20),
            Problem::WorkbookTooLarge(limit) => counted("input-workbook-too-large", limit >> 20),
            Problem::BadWorkbook => self.text("input-bad-workbook"),
            Problem::UnsupportedWorkbook => self.text("input-unsupported-workbook"),
            Problem::OtherFormat if error.place.is_none() => named("input-none-in-format"),
            Problem::UnsupportedRule => named("input-unsupported-rule"),
            Problem::StrayRule => named("input-stray-rule"),
            Problem::BadCageCell => named("input-bad-cage-cell"),
            Problem::UnknownMember => named("input-unknown-member"),
            Problem::MissingMember => named("input-missing-member"),
            Problem::BadMember => named("input-bad-member"),
            Problem::Malformed => named("input-malformed"),
            Problem::OtherFormat => named("input-other-format"),
            Problem::UnsupportedVersion => named("input-unsupported-version"),
            Problem::NeedsServer => named("input-needs-server"),
            Problem::NotClassic => self.text("input-not-classic"),
            Problem::StrayRegions => self.text("input-stray-regions"),
            Problem::MissingPuzzle => self.text("input-missing-puzzle"),
            Problem::BadAnswer => self.text("input-bad-answer"),
            Problem::UnclosedQuote => self.text("input-unclosed-quote"),
            Problem::BadArchive => self.text("input-bad-archive"),
            Problem::LinkTooLong(limit) => counted("input-link-too-long", limit),
            Problem::TooWide(limit) => counted("input-too-wide", limit),
            Problem::UnpacksTooLarge(limit) => counted("input-unpacks-too-large", limit),
            Problem::SizedRowLength { size, found } => sized("input-sized-row-length", size, found),
            Problem::SizedRowCount { size, found } => sized("input-sized-row-count", size, found),
            Problem::BadRules(error) => self.rules_error(&error),
            Problem::BadGrid(error) => self.grid_error(&error),
        }
    }

    pub(crate) fn rules_error(&self, error: &RulesError) -> String {
        let (id, cell, numbers): (_, _, &[(&str, usize)]) = match *error {
            RulesError::Size { size } => ("input-rules-size", None, &[("size", size)]),
            RulesError::NoBoxes { size } => ("input-rules-no-boxes", None, &[("size", size)]),
            RulesError::BoxShape { rows, columns } => {
                ("input-rules-box-shape", None, &[("rows", rows), ("columns", columns)])
            }
            RulesError::RegionMap { cells } => ("input-rules-region-map", None, &[("count", cells)]),
            RulesError::RegionSize { cell, cells, size } => {
                ("input-rules-region-size", Some(cell), &[("count", cells), ("size", size)])
            }
            RulesError::Windows { size } => ("input-rules-windows", None, &[("size", size)]),
            RulesError::TooManyCages => ("input-rules-too-many-cages", None, &[("count", Rules::MAX_CAGES)]),
            RulesError::EmptyCage { number } => ("input-rules-empty-cage", None, &[("number", number)]),
            RulesError::OffBoard { cell } => ("input-rules-off-board", Some(cell), &[]),
            RulesError::CageSize { cell, cells, size } => {
                ("input-rules-cage-size", Some(cell), &[("count", cells), ("size", size)])
            }
            RulesError::Symbols { size } => ("input-rules-symbols", None, &[("size", size)]),
        };
        let numbers = numbers.iter().map(|&(name, number)| (name, number.into()));
        self.say(id, &Vec::from_iter(numbers.chain(cell.map(|cell| ("cell", cell.to_string().into())))))
    }

    pub(crate) fn grid_error(&self, error: &GridError) -> String {
        match *error {
            GridError::Length { expected, found } => {
                self.say("input-rules-grid-length", &[("size", expected.into()), ("count", found.into())])
            }
            GridError::Symbol { cell, .. } => self.say("input-rules-grid-symbol", &[("cell", cell.to_string().into())]),
        }
    }

    #[cfg(feature = "pictures")]
    pub(crate) fn decode_error(&self, error: &DecodeError) -> String {
        let named = |id, format: &str| self.say(id, &[("format", format.into())]);
        match *error {
            DecodeError::NotAPicture => self.text("input-not-a-picture"),
            DecodeError::UnsupportedFormat { format } => named("input-unsupported-format", format),
            DecodeError::UnsupportedVariant { format } => named("input-unsupported-variant", format),
            DecodeError::Cut => self.text("input-cut"),
            DecodeError::Damaged => self.text("input-damaged"),
            DecodeError::Locked => self.text("input-locked"),
            DecodeError::TooManyPixels { width, height, limit } => {
                let numbers = [("width", width.into()), ("height", height.into()), ("limit", limit)];
                self.say("input-too-many-pixels", &numbers.map(|(name, number)| (name, self.number(number).into())))
            }
            DecodeError::SideTooLong { limit } => {
                self.say("input-side-too-long", &[("limit", self.number(limit.into()).into())])
            }
            DecodeError::PartTooLarge { limit } => {
                self.say("input-part-too-large", &[("megabytes", (limit / 1_000_000).into())])
            }
            DecodeError::TooManyPages { limit } => {
                self.say("input-too-many-pages", &[("limit", self.number(limit as u64).into())])
            }
        }
    }
}

/// A spreadsheet's name for a column counted from 1: A to Z, then AA.
fn column_letters(column: usize) -> String {
    match column.checked_sub(1) {
        Some(index) => column_letters(index / 26) + &char::from(b'A' + (index % 26) as u8).to_string(),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::Lang;

    #[test]
    fn the_place_is_named_and_marked() {
        let error =
            crate::format::parse(b"...4...92\n..1.\x0759.8\n...6.7...\n".repeat(3).as_slice()).remove(0).unwrap_err();
        let expected = "Line 2, column 5: a cell holds one digit from 1 to 9, or 0 or a dot if it is blank.\n  ..1.\u{FFFD}59.8\n      ^";
        assert_eq!(Messages::new(Lang::English).parse_error(&error), expected);
    }

    #[test]
    fn every_problem_has_words_of_its_own_in_each_language() {
        use Problem::*;
        let problems = [
            Empty,
            NoPuzzle,
            NotText,
            NotAPuzzle,
            CellCount(1),
            RowLength(8),
            RowCount(10),
            UnevenGroups,
            BadCell,
            UnclearEdges,
            RowsOrColumns,
            Rounded,
            BadProgress,
            Diagram,
            Unclosed,
            TooDeep(64),
            LineTooLong(1 << 20),
            WorkbookTooLarge(1 << 20),
            BadWorkbook,
            UnsupportedWorkbook,
            UnsupportedRule,
            StrayRule,
            BadCageCell,
            UnknownMember,
            MissingMember,
            BadMember,
            Malformed,
            OtherFormat,
            UnsupportedVersion,
            NeedsServer,
            NotClassic,
            StrayRegions,
            MissingPuzzle,
            BadAnswer,
            UnclosedQuote,
            BadArchive,
            LinkTooLong(50),
            TooWide(50),
            UnpacksTooLarge(50),
            SizedRowLength { size: 6, found: 5 },
            SizedRowCount { size: 6, found: 5 },
            BadRules(RulesError::Size { size: 25 }),
            BadGrid(GridError::Length { expected: 36, found: 35 }),
        ];
        let words =
            Lang::ALL.iter().flat_map(|&lang| problems.map(|problem| Messages::new(lang).problem(&problem.into())));
        assert_eq!(words.collect::<std::collections::HashSet<_>>().len(), problems.len() * Lang::ALL.len());
    }

    #[test]
    fn columns_are_lettered_as_in_a_spreadsheet() {
        assert_eq!([1, 26, 27, 81].map(column_letters), ["A", "Z", "AA", "CC"]);
    }
}
