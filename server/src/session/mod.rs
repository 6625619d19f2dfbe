//! One connection's requests. Who is asking comes from the session, and never from the request.

mod account;
mod people;
mod rooms;
mod seeking;
mod watching;

use std::sync::Arc;

use self::seeking::LastSeek;
use crate::codes::Hash;
use crate::hub::{Hub, Turn};
use crate::net::{Origin, Outbox};
use crate::protocol::{PlayerId, RefusalCode, RefusalReason, Reply, Request, RoomOptions, Terms};
use crate::room::{Deed, Plan, SeatOrder};

type Answer = Result<Reply, RefusalReason>;
/// With the terms of each room or game in the reply.
type FullAnswer = Result<(Reply, Vec<Terms>), RefusalReason>;

pub(crate) struct Session {
    hub: Arc<Hub>,
    outbox: Outbox,
    origin: Origin,
    /// The hash of the secret in `Hello`.
    secret: Option<Hash>,
    signed_in: Option<(PlayerId, Turn)>,
    last_seek: Option<LastSeek>,
    is_watching: bool,
}

impl Session {
    pub(crate) fn new(hub: Arc<Hub>, outbox: Outbox, origin: Origin) -> Session {
        Session { hub, outbox, origin, secret: None, signed_in: None, last_seek: None, is_watching: false }
    }

    pub(crate) fn is_greeted(&self) -> bool {
        self.secret.is_some()
    }

    pub(crate) fn is_signed_in(&self) -> bool {
        self.signed_in.is_some()
    }

    pub(crate) async fn answer(&mut self, request: Request) -> FullAnswer {
        let answer = self.dispatch(request).await;
        // Rooms vanish as the server stops, and a client must not take that to mean that its game is gone.
        answer.map_err(
            |refusal| if self.hub.is_stopping() { RefusalCode::ShuttingDown.into() } else { refusal },
        )
    }

    // `Request` is another crate's and may grow, so it is Clippy that reports one with no arm here.
    #[deny(clippy::wildcard_enum_match_arm)]
    async fn dispatch(&mut self, request: Request) -> FullAnswer {
        let plain = |reply| (reply, Vec::new());
        let done = match request {
            Request::Hello { version, secret } => return self.hello(version, &secret).await.map(plain),
            Request::Register { nickname } => return self.register(&nickname).await.map(plain),
            Request::Recover { code } => return self.recover(&code).await.map(plain),
            Request::NewRecoveryCode => return self.new_recovery_code().await.map(plain),
            Request::DeleteAccount => self.delete_account().await,
            Request::Ping => Ok(()),
            Request::Sync => self.sync().await,

            Request::Players { search, online_only, offset } => {
                return self.players(search, online_only, offset).await.map(plain);
            }
            Request::Leaderboard { variant, offset } => {
                return self.leaderboard(variant, offset).await.map(plain);
            }
            Request::Profile { player } => return self.profile(player).await.map(plain),
            Request::AddFriend { player } => self.add_friend(player).await,
            Request::RemoveFriend { player } => self.remove_friend(player).await,
            Request::Block { player } => self.block(player).await,
            Request::Unblock { player } => self.unblock(player).await,

            Request::Lobby { filter, offset } => return self.lobby(filter, offset).await,
            Request::CreateRoom { settings } => {
                self.create_room(Plan::listed(settings, RoomOptions::default())?).await
            }
            Request::CreateRoomWith { settings, options } => {
                self.create_room(Plan::listed(settings, options)?).await
            }
            Request::Join { room } => self.join(room, false).await,
            Request::JoinByCode { code } => self.join_by_code(&code).await,
            Request::Leave { room } => self.leave(room).await,
            Request::Invite { player } => self.invite(player).await,
            Request::CancelInvitation { player } => self.order(SeatOrder::CancelInvitation(player)).await,
            Request::DeclineInvitation { room } => self.decline(self.me()?, room).await,
            Request::OrderSeats { order } => self.order(SeatOrder::OrderSeats(order)).await,
            Request::SeatComputer { seat, level } => {
                self.order(SeatOrder::SeatComputer { seat, level }).await
            }
            Request::ClearSeat { seat } => self.order(SeatOrder::ClearSeat(seat)).await,
            Request::Ready { ready, lineup } => self.order(SeatOrder::Ready { ready, lineup }).await,
            Request::Start => self.order(SeatOrder::Start).await,
            Request::Rematch { wanted } => self.order(SeatOrder::Rematch(wanted)).await,

            Request::Move { game, seq, uci } => self.play(game, seq, rooms::read_move(&uci)?).await,
            Request::Declare { game, seq, declaration } => {
                self.play(game, seq, Deed::Declare(declaration)).await
            }
            Request::CardAction { game, seq, action } => self.play_cards(game, seq, action).await,
            Request::Suggest { game, suggestion } => {
                self.order(SeatOrder::Suggest { game, suggestion }).await
            }

            Request::Games { player, offset } => return self.games(player, offset).await,
            Request::Record { game } => return self.record(game).await,
            Request::CardRecord { game } => return self.card_record(game).await.map(plain),
            Request::Saved { game } => self.hub.store.mark_saved(self.me()?, game).await,

            Request::QuickGame(game) => self.seek(game).await,
            Request::CancelSeek => self.cancel_seek().await,
            Request::Pools => {
                return self.me().map(|_| plain(Reply::Pools { pools: self.hub.seeks.pools() }));
            }
            Request::Challenge { game, player } => self.challenge(game, player).await,
            Request::Say { phrase } => self.say(phrase).await,
            Request::OpenGames { offset } => return self.open_games(offset).await.map(plain),
            Request::Watch { room } => self.watch(room).await,
            Request::Unwatch => self.unwatch().await,
            _ => Err(RefusalCode::Malformed.into()),
        };
        done.map(|()| plain(Reply::Done))
    }

    fn me(&self) -> Result<PlayerId, RefusalReason> {
        Ok(self.signed_in.as_ref().ok_or(RefusalCode::NotSignedIn)?.0)
    }
}
