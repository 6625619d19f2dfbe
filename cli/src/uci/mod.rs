//! `chatur uci`: the engine over the Universal Chess Interface.

mod go;
mod options;
mod position;

use std::io::{self, BufRead, Read, Write};
use std::thread::{self, JoinHandle};

use anyhow::{Context, anyhow, bail};
use chatur_engine::{Engine, Stop};
use chatur_rules::{Game, excerpt};

use go::Go;
use options::Options;

/// Room for a game of a hundred thousand plies.
const LONGEST_LINE: u64 = 1 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> anyhow::Result<()> {
    let (mut session, mut input) = (Session::new(), io::stdin().lock());
    let mut bytes = Vec::new();
    loop {
        bytes.clear();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        if length == 0 {
            // A script that pipes commands in still wants the answer to its last one.
            return session.finish_search();
        }
        let line = String::from_utf8_lossy(&bytes);
        let words: Vec<_> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let outcome = match words.split_first() {
            _ if length as u64 == LONGEST_LINE && !line.ends_with('\n') => {
                input.skip_until(b'\n')?;
                Err(anyhow!("the line is too long"))
            }
            None => Ok(()),
            Some((&"quit", _)) => return session.stop_search(),
            Some((command, arguments)) => session.obey(command, arguments),
        };
        if let Err(error) = outcome {
            say(&format!("info string error: {error:#}"))?;
        }
    }
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// A search on its own thread, which has the engine until it ends.
struct Search {
    thread: JoinHandle<io::Result<Engine>>,
    stop: Stop,
    ends_by_itself: bool,
}

struct Session {
    options: Options,
    game: Game,
    /// None until it is needed, so that setting `Hash` allocates only once.
    engine: Option<Engine>,
    search: Option<Search>,
}

impl Session {
    fn new() -> Session {
        let options = Options::new();
        Session { game: Game::new(options.variant), options, engine: None, search: None }
    }

    fn obey(&mut self, command: &str, arguments: &[&str]) -> anyhow::Result<()> {
        match command {
            "uci" => {
                let version = env!("CARGO_PKG_VERSION");
                say(&format!(
                    "id name Chatur {version}\nid author the Chatur project\n{}\nuciok",
                    Options::list()
                ))?;
            }
            "isready" => {
                if self.search.is_none() {
                    self.engine = Some(self.take_engine());
                }
                say("readyok")?;
            }
            "setoption" => self.set_option(arguments)?,
            "ucinewgame" => {
                self.finish_search()?;
                self.options.start_game();
                (self.engine, self.game) = (None, Game::new(self.options.variant));
            }
            "position" => self.game = position::read(self.options.variant, arguments)?,
            "go" => self.go(arguments)?,
            "stop" | "ponderhit" => self.stop_search()?,
            "d" => say(&format!("Fen: {}", self.game.fen()))?,
            "debug" => {}
            _ => bail!("unknown command \"{}\"", excerpt(command)),
        }
        Ok(())
    }

    fn set_option(&mut self, arguments: &[&str]) -> anyhow::Result<()> {
        let before = self.options.clone();
        self.options.set(arguments)?;
        if self.options.variant != before.variant {
            self.game = Game::new(self.options.variant);
        }
        if self.options.hash_mb != before.hash_mb {
            self.finish_search()?;
            self.engine = None;
        }
        Ok(())
    }

    fn go(&mut self, arguments: &[&str]) -> anyhow::Result<()> {
        let go = Go::read(arguments, self.game.turn(), &self.options)?;
        self.finish_search()?;
        if let Some(depth) = go.perft {
            return Ok(go::perft(self.game.position(), depth)?);
        }
        let (mut engine, game, stop) = (self.take_engine(), self.game.clone(), Stop::default());
        let (ends_by_itself, signal) = (go.ends_by_itself(), stop.clone());
        let thread = thread::Builder::new()
            .spawn(move || go.search(&mut engine, &game, &signal).map(|()| engine))
            .context("cannot start the search")?;
        self.search = Some(Search { thread, stop, ends_by_itself });
        Ok(())
    }

    fn take_engine(&mut self) -> Engine {
        self.engine.take().unwrap_or_else(|| Engine::new(self.options.hash_mb))
    }

    fn stop_search(&mut self) -> anyhow::Result<()> {
        self.search.iter().for_each(|search| search.stop.stop());
        self.finish_search()
    }

    /// Waits for a search that has a limit, and stops one that has none.
    fn finish_search(&mut self) -> anyhow::Result<()> {
        if let Some(Search { thread, stop, ends_by_itself }) = self.search.take() {
            if !ends_by_itself {
                stop.stop();
            }
            thread.thread().unpark();
            self.engine = Some(thread.join().map_err(|_| anyhow!("the search failed"))??);
        }
        Ok(())
    }
}
