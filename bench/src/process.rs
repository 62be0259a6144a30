//! The time and memory of a whole process.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::{ClockId, clock_gettime};

/// The hidden command that starts the process to be measured. A child's peak memory starts from its parent's, so the
/// parent must be a fresh, small process.
pub const LAUNCH: &str = "launch";

#[derive(Clone, Copy)]
pub struct Cost {
    pub wall_seconds: f64,
    /// User and system time, on all threads.
    pub processor_seconds: f64,
    pub peak_megabytes: f64,
}

impl Cost {
    pub const UNKNOWN: Self =
        Self { wall_seconds: f64::INFINITY, processor_seconds: f64::INFINITY, peak_megabytes: 0.0 };

    /// The shorter times, since noise only adds to them, and the larger memory.
    pub fn merge(&mut self, other: Self) {
        self.wall_seconds = self.wall_seconds.min(other.wall_seconds);
        self.processor_seconds = self.processor_seconds.min(other.processor_seconds);
        self.peak_megabytes = self.peak_megabytes.max(other.peak_megabytes);
    }
}

/// A command whose cost can be read once it has ended.
pub struct Measured {
    pub command: Command,
    report: PathBuf,
}

impl Measured {
    pub fn new(program: &Path, arguments: &[&dyn AsRef<OsStr>], report: PathBuf) -> Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(LAUNCH).arg(&report).arg(program).args(arguments.iter().map(|argument| argument.as_ref()));
        Ok(Self { command, report })
    }

    /// Runs it with standard output going to a new file. It must succeed.
    pub fn run(mut self, output: &Path) -> Result<Cost> {
        let ended = self.command.stdout(std::fs::File::create(output)?).output()?;
        ensure!(ended.status.success(), "{:?} failed: {}", self.command, String::from_utf8_lossy(&ended.stderr));
        self.cost()
    }

    pub fn cost(&self) -> Result<Cost> {
        let numbers =
            std::fs::read_to_string(&self.report)?.split(' ').map(str::parse).collect::<Result<Vec<_>, _>>()?;
        let [wall_seconds, processor_seconds, peak_megabytes] = numbers[..] else { bail!("a broken report") };
        Ok(Cost { wall_seconds, processor_seconds, peak_megabytes })
    }
}

/// `REPORT PROGRAM ARGUMENTS...`: runs the program, writes its cost to the report, and ends as it did.
pub fn launch(arguments: &[OsString]) -> Result<()> {
    let [report, program, arguments @ ..] = arguments else { bail!("nothing to launch") };
    let start = Instant::now();
    let status = Command::new(program).args(arguments).status().with_context(|| program.display().to_string())?;
    let (wall, usage) = (start.elapsed().as_secs_f64(), getrusage(UsageWho::RUSAGE_CHILDREN)?);
    let processor = (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6;
    let bytes = usage.max_rss() * if cfg!(target_os = "macos") { 1 } else { 1024 };
    std::fs::write(report, format!("{wall} {processor} {}", bytes as f64 / 1e6))?;
    std::process::exit(status.code().with_context(|| status.to_string())?)
}

/// The result of some work in this process, and the processor seconds that it took on all threads.
pub fn timed<T>(work: impl FnOnce() -> T) -> Result<(T, f64)> {
    let start = clock_gettime(ClockId::CLOCK_PROCESS_CPUTIME_ID)?;
    let result = work();
    Ok((result, Duration::from(clock_gettime(ClockId::CLOCK_PROCESS_CPUTIME_ID)? - start).as_secs_f64()))
}
