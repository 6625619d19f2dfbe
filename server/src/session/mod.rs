//! One connection's requests. Who is asking comes from the session, and never from the request.

mod account;
mod people;
mod rooms;

use std::sync::Arc;

use crate::codes::Hash;
use crate::hub::{Hub, Turn};
use crate::net::{Origin, Outbox};
use crate::protocol::{PlayerId, RefusalCode, RefusalReason, Reply, Request};
use crate::room::{Deed, SeatOrder};

type Answer = Result<Reply, RefusalReason>;

pub(crate) struct Session {
    hub: Arc<Hub>,
    outbox: Outbox,
    origin: Origin,
    /// The hash of the secret in `Hello`.
    secret: Option<Hash>,
    signed_in: Option<(PlayerId, Turn)>,
}

impl Session {
    pub(crate) fn new(hub: Arc<Hub>, outbox: Outbox, origin: Origin) -> Session {
        Session { hub, outbox, origin, secret: None, signed_in: None }
    }

    pub(crate) fn is_greeted(&self) -> bool {
        self.secret.is_some()
    }

    pub(crate) async fn answer(&mut self, request: Request) -> Answer {
        let answer = self.dispatch(request).await;
        // Rooms vanish as the server stops, and a client must not take that to mean that its game is gone.
        answer.map_err(
            |refusal| if self.hub.is_stopping() { RefusalCode::ShuttingDown.into() } else { refusal },
        )
    }

    // `Request` is another crate's and may grow, so it is Clippy that reports one with no arm here.
    #[deny(clippy::wildcard_enum_match_arm)]
    async fn dispatch(&mut self, request: Request) -> Answer {
        let done = match request {
            Request::Hello { version, secret } => return self.hello(version, &secret).await,
            Request::Register { nickname } => return self.register(&nickname).await,
            Request::Recover { code } => return self.recover(&code).await,
            Request::NewRecoveryCode => return self.new_recovery_code().await,
            Request::DeleteAccount => self.delete_account().await,
            Request::Ping => Ok(()),
            Request::Sync => self.sync().await,

            Request::Players { search, online_only, offset } => {
                return self.players(search, online_only, offset).await;
            }
            Request::Leaderboard { variant, offset } => return self.leaderboard(variant, offset).await,
            Request::Profile { player } => return self.profile(player).await,
            Request::AddFriend { player } => self.add_friend(player).await,
            Request::RemoveFriend { player } => self.remove_friend(player).await,
            Request::Block { player } => self.block(player).await,
            Request::Unblock { player } => self.unblock(player).await,

            Request::Lobby { filter, offset } => return self.lobby(filter, offset).await,
            Request::CreateRoom { settings } => self.create_room(settings).await,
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
            Request::CardRecord { game } => return self.card_record(game).await,
            Request::Saved { game } => self.hub.store.mark_saved(self.me()?, game).await,
            _ => Err(RefusalCode::Malformed.into()),
        };
        done.map(|()| Reply::Done)
    }

    fn me(&self) -> Result<PlayerId, RefusalReason> {
        Ok(self.signed_in.as_ref().ok_or(RefusalCode::NotSignedIn)?.0)
    }
}
