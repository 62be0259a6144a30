//! `generate`, which has no input.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::record::{Answer, Report};
use super::task::Task;
use super::{Command, ErrorKind, Options, Record, Size, Status};
use crate::generate::variant::{self, Variety, VarietyError};
use crate::generate::{GenerateError, Request, generate_unrated};
use crate::rules::{Kind, Puzzle, RulesError};
use crate::wording::Messages;
use crate::{Control, Progress};

/// With no time limit, the search gives up after this long without a new puzzle.
const PATIENCE: Duration = Duration::from_secs(30);

/// Delivers each puzzle as it is made, then a failure if there are fewer than asked for.
pub(super) fn generate(
    options: &Options,
    rated: bool,
    control: &Control,
    deliver: &mut dyn FnMut(Record) -> ControlFlow<()>,
) {
    let task = Task { command: Command::Generate, source: "generate", options, control };
    let messages = options.messages();
    if options.number > options.max_puzzles {
        let _ = deliver(task.too_many(1));
        return;
    }
    let variety = match variety(options) {
        Ok(variety) => variety,
        Err(error) => {
            let _ = deliver(task.failure(1, ErrorKind::BadOption, no_such_variety(error, &messages)));
            return;
        }
    };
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
    let difficulty = options.difficulties.first().copied();
    let Options { needs, level, symmetry, rating, clues, pattern, number, .. } = *options;
    let techniques = options.techniques.iter().copied().collect();
    let request = Request { seed, difficulty, needs, level, techniques, symmetry, rating, clues, pattern };
    let needs = needs.or(request.techniques.iter().last().filter(|last| Some(last.level()) > level));
    let mut made = 0;
    let mut deliver_one = |puzzle, answer| {
        made += 1;
        let flow = deliver(task.record(made, Ok(Box::new(Report::new(puzzle, Status::Unique, answer, options)))));
        last_made.store(now(), Ordering::Relaxed);
        flow
    };
    let answer = |difficulty, solution| Answer::Generated { difficulty, solution, seed, needs };
    let classic = |givens| Puzzle::from(&crate::Puzzle::new(givens));
    let ended = if !variety.is_classic() {
        variant::generate(&variety, &request, number, &patient, |new| {
            deliver_one(new.puzzle, answer(new.grade.into(), new.solution))
        })
    } else if request.is_plain() && !rated {
        generate_unrated(&request, number, &patient, |givens| deliver_one(classic(givens), Answer::Read))
    } else {
        crate::generate::generate(&request, number, &patient, |new| {
            deliver_one(classic(new.givens), answer(new.rating.into(), new.solution.into()))
        })
    };
    let message = match ended {
        Ok(()) => return,
        Err(GenerateError::Contradictory) => messages.text("generate-contradictory"),
        Err(GenerateError::OutOfBounds) => messages.text("generate-out-of-bounds"),
        Err(GenerateError::Unsuited) => messages.text("generate-unsuited"),
        Err(GenerateError::TooSmall) => messages.text("generate-too-small"),
        Err(GenerateError::ClassicOnly) => messages.text("generate-classic-only"),
        Err(GenerateError::Stopped) => {
            messages.say("generate-short", &[("made", made.into()), ("wanted", options.number.into())])
        }
    };
    let _ = deliver(task.failure(made + 1, ErrorKind::Unmet, message));
}

fn variety(options: &Options) -> Result<Variety, VarietyError> {
    let kinds: Vec<Kind> = Kind::ALL.iter().copied().filter(|&kind| options.kinds.contains(kind)).collect();
    let size = match options.wanted_size() {
        Size::Digits(size) => size,
        Size::Any => options.boxes.map_or(9, |(rows, columns)| rows.saturating_mul(columns)),
    };
    Variety::new(&kinds, size, options.boxes)
}

fn no_such_variety(error: VarietyError, messages: &Messages) -> String {
    match error {
        VarietyError::Rules(RulesError::NoBoxes { size }) => {
            messages.say("generate-no-boxes", &[("size", size.into())])
        }
        VarietyError::Rules(error) => {
            messages.say("generate-no-such-kind", &[("why", messages.rules_error(&error).into())])
        }
        VarietyError::Samurai => messages.text("generate-samurai"),
        VarietyError::Boxes => messages.text("generate-boxes"),
    }
}

/// Short enough to type again. WebAssembly's hasher is not random, so the clock is mixed in.
pub(super) fn fresh_seed(control: &Control) -> u64 {
    RandomState::new().hash_one(control.now()) % 1_000_000_000_000
}
