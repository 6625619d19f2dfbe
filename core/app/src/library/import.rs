//! Imports a file of any size. The UI sends it in chunks, and a thread reads games as they arrive.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chatur_rules::Variant;
use chatur_rules::pgn::{self, BadGame, PgnError, Reader};
use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::StoredGame;
use super::stored::{Imported, fingerprint};
use crate::api::NoArgs;
use crate::games::{self, GameId};
use crate::store::now_ms;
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
    first_game: Option<GameId>,
    /// Set when the text was a FEN, and not PGN.
    position: Option<Position>,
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
}

#[derive(Serialize, TS)]
#[ts(rename = "LibraryPosition")]
struct Position {
    variant: Variant,
    fen: String,
}

struct Running {
    id: u32,
    chunks: SyncSender<Vec<u8>>,
    worker: JoinHandle<Report>,
}

/// The one import that may be under way.
#[derive(Default)]
pub(super) struct Slot(Mutex<Option<Running>>);

impl Slot {
    pub(super) fn abandon(&self) {
        self.0.lock().take();
    }
}

/// The file as it arrives. An empty chunk ends it; without one it was cut off, and its last game with it.
struct Upload {
    chunks: Receiver<Vec<u8>>,
    current: Cursor<Vec<u8>>,
    start: Vec<u8>,
}

impl Read for Upload {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            let chunk = self.chunks.recv().map_err(|_| io::ErrorKind::ConnectionAborted)?;
            self.start.extend(chunk.iter().take(FEN_BYTES - self.start.len()));
            self.current = Cursor::new(chunk);
        }
        self.current.read(buffer)
    }
}

pub(super) fn start(core: &Arc<Core>, _: NoArgs) -> Result<u32> {
    // With no room in the channel, a chunk is accepted only when the one before has been read.
    let (sender, chunks) = mpsc::sync_channel(0);
    let upload = Upload { chunks, current: Cursor::default(), start: Vec::new() };
    let shared = Arc::clone(core);
    let worker = thread::Builder::new().name("import".to_owned()).spawn(move || run(&shared, upload));
    let id = rand::random();
    *core.library.import.0.lock() =
        Some(Running { id, chunks: sender, worker: worker.map_err(Error::internal)? });
    Ok(id)
}

fn replaced() -> Error {
    Error::new("stale", "This import was stopped by another one. The games read so far are in the library.")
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
    let sender =
        core.library.import.0.lock().as_ref().filter(|run| run.id == id).map(|run| run.chunks.clone());
    let sender = sender.ok_or_else(replaced)?;
    Ok(bytes.is_empty() || sender.send(bytes).is_ok())
}

#[derive(Deserialize, TS)]
#[ts(rename = "LibraryImportEnd")]
pub(super) struct End {
    id: u32,
    cancelled: bool,
}

pub(super) fn finish(core: &Arc<Core>, End { id, cancelled }: End) -> Result<Report> {
    let running = core.library.import.0.lock().take_if(|run| run.id == id);
    let Running { chunks, worker, .. } = running.ok_or_else(replaced)?;
    if !cancelled {
        // A worker that has stopped listening has its reason in the report.
        let _ = chunks.send(Vec::new());
    }
    drop(chunks);
    worker.join().map_err(|_| Error::internal("the import failed"))
}

fn run(core: &Core, mut upload: Upload) -> Report {
    let mut report = Report::default();
    if let Err(error) = read_games(core, &mut upload, &mut report) {
        report.failure = Some(error.to_string());
    }
    if report.added + report.known + report.bad == 0
        && let Some((variant, fen)) = pgn::find_fen(&upload.start)
    {
        (report.position, report.failure) = (Some(Position { variant, fen }), None);
    }
    report
}

fn read_games(core: &Core, upload: &mut Upload, report: &mut Report) -> Result<()> {
    let started = now_ms();
    let (mut batch, mut bytes) = (Vec::new(), 0);
    for game in Reader::new(upload) {
        match game {
            Ok(game) => {
                let imported = Imported::new(&game);
                bytes += imported.bytes;
                batch.push(imported);
            }
            Err(PgnError::Game(BadGame { game, line, at_move, fault })) => {
                report.bad += 1;
                if report.problems.len() < MOST_PROBLEMS_LISTED {
                    report.problems.push(Problem { game, line, at_move, cause: fault.to_string() });
                }
            }
            // Cancelled.
            Err(PgnError::Read(_)) => break,
            Err(error) => return Err(Error::new("bad-file", format!("Nothing was imported: {error}."))),
        }
        if batch.len() >= GAMES_IN_A_BATCH || bytes >= BYTES_IN_A_BATCH {
            save(core, &std::mem::take(&mut batch), started, report)?;
            bytes = 0;
        }
    }
    save(core, &batch, started, report)
}

fn save(core: &Core, batch: &[Imported], started: i64, report: &mut Report) -> Result<()> {
    let saved: Vec<_> = core.store.write(|db| batch.iter().map(|game| add(db, game, started)).collect())?;
    for (id, is_new) in saved {
        report.first_game.get_or_insert(id);
        *(if is_new { &mut report.added } else { &mut report.known }) += 1;
    }
    Ok(())
}

/// Gives the game's id, and whether the library lacked it.
fn add(db: &Connection, game: &Imported, started: i64) -> Result<(GameId, bool)> {
    let find = |uid: &str| -> Result<Option<(GameId, bool)>> {
        let mut select = db.prepare_cached("SELECT id, deleted_at NOT NULL FROM games WHERE uid = ?1")?;
        Ok(select.query_row([uid], |row| Ok((row.get(0)?, row.get(1)?))).optional()?)
    };
    // An export that comes back unchanged is the game that was played here. With notes added it is another.
    if let Some((id, _)) = game.played_as.as_deref().map(find).transpose()?.flatten()
        && StoredGame::load(db, id)
            .and_then(StoredGame::into_text)
            .is_ok_and(|text| fingerprint(&text) == game.uid)
    {
        return Ok((id, false));
    }
    let id = match find(&game.uid)? {
        Some((id, false)) => return Ok((id, false)),
        Some((deleted, true)) => deleted,
        None => games::insert(db, &game.uid, &game.header, &game.full)?.ok_or_else(Error::stale)?,
    };
    // With one time for the whole file, its games are listed in their own order.
    db.prepare_cached("UPDATE games SET deleted_at = NULL, updated_at = ?2 WHERE id = ?1")?
        .execute((id, started))?;
    Ok((id, true))
}
