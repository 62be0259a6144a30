//! The one way in which work is spread over threads: a map whose results come in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::Scope;

/// How many results a thread may run ahead of a slow job, which bounds the memory that they hold.
const LEAD_PER_THREAD: usize = 16;
/// As much as the main thread has, so that a job behaves alike on any of them.
const STACK_BYTES: usize = 8 << 20;

/// Says whether no more results are wanted, so that a long job can give up.
pub(crate) type Abandoned<'a> = &'a (dyn Fn() -> bool + Sync);

struct Outbox<R, D> {
    next: usize,
    waiting: BTreeMap<usize, R>,
    deliver: D,
}

/// Does `work` on each job, on up to `threads` threads, and hands the results to `deliver` in order until it breaks.
///
/// The calling thread is one of them. Each takes its next job itself and delivers what is due, so a result goes out
/// at once even while `jobs` waits on a pipe.
pub(crate) fn map<J, R: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J, Abandoned) -> R + Sync,
    deliver: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let outbox = Mutex::new(Outbox { next: 0, waiting: BTreeMap::new(), deliver });
    let (delivered, ended) = (Condvar::new(), AtomicBool::new(false));
    let abandoned = || ended.load(Ordering::Relaxed);
    let end = || {
        ended.store(true, Ordering::Relaxed);
        delivered.notify_all();
    };
    let worker = |busy: &mut dyn FnMut()| {
        // The others would wait for ever for the result of a job that panicked.
        let _guard = OnPanic(|| {
            let _outbox = lock(&outbox);
            end();
        });
        while !abandoned() {
            let Some((number, job)) = lock(&jobs).next() else { return };
            busy();
            let result = work(job, &abandoned);
            let mut guard = lock(&outbox);
            let outbox = &mut *guard;
            outbox.waiting.insert(number, result);
            while !abandoned()
                && let Some(result) = outbox.waiting.remove(&outbox.next)
            {
                outbox.next += 1;
                if (outbox.deliver)(result).is_break() { end() } else { delivered.notify_all() }
            }
            drop(
                delivered.wait_while(guard, |outbox| !abandoned() && number >= outbox.next + LEAD_PER_THREAD * threads),
            );
        }
    };
    if threads <= 1 {
        return worker(&mut || {});
    }
    std::thread::scope(|scope| work_and_recruit(scope, threads - 1, &worker));
}

/// Works, and starts the next thread on getting a first job. Even an idle thread would hold much address space.
fn work_and_recruit<'scope>(
    scope: &'scope Scope<'scope, '_>,
    mut spare: usize,
    worker: &'scope (impl Fn(&mut dyn FnMut()) + Sync),
) {
    worker(&mut || {
        if let Some(spare) = std::mem::take(&mut spare).checked_sub(1) {
            // If the system has no thread to give, the others do its share.
            let builder = std::thread::Builder::new().stack_size(STACK_BYTES);
            let _ = builder.spawn_scoped(scope, move || work_and_recruit(scope, spare, worker));
        }
    });
}

struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_until_no_more_are_wanted() {
        let mut results = Vec::new();
        let work = |job: u64, _: Abandoned| {
            std::thread::sleep(std::time::Duration::from_millis(if job.is_multiple_of(150) { 20 } else { 0 }));
            job
        };
        map(4, 0.., work, |result| {
            results.push(result);
            if results.len() < 400 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!(results, (0..400).collect::<Vec<_>>());
    }

    #[test]
    #[should_panic]
    fn a_panic_in_one_job_ends_the_others() {
        map(3, 0u64.., |job, _| assert_ne!(job, 5), |()| ControlFlow::Continue(()));
    }
}
