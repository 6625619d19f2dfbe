//! A recorded game: its tags, and a tree of moves with their notes.

use super::tags::Tag;
use crate::{Action, Game, IllegalAction, Move, Outcome, Position, Side, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameResult {
    WhiteWins,
    BlackWins,
    Draw,
    Unknown,
}

impl GameResult {
    pub fn as_str(self) -> &'static str {
        match self {
            GameResult::WhiteWins => "1-0",
            GameResult::BlackWins => "0-1",
            GameResult::Draw => "1/2-1/2",
            GameResult::Unknown => "*",
        }
    }
}

impl From<Option<Outcome>> for GameResult {
    fn from(outcome: Option<Outcome>) -> GameResult {
        match outcome.map(|outcome| outcome.winner) {
            Some(Some(Side::White)) => GameResult::WhiteWins,
            Some(Some(Side::Black)) => GameResult::BlackWins,
            Some(None) => GameResult::Draw,
            None => GameResult::Unknown,
        }
    }
}

/// A turn in a recorded game, which unlike a played one may be a null move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    Pass,
}

impl Step {
    /// Plays on past any draw that the players did not claim.
    pub fn apply(self, game: &mut Game) -> Result<(), IllegalAction> {
        game.play_on();
        match self {
            Step::Move(played) => game.apply(Action::Move(played)),
            Step::Pass => game.pass(),
        }
    }

    /// As [`Action::to_text`] writes a move, or `--`.
    pub fn to_text(self, variant: Variant) -> String {
        match self {
            Step::Move(played) => played.to_uci(variant),
            Step::Pass => NULL_MOVE.to_owned(),
        }
    }
}

pub(super) const NULL_MOVE: &str = "--";

/// An index into [`PgnGame::nodes`]. The start is 0, and a move comes after the one that it answers.
pub type NodeId = usize;

/// A move and its notes, or the start of the game and the notes before its first move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Node {
    /// `None` at the start.
    pub step: Option<Step>,
    pub glyphs: Vec<u8>,
    /// Comments that lead up to the move, as at the head of a variation.
    pub comments_before: Vec<String>,
    pub comments: Vec<String>,
    /// What was declared after the move. Never a move itself.
    pub declarations: Vec<Action>,
    pub(super) san: String,
    /// The main reply.
    pub(super) next: Option<NodeId>,
    /// The next move that could be played in place of this one.
    pub(super) alternative: Option<NodeId>,
}

impl Node {
    /// Makes the node's declarations in a game that has just reached it.
    fn declare(&self, game: &mut Game) -> Result<(), (Action, IllegalAction)> {
        self.declarations.iter().try_for_each(|&action| {
            game.play_on();
            game.apply(action).map_err(|error| (action, error))
        })
    }
}

/// A game whose moves are all legal. The tree is flat, so that no depth of nesting can overflow the stack.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PgnGame {
    /// All but those that follow from the fields below: Result, SetUp and FEN.
    pub(super) tags: Vec<Tag>,
    pub(super) start: Game,
    pub(super) nodes: Vec<Node>,
    pub(super) result: GameResult,
}

impl PgnGame {
    pub(super) fn new(start: Game) -> PgnGame {
        PgnGame { tags: Vec::new(), start, nodes: vec![Node::default()], result: GameResult::Unknown }
    }

    /// The record of a game that was played here.
    pub fn from_actions(start: Game, actions: &[Action]) -> Result<PgnGame, IllegalAction> {
        let mut game = start.clone();
        let mut record = PgnGame::new(start);
        for &action in actions {
            let last = record.nodes.len() - 1;
            match action {
                Action::Move(played) => {
                    let san = game.position().san(played)?;
                    record.nodes[last].next = Some(last + 1);
                    record.nodes.push(Node { step: Some(Step::Move(played)), san, ..Node::default() });
                }
                _ => record.nodes[last].declarations.push(action),
            }
            game.apply(action)?;
        }
        record.result = game.outcome().into();
        Ok(record)
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The FEN that sets up `start` again, even if its count has already run out.
    pub fn start_fen(&self) -> String {
        self.start.set_up_fen()
    }

    pub fn result(&self) -> GameResult {
        self.result
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// A tag's value, unless that is empty or only says that it is not known.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find_map(|(other, value)| (other == name).then_some(value))
    }

    /// The name and value of each tag that says something.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_known = |value: &str| value.contains(|c| !matches!(c, '?' | '.' | '-'));
        self.tags.iter().map(|tag| (&*tag.name, &*tag.value)).filter(move |&(_, value)| is_known(value))
    }

    /// The name must be one that PGN allows.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let value = value.replace(char::is_control, " ");
        match self.tags.iter_mut().find(|tag| tag.name == name) {
            Some(tag) => tag.value = value,
            None => self.tags.push(Tag { name: name.to_owned(), value }),
        }
    }

    /// The moves that can follow a node, the main one first.
    pub fn replies(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.nodes[node].next, |&reply| self.nodes[reply].alternative)
    }

    /// The start, and then each move of the game itself.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(0), |&node| self.nodes[node].next)
    }

    /// The game at the end of its main line.
    pub fn end(&self) -> Game {
        let mut game = self.start.clone();
        for node in self.main_line() {
            // A record is checked when it is made, so this cannot fail.
            let _ = self.enter(node, &mut game);
        }
        game
    }

    /// Visits every node with the position before its move and the game after its declarations.
    pub fn walk(&self, visit: impl FnMut(NodeId, &Position, &Game)) {
        // As above.
        let _ = self.try_walk(visit);
    }

    /// Stops at the first node that the rules refuse, and names the declaration if one is the cause.
    pub(super) fn try_walk(&self, mut visit: impl FnMut(NodeId, &Position, &Game)) -> Result<(), Refusal> {
        // A main move waits while the variations on it are walked, so the stack is only as deep as they nest.
        let mut waiting = vec![(0, self.nodes[0].alternative, self.start.clone())];
        while let Some((main, variation, mut game)) = waiting.pop() {
            if let Some(variation) = variation {
                waiting.push((main, self.nodes[variation].alternative, game.clone()));
            }
            let node = variation.unwrap_or(main);
            let before = game.position().clone();
            self.enter(node, &mut game)?;
            visit(node, &before, &game);
            waiting.extend(self.nodes[node].next.map(|next| (next, self.nodes[next].alternative, game)));
        }
        Ok(())
    }

    fn enter(&self, node: NodeId, game: &mut Game) -> Result<(), Refusal> {
        if let Some(step) = self.nodes[node].step {
            step.apply(game).map_err(|_| Refusal { node, declaration: None })?;
        }
        self.nodes[node].declare(game).map_err(|refused| Refusal { node, declaration: Some(refused) })
    }
}

pub(super) struct Refusal {
    pub node: NodeId,
    pub declaration: Option<(Action, IllegalAction)>,
}

/// The plies before a position, counted from White's first move.
pub(super) fn ply_of(position: &Position) -> u64 {
    2 * u64::from(position.move_number().saturating_sub(1)) + u64::from(position.turn() == Side::Black)
}

/// `12.` or `12...`, for the move that is made after so many plies.
pub(super) fn move_number(ply: u64) -> String {
    format!("{}{}", ply / 2 + 1, if ply.is_multiple_of(2) { "." } else { "..." })
}
