//! The computer as an opponent: its move at a level, and what it says.

mod book;
mod declare;
mod level;
mod set_up;

use std::time::Duration;

use chatur_rules::{Action, Declaration, Game, Reason, Side, Variant};

use declare::Draws;
pub use declare::count_as_in_uci;
pub use level::Level;

use crate::search::Conduct;
use crate::{Analysis, Engine, Limits, Stop, TimeLeft};

/// What the top level takes for a move without a clock, as a rule and at most.
const UNHURRIED: (Duration, Duration) = (Duration::from_millis(800), Duration::from_millis(1_200));
/// Under a clock of hours, a player still does not want to wait longer than this.
const PATIENCE: Duration = Duration::from_secs(10);
/// Up to this move even the top level has some noise, so that its openings vary outside its book.
const OPENING_MOVES: u32 = 5;
const OPENING_PIECES: u32 = 28;
const OPENING_NOISE: i32 = 20;
/// About what the top level searches in its usual time on a phone.
const PRACTICE_NODES: u64 = 600_000;
const PRACTICE_HASH_MB: usize = 4;

/// The computer in one game.
///
/// ```
/// use chatur_engine::{Engine, Level, Opponent, Stop};
/// use chatur_rules::{Game, Side, Variant};
///
/// let mut game = Game::new(Variant::Chess);
/// game.apply("e2e4".parse()?)?;
/// game.apply("white:offer-draw".parse()?)?;
///
/// let opponent = Opponent { level: Level::new(3).ok_or("no such level")?, seed: 7 };
/// let actions = Engine::new(1).act(&game, Side::Black, opponent, None, &Stop::default()).ok_or("stopped")?;
///
/// // It answers the offer, and then it moves.
/// assert_eq!(actions[0], "black:decline-draw".parse()?);
/// for action in actions {
///     game.apply(action)?;
/// }
/// assert_eq!(game.turn(), Side::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Opponent {
    pub level: Level,
    /// Fixed for the game. It varies the openings and decides what the level misjudges and overlooks.
    pub seed: u64,
}

impl Engine {
    /// Everything that the computer does now as `side`, in order. None if it was stopped.
    ///
    /// On its turn that is any declarations and then, unless they ended the game, its move. Off its turn
    /// it only answers a draw offer or a count.
    pub fn act(
        &mut self,
        game: &Game,
        side: Side,
        opponent: Opponent,
        clock: Option<TimeLeft>,
        stop: &Stop,
    ) -> Option<Vec<Action>> {
        let threads = if opponent.level == Level::MAX { Limits::spare_threads() } else { 1 };
        let time = Some(if clock.is_some() { PATIENCE } else { UNHURRIED.1 });
        let is_timed = clock.is_some() || opponent.level == Level::MAX;
        let limits = Limits { time: time.filter(|_| is_timed), threads, ..Limits::default() };
        let usual = clock.map_or(UNHURRIED.0, |_| PATIENCE / 2);
        let conduct = Conduct { soft_time_limit: is_timed.then_some(usual), ..Conduct::default() };
        let draws = if opponent.level == Level::MAX { Draws::Grudged } else { Draws::Weighed };
        self.declare_and_move(game, side, draws, stop, |engine, game| {
            engine.choose_in_style(game, opponent, (limits, conduct), clock, stop, &mut |_| {})
        })
    }

    /// [`Engine::act`] for a practice position: at full strength, and accepting no count and no draw.
    ///
    /// The answer depends on the game alone, so a position that was checked once is sound on every phone.
    pub fn resist(&mut self, game: &Game, side: Side, stop: &Stop) -> Option<Vec<Action>> {
        let limits = Limits { nodes: Some(PRACTICE_NODES), ..Limits::default() };
        self.afresh(PRACTICE_HASH_MB, |engine| {
            engine.declare_and_move(game, side, Draws::Refused, stop, |engine, game| {
                engine.analyse(game, &limits, stop, |_| {})
            })
        })
    }

    fn declare_and_move(
        &mut self,
        game: &Game,
        side: Side,
        draws: Draws,
        stop: &Stop,
        search: impl FnOnce(&mut Engine, &Game) -> Analysis,
    ) -> Option<Vec<Action>> {
        let mut game = game.clone();
        let mut actions = Vec::new();
        for declaration in self.declarations(&game, side, draws, stop) {
            let applied = game.apply(declaration);
            if applied.is_ok() {
                actions.push(declaration);
            }
        }
        if game.outcome().is_none() && game.turn() == side {
            let play = Action::Move(*search(self, &game).lines.first()?.moves.first()?);
            let applied = game.apply(play);
            if applied.is_ok() && game.outcome().is_some_and(|end| end.reason == Reason::MateWhileCounting) {
                // A count that was about to be started is better not started at all.
                let start = Action::Declare(side, Declaration::StartCount);
                if actions.last() == Some(&start) {
                    actions.pop();
                } else {
                    actions.push(Action::Declare(side, Declaration::StopCount));
                }
            }
            actions.push(play);
        }
        (!stop.is_stopped()).then_some(actions)
    }

    /// Searches as `opponent` would within `limits` and the clock, and puts the line that it plays first.
    ///
    /// Unlike [`Engine::act`] it declares nothing and has no time limit of its own, which suits UCI.
    pub fn choose(
        &mut self,
        game: &Game,
        opponent: Option<Opponent>,
        limits: &Limits,
        clock: Option<TimeLeft>,
        stop: &Stop,
        mut on_depth: impl FnMut(&Analysis),
    ) -> Analysis {
        let plan = (limits.clone(), Conduct::default());
        match opponent {
            Some(opponent) => self.choose_in_style(game, opponent, plan, clock, stop, &mut on_depth),
            None => {
                let (limits, conduct) = with_clock(plan, clock);
                self.search(game, &limits, conduct, stop, &mut on_depth)
            }
        }
    }

    fn choose_in_style(
        &mut self,
        game: &Game,
        Opponent { level, seed }: Opponent,
        plan: (Limits, Conduct),
        clock: Option<TimeLeft>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let (mut limits, mut conduct) = with_clock(plan, clock);
        let position = game.position();
        (conduct.seed, conduct.style) = (seed, level.style());
        if position.move_number() <= OPENING_MOVES && position.occupied().len() >= OPENING_PIECES {
            conduct.noise = OPENING_NOISE;
        }
        if let Some(handicap) = level.handicap(game.variant()) {
            (conduct.noise, conduct.oversight) = (conduct.noise.max(handicap.noise), handicap.oversight);
            limits.depth = least(limits.depth, handicap.depth);
            (limits.nodes, limits.threads) = (least(limits.nodes, handicap.nodes), 1);
        }
        let known = match game.variant() {
            _ if position.move_number() > level.book_moves() || game.outcome().is_some() => None,
            _ if self.is_seeking_mate() => None,
            Variant::Chess => book::choose(position, level.style(), seed),
            Variant::Makruk if position.occupied().len() < OPENING_PIECES => None,
            Variant::Makruk => self.build_set_up(game, level.style(), seed, stop),
        };
        // A known move is searched too, for its score and its line.
        match known.filter(|&play| self.may_try(play)) {
            Some(play) => self.among(&[play], |engine| engine.search(game, &limits, conduct, stop, report)),
            None => self.search(game, &limits, conduct, stop, report),
        }
    }
}

fn least<T: Ord + Copy>(limit: Option<T>, other: T) -> Option<T> {
    Some(limit.map_or(other, |limit| limit.min(other)))
}

fn with_clock((mut limits, mut conduct): (Limits, Conduct), clock: Option<TimeLeft>) -> (Limits, Conduct) {
    if let Some((usual, most)) = clock.map(TimeLeft::budget) {
        (conduct.soft_time_limit, limits.time) =
            (least(conduct.soft_time_limit, usual), least(limits.time, most));
    }
    (limits, conduct)
}
