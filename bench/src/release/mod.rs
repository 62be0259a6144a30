//! Today's build against the release: the same jobs on both, on one core, with every answer checked.

pub mod outputs;
mod pictures;
mod puzzles;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::Measured;
use crate::table::{self, figure};
use crate::{Setup, build, project};

const COMMIT: &str = "11222dc";
/// A run that takes longer than this many seconds is steady enough without another round.
const LONG_RUN: f64 = 2.0;

pub fn run(setup: &Setup, binary: &Path, release: Option<PathBuf>) -> Result<()> {
    let release = release.map_or_else(build_release, Ok)?;
    let contest = Contest { setup, binaries: [&release, binary] };
    table::heading(
        &format!("Against release {COMMIT}: processor time of the whole process, on one thread"),
        &["Job", "Release", "Today", "Speed", "Checked"],
    );
    puzzles::batches(&contest).context("batches")?;
    puzzles::count(&contest).context("count")?;
    pictures::photos(&contest).context("photos")?;
    pictures::without_a_grid(&contest).context("no grid")?;
    puzzles::generate(&contest).context("generate")?;
    puzzles::rate(&contest).context("rate")
}

/// The release, then today's build. Every pair here is in that order.
struct Contest<'a> {
    setup: &'a Setup,
    binaries: [&'a Path; 2],
}

/// What a build made of a job.
#[derive(Default)]
struct Run {
    seconds: f64,
    output: String,
    status: Option<i32>,
}

impl Contest<'_> {
    fn wants(&self, job: &str) -> bool {
        job.contains(&self.setup.only)
    }

    fn race(&self, words: &str, input: Option<&Path>, rounds: usize) -> Result<[Run; 2]> {
        self.race_with(words.split(' ').map(OsStr::new).chain(input.map(Path::as_os_str)).collect(), rounds)
    }

    /// The builds take turns, and the best round of each counts. All of a build's rounds must print the same.
    fn race_with(&self, mut arguments: Vec<&OsStr>, rounds: usize) -> Result<[Run; 2]> {
        arguments.extend(["--jobs", "1"].map(OsStr::new));
        let mut runs = [Run::default(), Run::default()];
        for round in 0..rounds {
            for (best, binary) in runs.iter_mut().zip(self.binaries).filter(|(best, _)| best.seconds < LONG_RUN) {
                let run = self.measure(binary, &arguments)?;
                ensure!(round == 0 || run.output == best.output, "two runs of {arguments:?} differ");
                if round == 0 || run.seconds < best.seconds {
                    *best = run;
                }
            }
        }
        Ok(runs)
    }

    fn measure(&self, binary: &Path, arguments: &[&OsStr]) -> Result<Run> {
        let words: Vec<&dyn AsRef<OsStr>> = arguments.iter().map(|word| word as _).collect();
        let (mut measured, output) =
            (Measured::new(binary, &words, self.setup.scratch("cost"))?, self.setup.scratch("output"));
        let status = measured.command.env("LC_ALL", "C").stdout(std::fs::File::create(&output)?).output()?.status;
        let seconds = measured.cost()?.processor_seconds;
        Ok(Run { seconds, output: std::fs::read_to_string(output)?, status: status.code() })
    }
}

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

/// Prints a job's row, from the seconds that each build took for one piece of it.
fn row(job: &str, seconds: [f64; 2], checked: &str) {
    let time = |seconds: f64| match seconds {
        ..1e-3 => format!("{} µs", figure(1e6 * seconds)),
        ..1.0 => format!("{} ms", figure(1e3 * seconds)),
        _ => format!("{} s", figure(seconds)),
    };
    table::row(&[job, &time(seconds[0]), &time(seconds[1]), &format!("{}×", figure(seconds[0] / seconds[1])), checked]);
}

fn build_release() -> Result<PathBuf> {
    let folder = project().join("target").join(COMMIT);
    if !folder.join("Cargo.toml").exists() {
        std::fs::create_dir_all(&folder)?;
        let archive = folder.join("source.tar");
        let mut git = Command::new("git");
        git.current_dir(project()).args(["archive", COMMIT, "--output"]).arg(&archive);
        ensure!(git.status()?.success(), "this clone lacks commit {COMMIT}: fetch it, or give --release");
        ensure!(Command::new("tar").current_dir(&folder).arg("-xf").arg(&archive).status()?.success(), "tar failed");
    }
    build(&folder, "sudokulens", "")
}
