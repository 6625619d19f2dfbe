//! Every error that a player can meet, in a form that can be sent and translated.
//!
//! The files beside this one, and `pgn/cause.rs`, say which cause each error is. An error displays as its
//! cause, so its sentence is written here alone.

mod cards;
mod memory;
mod play;
mod position;
mod term;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use term::{Phrase, Term};

/// What the rules refused, as a key for one sentence and the facts that fill it. It displays in English.
///
/// ```
/// use chatur_rules::{Cause, Game, Variant};
///
/// let error = Game::new(Variant::Chess).apply("e4e5".parse()?).unwrap_err();
/// let cause = Cause::from(&error);
/// assert_eq!(cause.to_string(), "there is no piece on e4");
/// assert_eq!(serde_json::to_string(&cause)?, r#"{"key":"no-piece-on-square","square":"e4"}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Room servers send these, so a released key keeps its name and its facts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "key", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[ts(rename = "RulesCause")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Cause {
    // Moves, in any game.
    #[error("the game is over")]
    GameIsOver,
    #[error("it is {player}'s turn")]
    WrongTurn { player: Term },
    #[error("there is no piece on {square}")]
    NoPieceOnSquare { square: String },
    #[error("the {piece} on {from} cannot move to {to}")]
    PieceOutOfReach { piece: Phrase, from: String, to: String },
    #[error("the king would be in check")]
    KingWouldBeInCheck,
    #[error("castling is not allowed here")]
    CannotCastle,
    #[error("the pawn must be promoted, as in {example}")]
    MoveNeedsPromotion { example: String },
    #[error("this move allows no such promotion")]
    WrongPromotion,
    #[error("a side in check cannot pass")]
    PassInCheck,

    // Counts and draw offers.
    #[error("chess has no counting")]
    NoCountingInChess,
    #[error("a count needs a board with no unpromoted pawn")]
    CountWithPawns,
    #[error("a count is already running")]
    CountRunning,
    #[error("no count is running")]
    NoCountRunning,
    #[error("the lone-king count cannot be stopped")]
    CountIsAutomatic,
    #[error("only the counting side can stop the count")]
    NotTheCountingSide,
    #[error("only the chaser can accept a count")]
    NotTheChaser,
    #[error("a draw offer is already waiting for an answer")]
    DrawOfferPending,
    #[error("the other side has not offered a draw")]
    NoDrawOffer,

    // Moves, actions and variants as text.
    #[error("it does not read as a move")]
    MoveTextUnreadable,
    #[error("no {piece} can move to {to}")]
    MoveTextImpossible { piece: Phrase, to: String },
    #[error("more than one {piece} can move to {to}; add the file or rank that it starts from")]
    MoveTextAmbiguous { piece: Phrase, to: String },
    #[error("\"{text}\" is neither a move such as e2e4 nor a declaration such as white:resign")]
    ActionTextUnreadable { text: String },
    #[error("the variant \"{name}\" is not supported; choose chess or makruk")]
    VariantUnknown { name: String },

    // FEN.
    #[error("the FEN is empty")]
    FenEmpty,
    #[error("the FEN does not say whose turn it is: add \"w\" or \"b\" after the board")]
    FenNoTurn,
    #[error("\"{found}\" is not {expected}")]
    FenBadField { found: String, expected: Phrase },
    #[error("the FEN goes on after its six fields, with \"{text}\"")]
    FenTrailing { text: String },
    #[error("the FEN has a count, but a count needs a board with no unpromoted pawn")]
    FenCountWithPawns,
    #[error("the FEN has a count with limit {limit}, which only a lone king can have")]
    FenCountWithoutLoneKing { limit: u32 },
    #[error("the board needs 8 ranks separated by \"/\", not {found}")]
    PlacementRankCount { found: usize },
    #[error("rank {rank} does not have exactly 8 squares")]
    PlacementRankLength { rank: String },
    #[error("{letter} on rank {rank} is not a {variant} piece")]
    PlacementUnknownPiece { letter: String, rank: String, variant: Term },

    // Positions that cannot be.
    #[error("{side} has no king")]
    SetupNoKing { side: Term },
    #[error("{side} has more than one king")]
    SetupManyKings { side: Term },
    #[error("{side} has more than 16 pieces")]
    SetupTooManyPieces { side: Term },
    #[error("{side} has more pawns and promoted pieces than eight pawns allow")]
    SetupTooManyPromotions { side: Term },
    #[error("the pawn on {square} stands on the first or last rank")]
    SetupPawnOnEdge { square: String },
    #[error("the Bia on {square} is not on its own third, fourth or fifth rank")]
    SetupBiaOutOfRange { square: String },
    #[error("the kings stand next to each other")]
    SetupKingsTouch,
    #[error("{side} is in check, but it is the other side's turn")]
    SetupWaitingSideInCheck { side: Term },
    #[error("no move can give check with three pieces at once")]
    SetupTripleCheck,
    #[error("{side} may not castle, as the king or that rook is not on its starting square")]
    SetupCastling { side: Term },
    #[error("no pawn has just passed {square}, so it cannot be the en passant square")]
    SetupEnPassant { square: String },
    #[error("Makruk has no castling and no en passant")]
    SetupNotInMakruk,

    // Card chess.
    #[error("\"{text}\" is not a move such as b1c2, Q@c1 or pass")]
    CardsMoveUnreadable { text: String },
    #[error("there is no card {slot}: the seven cards are numbered 0 to 6")]
    CardsNoSuchSlot { slot: u32 },
    #[error("the piece on {square} is {owner}'s, and a player moves only their own colour")]
    CardsNotYourPiece { square: String, owner: Term },
    #[error("your own piece stands on {square}")]
    CardsOwnPiece { square: String },
    #[error("a king stands on {square}, and kings are never captured")]
    CardsKingInTheWay { square: String },
    #[error("your king would be in check")]
    CardsKingInCheck,
    #[error("a {card} card does not move the {piece}")]
    CardsWrongCard { card: Phrase, piece: Term },
    #[error("your {piece} has not been captured")]
    CardsNotCaptured { piece: Term },
    #[error("your {piece} re-enters on {home}")]
    CardsNotHome { piece: Term, home: String },
    #[error("your team has no re-entry token left")]
    CardsNoToken,
    #[error("a player may pass only when they have no legal move")]
    CardsCannotPass,
    #[error("the other team has not offered a draw")]
    CardsNoDrawOffer,
    #[error("the first deck is not the 54 cards of the game")]
    CardsRecordFirstDeck,
    #[error("deck {deck} is not the discards that it replaced")]
    CardsRecordLaterDeck { deck: usize },
    #[error("action {action} is illegal: {cause}")]
    CardsRecordAction { action: usize, cause: Box<Cause> },

    // The memory trainer.
    #[error("a round has {least} to {most} pieces, not {found}")]
    MemoryPiecesOutOfRange { least: u32, most: u32, found: u32 },
    #[error("a position is shown for {least} to {most} seconds, not {found}")]
    MemorySecondsOutOfRange { least: u32, most: u32, found: u32 },

    // A PGN file.
    #[error("no game was found")]
    PgnNoGames,
    #[error("this is {kind}, not PGN text")]
    PgnNotText { kind: Phrase },
    #[error("reading failed: {detail}")]
    PgnReadFailed { detail: String },
    #[error("game {game}, line {line}: {cause}")]
    PgnBadGame { #[ts(type = "number")] game: u64, #[ts(type = "number")] line: u64, cause: Box<Cause> },
    #[error("game {game}, line {line}, move {at_move}: {cause}")]
    PgnBadGameAtMove { #[ts(type = "number")] game: u64, #[ts(type = "number")] line: u64, at_move: String, cause: Box<Cause> },

    // One game in a PGN file.
    #[error("chess has no such piece; a Makruk game needs the tag [Variant \"Makruk\"]")]
    PgnMakrukWithoutTag,
    #[error("the game is already over")]
    PgnAfterTheEnd,
    #[error("the variant \"{name}\" is not supported; only chess and Makruk are")]
    PgnVariant { name: String },
    #[error("the FEN tag is wrong: {cause}")]
    PgnFenTag { cause: Box<Cause> },
    #[error("the moves start at number {number}, with no FEN tag to give the position")]
    PgnLateStart { number: u32 },
    #[error("{text} is not a tag of the form [Name \"value\"]")]
    PgnBadTag { text: String },
    #[error("{declaration} is not allowed: {cause}")]
    PgnDeclaration { declaration: String, cause: Box<Cause> },
    #[error("\"{text}\" is not a glyph from $0 to $255")]
    PgnGlyph { text: String },
    #[error("the comment that starts here is never closed with \"}}\"")]
    PgnOpenComment,
    #[error("the variation that starts here is never closed with \")\"")]
    PgnOpenVariation,
    #[error("\"{bracket}\" closes nothing")]
    PgnStrayBracket { bracket: String },
    #[error("a variation must follow the move that it replaces")]
    PgnEarlyVariation,
    #[error("the game is over the limit of {limit} MiB")]
    PgnGameTooLarge { limit: usize },
    #[error("a comment is over the limit of {limit} MiB")]
    PgnCommentTooLarge { limit: usize },
    #[error("a tag is over the limit of {limit} KiB")]
    PgnTagTooLarge { limit: usize },
    #[error("the game is over the limit of {limit} tags")]
    PgnTooManyTags { limit: usize },
    #[error("the game and its variations are over the limit of {limit} plies")]
    PgnTooManyPlies { limit: usize },
    #[error("a line of play is over the limit of {limit} plies")]
    PgnLineTooLong { limit: usize },
    #[error("variations are nested deeper than the limit of {limit}")]
    PgnTooDeep { limit: usize },
    #[error("the piece letters fit more than one game; write them in English, or add a Variant tag")]
    PgnAmbiguousLetters,
    #[error("\"{text}\" looks like moves, but no game starts there")]
    PgnStrayMoves { text: String },
}
