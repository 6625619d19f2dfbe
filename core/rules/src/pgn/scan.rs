//! Cuts text into tokens, holding only the token at hand and what has been read ahead.

use std::io::Read;
use std::ops::Range;

use super::charset::Charset;
use super::decode::Decoder;
use super::tags::{self, Tag};
use super::{Fault, GameResult, PgnError, limits, words};
use crate::excerpt;
use crate::notation::thai;

/// No move, number or result is longer.
const LONGEST_WORD: usize = 64;
/// Text that has been scanned is dropped once there is this much of it.
const KEPT_BYTES: usize = 32 << 10;
const ZERO_WIDTH_SPACE: char = '\u{200b}';

pub(super) enum Token {
    Tag(Tag),
    BadTag(Fault),
    Number(u32),
    /// For [`Scanner::text`], until the next token is asked for. Likewise a comment.
    Word(Range<usize>),
    Comment(Range<usize>),
    /// A line of words where a move should be.
    Prose(String),
    Glyph(u8),
    Open,
    Close,
    Result(GameResult),
    Bad(Fault),
    /// Of the input, or of the part that a forum's tag encloses.
    End,
}

pub(super) struct Scanner<R> {
    decoder: Decoder<R>,
    text: String,
    at: usize,
    dropped: u64,
    line: u64,
    /// Line ends since the last token. The input starts as if after a blank line.
    line_ends: u32,
    /// Why the input ended early.
    pub failure: Option<PgnError>,
}

impl<R: Read> Scanner<R> {
    pub(super) fn new(decoder: Decoder<R>) -> Self {
        Scanner { decoder, text: String::new(), at: 0, dropped: 0, line: 1, line_ends: 2, failure: None }
    }

    pub(super) fn line(&self) -> u64 {
        self.line
    }

    pub(super) fn offset(&self) -> u64 {
        self.dropped + self.at as u64
    }

    pub(super) fn line_ends(&self) -> u32 {
        self.line_ends
    }

    pub(super) fn text(&self, range: Range<usize>) -> &str {
        &self.text[range]
    }

    /// What the ranges of tokens are in.
    pub(super) fn source(&self) -> &str {
        &self.text
    }

    pub(super) fn charset(&self) -> &Charset {
        &self.decoder.charset
    }

    pub(super) fn charset_mut(&mut self) -> &mut Charset {
        &mut self.decoder.charset
    }

    async fn read_more(&mut self) -> bool {
        self.decoder.read_into(&mut self.text).await.unwrap_or_else(|failure| {
            self.failure = Some(failure);
            false
        })
    }

    /// The next character, if it has been read. Most have, and waiting costs time even where there is no wait.
    fn peek_read(&mut self) -> Option<char> {
        if self.at >= KEPT_BYTES && self.at >= self.text.len() / 2 {
            self.text.drain(..self.at);
            self.dropped += std::mem::take(&mut self.at) as u64;
        }
        self.text[self.at..].chars().next()
    }

    async fn peek(&mut self) -> Option<char> {
        while self.peek_read().is_none() && self.read_more().await {}
        self.peek_read()
    }

    /// How far ahead `wanted` is, if it comes within `limit` bytes.
    async fn find(&mut self, wanted: char, limit: usize) -> Option<usize> {
        let mut searched = self.at;
        loop {
            let end = self.text.floor_char_boundary(self.at + limit);
            if let Some(found) = self.text[searched..end].find(wanted) {
                return Some(searched + found - self.at);
            }
            searched = end;
            if end < self.text.len() || !self.read_more().await {
                return None;
            }
        }
    }

    /// The rest of the line, or `limit` bytes of it.
    pub(super) async fn rest_of_line(&mut self, limit: usize) -> &str {
        let length = self.find('\n', limit).await.unwrap_or(limit);
        self.ahead(length)
    }

    fn ahead(&self, length: usize) -> &str {
        &self.text[self.at..self.text.floor_char_boundary(self.at + length)]
    }

    /// Passes over bytes that hold no line end.
    pub(super) fn take(&mut self, length: usize) -> Range<usize> {
        self.at += length;
        self.line_ends = 0;
        self.at - length..self.at
    }

    pub(super) async fn skip_line(&mut self) {
        while self.peek().await.is_some_and(|c| c != '\n') {
            let length = self.rest_of_line(KEPT_BYTES).await.len();
            self.take(length);
        }
    }

    /// Goes to the next line that starts with a tag, without a look at what lies between.
    pub(super) async fn skip_to_tag(&mut self) {
        while self.skip_space().await.is_some()
            && (self.line_ends == 0 || tags::opening(self.rest_of_line(LONGEST_WORD).await).is_none())
        {
            self.skip_line().await;
        }
    }

    /// Goes to the next token and gives its first character.
    pub(super) async fn skip_space(&mut self) -> Option<char> {
        loop {
            let next = match self.peek_read() {
                Some(next) => next,
                None => self.peek().await?,
            };
            match next {
                '\n' => {
                    self.line += 1;
                    self.line_ends = self.line_ends.saturating_add(1);
                    self.at += 1;
                }
                c @ (' ' | '.' | '…' | ',' | ZERO_WIDTH_SPACE) => self.at += c.len_utf8(),
                '%' if self.line_ends > 0 => self.skip_line().await,
                c => return Some(c),
            }
        }
    }

    /// Whether a comment comes next, on this line or at the start of the one below.
    pub(super) async fn comment_follows(&mut self) -> bool {
        self.rest_of_line(LONGEST_WORD).await.trim_start().starts_with(['{', ';'])
            || (self.skip_space().await == Some('{') && self.line_ends <= 1)
    }

    /// `first` is what [`Scanner::skip_space`] has just given.
    pub(super) async fn token(&mut self, first: Option<char>) -> Token {
        let single = match first {
            None => return Token::End,
            Some('[') => return self.tag().await,
            Some('{') => return self.comment().await,
            Some(';') => return self.line_comment().await,
            Some('(') => Token::Open,
            Some(')') => Token::Close,
            Some('*') => Token::Result(GameResult::Unknown),
            Some(bracket @ ('}' | ']')) => Token::Bad(Fault::StrayBracket(bracket)),
            Some(first) => return self.word(first).await,
        };
        self.take(1);
        single
    }

    async fn tag(&mut self) -> Token {
        let line = self.rest_of_line(limits::TAG_BYTES).await;
        if let Some((tag, length)) = tags::read(line) {
            self.take(length);
            return Token::Tag(tag);
        }
        if let Some(length) = tags::forum_tag(line) {
            self.take(length);
            return Token::End;
        }
        let is_cut = line.len() + char::MAX.len_utf8() > limits::TAG_BYTES;
        let fault = if is_cut { Fault::TagTooLarge } else { Fault::Tag(excerpt(line)) };
        let meant_as_tag = tags::opening(line).is_some() || self.line_ends > 0;
        if meant_as_tag {
            self.skip_line().await;
            return Token::BadTag(fault);
        }
        self.take(1);
        Token::Bad(fault)
    }

    async fn comment(&mut self) -> Token {
        self.take(1);
        let closed = match self.find('}', limits::COMMENT_BYTES + 1).await {
            Some(first) => Some(self.unescape_braces(first).await),
            None => None,
        };
        let body = self.ahead(closed.unwrap_or(limits::COMMENT_BYTES + 1));
        // A comment may quote tags. But if it then never ends, or another opens, it has run into the next game.
        let next_game = first_tag_line(body).filter(|&tag| closed.is_none() || body[tag..].contains('{'));
        let fault = match (next_game, closed) {
            (None, Some(_)) => None,
            (None, None) if self.text.len() - self.at > limits::COMMENT_BYTES => Some(Fault::CommentTooLarge),
            _ => Some(Fault::OpenComment),
        };
        let body = &body[..next_game.unwrap_or(body.len())];
        let (length, lines) = (body.len(), body.bytes().filter(|&byte| byte == b'\n').count());
        self.line += lines as u64;
        let range = self.take(length);
        fault.map_or_else(
            || {
                self.take(1);
                Token::Comment(range)
            },
            Token::Bad,
        )
    }

    /// Gives the length of a comment whose `first` closing brace may be escaped, and drops such backslashes.
    async fn unescape_braces(&mut self, first: usize) -> usize {
        if !self.ahead(first).ends_with('\\') {
            return first;
        }
        while self.text.len() - self.at <= limits::COMMENT_BYTES && self.read_more().await {}
        let ahead = self.ahead(limits::COMMENT_BYTES + 1);
        let Some(length) = escaped_comment_length(ahead).filter(|&length| length > first) else {
            return first;
        };
        let plain = ahead[..length].replace("\\}", "}").replace("\\{", "{");
        // Spaces keep the length, so that the text after it need not move.
        let padded = format!("{plain}{}", " ".repeat(length - plain.len()));
        self.text.replace_range(self.at..self.at + length, &padded);
        length
    }

    async fn line_comment(&mut self) -> Token {
        self.take(1);
        let length = self.rest_of_line(limits::COMMENT_BYTES + char::MAX.len_utf8()).await.len();
        let range = self.take(length);
        if length > limits::COMMENT_BYTES {
            Token::Bad(Fault::CommentTooLarge)
        } else {
            Token::Comment(range)
        }
    }

    async fn word(&mut self, first: char) -> Token {
        if self.text.len() - self.at < LONGEST_WORD {
            self.find('\n', LONGEST_WORD).await;
        }
        let ahead = self.ahead(LONGEST_WORD);
        if first.is_numeric() || matches!(first, 'ฝ' | '˝') {
            if let Some((result, length)) = words::result_at_start(ahead) {
                self.take(length);
                return Token::Result(result);
            }
            if let Some((number, length)) = words::number_at_start(ahead) {
                self.take(length);
                return Token::Number(number);
            }
        }
        let length = spaced_word_length(ahead).max(first.len_utf8());
        let range = self.take(length);
        match self.text[range.clone()].strip_prefix('$').map(str::parse) {
            None => Token::Word(range),
            Some(Ok(glyph)) => Token::Glyph(glyph),
            Some(Err(_)) => Token::Bad(Fault::Glyph(excerpt(&self.text[range]))),
        }
    }
}

/// Where the line end is that comes before the first line with a whole tag.
fn first_tag_line(text: &str) -> Option<usize> {
    let is_tag = |rest: &str| rest.lines().next().and_then(tags::read).is_some();
    text.match_indices("\n[").map(|(index, _)| index).find(|&index| is_tag(&text[index + 1..]))
}

/// PGN has no escapes, so `\}` is one only where it pairs with an inner brace, or another `}` would close nothing.
fn escaped_comment_length(text: &str) -> Option<usize> {
    let mut inner = 0_usize;
    let mut braces = text.match_indices(['{', '}']).peekable();
    while let Some((at, brace)) = braces.next() {
        let is_escaped = |at: usize| text[..at].ends_with('\\');
        let closes_later = braces.peek().is_some_and(|&(next, brace)| brace == "}" || is_escaped(next));
        match brace {
            "{" => inner += 1,
            _ if is_escaped(at) && (inner > 0 || closes_later) => inner = inner.saturating_sub(1),
            _ => return Some(at),
        }
    }
    None
}

/// Thai books put spaces within a move.
pub(super) fn spaced_word_length(text: &str) -> usize {
    let mut length = word_length(text);
    loop {
        let rest = text[length..].trim_start_matches(' ');
        if !thai::goes_on(&text[..length], rest) {
            return length;
        }
        length = text.len() - rest.len() + word_length(rest);
    }
}

fn word_length(text: &str) -> usize {
    let mut chars = text.char_indices();
    while let Some((index, c)) = chars.next() {
        match c {
            '(' if is_bracketed_promotion(&text[..index], &text[index..]) => _ = chars.nth(1),
            '$' if index == 0 => {}
            ' ' | '\n' | '(' | ')' | '{' | '}' | '[' | ']' | ';' | '$' | '*' | ',' | ZERO_WIDTH_SPACE => {
                return index;
            }
            _ => {}
        }
    }
    text.len()
}

/// `e8(Q)`.
fn is_bracketed_promotion(before: &str, rest: &str) -> bool {
    before.ends_with(|c: char| c.is_ascii_digit() || c == '=')
        && matches!(rest.as_bytes(), [b'(', letter, b')', ..] if b"QRBNMDTLSACFP".contains(letter))
        && before.contains(['1', '3', '6', '8'])
}
