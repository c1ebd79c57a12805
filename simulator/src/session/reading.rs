//! Reads a file on a thread of its own, as it may be huge, or a pipe that nobody writes to.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pixel_puzzles_hosting::{Opened, Wanted, read};
use tempfile::SpooledTempFile;

use crate::files::{FileError, Source};

/// The bytes of a collection that stay in memory: 1.3 million puzzles. More go to a temporary file.
const IN_MEMORY: usize = 64 << 20;

/// A pipe does not say how long it is, so its progress shows a half after so many bytes.
const HALF_A_PIPE: u64 = 64 << 20;

/// Dropping it stops the thread at its next read.
pub(crate) struct Reading {
    length: Option<u64>,
    bytes_read: Arc<AtomicU64>,
    outcome: Receiver<Result<Opened, FileError>>,
}

impl Reading {
    pub(super) fn start(source: Source, wanted: Wanted) -> Self {
        let (sender, outcome) = mpsc::channel();
        let reading = Self {
            length: source.length(),
            bytes_read: Arc::default(),
            outcome,
        };
        let bytes_read = Arc::clone(&reading.bytes_read);
        thread::spawn(move || {
            let watched = source.open().map(|inner| Watched { inner, bytes_read });
            let name = source.path().map(|_| source.name());
            let room = SpooledTempFile::new(IN_MEMORY);
            let opened = watched.and_then(|text| read(text, name.as_deref(), wanted, room));
            sender.send(opened).ok();
        });
        reading
    }

    /// The outcome, if there is one within this time.
    pub(super) fn wait(&self, time: Duration) -> Option<Result<Opened, FileError>> {
        match self.outcome.recv_timeout(time) {
            Ok(outcome) => Some(outcome),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(stopped().into())),
        }
    }

    pub(super) fn percent(&self) -> u8 {
        let done = self.bytes_read.load(Ordering::Relaxed);
        let all = self.length.unwrap_or(done + HALF_A_PIPE);
        (done * 100 / all.max(1)).min(99) as u8
    }
}

/// Counts the bytes that pass, and fails once nobody looks at the count.
struct Watched<R> {
    inner: R,
    bytes_read: Arc<AtomicU64>,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if Arc::strong_count(&self.bytes_read) == 1 {
            return Err(stopped());
        }
        let length = self.inner.read(buffer)?;
        self.bytes_read.fetch_add(length as u64, Ordering::Relaxed);
        Ok(length)
    }
}

fn stopped() -> io::Error {
    io::Error::other("the reading has stopped")
}
