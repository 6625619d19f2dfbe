//! Imports a file of any size. The UI sends it in chunks, and a thread reads games as they arrive.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chatur_rules::pgn::{self, BadGame, PgnError, Reader};
use chatur_rules::{Cause, Variant, excerpt};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::imported::{Arrival, Imported};
use crate::error::Reason;
use crate::games::{self, GameId};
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

struct Running {
    id: u32,
    chunks: SyncSender<Vec<u8>>,
    worker: JoinHandle<Report>,
}

/// The one import that may be under way.
#[derive(Default)]
pub(super) struct Slot {
    running: Mutex<Option<Running>>,
    last_inserted: Mutex<Vec<GameId>>,
}

impl Slot {
    pub(super) fn abandon(&self) {
        self.running.lock().take();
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

pub(super) fn start(core: &Arc<Core>, mut options: Options) -> Result<u32> {
    if options.language.is_none() {
        options.language = core.store.read(settings::load)?.language;
    }
    options.reader(io::empty())?;
    let misread = std::mem::take(&mut *core.library.import.last_inserted.lock());
    if options.again == Some(true) {
        core.store.write(|db| misread.iter().try_for_each(|&id| games::remove(db, id)))?;
    }
    // With no room in the channel, a chunk is accepted only when the one before has been read.
    let (sender, chunks) = mpsc::sync_channel(0);
    let upload = Upload { chunks, current: Cursor::default(), start: Vec::new() };
    let shared = Arc::clone(core);
    let worker =
        thread::Builder::new().name("import".to_owned()).spawn(move || run(&shared, upload, &options));
    let id = rand::random();
    *core.library.import.running.lock() =
        Some(Running { id, chunks: sender, worker: worker.map_err(Error::internal)? });
    Ok(id)
}

impl Options {
    fn reader<R: Read>(&self, source: R) -> Result<Reader<R>> {
        let reader = Reader::new(source);
        match (&self.encoding, self.language) {
            (Some(label), _) => {
                reader.assuming(label).ok_or_else(|| Refusal::UnknownEncoding { text: excerpt(label) }.into())
            }
            (None, Some(language)) => Ok(reader.in_language(language.code())),
            (None, None) => Ok(reader),
        }
    }
}

fn replaced() -> Error {
    Refusal::ImportReplaced.into()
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
        core.library.import.running.lock().as_ref().filter(|run| run.id == id).map(|run| run.chunks.clone());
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
    let running = core.library.import.running.lock().take_if(|run| run.id == id);
    let Running { chunks, worker, .. } = running.ok_or_else(replaced)?;
    if !cancelled {
        // A worker that has stopped listening has its reason in the report.
        let _ = chunks.send(Vec::new());
    }
    drop(chunks);
    let mut report = worker.join().map_err(|_| Error::internal("the import failed"))?;
    *core.library.import.last_inserted.lock() = std::mem::take(&mut report.inserted);
    Ok(report)
}

fn run(core: &Core, mut upload: Upload, options: &Options) -> Report {
    let mut report = Report::default();
    if let Err(error) = options.reader(&mut upload).and_then(|reader| read_games(core, reader, &mut report)) {
        (report.failure, report.failure_reason) = (Some(error.to_string()), Some(error.reason().clone()));
    }
    if report.added + report.known + report.bad == 0
        && !report.is_backup
        && let Some((variant, fen)) = pgn::find_fen(&upload.start)
    {
        report = Report { position: Some(Position { variant, fen }), ..Report::default() };
    }
    report
}

fn read_games(core: &Core, mut reader: Reader<impl Read>, report: &mut Report) -> Result<()> {
    let started = core.time().now_ms();
    let (mut batch, mut bytes) = (Vec::new(), 0);
    for game in &mut reader {
        match game {
            Ok(game) => {
                let imported = Imported::new(&game);
                bytes += imported.bytes;
                batch.push(imported);
            }
            Err(PgnError::Game(BadGame { game, line, at_move, fault })) => {
                report.bad += 1;
                if report.problems.len() < MOST_PROBLEMS_LISTED {
                    report.problems.push(Problem {
                        game,
                        line,
                        at_move,
                        cause: fault.to_string(),
                        reason: Cause::from(&fault),
                    });
                }
            }
            // Cancelled.
            Err(PgnError::Read(_)) => break,
            Err(error) if error.is_backup() => {
                report.is_backup = true;
                return Err(Refusal::ImportIsBackup.into());
            }
            Err(error) => return Err(Refusal::NothingImported { cause: error.into() }.into()),
        }
        if batch.len() >= GAMES_IN_A_BATCH || bytes >= BYTES_IN_A_BATCH {
            save(core, &std::mem::take(&mut batch), started, report)?;
            bytes = 0;
        }
    }
    let assumed = reader.assumed_encodings().iter();
    report.encodings = assumed.map(|it| Encoding { name: it.name, sample: it.sample.clone() }).collect();
    save(core, &batch, started, report)
}

fn save(core: &Core, batch: &[Imported], started: i64, report: &mut Report) -> Result<()> {
    let saved: Vec<_> = core.store.write(|db| batch.iter().map(|game| game.add(db, started)).collect())?;
    for (id, arrival) in saved {
        report.first_game.get_or_insert(id);
        report.inserted.extend((arrival == Arrival::New).then_some(id));
        *(if arrival == Arrival::Known { &mut report.known } else { &mut report.added }) += 1;
    }
    Ok(())
}
