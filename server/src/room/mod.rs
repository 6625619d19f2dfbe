//! A room: one task that owns its seats and its game, and takes its players' orders one at a time.
//!
//! Being one task is what settles races, such as two players after the last seat. A room waits for nothing
//! but the store, and never for another room or a client.

mod absence;
mod cards;
mod computer;
mod deadlines;
mod duel;
mod opening;
mod play;
mod resend;
mod resume;
mod seat;
mod view;
mod waiting;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use chatur_engine::cards::Level;
use chatur_rules::cards as card_rules;
use tokio::sync::{mpsc, oneshot};

use self::computer::Thought;
use self::deadlines::Turn;
pub(crate) use self::duel::Deed;
pub(crate) use self::opening::{Plan, create, pair};
use self::play::RoomGame;
pub(crate) use self::resend::{was_dealt_with, was_played};
pub(crate) use self::resume::resume_all;
use self::seat::{Member, Seat};
use crate::hub::{Hub, Viewer};
use crate::net::Outbox;
use crate::protocol::{
    GameId, Name, Phase, Phrase, PlayerId, RefusalCode, RefusalReason, RoomExit, RoomKind,
};
use crate::store::Charter;

/// Orders beyond these wait in their senders' own connections.
const MAILBOX: usize = 8;
/// The wait before trying again something that the room began itself and could not store.
const RETRY: Duration = Duration::from_secs(1);

pub(crate) enum Order {
    Join {
        viewer: Box<Viewer>,
        outbox: Outbox,
        has_code: bool,
    },
    /// Answered as `Join` would be, but takes no seat.
    Knock {
        viewer: Box<Viewer>,
        has_code: bool,
    },
    Decline,
    /// From those who have a seat.
    Seated(SeatOrder),
}

pub(crate) enum SeatOrder {
    /// The player has a connection, which needs the whole state.
    Attach(Outbox),
    Detach {
        heard_at: Duration,
    },
    Leave,
    /// Leave only if the game is over.
    MoveOn,
    /// Leave unless a game is in progress.
    Withdraw,
    Invite(Name),
    CancelInvitation(PlayerId),
    OrderSeats(Vec<u8>),
    SeatComputer {
        seat: u8,
        level: Level,
    },
    ClearSeat(u8),
    Ready {
        ready: bool,
        lineup: u32,
    },
    Start,
    Rematch(bool),
    Duel {
        game: GameId,
        seq: u32,
        deed: Deed,
    },
    Cards {
        game: GameId,
        seq: u32,
        action: card_rules::Action,
    },
    Suggest {
        game: GameId,
        suggestion: Option<card_rules::Move>,
    },
    Say {
        phrase: Phrase,
        /// These do not hear it.
        barred: HashSet<PlayerId>,
    },
    #[cfg(feature = "operator")]
    Rename(Name),
}

struct Letter {
    from: PlayerId,
    order: Order,
    answer: oneshot::Sender<Result<(), RefusalReason>>,
}

/// The way to a room. The room's task ends when the last of these is dropped.
#[derive(Clone)]
pub(crate) struct Handle(mpsc::Sender<Letter>);

impl Handle {
    fn new() -> (Handle, mpsc::Receiver<Letter>) {
        let (sender, mailbox) = mpsc::channel(MAILBOX);
        (Handle(sender), mailbox)
    }

    pub(crate) async fn ask(&self, from: PlayerId, order: Order) -> Result<(), RefusalReason> {
        let (answer, answered) = oneshot::channel();
        self.0.send(Letter { from, order, answer }).await.map_err(|_| RefusalCode::NoSuchRoom)?;
        answered.await.map_err(|_| RefusalCode::NoSuchRoom)?
    }
}

struct Room {
    hub: Arc<Hub>,
    charter: Charter,
    opened_at: Duration,
    seats: Vec<Seat>,
    lineup: u32,
    invited: Vec<Name>,
    game: Option<RoomGame>,
    /// The computer's next action in card chess, while it is being worked out.
    thought: Option<Thought>,
    retry_at: Duration,
    /// Since when no player has been able to reach the server, as far as it can tell.
    outage_since: Option<Duration>,
    /// Time stands until then, as the last try to store a move failed.
    held_until: Option<Duration>,
    turn: Option<Turn>,
}

impl Room {
    fn new(hub: &Arc<Hub>, charter: Charter, seats: Vec<Seat>, game: Option<RoomGame>) -> Room {
        Room {
            hub: hub.clone(),
            charter,
            opened_at: hub.uptime.now(),
            seats,
            lineup: 0,
            invited: Vec::new(),
            // A room that starts with a game is being resumed.
            outage_since: game.is_some().then(|| hub.uptime.now()),
            held_until: None,
            turn: None,
            game,
            thought: None,
            retry_at: Duration::ZERO,
        }
    }

    fn open(self, mailbox: mpsc::Receiver<Letter>) {
        for (_, member) in self.members() {
            self.hub.directory.seat(member.name.id, self.charter.id);
        }
        // A pair first hears of its room with the game in it.
        if !self.starts_unasked() {
            self.publish();
        }
        self.show_watchers();
        tokio::spawn(self.run(mailbox));
    }

    /// The larger futures are boxed, so that a room at rest is small.
    async fn run(mut self, mut mailbox: mpsc::Receiver<Letter>) {
        while self.members().next().is_some() {
            self.prompt_computer();
            self.follow_turn();
            let deadline = self.next_due().map(|(at, _)| at.max(self.retry_at));
            tokio::select! {
                letter = mailbox.recv() => {
                    let Some(Letter { from, order, answer }) = letter else { return };
                    Box::pin(self.settle()).await;
                    // The sender is gone only if the whole server is.
                    let _ = answer.send(Box::pin(self.obey(from, order)).await);
                }
                () = self.hub.uptime.reach(deadline) => Box::pin(self.settle()).await,
                decision = Thought::decision(&mut self.thought) => Box::pin(self.computer_acts(decision)).await,
            }
        }
    }

    async fn obey(&mut self, from: PlayerId, order: Order) -> Result<(), RefusalReason> {
        match order {
            Order::Join { viewer, outbox, has_code } => {
                self.join(*viewer, outbox, has_code)?;
                self.settle().await;
                Ok(())
            }
            Order::Knock { viewer, has_code } => self.seat_for(&viewer, has_code).map(drop),
            Order::Decline => self.decline(from),
            Order::Seated(order) => {
                let seat = self.seat_of(from).ok_or(RefusalCode::NotInRoom)?;
                self.obey_seat(from, seat, order).await
            }
        }
    }

    async fn obey_seat(
        &mut self,
        from: PlayerId,
        seat: usize,
        order: SeatOrder,
    ) -> Result<(), RefusalReason> {
        match order {
            SeatOrder::Attach(outbox) => self.attach(seat, outbox),
            SeatOrder::Detach { heard_at } => self.detach(seat, heard_at),
            SeatOrder::MoveOn if self.phase() != Phase::Finished => Err(RefusalCode::AlreadyInRoom.into()),
            SeatOrder::Withdraw if self.phase() == Phase::Playing => Err(RefusalCode::InGame.into()),
            SeatOrder::Leave | SeatOrder::MoveOn | SeatOrder::Withdraw => {
                self.leave(seat, RoomExit::Left).await
            }
            SeatOrder::Invite(guest) => self.managed_by(from)?.invite(guest),
            SeatOrder::CancelInvitation(guest) => self.managed_by(from)?.withdraw_invitation(guest),
            SeatOrder::OrderSeats(order) => self.managed_by(from)?.order_seats(&order),
            SeatOrder::SeatComputer { seat, level } => {
                self.managed_by(from)?.seat_computer(seat.into(), level)
            }
            SeatOrder::ClearSeat(seat) => self.managed_by(from)?.clear_seat(seat.into()),
            SeatOrder::Start => self.managed_by(from)?.start().await,
            SeatOrder::Ready { ready, lineup } => self.set_ready(seat, ready, lineup),
            SeatOrder::Rematch(wanted) => self.rematch(seat, wanted).await,
            SeatOrder::Duel { game, seq, deed } => {
                let played = self.play_duel(seat, game, seq, deed).await;
                self.excuse_storage(seat, played)
            }
            SeatOrder::Cards { game, seq, action } => {
                let played = self.play_cards(seat, game, seq, action).await;
                self.excuse_storage(seat, played)
            }
            SeatOrder::Suggest { game, suggestion } => self.suggest(seat, game, suggestion),
            SeatOrder::Say { phrase, barred } => self.say(seat, phrase, &barred),
            #[cfg(feature = "operator")]
            SeatOrder::Rename(name) => self.rename(seat, name),
        }
    }

    #[cfg(feature = "operator")]
    fn rename(&mut self, seat: usize, name: Name) -> Result<(), RefusalReason> {
        self.seats[seat].member_mut().ok_or(RefusalCode::NotInRoom)?.name = name;
        self.publish();
        self.show_watchers();
        Ok(())
    }

    fn kind(&self) -> RoomKind {
        self.charter.terms().kind
    }

    fn phase(&self) -> Phase {
        match &self.game {
            None => Phase::Waiting,
            Some(game) if game.is_over() => Phase::Finished,
            Some(_) => Phase::Playing,
        }
    }

    /// The people in the room, connected or not, with their seats.
    fn members(&self) -> impl Iterator<Item = (usize, &Member)> {
        self.seats.iter().enumerate().filter_map(|(number, seat)| Some((number, seat.member()?)))
    }

    fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.seats.iter_mut().filter_map(Seat::member_mut)
    }

    fn seat_of(&self, player: PlayerId) -> Option<usize> {
        self.members().find(|(_, member)| member.name.id == player).map(|(seat, _)| seat)
    }
}

/// However the task ends, nobody stays seated in a room that is gone.
impl Drop for Room {
    fn drop(&mut self) {
        for (_, member) in self.members() {
            self.hub.directory.unseat(member.name.id, self.charter.id);
        }
        self.hub.directory.post(self.charter.id, None, &self.hub.people);
        self.hub.gallery.close(self.charter.id);
        self.hub.directory.remove(&self.charter);
    }
}
