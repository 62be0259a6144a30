//! The command line's contract: records, exit statuses and messages.

use serde_json::{Value, json};

use crate::binary::{HARD, MEDIUM, SAMPLE, SEVERAL, SOLUTION, command, run, run_with_input};

fn record(arguments: &[&str]) -> (i32, Value) {
    let run = run(&[arguments, &["--format", "json"]].concat());
    (run.status, run.records().remove(0))
}

fn with_entries(entries: &str) -> String {
    json!({"givens": MEDIUM, "entries": format!("{entries:0<81}")}).to_string()
}

#[test]
fn a_photo_alone_is_solved() {
    let (status, record) = record(&[SAMPLE]);
    assert_eq!((status, &record["givens"], &record["solution"]), (0, &json!(MEDIUM), &json!(SOLUTION)));
    assert_eq!(record["reading"]["doubtful"], json!([]));
    let top_left = &record["reading"]["corners"][0];
    assert!(top_left[0].as_i64().unwrap().abs_diff(162) < 6 && top_left[1].as_i64().unwrap().abs_diff(241) < 6);
}

#[test]
fn a_photo_is_told_from_its_bytes_on_standard_input() {
    let run = run_with_input(&["--format", "line", "-"], &std::fs::read(SAMPLE).unwrap());
    assert_eq!(run.out.trim(), SOLUTION);
}

#[test]
fn givens_stand_apart_with_and_without_colour() {
    let plain = run(&[MEDIUM]).out;
    assert!(
        plain.contains("│ ·  ·  · │ 4  ·  · │ ·  9  2 │   │ 7  6  5 │[4] 3  8 │ 1 [9][2]│") && !plain.contains('\x1b')
    );
    let coloured = run(&["--color", MEDIUM]).out;
    assert!(coloured.contains("\x1b[1;32m 7 ") && !coloured.contains("[4]"));
}

#[test]
fn our_own_output_reads_back_as_the_puzzle() {
    let position = with_entries("73");
    for shown in [["read", "--lang=en"], ["solve", "--lang=fr"], ["solve", "--color=always"], ["check", "--lang=en"]] {
        let text = run(&[shown[0], shown[1], &position]).out;
        let records = run_with_input(&["read", "--format", "json", "-"], text.as_bytes()).records();
        assert_eq!((records.len(), &records[0]["givens"]), (1, &json!(MEDIUM)), "{text}");
        assert_eq!(records[0]["entries"], json!(format!("{:0<81}", 73)));
    }
}

#[test]
fn our_own_words_and_diagrams_are_never_taken_for_another_puzzle() {
    let read_back =
        |arguments: &[&str]| run_with_input(&["read", "--format", "line", "-"], run(arguments).out.as_bytes()).out;
    let unsolvable = format!("3{}", &MEDIUM[1..]);
    for lang in ["--lang=en", "--lang=fr"] {
        assert_eq!(read_back(&[lang, &unsolvable]).trim(), unsolvable);
        for puzzle in [MEDIUM, HARD] {
            let found = read_back(&["explain", lang, puzzle]);
            // Only the grid reached shows which digits are givens.
            assert_eq!(found.lines().filter(|line| !line.starts_with('!')).collect::<Vec<_>>(), [puzzle]);
        }
    }
}

#[test]
fn several_solutions_warn_and_fail_only_where_one_is_needed() {
    let solved = run(&["--format", "json", SEVERAL]);
    assert_eq!((solved.status, &solved.records()[0]["count"]), (0, &json!(434)));
    assert!(solved.err.contains("434 solutions"));
    for needs_one in [&["explain"][..], &["hint"], &["check"], &["rate"], &["solve", "--require-unique"]] {
        let (status, record) = record(&[needs_one, &[SEVERAL]].concat());
        assert_eq!((status, &record["status"], &record["solution"]), (1, &json!("multiple"), &Value::Null));
    }
    assert_eq!(record(&["solve", "--first", SEVERAL]).1["status"], "solved");
}

#[test]
fn no_solution_names_the_cells_to_blame() {
    let (status, clash) = record(&[MEDIUM, "--set", "r1c1=4"]);
    assert_eq!((status, &clash["clashes"]), (1, &json!(["r1c1", "r1c4"])));
    assert_eq!(record(&[MEDIUM, "--set", "r1c1=3"]).1["suspects"][0], "r1c1");
}

#[test]
fn backtracking_counts_and_gives_up_on_a_hopeless_grid() {
    assert_eq!(record(&["--method", "backtrack", MEDIUM]).1["stats"], json!({"calls": 1442, "digits_tried": 8698}));
    let fails_in_its_last_cell = format!("{:0>81}", "000000009123456780");
    let (status, record) = record(&["--method", "backtrack", &fails_in_its_last_cell]);
    assert_eq!((status, &record["status"], &record["stats"]), (1, &json!("unsolvable"), &Value::Null));
}

#[test]
fn counting_is_exhaustive_up_to_its_limit() {
    for (limit, count, exhaustive) in [("433", 433, false), ("434", 434, true), ("500", 434, true)] {
        let (_, record) = record(&["count", "--limit", limit, SEVERAL]);
        assert_eq!((&record["count"], &record["exhaustive"]), (&json!(count), &json!(exhaustive)));
    }
    let listed = run(&["count", "--list", "--format", "line", SEVERAL]).out;
    assert_eq!(listed.lines().collect::<std::collections::BTreeSet<_>>().len(), 434);
}

#[test]
fn check_finds_a_mistake_that_breaks_no_rule_and_keeps_the_answer() {
    let (status, wrong) = record(&["check", &with_entries("3")]);
    assert_eq!((status, &wrong["mistakes"]), (1, &json!([{"cell": "r1c1", "entered": 3}])));
    assert!(!wrong.to_string().contains(&SOLUTION[..9]));
    let (status, complete) = record(&[
        "check",
        &with_entries("765038100340200706928010453802591004170020039500763208683070945407006021009340867"),
    ]);
    assert_eq!((status, &complete["complete"]), (0, &json!(true)));
    assert_eq!(record(&["check", MEDIUM, "--set", "r1c1=3"]).1["mistakes"], wrong["mistakes"]);
}

#[test]
fn a_hint_points_to_a_fault_first() {
    let (status, wrong) = record(&["hint", &with_entries("3")]);
    assert_eq!((status, &wrong["steps"], &wrong["mistakes"][0]["cell"]), (0, &json!([]), &json!("r1c1")));
    let (_, struck) = record(&["hint", &format!(":0000:x:{MEDIUM}:711:::")]);
    assert_eq!((&struck["steps"], &struck["struck"]), (&json!([]), &json!(["r1c1"])));
}

#[test]
fn a_hint_reveals_no_more_than_asked() {
    let [look, named, whole] =
        ["1", "2", "3"].map(|reveal| record(&["hint", "--reveal", reveal, MEDIUM]).1["steps"][0].clone());
    assert_eq!((&look["technique"], &look["place"], &named["place"]), (&Value::Null, &json!([]), &json!([])));
    assert_eq!(named["technique"], whole["technique"]);
    let cell = whole["place"][0]["cell"].as_str().unwrap();
    assert!(!named.to_string().contains(cell) && whole["text"].as_str().unwrap().contains(cell));
}

#[test]
fn running_out_of_techniques_is_a_normal_result() {
    let (status, stuck) = record(&["explain", "--level", "beginner", MEDIUM]);
    assert_eq!((status, &stuck["finished"], &stuck["next_technique"]), (0, &json!(false), &json!("hidden-single")));
    assert_eq!(record(&["explain", MEDIUM]).1["reached"], SOLUTION);
}

#[test]
fn every_command_speaks_french_by_the_locale() {
    for (arguments, expected) in [
        (&["explain", HARD][..], "sans rien deviner"),
        (&["hint", MEDIUM], "Indice"),
        (&["rate", MEDIUM], "Cette grille est facile"),
        (&["count", SEVERAL], "Il y a 434 solutions"),
        (&["check", MEDIUM, "--set", "L1C1=3"], "est faux\u{a0}: L1C1"),
        (&["generate"], "Nouvelle grille 1"),
        (&["solve", "--limit", "2"], "n’est pas une option"),
        (&["rate", "--help"], "Exemples"),
        (&["manual"], "COMMANDES"),
    ] {
        let output = command().env("LC_ALL", "fr_FR.UTF-8").args(arguments).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains(expected), "{arguments:?}: {text}");
    }
}

#[test]
fn one_bad_input_never_stops_the_others_and_the_highest_status_wins() {
    let run = run(&["--format", "line", "missing.jpg", &format!("4{}", &MEDIUM[1..]), &MEDIUM[1..], MEDIUM]);
    let lines: Vec<_> = run.out.lines().collect();
    assert_eq!((run.status, lines.len(), lines[3]), (2, 4, SOLUTION));
    assert!(
        lines[0] == "! error not-found" && lines[1].starts_with("! unsolvable") && lines[2] == "! error bad-puzzle"
    );
}

#[test]
fn slips_of_the_keyboard_are_reported_as_that() {
    for (arguments, expected) in [
        (&["explian", MEDIUM][..], "Did you mean “explain”?"),
        (&["--fromat", "json", MEDIUM], "Did you mean “--format”?"),
        (&["Cargo.tmol"], "no such file or folder. Did you mean “Cargo.toml”?"),
        (&["IMG_20260101_120000_1234567890123456.jpg"], "no such file"),
        (&["hint", "--reveal", "4", MEDIUM], "from 1 to 3"),
        (&["solve", "--set", "r0c1=5", MEDIUM], "such as r3c4=7"),
        (&["solve", "--format"], "needs a value"),
    ] {
        let run = run(arguments);
        assert!(run.status == 2 && run.err.contains(expected), "{arguments:?}: {}", run.err);
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let [one, three] = ["1", "3"]
        .map(|jobs| run(&["generate", "-n", "5", "--seed", "7", "--symmetry", "--format", "line", "--jobs", jobs]).out);
    assert_eq!((one.lines().count(), &one), (5, &three));
}

#[test]
fn an_impossible_request_says_so() {
    let (status, record) = record(&["generate", "--difficulty", "easy", "--needs", "x-wing"]);
    assert_eq!((status, &record["error"]["kind"]), (1, &json!("unmet")));
}

#[test]
fn a_list_of_ratings_ends_with_a_histogram() {
    let run = run_with_input(&["rate", "--format", "line", "-"], format!("{MEDIUM}\n{MEDIUM}\n").as_bytes());
    assert_eq!(run.out, format!("{MEDIUM} 1.2 easy hidden-single\n").repeat(2));
    assert!(run.err.starts_with("easy") && run.err.contains(" 2 █"), "{}", run.err);
}

#[test]
fn completions_know_the_flags_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&["completions", shell]).out;
        assert!(script.contains("require-unique") && script.contains("x-wing"), "{shell}");
    }
}

#[test]
fn a_puzzle_may_be_typed_without_quotes_or_with_dashes() {
    let [dotted, dashed] = [".", "-"].map(|blank| MEDIUM.replace('0', blank));
    let pieces = |length| (0..81).step_by(length).map(|at| &dotted[at..at + length]).collect::<Vec<_>>();
    for words in [pieces(9), pieces(3), pieces(1), vec![dashed.as_str()]] {
        assert_eq!(run(&[&["--format", "line"][..], &words[..]].concat()).out.trim(), SOLUTION, "{words:?}");
    }
    assert_eq!(record(&["read", &HARD.replace('0', "x")]).1["givens"], HARD);
}

#[test]
fn a_list_of_solutions_has_a_limit() {
    let (status, refused) = record(&["count", "--list", "--limit", "999999999999", &"0".repeat(81)]);
    assert_eq!((status, &refused["error"]["kind"]), (2, &json!("too-large")));
    assert_eq!(record(&["count", "--list", "--limit", "999999999999", SEVERAL]).1["count"], 434);
}
