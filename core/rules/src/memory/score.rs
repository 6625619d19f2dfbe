//! An answer compared with the original.

use serde::Serialize;
use ts_rs::TS;

use crate::{BitBoard, Placement};

/// How each piece fared. A square with the wrong piece on it is both `wrong` and `missed`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Marks {
    /// Pieces that match in square, kind and colour.
    pub correct: BitBoard,
    /// The answer's other pieces.
    pub wrong: BitBoard,
    /// The original's other pieces.
    pub missed: BitBoard,
}

impl Marks {
    pub fn of(target: &Placement, answer: &Placement) -> Marks {
        let unmatched = |ours: &Placement, theirs: &Placement| -> BitBoard {
            ours.pieces().filter(|&(at, piece)| theirs[at] != Some(piece)).map(|(at, _)| at).collect()
        };
        let missed = unmatched(target, answer);
        let occupied: BitBoard = target.pieces().map(|(at, _)| at).collect();
        Marks { correct: occupied - missed, wrong: unmatched(answer, target), missed }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "MemoryScore")]
pub struct Score {
    pub correct: u32,
    /// The pieces missed, and the extra ones.
    pub wrong: u32,
    /// How many more pieces the answer has than the original.
    pub extra: u32,
    /// A whole percent.
    pub accuracy: u32,
}

impl Score {
    /// The points of accuracy that each extra piece costs.
    pub const EXTRA_PENALTY: u32 = 10;

    /// An empty original leaves nothing to miss, so only extra pieces count against it.
    pub fn of(target: &Placement, answer: &Placement) -> Score {
        let marks = Marks::of(target, answer);
        let (correct, missed) = (marks.correct.len(), marks.missed.len());
        let total = correct + missed;
        let extra = marks.wrong.len().saturating_sub(missed);
        // Halves round up.
        let percent = (200 * correct + total).checked_div(2 * total).unwrap_or(100);
        let accuracy = percent.saturating_sub(Score::EXTRA_PENALTY * extra);
        Score { correct, wrong: missed + extra, extra, accuracy }
    }
}

/// A range of accuracy, which picks the result's message.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MemoryBand")]
pub enum Band {
    Perfect,
    Excellent,
    Strong,
    Good,
    Fair,
    Low,
}

impl Band {
    /// The best first.
    pub const ALL: [Band; 6] =
        [Band::Perfect, Band::Excellent, Band::Strong, Band::Good, Band::Fair, Band::Low];

    pub const fn least_accuracy(self) -> u32 {
        match self {
            Band::Perfect => 100,
            Band::Excellent => 90,
            Band::Strong => 80,
            Band::Good => 70,
            Band::Fair => 50,
            Band::Low => 0,
        }
    }

    pub fn of(accuracy: u32) -> Band {
        Band::ALL.into_iter().find(|band| accuracy >= band.least_accuracy()).unwrap_or(Band::Low)
    }
}
