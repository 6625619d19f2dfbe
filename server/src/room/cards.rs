//! A game of card chess. Each change is stored first and made in memory after.

use chatur_rules::Cause;
use chatur_rules::cards::{Action, Card, Entry, Game, IllegalAction, Move, Record, Seat};
use serde::{Deserialize, Serialize};

use super::resend::{card_actions_by, is_new};
use crate::hub::Hub;
use crate::protocol::{GameId, LiveCards, RefusalCode, RefusalReason};
use crate::store::{Charter, Conclusion, Receipt, Store, StoredSeat};

pub(super) struct Cards {
    pub(super) id: GameId,
    game: Game,
    receipts: Vec<Receipt>,
    /// For each seat, what its partner suggests for its next turn. Talk is not stored.
    suggestions: [Option<Move>; 4],
}

/// The journal holds the deal, and then one of these for each action.
#[derive(Serialize, Deserialize)]
struct Step {
    entry: Entry,
    /// The shuffled discards, if this action used up the deck.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    decks: Vec<Vec<Card>>,
}

impl Cards {
    pub(super) async fn deal(
        id: GameId,
        charter: Charter,
        seats: Vec<StoredSeat>,
        store: &Store,
    ) -> Result<Cards, RefusalReason> {
        let game = Game::new(charter.settings.partners_show_cards, &mut rand::rng());
        let receipts = store.begin(id, charter, seats, Some(game.record().clone())).await?;
        Ok(Cards { id, game, receipts, suggestions: [None; 4] })
    }

    pub(super) fn replay(id: GameId, steps: &[String], receipts: Vec<Receipt>) -> Option<Cards> {
        let (deal, steps) = steps.split_first()?;
        let mut record: Record = serde_json::from_str(deal).ok()?;
        for step in steps {
            let Step { entry, decks } = serde_json::from_str(step).ok()?;
            record.actions.push(entry);
            record.decks.extend(decks);
        }
        let game = Game::from_record(&record).ok().filter(|game| game.outcome().is_none())?;
        Some(Cards { id, game, receipts, suggestions: [None; 4] })
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn suggestion_for(&self, seat: Seat) -> Option<Move> {
        self.suggestions[seat as usize]
    }

    /// Does a player's action. False if it had been done already.
    pub(super) async fn play(
        &mut self,
        hub: &Hub,
        seat: Seat,
        seq: u32,
        action: Action,
    ) -> Result<bool, RefusalReason> {
        let own = || card_actions_by(seat, self.game.record());
        if !is_new(own(), seq, &action)? {
            return Ok(false);
        }
        let offers = own().filter(|&earlier| earlier == Action::OfferDraw).count();
        if action == Action::OfferDraw && offers >= hub.limits.declarations_per_game as usize {
            return Err(RefusalReason::TooManyDeclarations);
        }
        self.apply(&hub.store, seat, action).await?;
        Ok(true)
    }

    pub(super) async fn apply(
        &mut self,
        store: &Store,
        seat: Seat,
        action: Action,
    ) -> Result<(), RefusalReason> {
        let mut game = self.game.clone();
        game.apply(seat, action, &mut rand::rng()).map_err(refusal)?;
        if let Some(ending) = game.outcome() {
            let (steps, receipts) = (game.record().clone(), self.receipts.clone());
            let conclusion =
                Conclusion { game: self.id, ending, steps, receipts, worth_saving: true, ratings: None };
            store.conclude(conclusion).await?;
        } else {
            let decks = game.record().decks[self.game.record().decks.len()..].to_vec();
            let receipt = store.append(self.id, Step { entry: Entry { seat, action }, decks }).await?;
            self.receipts.push(receipt);
        }
        self.game = game;
        if matches!(action, Action::Play { .. }) {
            self.suggestions[seat as usize] = None;
        }
        Ok(())
    }

    /// For a game that everyone has left.
    pub(super) async fn discard(&self, store: &Store) -> Result<(), RefusalReason> {
        store.discard(self.id, self.receipts.clone()).await
    }

    /// Only the board is consulted, since a refusal for want of a card would show the partner's hand.
    /// Before the partner's turn not even that is known, so any move may be suggested.
    pub(super) fn suggest(&mut self, to: Seat, suggestion: Option<Move>) -> Result<(), RefusalReason> {
        if self.game.outcome().is_some() {
            return Err(RefusalCode::GameOver.into());
        }
        if let Some(played) = suggestion.filter(|_| self.game.turn() == to) {
            self.game.position().validate(played).map_err(refusal)?;
        }
        self.suggestions[to as usize] = suggestion;
        Ok(())
    }

    pub(super) fn view(&self, seat: Seat) -> LiveCards {
        LiveCards {
            id: self.id,
            view: self.game.view(Some(seat)),
            next_seq: card_actions_by(seat, self.game.record()).count() as u32,
            suggestion: self.suggestion_for(seat),
            suggested: self.suggestion_for(seat.partner()),
        }
    }
}

fn refusal(why: IllegalAction) -> RefusalReason {
    let cause = Box::new(Cause::from(&why));
    match why {
        IllegalAction::GameOver => RefusalCode::GameOver.into(),
        IllegalAction::WrongTurn(_) => RefusalReason::OutOfTurn { cause },
        _ => RefusalReason::AgainstRules { cause },
    }
}
