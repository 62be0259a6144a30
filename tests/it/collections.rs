//! The commands for setters and collectors.

use sudokulens::collect::disguise;

use crate::binary::{HARD, MEDIUM, SEVERAL, SOLUTION, run, run_with_input};

fn disguised(line: &str, seed: u64) -> String {
    disguise(&line.parse().unwrap(), seed).to_string()
}

fn lines(words: &str, input: &[&str]) -> Vec<String> {
    let arguments: Vec<&str> = words.split(' ').chain(["--format", "line"]).collect();
    run_with_input(&arguments, input.join("\n").as_bytes()).out.lines().map(str::to_owned).collect()
}

#[test]
fn disguises_share_a_form_which_other_kinds_lack() {
    let forms = lines("canonical", &[MEDIUM, &disguised(MEDIUM, 1), SEVERAL]);
    let form = "000000001000023045005607000000460020010000000038095000004000080670800530903700104";
    assert_eq!((&*forms[0], &*forms[1], forms[2].len()), (form, form, 81));
    assert_eq!(lines("canonical --rules diagonal", &[MEDIUM]), ["! error unsupported-rule"]);
}

#[test]
fn a_filter_keeps_the_first_of_each_puzzle_in_order_on_any_threads() {
    let list: Vec<String> = (0..300).map(|seed| disguised([MEDIUM, SEVERAL, HARD][seed as usize % 3], seed)).collect();
    let list: Vec<&str> = list.iter().map(String::as_str).collect();
    assert_eq!(lines("filter --distinct --jobs 4", &list), list[..3]);
    assert_eq!(lines("filter --distinct --require-unique --clues -27", &list), [list[2]]);
    assert_eq!(lines("filter --rating 1.0-2.0", &list[..6]), [list[0], list[3]]);
}

#[test]
fn a_filter_keeps_a_tables_columns_and_reports_its_bad_rows() {
    let table = format!("name,puzzle\nAnn,{MEDIUM}\nBob,{HARD}\nCy,\n");
    let done = run_with_input(&["filter", "--difficulty", "easy", "--format", "csv"], table.as_bytes());
    let rows: Vec<&str> = done.out.lines().collect();
    assert!(rows[1].starts_with("Ann,") && rows[2].starts_with("Cy,,error") && done.status == 2, "{rows:?}");
    assert_eq!(run(&["filter", "--clues", "17", MEDIUM]).err, "Kept: 0 of 1.\n");
}

#[test]
fn a_minimised_puzzle_passes_the_filter_that_its_source_fails() {
    let minimal = lines("minimise --seed 2", &[SOLUTION]).remove(0);
    assert_eq!(lines("filter --minimal", &[SOLUTION, &minimal]), [&*minimal]);
    assert_eq!(lines("solve", &[&minimal]), [SOLUTION]);
    assert_eq!(run(&["minimise", SEVERAL]).status, 1);
}

#[test]
fn true_candidates_are_open_just_where_the_solutions_differ() {
    let record = run(&["candidates", "--format", "json", SEVERAL]).records().remove(0);
    let open = record["candidates"].as_array().unwrap().iter().filter(|digits| digits.as_str().unwrap().len() > 1);
    assert_eq!(open.count(), record["differing"].as_array().unwrap().len());
    assert_eq!(lines("candidates", &[SEVERAL])[0].len(), 729);
}

#[test]
fn a_new_puzzle_keeps_to_its_bounds_and_has_ep_and_ed() {
    let pattern = MEDIUM.replace(|digit| digit != '0', "x");
    let record =
        run(&["generate", "--seed=1", "--format=json", "--rating=2.5-4", "--pattern", &pattern]).records().remove(0);
    let [se, ep, ed] = ["se", "ep", "ed"].map(|name| record["rating"][name].as_f64().unwrap());
    assert_eq!(record["givens"].as_str().unwrap().replace(|digit| digit != '0', "x"), pattern);
    assert!((2.5..=4.0).contains(&se) && se >= ep && ep >= ed && ed >= 1.0, "{record}");
    assert_eq!(run(&["generate", "--clues", "16"]).status, 1);
}
