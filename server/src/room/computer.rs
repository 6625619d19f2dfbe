//! The computer's seats in card chess. It gets the same view as a person would, and thinks off the room's task.

use std::sync::Arc;
use std::time::Duration;

use chatur_engine::cards::{Level, accepts_draw, choose, consider};
use chatur_rules::cards::{Action, Move, Seat, View};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};

use super::Room;
use super::cards::Cards;
use super::play::Table;
use crate::hub::Hub;
use crate::limits::millis;
use crate::protocol::Phase;

/// A decision in the making. Dropping it stops the work.
pub(super) struct Thought {
    pub(super) seat: Seat,
    decided: oneshot::Receiver<Action>,
    not_before: Instant,
}

enum Question {
    Turn { level: Level, suggestion: Option<Move> },
    DrawOffer,
}

impl Thought {
    fn begin(hub: &Arc<Hub>, seat: Seat, view: View, question: Question, delay: Duration) -> Thought {
        let (mut decision, decided) = oneshot::channel();
        let thinkers = hub.thinkers.clone();
        tokio::spawn(async move {
            let permit = tokio::select! {
                permit = thinkers.acquire_owned() => permit,
                () = decision.closed() => return,
            };
            tokio::task::spawn_blocking(move || {
                if let Some(action) = question.answer(&view, &|| decision.is_closed()) {
                    // The room may have lost interest meanwhile.
                    let _ = decision.send(action);
                }
                drop(permit);
            });
        });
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
    fn answer(self, view: &View, stop: &dyn Fn() -> bool) -> Option<Action> {
        let seed = rand::random();
        match self {
            Question::DrawOffer if accepts_draw(view) => Some(Action::AcceptDraw),
            Question::DrawOffer => Some(Action::DeclineDraw),
            Question::Turn { level, suggestion: Some(played) } if view.position.validate(played).is_ok() => {
                consider(view, played, level, seed, stop).map(|reply| reply.action)
            }
            Question::Turn { level, .. } => choose(view, level, seed, stop),
        }
    }
}

impl Room {
    /// Sets the computer thinking if the game waits for it.
    pub(super) fn prompt_computer(&mut self) {
        let Some(Table::Cards(cards)) = &self.table else { return };
        if self.phase() != Phase::Playing || self.is_suspended() {
            self.thought = None;
        } else if self.thought.is_none()
            && let Some((seat, question)) = self.question(cards)
        {
            let pace = millis(self.hub.limits.computer_pace_ms);
            let delay = pace.max(self.retry_at.saturating_sub(self.hub.uptime.now()));
            self.thought =
                Some(Thought::begin(&self.hub, seat, cards.game().view(Some(seat)), question, delay));
        }
    }

    /// A draw offer is for people to answer, unless the team has none.
    fn question(&self, cards: &Cards) -> Option<(Seat, Question)> {
        let level = |seat: Seat| self.seats[seat as usize].computer();
        if let Some(asked) = cards.game().draw_offer().map(Seat::opponents)
            && asked.into_iter().all(|seat| level(seat).is_some())
        {
            return Some((asked[0], Question::DrawOffer));
        }
        let seat = cards.game().turn();
        Some((seat, Question::Turn { level: level(seat)?, suggestion: cards.suggestion_for(seat) }))
    }

    pub(super) async fn computer_acts(&mut self, decision: Option<(Seat, Action)>) {
        self.thought = None;
        if let (Some(Table::Cards(cards)), Some((seat, action))) = (&mut self.table, decision)
            && cards.apply(&self.hub.store, seat, action).await.is_ok()
        {
            self.cards_changed().await;
        } else {
            self.retry_at = self.hub.uptime.now() + super::RETRY;
        }
    }
}
