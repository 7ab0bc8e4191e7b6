//! Undoing what a run leaves behind when it is interrupted, or ends while a worker is still busy.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

type Actions = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

static PENDING: Mutex<Actions> = Mutex::new(BTreeMap::new());

fn pending() -> MutexGuard<'static, Actions> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An action that runs if the process ends while this value is alive.
pub struct Undo(u64);

impl Undo {
    pub fn new(action: impl FnOnce() + Send + 'static) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let key = NEXT.fetch_add(1, Ordering::Relaxed);
        pending().insert(key, Box::new(action));
        Self(key)
    }
}

impl Drop for Undo {
    fn drop(&mut self) {
        pending().remove(&self.0);
    }
}

/// Runs the pending actions, the newest first.
pub fn clean_up() {
    undo_all(&mut pending());
}

fn undo_all(actions: &mut Actions) {
    while let Some((_, action)) = actions.pop_last() {
        action();
    }
}

/// Makes a panic, Ctrl-C, `kill` and a closed terminal clean up before the process ends.
pub fn install() {
    const PANICKED: i32 = 101;
    let report = std::panic::take_hook();
    // A release build does not unwind, so no destructor would do it.
    std::panic::set_hook(Box::new(move |panic| {
        // The panic may be an action's own. The terminal is given back first, or the message is lost.
        let _held = PENDING.try_lock().map(|mut actions| {
            undo_all(&mut actions);
            actions
        });
        report(panic);
        std::process::exit(PANICKED)
    }));

    // Without the handler a signal still ends the run, only less tidily.
    super::system::respecting_nohup(|| drop(ctrlc::set_handler(|| exit())));
}

/// Ends the process as Ctrl-C does.
pub fn exit() -> ! {
    const INTERRUPTED: i32 = 130;
    // Held to the end, so that no other thread starts anew, or blames a tool that was just killed.
    let mut actions = pending();
    undo_all(&mut actions);
    std::process::exit(INTERRUPTED)
}
