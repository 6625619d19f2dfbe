//! The facts of the one sentence that explains a move.

use chatur_rules::tactics::{Fault, Gain, Outlook, Tactic, Theme};
use chatur_rules::{Game, Piece};
use serde::Serialize;
use ts_rs::TS;

use super::Verdict;
use crate::games::MoveText;

/// What a line wins, named by its first move.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TacticPoint")]
pub(crate) struct Point {
    pub theme: Theme,
    played: MoveText,
    /// The plies that it takes, the winner's last among them.
    pub plies: usize,
    mate_in: Option<usize>,
    /// The piece that the theme turns on, and where it stands.
    target: Option<(Piece, String)>,
}

impl Point {
    pub(crate) fn new(game: &Game, tactic: &Tactic) -> Point {
        let mate_in = if let Gain::Mate(moves) = tactic.gain { Some(moves) } else { None };
        // A motif that comes later in the line would not be true of the move that is named.
        let at_once = || tactic.motifs.iter().filter(|motif| motif.ply == 0 && mate_in.is_none());
        let motif = at_once().find(|motif| motif.theme == Theme::HangingPiece).or(at_once().next());
        Point {
            theme: mate_in
                .map(Theme::mate_in)
                .or(motif.map(|motif| motif.theme))
                .unwrap_or(Theme::Combination),
            played: MoveText::new(game.position(), tactic.moves[0]),
            plies: tactic.moves.len(),
            mate_in,
            target: motif.map(|motif| (motif.target.piece, motif.target.square.to_string())),
        }
    }
}

/// Why a move is bad.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "MoveFault")]
pub(crate) enum Why {
    Allows { point: Point },
    Misses { point: Point },
    Stalemates,
    LetsCountRunOut,
    MatesWhileCounting,
}

type Judged<'a> = (&'a Game, &'a Verdict);

impl Why {
    /// Of the move between two positions. `None` where nothing is certain.
    pub(crate) fn find(before: Judged<'_>, after: Judged<'_>) -> Option<Why> {
        Why::by(Fault::find, before, after)
    }

    /// Never `Misses`, which would give the better move away.
    pub(crate) fn find_but_missed(before: Judged<'_>, after: Judged<'_>) -> Option<Why> {
        Why::by(Fault::find_but_missed, before, after)
    }

    fn by(
        finder: fn(Outlook<'_>, Outlook<'_>) -> Option<Fault>,
        (before, was): Judged<'_>,
        (after, is): Judged<'_>,
    ) -> Option<Why> {
        let (better, reply, side) = (was.moves(), is.moves(), before.turn());
        Some(match finder(was.outlook(before, &better, side), is.outlook(after, &reply, side))? {
            Fault::Allows(tactic) => Why::Allows { point: Point::new(after, &tactic) },
            Fault::Misses(tactic) => Why::Misses { point: Point::new(before, &tactic) },
            Fault::Stalemates => Why::Stalemates,
            Fault::LetsCountRunOut => Why::LetsCountRunOut,
            Fault::MatesWhileCounting => Why::MatesWhileCounting,
        })
    }

    /// The puzzles that would train against it.
    pub(crate) fn theme(&self) -> Option<Theme> {
        match self {
            Why::Allows { point } | Why::Misses { point } => Some(point.theme),
            Why::LetsCountRunOut => Some(Theme::BeatingTheCount),
            Why::Stalemates | Why::MatesWhileCounting => None,
        }
    }
}
