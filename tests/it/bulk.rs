//! Long lists and pipes.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use sudokulens::format::{self, Form};
use sudokulens::solve::first_solution;
use sudokulens::{Cell, Grid};

use crate::binary::{MEDIUM, command, run, run_with_input};

/// Different puzzles, many of them with several solutions.
fn puzzles(count: usize) -> Vec<Grid> {
    let (cells, full): (Vec<Cell>, _) = (Cell::all().collect(), first_solution(&MEDIUM.parse().unwrap()).unwrap());
    let thinned = |index: usize| {
        let mut grid = full;
        (0..70).for_each(|step| grid.set(cells[(index + 1) * (step + 3) * (step + index) % 1009 % 81], None));
        grid
    };
    (0..count).map(thinned).collect()
}

fn lines(grids: &[Grid], end: &str) -> String {
    grids.iter().map(|grid| format!("{grid}{end}")).collect()
}

fn solutions(grids: &[Grid]) -> String {
    grids.iter().map(|grid| format!("{}\n", first_solution(grid).unwrap())).collect()
}

fn solve_from_pipe() -> Child {
    let mut solve = command();
    solve.args(["solve", "--format", "line", "--jobs", "2", "-"]);
    solve.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_list_gets_the_same_answers_in_order_however_it_is_cut_and_shared() {
    let grids = puzzles(3000);
    let (expected, file) = (solutions(&grids), tempfile::NamedTempFile::new().unwrap());
    for (jobs, end) in [("1", "\n"), ("2", "\r\n"), ("5", "\n")] {
        let text = lines(&grids, end).replace('0', ".");
        std::fs::write(&file, text.trim_end()).unwrap();
        let from_file = run(&["solve", "--format", "line", "--jobs", jobs, file.path().to_str().unwrap()]);
        let from_pipe = run_with_input(&["solve", "--format", "line", "--first", "--jobs", jobs, "-"], text.as_bytes());
        assert!(from_file.out == expected && from_pipe.out == expected, "{jobs} jobs");
        assert_eq!((from_file.status, from_pipe.status), (0, 0));
        assert!(from_file.err.lines().count() == 1 && from_file.err.contains("3,000"), "{}", from_file.err);
    }
}

#[test]
fn a_bad_line_is_reported_with_its_number_and_the_rest_go_on() {
    let grids = puzzles(900);
    let (good, answers) = (lines(&grids, "\n"), solutions(&grids));
    let text = format!("{good}{}\n3{}\n{good}", &MEDIUM[1..], &MEDIUM[1..]);
    let solved = run_with_input(&["solve", "--format", "line", "-"], text.as_bytes());
    let failures = solved.out.strip_prefix(&answers).and_then(|rest| rest.strip_suffix(&answers)).unwrap();
    assert_eq!(failures.lines().map(|line| &line[..1]).collect::<String>(), "!!");
    assert!(solved.status == 2 && solved.err.contains("901"), "{}", solved.err);
}

#[test]
fn counts_are_those_of_the_records() {
    let text = lines(&puzzles(200), "\n") + &format!("3{}\n", &MEDIUM[1..]);
    let count = |format| run_with_input(&["count", "--limit", "4", "--format", format, "-"], text.as_bytes());
    let (as_lines, records) = (count("line").out, count("json").records());
    assert_eq!((as_lines.lines().count(), records.len()), (201, 201));
    assert!(records.iter().any(|record| record["exhaustive"] == false));
    for (line, record) in as_lines.lines().zip(&records).take(200) {
        assert_eq!(line.trim_matches(|character: char| !character.is_ascii_digit()), record["count"].to_string());
    }
}

#[test]
fn a_puzzle_typed_into_a_pipe_is_answered_before_the_next() {
    let mut child = solve_from_pipe();
    let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap() + "\n")));
    let grids = puzzles(4);
    let text = lines(&grids, "\n");
    // Each write but the last ends within the next puzzle.
    for (grid, written) in grids.iter().zip([0..100, 100..245, 245..247, 247..328]) {
        input.write_all(text[written].as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)), Ok(solutions(&[*grid])));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    let mut child = solve_from_pipe();
    let (mut input, text) = (child.stdin.take().unwrap(), format!("{MEDIUM}\n").repeat(100));
    std::thread::spawn(move || while input.write_all(text.as_bytes()).is_ok() {});
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_list_that_is_written_as_it_comes_is_the_same_as_one_written_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let given: Grid = MEDIUM.parse().unwrap();
    // The first is long enough to be kept on disk.
    for (extension, count) in [("md", 12_000), ("opensudoku", 3), ("txt", 3)] {
        let path = folder.path().join(format!("list.{extension}"));
        let input = lines(&vec![given; count], "\n");
        run_with_input(&["read", "--format", "line", "-o", path.to_str().unwrap(), "-"], input.as_bytes());
        let expected = format::write(&vec![given.into(); count], Form::from_extension(extension).unwrap());
        assert!(std::fs::read_to_string(path).unwrap() == expected, "{extension}");
    }
}
