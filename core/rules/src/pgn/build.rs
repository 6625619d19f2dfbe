//! Builds one game's tree from its tokens, checking each move.

use super::game::{NULL_MOVE, Refusal, move_number, ply_of};
use super::letters::Letters;
use super::scan::Token;
use super::write::DECLARE;
use super::{Fault, GameResult, Node, NodeId, PgnGame, Step, limits, words};
use crate::{Action, Game, MoveTextError, Notation, Position, Variant, excerpt};

/// A fault, before the reader adds the number of the game.
pub(super) struct Problem {
    pub line: u64,
    pub at_move: Option<String>,
    pub fault: Fault,
}

/// The main line or a variation, as far as it has been read.
struct Line {
    position: Position,
    last: NodeId,
    /// The position before the last move, where a variation starts. `None` until the line has a move.
    before: Option<Position>,
    /// The latest of the moves that stand in place of one another here, which the next variation follows.
    last_alternative: NodeId,
    /// Notes that wait for the next move.
    waiting: Node,
    after_variation: bool,
    opened_on: u64,
}

pub(super) struct Builder {
    game: PgnGame,
    letters: Letters,
    line: Line,
    outer_lines: Vec<Line>,
    /// For each node, its line in the file and the plies before it.
    places: Vec<(u64, u64)>,
    has_declarations: bool,
    after_number: bool,
}

impl Line {
    fn new(position: Position, opened_on: u64) -> Line {
        let waiting = Node::default();
        Line {
            position,
            last: 0,
            before: None,
            last_alternative: 0,
            waiting,
            after_variation: false,
            opened_on,
        }
    }
}

impl Builder {
    pub(super) fn new(start: Game, letters: Letters, file_line: u64) -> Builder {
        const USUAL_PLIES: usize = 128;
        let line = Line::new(start.position().clone(), file_line);
        let mut game = PgnGame::new(start);
        game.nodes.reserve(USUAL_PLIES);
        let places = vec![(file_line, 0)];
        Builder {
            game,
            letters,
            line,
            outer_lines: Vec::new(),
            places,
            has_declarations: false,
            after_number: false,
        }
    }

    /// `source` is the text that the token's range is in.
    pub(super) fn take(&mut self, token: &Token, source: &str, line: u64) -> Result<(), Problem> {
        let taken = match token {
            Token::Word(range) => {
                let word = &source[range.clone()];
                return self.word(word, line).map_err(|fault| self.blame(word, line, fault));
            }
            Token::Prose(text) => return Err(self.blame(text, line, MoveTextError::Unreadable.into())),
            Token::Number(_) => {
                self.after_number = true;
                Ok(())
            }
            Token::Glyph(glyph) => {
                self.glyph(*glyph);
                Ok(())
            }
            Token::Comment(range) => self.comment(&source[range.clone()]),
            Token::Open => self.open(line),
            Token::Close => self.close(),
            // How a quoted game ended.
            Token::Result(result) if *result != GameResult::Unknown => self.comment(result.as_str()),
            Token::Bad(fault) => Err(fault.clone()),
            _ => Ok(()),
        };
        taken.map_err(|fault| self.problem(line, fault))
    }

    pub(super) fn has_same_moves(&self, other: &Builder) -> bool {
        self.game == other.game
    }

    /// Blames the last move read.
    fn problem(&self, line: u64, fault: Fault) -> Problem {
        Problem { line, at_move: self.describe(self.line.last), fault }
    }

    fn describe(&self, node: NodeId) -> Option<String> {
        (node > 0).then(|| format!("{} {}", move_number(self.places[node].1), self.game.nodes[node].san))
    }

    /// Blames text that stands where the next move should.
    fn blame(&self, text: &str, line: u64, fault: Fault) -> Problem {
        let at_move = Some(format!("{} {}", move_number(ply_of(&self.line.position)), excerpt(text)));
        Problem { line, at_move, fault }
    }

    /// A move, symbols, or a move with symbols after it.
    fn word(&mut self, word: &str, file_line: u64) -> Result<(), Fault> {
        let (body, symbols) = words::split_symbols(word);
        let after_number = std::mem::take(&mut self.after_number);
        let mut glyphs = match symbols {
            "" | "+" => Vec::new(),
            _ => words::read_glyphs(symbols).ok_or(MoveTextError::Unreadable)?,
        };
        match self.read_step(body) {
            Ok((step, after)) => self.add(step, after, file_line)?,
            Err(_) if words::is_redundant(body) => {}
            Err(_) if words::before_novelty(body).is_some() => {
                self.word(words::before_novelty(body).unwrap_or_default(), file_line)?;
                glyphs.insert(0, words::NOVELTY);
            }
            // In `2. N f3` the letter is no mark of a novelty, and f3 no pawn's move.
            Err(error) if after_number && !body.is_empty() => return Err(self.explain(body, error)),
            Err(error) => glyphs = words::read_glyphs(word).ok_or_else(|| self.explain(body, error))?,
        }
        glyphs.into_iter().for_each(|glyph| self.glyph(glyph));
        Ok(())
    }

    fn read_step(&self, text: &str) -> Result<(Step, Position), MoveTextError> {
        let position = &self.line.position;
        if words::is_null_move(text) {
            return Ok((Step::Pass, position.pass()?));
        }
        let played = self.letters.read(position, text.trim_end_matches('.'))?;
        Ok((Step::Move(played), position.play_unchecked(played)))
    }

    fn explain(&self, text: &str, error: MoveTextError) -> Fault {
        let position = &self.line.position;
        let is_makruk_move = text.starts_with(['S', 'M']) && words::looks_like_move(text);
        match error {
            MoveTextError::Unreadable if is_makruk_move && position.variant() == Variant::Chess => {
                Fault::MakrukWithoutTag
            }
            MoveTextError::Unreadable => error.into(),
            _ if !position.has_legal_move() => Fault::AfterTheEnd,
            _ => error.into(),
        }
    }

    fn add(&mut self, step: Step, after: Position, file_line: u64) -> Result<(), Fault> {
        let (node, line) = (self.game.nodes.len(), &mut self.line);
        let ply = ply_of(&line.position);
        if node > limits::PLIES {
            return Err(Fault::TooManyPlies);
        } else if ply.saturating_sub(ply_of(self.game.start.position())) >= limits::PLIES_IN_A_LINE as u64 {
            return Err(Fault::LineTooLong);
        }
        let san = match step {
            Step::Move(played) => line.position.write_legal_move(played, &after, Notation::San),
            Step::Pass if line.position.has_legal_move() => NULL_MOVE.to_owned(),
            Step::Pass => return Err(Fault::AfterTheEnd),
        };
        match self.outer_lines.last_mut().filter(|_| line.before.is_none()) {
            Some(outer) => {
                self.game.nodes[outer.last_alternative].alternative = Some(node);
                outer.last_alternative = node;
            }
            None => self.game.nodes[line.last].next = Some(node),
        }
        self.game.nodes.push(Node { step: Some(step), san, ..std::mem::take(&mut line.waiting) });
        self.places.push((file_line, ply));
        line.before = Some(std::mem::replace(&mut line.position, after));
        (line.last, line.last_alternative, line.after_variation) = (node, node, false);
        Ok(())
    }

    fn glyph(&mut self, glyph: u8) {
        let line = &mut self.line;
        let node = if line.before.is_some() { &mut self.game.nodes[line.last] } else { &mut line.waiting };
        if !node.glyphs.contains(&glyph) {
            node.glyphs.push(glyph);
        }
    }

    pub(super) fn comment(&mut self, text: &str) -> Result<(), Fault> {
        let mut text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let heads_variation = self.line.before.is_none() && !self.outer_lines.is_empty();
        if !heads_variation && text.contains(DECLARE) {
            text = self.take_declarations(&text)?;
        }
        if text.is_empty() {
            return Ok(());
        }
        if heads_variation || self.line.after_variation {
            self.line.waiting.comments_before.push(text);
        } else {
            self.game.nodes[self.line.last].comments.push(text);
        }
        Ok(())
    }

    /// Moves a comment's declarations to the last move, and gives what else it says.
    fn take_declarations(&mut self, mut text: &str) -> Result<String, Fault> {
        let mut kept = String::new();
        while let Some((before, rest)) = text.split_once(DECLARE) {
            let (declaration, after) = rest.split_once(']').unwrap_or((rest, ""));
            let action = declaration.trim().parse()?;
            if matches!(action, Action::Move(_)) {
                return Err(MoveTextError::Unreadable.into());
            }
            self.game.nodes[self.line.last].declarations.push(action);
            self.has_declarations = true;
            kept.push_str(before);
            text = after.trim_start();
        }
        Ok((kept + text).trim().to_owned())
    }

    fn open(&mut self, file_line: u64) -> Result<(), Fault> {
        if self.outer_lines.len() == limits::NESTING {
            return Err(Fault::TooDeep);
        }
        let position = self.line.before.clone().ok_or(Fault::EarlyVariation)?;
        let variation = Line { last: self.line.last, ..Line::new(position, file_line) };
        self.outer_lines.push(std::mem::replace(&mut self.line, variation));
        Ok(())
    }

    fn close(&mut self) -> Result<(), Fault> {
        let mut outer = self.outer_lines.pop().ok_or(Fault::StrayBracket(')'))?;
        self.keep_waiting_notes();
        // Variations on the variation's own first move stand in place of the outer move too.
        while let Some(next) = self.game.nodes[outer.last_alternative].alternative {
            outer.last_alternative = next;
        }
        outer.after_variation |= self.line.before.is_some();
        self.line = outer;
        Ok(())
    }

    /// No move follows, so the last one gets them.
    fn keep_waiting_notes(&mut self) {
        let waiting = std::mem::take(&mut self.line.waiting);
        let node = &mut self.game.nodes[self.line.last];
        // A declaration in a variation with no move was never made, and must not read back as if it had been.
        node.comments.extend(waiting.comments_before.iter().map(|text| text.replace(DECLARE, "[declare ")));
        for glyph in waiting.glyphs {
            if node.step.is_some() && !node.glyphs.contains(&glyph) {
                node.glyphs.push(glyph);
            }
        }
    }

    pub(super) fn finish(mut self, result: Option<GameResult>) -> Result<PgnGame, Problem> {
        if !self.outer_lines.is_empty() {
            return Err(self.problem(self.line.opened_on, Fault::OpenVariation));
        }
        self.keep_waiting_notes();
        // Positions alone judge moves. Only what the players declared needs the history of the game.
        if self.has_declarations {
            self.game.try_walk(|_, _, _| {}).map_err(|refusal| self.refused(refusal))?;
        }
        self.game.result = result.unwrap_or_else(|| self.evident_result());
        Ok(self.game)
    }

    /// For a game that states none. A draw that has to be claimed is not assumed.
    fn evident_result(&self) -> GameResult {
        if self.line.position.has_legal_move() && !self.has_declarations {
            return GameResult::Unknown;
        }
        let mut end = self.game.end();
        end.play_on();
        end.outcome().into()
    }

    fn refused(&self, Refusal { node, declaration }: Refusal) -> Problem {
        let variant = self.game.start.variant();
        let fault = declaration
            .map_or(Fault::AfterTheEnd, |(action, error)| Fault::Declaration(action.to_text(variant), error));
        Problem { line: self.places[node].0, at_move: self.describe(node), fault }
    }
}
