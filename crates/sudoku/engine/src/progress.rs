//! What a thread that searches shares with the thread that waits for it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Debug, Default)]
pub struct Progress {
    /// The clocks or guesses of the search that is running.
    pub(crate) running: AtomicU64,
    pieces: Mutex<Option<Pieces>>,
    /// In a pool, the number of the request that is searched, and that of the first one still wanted.
    request: AtomicU64,
    first_wanted: AtomicU64,
}

/// How far a split search has come.
#[derive(Clone, Copy, Debug)]
pub struct Pieces {
    pub answered: usize,
    pub all: usize,
    pub solutions: u64,
    pub(crate) spent: u64,
}

impl Progress {
    /// The clocks or guesses so far, or 0 if the engine cannot tell.
    pub fn spent(&self) -> u64 {
        self.running.load(Ordering::Relaxed) + self.pieces().map_or(0, |pieces| pieces.spent)
    }

    pub fn pieces(&self) -> Option<Pieces> {
        *self.pieces.lock().expect("no holder panics")
    }

    /// Whether nobody waits any more, so that the engine may fail at once.
    pub fn is_cancelled(&self) -> bool {
        !self.wants(self.request())
    }

    pub(crate) fn request(&self) -> u64 {
        self.request.load(Ordering::Relaxed)
    }

    pub(crate) fn wants(&self, request: u64) -> bool {
        request >= self.first_wanted.load(Ordering::Relaxed)
    }

    pub(crate) fn begin(&self, request: u64) {
        self.set_running(0);
        *self.pieces.lock().expect("no holder panics") = None;
        self.request.store(request, Ordering::Relaxed);
    }

    pub(crate) fn set_running(&self, spent: u64) {
        self.running.store(spent, Ordering::Relaxed);
    }

    pub(crate) fn set_pieces(&self, pieces: Pieces) {
        self.set_running(0);
        *self.pieces.lock().expect("no holder panics") = Some(pieces);
    }

    pub(crate) fn cancel_before(&self, request: u64) {
        self.first_wanted.store(request, Ordering::Relaxed);
    }
}
