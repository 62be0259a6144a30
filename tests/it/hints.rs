//! Hints from where the player stands: their marks, the next digit, and puzzles whose marks are the clues.

use serde_json::{Value, json};

use crate::binary::{MEDIUM, SOLUTION, run, run_with_input};

/// Its easiest step is a pointing pair that leads nowhere.
const STUCK: &str = "600004007480572300002090408964007002030000074000040603047050800006703045500400701";

fn record(arguments: &[&str], input: &Value) -> Value {
    run_with_input(&[arguments, &["--format", "json", "-"]].concat(), input.to_string().as_bytes()).records().remove(0)
}

/// [`STUCK`] with all its candidates pencilled in.
fn pencilled() -> Value {
    json!({ "givens": STUCK, "marks": record(&["hint"], &json!({ "givens": STUCK }))["candidates"] })
}

#[test]
fn a_hint_goes_on_to_a_digit_for_people_and_stays_one_step_for_scripts() {
    let bare = json!({ "givens": STUCK });
    assert_eq!(record(&["hint"], &bare)["steps"].as_array().unwrap().len(), 1);
    let hint = record(&["hint", "--to-digit"], &bare);
    let (last, others) = hint["steps"].as_array().unwrap().split_last().unwrap();
    assert!(hint["to_digit"] == true && last["place"] != json!([]) && (1..=4).contains(&others.len()), "{hint}");
    assert!(others.iter().all(|step| step["place"] == json!([])));
    let shown = run(&["hint", STUCK]).out;
    assert!(shown.contains("write") && shown.contains(&format!("Step {}", others.len() + 1)), "{shown}");
}

#[test]
fn a_step_already_made_in_the_marks_is_not_hinted_again() {
    let mut game = pencilled();
    let first = record(&["hint", "--marks", "auto"], &game);
    for gone in first["steps"][0]["eliminate"].as_array().unwrap() {
        let name = gone["cell"].as_str().unwrap().as_bytes();
        let marks = &mut game["marks"][usize::from(9 * (name[1] - b'1') + name[3] - b'1')];
        *marks = marks.as_str().unwrap().replace(&gone["digit"].to_string(), "").into();
    }
    let (second, ignoring) =
        (record(&["hint", "--marks", "auto"], &game), record(&["hint", "--marks", "notes"], &game));
    assert_eq!([&second["marks_taken"], &ignoring["marks_taken"]], ["candidates", "notes"]);
    assert_ne!(second["steps"], first["steps"]);
    assert_eq!(ignoring["steps"], first["steps"]);
}

#[test]
fn a_wrong_guess_is_blamed_only_among_candidates() {
    let marks: Vec<_> = (0..81).map(|cell| if cell == 0 { "3" } else { "" }).collect();
    let game = json!({ "givens": MEDIUM, "marks": marks });
    assert_eq!(record(&["hint"], &game)["struck"], json!(["r1c1"]));
    let judged = record(&["hint", "--marks", "auto"], &game);
    assert!(judged["struck"].is_null() && judged["steps"] != json!([]) && judged["marks_taken"] == "notes");
}

#[test]
fn where_to_look_for_every_step_is_one_grid() {
    let shown = run(&["hint", "--all", "--reveal", "1", "--level", "expert", MEDIUM]).out;
    assert!(shown.matches('┌').count() == 1 && shown.contains("can be found now"), "{shown}");
}

/// No givens. Each cell has its true digit and another, which is the same throughout but where it is true.
fn sukaku(other: impl Fn(char) -> char) -> Value {
    let marks: Vec<_> = SOLUTION.chars().map(|digit| format!("{digit}{}", other(digit))).collect();
    json!({ "givens": "0".repeat(81), "marks": marks })
}

#[test]
fn a_sukaku_is_solved_counted_explained_and_rated_within_its_marks() {
    let puzzle = sukaku(|digit| if digit == '1' { '2' } else { '3' });
    let solved = record(&["solve"], &puzzle);
    assert_eq!([&solved["status"], &solved["solution"], &solved["marks_taken"]], ["unique", SOLUTION, "clues"]);
    assert_eq!(record(&["count"], &puzzle)["count"], 1);
    assert_eq!(record(&["explain"], &puzzle)["reached"], SOLUTION);
    assert_eq!(record(&["rate"], &puzzle)["rating"]["label"], "easy");
    assert_eq!(record(&["solve", "--marks", "notes"], &puzzle)["status"], "multiple");
}

#[test]
fn a_sukaku_may_have_several_solutions_or_none() {
    let swappable = record(&["solve"], &sukaku(|digit| if digit == '1' { '2' } else { '1' }));
    assert!(swappable["status"] == "multiple" && swappable["exhaustive"] == true, "{swappable}");
    assert_eq!(swappable["differing"].as_array().unwrap().len(), 18);
    let marks = vec!["12"; 81];
    assert_eq!(record(&["solve"], &json!({ "givens": "0".repeat(81), "marks": marks }))["status"], "unsolvable");
}
