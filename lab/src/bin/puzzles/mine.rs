//! Finds puzzles in games between the levels: a glance at every position, and two deeper looks at the few that promise.

use std::ops::Range;
use std::path::Path;

use chatur_engine::{Engine, Level, Limits, Line, Score, Stop, count_as_in_uci};
use chatur_lab::{Computer, Journal, centipawns, progress, seeded};
use chatur_rules::tactics::{Gain, Tactic, Theme};
use chatur_rules::{Action, Declaration, Game, Move, Role, Side, Variant};
use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

const GLANCE_NODES: u64 = 900;
const LOOK_NODES: u64 = 8_000;
/// For the first move, and for each later one.
const PROOF_NODES: [u64; 2] = [140_000, 50_000];
/// Of the solver.
const MOST_MOVES: usize = 4;
/// Each of these says what it would play in every position. They are drawn from these rungs of the ladder.
const PLAYERS: [Range<usize>; 5] = [0..2, 2..5, 0..3, 3..6, 5..8];
/// A game is given up after this many plies with no capture or pawn move, or with this few pieces.
const STANDSTILL: u32 = 30;
const FEWEST_PIECES: u32 = 5;
/// Any deeper, and a lone king's ending would be solved whole.
const MATING_DEPTH: u8 = 11;
/// Pieces simply left to be taken would crowd out all else, so only this share of them is kept.
const HANGING_KEPT: f64 = 0.04;
/// With fewer legal moves the answer is no choice.
const FEWEST_MOVES: usize = 4;

/// In centipawns.
pub(crate) struct Bar {
    /// What the solution leaves at least.
    wins: i32,
    /// What any other move leaves at most.
    fails: i32,
    /// The least material that makes a puzzle.
    pub(crate) prize: i32,
}

impl Bar {
    pub(crate) fn of(variant: Variant) -> Bar {
        match variant {
            Variant::Chess => Bar { wins: 330, fails: 90, prize: 200 },
            Variant::Makruk => Bar { wins: 245, fails: 70, prize: 150 },
        }
    }
}

/// A puzzle that has no themes or rating yet.
#[derive(Serialize, Deserialize)]
pub(crate) struct Find {
    pub(crate) fen: String,
    /// The move that led to it.
    pub(crate) last: String,
    pub(crate) moves: Vec<String>,
    /// For each of the solver's turns, the scores of the solution and of the best other move.
    pub(crate) scores: Vec<[i32; 2]>,
}

impl Find {
    /// With few pieces a search overrates a small lead, as that of a queen over a rook and a bishop, which only draws.
    pub(crate) fn may_be_fortress(&self, game: &Game) -> bool {
        const FEW_PIECES: u32 = 10;
        const SURE_LEAD: i32 = 650;
        let is_thin = game.variant() == Variant::Chess && game.position().occupied().len() <= FEW_PIECES;
        is_thin && self.scores.first().is_none_or(|&[lead, _]| lead < SURE_LEAD)
    }
}

/// Plays the games of `seed` up to `games`. Each adds a line to `log`, with its finds as JSON.
pub(crate) fn run(variant: Variant, seed: u64, games: u64, log: &Path) -> anyhow::Result<()> {
    let mut journal = Journal::open(Some(log), &format!("{variant} puzzles, seed {seed}"))?;
    let done = journal.lines.len() as u64;
    let (bar, mut found) = (progress(done, games), 0);
    for number in done..games {
        let finds = mine_game(variant, seed, number)?;
        found += finds.len();
        journal.add(serde_json::to_string(&finds)?)?;
        bar.set_message(format!("{found} found"));
        bar.inc(1);
    }
    bar.finish();
    Ok(())
}

fn mine_game(variant: Variant, seed: u64, number: u64) -> anyhow::Result<Vec<Find>> {
    let mut rng = seeded(seed, number);
    let levels: Vec<_> = Level::all().collect();
    let mut players: Vec<_> = PLAYERS
        .iter()
        .map(|rungs| Computer::new(levels[rng.random_range(rungs.clone())], &mut rng))
        .collect();
    let mut miner = Miner { engine: Engine::new(2), bar: Bar::of(variant), rng, finds: Vec::new() };
    let mut game = Game::new(variant);
    while game.outcome().is_none() && game.position().quiet_plies() < STANDSTILL && !is_thin(&game) {
        let mut tried: Vec<_> = Vec::new();
        for player in &mut players {
            let play = player.choose(&game);
            if tried.iter().all(|&(other, _)| other != play) {
                tried.push((play, miner.try_move(&game, play)?));
            }
        }
        // A move that decides the game is taken back, as few puzzles come after it.
        let open = tried.iter().filter(|(_, left)| left.abs() < miner.bar.wins).choose(&mut miner.rng);
        let Some(&(play, _)) = open.or_else(|| tried.iter().min_by_key(|(_, left)| left.abs())) else {
            break;
        };
        if open.is_none() && tried.iter().all(|(_, left)| left.abs() > 2 * miner.bar.wins) {
            break;
        }
        game.apply(Action::Move(play))?;
        count_as_in_uci(&mut game);
    }
    // What is left is played out by one level, for the puzzles at the end of a count.
    while variant == Variant::Makruk
        && game.outcome().is_none()
        && game.position().quiet_plies() < 2 * STANDSTILL
    {
        let play = players[1].choose(&game);
        if game.count().is_some_and(|count| usize::from(count.chaser_moves_left(game.turn())) <= MOST_MOVES) {
            miner.try_move(&game, play)?;
        }
        game.apply(Action::Move(play))?;
        count_as_in_uci(&mut game);
    }
    Ok(miner.finds)
}

fn is_thin(game: &Game) -> bool {
    game.position().occupied().len() <= FEWEST_PIECES
}

/// The game as a solver gets it. A count of the solver's own would turn a mate into a draw.
fn without_history(game: &Game) -> anyhow::Result<Game> {
    let mut game = game.clone();
    // Refused, with nothing changed, when there is no such count.
    let _ = game.apply(Action::Declare(game.turn(), Declaration::StopCount));
    Ok(Game::from_fen(game.variant(), &game.fen())?)
}

struct Miner {
    engine: Engine,
    bar: Bar,
    rng: ChaCha8Rng,
    finds: Vec<Find>,
}

impl Miner {
    fn best(&mut self, game: &Game, among: &[Move], nodes: u64) -> Option<Line> {
        let is_lone = Side::ALL.into_iter().any(|side| game.position().side_pieces(side).len() == 1);
        let limits =
            Limits { nodes: Some(nodes), depth: is_lone.then_some(MATING_DEPTH), ..Limits::default() };
        self.engine.among(among, |engine| engine.analyse(game, &limits, &Stop::default(), |_| {})).lines.pop()
    }

    /// The score of the best move but `play`, and but any mate in one.
    fn second_best(&mut self, game: &Game, play: Move, nodes: u64) -> i32 {
        let mates = |other| game.position().play(other).is_ok_and(|after| after.is_checkmate());
        let others: Vec<_> =
            game.legal_moves().into_iter().filter(|&other| other != play && !mates(other)).collect();
        let line = if others.is_empty() { None } else { self.best(game, &others, nodes) };
        line.map_or(-self.bar.wins, |line| centipawns(line.score))
    }

    /// Keeps the puzzle that `last` leaves, if any, and returns the score that it leaves the other side.
    fn try_move(&mut self, before: &Game, last: Move) -> anyhow::Result<i32> {
        let (mut game, variant) = (before.clone(), before.variant());
        game.apply(Action::Move(last))?;
        count_as_in_uci(&mut game);
        if game.outcome().is_some() {
            return Ok(i32::MAX);
        }
        let start = without_history(&game)?;
        let Some(glance) = self.best(&start, &[], GLANCE_NODES) else { return Ok(i32::MAX) };
        let is_recapture = before.position().captured(last).is_some() && glance.moves[0].to == last.to;
        if !is_recapture && let Some((tactic, scores)) = self.confirm(&start, &glance) {
            let moves = tactic.moves.iter().map(|play| play.to_uci(variant)).collect();
            self.finds.push(Find { fen: start.fen(), last: last.to_uci(variant), moves, scores });
        }
        Ok(centipawns(glance.score))
    }

    fn confirm(&mut self, start: &Game, glance: &Line) -> Option<(Tactic, Vec<[i32; 2]>)> {
        let play = glance.moves[0];
        // A tactic stays on the board for some moves, and would be found after each.
        let is_known = self.finds.iter().any(|find| Move::from_uci(&find.moves[0]) == Some(play));
        if is_known
            || centipawns(glance.score) < self.bar.wins * 3 / 4
            || start.legal_moves().len() < FEWEST_MOVES
        {
            return None;
        }
        let keeps_plain = self.rng.random_bool(HANGING_KEPT);
        let is_wanted = |tactic: &Tactic| {
            let is_plain = tactic.moves.len() == 1 && tactic.themes().contains(&Theme::HangingPiece);
            tactic.moves[0] == play && (keeps_plain || !is_plain)
        };
        if Tactic::find(start, &glance.moves, self.bar.prize).is_some_and(|tactic| !is_wanted(&tactic))
            || self.second_best(start, play, GLANCE_NODES) > self.bar.fails * 3 / 2
        {
            return None;
        }
        self.solve(start, [LOOK_NODES; 2]).filter(|(tactic, _)| is_wanted(tactic))?;
        self.solve(start, PROOF_NODES).filter(|(tactic, _)| is_wanted(tactic))
    }

    /// The line of only moves from `start` to a mate or a lasting gain, if there is one.
    fn solve(&mut self, start: &Game, nodes: [u64; 2]) -> Option<(Tactic, Vec<[i32; 2]>)> {
        let (mut game, mut moves, mut scores) = (start.clone(), Vec::new(), Vec::new());
        for turn in 0..MOST_MOVES {
            let nodes = nodes[turn.min(1)];
            let best =
                self.best(&game, &[], nodes / 2).filter(|best| centipawns(best.score) >= self.bar.wins)?;
            let second = self.second_best(&game, best.moves[0], nodes / 2);
            if second > self.bar.fails {
                return None;
            }
            scores.push([centipawns(best.score), second]);
            let whole: Vec<_> = moves.iter().chain(&best.moves).copied().collect();
            moves.push(best.moves[0]);
            game.apply(Action::Move(best.moves[0])).ok()?;
            let tactic = Tactic::find(start, &whole, self.bar.prize)?;
            if matches!(best.score, Score::Mate(_)) != matches!(tactic.gain, Gain::Mate(_)) {
                return None;
            }
            if tactic.moves.len() <= moves.len() {
                let is_whole =
                    tactic.moves == moves && (game.outcome().is_some() || is_safe_from_count(&game));
                return is_whole.then_some((tactic, scores));
            }
            let reply = *best.moves.get(1)?;
            moves.push(reply);
            game.apply(Action::Move(reply)).ok()?;
        }
        None
    }
}

/// No count can start while the winner keeps a Bia, and one must be left after any capture.
fn is_safe_from_count(game: &Game) -> bool {
    game.variant() == Variant::Chess || game.position().pieces(!game.turn(), Role::Pawn).len() >= 2
}
