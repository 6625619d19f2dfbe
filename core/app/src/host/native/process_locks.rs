//! Locks between the threads of one process, for a system on which files have none.

use std::path::{Path, PathBuf};

use parking_lot::{Condvar, Mutex};

use crate::host::Lock;

static HELD: Mutex<Vec<(PathBuf, Lock)>> = Mutex::new(Vec::new());
static RELEASED: Condvar = Condvar::new();

/// Dropping it releases the lock.
pub(super) struct Held((PathBuf, Lock));

pub(super) fn lock(path: PathBuf, lock: Lock) -> Held {
    let is_in_the_way = |(other, its_lock): &(PathBuf, Lock)| {
        *other == path && (lock == Lock::Exclusive || *its_lock == Lock::Exclusive)
    };
    let mut held = HELD.lock();
    RELEASED.wait_while(&mut held, |held| held.iter().any(is_in_the_way));
    held.push((path.clone(), lock));
    Held((path, lock))
}

pub(super) fn is_locked(path: &Path) -> bool {
    HELD.lock().iter().any(|(other, _)| other == path)
}

impl Drop for Held {
    fn drop(&mut self) {
        let mut held = HELD.lock();
        if let Some(place) = held.iter().position(|entry| *entry == self.0) {
            held.swap_remove(place);
        }
        RELEASED.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;

    use super::*;

    #[test]
    fn an_exclusive_lock_lets_one_thread_in_at_a_time() {
        let is_inside = AtomicBool::new(false);
        let enter_often = || {
            for _ in 0..200 {
                let _held = lock("opening".into(), Lock::Exclusive);
                assert!(!is_inside.swap(true, Ordering::SeqCst));
                thread::yield_now();
                is_inside.store(false, Ordering::SeqCst);
            }
        };
        thread::scope(|scope| {
            scope.spawn(enter_often);
            enter_often();
        });
    }

    #[test]
    fn a_shared_lock_lasts_until_its_last_holder_lets_go_and_holds_up_no_other_file() {
        let path = Path::new("in-use");
        let (app, widget) = (lock(path.into(), Lock::Shared), lock(path.into(), Lock::Shared));
        drop(lock("another".into(), Lock::Exclusive));
        drop(widget);
        assert!(is_locked(path));
        drop(app);
        assert!(!is_locked(path));
    }
}
