//! Writes PGN's export format: the seven tags and then the rest by name, SAN, numbered glyphs, and short lines.

use std::borrow::Cow;

use super::game::{move_number, ply_of};
use super::tags::ROSTER;
use super::{Node, NodeId, PgnGame};
use crate::Variant;

/// PGN has no form for declarations, so each is a command in a comment: `{[%declare black:start-count]}`.
pub(super) const DECLARE: &str = "[%declare ";
const LINE_WIDTH: usize = 79;

/// What is still to be written.
enum Task {
    /// A main move, the variations on it, and the rest of its line.
    Line(NodeId, u64),
    /// A variation, and then those after it.
    Variation(NodeId, u64),
    Close,
}

impl PgnGame {
    /// The game with a blank line after it, so that games can be joined.
    pub fn to_pgn(&self) -> String {
        let mut page = Page { text: String::with_capacity(2048), ..Page::default() };
        let mut extra = self.extra_tags();
        extra.sort_by_key(|&(name, _)| name);
        self.write_tags(&extra, &mut page.text);
        self.write_moves(&mut page);
        page.word(&[self.result.as_str()]);
        page.text + "\n\n"
    }

    /// The start of [`PgnGame::to_pgn`] up to the moves, but with the extra tags as they were read, not sorted.
    pub fn unsorted_tags(&self) -> String {
        let mut text = String::new();
        self.write_tags(&self.extra_tags(), &mut text);
        text
    }

    fn extra_tags(&self) -> Vec<(&str, Cow<'_, str>)> {
        let (variant, fen) = (self.start.variant(), self.start_fen());
        let is_makruk = variant == Variant::Makruk;
        let mut extra = Vec::from_iter(is_makruk.then_some(("Variant", "Makruk".into())));
        if fen != variant.start_fen() {
            extra.extend([("SetUp", "1".into()), ("FEN", fen.into())]);
        }
        let is_written =
            |name: &str| ROSTER.iter().any(|&(it, _)| it == name) || is_makruk && name == "Variant";
        let own = self.tags.iter().filter(|tag| !is_written(&tag.name));
        extra.extend(own.map(|tag| (tag.name.as_str(), tag.value.as_str().into())));
        extra
    }

    fn write_tags(&self, extra: &[(&str, Cow<'_, str>)], text: &mut String) {
        let mut write = |name: &str, value: &str| {
            text.extend(["[", name, " \""]);
            for c in value.chars() {
                text.extend(matches!(c, '"' | '\\').then_some('\\'));
                text.push(c);
            }
            text.push_str("\"]\n");
        };
        for (name, unknown) in ROSTER {
            let given = self.tags.iter().find(|tag| tag.name == name && !tag.value.is_empty());
            let value = given.map_or(unknown, |tag| &tag.value);
            write(name, if name == "Result" { self.result.as_str() } else { value });
        }
        extra.iter().for_each(|(name, value)| write(name, value));
        text.push('\n');
    }

    fn write_moves(&self, page: &mut Page) {
        self.write_notes(&self.nodes[0], page);
        page.needs_number = true;
        let mut tasks =
            Vec::from_iter(self.nodes[0].next.map(|first| Task::Line(first, ply_of(self.start.position()))));
        while let Some(task) = tasks.pop() {
            match task {
                Task::Line(id, ply) => {
                    let node = &self.nodes[id];
                    self.write_move(node, ply, page);
                    tasks.extend(node.next.map(|next| Task::Line(next, ply + 1)));
                    tasks.extend(node.alternative.map(|other| Task::Variation(other, ply)));
                }
                Task::Variation(id, ply) => {
                    let node = &self.nodes[id];
                    (page.opens_variation, page.needs_number) = (true, true);
                    self.write_move(node, ply, page);
                    tasks.extend(node.alternative.map(|other| Task::Variation(other, ply)));
                    tasks.push(Task::Close);
                    tasks.extend(node.next.map(|next| Task::Line(next, ply + 1)));
                }
                Task::Close => page.close_variation(),
            }
        }
    }

    fn write_move(&self, node: &Node, ply: u64, page: &mut Page) {
        node.comments_before.iter().for_each(|comment| page.comment(comment));
        if std::mem::take(&mut page.needs_number) || ply.is_multiple_of(2) {
            page.word(&[&move_number(ply), " ", &node.san]);
        } else {
            page.word(&[&node.san]);
        }
        self.write_notes(node, page);
    }

    fn write_notes(&self, node: &Node, page: &mut Page) {
        for glyph in &node.glyphs {
            page.word(&["$", &glyph.to_string()]);
        }
        node.comments.iter().for_each(|comment| page.comment(comment));
        for action in &node.declarations {
            page.comment(&format!("{DECLARE}{}]", action.to_text(self.start.variant())));
        }
    }
}

/// Movetext, filled into lines.
#[derive(Default)]
struct Page {
    text: String,
    column: usize,
    opens_variation: bool,
    /// Black's move is numbered too where something parts it from White's.
    needs_number: bool,
}

impl Page {
    fn new_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }

    /// Writes parts that stay on one line.
    fn word(&mut self, parts: &[&str]) {
        let bracket = if std::mem::take(&mut self.opens_variation) { "(" } else { "" };
        let width = bracket.len() + parts.iter().map(|part| part.chars().count()).sum::<usize>();
        if self.column > 0 && self.column + 1 + width > LINE_WIDTH {
            self.new_line();
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.push_str(bracket);
        self.text.extend(parts.iter().copied());
        self.column += width;
    }

    fn close_variation(&mut self) {
        if self.column >= LINE_WIDTH {
            self.new_line();
        }
        self.text.push(')');
        self.column += 1;
        self.needs_number = true;
    }

    fn comment(&mut self, comment: &str) {
        self.needs_number = true;
        if comment.contains('}') {
            // Braces cannot hold it, but a comment to the end of the line can.
            self.word(&[";", comment]);
            return self.new_line();
        } else if comment.chars().count() + "({}".len() <= LINE_WIDTH {
            return self.word(&["{", comment, "}"]);
        }
        // A line that started with one of these would look like a tag or an escape to other programs.
        let may_start_line = |rest: &str| rest.starts_with("[%") || !rest.starts_with(['[', '%']);
        let breaks =
            comment.match_indices(' ').map(|(at, _)| at).filter(|&at| may_start_line(&comment[at + 1..]));
        let mut start = 0;
        for end in breaks.chain([comment.len()]) {
            let open = if start == 0 { "{" } else { "" };
            self.word(&[open, &comment[start..end], if end == comment.len() { "}" } else { "" }]);
            start = end + 1;
        }
    }
}
