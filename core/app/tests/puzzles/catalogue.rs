//! What the rules alone can say of every puzzle. A peer checks the rest in `lab`.

use std::collections::{HashMap, HashSet};

use chatur_rules::{Action, Game, Move, Position, Reason, Variant};
use sha2::{Digest, Sha256};

use crate::all;

#[test]
fn there_are_enough_puzzles_and_themes_and_no_two_are_the_same() {
    for (variant, least) in [(Variant::Chess, 5_000), (Variant::Makruk, 3_000)] {
        let (puzzles, mut counts) = (all(variant), HashMap::<_, usize>::new());
        let ids: HashSet<_> = puzzles.iter().map(|puzzle| &puzzle.id).collect();
        let boards: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.fen.split(' ').next()).collect();
        assert!(puzzles.len() >= least, "{variant} has {}", puzzles.len());
        assert_eq!((ids.len(), boards.len()), (puzzles.len(), puzzles.len()));
        puzzles.iter().flat_map(|it| &it.themes).for_each(|theme| *counts.entry(theme).or_default() += 1);
        let named = counts.iter().filter(|&(theme, &count)| *theme != "combination" && count >= 50);
        assert!(named.count() >= 8, "{variant}: {counts:?}");
    }
}

/// Players' tries are stored by id, so the files may only grow. Whoever adds to them adds a row here.
#[test]
fn an_id_keeps_its_puzzle() {
    for (variant, count, digest) in
        [(Variant::Chess, 6_343, "b98dca475c119889"), (Variant::Makruk, 3_277, "0b4c41fcf2305160")]
    {
        let puzzles = all(variant);
        let text: String = puzzles[..count].iter().map(|it| format!("{} {}\n", it.id, it.fen)).collect();
        let start: String = Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(start, digest, "{variant}");
    }
}

fn mates_in_one(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|play| position.play(play).unwrap().is_checkmate())
}

#[test]
fn every_solution_is_legal_and_mates_when_it_says_so_within_any_count() {
    for (variant, puzzle) in Variant::ALL.into_iter().flat_map(|it| all(it).into_iter().map(move |p| (it, p)))
    {
        let (id, mut game) = (&puzzle.id, Game::from_fen(variant, &puzzle.fen).unwrap());
        let solver = game.turn();
        assert_eq!(mates_in_one(game.position()), puzzle.themes.contains(&"mate-in-1".into()), "{id}");
        for (ply, text) in puzzle.moves.iter().enumerate() {
            game.apply(Action::Move(Move::from_uci(text).unwrap())).unwrap();
            if ply + 3 == puzzle.moves.len() && puzzle.themes.iter().any(|theme| theme.contains("mate")) {
                let position = game.position();
                let is_forced = |reply| mates_in_one(&position.play(reply).unwrap());
                assert!(position.legal_moves().into_iter().all(is_forced), "{id}");
            }
        }
        let moves = puzzle.moves.len().div_ceil(2);
        let mate = if moves > 3 { "long-mate".to_owned() } else { format!("mate-in-{moves}") };
        let end = puzzle.themes.contains(&mate).then_some((Some(solver), Reason::Checkmate));
        assert_eq!(game.outcome().map(|over| (over.winner, over.reason)), end, "{id}");
        assert!(game.turn() != solver && (400..=3_000).contains(&puzzle.rating), "{id}");
        assert!(end.is_some() || game.count().is_none(), "{id}");
    }
}
