//! The same file of random chess games on every run.

use chatur_rules::pgn::PgnGame;
use chatur_rules::{Action, Game, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

pub(crate) const PLIES: usize = 80;

pub(crate) fn generate(games: usize) -> anyhow::Result<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut text = String::new();
    for number in 1..=games {
        let mut game = Game::new(Variant::Chess);
        let mut actions = Vec::new();
        while let Some(&played) = game.legal_moves().choose(&mut rng).filter(|_| actions.len() < PLIES) {
            game.apply(Action::Move(played))?;
            actions.push(Action::Move(played));
        }
        let mut record = PgnGame::from_actions(Game::new(Variant::Chess), &actions)?;
        record.set_tag("Event", &format!("Game {number}"));
        record.set_tag(
            "Date",
            &format!("{}.{:02}.{:02}", 1990 + number % 35, 1 + number % 12, 1 + number % 28),
        );
        record.set_tag("White", &format!("Player {}", number % 97));
        record.set_tag("Black", &format!("Player {}", number % 89));
        text += &record.to_pgn();
    }
    Ok(text)
}
