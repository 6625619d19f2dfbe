//! `chatur uci`: the engine over the Universal Chess Interface.

mod extend;
mod go;
mod options;
mod perft;
mod position;
mod search;

use std::io::{self, BufRead, Read, Write};

use anyhow::{anyhow, bail};
use chatur_engine::Engine;
use chatur_rules::{Game, excerpt};

use go::Go;
use options::Options;
use search::Search;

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
                session.is_refused |= words.first() == Some(&"position");
                Err(anyhow!("the line is too long"))
            }
            None => Ok(()),
            Some((&"quit", _)) => return session.stop_search(),
            Some((command, arguments)) => session.obey(command, arguments),
        };
        if let Err(error) = outcome {
            complain(&error)?;
        }
    }
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn complain(error: &anyhow::Error) -> io::Result<()> {
    say(&format!("info string error: {error:#}"))
}

struct Session {
    options: Options,
    game: Game,
    /// The last `position` was, so `game` is not what the other end means.
    is_refused: bool,
    /// None until it is needed, so that setting `Hash` allocates only once.
    engine: Option<Engine>,
    search: Option<Search>,
}

impl Session {
    fn new() -> Session {
        let options = Options::new();
        Session { game: Game::new(options.variant), is_refused: false, options, engine: None, search: None }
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
                (self.engine, self.game, self.is_refused) = (None, Game::new(self.options.variant), false);
            }
            "position" => {
                let read = position::read(self.options.variant, arguments);
                self.is_refused = read.is_err();
                self.game = read?;
            }
            "go" => self.go(arguments)?,
            "stop" => self.stop_search()?,
            "ponderhit" => self.ponder_hit()?,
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
            (self.game, self.is_refused) = (Game::new(self.options.variant), false);
        }
        if self.options.hash_mb != before.hash_mb {
            self.finish_search()?;
            self.engine = None;
        }
        Ok(())
    }

    fn go(&mut self, arguments: &[&str]) -> anyhow::Result<()> {
        self.finish_search()?;
        if self.is_refused {
            complain(&anyhow!("the last position was refused"))?;
            return Ok(say("bestmove (none)")?);
        }
        if let ["perft", rest @ ..] = arguments {
            return perft::run(self.game.position(), rest.first().unwrap_or(&""));
        }
        let (go, faults) = Go::read(arguments, &self.game, &self.options);
        faults.iter().try_for_each(complain)?;
        self.search = Some(Search::start(self.take_engine(), self.game.clone(), go)?);
        Ok(())
    }

    /// Starts again on the clock. The table keeps what the pondering found.
    fn ponder_hit(&mut self) -> anyhow::Result<()> {
        let Some(search) = self.search.take_if(|search| search.go.is_pondering) else { return Ok(()) };
        let (game, go) = (search.game.clone(), Go { is_pondering: false, ..search.go.clone() });
        if go.ends_by_itself() {
            search.hush();
            self.search = Some(Search::start(search.finish()?, game, go)?);
        } else {
            self.engine = Some(search.finish()?);
        }
        Ok(())
    }

    fn take_engine(&mut self) -> Engine {
        self.engine.take().unwrap_or_else(|| Engine::new(self.options.hash_mb))
    }

    fn stop_search(&mut self) -> anyhow::Result<()> {
        self.search.iter().for_each(Search::stop);
        self.finish_search()
    }

    fn finish_search(&mut self) -> anyhow::Result<()> {
        if let Some(search) = self.search.take() {
            self.engine = Some(search.finish()?);
        }
        Ok(())
    }
}
