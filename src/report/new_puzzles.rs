//! `generate`, which has no input.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::record::{Answer, Report};
use super::task::Task;
use super::{Command, ErrorKind, Options, Record, Status};
use crate::generate::{GenerateError, Generated, Request};
use crate::{Control, Progress};

/// With no time limit, the search gives up after this long without a new puzzle.
const PATIENCE: Duration = Duration::from_secs(30);

/// Delivers each puzzle as it is made, then a failure if there are fewer than asked for.
pub(crate) fn generate(options: &Options, control: &Control, deliver: &mut dyn FnMut(Record) -> ControlFlow<()>) {
    let task = Task { command: Command::Generate, source: "generate", options, control };
    let messages = options.messages();
    if options.number > options.max_puzzles {
        let _ = deliver(task.too_many(1));
        return;
    }
    let now = || control.now().unwrap_or_default().as_millis() as u64;
    let last_made = AtomicU64::new(now());
    let limited = options.limited(control);
    let out_of_patience = || {
        options.time_limit.is_none()
            && now().saturating_sub(last_made.load(Ordering::Relaxed)) > PATIENCE.as_millis() as u64
    };
    let cancelled = || limited.check().is_err() || out_of_patience();
    let progress = |progress: Progress| control.report(progress.done, progress.total);
    let patient = Control::new().with_cancel(&cancelled).with_progress(&progress).with_threads(control.threads());

    let seed = options.seed.unwrap_or_else(|| fresh_seed(control));
    let Options { difficulty, needs, symmetry, rating, clues, pattern, .. } = *options;
    let request = Request { seed, difficulty, needs, symmetry, rating, clues, pattern };
    let mut made = 0;
    let ended =
        crate::generate::generate(&request, options.number, &patient, |Generated { givens, solution, rating }| {
            made += 1;
            let answer =
                Answer::Generated { difficulty: rating.into(), solution: solution.into(), seed, needs: options.needs };
            let report = Report::new((&crate::Puzzle::new(givens)).into(), Status::Unique, answer, options);
            let flow = deliver(task.record(made, Ok(Box::new(report))));
            last_made.store(now(), Ordering::Relaxed);
            flow
        });
    let message = match ended {
        Ok(()) => return,
        Err(GenerateError::Contradictory) => messages.text("generate-contradictory"),
        Err(GenerateError::OutOfBounds) => messages.text("generate-out-of-bounds"),
        Err(GenerateError::Stopped) => {
            messages.say("generate-short", &[("made", made.into()), ("wanted", options.number.into())])
        }
    };
    let _ = deliver(task.failure(made + 1, ErrorKind::Unmet, message));
}

/// Short enough to type again. WebAssembly's hasher is not random, so the clock is mixed in.
fn fresh_seed(control: &Control) -> u64 {
    RandomState::new().hash_one(control.now()) % 1_000_000_000_000
}
