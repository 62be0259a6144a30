//! Text as people have it: what is read, what is refused, and what is written.

mod accepted;
#[cfg(feature = "exchange")]
mod apps;
mod files;
mod refused;
mod slips;
mod streams;
#[cfg(feature = "exchange")]
mod variants;
#[cfg(feature = "spreadsheets")]
mod workbooks;

use sudokulens::format::{self, Problem};
use sudokulens::{Grid, Puzzle};

const LINE: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
const SOLUTION: &str = "765438192341259786928617453832591674176824539594763218683172945457986321219345867";
/// Its first row and first column are empty.
const BARE_EDGES: &str = "000000000001059080000607000030000670006804500094000010000102000050980300010005002";

fn puzzle(line: &str) -> Puzzle {
    line.parse::<Grid>().unwrap().into()
}

/// The nine rows of `line`, with `blank` for each blank and `separator` between the cells.
fn rows_of(line: &str, blank: &str, separator: &str) -> Vec<String> {
    let cells: Vec<String> = line.chars().map(|c| if c == '0' { blank.to_owned() } else { c.to_string() }).collect();
    cells.chunks(9).map(|row| row.join(separator)).collect()
}

fn rows(blank: &str, separator: &str) -> Vec<String> {
    rows_of(LINE, blank, separator)
}

/// Each row in a template, in the place of `@`.
fn framed(rows: &[String], template: &str) -> String {
    rows.iter().zip(1..).map(|(row, number)| template.replace('@', row).replace('§', &number.to_string())).collect()
}

/// Rows in boxes, with `bar` between the boxes and `rule` between the bands.
fn boxed(blank: &str, space: &str, [left, bar, right]: [&str; 3], rule: &str) -> String {
    let stacks =
        |row: &String| row.split('§').collect::<Vec<_>>().chunks(3).map(|cells| cells.join(space)).collect::<Vec<_>>();
    let lines: Vec<String> =
        rows(blank, "§").iter().map(|row| format!("{left}{}{right}\n", stacks(row).join(bar))).collect();
    lines.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join(rule)
}

/// Each outcome, with an error as its problem, line and column.
fn outcomes(text: impl AsRef<[u8]>) -> Vec<Result<Puzzle, (Problem, u64, usize)>> {
    let brief = |error: format::ParseError| {
        error.place.map_or((error.problem, 0, 0), |place| (error.problem, place.line, place.column))
    };
    format::parse(text.as_ref()).into_iter().map(|outcome| outcome.map_err(brief)).collect()
}

/// Checks all the cases before it fails, and shows each that differs.
fn check<T: AsRef<str>>(cases: impl IntoIterator<Item = (T, Vec<Result<Puzzle, (Problem, u64, usize)>>)>) {
    let mut failures = String::new();
    for (text, expected) in cases {
        let found = outcomes(text.as_ref());
        if found != expected {
            let found: Vec<_> = found.into_iter().map(|outcome| outcome.map(|puzzle| *puzzle.givens())).collect();
            failures += &format!("{}\ngave {found:?}\n\n", text.as_ref());
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
