//! Every command on puzzles that are not classic.

use serde_json::{Value, json};

use crate::binary::{MEDIUM, SOLUTION, run, run_with_input};

const SMALL: &str = "1000001002000004";

fn ask(puzzle: &Value, words: &str) -> Value {
    let words: Vec<_> = words.split(' ').chain(["--format", "json"]).collect();
    run_with_input(&words, puzzle.to_string().as_bytes()).records().remove(0)
}

/// A 4×4 with these cages, each a sum and its cells.
fn killer(givens: &str, cages: &[(u8, &str)]) -> Value {
    let cage = |&(sum, cells): &(u8, &str)| json!({"sum": sum, "cells": cells.split(' ').collect::<Vec<_>>()});
    let cages: Vec<_> = cages.iter().map(cage).collect();
    json!({"givens": format!("{givens:0<16}"), "rules": {"size": 4, "box": [2, 2], "cages": cages}})
}

/// Its solution is 1234 3412 2143 4321.
fn proper_killer() -> Value {
    killer("1030000000000020", &[(6, "r1c2 r2c2"), (3, "r2c3 r2c4"), (6, "r3c1 r4c1"), (7, "r3c3 r3c4")])
}

#[test]
fn every_command_works_on_a_killer() {
    let (puzzle, solution) = (proper_killer(), "1234341221434321");
    let solved = ask(&puzzle, "solve --size 4");
    assert_eq!(
        [&solved["status"], &solved["solution"], &solved["rules"]],
        [&json!("unique"), &json!(solution), &puzzle["rules"]]
    );
    assert_eq!(ask(&solved, "count --size any")["count"], 1);
    assert_eq!(ask(&puzzle, "explain --size any")["reached"], solution);
    assert_eq!(ask(&puzzle, "hint --size any")["candidates"].as_array().unwrap().len(), 16);
    assert_eq!(ask(&puzzle, "check --size any --set r1c2=4")["mistakes"], json!([{"cell": "r1c2", "entered": 4}]));
    let rated = ask(&puzzle, "rate --size any --richter");
    assert!(rated["rating"]["label"].is_string() && rated["rating"].get("se").or(rated.get("richter")).is_none());
    assert!(rated["message"].as_str().unwrap().contains("classic 9×9 puzzles only"));
}

#[test]
fn scripts_get_other_sizes_only_on_request_and_people_always() {
    let refused = run(&[SMALL, "--format", "json"]);
    let error = &refused.records()[0]["error"];
    assert_eq!((refused.status, &error["kind"]), (2, &json!("other-size")));
    assert!(error["message"].as_str().unwrap().contains("--size any"));
    for option in ["--size=any", "--size=4", "--box=2x2"] {
        assert_eq!(run(&["read", SMALL, "--format", "line", option]).out, format!("{SMALL}\n"));
    }
    assert!(run(&[SMALL]).out.contains("4×4 Sudoku"));
    assert!(run(&["2x3:a5d4_6a5g4_2g5a3_6d2a"]).out.contains("6×6 Sudoku"));
    assert_eq!(
        run_with_input(&["--format", "line", "--size", "6"], format!("{MEDIUM}\n").as_bytes()).out,
        "! error other-size\n"
    );
}

#[test]
fn a_line_keeps_the_rules_that_its_digits_cannot_state() {
    let line = run_with_input(&["read", "--size", "4", "--format", "line"], proper_killer().to_string().as_bytes()).out;
    assert_eq!(serde_json::from_str::<Value>(&line).unwrap(), proper_killer());
}

#[test]
fn a_puzzle_that_needs_its_diagonals_says_so_and_takes_them() {
    let puzzle = json!({"givens": "1230000000000003", "rules": {"size": 4}});
    for command in ["solve", "count"] {
        let loose = ask(&puzzle, &format!("{command} --size 4"));
        assert_eq!([&loose["status"], &loose["unique_as"]], [&json!("multiple"), &json!(["diagonal"])]);
        assert!(loose["message"].as_str().unwrap().ends_with("--rules diagonal."));
    }
    assert_eq!(ask(&puzzle, "solve --size 4 --rules diagonal")["solution"], "1234341243212143");
    assert_eq!(ask(&puzzle, "solve --size 4 --rules killer")["error"]["kind"], "bad-puzzle");
    assert_eq!(ask(&puzzle, "solve --size 4 --rules windoku")["error"]["kind"], "bad-option");
    assert_eq!(run(&[MEDIUM, "--rules", "classic", "--format", "line"]).out, format!("{SOLUTION}\n"));
}

#[test]
fn an_impossible_killer_says_why_in_both_languages() {
    let (left, right) = ("r1c1 r1c2", "r1c3 r1c4");
    for (puzzle, kind, words) in [
        (killer("", &[(8, left)]), "cage-sum", ["must make 8", "doit faire 8"]),
        (killer("", &[(3, left), (6, right)]), "total", ["row 1 add up to 9", "la ligne 1 totalisent 9"]),
        (killer("4", &[(3, left)]), "cage-digits", ["cage at r1c1", "cage en L1C1"]),
        (killer("", &[(3, left), (4, "r1c1 r2c1"), (7, "r1c1 r1c3")]), "cages", ["whatever", "quels que soient"]),
    ] {
        for (lang, words) in ["en", "fr"].into_iter().zip(words) {
            let record = ask(&puzzle, &format!("solve --size 4 --lang {lang}"));
            assert_eq!([&record["status"], &record["conflict"]["kind"]], ["unsolvable", kind], "{record}");
            assert!(record["message"].as_str().unwrap().contains(words), "{record}");
        }
    }
}

#[test]
fn wide_cells_and_sums_can_be_overruled_but_not_what_the_puzzle_lacks() {
    let large = json!({"givens": "0".repeat(256), "rules": {"size": 16}});
    let changed = ask(&large, "read --size 16 --set r1c1=G,r1c2=10,r1c12=3,r1c3=1,r1c4=1");
    assert!(changed["givens"].as_str().unwrap().starts_with("GA1100000003"));
    assert_eq!(ask(&proper_killer(), "read --size 4 --set r2c2=sum:5")["rules"]["cages"][0]["sum"], 5);
    for overrule in ["r5c1=1", "r1c1=5", "r1c1=sum:3"] {
        assert_eq!(ask(&proper_killer(), &format!("read --size 4 --set {overrule}"))["error"]["kind"], "bad-option");
    }
}

#[test]
fn a_count_that_is_stopped_gives_its_lower_bound() {
    use std::sync::atomic::{AtomicU32, Ordering};
    use sudokulens::report::{self, Command, Options};

    let polls = AtomicU32::new(0);
    let cancelled = || polls.fetch_add(1, Ordering::Relaxed) > 10;
    let control = sudokulens::Control::new().with_cancel(&cancelled);
    let records = report::run(Command::Count, "", &[b'0'; 81], Options::default().set_limit(u64::MAX), &control);
    let record: Value = serde_json::from_str(&records[0].to_json()).unwrap();
    assert!(record["count"].as_u64() > Some(1) && record["exhaustive"] == false, "{record}");
    assert_eq!(records[0].exit_status(), 2);
}

#[test]
fn a_link_reads_back_as_its_puzzle_in_the_format_that_is_named() {
    let links = &ask(&proper_killer(), "read --size 4 --links")["links"];
    assert_eq!(links.as_object().unwrap().keys().collect::<Vec<_>>(), ["f-puzzles", "sudokupad"]);
    let read = |from| run(&["read", links["f-puzzles"].as_str().unwrap(), "--size=4", "--format=json", "--from", from]);
    assert_eq!(read("f-puzzles").records()[0]["rules"], proper_killer()["rules"]);
    assert_eq!(read("solo").status, 2);
    assert_eq!(run(&["read", MEDIUM, "--links", "--format", "line"]).out.matches("https://").count(), 4);
}
