//! The files that `-o` and `--debug-dir` write.

use std::path::Path;

use crate::binary::{HARD, MEDIUM, Run, SAMPLE, SOLUTION, run};

fn run_to(path: &Path, arguments: &[&str]) -> Run {
    run(&[arguments, &["-o", path.to_str().unwrap()]].concat())
}

/// Every digit that our reader sees in each grid of a file.
fn read_back(path: &Path) -> Vec<String> {
    let digits = |record: &serde_json::Value| {
        let [givens, entries] =
            ["givens", "entries"].map(|key| record[key].as_str().unwrap_or_else(|| panic!("{record}")));
        givens.chars().zip(entries.chars()).map(|(given, entry)| given.max(entry)).collect()
    };
    run(&["read", "--format", "json", path.to_str().unwrap()]).records().iter().map(digits).collect()
}

#[test]
fn the_solution_is_legible_on_the_photo_and_on_a_clean_grid() {
    let folder = tempfile::tempdir().unwrap();
    for (input, name) in [(SAMPLE, "photo.jpg"), (MEDIUM, "clean.png"), (MEDIUM, "clean.pdf")] {
        let path = folder.path().join(name);
        assert_eq!(run_to(&path, &[input]).status, 0);
        assert_eq!(read_back(&path), [SOLUTION], "{name}");
    }
}

#[test]
fn our_reader_reads_every_puzzle_back_from_a_book() {
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book.pdf");
    for per_page in 1..=6 {
        let (count, paper) = (per_page.to_string(), ["a4", "letter"][per_page % 2]);
        let made = run_to(
            &book,
            &["generate", "-n", &count, "--per-page", &count, "--paper", paper, "--seed", &count, "--format", "line"],
        );
        assert_eq!(read_back(&book), made.out.lines().collect::<Vec<_>>(), "{per_page} a page");
    }
}

#[test]
fn an_input_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let [photo, alias] = ["photo.jpg", "alias.jpg"].map(|name| folder.path().join(name));
    std::fs::copy(SAMPLE, &photo).unwrap();
    std::fs::hard_link(&photo, &alias).unwrap();
    for (input, output) in [(photo.as_path(), &photo), (&photo, &alias), (folder.path(), &photo)] {
        let run = run_to(output, &[input.to_str().unwrap()]);
        assert!(run.status == 2 && run.err.contains("is an input"), "{}", run.err);
    }
    assert_eq!(std::fs::read(photo).unwrap(), std::fs::read(SAMPLE).unwrap());
}

#[test]
fn a_failure_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (name, input, expected) in [
        ("no/out.png", MEDIUM, "folder does not exist"),
        ("out.doc", MEDIUM, ".svg"),
        ("out.svg", "123456789", "was not written"),
    ] {
        let run = run_to(&folder.path().join(name), &[input]);
        assert!(run.status == 2 && run.err.contains(expected), "{}", run.err);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = crate::binary::command().arg(MEDIUM).stdout(full).output().unwrap();
    assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("the disk is full"));
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("<script>\x1b[2J&.txt");
    std::fs::write(&input, MEDIUM).unwrap();
    for (command, name) in [("explain", "steps.html"), ("solve", "grid.svg")] {
        let run = run_to(&folder.path().join(name), &[command, input.to_str().unwrap()]);
        let written = std::fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(
            written.contains("&lt;script&gt;")
                && !written.contains("<script")
                && !(written + &run.out).contains('\x1b')
        );
    }
}

#[test]
fn a_walkthrough_has_a_diagram_for_each_step_and_loads_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("steps.html");
    let steps = run_to(&path, &["explain", "--format", "json", HARD]).records()[0]["steps"].as_array().unwrap().len();
    let page = std::fs::read_to_string(path).unwrap();
    assert_eq!(page.matches("<svg").count(), steps + 2);
    assert!(!page.contains("src=") && !page.contains("href="));
}

#[test]
fn several_puzzles_get_numbered_files_or_share_a_list() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["out.svg", "out.sdm"] {
        run_to(&folder.path().join(name), &["read", MEDIUM, HARD]);
    }
    assert!(folder.path().join("out.svg").exists() && folder.path().join("out-2.svg").exists());
    assert_eq!(read_back(&folder.path().join("out.sdm")), [MEDIUM, HARD]);
}

#[test]
fn each_stage_of_the_reader_leaves_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let stages = folder.path().join("stages");
    run(&["read", SAMPLE, "--debug-dir", stages.to_str().unwrap()]);
    let names: String =
        stages.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    assert!(["decode", "propose", "fit", "classify", "decide"].iter().all(|stage| names.contains(stage)), "{names}");
}

#[test]
fn the_richter_rating_is_plotted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plot.svg");
    let record =
        run_to(&path, &["rate", "--richter", "--time-limit", "600", "--format", "json", MEDIUM]).records().remove(0);
    assert_eq!(record["richter"]["band"], "medium");
    assert!(
        std::fs::read_to_string(path).unwrap().contains(&format!("{:.2}", record["richter"]["eta"].as_f64().unwrap()))
    );
}
