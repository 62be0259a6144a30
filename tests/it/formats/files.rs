use std::path::Path;

use sudokulens::format::Form;
use sudokulens::{Cell, Digit, DigitSet};

use super::*;

pub(super) fn sample(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/formats/samples").join(name)).unwrap()
}

fn puzzles(file: impl AsRef<[u8]>) -> Vec<Puzzle> {
    outcomes(file).into_iter().map(Result::unwrap).collect()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn digits(text: &str) -> DigitSet {
    text.bytes().filter_map(|byte| Digit::new(byte - b'0')).collect()
}

/// The player wrote 1 in r1c7 and struck 3 from r1c1.
fn started() -> Puzzle {
    let mut started = puzzle(LINE);
    started.set_entry(cell("r1c7"), Digit::new(1).unwrap());
    started.set_marks(cell("r1c1"), digits("5678"));
    started
}

#[test]
fn the_files_of_other_programs_give_the_same_puzzle() {
    for name in ["example.opensudoku", "example.sdk", "example.ss", "line-dots.txt", "line-zeros.txt"] {
        assert_eq!(puzzles(sample(name)), [puzzle(LINE)], "{name}");
    }
    assert_eq!(puzzles(sample("urls.txt")), vec![puzzle(LINE); 4]);
    assert!(matches!(&puzzles(sample("example.sdm"))[..], [first, _] if *first == puzzle(LINE)));
}

#[test]
fn entries_and_marks_are_kept() {
    assert_eq!(puzzles(sample("progress.ss")), [started()]);
    assert_eq!(puzzles(sample("progress-hodoku-library.txt")), [started()]);
    let sdx = puzzles(sample("progress.sdx")).remove(0);
    assert_eq!((sdx.givens(), sdx.entries()), (started().givens(), started().entries()));
    assert_eq!([sdx.marks(cell("r1c1")), sdx.marks(cell("r1c5"))], [digits("5678"), digits("3")]);

    let state = rows_of(&started().position().to_string(), ".", "").join("\n");
    let sdk = puzzles(format!("[Puzzle]\n{}\n[State]\n{state}", rows(".", "").join("\n")));
    assert!(matches!(&sdk[..], [only] if (only.givens(), only.entries()) == (started().givens(), started().entries())));
}

#[test]
fn a_last_candidate_is_not_taken_for_a_given() {
    let marked = puzzles(sample("pencilmarks.txt")).remove(0);
    assert_eq!(marked.givens(), puzzle(LINE).givens());
    assert_eq!([marked.marks(cell("r1c1")), marked.marks(cell("r4c6"))], [digits("35678"), digits("1")]);
    assert_eq!(puzzles(sample("sukaku-729.txt")), [marked]);
}

#[test]
fn a_stale_mark_costs_no_given() {
    let stale = String::from_utf8(sample("pencilmarks.txt")).unwrap().replacen("35678 ", "345678", 1);
    assert_eq!(puzzles(stale)[0].givens(), puzzle(LINE).givens());
}

#[test]
fn every_written_form_reads_back() {
    let heading_like = format!("123456789{}", &LINE[9..]);
    let all =
        [started(), puzzle(BARE_EDGES), puzzle(&heading_like), puzzle(SOLUTION), Grid::EMPTY.into(), puzzle(LINE)];
    check(["txt", "sdm", "sdk", "ss", "sdx", "opensudoku", "csv", "TSV", "md", "json"].into_iter().flat_map(
        |extension| {
            let form = Form::from_extension(extension).unwrap();
            let kept = move |puzzle: &Puzzle| {
                Ok(if form.keeps_progress() { puzzle.clone() } else { (*puzzle.givens()).into() })
            };
            all.chunks(1)
                .chain([&all[..]])
                .map(move |some| (format::write(some, form), some.iter().map(kept).collect()))
        },
    ));
}

#[test]
fn files_are_written_as_their_own_programs_write_them() {
    for (name, form) in [
        ("example.sdm", Form::Sdm),
        ("line-dots.txt", Form::Text),
        ("progress-hodoku-library.txt", Form::Text),
        ("progress.sdx", Form::Sdx),
        ("progress.ss", Form::SimpleSudoku),
    ] {
        assert_eq!(format::write(&puzzles(sample(name)), form), String::from_utf8(sample(name)).unwrap());
    }
}

/// What the command line prints about the started puzzle.
#[cfg(feature = "cli")]
fn printed(arguments: &[&str], columns: &str) -> Vec<u8> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/it/formats/samples/progress.ss");
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sudokulens"));
    command.args(arguments).arg(file).env("COLUMNS", columns).output().unwrap().stdout
}

#[cfg(feature = "cli")]
#[test]
fn our_own_output_pastes_back() {
    for command in ["solve", "read", "check"] {
        for (option, columns) in
            [("--lang=en", "80"), ("--lang=fr", "40"), ("--color=always", "80"), ("--format=json", "80")]
        {
            let found = puzzles(printed(&[command, option], columns));
            let same =
                |puzzle: &Puzzle| (puzzle.givens(), puzzle.entries()) == (started().givens(), started().entries());
            assert!(matches!(&found[..], [only] if same(only)), "{command} {option}: {found:?}");
        }
    }
    assert!(matches!(outcomes(printed(&["hint", "--format=grid"], "80"))[..], [Err((Problem::Diagram, ..))]));
}
