//! The three ways in which a room comes to be: listed in the lobby, as a challenge, and by pairing.

use std::sync::Arc;

use super::seat::Seat;
use super::{Handle, Room};
use crate::hub::{Hub, Seek};
use crate::limits::MOST_INCREMENT_SECONDS;
use crate::net::Outbox;
use crate::protocol::{
    Access, GameKind, QuickGame, RefusalReason, RoomKind, RoomOptions, Settings, Terms, TimeControl,
};
use crate::store::Account;

/// The settings and terms of a room that may be opened.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) settings: Settings,
    pub(crate) terms: Terms,
}

impl Plan {
    pub(crate) fn listed(settings: Settings, options: RoomOptions) -> Result<Plan, RefusalReason> {
        let (is_cards, has_clock) =
            (settings.game == GameKind::Cards, settings.time != TimeControl::Unlimited);
        if !Settings::MIN_RATINGS.contains(&settings.min_rating) {
            Err(RefusalReason::BadLeastRating)
        } else if is_cards && (has_clock || settings.min_rating != 0) {
            Err(RefusalReason::CardRoomUnrated)
        } else if !is_cards && settings.partners_show_cards {
            Err(RefusalReason::NoCardsToShow)
        } else if options.increment_seconds > if has_clock { MOST_INCREMENT_SECONDS } else { 0 } {
            Err(RefusalReason::BadIncrement { most: MOST_INCREMENT_SECONDS })
        } else if is_cards && options.random_colours {
            Err(RefusalReason::NoColoursToDraw)
        } else {
            Ok(Plan { settings, terms: Terms::new(settings, options) })
        }
    }

    /// A paired game is open, so that it can be watched. A challenge is its players' own affair.
    pub(crate) fn unlisted(quick: QuickGame, kind: RoomKind) -> Result<Plan, RefusalReason> {
        let settings = Settings {
            game: if Some(quick.game) == GameKind::Chess.variant() {
                GameKind::Chess
            } else {
                GameKind::Makruk
            },
            access: if kind == RoomKind::Quick { Access::Open } else { Access::Private },
            time: quick.nearest_time().ok_or(RefusalReason::BadQuickGame)?,
            min_rating: 0,
            partners_show_cards: false,
        };
        Ok(Plan { settings, terms: quick.terms(kind) })
    }
}

/// Opens a room with its creator in the first seat. Its conditions are for others to meet.
pub(crate) fn create(
    hub: &Arc<Hub>,
    creator: Account,
    outbox: Outbox,
    plan: Plan,
) -> Result<(), RefusalReason> {
    let (handle, mailbox) = Handle::new();
    let charter = hub.directory.open(creator.name.id, plan.settings, plan.terms, handle, hub.limits.rooms)?;
    let mut seats = vec![Seat::Empty; plan.settings.game.seats()];
    let skill = creator.skill(plan.settings.game);
    seats[0] = Seat::taken_by(creator.name, skill, outbox);
    Room::new(hub, charter, seats, None).open(mailbox);
    Ok(())
}

/// Seats two seekers at once. Their room's first deed is to start the game.
pub(crate) fn pair(hub: &Arc<Hub>, game: QuickGame, seeks: [&Seek; 2]) -> Result<(), RefusalReason> {
    let (Plan { settings, terms }, (handle, mailbox)) =
        (Plan::unlisted(game, RoomKind::Quick)?, Handle::new());
    let charter = hub.directory.open(seeks[0].name.id, settings, terms, handle, hub.limits.rooms)?;
    let seats = seeks.map(|seek| Seat::taken_by(seek.name.clone(), seek.skill, seek.outbox.clone()));
    Room::new(hub, charter, seats.into(), None).open(mailbox);
    Ok(())
}
