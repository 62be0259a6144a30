//! What has changed since the release: both builds' outputs on the reference data, with their times as ratios.

mod jobs;
mod likeness;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::jobs::Job;
use self::likeness::Likeness;
use super::{COMMIT, Contest, build_release, median};
use crate::Setup;
use crate::table::{self, figure};

/// Fails if any output differs by more than new fields. The differing outputs are kept in `target/differences`.
pub fn run(setup: &Setup, binary: &Path, release: Option<PathBuf>) -> Result<()> {
    let release = release.map_or_else(build_release, Ok)?;
    let (jobs, contest) = (jobs::all(setup)?, Contest { setup, binaries: [&release, binary] });
    table::heading(
        &format!("Against release {COMMIT}: processor time of the whole process, the median of a job's runs"),
        &["Job", "Runs", "Identical", "New fields", "Different", "Release", "Today", "Speed"],
    );
    let mut different = Vec::new();
    for job in jobs.iter().filter(|job| contest.wants(&job.name)) {
        different.extend(compare(&contest, job)?);
    }
    ensure!(different.is_empty(), "different output, kept in {}:\n{}", differences().display(), different.join("\n"));
    Ok(())
}

/// Prints a job's row, and returns the runs whose output is different.
fn compare(contest: &Contest, job: &Job) -> Result<Vec<String>> {
    let (mut tally, mut seconds, mut different) = ([0; 3], [Vec::new(), Vec::new()], Vec::new());
    for (number, arguments) in job.runs.iter().enumerate() {
        let runs = contest.race_with(arguments.iter().map(OsStr::new).collect(), contest.setup.rounds)?;
        let likeness = Likeness::of(&runs[0].output, &runs[1].output);
        let likeness = if runs[0].status == runs[1].status { likeness } else { Likeness::Different };
        tally[likeness as usize] += 1;
        (0..2).for_each(|side| seconds[side].push(runs[side].seconds));
        if likeness == Likeness::Different {
            let name = format!("{}-{number}", job.name.replace(' ', "-"));
            std::fs::create_dir_all(differences())?;
            for (ending, run) in ["release", "today"].into_iter().zip(runs) {
                std::fs::write(differences().join(format!("{name}.{ending}")), run.output)?;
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

fn differences() -> PathBuf {
    std::env::current_dir().unwrap_or_default().join("target/differences")
}
