//! The files and links of other programs, with their entries and marks.

use std::io::Write;

use serde_json::{Value, json};
use sudokulens::format::Site;
use sudokulens::{Cell, variant};

use super::*;

pub(super) fn sample(name: &str) -> String {
    String::from_utf8(files::sample(&format!("apps/{name}"))).unwrap()
}

/// The one puzzle of a text.
fn only(text: impl AsRef<[u8]>) -> Puzzle {
    let [Ok(puzzle)] = &outcomes(&text)[..] else { panic!("{:?}", outcomes(&text)) };
    puzzle.clone()
}

/// The problem of a text's one outcome, and what it names.
pub(super) fn refusal(text: impl AsRef<[u8]>) -> (Problem, String) {
    let outcomes = variant::parse(text.as_ref());
    let [Err(error)] = &outcomes[..] else { panic!("{outcomes:?}") };
    (error.problem, error.name.clone().unwrap_or_default().into())
}

/// The givens, entries and marks, as `expected.tsv` writes them.
fn columns(puzzle: &Puzzle) -> [String; 3] {
    let marks = Cell::all().map(|cell| puzzle.marks(cell).iter().map(|digit| digit.to_string()).collect::<String>());
    let marks = if puzzle.has_marks() { Vec::from_iter(marks).join(",") } else { String::new() };
    [puzzle.givens().to_string(), puzzle.entries().to_string(), marks]
}

fn check_expected(is_wanted: fn(&str) -> bool, read: fn(Vec<u8>) -> Puzzle) -> usize {
    let table = sample("expected.tsv");
    let rows = table.lines().skip(1).map(|line| Vec::from_iter(line.split('\t'))).filter(|row| is_wanted(row[0]));
    rows.map(|row| assert_eq!(columns(&read(files::sample(&format!("apps/{}", row[0])))), row[1..], "{}", row[0]))
        .count()
}

fn is_picture(name: &str) -> bool {
    [".jpg", ".tif", ".pdf"].iter().any(|extension| name.ends_with(extension))
}

#[test]
fn each_text_is_read_with_its_entries_and_marks() {
    assert_eq!(check_expected(|name| !is_picture(name), only), 15);
}

#[cfg(all(feature = "report", feature = "pdf"))]
#[test]
fn each_unusual_picture_is_read() {
    use sudokulens::report::{Command, run};
    let read = |file: Vec<u8>| {
        run(Command::Read, "", &file, &Default::default(), &Default::default())[0].puzzle().unwrap().clone()
    };
    assert_eq!(check_expected(is_picture, read), 3);
}

#[test]
fn a_string_is_found_in_links_prose_tables_and_lists() {
    let state = sample("sudoku-coach-state.txt");
    let state = &state.trim()[state.find("SCv7").unwrap()..];
    let places = [
        "See https://sudoku.coach/fr/play/@?a=1.",
        "[url=https://sudoku.coach/en/solver/@]here[/url]",
        "id,link\n1,@",
        "{\"link\": \"@\"}",
        "[\n  \"@\"\n]",
    ];
    check(places.map(|place| (place.replace('@', state), vec![Ok(only(state))])));
    assert_eq!(refusal(&state[..state.len() - 30]), (Problem::Malformed, "sudoku.coach".into()));
}

#[test]
fn a_link_that_was_written_opens_the_same_position() {
    for puzzle in [puzzle(LINE), only(sample("sudokuwiki-s9b.txt")), only(sample("fpuzzles.json"))] {
        for site in [Site::SudokuCoach, Site::SudokuWiki, Site::SudokuPad, Site::FPuzzles] {
            assert_eq!(only(site.link(&(&puzzle).into()).unwrap()), puzzle, "{site:?}");
        }
    }
}

#[test]
fn a_link_that_only_a_server_can_resolve_says_so() {
    let links = ["https://sudoku.coach/en/s/AbC1", "sudokupad.app/abc123defg", "https://f-puzzles.com/?id=y7abc"];
    for (link, site) in links.into_iter().zip(["sudoku.coach", "SudokuPad", "f-puzzles"]) {
        assert_eq!(refusal(link), (Problem::NeedsServer, site.into()));
    }
}

#[test]
fn opensudokus_first_cell_version_is_read_and_its_commands_are_not() {
    let cell = |(index, digit)| match index {
        0 => "0|5,7,|1|".to_owned(),
        1 => "0|6,7,8,|1|".to_owned(),
        6 => "1|-|1|".to_owned(),
        _ => format!("{digit}|-|{}|", u8::from(digit == '0')),
    };
    let cells: String = LINE.chars().enumerate().map(cell).collect();
    let file = format!(r#"<opensudoku version="2"><game command_stack="{cells}" data="version: 1&#10;{cells}"/>"#);
    assert_eq!(only(&file), only(sample("opensudoku-cells-v3.opensudoku")));
    assert_eq!(refusal(file.replace("version: 1", "version: 4")), (Problem::UnsupportedVersion, "version: 4".into()));
}

#[test]
fn a_backup_gives_each_board_with_its_game_and_names_other_kinds() {
    let mut backup: Value = serde_json::from_str(&sample("libresudoku-backup.json")).unwrap();
    let boards = backup["boards"].as_array_mut().unwrap();
    boards.insert(0, json!({"uid": 2, "initialBoard": BARE_EDGES, "type": "Default9x9"}));
    boards.push(json!({"uid": 3, "initialBoard": LINE, "type": "Killer9x9"}));
    let found = format::parse(format!("{backup:#}").as_bytes());
    assert_eq!(found[..2], [Ok(puzzle(BARE_EDGES)), Ok(only(sample("libresudoku-backup.json")))]);
    assert_eq!(found[2].as_ref().unwrap_err().name.as_deref(), Some("Killer9x9"));
}

#[test]
fn tags_on_a_forums_candidates_change_nothing() {
    let plain = sample("forum-stars.txt").replace(['*', '#'], " ");
    let tagged = ["|*5678", "| a5678", "| 5678B", "| 567-8", "| -5678", "| 5678@"];
    check(tagged.map(|tagged| (plain.replacen("| 5678", tagged, 1), vec![Ok(only(&plain))])));
}

#[test]
fn three_grids_are_one_position_however_they_are_spaced_and_so_are_two() {
    let copy = sample("simple-sudoku-clipboard.txt");
    let grids: Vec<&str> = copy.split("\n\n\n").collect();
    assert_eq!(only(grids.join("\n")), only(&copy));
    assert_eq!(only([grids[0], grids[2]].join("\n\n")).givens(), puzzle(LINE).givens());
}

#[test]
fn qqwings_solutions_statistics_and_steps_are_skipped() {
    let remarks = "Number of Givens: 28\nDifficulty: Easy\n1. Round: 1 - Mark given (Row: 1 - Column: 4 - Value: 4)";
    let output = format!("{LINE}\n{SOLUTION}\n{remarks}\n").repeat(12) + "12 puzzles solved in 0.01 seconds.";
    check([(output, vec![Ok(puzzle(LINE)); 12])]);
}

#[test]
fn a_row_with_no_puzzle_does_not_take_its_solution() {
    check([(sample("empty-question.csv"), vec![Ok(puzzle(LINE)), Err((Problem::MissingPuzzle, 3, 6))])]);
}

#[test]
fn a_member_that_would_be_lost_is_named() {
    assert_eq!(refusal(sample("givens-typo.json")), (Problem::UnknownMember, "entires".into()));
    assert_eq!(refusal(sample("regions-before.json")), (Problem::StrayRule, "regions".into()));
}

#[test]
fn gzip_is_refused_when_cut_or_when_it_grows_past_the_limit() {
    let file = files::sample("apps/extreme.csv.gz");
    assert!(matches!(outcomes(&file[..file.len() - 4])[..], [.., Err((Problem::BadArchive, ..))]));

    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    packer.write_all(format!("#{}\n", "a".repeat(1 << 20)).as_bytes()).unwrap();
    assert_eq!(refusal(packer.finish().unwrap().repeat(30)).0, Problem::UnpacksTooLarge(50));
}

#[cfg(feature = "report")]
#[test]
fn a_wrong_answer_beside_a_puzzle_is_never_called_correct() {
    use sudokulens::report::{Command, run};
    let wrong = format!("67{}", &SOLUTION[2..]);
    let records = ["puzzle", "givens"].map(|name| json!({name: LINE, "prediction": wrong}).to_string());
    let cells = |grid: &str| Vec::from_iter(grid.chars().map(|cell| cell.to_digit(10).unwrap_or(0)));
    let others = [
        sample("prediction.csv"),
        format!("{LINE} {wrong}"),
        format!("quizzes,solutions,pred\n{LINE},{SOLUTION},{wrong}"),
        format!("puzzle,solution,model\n{LINE},{SOLUTION},{wrong}"),
        json!({"puzzle": Vec::from_iter(cells(LINE).chunks(9)), "solution": cells(&wrong)}).to_string(),
    ];
    for text in others.into_iter().chain(records) {
        let record = run(Command::Check, "", text.as_bytes(), &Default::default(), &Default::default()).remove(0);
        assert_eq!(record.mistakes(), Cell::all().take(2).collect(), "{text}");
    }
}

#[cfg(feature = "report")]
#[test]
fn a_sukakus_candidates_are_its_clues() {
    use sudokulens::report::{Command, Status, run};
    let file = files::sample("apps/sukaku.txt");
    let status = |command| run(command, "", &file, &Default::default(), &Default::default())[0].status();
    assert_eq!([Command::Solve, Command::Canonical].map(status), [Status::Unique, Status::Error]);
}

#[test]
fn a_data_sets_record_loses_neither_its_cages_nor_its_lack_of_a_puzzle() {
    let caged = json!({"puzzle": LINE, "cages": [{"sum": 3}]}).to_string();
    assert_eq!(refusal(caged), (Problem::StrayRule, "cages".into()));
    assert_eq!(refusal(json!({"puzzle": null, "solution": SOLUTION}).to_string()).0, Problem::BadMember);
}
