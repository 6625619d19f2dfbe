//! The app's levels, and the yardsticks that they are measured against.

use chatur_engine::cards::{Level, choose};
use chatur_rules::cards::{Action, Choice, Position, Roles, View};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::tree;

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub(crate) enum Player {
    /// Any legal move, with any card that pays.
    Random,
    /// Any mate, or else the best capture, or else any move that spares the partner.
    Greedy,
    /// Information-set Monte Carlo tree search.
    Tree,
    Beginner,
    Casual,
    Strong,
    Expert,
}

impl Player {
    pub(crate) fn choose(self, view: &View, seed: u64) -> Option<Action> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let level = match self {
            Player::Random => {
                let choice = view.choices.choose(&mut rng)?;
                return Some(Action::Play { played: choice.played, slot: *choice.slots.choose(&mut rng)? });
            }
            Player::Greedy => {
                let mut choices: Vec<_> = view.choices.iter().collect();
                choices.shuffle(&mut rng);
                return choices.into_iter().max_by_key(|choice| greed(view, choice)).map(Choice::action);
            }
            Player::Tree => return tree::choose(view, &mut rng),
            Player::Beginner => Level::Beginner,
            Player::Casual => Level::Casual,
            Player::Strong => Level::Strong,
            Player::Expert => Level::Expert,
        };
        choose(view, level, seed, &|| false)
    }
}

/// In pawns, by role.
pub(crate) const VALUES: [i32; 6] = [2, 3, 4, 5, 9, 0];

/// Orders moves: a mate whatever the cards, then a mate unless a hidden card answers it, then captures.
fn greed(view: &View, choice: &Choice) -> (bool, bool, i32) {
    let Some((role, to)) = choice.role.zip(choice.played.target()) else { return (false, false, 0) };
    let (seat, mut after) = (view.position.turn(), view.position);
    after.play_unchecked(role, to);
    let gain = choice.captures.map_or(0, |piece| {
        let value = VALUES[piece.role as usize];
        if piece.seat == seat.partner() { -value } else { value }
    });
    (mates(after, Roles::ALL), mates(after, Roles::paid_by(&view.common)), gain)
}

/// Whether either opponent of the player who has just moved stands mated with cards for `roles`.
fn mates(mut position: Position, roles: Roles) -> bool {
    (0..2).any(|_| {
        let mated = position.in_check(position.turn()) && position.legal_moves(roles).is_empty();
        position.pass_unchecked();
        position.pass_unchecked();
        mated
    })
}
