//! Puzzles to the file forms.

use super::progress;
use crate::{Candidate, Cell, DigitSet, Grid, Puzzle};

/// A form of file that puzzles can be written in. Each reads back with [`parse`](super::parse).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// `.txt`: 81 characters a puzzle, or a HoDoKu library line for one with entries or marks.
    Text,
    /// `.sdm`: 81 digits a puzzle.
    Sdm,
    /// `.sdk`: nine rows.
    Sdk,
    /// `.ss`: Simple Sudoku, with entries and marks.
    SimpleSudoku,
    /// `.sdx`: SudoCue's candidate grid, with entries and marks.
    Sdx,
    /// `.opensudoku`: OpenSudoku's XML.
    OpenSudoku,
    /// `.csv`: nine rows, with commas.
    Csv,
    /// `.tsv`: nine rows, with tabs.
    Tsv,
    /// `.md`: a Markdown table.
    Markdown,
    /// `.json`: an object a line, with entries and marks.
    Json,
}

impl Form {
    pub(crate) const EXTENSIONS: [(&str, Self); 10] = [
        ("txt", Self::Text),
        ("sdm", Self::Sdm),
        ("sdk", Self::Sdk),
        ("ss", Self::SimpleSudoku),
        ("sdx", Self::Sdx),
        ("opensudoku", Self::OpenSudoku),
        ("csv", Self::Csv),
        ("tsv", Self::Tsv),
        ("md", Self::Markdown),
        ("json", Self::Json),
    ];

    /// The form for a file name's extension, without its dot and in either case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::EXTENSIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(extension)).map(|&(_, form)| form)
    }

    /// Whether the form holds a player's entries and marks. The others hold the givens alone.
    pub fn keeps_progress(self) -> bool {
        matches!(self, Self::Text | Self::SimpleSudoku | Self::Sdx | Self::Json)
    }

    /// What a file has before its puzzles, between them, and after them.
    pub(crate) fn frame(self) -> [&'static str; 3] {
        const XML: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n";
        match self {
            Self::OpenSudoku => [XML, "", "</opensudoku>\n"],
            Self::Text | Self::Sdm | Self::Json => [""; 3],
            _ => ["", "\n", ""],
        }
    }

    /// The part of a file for a puzzle of any kind, unless the form cannot hold its rules. JSON always can.
    #[cfg(feature = "exchange")]
    pub(crate) fn part_of(self, puzzle: &crate::rules::Puzzle) -> Option<String> {
        let rules = puzzle.rules();
        let is_plain = crate::rules::Rules::sized(rules.size().into()).is_ok_and(|plain| plain == *rules);
        let is_fresh = !puzzle.has_marks() && puzzle.entries().filled().is_empty();
        match (self, puzzle.classic()) {
            (Self::Json, _) => Some(super::strict::record(puzzle)),
            (_, Some(classic)) => Some(self.part(&classic)),
            (Self::Text, _) if is_plain && is_fresh => Some(puzzle.givens().to_string().replace('0', ".") + "\n"),
            _ => None,
        }
    }

    /// One puzzle's part of a file.
    pub(crate) fn part(self, puzzle: &Puzzle) -> String {
        let givens = puzzle.givens();
        match self {
            Self::Text => text(puzzle),
            Self::Sdm => format!("{givens}\n"),
            Self::Sdk => rows(|cell| dotted(givens, cell), ""),
            Self::SimpleSudoku => simple_sudoku(puzzle),
            Self::Sdx => sdx(puzzle),
            Self::OpenSudoku => format!("  <game data=\"{givens}\" />\n"),
            Self::Csv => rows(|cell| givens.values()[cell.index()].to_string(), ","),
            Self::Tsv => rows(|cell| givens.values()[cell.index()].to_string(), "\t"),
            Self::Markdown => markdown(givens),
            Self::Json => json(puzzle),
        }
    }
}

/// The text of a file that holds the puzzles.
pub fn write(puzzles: &[Puzzle], form: Form) -> String {
    let [before, between, after] = form.frame();
    let parts: Vec<String> = puzzles.iter().map(|puzzle| form.part(puzzle)).collect();
    [before, &parts.join(between), after].concat()
}

fn dotted(grid: &Grid, cell: Cell) -> String {
    grid.get(cell).map_or(".".to_owned(), |digit| digit.to_string())
}

fn digits(marks: DigitSet) -> String {
    marks.iter().map(|digit| digit.to_string()).collect()
}

fn rows(word: impl Fn(Cell) -> String, separator: &str) -> String {
    let words: Vec<String> = Cell::all().map(word).collect();
    words.chunks(9).map(|row| row.join(separator) + "\n").collect()
}

/// The candidates that the rules allow and the player's marks do not.
fn struck(puzzle: &Puzzle) -> impl Iterator<Item = Candidate> {
    let position = puzzle.position();
    Cell::all().filter(|&cell| !puzzle.marks(cell).is_empty()).flat_map(move |cell| {
        (progress::allowed(&position, cell) - puzzle.marks(cell)).iter().map(move |digit| Candidate::new(cell, digit))
    })
}

fn text(puzzle: &Puzzle) -> String {
    let word = |cell| puzzle.entries().get(cell).map_or(dotted(puzzle.givens(), cell), |entry| format!("+{entry}"));
    let grid: String = Cell::all().map(word).collect();
    let name = |Candidate { cell, digit }| format!("{digit}{}{}", cell.row(), cell.column());
    let struck: Vec<String> = struck(puzzle).map(name).collect();
    if struck.is_empty() && *puzzle.entries() == Grid::EMPTY {
        return grid + "\n";
    }
    format!(":0000:x:{grid}:{}:::\n", struck.join(" "))
}

fn simple_sudoku(puzzle: &Puzzle) -> String {
    const FRAME: &str = " *-----------*\n";
    let rows = rows(|cell| dotted(puzzle.givens(), cell), "");
    let rows: Vec<_> = rows.lines().map(|row| format!(" |{}|{}|{}|\n", &row[..3], &row[3..6], &row[6..])).collect();
    let bands = rows.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join(" |---+---+---|\n");
    let entries = puzzle.entries().digits().map(|entry| format!("I{:02}{}\n", entry.cell.index(), entry.digit));
    let strikes = struck(puzzle).map(|mark| format!("E{:02}{:03}\n", mark.cell.index(), mark.digit.get()));
    let moves: String = entries.chain(strikes).collect();
    [FRAME, &bands, FRAME, if moves.is_empty() { "" } else { "\n" }, &moves].concat()
}

/// The form has no blank, so a cell without marks gets all nine. So does a lone mark that would pass for a given.
fn sdx(puzzle: &Puzzle) -> String {
    let mut read_back = puzzle.clone();
    for cell in Cell::all() {
        if let Some(digit) = puzzle.marks(cell).only() {
            read_back.set_given(cell, digit);
        }
    }
    let givens = read_back.givens().filled();
    progress::restore_lone_marks(&mut read_back, givens);
    let word = |cell| match (puzzle.givens().get(cell), puzzle.entries().get(cell), read_back.marks(cell)) {
        (Some(given), _, _) => given.to_string(),
        (_, Some(entry), _) => format!("u{entry}"),
        (_, _, marks) => digits(if marks.is_empty() { DigitSet::ALL } else { marks }),
    };
    rows(word, " ")
}

fn markdown(givens: &Grid) -> String {
    let rows = rows(|cell| givens.get(cell).map_or("·".to_owned(), |digit| digit.to_string()), " | ");
    let body: String = rows.lines().map(|row| format!("| {row} |\n")).collect();
    format!("|{}\n|{}\n{body}", "   |".repeat(9), ":-:|".repeat(9))
}

fn json(puzzle: &Puzzle) -> String {
    let marks = puzzle.has_marks().then(|| {
        let marks: Vec<String> = Cell::all().map(|cell| format!("\"{}\"", digits(puzzle.marks(cell)))).collect();
        format!(",\"marks\":[{}]", marks.join(","))
    });
    format!(
        "{{\"givens\":\"{}\",\"entries\":\"{}\"{}}}\n",
        puzzle.givens(),
        puzzle.entries(),
        marks.unwrap_or_default()
    )
}
