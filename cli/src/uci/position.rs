//! `position`.

use anyhow::{Context, bail};
use chatur_engine::count_as_in_uci;
use chatur_rules::{Action, Game, Move, Variant, excerpt};

/// Whether a draw has been claimed is the other end's business, so the game goes on past one.
pub(super) fn read(variant: Variant, arguments: &[&str]) -> anyhow::Result<Game> {
    // The text of an EPD operation may hold the word too.
    let past_operations = arguments.iter().rposition(|word| word.ends_with(';')).unwrap_or(0);
    let moves = arguments[past_operations..].iter().position(|&word| word == "moves");
    let (start, moves) = arguments.split_at(moves.map_or(arguments.len(), |at| past_operations + at));
    let mut game = match start {
        ["startpos"] => Game::new(variant),
        ["fen", words @ ..] => {
            Game::from_foreign_fen(variant, &without_operations(words)).context("bad FEN")?
        }
        _ => bail!("expected \"position startpos\" or \"position fen FEN\", and then perhaps \"moves\""),
    };
    game.play_on();
    for text in moves.iter().skip(1) {
        let play = Move::from_uci(text).with_context(|| format!("\"{}\" is not a move", excerpt(text)))?;
        game.apply(Action::Move(play)).with_context(|| format!("{text} is illegal"))?;
        game.play_on();
        count_as_in_uci(&mut game);
    }
    Ok(game)
}

/// EPD has operations such as `bm Rc1#;` after a FEN's first four fields, or after all six.
fn without_operations(words: &[&str]) -> String {
    const EPD_FIELDS: usize = 4;
    let is_opcode = |word: &&str| word.starts_with(char::is_alphabetic) && Move::from_uci(word).is_none();
    let opcode = words.iter().skip(EPD_FIELDS).position(is_opcode);
    let fields = words[..opcode.map_or(words.len(), |at| EPD_FIELDS + at)].join(" ");
    fields.split(';').next().unwrap_or_default().to_owned()
}
