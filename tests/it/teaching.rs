//! What the commands say to a person: lessons, hints, ratings and lists.

use crate::binary::{HARD, MEDIUM, SEVERAL, SOLUTION, run};

const PLATINUM_BLONDE: &str = "000000012000000003002300400001800005060070800000009000008500000900040500470006000";

/// [`SOLUTION`] without the cells at these indices.
fn lacking(cells: &[usize]) -> String {
    SOLUTION.char_indices().map(|(index, digit)| if cells.contains(&index) { '0' } else { digit }).collect()
}

fn path(choice: [&str; 2], puzzle: &str) -> String {
    run(&["explain", choice[0], choice[1], "--format", "line", puzzle]).out.trim_end().to_owned()
}

/// The text with its layout gone, for a search that line breaks must not spoil.
fn flowing(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn each_first_lesson_works_alone() {
    let two_in_a_row = lacking(&[0, 1]);
    assert_eq!(path(["--techniques", "last-in-row"], &two_in_a_row), "stuck");
    assert_eq!(path(["--techniques", "last-in-box"], &two_in_a_row), "stuck");
    assert_eq!(
        path(["--techniques", "last-in-column"], &two_in_a_row),
        "last-in-column r1c1=7; last-in-column r1c2=6; complete"
    );
    assert_eq!(path(["--level", "beginner"], &two_in_a_row), "last-in-column r1c1=7; last-in-row r1c2=6; complete");
}

#[test]
fn an_intersection_ignores_the_box() {
    let first = |id| run(&["hint", "--techniques", id, "--format", "line", MEDIUM]).out;
    assert!(first("naked-single").starts_with("naked-single r"));
    assert_eq!(first("intersection"), "stuck\n");
    let step = run(&["hint", "--techniques", "intersection", "--format", "json", &lacking(&[0, 1])]).records();
    assert_eq!(step[0]["steps"][0]["where"], "Look at column 1.");
}

#[test]
fn the_hidden_single_with_least_to_check_comes_first() {
    // Box 1 has three gaps, and box 9 two.
    let hint = run(&["hint", "--techniques", "hidden-single", "--format", "json", &lacking(&[0, 1, 2, 79, 80])]);
    assert_eq!(hint.records()[0]["steps"][0]["where"], "Look at box 9.");
}

#[test]
fn a_run_of_singles_names_each_technique() {
    let out = run(&["explain", "--level", "beginner", &lacking(&[0, 1])]).out;
    assert!(out.contains("1. Last cell in a column.") && out.contains("2. Last cell in a row."), "{out}");
}

#[test]
fn a_path_that_runs_out_shows_the_candidates_only_if_it_removed_some() {
    let shows_candidates = |level| run(&["explain", "--level", level, HARD]).out.contains("Candidates left");
    assert_eq!(["beginner", "expert", "extreme"].map(shows_candidates), [false, true, false]);
}

#[test]
fn a_partial_hint_gives_nothing_away_in_any_format() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("hint.html");
    let whole = run(&["hint", "--format", "json", MEDIUM]).records().remove(0);
    let cell = whole["steps"][0]["place"][0]["cell"].as_str().unwrap();
    for (reveal, format) in
        ["1", "2", "3"].into_iter().flat_map(|it| ["grid", "line", "json"].map(|format| (it, format)))
    {
        let out = run(&["hint", "--reveal", reveal, "--format", format, MEDIUM, "-o", page.to_str().unwrap()]).out;
        let html = std::fs::read_to_string(&page).unwrap();
        assert_eq!(html.contains("<circle"), reveal == "3");
        for shown in [out, html] {
            let told = (shown.to_lowercase().contains("hidden"), shown.contains(cell));
            assert_eq!(told, (reveal >= "2", reveal == "3"), "{shown}");
        }
    }
}

#[test]
fn the_shortest_time_limit_still_gives_a_richter_bound() {
    let rated = run(&["rate", "--richter", "--time-limit", "0.000001", "--format", "json", HARD]);
    let record = &rated.records()[0];
    assert_eq!((rated.status, &record["richter"]["trajectories"]), (0, &8.into()));
    assert!(record["rating"]["se"].as_f64() > Some(5.0));
    assert_eq!(run(&["rate", "--time-limit", "0.000001", PLATINUM_BLONDE]).status, 2);
}

#[test]
fn a_practice_puzzle_names_its_technique_even_if_the_scale_does_not() {
    let out = run(&["generate", "--needs", "w-wing", "--seed", "1"]).out;
    assert!(flowing(&out).contains("Hardest technique needed: W-Wing."), "{out}");
}

#[test]
fn a_long_list_of_solutions_has_a_line_for_each_rather_than_a_board() {
    let [short, long] = ["100", "101"].map(|limit| run(&["count", "--list", "--limit", limit, SEVERAL]).out);
    assert_eq!([&short, &long].map(|out| out.matches('┌').count()), [100, 0]);
    assert_eq!(long.lines().filter(|line| line.len() == 81).count(), 101);
}
