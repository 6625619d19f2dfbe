//! A game on this device, with its clocks and its undo history.

use std::time::Duration;

use chatur_rules::{Action, Clock, Declaration, Game, PerSide, Side};
use serde::{Deserialize, Serialize};

use super::Refusal;
use super::Seen;
use crate::games::{self, ClockView, GameId, Header, Mode, Path, Record, TimeControl, Timeline};
use crate::search::Act;
use crate::store::{Db, new_uid};
use crate::{Error, Result};

/// Milliseconds left for each side.
pub(super) type Clocks = PerSide<u64>;

/// In half points, for the two people as they sit in this game.
pub(super) type Score = PerSide<u32>;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Saved {
    #[serde(flatten)]
    record: Record,
    /// Grows with every change, an undo too, so that no two states share one.
    revision: u32,
    seed: u64,
    /// The clocks as last stored, and as they stood after each action.
    clocks: Option<Clocks>,
    clocks_after: Vec<Option<Clocks>>,
    /// What each undo took back, the latest last.
    undone: Vec<Vec<(String, Option<Clocks>)>>,
    /// The practice position that the game started from.
    exercise: Option<String>,
    coached: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    paused: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier_score: Option<Score>,
}

/// How a game is played, from its start to its end.
#[derive(Default)]
pub(super) struct Terms {
    pub(super) time_control: Option<TimeControl>,
    pub(super) exercise: Option<String>,
    pub(super) coached: bool,
    /// From the games that this one is a rematch of.
    pub(super) earlier_score: Option<Score>,
}

pub(super) struct LocalGame {
    pub(super) id: GameId,
    pub(super) header: Header,
    pub(super) timeline: Timeline,
    saved: Saved,
}

fn full_clocks(control: TimeControl) -> Clocks {
    PerSide::from_fn(|_| u64::from(control.initial_seconds) * 1000)
}

/// As the clocks are stored, so that no fraction is lost or gained at each step.
pub(super) fn whole_milliseconds(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis() as u64)
}

impl LocalGame {
    pub(super) fn create(
        db: &Db,
        mut header: Header,
        start: &Game,
        Terms { time_control, exercise, coached, earlier_score }: Terms,
    ) -> Result<GameId> {
        if start.outcome().is_some() {
            return Err(Refusal::StartIsOver.into());
        }
        header.follow(start, 0);
        let saved = Saved {
            record: Record { start: start.fen(), actions: Vec::new(), time_control },
            seed: rand::random(),
            clocks: time_control.map(full_clocks),
            exercise,
            coached,
            earlier_score,
            ..Saved::default()
        };
        games::insert(db, &new_uid(), &header, &saved)?
            .ok_or_else(|| Error::internal("a new game's id was taken"))
    }

    pub(super) fn load(db: &Db, id: GameId) -> Result<LocalGame> {
        let (summary, mut saved) = games::load::<Saved>(db, id)?;
        if matches!(summary.header.mode, Mode::Online | Mode::Imported) {
            return Err(Refusal::NotPlayedHere.into());
        }
        let timeline = saved.record.replay(summary.header.kind.variant()?)?;
        saved.clocks_after.resize(timeline.steps.len(), None);
        Ok(LocalGame { id, header: summary.header, timeline, saved })
    }

    /// The game, if it is still as the player saw it.
    pub(super) fn load_seen(db: &Db, seen: Seen) -> Result<LocalGame> {
        let game = LocalGame::load(db, seen.id)?;
        if game.saved.revision == seen.revision { Ok(game) } else { Err(Error::stale()) }
    }

    pub(super) fn save(&mut self, db: &Db) -> Result<()> {
        self.header.follow(self.timeline.current(), self.timeline.plies());
        games::update(db, self.id, &self.header, &self.saved)
    }

    pub(super) fn current(&self) -> &Game {
        self.timeline.current()
    }

    pub(super) fn seen(&self) -> Seen {
        Seen { id: self.id, revision: self.saved.revision }
    }

    pub(super) fn exercise(&self) -> Option<&str> {
        self.saved.exercise.as_deref()
    }

    pub(super) fn is_coached(&self) -> bool {
        self.saved.coached
    }

    pub(super) fn terms(&self) -> Terms {
        Terms {
            time_control: self.time_control(),
            exercise: self.saved.exercise.clone(),
            coached: self.saved.coached,
            earlier_score: None,
        }
    }

    /// Between two people, over this game and its forerunners. `None` until one of them has ended.
    pub(super) fn score(&self) -> Option<Score> {
        let (earlier, outcome) = (self.saved.earlier_score, self.current().outcome());
        let gained =
            |side| outcome.map_or(0, |it| it.winner.map_or(1, |winner| 2 * u32::from(winner == side)));
        let has_score = self.header.mode == Mode::Local && (earlier.is_some() || outcome.is_some());
        has_score
            .then(|| PerSide::from_fn(|side| earlier.unwrap_or_default()[side].saturating_add(gained(side))))
    }

    pub(super) fn has_usual_start(&self) -> bool {
        self.timeline.start == Game::new(self.timeline.start.variant())
    }

    pub(super) fn is_paused(&self) -> bool {
        self.saved.paused
    }

    /// A pause stops the clock and the computer until it is lifted, or until someone acts.
    pub(super) fn set_paused(&mut self, paused: bool) {
        self.saved.paused = paused && self.current().outcome().is_none();
        self.saved.revision += 1;
    }

    /// The material that the side to move lost to the last move.
    pub(super) fn just_lost(&self) -> i32 {
        let (now, last) = (self.current(), self.timeline.steps.iter().rposition(|step| step.is_move()));
        let material = |game: &Game| game.position().material(now.turn());
        last.map_or(0, |index| material(self.timeline.before(index)) - material(now))
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.saved.record.time_control
    }

    pub(super) fn path(&self) -> Path {
        let Record { start, actions, .. } = self.saved.record.clone();
        Path { variant: self.current().variant(), start, actions, plays_on: false }
    }

    /// The clock, on which zero is the moment when it was stored. It runs for the side to move, once the first
    /// move is made.
    pub(super) fn clock(&self) -> Option<Clock> {
        let (left, control) = self.saved.clocks.zip(self.time_control())?;
        let increment = Duration::from_secs(control.increment_seconds.into());
        let mut clock = Clock::new(PerSide::from_fn(|side| Duration::from_millis(left[side])), increment);
        if self.timeline.plies() > 0 && self.current().outcome().is_none() && !self.saved.paused {
            clock.start(self.current().turn(), Duration::ZERO);
        }
        Some(clock)
    }

    /// How long the running clock has left, and whose it is.
    pub(super) fn flag(&self) -> Option<(Duration, Side)> {
        self.clock()?.flag()
    }

    /// Charges the running clock, and ends the game if that was all it had. Returns whether it did.
    pub(super) fn spend(&mut self, elapsed: Duration) -> Result<bool> {
        let (Some(clock), Some((left, side))) = (self.clock(), self.flag()) else {
            return Ok(false);
        };
        let elapsed = whole_milliseconds(elapsed);
        self.saved.clocks = Some(ClockView::new(&clock, elapsed).left);
        if elapsed >= left {
            self.act(Action::Timeout(side))?;
        }
        Ok(elapsed >= left)
    }

    pub(super) fn computer_side(&self) -> Option<Side> {
        self.header.side.map(|person| !person)
    }

    /// The computer's search, if it has a move to make or something to answer.
    pub(super) fn computer_to_act(&self) -> Option<Act> {
        let side =
            self.computer_side().filter(|_| self.current().outcome().is_none() && !self.saved.paused)?;
        let asked = self.saved.undone.is_empty()
            && matches!(
                self.timeline.steps.last().and_then(|step| step.action),
                Some(Action::Declare(by, Declaration::OfferDraw | Declaration::StartCount)) if by != side
            );
        (asked || self.current().turn() == side).then(|| Act {
            path: self.path(),
            side,
            level: self.header.level,
            seed: self.saved.seed,
            clock: self.clock().map(|clock| (clock.left(side, Duration::ZERO), clock.increment())),
            is_practice: self.exercise().is_some(),
        })
    }

    pub(super) fn act_as_person(&mut self, side: Side, action: Action) -> Result<()> {
        if self.computer_side() == Some(side) && self.current().outcome().is_none() {
            return Err(Refusal::ComputersSide { side: side.into() }.into());
        }
        self.act(action)
    }

    pub(super) fn act(&mut self, action: Action) -> Result<()> {
        self.saved.paused = false;
        let (clock, mover) = (self.clock(), self.current().turn());
        self.timeline.push(action)?;
        if let (Action::Move(_), Some(mut clock)) = (action, clock) {
            clock.press(mover, Duration::ZERO);
            self.saved.clocks = Some(ClockView::new(&clock, Duration::ZERO).left);
        }
        self.saved.record.actions.push(action.to_text(self.current().variant()));
        self.saved.clocks_after.push(self.saved.clocks);
        self.saved.undone.clear();
        self.saved.revision += 1;
        Ok(())
    }

    /// How many actions an undo would leave. Against the computer it goes back to the player's last
    /// action on their own turn, so that the computer is not left to think again.
    fn undo_point(&self) -> Option<usize> {
        (0..self.timeline.steps.len()).rfind(|&index| {
            let person_acted = |person| {
                self.timeline.steps[index].side == person && self.timeline.before(index).turn() == person
            };
            self.header.side.is_none_or(person_acted)
        })
    }

    pub(super) fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.saved.undone.is_empty()
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        let kept = self.undo_point().ok_or(Refusal::NothingToUndo)?;
        self.timeline.steps.truncate(kept);
        let taken_back = self.saved.record.actions.drain(kept..).zip(self.saved.clocks_after.drain(kept..));
        self.saved.undone.push(taken_back.collect());
        self.after_time_travel();
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<()> {
        let restored = self.saved.undone.pop().ok_or(Refusal::NothingToRedo)?;
        for (action, clocks) in restored {
            self.timeline.push(action.parse().map_err(Error::damaged)?)?;
            self.saved.record.actions.push(action);
            self.saved.clocks_after.push(clocks);
        }
        self.after_time_travel();
        Ok(())
    }

    fn after_time_travel(&mut self) {
        self.saved.paused = false;
        let latest = self.saved.clocks_after.last().copied().flatten();
        self.saved.clocks = latest.or(self.time_control().map(full_clocks));
        self.saved.revision += 1;
    }
}
