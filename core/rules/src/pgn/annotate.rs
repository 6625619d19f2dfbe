//! Adds a player's own variations and comments to a recorded game. For Chatur's own crates, and free to change.

use super::{Node, NodeId, PgnGame, Step};
use crate::{Action, Declaration, IllegalAction};

fn counts(declarations: &[Action]) -> impl Iterator<Item = &Action> {
    declarations.iter().filter(|action| {
        matches!(action, Action::Declare(_, Declaration::StartCount | Declaration::StopCount))
    })
}

impl PgnGame {
    /// Adds what the tree lacks of a line from the start, and returns its last node. Each turn is a move with the
    /// counts started or stopped after it. The game itself stays as it is, and a refused line changes nothing.
    #[doc(hidden)]
    pub fn add_line(&mut self, turns: &[(Step, Vec<Action>)]) -> Result<NodeId, IllegalAction> {
        let mut game = self.start.clone();
        counts(&self.nodes[0].declarations).try_for_each(|&action| game.apply(action))?;
        let mut fresh = Vec::new();
        for (step, declarations) in turns {
            let san = match *step {
                Step::Move(played) => game.position().san(played)?,
                Step::Pass => step.to_text(game.variant()),
            };
            step.apply(&mut game)?;
            for &action in counts(declarations) {
                game.play_on();
                game.apply(action)?;
            }
            let declarations = counts(declarations).copied().collect();
            fresh.push(Node { step: Some(*step), declarations, san, ..Node::default() });
        }
        let (end, mut at) = (self.main_line().last().unwrap_or(0), 0);
        if end == 0 && !fresh.is_empty() {
            return Err(IllegalAction::GameOver);
        }
        for (left, node) in (0..fresh.len()).rev().zip(fresh) {
            // PGN can go on from the game's last move only in a variation that plays it again.
            let is_same = |&reply: &NodeId| {
                let known = &self.nodes[reply];
                known.step == node.step
                    && counts(&known.declarations).eq(&node.declarations)
                    && (reply != end || left == 0)
            };
            let known = self.replies(at).find(is_same);
            at = known.unwrap_or_else(|| self.add_reply(at, node));
        }
        Ok(at)
    }

    fn add_reply(&mut self, parent: NodeId, node: Node) -> NodeId {
        let (id, last) = (self.nodes.len(), self.replies(parent).last());
        match last {
            Some(last) => self.nodes[last].alternative = Some(id),
            None => self.nodes[parent].next = Some(id),
        }
        self.nodes.push(node);
        id
    }

    /// The text is put on one line, and nothing in it will be read back as a command.
    #[doc(hidden)]
    pub fn add_comment(&mut self, node: NodeId, text: &str) {
        let words: Vec<_> = text
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|word| !word.is_empty())
            .collect();
        if !words.is_empty() {
            self.nodes[node].comments.push(words.join(" ").replace("[%", "[ %"));
        }
    }
}
