//! Backups that the app makes by itself, as it starts and as it leaves the screen.

use std::cmp::Reverse;
use std::io::{self, BufReader, Read, Write};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::export;
use super::restore::{Origin, Report, Restorer};
use super::retention::{self, DAY_MS, Holdings};
use crate::events::Event;
use crate::host::{Access, File, Folder};
use crate::lifecycle::Phase;
use crate::store::{self, BACKUPS_FOLDER, file_error};
use crate::task::Task;
use crate::{Core, Result, games, memory};

const HOUR_MS: i64 = 60 * 60 * 1000;
/// A backup larger than this is made once a day, and a smaller one once an hour.
const LARGE_BYTES: u64 = 10 << 20;
const CHUNK_BYTES: usize = 512 << 10;
const FINISHED: &str = "jsonl";
const UNFINISHED: &str = "part";

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AutomaticBackup")]
pub(super) struct Backup {
    made_at: i64,
    bytes: u64,
}

impl Event for Backup {
    const NAME: &'static str = "backup.made";
}

fn name(made_at: i64, extension: &str) -> String {
    format!("{BACKUPS_FOLDER}/{made_at}.{extension}")
}

/// Newest first.
pub(super) fn list(folder: &dyn Folder) -> Vec<Backup> {
    list_by(folder, FINISHED)
}

fn list_by(folder: &dyn Folder, extension: &str) -> Vec<Backup> {
    let read = |file: String| {
        let made_at = file.strip_suffix(extension)?.strip_suffix('.')?.parse().ok()?;
        Some(Backup { made_at, bytes: folder.size(&format!("{BACKUPS_FOLDER}/{file}"))? })
    };
    let mut backups: Vec<_> = folder.list(BACKUPS_FOLDER).into_iter().filter_map(read).collect();
    backups.sort_unstable_by_key(|backup| Reverse(backup.made_at));
    backups
}

/// When each was made, newest first.
pub(super) fn times(folder: &dyn Folder) -> Vec<i64> {
    list(folder).iter().map(|backup| backup.made_at).collect()
}

pub(super) fn follow_phase(core: &Arc<Core>, phase: Phase) -> Result<()> {
    match phase {
        Phase::Hidden => start_if_due(core),
        Phase::Closed => *core.backup.automatic.lock() = None,
        Phase::Visible => {}
    }
    Ok(())
}

/// A failure is only logged. The player asked for nothing, and the next chance tries again.
pub(super) fn start_if_due(core: &Arc<Core>) {
    let has_played = || core.store.read(|db| Ok(games::any(db)? || memory::any(db)?)) == Ok(true);
    if is_due(&list(core.folder()), core.time().now_ms()) && has_played() {
        let task = Task::start(core, "the backup", |core, _| async move {
            make(&core).await.unwrap_or_else(|error| tracing::warn!(%error, "no automatic backup was made"));
            Ok(())
        });
        *core.backup.automatic.lock() = Some(task);
    }
}

fn is_due(backups: &[Backup], now: i64) -> bool {
    let lasts = |backup: &Backup| if backup.bytes > LARGE_BYTES { DAY_MS } else { HOUR_MS };
    !backups.iter().any(|backup| (0..lasts(backup)).contains(&now.saturating_sub(backup.made_at)))
}

/// A file that is being written, and that goes if the work fails or is called off.
struct Unfinished<'a> {
    folder: &'a dyn Folder,
    name: String,
}

impl Drop for Unfinished<'_> {
    fn drop(&mut self) {
        // A finished one has its new name by now. One that cannot be removed goes after the next backup.
        let _ = self.folder.remove(&self.name);
    }
}

/// The file gets its name only when it is whole and on the disk.
async fn make(core: &Core) -> Result<()> {
    let (folder, made_at) = (core.folder(), core.time().now_ms());
    folder.create_folder(BACKUPS_FOLDER).map_err(file_error)?;
    let file = folder.open(&name(made_at, UNFINISHED), Access::WriteNew).map_err(file_error)?;
    let unfinished = Unfinished { folder, name: name(made_at, UNFINISHED) };
    let bytes = write(core, file).await?;
    folder.rename(&unfinished.name, &name(made_at, FINISHED)).map_err(file_error)?;
    remove_outdated(folder, made_at).map_err(file_error)?;
    core.events.emit(&Backup { made_at, bytes });
    Ok(())
}

/// Returns the file's size.
async fn write(core: &Core, mut file: Box<dyn File>) -> Result<u64> {
    let (mut from, mut bytes) = (None, 0);
    loop {
        let part = export::part(core, from, true)?;
        file.write_all(part.text.as_bytes()).map_err(file_error)?;
        (from, bytes) = (part.next, bytes + part.text.len() as u64);
        if from.is_none() {
            file.sync().map_err(file_error)?;
            return Ok(bytes);
        }
        // Where there is only one thread, the player's commands get their turn here.
        core.time().after(Duration::ZERO).await;
    }
}

fn remove_outdated(folder: &dyn Folder, newest: i64) -> io::Result<()> {
    let damages: Vec<_> = store::set_aside_in(folder).iter().map(|damaged| damaged.at).collect();
    let holdings = |time| {
        folder
            .open(&name(time, FINISHED), Access::Read)
            .map(BufReader::new)
            .map(Holdings::of)
            .unwrap_or_default()
    };
    for old in retention::outdated(&times(folder), newest, &damages, holdings) {
        folder.remove(&name(old, FINISHED))?;
    }
    for left in list_by(folder, UNFINISHED).iter().filter(|left| left.made_at < newest) {
        folder.remove(&name(left.made_at, UNFINISHED))?;
    }
    Ok(())
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BackupChoice")]
pub(super) struct Choice {
    made_at: i64,
}

pub(super) fn restore(core: &Arc<Core>, Choice { made_at }: Choice) -> Result<Report> {
    restore_as(core, made_at, Origin::Device)
}

pub(super) fn restore_as(core: &Core, made_at: i64, origin: Origin) -> Result<Report> {
    let unreadable = |_| Refusal::BackupUnreadable;
    let mut file = core.folder().open(&name(made_at, FINISHED), Access::Read).map_err(unreadable)?;
    let (mut restorer, mut chunk) = (Restorer::new(origin), vec![0; CHUNK_BYTES]);
    loop {
        match file.read(&mut chunk).map_err(unreadable)? {
            0 => return restorer.finish(core),
            length => restorer.feed(core, &chunk[..length])?,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_hours(hours: &[i64]) -> Vec<Backup> {
        hours.iter().map(|hour| Backup { made_at: hour * HOUR_MS, bytes: 1000 }).collect()
    }

    #[test]
    fn one_is_due_each_hour_or_each_day_when_large_and_a_wrong_clock_stops_none() {
        let now = 100 * HOUR_MS + 1;
        assert_eq!(
            [&[][..], &[99], &[100], &[500]].map(|hours| is_due(&at_hours(hours), now)),
            [true, true, false, true]
        );
        assert!(!is_due(&[Backup { made_at: 90 * HOUR_MS, bytes: LARGE_BYTES + 1 }], now));
    }
}
