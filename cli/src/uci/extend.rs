//! Playing a line on. The search keeps no moves from beyond its depth, where it may have seen the mate.

use std::time::Instant;

use chatur_engine::{Engine, Limits, Stop};
use chatur_rules::{Action, Game, Move};

/// For each move that is added to a line. It takes a few milliseconds at most.
const NODES: u64 = 4_000;
const MOST_PLIES_ADDED: usize = 12;

/// It has a small engine of its own, as the main one is busy while its lines are printed.
#[derive(Default)]
pub(super) struct Extender(Option<Engine>);

impl Extender {
    /// The line with moves added up to `plies`, or as many as there is time for.
    pub(super) fn extend(
        &mut self,
        game: &Game,
        line: &[Move],
        plies: usize,
        deadline: Option<Instant>,
    ) -> Vec<Move> {
        let (mut moves, mut game, mut played) = (line.to_vec(), game.clone(), 0);
        while moves.len() < plies.min(line.len() + MOST_PLIES_ADDED) {
            for &play in &moves[played..] {
                // A move after the end is refused, and then the search below finds none.
                let _ = game.apply(Action::Move(play));
            }
            played = moves.len();
            let time = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if time.is_some_and(|time| time.is_zero()) {
                break;
            }
            let limits = Limits { nodes: Some(NODES), time, ..Limits::default() };
            let engine = self.0.get_or_insert_with(|| Engine::new(1));
            let Some(next) = engine.analyse(&game, &limits, &Stop::default(), |_| {}).lines.pop() else {
                break;
            };
            moves.push(next.moves[0]);
        }
        moves
    }
}

#[cfg(test)]
mod tests {
    use chatur_rules::Variant;

    use super::*;

    #[test]
    fn nothing_is_added_once_the_time_is_up() {
        let (game, line) = (Game::new(Variant::Chess), [Move::from_uci("e2e4").unwrap()]);
        let plies = |deadline| Extender::default().extend(&game, &line, 4, deadline).len();
        assert_eq!([plies(None), plies(Some(Instant::now()))], [4, 1]);
    }
}
