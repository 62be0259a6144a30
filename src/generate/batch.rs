//! Makes puzzles on several threads, and delivers them in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;

use super::search::find_puzzle;
use super::{GenerateError, Generated, Request};
use crate::random::Random;
use crate::{Control, Stopped};

const MOST_THREADS: usize = 256;

/// Makes one puzzle: the first that [`generate`] would deliver.
pub fn generate_one(request: &Request, control: &Control) -> Result<Generated, GenerateError> {
    if request.is_contradictory() { Err(GenerateError::Contradictory) } else { Ok(make(request, 0, control)?) }
}

/// Makes `count` puzzles, and hands each to `deliver`, in order, until it breaks.
///
/// When `control` stops the work, every puzzle already made is still delivered. Give it a time limit where the request
/// comes from a user: some techniques are too rare ever to be found.
pub fn generate(
    request: &Request,
    count: usize,
    control: &Control,
    mut deliver: impl FnMut(Generated) -> ControlFlow<()>,
) -> Result<(), GenerateError> {
    if request.is_contradictory() {
        return Err(GenerateError::Contradictory);
    }
    let mut delivered = 0;
    let mut deliver = |puzzle| {
        deliver(puzzle)?;
        delivered += 1;
        control.report(delivered, Some(count as u64));
        ControlFlow::Continue(())
    };
    let threads = control.threads().min(count).min(MOST_THREADS);
    if threads > 1 {
        return Ok(in_parallel(request, count, threads, control, &mut deliver)?);
    }
    for index in 0..count {
        if deliver(make(request, index, control)?).is_break() {
            break;
        }
    }
    Ok(())
}

/// Each puzzle has a random stream of its own, so it does not matter which thread makes it.
fn make(request: &Request, index: usize, control: &Control) -> Result<Generated, Stopped> {
    find_puzzle(request, &mut Random::stream(request.seed, index as u64), control)
}

fn in_parallel(
    request: &Request,
    count: usize,
    threads: usize,
    control: &Control,
    deliver: &mut dyn FnMut(Generated) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let (next, abandoned) = (AtomicUsize::new(0), AtomicBool::new(false));
    let cancelled = || abandoned.load(Ordering::Relaxed) || control.check().is_err();
    let work = |sender: mpsc::SyncSender<_>| {
        let control = Control::new().with_cancel(&cancelled);
        let take_index = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count);
        while let Some(index) = take_index()
            && let Ok(puzzle) = make(request, index, &control)
            && sender.send((index, puzzle)).is_ok()
        {}
    };
    std::thread::scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(16 * threads);
        for sender in std::iter::repeat_n(sender, threads) {
            // If the system refuses a thread, the others take its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || work(sender));
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, puzzle) in receiver {
            early.insert(index, puzzle);
            while let Some(puzzle) = early.remove(&due) {
                due += 1;
                if deliver(puzzle).is_break() {
                    abandoned.store(true, Ordering::Relaxed);
                    return Ok(());
                }
            }
        }
        let _ = early.into_values().try_for_each(deliver);
        if due == count { Ok(()) } else { Err(Stopped) }
    })
}
