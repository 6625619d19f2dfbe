//! The guided first game: a fixed deal and six rounds, in each of which yellow learns one thing.

use chatur_rules::cards::Card::{self, Bishop, Joker, Knight, Pawn, Queen, Rook};
use chatur_rules::cards::{Game, Move, Position, Record, Seat};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "CardsLesson")]
pub(super) enum Lesson {
    FromCard,
    FromPiece,
    ReEntry,
    SideStep,
    Check,
    Mate,
}

const ROUNDS: [(Lesson, &str); 6] = [
    (Lesson::FromCard, "g1f3 c8c5 a7b5 h2f3"),
    (Lesson::FromPiece, "d1f3 d8d3 b5d6 h4g4"),
    (Lesson::ReEntry, "N@g1 b8a6 a5a6 h3h2"),
    (Lesson::SideStep, "f3e3 c5c6 a3c3 g4b4"),
    (Lesson::Check, "b1a1 d3d5 a4b3 b4b5"),
    (Lesson::Mate, "f1f7"),
];

/// Whichever cards yellow spends, every move has its card, and green ends with none for its queen or bishop.
#[rustfmt::skip]
const TOP_OF_DECK: [Card; 34] = [
    Bishop, Joker, Rook, Pawn, Bishop, Pawn, Knight, Rook, // the hands
    Knight, Pawn, Queen, Rook, Knight, // the common cards
    Knight, Rook, Knight, Pawn, // drawn in each round
    Bishop, Knight, Knight, Rook,
    Pawn, Rook, Knight, Pawn,
    Queen, Rook, Pawn, Rook,
    Pawn, Rook, Queen, Pawn,
    Knight,
];

pub(super) fn game() -> Game {
    let mut deck = TOP_OF_DECK.to_vec();
    for kind in Card::ALL {
        let dealt = TOP_OF_DECK.iter().filter(|&&card| card == kind).count();
        deck.extend(std::iter::repeat_n(kind, Card::COPIES - dealt));
    }
    let record =
        Record { start: Position::start(), partners_show: false, decks: vec![deck], actions: Vec::new() };
    Game::from_record(&record).expect("the guided deck has all 54 cards")
}

/// The lesson of the round that is being played.
pub(super) fn lesson(game: &Game) -> Lesson {
    ROUNDS.get(game.turns().len() / Seat::ALL.len()).map_or(Lesson::Mate, |&(lesson, _)| lesson)
}

pub(super) fn next_move(game: &Game) -> Option<Move> {
    ROUNDS.iter().flat_map(|(_, moves)| moves.split(' ')).nth(game.turns().len())?.parse().ok()
}

#[cfg(test)]
mod tests {
    use chatur_rules::Role;
    use chatur_rules::cards::Action;

    use super::*;

    /// Plays the script on with every card that yellow might spend, and counts the endings.
    fn endings(game: &Game) -> usize {
        let view = game.view(Some(game.turn()));
        let Some(played) = next_move(game) else {
            assert_eq!(view.outcome.and_then(|outcome| outcome.loser), Some(Seat::Green));
            let missed: Vec<_> = view.missed_defences.iter().map(|missed| missed.role).collect();
            assert_eq!(missed, [Role::Bishop, Role::Queen]);
            return 1;
        };
        let choice = view.choices.iter().find(|choice| choice.played == played);
        let slots = &choice.unwrap_or_else(|| panic!("{played} after {:?}", game.turns())).slots;
        let tried = if game.turn() == Seat::Yellow { slots.len() } else { 1 };
        let after = |&slot| {
            let mut game = game.clone();
            game.apply(game.turn(), Action::Play { played, slot }, &mut rand::rng()).unwrap();
            endings(&game)
        };
        slots[..tried].iter().map(after).sum()
    }

    #[test]
    fn the_guided_game_ends_in_its_mate_whichever_cards_are_spent() {
        assert!(endings(&game()) > 100);
    }
}
