//! Makes puzzles on several threads, and delivers them in order.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use super::draft::Draft;
use super::search::find_puzzle;
use super::{GenerateError, Generated, Request};
use crate::parallel::{self, Abandoned};
use crate::{Control, Grid, Stopped};

const MOST_THREADS: usize = 256;

/// Makes one puzzle: the first that [`generate`] would deliver.
pub fn generate_one(request: &Request, control: &Control) -> Result<Generated, GenerateError> {
    Ok(find_puzzle(request, request.classic_lesson()?, 0, control)?)
}

/// Makes `count` puzzles, and hands each to `deliver`, in order, until it breaks.
///
/// When `control` stops the work, every puzzle already made is still delivered. Give it a time limit where the request
/// comes from a user: some techniques are too rare ever to be found.
pub fn generate(
    request: &Request,
    count: usize,
    control: &Control,
    deliver: impl FnMut(Generated) -> ControlFlow<()>,
) -> Result<(), GenerateError> {
    let lesson = request.classic_lesson()?;
    Ok(make_in_order(count, control, |index, control| find_puzzle(request, lesson, index, control), deliver)?)
}

/// Makes the givens that [`generate`] would for a [plain](Request::is_plain) request, without their ratings, which take
/// most of its time.
pub(crate) fn generate_unrated(
    request: &Request,
    count: usize,
    control: &Control,
    deliver: impl FnMut(Grid) -> ControlFlow<()>,
) -> Result<(), GenerateError> {
    let make = |index, _: &Control| {
        let random = &mut request.random(index);
        Ok(Draft::full(request.symmetry.orbits(), random).minimal(random).givens())
    };
    Ok(make_in_order(count, control, make, deliver)?)
}

/// Calls `make` with each index below `count`, and `deliver` on this thread with what was made, until it breaks.
pub(crate) fn make_in_order<T: Send>(
    count: usize,
    control: &Control,
    make: impl Fn(usize, &Control) -> Result<T, Stopped> + Sync,
    mut deliver: impl FnMut(T) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let threads = control.threads().min(count).min(MOST_THREADS);
    // Once stopped, no further puzzle is begun; the first always is, as it may be made at once.
    let indices = || (0..count).take_while(|&index| index == 0 || control.check().is_ok());
    let mut delivered = 0;
    let mut deliver = |puzzle| {
        deliver(puzzle)?;
        delivered += 1;
        control.report(delivered, Some(count as u64));
        ControlFlow::Continue(())
    };
    let ended = AtomicBool::new(false);
    let cancelled = || ended.load(Ordering::Relaxed) || control.check().is_err();
    let work = |index, _: Abandoned| make(index, &Control::new().with_cancel(&cancelled));
    let flow = std::thread::scope(|scope| {
        // The caller's `deliver` may not leave its thread, so the puzzles are sent back to it.
        let (sender, receiver) = mpsc::sync_channel(threads);
        let send = move |made| sender.send(made).map_or(ControlFlow::Break(()), ControlFlow::Continue);
        let spread = || parallel::map(threads, indices(), work, send);
        if threads > 1 && std::thread::Builder::new().spawn_scoped(scope, spread).is_ok() {
            let flow = receiver.into_iter().flatten().try_for_each(&mut deliver);
            ended.store(true, Ordering::Relaxed);
            flow
        } else {
            indices().map_while(|index| make(index, control).ok()).try_for_each(&mut deliver)
        }
    });
    if flow.is_break() || delivered == count as u64 { Ok(()) } else { Err(Stopped) }
}
