//! The commands for setters and collectors: `canonical`, `minimise`, `candidates` and `filter`.

use super::failure::Failure;
use super::record::{Answer, Report};
use super::{Command, ErrorKind, Options, Record};
use crate::collect::{self, Distinct, Filter, Fingerprint};
use crate::rules::Puzzle;
use crate::wording::Messages;
use crate::{Control, Stopped};

/// What one of these commands makes of a puzzle.
#[derive(Clone, Debug)]
pub(super) enum Collected {
    Canonical(Puzzle),
    Minimal(Puzzle),
    /// The givens, with the true candidates as marks.
    Candidates(Puzzle),
    /// It passes the filter, unless an earlier puzzle had the same fingerprint.
    Kept(Option<Fingerprint>),
    Dropped,
}

pub(super) fn answer(
    command: Command,
    puzzle: &Puzzle,
    options: &Options,
    control: &Control,
) -> Result<Answer, Failure> {
    let stopped = |_: Stopped| Failure::stopped(&options.messages());
    let classic = |id: &str| {
        let givens = puzzle.givens().classic().filter(|_| puzzle.rules().plays_as_classic());
        givens.ok_or_else(|| Failure::new(ErrorKind::UnsupportedRule, options.messages().text(id)))
    };
    let collected = match command {
        Command::Canonical => collect::canonical(&classic("canonical-classic-only")?)
            .map(|form| Collected::Canonical((&crate::Puzzle::new(form)).into())),
        Command::Minimise => {
            collect::minimise(puzzle, options.seed.unwrap_or(0), control).map_err(stopped)?.map(Collected::Minimal)
        }
        Command::Candidates => collect::true_candidates(puzzle, control).map_err(stopped)?.map(Collected::Candidates),
        _ => {
            options.rating.map(|_| classic("scales-classic-only")).transpose()?;
            let givens = options.distinct.then(|| classic("canonical-classic-only")).transpose()?;
            Some(match is_kept(puzzle, options, control).map_err(stopped)? {
                true => Collected::Kept(givens.as_ref().map(Fingerprint::of)),
                false => Collected::Dropped,
            })
        }
    };
    Ok(collected.map_or(Answer::Refused, |collected| Answer::Collected(Box::new(collected))))
}

fn is_kept(puzzle: &Puzzle, options: &Options, control: &Control) -> Result<bool, Stopped> {
    let Options { clues, require_unique: unique, minimal, rating, ref difficulties, needs, .. } = *options;
    let techniques = Some(options.allowed()).filter(|&allowed| allowed != Options::default().allowed());
    for difficulty in difficulties.iter().copied().map(Some).chain(difficulties.is_empty().then_some(None)) {
        if (Filter { clues, unique, minimal, rating, difficulty, techniques, needs }).accepts(puzzle, control)? {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Collected {
    /// The puzzle that stands for the one read, in a line or a file.
    pub(super) fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Canonical(puzzle) | Self::Minimal(puzzle) | Self::Candidates(puzzle) => Some(puzzle),
            Self::Kept(_) | Self::Dropped => None,
        }
    }

    pub(super) fn sentence(&self, read: &Puzzle, messages: &Messages) -> Option<String> {
        match self {
            Self::Minimal(minimal) => {
                let [before, left] = [read, minimal].map(|puzzle| puzzle.givens().filled().len());
                Some(messages.say("minimised", &[("count", (before - left).into()), ("left", left.into())]))
            }
            Self::Candidates(_) => Some(messages.text("true-candidates")),
            _ => None,
        }
    }
}

impl Report {
    pub(super) fn collected(&self) -> Option<&Collected> {
        if let Answer::Collected(collected) = &self.answer { Some(collected) } else { None }
    }

    /// The puzzle that the command made, or else the one that it read.
    pub(super) fn final_puzzle(&self) -> &Puzzle {
        self.collected().and_then(Collected::puzzle).unwrap_or(&self.puzzle)
    }
}

/// Takes a run's records in order, and tells which to pass on. Only `filter` drops any, and never a failure.
#[derive(Default)]
pub(crate) struct Sieve {
    seen: Distinct,
    pub(crate) kept: u64,
    pub(crate) dropped: u64,
}

impl Sieve {
    pub(crate) fn keeps(&mut self, record: &Record) -> bool {
        let is_kept = match record.report().and_then(Report::collected) {
            Some(Collected::Kept(fingerprint)) => fingerprint.is_none_or(|it| self.seen.insert_fingerprint(it)),
            Some(Collected::Dropped) => false,
            _ => return true,
        };
        *if is_kept { &mut self.kept } else { &mut self.dropped } += 1;
        is_kept
    }
}
