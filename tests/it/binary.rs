//! Runs the built binary.

use std::io::Write;
use std::process::{Command, Stdio};

pub const MEDIUM: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
pub const SOLUTION: &str = "765438192341259786928617453832591674176824539594763218683172945457986321219345867";
pub const SEVERAL: &str = "900100005005090201800040000000080000000700000000026009200300006000200900001904570";
/// Needs more than singles.
pub const HARD: &str = "005300000800000020070010500400005300010070006003200080060500009004000030000009700";
/// A photo of [`MEDIUM`].
pub const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sample.jpg");

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn records(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

/// The binary, in English and without colour whatever the machine's settings.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokulens"));
    command.env("LC_ALL", "C").env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE");
    command
}

pub fn run(arguments: &[&str]) -> Run {
    run_with_input(arguments, b"")
}

pub fn run_with_input(arguments: &[&str], input: &[u8]) -> Run {
    let mut child =
        command().args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The binary may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
