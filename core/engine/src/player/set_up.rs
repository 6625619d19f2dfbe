//! Makruk's openings. The armies are slow to meet, so each side builds a formation, whatever the other does.

use chatur_rules::{Game, Move, Role, Side, Square};

use super::book::suits;
use crate::search::Conduct;
use crate::value::scramble;
use crate::{Engine, Stop, Style};

/// The styles that like a set-up, and its moves for White. Black's are the same, with the board turned round.
const SET_UPS: [(&str, &str); 5] = [
    // The Met in front, both Ma in the middle behind it, a Khon beside each, and the Khun tucked away.
    ("as", "Pe3e4 Ng1e2 Me1f2 Mf2e3 Sf1f2 Sc1c2 Nb1d2 Pd3d4 Kd1c1 Kc1b2"),
    // A Khon in front, beside the Met.
    ("st", "Pd3d4 Sc1c2 Sc2d3 Nb1d2 Me1f2 Ng1e2 Pe3e4 Mf2e3 Sf1f2 Kd1c2"),
    // The right Ma out, and the Met in front.
    ("at", "Pf3f4 Ng1f3 Nb1d2 Me1f2 Pe3e4 Mf2e3 Sf1e2 Kd1c2 Sc1b2"),
    // The left Ma out.
    ("st", "Pc3c4 Nb1c3 Me1f2 Ng1e2 Sc1c2 Pe3e4 Mf2e3 Sf1f2 Kd1d2"),
    // Both Ma out.
    ("a", "Pc3c4 Nb1c3 Pf3f4 Ng1f3 Me1f2 Sf1e2 Sc1d2 Kd1c2 Pe3e4 Mf2e3"),
];

const JUDGING_NODES: u64 = 5_000;
/// A move of the set-up is put off if it is this many centipawns worse than the best.
const MOST_GIVEN_AWAY: i32 = 30;
/// Of the moves that are still to be made, so many are considered.
const MOVES_TRIED: usize = 2;

impl Engine {
    /// The next move of the set-up that `seed` decides, unless the position calls for something else.
    pub(super) fn build_set_up(&mut self, game: &Game, style: Style, seed: u64, stop: &Stop) -> Option<Move> {
        let liked: Vec<_> = SET_UPS.iter().filter(|(styles, _)| suits(styles, style)).collect();
        let (_, moves) = liked[(scramble(seed) >> 32) as usize % liked.len()];
        let planned: Vec<_> =
            moves.split(' ').filter_map(|text| read(game, text)).take(MOVES_TRIED).collect();
        let mut value = |first: &[Move]| {
            let line =
                self.among(first, |engine| engine.best_line(game, JUDGING_NODES, Conduct::default(), stop));
            line.map(|line| line.score.to_value())
        };
        let least = planned.first().and_then(|_| value(&[]))? - MOST_GIVEN_AWAY;
        planned.into_iter().find(|&play| value(&[play]) >= Some(least))
    }
}

/// None unless the piece stands there, and can make the move without a capture.
fn read(game: &Game, text: &str) -> Option<Move> {
    let (position, (letter, squares)) = (game.position(), text.split_at(1));
    let role = Role::ALL["PNSRMK".find(letter)?];
    let turned =
        |square: Square| if game.turn() == Side::White { square } else { square.flip_rank().flip_file() };
    let Move { from, to, .. } = Move::from_uci(squares)?;
    let play = Move { from: turned(from), to: turned(to), promotion: None };
    let is_there = position.pieces(game.turn(), role).has(play.from);
    (is_there && position.is_legal(play) && position.captured(play).is_none()).then_some(play)
}

#[cfg(test)]
mod tests {
    use chatur_rules::{Action, Variant};

    use super::*;

    #[test]
    fn every_set_up_can_be_built_by_both_sides() {
        for (_, moves) in SET_UPS {
            let mut game = Game::new(Variant::Makruk);
            for text in moves.split(' ').flat_map(|text| [text; 2]) {
                let play = read(&game, text).unwrap_or_else(|| panic!("{text} of {moves}"));
                game.apply(Action::Move(play)).unwrap();
            }
        }
    }
}
