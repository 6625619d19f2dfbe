//! Who sits in a seat, and whether they can be reached.

use std::time::Duration;

use chatur_engine::cards::Level;

use crate::net::Outbox;
use crate::protocol::{Name, ServerFrame};
use crate::rating::Skill;
use crate::store::StoredSeat;

#[derive(Clone)]
pub(super) enum Seat {
    Empty,
    Computer(Level),
    Taken(Member),
    /// Its player left once the game had begun. In card chess the computer plays on for them.
    Deserted(Name, Skill),
}

#[derive(Clone)]
pub(super) struct Member {
    pub(super) name: Name,
    /// Fixed on joining and after each game, so the stakes that were shown are those that apply.
    pub(super) skill: Skill,
    pub(super) ready: bool,
    pub(super) link: Link,
}

#[derive(Clone)]
pub(super) enum Link {
    Here(Outbox),
    /// `excused` is for an absence that began with the server's own downtime.
    Away {
        since: Duration,
        excused: bool,
    },
}

impl Seat {
    pub(super) fn taken_by(name: Name, skill: Skill, outbox: Outbox) -> Seat {
        Seat::Taken(Member { name, skill, ready: false, link: Link::Here(outbox) })
    }

    pub(super) fn member(&self) -> Option<&Member> {
        if let Seat::Taken(member) = self { Some(member) } else { None }
    }

    pub(super) fn member_mut(&mut self) -> Option<&mut Member> {
        if let Seat::Taken(member) = self { Some(member) } else { None }
    }

    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Seat::Empty)
    }

    pub(super) fn is_ready(&self) -> bool {
        match self {
            Seat::Computer(_) => true,
            Seat::Taken(member) => member.ready,
            Seat::Empty | Seat::Deserted(..) => false,
        }
    }

    /// The level at which the computer plays this seat in card chess, if it does.
    pub(super) fn computer(&self) -> Option<Level> {
        match self {
            Seat::Computer(level) => Some(*level),
            Seat::Deserted(..) => Some(Level::default()),
            Seat::Empty | Seat::Taken(_) => None,
        }
    }

    pub(super) fn to_stored(&self) -> StoredSeat {
        let member = self.member();
        StoredSeat {
            player: member.map(|member| member.name.clone()),
            computer: self.computer(),
            skill: member.map(|member| member.skill).unwrap_or_default(),
        }
    }

    /// A seat as it is after a restart.
    pub(super) fn from_stored(StoredSeat { player, computer, skill }: StoredSeat, now: Duration) -> Seat {
        match (player, computer) {
            (Some(name), None) => Seat::Taken(Member {
                name,
                skill,
                ready: false,
                link: Link::Away { since: now, excused: true },
            }),
            (Some(name), Some(_)) => Seat::Deserted(name, skill),
            (None, level) => Seat::Computer(level.unwrap_or_default()),
        }
    }
}

impl Member {
    /// Someone who is away misses nothing, since coming back brings the whole state.
    pub(super) fn tell<E: Into<ServerFrame>>(&self, event: impl FnOnce() -> E) {
        if let Link::Here(outbox) = &self.link {
            outbox.event(event());
        }
    }

    pub(super) fn tell_all(&self, events: impl IntoIterator<Item = ServerFrame>) {
        if let Link::Here(outbox) = &self.link {
            outbox.events(events);
        }
    }

    pub(super) fn outbox(&self) -> Option<&Outbox> {
        if let Link::Here(outbox) = &self.link { Some(outbox) } else { None }
    }

    pub(super) fn away_since(&self) -> Option<Duration> {
        if let Link::Away { since, .. } = self.link { Some(since) } else { None }
    }

    pub(super) fn is_excused(&self) -> bool {
        matches!(self.link, Link::Away { excused: true, .. })
    }
}
