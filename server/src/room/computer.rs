//! The computer's seats in card chess. It gets the same view as a person would, and thinks off the room's task.

use std::sync::Arc;
use std::time::Duration;

use chatur_engine::cards::{Level, answer_draw_offer, choose, consider};
use chatur_rules::cards::{Action, Move, Seat, View};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};

use super::Room;
use super::cards::Cards;
use super::play::RoomGame;
use crate::hub::Hub;
use crate::limits::millis;
use crate::protocol::Phase;

/// A decision in the making. Dropping it stops the work.
pub(super) struct Thought {
    pub(super) seat: Seat,
    decided: oneshot::Receiver<Action>,
    not_before: Instant,
}

/// What the computer needs for a turn.
struct Question {
    view: View,
    level: Level,
    suggestion: Option<Move>,
}

impl Thought {
    fn begin(hub: &Arc<Hub>, seat: Seat, question: Question, delay: Duration) -> Thought {
        let (mut decision, decided) = oneshot::channel();
        let thinkers = hub.thinkers.clone();
        tokio::spawn(async move {
            let permit = tokio::select! {
                permit = thinkers.acquire_owned() => permit,
                () = decision.closed() => return,
            };
            tokio::task::spawn_blocking(move || {
                if let Some(action) = question.answer(&|| decision.is_closed()) {
                    // The room may have lost interest meanwhile.
                    let _ = decision.send(action);
                }
                drop(permit);
            });
        });
        Thought { seat, decided, not_before: Instant::now() + delay }
    }

    /// A decision that took no search, and only waits out its delay.
    fn ready(seat: Seat, action: Action, delay: Duration) -> Thought {
        let (decision, decided) = oneshot::channel();
        // This cannot fail while the receiver is here.
        let _ = decision.send(action);
        Thought { seat, decided, not_before: Instant::now() + delay }
    }

    /// Waits for the decision, and for ever if there is no thought. None if the thinking failed.
    pub(super) async fn decision(thought: &mut Option<Thought>) -> Option<(Seat, Action)> {
        let Some(thought) = thought else { return std::future::pending().await };
        sleep_until(thought.not_before).await;
        Some((thought.seat, (&mut thought.decided).await.ok()?))
    }
}

impl Question {
    fn answer(self, stop: &dyn Fn() -> bool) -> Option<Action> {
        let (Question { view, level, suggestion }, seed) = (self, rand::random());
        match suggestion.filter(|&played| view.position.validate(played).is_ok()) {
            Some(played) => consider(&view, played, level, seed, stop).map(|reply| reply.action),
            None => choose(&view, level, seed, stop),
        }
    }
}

impl Room {
    /// Sets the computer thinking if the game waits for it.
    pub(super) fn prompt_computer(&mut self) {
        let Some(RoomGame::Cards(cards)) = &self.game else { return };
        if self.phase() != Phase::Playing || self.is_suspended() {
            self.thought = None;
        } else if self.thought.is_none() {
            self.thought = self.next_thought(cards);
        }
    }

    fn next_thought(&self, cards: &Cards) -> Option<Thought> {
        let level = |seat: Seat| self.seats[seat as usize].computer();
        let pace = millis(self.hub.limits.computer_pace_ms);
        let delay = pace.max(self.retry_at.saturating_sub(self.hub.uptime.now()));
        if let Some((seat, answer)) = answer_draw_offer(cards.game(), |seat| level(seat).is_some()) {
            return Some(Thought::ready(seat, answer, delay));
        }
        let seat = cards.game().turn();
        let (level, suggestion) = (level(seat)?, cards.suggestion_for(seat));
        let question = Question { view: cards.game().view(Some(seat)), level, suggestion };
        Some(Thought::begin(&self.hub, seat, question, delay))
    }

    pub(super) async fn computer_acts(&mut self, decision: Option<(Seat, Action)>) {
        self.thought = None;
        if let (Some(RoomGame::Cards(cards)), Some((seat, action))) = (&mut self.game, decision)
            && cards.apply(&self.hub.store, seat, action).await.is_ok()
        {
            self.cards_changed().await;
        } else {
            self.retry_at = self.hub.uptime.now() + super::RETRY;
        }
    }
}
