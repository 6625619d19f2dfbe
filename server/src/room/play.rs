//! A room during and after its game: starting, passing on actions, ending, and the rematch.

use std::time::Duration;

use chatur_rules::{Action, Side, cards as card_rules};

use super::Room;
use super::cards::Cards;
use super::duel::{Deed, Duel};
use super::seat::Seat;
use crate::codes;
use crate::protocol::{Event, GameId, Phase, RefusalCode, RefusalReason};

/// A room's game, in progress or just finished.
pub(super) enum RoomGame {
    /// Chess or Makruk.
    Duel(Box<Duel>),
    Cards(Box<Cards>),
}

impl RoomGame {
    pub(super) fn id(&self) -> GameId {
        match self {
            RoomGame::Duel(duel) => duel.id,
            RoomGame::Cards(cards) => cards.id,
        }
    }

    pub(super) fn seat_to_move(&self) -> usize {
        match self {
            RoomGame::Duel(duel) => duel.turn() as usize,
            RoomGame::Cards(cards) => cards.game().turn() as usize,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        match self {
            RoomGame::Duel(duel) => duel.is_over(),
            RoomGame::Cards(cards) => cards.game().outcome().is_some(),
        }
    }
}

impl Room {
    /// Starts a game with these seats, once it is stored.
    pub(super) async fn begin(&mut self, seats: Vec<Seat>) -> Result<(), RefusalReason> {
        let (id, settings, store) = (codes::game_id(), self.charter.settings, &self.hub.store);
        let stored: Vec<_> = seats.iter().map(Seat::to_stored).collect();
        let game = if settings.game.variant().is_some() {
            let duel =
                Duel::new(id, &self.charter, &stored, &self.hub.limits).ok_or(RefusalCode::RoomNotFull)?;
            store.begin(id, self.charter.clone(), stored, None::<()>).await?;
            RoomGame::Duel(Box::new(duel))
        } else {
            RoomGame::Cards(Box::new(Cards::deal(id, self.charter.clone(), stored, store).await?))
        };
        (self.game, self.seats) = (Some(game), seats);
        self.invited.clear();
        self.held_until = None;
        self.members_mut().for_each(|member| member.ready = false);
        self.hub.tally.lock().games_started += 1;
        if !self.set_clock_going() {
            self.show_watchers();
        }
        self.renew_turn();
        self.publish();
        self.send_game(|_| true);
        Ok(())
    }

    pub(super) async fn rematch(&mut self, seat: usize, wanted: bool) -> Result<(), RefusalReason> {
        let is_deserted = self.seats.iter().any(|seat| matches!(seat, Seat::Deserted(..)));
        if self.phase() != Phase::Finished || is_deserted {
            return Err(RefusalCode::NoRematch.into());
        }
        if wanted && self.seats.iter().enumerate().all(|(other, one)| other == seat || one.is_ready()) {
            // Colours change, and in card chess the partners stay together.
            let mut seats = self.seats.clone();
            seats.rotate_left(1);
            return self.begin(seats).await;
        }
        self.mark_ready(seat, wanted);
        self.publish();
        Ok(())
    }

    pub(super) fn duel(&self) -> Option<&Duel> {
        if let Some(RoomGame::Duel(duel)) = &self.game { Some(duel) } else { None }
    }

    pub(super) async fn play_duel(
        &mut self,
        seat: usize,
        game: GameId,
        seq: u32,
        deed: Deed,
    ) -> Result<(), RefusalReason> {
        let lag = self.duel().map(|duel| self.lag(duel.turn() as usize)).unwrap_or_default();
        let duel = match &mut self.game {
            Some(RoomGame::Duel(duel)) if duel.id == game => duel,
            _ => return Err(RefusalCode::NoSuchGame.into()),
        };
        let was_free = !duel.both_moved();
        if !duel.play(&self.hub, Side::ALL[seat], seq, deed, lag).await? {
            return Ok(());
        }
        if duel.is_over() {
            self.finish().await;
            return Ok(());
        }
        let Some(duel) = self.duel() else { return Ok(()) };
        let now = self.hub.uptime.now();
        for (seat, member) in self.members() {
            member.tell(|| Event::Acted { acted: duel.last_action(Side::ALL[seat], now) });
        }
        if self.is_watchable() {
            self.hub.gallery.act(self.charter.id, duel.last_action(Side::White, now).into(), now);
        }
        if was_free && duel.both_moved() {
            // Leaving now has a cost, and a move no limit but the clock.
            self.renew_turn();
            self.publish();
        }
        Ok(())
    }

    /// Ends a duel by a timeout or an abandonment, or with `None` calls it off.
    pub(super) async fn decree(&mut self, action: Option<Action>) -> Result<(), RefusalReason> {
        let Some(RoomGame::Duel(duel)) = &mut self.game else { return Ok(()) };
        match action {
            Some(action) => duel.apply(&self.hub, action, Duration::ZERO).await?,
            None => duel.call_off(&self.hub).await?,
        }
        self.finish().await;
        Ok(())
    }

    pub(super) async fn play_cards(
        &mut self,
        seat: usize,
        game: GameId,
        seq: u32,
        action: card_rules::Action,
    ) -> Result<(), RefusalReason> {
        let hub = self.hub.clone();
        if self.cards_mut(game)?.play(&hub, card_rules::Seat::ALL[seat], seq, action).await? {
            self.cards_changed().await;
        }
        Ok(())
    }

    pub(super) fn suggest(
        &mut self,
        seat: usize,
        game: GameId,
        suggestion: Option<card_rules::Move>,
    ) -> Result<(), RefusalReason> {
        let partner = card_rules::Seat::ALL[seat].partner();
        self.cards_mut(game)?.suggest(partner, suggestion)?;
        self.thought.take_if(|thought| thought.seat == partner);
        self.send_game(|other| other == seat || other == partner as usize);
        Ok(())
    }

    pub(super) async fn cards_changed(&mut self) {
        self.thought = None;
        if self.phase() == Phase::Finished { self.finish().await } else { self.send_game(|_| true) }
    }

    fn cards_mut(&mut self, game: GameId) -> Result<&mut Cards, RefusalCode> {
        match &mut self.game {
            Some(RoomGame::Cards(cards)) if cards.id == game => Ok(cards),
            _ => Err(RefusalCode::NoSuchGame),
        }
    }

    /// Tells everyone of an ending that is already stored.
    async fn finish(&mut self) {
        let (mut games, mut card_games, mut skills) = (Vec::new(), Vec::new(), Vec::new());
        match &self.game {
            Some(RoomGame::Duel(duel)) => {
                if duel.both_moved() {
                    games.push(duel.id);
                }
                skills.extend(duel.skills());
            }
            Some(RoomGame::Cards(cards)) => card_games.push(cards.id),
            None => {}
        }
        for (member, skill) in self.members_mut().zip(skills) {
            member.skill = skill;
        }
        self.hub.tally.lock().games_ended += 1;
        if self.charter.terms().rated && self.duel().is_some_and(Duel::both_moved) {
            for (_, member) in self.members() {
                // The result stands whether or not this is read, and the next sign-in sends it too.
                let _ = self.hub.send_changed_account(member.name.id).await;
            }
        }
        let is_kept = !games.is_empty() || !card_games.is_empty();
        self.publish_ending(is_kept.then_some(Event::UnsavedGames { games, card_games }));
    }
}
