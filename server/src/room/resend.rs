//! Telling a new action from one that is sent again. Each player numbers their own actions from 0.
//!
//! Numbering the whole game's actions would not do: the opponent's draw offer could then cross a move on
//! its way and put it out of sequence.

use chatur_rules::{Action, Side, cards};

use super::Deed;
use crate::protocol::{CardRecord, GameRecord, PlayerId, RefusalCode, RefusalReason};

/// Whether `action` is the next after those `done`, and not one of them again.
pub(super) fn is_new<T: PartialEq>(
    done: impl Iterator<Item = T>,
    seq: u32,
    action: &T,
) -> Result<bool, RefusalReason> {
    let done: Vec<T> = done.collect();
    match done.get(seq as usize) {
        Some(earlier) if earlier == action => Ok(false),
        None if seq as usize == done.len() => Ok(true),
        _ => Err(RefusalCode::OutOfSync.into()),
    }
}

/// One side's own moves and declarations, in a game from the usual start.
pub(super) fn actions_by(side: Side, actions: &[Action]) -> impl Iterator<Item = Action> {
    let mut turn = Side::White;
    actions.iter().copied().filter(move |action| match *action {
        Action::Move(_) => {
            turn = !turn;
            turn != side
        }
        Action::Declare(by, _) => by == side,
        Action::Timeout(_) | Action::Abandon(_) => false,
    })
}

pub(super) fn card_actions_by(
    seat: cards::Seat,
    record: &cards::Record,
) -> impl Iterator<Item = cards::Action> {
    record.actions.iter().filter(move |entry| entry.seat == seat).map(|entry| entry.action)
}

/// Answers an action for a game whose room has gone. Its last move may still lack an acknowledgement.
pub(crate) fn was_played(
    record: &GameRecord,
    player: PlayerId,
    seq: u32,
    deed: Deed,
) -> Result<(), RefusalReason> {
    let sides = [&record.summary.white, &record.summary.black];
    let seat = sides.iter().position(|side| side.player.as_ref().is_some_and(|name| name.id == player));
    let side = Side::ALL[seat.ok_or(RefusalCode::NoSuchGame)?];
    let actions: Vec<Action> = record.actions.iter().filter_map(|text| text.parse().ok()).collect();
    require_old(is_new(actions_by(side, &actions), seq, &deed.by(side)))
}

/// As [`was_played`], for card chess.
pub(crate) fn was_dealt_with(
    record: &CardRecord,
    seq: u32,
    action: cards::Action,
) -> Result<(), RefusalReason> {
    require_old(is_new(card_actions_by(record.your_seat, &record.record), seq, &action))
}

fn require_old(is_new: Result<bool, RefusalReason>) -> Result<(), RefusalReason> {
    if is_new == Ok(false) { Ok(()) } else { Err(RefusalCode::GameOver.into()) }
}
