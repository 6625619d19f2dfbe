//! A thread that owns a connection. Writes that queue up during one commit share the next.

use std::fs::File;
use std::io;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::sync::oneshot;

use super::{Fault, Sql};
use crate::protocol::{RefusalCode, RefusalReason};

/// Keeps the first write of a batch from waiting long for the last.
const LARGEST_BATCH: usize = 512;

/// Does its work, and returns the answer for sending after the commit. Dropping either reports a failure.
type Job = Box<dyn FnOnce(&Connection) -> Answer + Send>;

struct Answer {
    succeeded: bool,
    send: Box<dyn FnOnce()>,
}

/// The queue has no bound of its own, because each connection and room waits for one job at a time.
pub(super) struct Worker(Mutex<Option<(mpsc::Sender<Job>, JoinHandle<()>)>>);

impl Worker {
    pub(super) fn writer(connection: Connection, lock: Arc<File>) -> io::Result<Worker> {
        Worker::spawn("rooms-write", connection, lock, "BEGIN IMMEDIATE", LARGEST_BATCH)
    }

    pub(super) fn reader(connection: Connection, lock: Arc<File>) -> io::Result<Worker> {
        Worker::spawn("rooms-read", connection, lock, "BEGIN", 1)
    }

    fn spawn(
        name: &str,
        db: Connection,
        lock: Arc<File>,
        begin: &'static str,
        largest_batch: usize,
    ) -> io::Result<Worker> {
        let (queue, jobs) = mpsc::channel::<Job>();
        let thread = thread::Builder::new().name(name.into()).spawn(move || {
            while let Ok(first) = jobs.recv() {
                let batch = std::iter::once(first).chain(jobs.try_iter()).take(largest_batch);
                match transact(&db, begin, batch) {
                    Ok(answers) => answers.into_iter().for_each(|answer| (answer.send)()),
                    Err(fault) => {
                        tracing::error!("the database failed: {fault}");
                        // SQLite may have rolled back already, and then this has nothing to do.
                        let _ = db.run("ROLLBACK", []);
                    }
                }
            }
            drop((db, lock));
        })?;
        Ok(Worker(Mutex::new(Some((queue, thread)))))
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, RefusalReason> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(move |db| {
            let result = work(db).map_err(refusal);
            Answer { succeeded: result.is_ok(), send: Box::new(move || drop(answer.send(result))) }
        });
        let queued = self.0.lock().as_ref().is_some_and(|(queue, _)| queue.send(job).is_ok());
        if !queued {
            return Err(RefusalCode::ShuttingDown.into());
        }
        answered.await.unwrap_or_else(|_| Err(RefusalCode::Storage.into()))
    }

    pub(super) async fn close(&self) {
        let Some((queue, thread)) = self.0.lock().take() else { return };
        drop(queue);
        // The thread has already said so if it ended badly.
        let _ = tokio::task::spawn_blocking(move || thread.join()).await;
    }
}

/// One transaction, in which a job that fails undoes only its own part.
fn transact(db: &Connection, begin: &str, batch: impl Iterator<Item = Job>) -> Result<Vec<Answer>, Fault> {
    // Taken from the queue first, so that these fail, and are not stuck, if nothing can begin.
    let batch: Vec<Job> = batch.collect();
    db.run(begin, [])?;
    let mut answers = Vec::with_capacity(batch.len());
    for job in batch {
        db.run("SAVEPOINT job", [])?;
        let answer = job(db);
        if !answer.succeeded {
            // This fails too if the fault ended the whole transaction, as a full disk does.
            db.run("ROLLBACK TO job", [])?;
        }
        db.run("RELEASE job", [])?;
        answers.push(answer);
    }
    db.run("COMMIT", [])?;
    Ok(answers)
}

fn refusal(fault: Fault) -> RefusalReason {
    match fault {
        Fault::Refused(refusal) => refusal,
        Fault::Sql(_) | Fault::Json(_) => {
            tracing::error!("the database failed: {fault}");
            RefusalCode::Storage.into()
        }
    }
}
