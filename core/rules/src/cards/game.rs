//! A game: a position with its cards, history and offers. Every game ends here.

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::piles::{Piles, in_order_of};
use super::{Action, Card, Ending, IllegalAction, Move, Outcome, Piece, Position, Roles, Seat, Slot};
use crate::Role;

/// This many turns in a row without a capture or re-entry draw the game.
pub const QUIET_TURN_LIMIT: u8 = 100;

/// A draw offer stands for one round, so that both opponents get a turn in which to answer it.
const OFFER_TURNS: usize = Seat::ALL.len();

/// All that is needed to play a game again. It holds every hidden card, so no seat may see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    pub start: Position,
    /// The table's option "partners show their cards".
    pub partners_show: bool,
    /// Each deck as it was dealt, top card first: all 54, then each shuffle of the discards.
    /// The first goes two to each seat in turn order, then five to the middle.
    pub decks: Vec<Vec<Card>>,
    pub actions: Vec<Entry>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: Seat,
    #[serde(flatten)]
    pub action: Action,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
#[non_exhaustive]
pub enum RecordError {
    FirstDeck,
    LaterDeck(usize),
    Action(usize, IllegalAction),
}

/// A turn as the whole table saw it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "CardsTurn")]
pub struct Turn {
    pub seat: Seat,
    #[serde(rename = "move")]
    #[ts(type = "string")]
    pub played: Move,
    /// `None` for a pass.
    pub role: Option<Role>,
    pub captured: Option<Piece>,
    pub card: Card,
    pub slot: Slot,
}

/// The whole table, hidden cards included. Its [`Record`] is enough to resume it or to take turns back.
///
/// ```
/// use chatur_rules::cards::{Game, Seat};
/// use rand::SeedableRng;
///
/// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
/// let mut game = Game::new(false, &mut rng);
/// for _ in 0..4 {
///     let seat = game.turn();
///     game.apply(seat, game.view(Some(seat)).choices[0].action(), &mut rng)?;
/// }
/// assert_eq!(Game::from_record(game.record())?, game);
/// assert_eq!(game.rewound(1).turn(), Seat::Green);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    record: Record,
    position: Position,
    pub(super) piles: Piles,
    decks_used: usize,
    turns: Vec<Turn>,
    pub(super) quiet_turns: u8,
    /// Who offered a draw, and how many turns had been played then.
    offer: Option<(Seat, usize)>,
    outcome: Option<Outcome>,
}

impl Game {
    /// Shuffles and deals a game from the usual start.
    pub fn new(partners_show: bool, rng: &mut impl Rng) -> Game {
        let decks = vec![shuffled(&Card::full_deck(), rng)];
        let record = Record { start: Position::start(), partners_show, decks, actions: Vec::new() };
        Game::from_record(&record).expect("a full deck and no actions make a valid record")
    }

    /// Plays a record through, checking every action and deck.
    pub fn from_record(record: &Record) -> Result<Game, RecordError> {
        Game::replay(record, record.actions.len())
    }

    /// The game after its first `actions` actions. Decks dealt later are kept, so playing on from here
    /// draws the same cards again.
    pub fn rewound(&self, actions: usize) -> Game {
        Game::replay(&self.record, actions).expect("a game's own record is valid")
    }

    fn replay(record: &Record, actions: usize) -> Result<Game, RecordError> {
        let piles = record.decks.first().and_then(|deck| Piles::deal(deck)).ok_or(RecordError::FirstDeck)?;
        let mut game = Game {
            record: Record { actions: Vec::new(), decks: record.decks.clone(), ..*record },
            position: record.start,
            piles,
            decks_used: 1,
            turns: Vec::new(),
            quiet_turns: 0,
            offer: None,
            outcome: None,
        };
        game.settle();
        for (number, &entry) in (1..).zip(record.actions.iter().take(actions)) {
            game.enter(entry, <[Card]>::to_vec).map_err(|error| RecordError::Action(number, error))?;
            let deck = game.decks_used - 1;
            if game.record.decks.get(deck) != record.decks.get(deck) {
                return Err(RecordError::LaterDeck(game.decks_used));
            }
        }
        Ok(game)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn turn(&self) -> Seat {
        self.position.turn()
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The seat whose draw offer awaits an answer from either opponent.
    pub fn draw_offer(&self) -> Option<Seat> {
        let (seat, made) = self.offer.filter(|_| self.outcome.is_none())?;
        (self.turns.len() < made + OFFER_TURNS).then_some(seat)
    }

    /// Does what a seat asks, or changes nothing. `rng` shuffles the discards when the deck runs out.
    pub fn apply(&mut self, seat: Seat, action: Action, rng: &mut impl Rng) -> Result<(), IllegalAction> {
        self.enter(Entry { seat, action }, |discards| shuffled(discards, rng))
    }

    fn enter(
        &mut self,
        entry: Entry,
        shuffle: impl FnOnce(&[Card]) -> Vec<Card>,
    ) -> Result<(), IllegalAction> {
        let Entry { seat, action } = entry;
        let offered = self.draw_offer().is_some_and(|offerer| offerer.team() != seat.team());
        match action {
            _ if self.outcome.is_some() => return Err(IllegalAction::GameOver),
            Action::Play { .. } if seat != self.turn() => return Err(IllegalAction::WrongTurn(self.turn())),
            Action::Play { played, slot } => self.play(played, slot, shuffle)?,
            Action::OfferDraw if self.draw_offer().is_some() => return Err(IllegalAction::OfferPending),
            Action::OfferDraw => self.offer = Some((seat, self.turns.len())),
            Action::AcceptDraw | Action::DeclineDraw if !offered => return Err(IllegalAction::NoOffer),
            Action::AcceptDraw => self.outcome = Some(Outcome::draw(Ending::Agreement)),
            Action::DeclineDraw => self.offer = None,
            Action::Resign => self.outcome = Some(Outcome::loss(seat, Ending::Resignation)),
        }
        self.record.actions.push(entry);
        Ok(())
    }

    fn play(
        &mut self,
        played: Move,
        slot: Slot,
        shuffle: impl FnOnce(&[Card]) -> Vec<Card>,
    ) -> Result<(), IllegalAction> {
        let seat = self.turn();
        let card = self.piles.spendable(seat)[slot.index()];
        let mut turn = Turn { seat, played, role: None, captured: None, card, slot };
        if played == Move::Pass && self.position.legal_moves(self.paid_roles()) == [Move::Pass] {
            self.position.pass_unchecked();
        } else {
            let (role, to) = self.position.validate(played)?;
            if !card.pays_for(role) {
                return Err(IllegalAction::WrongCard { card, role });
            }
            turn.role = Some(role);
            turn.captured = self.position.play_unchecked(role, to);
        }
        let quiet = turn.captured.is_none() && !matches!(played, Move::Enter { .. });
        self.quiet_turns = if quiet { self.quiet_turns + 1 } else { 0 };
        self.turns.push(turn);
        self.spend(seat, slot, shuffle);
        self.settle();
        Ok(())
    }

    fn spend(&mut self, seat: Seat, slot: Slot, shuffle: impl FnOnce(&[Card]) -> Vec<Card>) {
        self.piles.spend(seat, slot, |discards| {
            match self.record.decks.get_mut(self.decks_used) {
                Some(dealt) => *dealt = in_order_of(dealt, discards),
                None => self.record.decks.push(shuffle(discards)),
            }
            self.decks_used += 1;
            self.record.decks[self.decks_used - 1].clone()
        });
    }

    /// The pieces that the player to move has a card for.
    pub(super) fn paid_roles(&self) -> Roles {
        Roles::paid_by(&self.piles.spendable(self.turn()))
    }

    /// Mate is judged as a turn begins, and goes before the draw by quiet turns.
    fn settle(&mut self) {
        if self.position.legal_moves(self.paid_roles()).is_empty() {
            self.outcome = Some(Outcome::loss(self.turn(), Ending::Checkmate));
        } else if self.quiet_turns >= QUIET_TURN_LIMIT {
            self.outcome = Some(Outcome::draw(Ending::QuietTurns));
        }
    }
}

fn shuffled(cards: &[Card], rng: &mut impl Rng) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.shuffle(rng);
    cards
}
