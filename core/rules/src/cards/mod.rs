//! Card chess for four: two teams on one board, where cards decide which pieces may move.
//!
//! A [`Position`] is the board, the turn and the tokens. A [`Game`] adds the cards and the history, and
//! is stored as its [`Record`]. A [`View`] is what one seat may know of it, and all that is ever shown
//! or given to a computer player.
//!
//! ```
//! use chatur_rules::cards::{Game, Seat};
//! use rand::SeedableRng;
//!
//! let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
//! let mut game = Game::new(false, &mut rng);
//! let action = game.view(Some(Seat::Yellow)).choices[0].action();
//! game.apply(Seat::Yellow, action, &mut rng)?;
//! assert_eq!(game.turn(), Seat::Green);
//! # Ok::<(), chatur_rules::cards::IllegalAction>(())
//! ```
//!
//! A view holds the seat's own hand, and its partner's only at a table where partners show their cards:
//!
//! ```
//! use chatur_rules::cards::{Game, Seat};
//! use rand::SeedableRng;
//!
//! let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
//! let (closed, open) = (Game::new(false, &mut rng), Game::new(true, &mut rng));
//! let seat = Seat::Yellow;
//! assert!(closed.view(Some(seat)).hand.is_some());
//! assert_eq!(closed.view(Some(seat)).partner_hand, None);
//! assert_eq!(open.view(Some(seat)).partner_hand, open.view(Some(seat.partner())).hand);
//! assert_eq!(open.view(None).hand, None, "an onlooker sees no hand");
//! ```

mod action;
mod card;
mod ending;
mod game;
mod legal;
mod piles;
mod position;
mod seat;
mod setup;
mod view;

pub use action::{Action, IllegalAction, Move, ParseMoveError};
pub use card::{Card, Roles, Slot};
pub use ending::{Defence, Ending, Lack, MissedDefence, Outcome};
pub use game::{Entry, Game, QUIET_TURN_LIMIT, Record, RecordError, Turn};
pub use legal::attacks;
pub use position::{Piece, Position};
pub use seat::{PerTeam, Seat, Team};
pub use setup::{Setup, SetupError};
pub use view::{Check, Choice, View};
