//! Today's build against the release: the same jobs on both, with their outputs compared and their times as ratios.

mod jobs;
mod likeness;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use self::jobs::Job;
use self::likeness::Likeness;
use crate::process::{Cost, Measured};
use crate::table::{self, figure};
use crate::{Setup, build, project};

const COMMIT: &str = "11222dc";

/// Fails if any output differs by more than new fields. The differing outputs are kept in `target/differences`.
pub fn run(setup: &Setup, binary: &Path, release: Option<PathBuf>) -> Result<()> {
    let release = release.map_or_else(build_release, Ok)?;
    let jobs = jobs::all(setup)?;
    table::heading(
        &format!("Against release {COMMIT}: processor time of the whole process, the median of a job's runs"),
        &["Job", "Runs", "Identical", "New fields", "Different", "Release", "Today", "Speed"],
    );
    let mut different = Vec::new();
    for job in jobs.iter().filter(|job| job.name.contains(&setup.only)) {
        different.extend(compare(setup, job, [&release, binary])?);
    }
    ensure!(different.is_empty(), "different output, kept in {}:\n{}", differences().display(), different.join("\n"));
    Ok(())
}

/// Prints a job's row, and returns the runs whose output is different.
fn compare(setup: &Setup, job: &Job, binaries: [&Path; 2]) -> Result<Vec<String>> {
    let (mut tally, mut seconds, mut different) = ([0; 3], [Vec::new(), Vec::new()], Vec::new());
    for (number, arguments) in job.runs.iter().enumerate() {
        let (mut costs, mut outputs) = ([Cost::UNKNOWN; 2], [String::new(), String::new()]);
        for side in (0..2 * setup.rounds).map(|turn| turn % 2) {
            let (cost, output) = measure(setup, binaries[side], arguments)?;
            costs[side].merge(cost);
            outputs[side] = output;
        }
        let likeness = Likeness::of(&outputs[0], &outputs[1]);
        tally[likeness as usize] += 1;
        (0..2).for_each(|side| seconds[side].push(costs[side].processor_seconds));
        if likeness == Likeness::Different {
            let name = format!("{}-{number}", job.name.replace(' ', "-"));
            std::fs::create_dir_all(differences())?;
            for (ending, output) in ["release", "today"].into_iter().zip(outputs) {
                std::fs::write(differences().join(format!("{name}.{ending}")), output)?;
            }
            different.push(format!("{name}: sudokulens {}", arguments.join(" ")));
        }
    }
    let [before, now] = seconds.map(median);
    let mut row = vec![job.name.clone(), job.runs.len().to_string()];
    row.extend(tally.map(|count: usize| count.to_string()));
    row.extend([before, now].map(|seconds| format!("{} ms", figure(1e3 * seconds))));
    row.push(format!("{:.2}×", before / now));
    table::row(&row);
    Ok(different)
}

/// The cost of a run on one thread, and its standard output with the exit status as a last line.
fn measure(setup: &Setup, binary: &Path, arguments: &[String]) -> Result<(Cost, String)> {
    let mut words: Vec<&dyn AsRef<OsStr>> = arguments.iter().map(|word| word as _).collect();
    words.extend([&"--jobs" as &dyn AsRef<OsStr>, &"1"]);
    let (mut measured, output) = (Measured::new(binary, &words, setup.scratch("cost"))?, setup.scratch("output"));
    let ended = measured.command.env("LC_ALL", "C").stdout(std::fs::File::create(&output)?).output()?;
    Ok((measured.cost()?, format!("{}{}\n", std::fs::read_to_string(output)?, ended.status)))
}

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

fn differences() -> PathBuf {
    std::env::current_dir().unwrap_or_default().join("target/differences")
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
