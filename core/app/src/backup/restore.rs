//! Reading a backup as it arrives. Restoring only adds, so it is safe to stop and safe to repeat, and a
//! line that cannot be read costs no more than that line.

use std::collections::HashMap;

use rusqlite::ErrorCode;
use serde::Serialize;
use ts_rs::TS;

use super::Refusal;
use super::{END, HEADER, VERSION};
use crate::store::section::Section;
use crate::store::{Db, Entry, preferences};
use crate::{Core, Result, games, memory, settings};

/// Room for the largest game that can be imported.
const LONGEST_LINE: usize = 64 << 20;
/// The header must end within this much of the file, so that any other file is refused at once.
const LONGEST_START: usize = 4096;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// A file that the player brought. It may be anyone's, so no account is taken from it.
    Player,
    /// Data that has never left this device.
    Device,
    /// The same, but older than what has just been restored, whose settings stand.
    DeviceEarlier,
}

#[derive(Clone, Copy, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BackupReport")]
pub(super) struct Report {
    /// Those that were added, brought back or brought up to date.
    pub(super) games: u64,
    pub(super) rounds: u64,
    /// Lines that could not be read.
    pub(super) skipped: u64,
    pub(super) first_skipped_line: Option<u64>,
    /// The file has been read to its closing line.
    pub(super) complete: bool,
}

pub(super) struct Restorer {
    origin: Origin,
    /// The line so far, or `None` once it is too long to keep.
    line: Option<Vec<u8>>,
    lines_read: u64,
    /// `None` once the header has been read.
    bytes_before_header: Option<usize>,
    /// A backup has no line for settings that were never changed, and then the defaults replace the device's.
    awaits_settings: bool,
    /// The last game that the device had before this backup.
    last_id_before: i64,
    /// The `uid` here of each game that has another in the backup, for its review and puzzles to find it by.
    copies: HashMap<String, String>,
    pub(super) report: Report,
}

impl Restorer {
    pub(super) fn new(origin: Origin) -> Restorer {
        Restorer {
            origin,
            line: Some(Vec::new()),
            lines_read: 0,
            bytes_before_header: Some(0),
            awaits_settings: false,
            last_id_before: 0,
            copies: HashMap::new(),
            report: Report::default(),
        }
    }

    /// Stores the lines that these bytes complete, in one transaction.
    pub(super) fn feed(&mut self, core: &Core, bytes: &[u8]) -> Result<()> {
        if self.bytes_before_header == Some(0) && matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            return Err(Refusal::BackupInUtf16.into());
        }
        core.store.write(|db| {
            for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                self.bytes_before_header = self.bytes_before_header.map(|before| before + piece.len());
                if self.bytes_before_header > Some(LONGEST_START) {
                    return Err(Refusal::NotABackup.into());
                }
                match &mut self.line {
                    Some(line) if line.len() + piece.len() <= LONGEST_LINE => line.extend_from_slice(piece),
                    _ => self.line = None,
                }
                if piece.ends_with(b"\n") {
                    self.end_line(db, &core.api.sections)?;
                }
            }
            Ok(())
        })
    }

    pub(super) fn finish(mut self, core: &Core) -> Result<Report> {
        self.feed(core, b"\n")?;
        if self.bytes_before_header.is_some() { Err(Refusal::NotABackup.into()) } else { Ok(self.report) }
    }

    fn end_line(&mut self, db: &Db, sections: &[&Section]) -> Result<()> {
        self.lines_read += 1;
        let line = self.line.replace(Vec::new());
        let line =
            line.as_deref().map(|line| line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii());
        let understood = match line.and_then(Entry::parse) {
            _ if line.is_some_and(<[u8]>::is_empty) => true,
            Some(entry) if entry.text("type") == Some(HEADER) => {
                self.begin(db, &entry)?;
                true
            }
            _ if self.bytes_before_header.is_some() => return Err(Refusal::NotABackup.into()),
            Some(entry) => self.merge(db, sections, entry)?,
            None => false,
        };
        if !understood {
            // It may have been the settings.
            self.awaits_settings = false;
            self.report.skipped += 1;
            self.report.first_skipped_line.get_or_insert(self.lines_read);
        }
        Ok(())
    }

    fn begin(&mut self, db: &Db, header: &Entry) -> Result<()> {
        if header.number("version").ok_or(Refusal::NotABackup)? > VERSION {
            return Err(Refusal::BackupTooNew.into());
        }
        (self.bytes_before_header, self.report.complete) = (None, false);
        self.awaits_settings = self.origin != Origin::DeviceEarlier;
        self.last_id_before = games::last_id(db)?;
        self.copies.clear();
        Ok(())
    }

    /// Returns whether the entry was sound.
    fn merge(&mut self, db: &Db, sections: &[&Section], mut entry: Entry) -> Result<bool> {
        if entry.text("type") == Some(END) {
            self.report.complete = true;
            self.end_settings(db)?;
            return Ok(true);
        }
        let Some(section) = sections.iter().find(|section| entry.text("type") == Some(section.name)) else {
            return Ok(false);
        };
        if section.private && self.origin == Origin::Player {
            return Ok(true);
        }
        if !section.columns.iter().all(|(name, is_sound)| is_sound(entry.get(name))) {
            return Ok(false);
        }
        if section.name != settings::SECTION.name {
            self.end_settings(db)?;
        } else if entry.text("key") == Some(settings::KEY) {
            self.awaits_settings = false;
        }
        entry.set("overwrite", self.origin != Origin::DeviceEarlier);
        entry.set("last_id_before", self.last_id_before);
        let copy = entry.text("game").and_then(|game| self.copies.get_key_value(game));
        entry.set("parted_from", copy.map(|(game, _)| game.clone()));
        if let Some((_, copy)) = copy {
            entry.set("game", copy.clone());
        }
        let given_uid = entry.text("uid").map(str::to_owned);
        let changed = match (section.merge)(db, &mut entry) {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {
                return Ok(false);
            }
            merged => merged?,
        };
        if let Some((given, stored)) =
            given_uid.zip(entry.text("uid")).filter(|(given, stored)| given != stored)
        {
            self.copies.insert(given, stored.to_owned());
        }
        self.report.games += u64::from(changed && section.name == games::SECTION.name);
        self.report.rounds += u64::from(changed && section.name == memory::SECTION.name);
        Ok(true)
    }

    /// Settings come first in a backup, so any other line shows that there are no more.
    fn end_settings(&mut self, db: &Db) -> Result<()> {
        if self.awaits_settings {
            self.awaits_settings = false;
            preferences::remove(db, settings::KEY)?;
        }
        Ok(())
    }
}
