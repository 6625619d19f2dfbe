//! What a room tells its players, its watchers and the lobby.

use std::collections::HashSet;
use std::time::Duration;

use chatur_rules::{Side, cards};

use super::Room;
use super::play::RoomGame;
use super::seat::Seat;
use crate::hub::Notice;
use crate::protocol::{
    self, Access, Event, Name, Occupant, OpenGame, Phase, Phrase, PlayerId, Rating, RefusalCode,
    RefusalReason, ServerFrame, Stakes, TurnLimit, WatchedGame,
};
use crate::rating::Skill;
use crate::time::as_ms;

impl Room {
    /// To be called after any change to the seats, the invitations or the phase.
    pub(super) fn publish(&self) {
        self.post();
        for (seat, member) in self.members() {
            member.tell(|| self.room_event(seat));
        }
    }

    /// Sends all that follows from an ending in one piece, so that no reply can come between its parts.
    pub(super) fn publish_ending(&self, unsaved: Option<Event>) {
        self.post();
        let Some(game) = &self.game else { return };
        for (seat, member) in self.members() {
            member.tell_all(
                [self.game_event(game, seat).into(), self.room_event(seat)]
                    .into_iter()
                    .chain(unsaved.clone().map(Into::into)),
            );
        }
        self.show_watchers();
    }

    pub(super) fn is_watchable(&self) -> bool {
        self.charter.settings.access == Access::Open
    }

    pub(super) fn show_watchers(&self) {
        let Some(duel) = self.duel().filter(|_| self.is_watchable()) else { return };
        let players = [0, 1].map(|seat| match &self.seats[seat] {
            Seat::Taken(member) => Some((member.name.clone(), member.skill.view())),
            Seat::Deserted(name, skill) => Some((name.clone(), skill.view())),
            Seat::Empty | Seat::Computer(_) => None,
        });
        let ([Some(white), Some(black)], now) = (players, self.hub.uptime.now()) else { return };
        let game = duel.view(Side::White, now);
        let about =
            OpenGame::new(game.id, self.charter.id, game.variant, self.charter.terms(), [white, black]);
        self.hub.gallery.show(WatchedGame::new(about, game.actions, game.clocks, game.ending), now);
    }

    pub(super) fn say(
        &self,
        seat: usize,
        phrase: Phrase,
        barred: &HashSet<PlayerId>,
    ) -> Result<(), RefusalReason> {
        if self.phase() == Phase::Waiting {
            return Err(RefusalCode::NoSuchGame.into());
        }
        let hearers = self.members().filter(|(_, member)| !barred.contains(&member.name.id));
        for outbox in
            hearers.filter_map(|(_, member)| member.outbox()).filter(|outbox| !outbox.is_first_release())
        {
            outbox.event(Event::Said { seat: seat as u8, phrase });
        }
        Ok(())
    }

    /// Sends the chosen seats the whole game, each as far as it may see it.
    pub(super) fn send_game(&self, to: impl Fn(usize) -> bool) {
        let Some(game) = &self.game else { return };
        for (seat, member) in self.members().filter(|&(seat, _)| to(seat)) {
            member.tell(|| self.game_event(game, seat));
        }
    }

    /// Tells those outside the room: the lobby, and the players' friends.
    fn post(&self) {
        self.hub.directory.post(self.charter.id, self.notice(), &self.hub.people);
        for (_, member) in self.members() {
            self.hub.people.set_playing(member.name.id, self.phase() == Phase::Playing);
        }
    }

    fn room_event(&self, seat: usize) -> ServerFrame {
        let now = self.hub.uptime.now();
        let warned = self.turn.filter(|turn| turn.warns_at.is_none());
        let overdue = warned.map(|turn| (turn.seat as u8, as_ms(turn.ends.saturating_sub(now))));
        let mut frame = ServerFrame::from(Event::Room { room: self.view(seat, now) });
        frame.turn_limit = self.turn_limit().map(|limit| TurnLimit::new(as_ms(limit), overdue));
        frame.terms = vec![self.charter.terms()];
        frame
    }

    fn game_event(&self, game: &RoomGame, seat: usize) -> Event {
        match game {
            RoomGame::Duel(duel) => Event::Game { game: duel.view(Side::ALL[seat], self.hub.uptime.now()) },
            RoomGame::Cards(cards) => Event::CardGame { game: Box::new(cards.view(cards::Seat::ALL[seat])) },
        }
    }

    fn notice(&self) -> Option<Notice> {
        let (_, creator) = self.members().find(|(_, member)| member.name.id == self.charter.creator)?;
        (self.phase() == Phase::Waiting).then(|| Notice {
            opened_at: self.opened_at,
            settings: self.charter.settings,
            terms: self.charter.terms(),
            creator: creator.name.clone(),
            creator_rating: self.rating(creator.skill),
            free_seats: self.seats.iter().filter(|seat| seat.is_empty()).count() as u8,
            invited: self.invited.iter().map(|guest| guest.id).collect(),
        })
    }

    fn view(&self, your_seat: usize, now: Duration) -> protocol::Room {
        let is_rated =
            self.duel().is_some_and(|duel| duel.both_moved() && !duel.is_over()) && !self.awaits_excused();
        protocol::Room {
            id: self.charter.id,
            code: self.charter.code.clone(),
            settings: self.charter.settings,
            creator: self.charter.creator,
            phase: self.phase(),
            seats: (0..self.seats.len()).map(|seat| self.seat_view(seat, now)).collect(),
            your_seat: your_seat as u8,
            lineup: self.lineup,
            invited: self.invited.clone(),
            game: self.game.as_ref().map(RoomGame::id),
            leave_cost: self.stakes(your_seat).filter(|_| is_rated).map_or(0, |stakes| stakes.abandon),
        }
    }

    fn seat_view(&self, number: usize, now: Duration) -> protocol::Seat {
        let seat = &self.seats[number];
        let player = |name: &Name, skill| Occupant::Player {
            id: name.id,
            nickname: name.nickname.clone(),
            rating: self.rating(skill),
        };
        let (occupant, connected) = match seat {
            Seat::Empty => (Occupant::Empty, false),
            Seat::Computer(level) => (Occupant::Computer { level: *level }, true),
            Seat::Taken(member) => (player(&member.name, member.skill), member.away_since().is_none()),
            Seat::Deserted(name, skill) => (player(name, *skill), false),
        };
        protocol::Seat {
            occupant,
            ready: seat.is_ready(),
            connected,
            grace_ms: self.grace_ends(number).map(|end| as_ms(end.saturating_sub(now))),
            left: matches!(seat, Seat::Deserted(..)),
            stakes: self.stakes(number),
        }
    }

    fn rating(&self, skill: Skill) -> Option<Rating> {
        self.charter.settings.game.variant().map(|_| skill.view())
    }

    fn stakes(&self, seat: usize) -> Option<Stakes> {
        if !self.charter.terms().rated {
            return None;
        }
        Some(self.seats[seat].member()?.skill.stakes(self.seats[1 - seat].member()?.skill))
    }
}
