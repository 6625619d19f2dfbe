//! A game's moves, variations and notes as the review screen shows them.

use std::sync::Arc;

use chatur_rules::pgn::{self, PgnGame, Step};
use chatur_rules::{Action, Declaration, Game, Position, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Which;
use crate::games::{MoveText, Path, Summary};
use crate::library::Annotated;
use crate::openings::chess::{self, Opening};
use crate::{Core, Error, Result, search};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewNode")]
pub(super) struct Node {
    /// Indices of the moves that can follow, the main one first.
    replies: Vec<usize>,
    /// `None` at the start, for a null move, and for a count that the player tries.
    played: Option<MoveText>,
    side: Side,
    number: u32,
    fen: String,
    check: Option<String>,
    /// What the node adds to a [`Path`]: its move, and the counts started or stopped after it.
    actions: Vec<String>,
    declarations: Vec<(Side, Declaration)>,
    glyphs: Vec<String>,
    comments_before: Vec<String>,
    comments: Vec<String>,
    /// If that very position has a name.
    opening: Option<Opening>,
    /// Whether the player saved the move to the game, and what they wrote of it.
    is_own: bool,
    own_comment: Option<String>,
}

#[derive(Serialize, TS)]
#[ts(rename = "ReviewGame")]
pub(super) struct Tree {
    /// `None` on the analysis board, where no stored game is open.
    summary: Option<Summary>,
    /// As an imported game's file gave them.
    tags: Vec<(String, String)>,
    coached: bool,
    variant: Variant,
    start: String,
    /// The first is the start.
    nodes: Vec<Node>,
}

/// Declarations that end a game are left out of paths, so that one can try moves after a resignation.
pub(super) fn changes_count(action: &Action) -> bool {
    matches!(action, Action::Declare(_, Declaration::StartCount | Declaration::StopCount))
}

impl Node {
    fn new(source: &pgn::Node, before: &Position, game: &Game) -> Node {
        let (variant, after) = (game.variant(), game.position());
        let counts = source.declarations.iter().filter(|action| changes_count(action));
        let declaration = |action: &Action| match *action {
            Action::Declare(side, declaration) => Some((side, declaration)),
            _ => None,
        };
        let glyph = |&glyph: &u8| pgn::glyph_symbol(glyph).map_or_else(|| format!("${glyph}"), str::to_owned);
        Node {
            replies: Vec::new(),
            played: match source.step {
                Some(Step::Move(played)) => Some(MoveText::new(before, played)),
                _ => None,
            },
            side: before.turn(),
            number: before.move_number(),
            fen: game.fen(),
            check: after.in_check().then(|| after.king(after.turn()).to_string()),
            actions: (source.step.map(|step| step.to_text(variant)).into_iter())
                .chain(counts.map(|action| action.to_text(variant)))
                .collect(),
            declarations: source.declarations.iter().filter_map(declaration).collect(),
            glyphs: source.glyphs.iter().map(glyph).collect(),
            comments_before: prose(&source.comments_before),
            comments: prose(&source.comments),
            opening: chess::named(after),
            is_own: false,
            own_comment: None,
        }
    }
}

/// Comments without the commands that programs leave in them, such as `[%clk 0:03:00]`.
fn prose(comments: &[String]) -> Vec<String> {
    let without_commands = |comment: &String| {
        let mut parts = comment.split("[%");
        let first = parts.next().unwrap_or_default();
        let kept: String = [first]
            .into_iter()
            .chain(parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest)))
            .collect();
        Some(kept.trim().to_owned()).filter(|kept| !kept.is_empty())
    };
    comments.iter().filter_map(without_commands).collect()
}

fn tree(game: &PgnGame) -> Tree {
    let mut nodes = Vec::new();
    game.walk(|id, before, after| {
        nodes.push((
            id,
            Node { replies: game.replies(id).collect(), ..Node::new(&game.nodes()[id], before, after) },
        ));
    });
    nodes.sort_unstable_by_key(|&(id, _)| id);
    Tree {
        summary: None,
        tags: Vec::new(),
        coached: false,
        variant: game.start().variant(),
        start: game.start_fen(),
        nodes: nodes.into_iter().map(|(_, node)| node).collect(),
    }
}

pub(super) fn open(core: &Arc<Core>, Which { id }: Which) -> Result<Tree> {
    let stored = super::load(core, id)?;
    let Annotated { game, first_own, comments } = stored.annotated()?;
    let tags = game.tags().filter(|_| stored.is_imported());
    let tags = tags.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    let mut tree = Tree { coached: stored.is_coached(), summary: Some(stored.summary), tags, ..tree(&game) };
    tree.nodes.iter_mut().skip(first_own).for_each(|node| node.is_own = true);
    for (id, comment) in comments {
        if let Some(node) = tree.nodes.get_mut(id) {
            node.own_comment = Some(comment);
        }
    }
    Ok(tree)
}

#[derive(Deserialize, TS)]
#[ts(rename = "ReviewSetUp")]
pub(super) struct SetUp {
    variant: Variant,
    fen: Option<String>,
    /// Played from there, as the main line.
    #[ts(optional)]
    actions: Option<Vec<String>>,
}

/// Unlike a stored game, a bare position is opened only for the engine's sake.
pub(super) fn open_position(core: &Arc<Core>, SetUp { variant, fen, actions }: SetUp) -> Result<Tree> {
    search::check_allowed(core)?;
    let start = Game::from_foreign_fen(variant, fen.as_deref().unwrap_or(variant.start_fen()))?;
    let actions = actions
        .iter()
        .flatten()
        .take(Path::MOST_ACTIONS)
        .map(|text| text.parse().map_err(Error::bad_request));
    Ok(tree(&PgnGame::from_actions(start, &actions.collect::<Result<Vec<Action>>>()?)?))
}

#[derive(Deserialize, TS)]
#[ts(rename = "ReviewTry")]
pub(super) struct Try {
    path: Path,
    actions: Vec<String>,
}

/// The nodes for moves and counts that the player tries. They are not stored.
pub(super) fn play(_: &Arc<Core>, Try { path, actions }: Try) -> Result<Vec<Node>> {
    let mut game = path.game()?;
    let play_one = |text: &String| {
        let (before, action) = (game.position().clone(), text.parse().map_err(Error::bad_request)?);
        game.apply(action)?;
        let mut source = pgn::Node::default();
        match action {
            Action::Move(played) => source.step = Some(Step::Move(played)),
            _ => source.declarations.push(action),
        }
        Ok(Node::new(&source, &before, &game))
    };
    actions.iter().take(Path::MOST_ACTIONS).map(play_one).collect()
}
