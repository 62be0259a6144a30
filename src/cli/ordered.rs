//! Runs jobs on several threads and delivers their results in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::Scope;

/// How many results a thread may run ahead of a slow job, which bounds the memory that they hold.
const LEAD_PER_THREAD: usize = 16;

struct Outbox<R, D> {
    next: usize,
    waiting: BTreeMap<usize, R>,
    deliver: D,
}

/// Each thread takes its next job itself, so a result goes out at once even while `jobs` waits on a pipe.
pub(super) fn run<J, R: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> R + Sync,
    deliver: impl FnMut(R) + Send,
) {
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let outbox = Mutex::new(Outbox { next: 0, waiting: BTreeMap::new(), deliver });
    let delivered = Condvar::new();
    let worker = |busy: &mut dyn FnMut()| {
        loop {
            let Some((number, job)) = lock(&jobs).next() else { return };
            busy();
            let result = work(job);
            let mut guard = lock(&outbox);
            let outbox = &mut *guard;
            outbox.waiting.insert(number, result);
            while let Some(result) = outbox.waiting.remove(&outbox.next) {
                (outbox.deliver)(result);
                outbox.next += 1;
                delivered.notify_all();
            }
            drop(delivered.wait_while(guard, |outbox| number >= outbox.next + LEAD_PER_THREAD * threads));
        }
    };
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
            let builder = std::thread::Builder::new().stack_size(8 << 20);
            let _ = builder.spawn_scoped(scope, move || work_and_recruit(scope, spare, worker));
        }
    });
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_keep_their_order_when_jobs_take_unequal_time() {
        let mut results = Vec::new();
        let work = |job: u64| {
            std::thread::sleep(std::time::Duration::from_millis(if job.is_multiple_of(150) { 20 } else { 0 }));
            job
        };
        super::run(4, 0..400, work, |result| results.push(result));
        assert_eq!(results, (0..400).collect::<Vec<_>>());
    }
}
