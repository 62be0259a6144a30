//! Graded books, their answers, and files too long to hold in memory.

use std::fs;
use std::path::Path;

use crate::binary::{HARD, MEDIUM, SEVERAL, run};

fn pages(file: &Path) -> usize {
    let text = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    text.matches("/Type /Page").count() - text.matches("/Type /Pages").count()
}

#[test]
fn difficulties_share_out_the_puzzles_in_order() {
    let made = |number| {
        run(&["generate", "--difficulty", "easy,medium,hard", "-n", number, "--seed", "1", "--format", "json"])
            .records()
    };
    let graded = made("5");
    let labels: Vec<_> = graded.iter().map(|record| record["rating"]["label"].as_str().unwrap()).collect();
    assert_eq!(labels, ["easy", "easy", "medium", "medium", "hard"]);
    assert!(graded.iter().zip(1..).all(|(record, index)| record["index"] == index));
    assert_eq!(made("1").len(), 3);
}

#[test]
fn answers_go_at_the_back_or_apart_or_nowhere() {
    let folder = tempfile::tempdir().unwrap();
    let (book, apart) = (folder.path().join("book.pdf"), folder.path().join("answers.pdf"));
    let make = |answers: &str| {
        run(&[
            "generate",
            "-n",
            "5",
            "--seed",
            "1",
            "--title",
            "Été",
            "--answers",
            answers,
            "-o",
            book.to_str().unwrap(),
        ])
        .status
    };
    assert_eq!((make("back"), pages(&book)), (0, 3));
    assert_eq!((make("none"), pages(&book), apart.exists()), (0, 2, false));
    assert_eq!((make(apart.to_str().unwrap()), pages(&book), pages(&apart)), (0, 2, 1));
    assert_eq!([make(book.to_str().unwrap()), make("bak")], [2, 2]);
    assert_eq!(run(&["generate", "--title", "Été"]).status, 2);
}

#[test]
fn a_list_makes_a_book_when_given_a_title() {
    let folder = tempfile::tempdir().unwrap();
    let (list, book) = (folder.path().join("list.txt"), folder.path().join("book.pdf"));
    fs::write(&list, [MEDIUM, HARD, SEVERAL].join("\n")).unwrap();
    let arguments = ["read", list.to_str().unwrap(), "-o", book.to_str().unwrap(), "--title", "Club"];
    assert_eq!([4, 6].map(|count| (run(&arguments[..count]), pages(&book)).1), [1, 2]);
}

#[test]
fn a_book_that_is_too_long_is_refused_and_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let (list, book) = (folder.path().join("list.txt"), folder.path().join("book.pdf"));
    fs::write(&list, format!("{MEDIUM}\n").repeat(10_001)).unwrap();
    for source in [&["generate", "-n", "10001"][..], &["read", list.to_str().unwrap()]] {
        let refused = run(&[source, &["--format", "line", "-o", book.to_str().unwrap()]].concat());
        assert!(refused.status == 2 && refused.err.contains("at most 10,000") && !book.exists(), "{}", refused.err);
    }
}

#[test]
fn a_walkthrough_of_several_puzzles_is_one_page_whose_legend_suits_its_steps() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("steps.html");
    let written = |puzzles: &[&str]| {
        run(&[&["explain", "--format", "line", "-o", file.to_str().unwrap()], puzzles].concat());
        fs::read_to_string(&file).unwrap()
    };
    assert!(!written(&[MEDIUM]).contains("arrow"));
    let both = written(&[MEDIUM, HARD]);
    assert_eq!(["<html", "</html>", "solid arrow"].map(|part| both.matches(part).count()), [1; 3]);
}
