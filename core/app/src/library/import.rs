//! Imports a file of any size. The UI sends it in chunks, and the games in each are read as it arrives.

use std::collections::HashMap;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chatur_rules::pgn::{self, BadGame, PgnError, PushReader};
use chatur_rules::{Cause, Variant, excerpt};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::imported::{Arrival, Imported};
use super::players::{Names, Player};
use crate::error::Reason;
use crate::games::{self, GameId, Mode, facts};
use crate::settings::{self, Language};
use crate::{Core, Error, Result};

/// Each transaction waits for the disk, and other commands wait for it.
const GAMES_IN_A_BATCH: usize = 500;
const BYTES_IN_A_BATCH: usize = 1 << 20;
const MOST_PROBLEMS_LISTED: usize = 100;
/// How much of a file's start is kept, in case it turns out to be a FEN.
const FEN_BYTES: usize = 1024;

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LibraryImportReport")]
pub(super) struct Report {
    added: u32,
    /// Already in the library.
    known: u32,
    bad: u32,
    /// What is wrong with the first few bad games.
    problems: Vec<Problem>,
    /// Why the import stopped early. What was added before that stays.
    failure: Option<String>,
    failure_reason: Option<Reason>,
    first_game: Option<GameId>,
    /// Set when the text was a FEN, and not PGN.
    position: Option<Position>,
    /// What games that were not in UTF-8 were taken to be in.
    encodings: Vec<Encoding>,
    /// The file is a backup, which is restored and not imported.
    is_backup: bool,
    /// Those of whom to ask "Which player are you?". There are none if that is known.
    players: Vec<Player>,
    /// The games that had no row before.
    #[serde(skip)]
    inserted: Vec<GameId>,
}

#[derive(Serialize, TS)]
#[ts(rename = "LibraryImportEncoding")]
struct Encoding {
    name: &'static str,
    sample: String,
}

#[derive(Deserialize, TS)]
#[ts(rename = "LibraryImportOptions", optional_fields)]
pub(super) struct Options {
    /// The language on the screen, which hints at the encoding. By default, the one in the settings.
    language: Option<Language>,
    /// The encoding of whatever is not UTF-8, in place of a guess.
    encoding: Option<String>,
    /// The last import was this same file, misread. The games that it added make way.
    again: Option<bool>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LibraryImportProblem")]
struct Problem {
    #[ts(type = "number")]
    game: u64,
    #[ts(type = "number")]
    line: u64,
    at_move: Option<String>,
    cause: String,
    reason: Cause,
}

#[derive(Serialize, TS)]
#[ts(rename = "LibraryPosition")]
struct Position {
    variant: Variant,
    fen: String,
}

/// The one import that may be under way.
#[derive(Default)]
pub(super) struct Slot {
    running: Mutex<Option<Import>>,
    last_inserted: Mutex<Vec<GameId>>,
}

pub(super) fn start(core: &Arc<Core>, Options { language, encoding, again }: Options) -> Result<u32> {
    let language = if language.is_some() { language } else { core.store.read(settings::load)?.language };
    let unknown = || Refusal::UnknownEncoding { text: excerpt(encoding.as_deref().unwrap_or_default()) };
    let reader = PushReader::new(language.map(Language::code), encoding.as_deref()).ok_or_else(unknown)?;
    abandon(core);
    let misread = std::mem::take(&mut *core.library.import.last_inserted.lock());
    if again == Some(true) {
        core.store.write(|db| misread.iter().try_for_each(|&id| games::remove(db, id)))?;
    }
    let (id, started) = (rand::random(), core.time().now_ms());
    let (start, batch, report, games_by_name) = Default::default();
    let names = core.store.read(Names::load)?;
    *core.library.import.running.lock() =
        Some(Import { id, started, reader, start, batch, batch_bytes: 0, report, names, games_by_name });
    Ok(id)
}

/// Keeps the games that have been read so far.
pub(super) fn abandon(core: &Core) {
    if let Some(mut import) = core.library.import.running.lock().take() {
        import.reader.cut_off();
        import.finish(core);
    }
}

#[derive(Deserialize, TS)]
#[ts(rename = "LibraryImportChunk")]
pub(super) struct Chunk {
    id: u32,
    base64: String,
}

/// Says whether more is wanted.
pub(super) fn chunk(core: &Arc<Core>, Chunk { id, base64 }: Chunk) -> Result<bool> {
    let bytes = BASE64_STANDARD.decode(base64).map_err(Error::bad_request)?;
    let mut running = core.library.import.running.lock();
    let import = running.as_mut().filter(|import| import.id == id).ok_or(Refusal::ImportReplaced)?;
    import.start.extend(bytes.iter().take(FEN_BYTES - import.start.len()));
    import.attempt(|import| {
        import.reader.push(bytes);
        import.read_games(core)
    });
    Ok(import.report.failure.is_none())
}

#[derive(Deserialize, TS)]
#[ts(rename = "LibraryImportEnd")]
pub(super) struct End {
    id: u32,
    cancelled: bool,
}

pub(super) fn finish(core: &Arc<Core>, End { id, cancelled }: End) -> Result<Report> {
    let running = core.library.import.running.lock().take_if(|import| import.id == id);
    let mut import = running.ok_or(Refusal::ImportReplaced)?;
    if cancelled {
        import.reader.cut_off();
    } else {
        import.reader.end();
    }
    let mut report = import.finish(core);
    *core.library.import.last_inserted.lock() = std::mem::take(&mut report.inserted);
    Ok(report)
}

struct Import {
    id: u32,
    started: i64,
    reader: PushReader,
    /// The first bytes of the file.
    start: Vec<u8>,
    /// Read, and not yet stored.
    batch: Vec<Imported>,
    batch_bytes: usize,
    report: Report,
    names: Names,
    games_by_name: HashMap<String, u32>,
}

impl Import {
    /// A failure goes into the report, and nothing more is done after it.
    fn attempt(&mut self, step: impl FnOnce(&mut Import) -> Result<()>) {
        if self.report.failure.is_none()
            && let Err(error) = step(self)
        {
            self.report.failure = Some(error.to_string());
            self.report.failure_reason = Some(error.reason().clone());
        }
    }

    fn finish(mut self, core: &Core) -> Report {
        self.attempt(|import| {
            import.read_games(core)?;
            let assumed = import.reader.assumed_encodings().iter();
            import.report.encodings =
                assumed.map(|it| Encoding { name: it.name, sample: it.sample.clone() }).collect();
            import.save(core)
        });
        let Import { mut report, start, names, games_by_name, .. } = self;
        report.players = names.to_offer(games_by_name);
        if report.added + report.known + report.bad == 0
            && !report.is_backup
            && let Some((variant, fen)) = pgn::find_fen(&start)
        {
            report.position = Some(Position { variant, fen });
            (report.failure, report.failure_reason) = (None, None);
        }
        report
    }

    fn read_games(&mut self, core: &Core) -> Result<()> {
        while let Some(game) = self.reader.next() {
            match game {
                Ok(game) => {
                    let mut imported = Imported::new(&game);
                    imported.header.side = self.names.side_in(&imported.header);
                    self.batch_bytes += imported.bytes;
                    self.batch.push(imported);
                }
                Err(PgnError::Game(BadGame { game, line, at_move, fault })) => {
                    self.report.bad += 1;
                    if self.report.problems.len() < MOST_PROBLEMS_LISTED {
                        let reason = Cause::from(&fault);
                        self.report.problems.push(Problem {
                            game,
                            line,
                            at_move,
                            cause: reason.to_string(),
                            reason,
                        });
                    }
                }
                // Cancelled.
                Err(PgnError::Read(_)) => break,
                Err(error) if error.is_backup() => {
                    self.report.is_backup = true;
                    return Err(Refusal::ImportIsBackup.into());
                }
                Err(error) => return Err(Refusal::NothingImported { cause: error.into() }.into()),
            }
            if self.batch.len() >= GAMES_IN_A_BATCH || self.batch_bytes >= BYTES_IN_A_BATCH {
                self.save(core)?;
            }
        }
        Ok(())
    }

    fn save(&mut self, core: &Core) -> Result<()> {
        let saved: Vec<_> = core.store.write(|db| {
            let saved = self.batch.iter().map(|game| game.add(db, self.started)).collect::<Result<_>>()?;
            facts::catch_up_some(db).map(|()| saved)
        })?;
        let headers =
            self.batch.drain(..).map(|game| game.header).filter(|header| header.mode == Mode::Imported);
        for name in headers.flat_map(|header| [header.white, header.black]).flatten() {
            *self.games_by_name.entry(name).or_default() += 1;
        }
        self.batch_bytes = 0;
        for (id, arrival) in saved {
            self.report.first_game.get_or_insert(id);
            self.report.inserted.extend((arrival == Arrival::New).then_some(id));
            match arrival {
                Arrival::Known => self.report.known += 1,
                Arrival::New | Arrival::Restored => self.report.added += 1,
            }
        }
        Ok(())
    }
}
