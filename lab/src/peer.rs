//! Any UCI engine as a child process, Chatur's own among them.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use chatur_engine::count_as_in_uci;
use chatur_rules::{Action, Game, Move, Side, Variant};

/// An engine that says nothing for this long is taken to hang.
const PATIENCE: Duration = Duration::from_secs(300);
/// Makruk has no fifty-move rule, so with pawns locked a game could go on for ever.
pub(crate) const LONGEST_STANDSTILL: u32 = 200;

pub struct Peer {
    /// As the engine gives it, with its version.
    pub name: String,
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    takes_seed: bool,
}

/// A move with its score for the side that makes it.
#[derive(Clone, Copy)]
pub struct PeerLine {
    pub play: Move,
    /// A mate is [`PeerLine::MATE`], less the moves to it.
    pub centipawns: i32,
}

impl PeerLine {
    pub const MATE: i32 = 100_000;

    /// From an `info` line, with its place among the best lines.
    fn read(info: &str) -> Option<(usize, PeerLine)> {
        let after = |word: &str| info.split(' ').skip_while(move |other| *other != word).nth(1);
        let mate = |moves: i32| moves.signum() * PeerLine::MATE - moves;
        let centipawns =
            after("cp").map_or_else(|| after("mate")?.parse().ok().map(mate), |value| value.parse().ok())?;
        let line = PeerLine { play: Move::from_uci(after("pv")?)?, centipawns };
        Some((after("multipv")?.parse().ok()?, line)).filter(|_| !info.contains("bound"))
    }
}

impl Peer {
    /// Debian's Stockfish for chess, and its Fairy-Stockfish for Makruk.
    pub fn debian(folder: &Path, variant: Variant, options: &[String]) -> anyhow::Result<Peer> {
        let program = if variant == Variant::Chess { "stockfish" } else { "fairy-stockfish" };
        Peer::start(&folder.join(program).to_string_lossy(), variant, options)
    }

    /// Its best lines once `moves` have been made from `start`, the best first.
    pub fn analyse(&mut self, start: &Game, moves: &[Move], nodes: u64) -> anyhow::Result<Vec<PeerLine>> {
        let moves: Vec<_> = moves.iter().map(|play| play.to_uci(start.variant())).collect();
        let search = format!("position fen {} moves {}\ngo nodes {nodes}", start.fen(), moves.join(" "));
        let answers = self.ask(&search, "bestmove")?;
        let latest: BTreeMap<_, _> = answers.iter().filter_map(|info| PeerLine::read(info)).collect();
        Ok(latest.into_values().collect())
    }

    /// Starts `command`, a program and its arguments, and sets each `NAME=VALUE` of `options`.
    pub fn start(command: &str, variant: Variant, options: &[String]) -> anyhow::Result<Peer> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().context("the engine's command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command}"))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let mut peer = Peer { name: command.to_owned(), child, input, output, takes_seed: false };

        let greeting = peer.ask("uci", "uciok")?;
        let offers =
            |name: &str| greeting.iter().any(|line| line.starts_with(&format!("option name {name} type")));
        peer.name =
            greeting.iter().find_map(|line| line.strip_prefix("id name ")).unwrap_or(command).to_owned();
        peer.takes_seed = offers("Seed");
        let variant_option = (variant != Variant::Chess).then(|| format!("UCI_Variant={variant}"));
        for option in variant_option.iter().chain(options) {
            let (name, value) =
                option.split_once('=').with_context(|| format!("{option} is not NAME=VALUE"))?;
            ensure!(offers(name), "{} has no option {name}", peer.name);
            writeln!(peer.input, "setoption name {name} value {value}")?;
        }
        peer.ask("isready", "readyok")?;
        Ok(peer)
    }

    /// Sends `commands`, and returns what comes back up to the line that starts with `last`.
    pub fn ask(&mut self, commands: &str, last: &str) -> anyhow::Result<Vec<String>> {
        self.input.write_all(format!("{commands}\n").as_bytes())?;
        let mut lines = Vec::new();
        while lines.last().is_none_or(|line: &String| !line.starts_with(last)) {
            let line = self
                .output
                .recv_timeout(PATIENCE)
                .with_context(|| format!("{} never said {last}", self.name))?;
            ensure!(!line.starts_with("info string error"), "{}: {line}", self.name);
            lines.push(line);
        }
        Ok(lines)
    }

    pub fn new_game(&mut self, seed: u32) -> anyhow::Result<()> {
        if self.takes_seed {
            writeln!(self.input, "setoption name Seed value {}", (seed >> 1).max(1))?;
        }
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // It may have ended already, which is just as good.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// An engine, and what follows `go` when it is to move.
pub struct Player {
    pub peer: Peer,
    pub go: String,
    move_times: Vec<Duration>,
}

impl Player {
    pub fn new(peer: Peer, go: &str) -> Player {
        Player { peer, go: go.to_owned(), move_times: Vec::new() }
    }

    /// Its move in `game`, which is what `moves` have made of `start`.
    pub fn choose(&mut self, start: &Game, moves: &[Move], game: &Game) -> anyhow::Result<Move> {
        let moves: Vec<_> = moves.iter().map(|play| play.to_uci(game.variant())).collect();
        let position = format!("position fen {} moves {}", start.fen(), moves.join(" "));
        let asked = Instant::now();
        let answer =
            self.peer.ask(&format!("{position}\ngo {}", self.go), "bestmove")?.pop().unwrap_or_default();
        self.move_times.push(asked.elapsed());
        let play = answer.split_whitespace().nth(1).and_then(Move::from_uci);
        play.filter(|&play| game.position().is_legal(play))
            .with_context(|| format!("{} said {answer} after {position}", self.peer.name))
    }

    /// The time that its moves have taken as seen from outside, and its memory.
    pub fn usage(&self) -> String {
        let mut times = self.move_times.clone();
        times.sort_unstable();
        let [most, nearly_all] = [1, 1 + times.len() / 1000]
            .map(|from_end| times.iter().nth_back(from_end - 1).copied().unwrap_or_default());
        let memory = crate::peak_bytes(self.peer.child.id())
            .map_or_else(String::new, |bytes| format!(", in {:.0} MB at most", bytes as f64 / 1e6));
        let (name, moves) = (&self.peer.name, times.len());
        format!("{name}: {moves} moves, 99.9% within {nearly_all:.1?} and all within {most:.1?}{memory}")
    }
}

/// Plays a game to its end by Chatur's rules, and returns the winner and the last position.
///
/// As is usual over UCI, the board count starts by itself and a mate by either side wins.
pub fn play_out(
    start: &Game,
    mut players: [&mut Player; 2],
    seed: u32,
) -> anyhow::Result<(Option<Side>, Game)> {
    for (player, seed) in players.iter_mut().zip([seed, !seed]) {
        player.peer.new_game(seed)?;
    }
    let (mut game, mut moves) = (start.clone(), Vec::new());
    while game.outcome().is_none() && game.position().quiet_plies() < LONGEST_STANDSTILL {
        let play = players[game.turn() as usize].choose(start, &moves, &game)?;
        game.apply(Action::Move(play))?;
        count_as_in_uci(&mut game);
        moves.push(play);
    }
    Ok((game.position().is_checkmate().then_some(!game.turn()), game))
}
