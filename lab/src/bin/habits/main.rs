//! Shows how levels play: what marks their styles, and what kind of move their blunders overlook.

use std::io::{self, Write};

use anyhow::Context;
use chatur_engine::{Engine, Level, Limits, Stop, count_as_in_uci};
use chatur_lab::{Computer, centipawns, play_from_start, progress, seeded};
use chatur_rules::{Action, Game, Move, Position, Role, Side, Square, Variant};
use clap::Parser;

/// Styles are counted in these moves, after the openings and before most endings.
const MIDDLEGAME: std::ops::RangeInclusive<u32> = 9..=35;
const JUDGING_NODES: u64 = 2_000;
const BLUNDER_CENTIPAWNS: i32 = 200;
/// Beyond this the game is decided, and a move is not judged.
const DECIDED_CENTIPAWNS: i32 = 600;

/// Play some levels against each other, and count what each does in the middlegame.
#[derive(Parser)]
struct Args {
    /// chess or makruk
    game: Variant,
    /// Neighbours are best, as a lead changes how anyone plays
    #[arg(default_values_t = [5, 155, 6])]
    levels: Vec<u8>,
    /// For each two levels
    #[arg(long, default_value_t = 100)]
    games: u64,
}

#[derive(Clone, Default)]
struct Habits {
    moves: u32,
    /// Checks, and moves to within two steps of the enemy king.
    at_king: u32,
    /// Captures of a piece worth as much, which are taken back at once.
    trades: u32,
    /// Pieces in the other half of the board, added up over the moves.
    abroad: u32,
    /// How many of the best replies to a move are hard to see, and how many there are: for blunders, and for the rest.
    replies: [[u32; 2]; 2],
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let levels = args
        .levels
        .iter()
        .map(|&number| Level::new(number).with_context(|| format!("there is no level {number}")));
    let levels = levels.collect::<anyhow::Result<Vec<_>>>()?;
    let pairs: Vec<_> = (0..levels.len()).flat_map(|one| (0..one).map(move |other| [one, other])).collect();
    let (mut habits, bar) =
        (vec![Habits::default(); levels.len()], progress(0, args.games * pairs.len() as u64));
    for (number, &pair) in (0..).zip(pairs.iter().cycle().take(pairs.len() * args.games as usize)) {
        let (mut players, mut rng) = (pair, seeded(1, number));
        players.rotate_left(number as usize / pairs.len() % 2);
        let mut computers = players.map(|index| Computer::new(levels[index], &mut rng));
        let (_, moves) =
            play_from_start(args.game, |game, _| Ok(computers[game.turn() as usize].choose(game)))?;
        let (mut game, mut judge) = (Game::new(args.game), Engine::new(1));
        let mut before = None;
        for (ply, &play) in moves.iter().enumerate().take(2 * *MIDDLEGAME.end() as usize) {
            let position = game.position().clone();
            game.apply(Action::Move(play))?;
            count_as_in_uci(&mut game);
            let after = verdict(&mut judge, &game);
            if MIDDLEGAME.contains(&position.move_number()) {
                let habits = &mut habits[players[position.turn() as usize]];
                habits.count(&position, &moves[ply - 1..], game.position());
                if let Some(((was, _), (now, reply))) =
                    before.zip(after).filter(|((was, _), _)| i32::abs(*was) < DECIDED_CENTIPAWNS)
                {
                    let tally = &mut habits.replies[usize::from(was + now < BLUNDER_CENTIPAWNS)];
                    *tally = [tally[0] + u32::from(is_hard_to_see(game.position(), reply)), tally[1] + 1];
                }
            }
            before = after;
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    for (level, Habits { moves, at_king, trades, abroad, replies: [blunders, others] }) in
        levels.iter().zip(habits)
    {
        let share = |part: u32, whole: u32| 100.0 * f64::from(part) / f64::from(whole.max(1));
        writeln!(
            io::stdout(),
            "level {level}, {:?}, {moves} moves: {:.1}% at the king, {:.1}% start a trade, {:.2} pieces abroad; \
             {:.1}% are blunders, and the reply is hard to see after {:.0}% of those and {:.0}% of the others",
            level.style(),
            share(at_king, moves),
            share(trades, moves),
            share(abroad, moves) / 100.0,
            share(blunders[1], blunders[1] + others[1]),
            share(blunders[0], blunders[1]),
            share(others[0], others[1]),
        )?;
    }
    Ok(())
}

impl Habits {
    /// `moves` start with the one before the one counted.
    fn count(&mut self, before: &Position, moves: &[Move], after: &Position) {
        let (&[last, play, ..], us) = (moves, before.turn()) else { return };
        let value = |role: Role| before.variant().value(role);
        let is_even = before.piece_at(play.from).zip(before.captured(play)).is_some_and(|(ours, theirs)| {
            theirs.role != Role::Pawn && value(ours.role).abs_diff(value(theirs.role)) < 100
        });
        let is_abroad = |square: &Square| (square.rank() as usize >= 4) == (us == Side::White);
        self.moves += 1;
        self.at_king += u32::from(after.in_check() || steps(play.to, after.king(!us)) <= 2);
        self.trades +=
            u32::from(is_even && last.to != play.to && moves.get(2).is_some_and(|next| next.to == play.to));
        self.abroad += after.side_pieces(us).into_iter().filter(is_abroad).count() as u32;
    }
}

/// A move backward, from four or more squares away, or by a knight.
fn is_hard_to_see(position: &Position, play: Move) -> bool {
    let [from, to] = [play.from, play.to].map(|square| square.rank().relative_to(position.turn().into()));
    to < from
        || steps(play.from, play.to) >= 4
        || position.pieces(position.turn(), Role::Knight).has(play.from)
}

fn steps(a: Square, b: Square) -> usize {
    (a.file() as usize).abs_diff(b.file() as usize).max((a.rank() as usize).abs_diff(b.rank() as usize))
}

fn verdict(judge: &mut Engine, game: &Game) -> Option<(i32, Move)> {
    let limits = Limits { nodes: Some(JUDGING_NODES), ..Limits::default() };
    let line = judge.analyse(game, &limits, &Stop::default(), |_| {}).lines.pop()?;
    Some((centipawns(line.score), line.moves[0]))
}
