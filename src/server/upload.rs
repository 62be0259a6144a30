//! Takes a request's body into memory, within the limits on size and time.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use http_body_util::BodyExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout_at};

use super::limits::Limits;
use super::refusal::Refusal;

/// The memory that bodies share, a permit a byte.
pub(super) struct Uploads {
    memory: Arc<Semaphore>,
    limits: Limits,
}

/// A whole body, which holds its share of the memory until it is dropped.
pub(super) struct Upload {
    bytes: Vec<u8>,
    share: OwnedSemaphorePermit,
}

impl Upload {
    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl Uploads {
    pub(super) fn new(limits: Limits) -> Self {
        Self { memory: Arc::new(Semaphore::new(limits.all_body_bytes)), limits }
    }

    /// Memory is counted as bytes arrive, so announcing a large body and sending none holds nobody up.
    pub(super) async fn receive(&self, mut body: Body) -> Result<Upload, Refusal> {
        let limit = self.limits.body_bytes;
        if body.size_hint().lower() > limit as u64 {
            return Err(Refusal::TooLarge { limit });
        }
        let end = Instant::now() + self.limits.upload_time;
        let mut upload = Upload { bytes: Vec::new(), share: self.reserve(0)? };
        loop {
            let next = timeout_at(end.min(Instant::now() + self.limits.silence), body.frame());
            let Some(frame) = next.await.map_err(|_| Refusal::SlowUpload)? else { return Ok(upload) };
            let data = frame.map_err(|_| Refusal::BrokenUpload)?.into_data().unwrap_or_default();
            if upload.bytes.len() + data.len() > limit {
                return Err(Refusal::TooLarge { limit });
            }
            upload.share.merge(self.reserve(data.len())?);
            upload.bytes.extend_from_slice(&data);
        }
    }

    fn reserve(&self, bytes: usize) -> Result<OwnedSemaphorePermit, Refusal> {
        let permits = u32::try_from(bytes).ok();
        permits.and_then(|permits| self.memory.clone().try_acquire_many_owned(permits).ok()).ok_or(Refusal::Busy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn bodies_share_a_bounded_memory() {
        let uploads = Uploads::new(Limits { body_bytes: 6, all_body_bytes: 10, ..Limits::DEFAULT });
        assert_eq!(uploads.receive("1234567".into()).await.err(), Some(Refusal::TooLarge { limit: 6 }));
        let first = uploads.receive("123456".into()).await.unwrap();
        assert_eq!(uploads.receive("12345".into()).await.err(), Some(Refusal::Busy));
        drop(first);
        assert_eq!(uploads.receive("12345".into()).await.unwrap().bytes(), b"12345");
    }
}
