//! Piece letters other than the English ones.

use chatur_rules::pgn::PgnGame;
use chatur_rules::{Action, Game, Role, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::{games, outline};

/// A game of random moves, each also as `spell` writes it from its position and SAN.
fn random_game(
    variant: Variant,
    seed: u64,
    spell: impl Fn(&Game, chatur_rules::Move, String) -> String,
) -> (PgnGame, String) {
    let (mut game, mut rng) = (Game::new(variant), ChaCha8Rng::seed_from_u64(seed));
    let (mut actions, mut text) = (Vec::new(), String::new());
    while let Some(&played) = game.legal_moves().choose(&mut rng).filter(|_| actions.len() < 200) {
        text += &format!("{} ", spell(&game, played, game.position().san(played).unwrap()));
        actions.push(Action::Move(played));
        game.apply(Action::Move(played)).unwrap();
    }
    (PgnGame::from_actions(Game::new(variant), &actions).unwrap(), format!("1. {text}*"))
}

#[test]
fn whole_games_are_read_in_each_language() {
    for letters in [
        ["K", "D", "T", "L", "S"],
        ["R", "D", "T", "A", "C"],
        ["R", "D", "T", "F", "C"],
        ["K", "D", "T", "L", "P"],
        ["Кр", "Ф", "Л", "С", "К"],
    ] {
        let local = |c: char| "KQRBN".find(c).map_or(c.to_string(), |index| letters[index].to_owned());
        for seed in 0..10 {
            let (played, text) =
                random_game(Variant::Chess, seed, |_, _, san| san.chars().map(local).collect());
            assert_eq!(games(&text)[0].nodes(), played.nodes(), "{text}");
        }
    }
    assert_eq!(outline("1. е4 d5 2. e:d5 Ф:d5 3. Kpe2 Kс6"), ["1. e4 d5 2. exd5 Qxd5 3. Ke2 Nc6 *"]);
}

#[test]
fn english_stands_wherever_it_is_legal() {
    assert_eq!(outline("[FEN \"7k/8/8/8/8/8/8/R3K3 w\"] 1. Rd1"), ["1. Rd1 *"]);
    assert_eq!(outline("[FEN \"7k/8/8/8/8/8/8/R3K3 w\"] 1. Rd1 Rg8"), ["1. Kd1 Kg8 *"]);
}

#[test]
fn whole_games_are_read_as_playok_writes_them() {
    let spell = |game: &Game, played: chatur_rules::Move, san: String| {
        let piece = |square| game.position().piece_at(square).unwrap();
        let mover = piece(played.from);
        if mover.role != Role::Queen {
            return san.replace('S', "B").replace("=M", "=P");
        }
        // A Met and a flipped Bia have letters of their own, so neither needs telling from the other.
        let rivals =
            game.legal_moves().into_iter().filter(|it| it.to == played.to && piece(it.from) == mover);
        let from = if rivals.count() > 1 { played.from.to_string() } else { String::new() };
        format!("{}{from}{}", if mover.promoted { 'P' } else { 'Q' }, played.to)
    };
    for seed in 0..40 {
        let (played, text) = random_game(Variant::Makruk, seed, spell);
        for tags in ["", "[Variant \"Makruk\"]"] {
            assert_eq!(games(format!("{tags}\n{text}"))[0].nodes(), played.nodes(), "{text}");
        }
    }
    let variant = |moves| games(format!("[Site \"PlayOK\"]\n{moves}"))[0].start().variant();
    assert_eq!([variant("1. e4 e5 2. Nf3 Nc6"), variant("1. e4 d5 2. exd5 Bf7")], Variant::ALL);
}

#[test]
fn thai_teaching_notation_is_read_in_files_and_when_typed() {
    for capture in ["บ.จ4×ง5", "บ.จ4 × บ.ง5", "บ. จ๔ x บ. ง๕", "บ.จ4×บง5", "บ.จ4 × บ."]
    {
        let text = format!("1. บ.จ3 - จ4 บ.ง6 – ง5 2. {capture} ค.ค8-ค7 *");
        assert_eq!(outline(&text), ["1. e4 d5 2. exd5 Sc7 *"], "{text}");
        let before = games("[Variant \"Makruk\"] 1. e4 d5")[0].end();
        assert_eq!(before.position().read_move(capture).unwrap().to_uci(Variant::Makruk), "e4d5");
    }
}
