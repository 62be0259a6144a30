//! Links and signals.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use crate::binary::{MEDIUM, command, run};

fn signal(name: &str, child: &Child) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap().success());
}

#[test]
fn a_folders_links_are_followed_once_and_its_system_files_left_out() {
    let top = tempfile::tempdir().unwrap();
    let [given, elsewhere] = ["given", "elsewhere"].map(|name| top.path().join(name));
    for folder in [&given, &elsewhere] {
        std::fs::create_dir(folder).unwrap();
        for name in ["puzzle.txt", "Thumbs.db", "Desktop.ini"] {
            std::fs::write(folder.join(name), MEDIUM).unwrap();
        }
    }
    for (name, target) in [("dangling", "nothing"), ("linked", "../elsewhere"), ("loop", ".")] {
        symlink(target, given.join(name)).unwrap();
    }
    let read = run(&["read", "--format", "line", given.to_str().unwrap()]);
    assert_eq!((read.status, read.out), (2, format!("! error not-found\n{MEDIUM}\n{MEDIUM}\n")));
}

#[test]
fn a_signal_ends_the_process_as_usual_and_leaves_no_temporary_file() {
    for (name, number) in [("TERM", 15), ("HUP", 1)] {
        let folder = tempfile::tempdir().unwrap();
        let names = || folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut reader = command();
        reader.args(["read", "-", "-o"]).arg(folder.path().join("grid.svg"));
        let mut child = reader.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let feeder = std::thread::spawn(move || while writeln!(input, "{MEDIUM}").is_ok() {});
        while !names().any(|name| name.starts_with('.')) {
            assert!(child.try_wait().unwrap().is_none());
        }
        signal(name, &child);
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(names().find(|name| name.starts_with('.')), None);
        feeder.join().unwrap();
    }
}

#[test]
fn a_hang_up_that_was_ignored_stays_ignored() {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' HUP; exec "$0" read --format line -"#, env!("CARGO_BIN_EXE_sudokulens")]);
    let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(child.stdin.as_ref().unwrap(), "{MEDIUM}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), MEDIUM);
        signal("HUP", &child);
    }
    assert!(child.wait().unwrap().success());
}
