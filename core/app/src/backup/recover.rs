//! Getting the player's data back after a damaged database has been set aside.

use std::sync::Arc;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::restore::{Origin, Report, Restorer};
use super::{automatic, export, retention};
use crate::api::NoArgs;
use crate::error::Code;
use crate::store::section::Section;
use crate::store::{self, SetAside};
use crate::{Core, Result};

/// No table has row ids this far apart.
const LONGEST_LEAP: i64 = 1 << 32;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BackupDamage")]
pub(super) struct Offer {
    /// Where the damaged file is now.
    folder: String,
    /// When the last automatic backup before the damage was made.
    backup_made_at: Option<i64>,
}

fn unanswered(core: &Core) -> Vec<SetAside> {
    store::set_aside_in(core.folder())
        .into_iter()
        .filter(|damaged| damaged.is_unanswered(core.folder()))
        .collect()
}

fn backups_for(core: &Core, damaged: &SetAside) -> Vec<i64> {
    retention::before_damage(&automatic::times(core.folder()), damaged.at, core.time().now_ms())
}

pub(super) fn offer(core: &Core) -> Option<Offer> {
    let latest = unanswered(core).into_iter().next()?;
    let backup_made_at = backups_for(core, &latest).first().copied();
    Some(Offer { folder: core.folder().path(&latest.name).display().to_string(), backup_made_at })
}

pub(super) fn dismiss(core: &Arc<Core>, _: NoArgs) -> Result<()> {
    unanswered(core).iter().try_for_each(|damaged| damaged.mark_answered(core.folder()))
}

/// Takes what can still be read of the damaged file, and then from the last backup whatever that lacked.
pub(super) fn recover(core: &Arc<Core>, _: NoArgs) -> Result<Report> {
    let mut reports = Vec::new();
    for damaged in unanswered(core) {
        let origin = if reports.is_empty() { Origin::Device } else { Origin::DeviceEarlier };
        let mut restorer = Restorer::new(origin);
        restorer.feed(core, export::header(core).as_bytes())?;
        if let Some(db) = damaged.open(core.folder()) {
            core.api.sections.iter().try_for_each(|section| salvage(core, &db, section, &mut restorer))?;
        }
        reports.push(restorer.report);
        for made_at in backups_for(core, &damaged) {
            match automatic::restore_as(core, made_at, Origin::DeviceEarlier) {
                // What damaged the database may have got the backup too.
                Err(error) if matches!(error.kind(), Code::BadFile | Code::NotFound) => {}
                restored => reports.push(restored?),
            }
        }
    }
    dismiss(core, NoArgs {})?;
    let (games, rounds) = reports.iter().fold((0, 0), |sum, one| (sum.0 + one.games, sum.1 + one.rounds));
    Ok(Report { games, rounds, complete: true, ..Report::default() })
}

/// After a page that cannot be read, it leaps ever further ahead until it lands on one that can.
fn salvage(core: &Core, db: &Connection, section: &Section, restorer: &mut Restorer) -> Result<()> {
    let (mut after, mut leap) = (0, 1);
    while leap < LONGEST_LEAP {
        let (before, mut text) = (after, String::new());
        let read = export::write_rows(db, section, &mut after, &mut text);
        restorer.feed(core, text.as_bytes())?;
        match read {
            Ok(true) => break,
            _ if after > before => leap = 1,
            _ => (after, leap) = (after.saturating_add(leap), leap + 1 + leap / 8),
        }
    }
    Ok(())
}
