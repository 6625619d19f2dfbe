//! What the computer does when the game waits for it, even if its search fails.

use chatur_engine::Engine;
use chatur_rules::{Action, Declaration, Game, Side};

use crate::task::search_or;
use crate::{Core, Result};

/// The actions of `side`, in order. There are none if the search was stopped.
pub(super) fn decide(
    core: &Core,
    game: &Game,
    side: Side,
    search: impl FnOnce(&mut Engine) -> Option<Vec<Action>>,
) -> Result<Vec<Action>> {
    let search = || core.play.with_engine(core, search).map(Option::unwrap_or_default);
    search_or(core, search, || Ok(keep_playing(game, side)))
}

/// Declines any offer, and makes any move.
fn keep_playing(game: &Game, side: Side) -> Vec<Action> {
    let is_asked = game.legal_declarations(side).contains(&Declaration::DeclineDraw);
    let answer = is_asked.then_some(Action::Declare(side, Declaration::DeclineDraw));
    let any_move = game.legal_moves().pop().filter(|_| game.turn() == side);
    answer.into_iter().chain(any_move.map(Action::Move)).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use chatur_rules::Variant;

    use super::*;
    use crate::App;

    #[test]
    fn a_search_that_always_panics_is_reported_and_the_computer_still_answers_and_moves() {
        let folder = tempfile::tempdir().unwrap();
        let app = App::open(folder.path()).unwrap();
        let (sender, events) = mpsc::channel();
        let _listening = app.subscribe(move |event| drop(sender.send(event.to_owned())));
        let act = |game: &mut Game, side| {
            for action in decide(&app.core, &game.clone(), side, |_| panic!("a fault in the search")).unwrap()
            {
                game.apply(action).unwrap();
            }
            assert!(events.try_recv().unwrap().contains("without its search"));
        };

        let mut game = Game::new(Variant::Makruk);
        game.apply(Action::Declare(Side::White, Declaration::OfferDraw)).unwrap();
        act(&mut game, Side::Black);
        assert_eq!((game.draw_offer(), game.turn()), (None, Side::White));
        act(&mut game, Side::White);
        assert_eq!(game.turn(), Side::Black);
    }
}
