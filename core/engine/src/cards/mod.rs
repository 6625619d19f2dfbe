//! The computer at the card chess table.
//!
//! It is given one seat's [`View`] and nothing else. It deals the unseen cards at random many times,
//! searches each deal as if it were the true one, and plays the move and card that do best on average.
//! That is determinization, or perfect-information Monte Carlo search.
//! Work is counted in positions, never in time, so a seed gives the same choice on every device.

mod draw;
mod eval;
mod level;
mod rank;
mod reason;
mod search;
mod spending;
mod talk;
mod world;

use chatur_rules::cards::{Action, View};

pub use draw::answer_draw_offer;
pub use level::Level;
pub use reason::{Objection, Purpose};
pub use talk::{Advice, Reply, Tip, accepts_draw, advise, consider};

use rank::{Candidate, Ranker};

/// The seat's move and the card that pays. `None` if it is not the seat's turn, or once `stop` says so.
///
/// ```
/// use chatur_engine::cards::{Level, choose};
/// use chatur_rules::cards::{Game, Seat};
/// use rand::SeedableRng;
///
/// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
/// let mut game = Game::new(false, &mut rng);
/// let (seed, never_stop) = (7, || false);
///
/// // Yellow starts, so Green has nothing to choose yet.
/// assert_eq!(choose(&game.view(Some(Seat::Green)), Level::Beginner, seed, &never_stop), None);
///
/// let action = choose(&game.view(Some(Seat::Yellow)), Level::Beginner, seed, &never_stop).ok_or("no turn")?;
/// game.apply(Seat::Yellow, action, &mut rng)?;
/// assert_eq!(game.turn(), Seat::Green);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose(view: &View, level: Level, seed: u64, stop: &dyn Fn() -> bool) -> Option<Action> {
    let candidates = Candidate::of_choices(&view.choices);
    Ranker::new(view, seed, stop).best(candidates, level.plan()).map(|best| best.action())
}
