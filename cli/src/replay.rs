//! `chatur replay`: applies actions and prints the state.

use std::io::{self, Write};

use anyhow::Context;
use chatur_rules::makruk::Count;
use chatur_rules::{Action, Game, Reason, Variant};
use serde::Serialize;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// chess or makruk
    game: Variant,
    /// The position to start from, in place of the usual one
    #[arg(long)]
    fen: Option<String>,
    /// Moves (e2e4, e7e8q, a5a6m) and declarations (white:start-count, black:resign)
    actions: Vec<String>,
}

#[derive(Serialize)]
struct State {
    fen: String,
    result: &'static str,
    reason: Option<Reason>,
    count: Option<Count>,
    moves: Vec<String>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let fen = args.fen.as_deref().unwrap_or(args.game.start_fen());
    let mut game = Game::from_fen(args.game, fen).context("bad FEN")?;
    for (number, text) in (1..).zip(&args.actions) {
        let action: Action = text.parse().with_context(|| format!("action {number}"))?;
        game.apply(action).with_context(|| format!("action {number}, {text}, is illegal"))?;
    }
    let mut moves: Vec<_> = game.legal_moves().into_iter().map(|legal| legal.to_uci(args.game)).collect();
    moves.sort();
    let state = State {
        fen: game.fen(),
        result: game.outcome().map_or("*", |outcome| outcome.result()),
        reason: game.outcome().map(|outcome| outcome.reason),
        count: game.count(),
        moves,
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&state)?)?;
    Ok(())
}
