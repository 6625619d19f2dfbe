//! Makruk's usual set-ups, which Thai players tell apart by where the two Ma stand.

use chatur_rules::Square::{C3, D2, E2, F3};
use chatur_rules::{Move, Position, Role, Side, Square};
use serde::Serialize;
use ts_rs::TS;

/// By then a set-up is built, and where the Ma stand says no more of it.
const LAST_MOVE: u32 = 12;

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MakrukSetUp")]
pub(crate) enum SetUp {
    MaThiam,
    MaPhuk,
    LeftMa,
    BothMa,
}

impl SetUp {
    pub(crate) const ALL: [SetUp; 4] = [SetUp::MaPhuk, SetUp::MaThiam, SetUp::LeftMa, SetUp::BothMa];

    /// White's two Ma, and one order of White's moves.
    fn plan(self) -> ([Square; 2], &'static str) {
        match self {
            SetUp::MaThiam => ([D2, E2], "e3e4 g1e2 e1f2 f2e3 f1f2 c1c2 b1d2"),
            SetUp::MaPhuk => ([D2, F3], "f3f4 g1f3 b1d2 e1f2 e3e4 f2e3 f1e2"),
            SetUp::LeftMa => ([C3, E2], "c3c4 b1c3 e1f2 g1e2 c1c2 e3e4 f2e3"),
            SetUp::BothMa => ([C3, F3], "c3c4 b1c3 f3f4 g1f3 e1f2 f1e2 c1d2"),
        }
    }

    /// Only those that `docs/coach.md` has a source for.
    fn name(self) -> Option<&'static str> {
        match self {
            SetUp::MaThiam => Some("Ma thiam"),
            SetUp::MaPhuk => Some("Ma phuk"),
            SetUp::LeftMa | SetUp::BothMa => None,
        }
    }

    /// A game from the start in which both sides build it.
    pub(crate) fn line(self) -> Vec<Move> {
        let for_side = |Move { from, to, promotion }, side| Move {
            from: seen_by(side, from),
            to: seen_by(side, to),
            promotion,
        };
        self.plan()
            .1
            .split(' ')
            .filter_map(Move::from_uci)
            .flat_map(|play| Side::ALL.map(|side| for_side(play, side)))
            .collect()
    }
}

/// Black's army is White's with the board turned round, and not its mirror image.
fn seen_by(side: Side, square: Square) -> Square {
    if side == Side::White { square } else { square.flip_rank().flip_file() }
}

pub(super) fn named(position: &Position, side: Side) -> Option<&'static str> {
    let stands = |set_up: &SetUp| {
        set_up.plan().0.iter().all(|&square| position.pieces(side, Role::Knight).has(seen_by(side, square)))
    };
    SetUp::ALL.into_iter().filter(|_| position.move_number() <= LAST_MOVE).find(stands)?.name()
}
