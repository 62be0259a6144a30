//! The memory that requests' bodies and their unsent answers share.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use http_body_util::BodyExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout_at};

use super::limits::Limits;
use super::refusal::Refusal;

#[derive(Clone)]
pub(super) struct Memory {
    /// A permit a byte.
    free: Arc<Semaphore>,
    limits: Limits,
}

/// Bytes that hold their share of the memory until they are dropped.
#[derive(Default)]
pub(super) struct Held {
    bytes: Vec<u8>,
    share: Option<OwnedSemaphorePermit>,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// The share is then given back when the last byte has been sent.
impl From<Held> for Body {
    fn from(held: Held) -> Self {
        Bytes::from_owner(held).into()
    }
}

impl Memory {
    pub(super) fn new(limits: Limits) -> Self {
        Self { free: Arc::new(Semaphore::new(limits.memory_bytes)), limits }
    }

    /// Memory is counted as bytes arrive, so announcing a large body and sending none holds nobody up.
    pub(super) async fn receive(&self, mut body: Body) -> Result<Held, Refusal> {
        let limit = self.limits.body_bytes;
        if body.size_hint().lower() > limit as u64 {
            return Err(Refusal::TooLarge { limit });
        }
        let end = Instant::now() + self.limits.upload_time;
        let mut upload = Held::default();
        loop {
            let next = timeout_at(end.min(Instant::now() + self.limits.silence), body.frame());
            let Some(frame) = next.await.map_err(|_| Refusal::SlowUpload)? else { return Ok(upload) };
            let data = frame.map_err(|_| Refusal::BrokenUpload)?.into_data().unwrap_or_default();
            if upload.bytes.len() + data.len() > limit {
                return Err(Refusal::TooLarge { limit });
            }
            self.append(&mut upload, &data, 0)?;
        }
    }

    /// Answers leave room for the largest body, so that clients who do not read cannot keep photos out.
    pub(super) fn append_answer(&self, answer: &mut Held, text: &str) -> Result<(), Refusal> {
        self.append(answer, text.as_bytes(), self.limits.body_bytes)
    }

    fn append(&self, held: &mut Held, more: &[u8], to_spare: usize) -> Result<(), Refusal> {
        let length = held.bytes.len() + more.len();
        if length > self.limits.small_bytes {
            let owed = length - held.share.as_ref().map_or(0, OwnedSemaphorePermit::num_permits);
            let permits = u32::try_from(owed).ok().filter(|_| self.free.available_permits() >= owed + to_spare);
            let share = permits.and_then(|permits| self.free.clone().try_acquire_many_owned(permits).ok());
            let mut share = share.ok_or(Refusal::Busy)?;
            held.share.take().into_iter().for_each(|earlier| share.merge(earlier));
            held.share = Some(share);
        }
        held.bytes.extend_from_slice(more);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: Limits = Limits { body_bytes: 6, memory_bytes: 10, small_bytes: 2, ..Limits::DEFAULT };

    #[tokio::test]
    async fn bodies_share_a_bounded_memory() {
        let memory = Memory::new(LIMITS);
        assert_eq!(memory.receive("1234567".into()).await.err(), Some(Refusal::TooLarge { limit: 6 }));
        let first = memory.receive("123456".into()).await.unwrap();
        assert_eq!(memory.receive("12345".into()).await.err(), Some(Refusal::Busy));
        drop(first);
        assert_eq!(memory.receive("12345".into()).await.unwrap().as_ref(), b"12345");
    }

    #[tokio::test]
    async fn an_answer_counts_until_it_is_sent_and_leaves_room_for_a_body() {
        let memory = Memory::new(LIMITS);
        let answer = |text| {
            let mut held = Held::default();
            memory.append_answer(&mut held, text).map(|()| Body::from(held))
        };
        let unsent = answer("1234").unwrap().collect().await.unwrap();
        assert_eq!(answer("123").err(), Some(Refusal::Busy));
        assert!(answer("12").is_ok() && memory.receive("123456".into()).await.is_ok());
        drop(unsent);
        assert!(answer("123").is_ok());
    }
}
