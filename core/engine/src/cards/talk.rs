//! What a computer says at the table: advice, answers to suggestions, and answers to draw offers.

use chatur_rules::Role;
use chatur_rules::cards::{Action, Card, Choice, Move, Roles, Slot, View};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::eval::evaluate;
use super::level::{Level, Plan};
use super::rank::{Candidate, Ranker};
use super::reason::{Objection, Purpose, objection, purpose};
use super::world::{World, known_hand};

/// A suggestion is a clear loss when it is this much worse than the best move, where 1 is a win.
/// In a level game that is about the worth of a pawn.
const CLEAR_LOSS: f32 = 0.13;
/// A move that needs a hidden card is mentioned only if it is this much better than one that does not.
const WORTH_MENTIONING: f32 = 0.03;
/// A team this far behind takes a draw at any time.
const LOSING: i32 = -300;
/// After this many quiet turns, a team takes a draw unless it is as far ahead.
const STALE_TURNS: u8 = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "CardsTip")]
pub struct Tip {
    #[serde(rename = "move")]
    #[ts(type = "string")]
    pub played: Move,
    pub role: Option<Role>,
    pub purpose: Purpose,
    /// The card that the move needs from a hand that the adviser cannot see.
    pub needs: Option<Card>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "CardsAdvice")]
pub struct Advice {
    pub best: Tip,
    /// When `best` needs a hidden card: the best move that the common cards pay for.
    pub otherwise: Option<Tip>,
}

/// What a computer plays after a suggestion, and why if that is something else.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reply {
    pub action: Action,
    pub objection: Option<Objection>,
}

/// Advice to the player to move, from the view of their partner. `None` if the view is anyone else's, the
/// game is over, or `stop` said so.
pub fn advise(view: &View, level: Level, seed: u64, stop: &dyn Fn() -> bool) -> Option<Advice> {
    let position = &view.position;
    if view.seat != Some(position.turn().partner()) || view.outcome.is_some() {
        return None;
    }
    let tip = |candidate: &Candidate| Tip {
        played: candidate.played,
        role: candidate.role,
        purpose: purpose(position, candidate),
        needs: candidate.supposed,
    };
    let (mut ranker, plan) = (Ranker::new(view, seed, stop), careful(level));
    let (sure, supposed) = open_to_the_mover(view);
    let sure = ranker.rank(sure, plan)?.into_iter().next();
    let supposed = ranker.rank(supposed, plan)?.into_iter().next();
    let (best, otherwise) = match (sure, supposed) {
        (Some(sure), Some(supposed))
            if sure.played == Move::Pass || supposed.value > sure.value + WORTH_MENTIONING =>
        {
            (supposed, Some(sure))
        }
        (sure, supposed) => (sure.or(supposed)?, None),
    };
    Some(Advice { best: tip(&best), otherwise: otherwise.as_ref().map(tip) })
}

/// The moves that cards in sight pay for, and those that would need a card from the mover's hidden hand.
fn open_to_the_mover(view: &View) -> (Vec<Candidate>, Vec<Candidate>) {
    let position = &view.position;
    let [a, b, c, d, e] = view.common;
    if let Some([first, second]) = known_hand(view, position.turn()) {
        return (Candidate::of_choices(&Choice::all(position, [first, second, a, b, c, d, e])), Vec::new());
    }
    // Copies of a common card stand in for the hand. They add no move, and are never the first to be spent.
    let mut sure = Choice::all(position, [a, a, a, b, c, d, e]);
    sure.iter_mut().for_each(|choice| choice.slots.retain(|slot| slot.common().is_some()));
    let (paid, unseen) = (Roles::paid_by(&view.common), view.unseen());
    let suppose = |played| {
        let role = position.mover(played).filter(|&role| !paid.has(role))?;
        // The unseen cards are sorted, so the piece's own card is found before a joker.
        let card = unseen.iter().copied().find(|card| card.pays_for(role))?;
        let mut candidate = Candidate::new(played, Some(role), vec![Slot::ALL[0]]);
        candidate.supposed = Some(card);
        Some(candidate)
    };
    (Candidate::of_choices(&sure), position.legal_moves(Roles::ALL).into_iter().filter_map(suppose).collect())
}

/// The seat's turn, after its partner suggested a move that the board allows. It follows unless it lacks
/// the card or sees a clear loss. `None` as for [`choose`](super::choose).
pub fn consider(
    view: &View,
    suggested: Move,
    level: Level,
    seed: u64,
    stop: &dyn Fn() -> bool,
) -> Option<Reply> {
    let (mut ranker, plan) = (Ranker::new(view, seed, stop), careful(level));
    let candidates = Candidate::of_choices(&view.choices);
    let wanted = candidates.iter().find(|candidate| candidate.played == suggested).cloned();
    let own = ranker.best(candidates, plan)?;
    let Some(wanted) = wanted else {
        let objection = view.position.mover(suggested).map(|role| Objection::NoCard { role });
        return Some(Reply { action: own.action(), objection });
    };
    // The two meet on the same fresh deals, so that neither profits from the luck that singled it out.
    let last_stage = Plan { stages: &plan.stages[plan.stages.len() - 1..], ..plan };
    let ranked = ranker.rank(vec![wanted, own], last_stage)?;
    let (best, wanted) = (ranked.first()?, ranked.iter().find(|candidate| candidate.played == suggested)?);
    Some(if best.value - wanted.value < CLEAR_LOSS {
        Reply { action: wanted.action(), objection: None }
    } else {
        Reply { action: best.action(), objection: Some(objection(&view.position, wanted, best)) }
    })
}

/// What a partner says should hold up, so the weak levels think as `Strong` does before they speak.
fn careful(level: Level) -> Plan {
    level.max(Level::Strong).plan()
}

/// Whether the seat takes a draw: when it is losing, or when a game that it is not winning has gone stale.
pub fn accepts_draw(view: &View) -> bool {
    let score = evaluate(&World::guess(view, &mut ChaCha8Rng::seed_from_u64(0)));
    let own_turn = view.seat.is_some_and(|seat| seat.team() == view.position.turn().team());
    let score = if own_turn { score } else { -score };
    score <= LOSING || (view.quiet_turns >= STALE_TURNS && score < -LOSING)
}
