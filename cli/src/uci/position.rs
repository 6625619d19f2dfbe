//! `position`.

use anyhow::{Context, bail};
use chatur_engine::count_as_in_uci;
use chatur_rules::{Action, Game, Move, Variant, excerpt};

/// Whether a draw has been claimed is the other end's business, so the game goes on past one.
pub(super) fn read(variant: Variant, arguments: &[&str]) -> anyhow::Result<Game> {
    let mut parts = arguments.splitn(2, |&word| word == "moves");
    let mut game = match parts.next() {
        Some(["startpos"]) => Game::new(variant),
        Some(["fen", fields @ ..]) => Game::from_fen(variant, &fields.join(" ")).context("bad FEN")?,
        _ => bail!("expected \"position startpos\" or \"position fen FEN\", and then perhaps \"moves\""),
    };
    game.play_on();
    for text in parts.next().unwrap_or_default() {
        let play = Move::from_uci(text).with_context(|| format!("\"{}\" is not a move", excerpt(text)))?;
        game.apply(Action::Move(play)).with_context(|| format!("{text} is illegal"))?;
        game.play_on();
        count_as_in_uci(&mut game);
    }
    Ok(game)
}
