//! Follows a line to where it has won something for good.

use super::Theme;
use super::exchange::{Threat, best_anywhere, exchange, lead, threats};
use super::motifs::{self, Motif};
use crate::{Action, Game, Move, Position, Reason};

/// Beyond this many moves of the winner, a gain of material is no longer one tactic.
const LONGEST_WIN: usize = 4;
/// A gain counts only if the line still has it this many moves later.
const MOVES_KEPT: usize = 2;
/// Two pawns.
const CLEARLY_MORE: i32 = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gain {
    /// In this many moves.
    Mate(usize),
    /// In hundredths of a pawn, after the best that the other side can take back.
    Material(i32),
}

/// What the side that starts a line gets from it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tactic {
    pub gain: Gain,
    /// The moves up to the mate or to the one that makes the gain, which is the winner's.
    pub moves: Vec<Move>,
    /// In the order in which they are played.
    pub motifs: Vec<Motif>,
    /// Whether the mate comes with the last move that a count allows.
    pub beats_count: bool,
}

impl Tactic {
    /// `None` unless `line` mates, or wins material worth `least`. It is followed for as long as it is legal.
    pub fn find(game: &Game, line: &[Move], least: i32) -> Option<Tactic> {
        let (mut end, mut positions) = (game.clone(), vec![game.position().clone()]);
        for &played in line {
            if end.apply(Action::Move(played)).is_err() {
                break;
            }
            positions.push(end.position().clone());
        }
        let plies = positions.len() - 1;
        let (gain, plies) = match end.outcome() {
            // A mate that its owner's count would spoil is still a mate, as the count can be stopped first.
            Some(over) if matches!(over.reason, Reason::Checkmate | Reason::MateWhileCounting) => {
                (plies % 2 == 1).then_some((Gain::Mate(plies.div_ceil(2)), plies))?
            }
            Some(_) => return None,
            None => material_won(&positions, least)?,
        };
        let left = game.count().filter(|count| count.side != game.turn());
        let left = left.map(|count| Gain::Mate(count.chaser_moves_left(game.turn()).into()));
        Some(Tactic {
            gain,
            moves: line[..plies].to_vec(),
            motifs: motifs::find(&positions[..=plies], &line[..plies]),
            beats_count: left == Some(gain),
        })
    }

    /// The same, but it looks past a capture on the way to more, such as the pawn that falls to a fork.
    pub fn find_most(game: &Game, line: &[Move], least: i32) -> Option<Tactic> {
        let first = Tactic::find(game, line, least)?;
        let Gain::Material(gain) = first.gain else { return Some(first) };
        let says_more = |more: &Tactic| gain < CLEARLY_MORE || more.motifs.iter().any(|motif| motif.ply == 0);
        Some(Tactic::find(game, line, gain + CLEARLY_MORE).filter(says_more).unwrap_or(first))
    }

    /// Whether its first move in `game` already takes, checks or threatens. After any other, the loser has so many
    /// choices that one line proves little, and the move is not to be named as the cause.
    pub fn is_direct(&self, game: &Game) -> bool {
        let (before, first) = (game.position(), self.moves[0]);
        let after = before.play_unchecked(first);
        let is_new = |threat: &Threat| {
            threat.is_mate || !before.is_legal(threat.play) || exchange(before, threat.play) <= 0
        };
        matches!(self.gain, Gain::Mate(_))
            || self.motifs.iter().any(|motif| motif.ply == 0)
            || before.captured(first).is_some()
            || after.in_check()
            || threats(&after).iter().any(is_new)
    }

    /// Never empty. The first is the one that says most.
    pub fn themes(&self) -> Vec<Theme> {
        let mut themes = Vec::from_iter(self.beats_count.then_some(Theme::BeatingTheCount));
        if let Gain::Mate(moves) = self.gain {
            themes.push(Theme::mate_in(moves));
        }
        for theme in self.motifs.iter().map(|motif| motif.theme) {
            if !themes.contains(&theme) {
                themes.push(theme);
            }
        }
        if themes.is_empty() { vec![Theme::Combination] } else { themes }
    }
}

/// The first gain that lasts, and the plies up to it.
fn material_won(positions: &[Position], least: i32) -> Option<(Gain, usize)> {
    let side = positions[0].turn();
    let gained = |position: &Position| lead(position, side) - lead(&positions[0], side);
    let after_moves = || positions.iter().enumerate().skip(1).step_by(2);
    after_moves().take(LONGEST_WIN).find_map(|(plies, position)| {
        let gain = Some(gained(position)).filter(|&gain| gain >= least)? - best_anywhere(position);
        let mut later = after_moves().filter(|&(later, _)| later > plies).take(MOVES_KEPT);
        (gain >= least && later.all(|(_, position)| gained(position) >= least))
            .then_some((Gain::Material(gain), plies))
    })
}
