//! Runs jobs on several threads and delivers their results in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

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
    let worker = || {
        loop {
            let Some((number, job)) = lock(&jobs).next() else { return };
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
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to spare, the others do its share.
            let _ = std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, worker);
        }
        worker();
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
