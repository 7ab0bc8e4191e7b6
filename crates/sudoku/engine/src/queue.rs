//! A queue between threads, which wakes its reader once for many items.
//!
//! Waking a thread costs more than all the host's work on a puzzle. So while items come thick and fast,
//! a reader that has caught up sleeps until a batch has gathered, or for a millisecond at most.

use std::collections::VecDeque;
use std::iter;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const BATCH: usize = 256;
const LINGER: Duration = Duration::from_millis(1);
const UNPOISONED: &str = "no holder panics";

/// Any number of threads may push and take. Aligned, so that two queues share no cache line.
#[repr(align(128))]
pub(crate) struct Queue<T> {
    state: Mutex<State<T>>,
    filled: Condvar,
    drained: Condvar,
    bound: usize,
}

struct State<T> {
    items: VecDeque<T>,
    /// How many items have come since a reader last had to wait.
    arrivals: usize,
    /// How many items a sleeping reader waits for.
    awaited: Option<usize>,
    has_stopped_a_writer: bool,
    is_closed: bool,
}

impl<T> State<T> {
    fn keeps_waiting(&self) -> bool {
        self.items.is_empty() && !self.is_closed
    }
}

impl<T> Queue<T> {
    pub fn unbounded() -> Self {
        Self::bounded(usize::MAX)
    }

    fn bounded(bound: usize) -> Self {
        Self {
            state: Mutex::new(State {
                items: VecDeque::new(),
                arrivals: 0,
                awaited: None,
                has_stopped_a_writer: false,
                is_closed: false,
            }),
            filled: Condvar::new(),
            drained: Condvar::new(),
            bound,
        }
    }

    fn state(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().expect(UNPOISONED)
    }

    /// Waits for room. Returns false, and drops the item, if the queue is closed.
    pub fn push(&self, item: T) -> bool {
        let mut state = self.state();
        while state.items.len() >= self.bound && !state.is_closed {
            state.has_stopped_a_writer = true;
            state = self.drained.wait(state).expect(UNPOISONED);
        }
        if state.is_closed {
            return false;
        }
        state.items.push_back(item);
        state.arrivals += 1;
        if state.awaited.is_some_and(|it| state.items.len() >= it) {
            self.wake_readers(state);
        }
        true
    }

    /// For a writer that is about to wait: no reader lingers over what has been pushed.
    pub fn flush(&self) {
        let state = self.state();
        if state.awaited.is_some() && !state.items.is_empty() {
            self.wake_readers(state);
        }
    }

    /// Nothing more can be pushed, and no reader waits.
    pub fn close(&self) {
        let mut state = self.state();
        state.is_closed = true;
        self.wake_readers(state);
        self.drained.notify_all();
    }

    fn wake_readers(&self, mut state: MutexGuard<State<T>>) {
        state.awaited = None;
        drop(state);
        self.filled.notify_all();
    }

    /// Waits for an item, but may return without one. Returns false if none will ever come.
    pub fn wait(&self, patience: Duration) -> bool {
        let mut state = self.state();
        if state.keeps_waiting() && std::mem::take(&mut state.arrivals) > 1 {
            state.awaited.get_or_insert(BATCH);
            (state, _) = self.filled.wait_timeout(state, LINGER).expect(UNPOISONED);
        }
        if state.keeps_waiting() {
            state.awaited = Some(1);
            (state, _) = self.filled.wait_timeout(state, patience).expect(UNPOISONED);
        }
        !(state.is_closed && state.items.is_empty())
    }

    /// Moves up to `most` items to `taken`, as far as each is `wanted`. It never waits.
    pub fn take(&self, taken: &mut VecDeque<T>, most: usize, wanted: impl Fn(&T) -> bool) {
        let mut state = self.state();
        taken.extend(iter::from_fn(|| state.items.pop_front_if(|it| wanted(it))).take(most));
        if state.has_stopped_a_writer && state.items.len() + BATCH <= self.bound {
            state.has_stopped_a_writer = false;
            drop(state);
            self.drained.notify_all();
        }
    }
}

/// A thread with a name for profilers to show.
pub(crate) fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    let thread = thread::Builder::new().name(name.into()).spawn(work);
    thread.expect("the system has a thread to spare")
}

/// The items of an iterator that runs on a thread of its own, a bounded distance ahead.
///
/// So an answer never waits for more input, and a slow reader of the output stops the input.
pub struct ReadAhead<T> {
    queue: Closing<T>,
    taken: VecDeque<T>,
}

/// Closes its queue when dropped, so that neither end waits for one that has gone.
struct Closing<T>(Arc<Queue<T>>);

impl<T> Drop for Closing<T> {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl<T: Send + 'static> ReadAhead<T> {
    /// It keeps at least `distance` items ahead, and at most two batches more.
    pub fn new(mut items: impl Iterator<Item = T> + Send + 'static, distance: usize) -> Self {
        let queue = Arc::new(Queue::bounded(distance + BATCH));
        let writer = Closing(queue.clone());
        spawn("reader", move || items.all(|item| writer.0.push(item)));
        Self {
            queue: Closing(queue),
            taken: VecDeque::new(),
        }
    }
}

impl<T> ReadAhead<T> {
    /// The next item, if it has been read already.
    pub fn next_if_ready(&mut self) -> Option<T> {
        if self.taken.is_empty() {
            self.queue.0.take(&mut self.taken, BATCH, |_| true);
        }
        self.taken.pop_front()
    }
}

impl<T> Iterator for ReadAhead<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        loop {
            match self.next_if_ready() {
                None if self.queue.0.wait(Duration::MAX) => {}
                item => return item,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn all_items_come_in_order_from_a_bounded_distance() {
        let read = Arc::new(AtomicUsize::new(0));
        let counter = read.clone();
        let items = (0..20_000).inspect(move |&it| counter.store(it, Ordering::SeqCst));
        let mut expected = 0..20_000;
        for item in ReadAhead::new(items, 100) {
            assert_eq!(Some(item), expected.next());
            assert!(read.load(Ordering::SeqCst) <= item + 100 + 2 * BATCH);
        }
        assert!(expected.is_empty());
    }

    #[test]
    fn no_item_waits_for_a_later_one() {
        let (sender, receiver) = mpsc::channel();
        let mut items = ReadAhead::new(receiver.into_iter(), 100);
        for burst in [1, 1, 300, 2, 1, BATCH - 1, 1] {
            (0..burst).for_each(|it| sender.send(it).unwrap());
            assert!(items.by_ref().take(burst).eq(0..burst));
        }
        drop(sender);
        assert_eq!(items.next(), None);
    }
}
