//! The engine's scores as players read them: from White's side, and as a chance of winning.

use chatur_engine::Score;
use chatur_rules::tactics::Outlook;
use chatur_rules::{Action, Declaration, Game, IllegalAction, Move, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games::MoveText;
use crate::search::counting;

/// The slope of the logistic curve from centipawns to the expected score, as `chances` in `lab` fits it to each game.
const SLOPES: [f64; 2] = [0.003_73, 0.003_12];
/// People spoil even a forced mate, so no lead counts for more than this when a move is judged.
const SUREST: f64 = 97.5;
/// To let a mate in this many moves go is worth a remark, even if the game is still won.
const SHORT_MATE: u32 = 2;
const MISSED_MATE_LOSS: f64 = 5.0;
/// The tail of a search's line is little more than a guess.
const LONGEST_LINE: usize = 10;

/// How White stands.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ReviewScore")]
pub(crate) enum Standing {
    Centipawns(i32),
    /// Moves until mate, positive when White gives it.
    Mate(i32),
    /// The game is over, with this winner or with none.
    Over(Option<Side>),
}

impl Standing {
    pub(crate) fn new(score: Score, turn: Side) -> Standing {
        let sign = if turn == Side::White { 1 } else { -1 };
        match score {
            Score::Centipawns(value) => Standing::Centipawns(sign * value),
            Score::Mate(moves) => Standing::Mate(sign * moves),
        }
    }

    /// In how many moves `side` mates, where 0 is a mate on the board.
    pub(crate) fn mate_for(self, side: Side) -> Option<u32> {
        match self {
            Standing::Mate(moves) if (moves > 0) == (side == Side::White) => Some(moves.unsigned_abs()),
            Standing::Over(winner) if winner == Some(side) => Some(0),
            _ => None,
        }
    }

    /// How many points of its chance `side` loses if this becomes `after`.
    pub(crate) fn loss(self, after: Standing, side: Side, variant: Variant) -> f64 {
        let missed_mate = self.mate_for(side).is_some_and(|moves| moves <= SHORT_MATE)
            && after.mate_for(side).is_none_or(|moves| moves > SHORT_MATE);
        (self.tempered(side, variant) - after.tempered(side, variant)).max(if missed_mate {
            MISSED_MATE_LOSS
        } else {
            0.0
        })
    }

    pub(crate) fn favours(self, side: Side) -> bool {
        self.centipawns(side) >= counting::AHEAD
    }

    /// How `side` stands, with any mate as [`Outlook::MATE`].
    pub(crate) fn centipawns(self, side: Side) -> i32 {
        match self {
            Standing::Centipawns(value) if side == Side::White => value,
            Standing::Centipawns(value) => value.saturating_neg(),
            Standing::Over(None) => 0,
            _ if self.mate_for(side).is_some() => Outlook::MATE,
            _ => -Outlook::MATE,
        }
        .clamp(-Outlook::MATE, Outlook::MATE)
    }

    pub(crate) fn tempered(self, side: Side, variant: Variant) -> f64 {
        self.chance(side, variant).clamp(100.0 - SUREST, SUREST)
    }

    /// The score that `side` can expect, from 0 to 100.
    fn chance(self, side: Side, variant: Variant) -> f64 {
        let white = match self {
            Standing::Centipawns(value) => {
                100.0 / (1.0 + (-SLOPES[variant as usize] * f64::from(value)).exp())
            }
            Standing::Mate(1..) | Standing::Over(Some(Side::White)) => 100.0,
            Standing::Mate(_) | Standing::Over(Some(Side::Black)) => 0.0,
            Standing::Over(None) => 50.0,
        };
        if side == Side::White { white } else { 100.0 - white }
    }
}

#[derive(Serialize, TS)]
#[ts(rename = "ReviewEvaluation")]
pub(crate) struct Evaluation {
    score: Standing,
    /// White's share of the bar and the graph, from 0 to 100.
    white: f64,
}

impl Evaluation {
    pub(crate) fn new(score: Standing, variant: Variant) -> Evaluation {
        Evaluation { score, white: score.chance(Side::White, variant) }
    }
}

/// A move of a line that the engine advises.
#[derive(Serialize, TS)]
#[ts(rename = "ReviewMove")]
pub(crate) struct LineMove {
    #[serde(flatten)]
    pub text: MoveText,
    /// What its side must say first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub declaration: Option<Declaration>,
}

/// The start of a line of play that leads to `standing`, as far as it is legal.
pub(crate) fn write_line(
    game: &Game,
    standing: Standing,
    moves: impl IntoIterator<Item = Move>,
) -> Vec<LineMove> {
    let mut game = game.clone();
    let write = |played| {
        let (side, text) = (game.turn(), MoveText::new(game.position(), played));
        let declaration = counting::declaration_before(&game, played, standing.favours(side));
        play(&mut game, declaration, played).ok().map(|()| LineMove { text, declaration })
    };
    moves.into_iter().take(LONGEST_LINE).map_while(write).collect()
}

pub(crate) fn play(
    game: &mut Game,
    declaration: Option<Declaration>,
    played: Move,
) -> Result<(), IllegalAction> {
    if let Some(declaration) = declaration {
        game.apply(Action::Declare(game.turn(), declaration))?;
    }
    game.apply(Action::Move(played))
}
