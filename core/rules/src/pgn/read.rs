//! Finds where each game starts and ends, in files that keep to no layout.

use std::io::Read;

use encoding_rs::Encoding;

use super::build::Problem;
use super::decode::{Decoder, at_once};
use super::readings::Readings;
use super::scan::{Scanner, Token};
use super::tags::{self, Tag};
use super::titles::{Between, classify, is_move, is_prose};
use super::{AssumedEncoding, BadGame, Fault, GameResult, PgnError, PgnGame, limits, set_up, words};
use crate::{Game, Variant, excerpt};

/// How much of a line is looked at to tell a title from moves.
const TITLE_BYTES: usize = 400;

/// The games of a file, one at a time. After a bad game it goes on with the next.
pub struct Reader<R> {
    scanner: Scanner<R>,
    /// The token that showed the last game to be over, and so belongs to the next.
    held: Option<Placed>,
    starts: [Game; 2],
    games: u64,
    ended: bool,
}

struct Placed {
    token: Token,
    line: u64,
    /// The line ends between it and the token before.
    line_ends: u32,
}

/// What comes before a game's moves.
#[derive(Default)]
struct Head {
    tags: Vec<(Tag, u64)>,
    comments: Vec<String>,
    /// A FEN on a line of its own, where tags would be.
    bare_fen: Option<(String, u64)>,
    problem: Option<Problem>,
}

impl Head {
    fn get(&self, name: &str) -> Option<(&str, u64)> {
        self.tags.iter().find(|(tag, _)| tag.name == name).map(|(tag, line)| (tag.value.as_str(), *line))
    }

    fn refuse(&mut self, line: u64, fault: Fault) {
        self.problem.get_or_insert(Problem { line, at_move: None, fault });
    }
}

impl<R: Read> Reader<R> {
    /// Reads UTF-8 and UTF-16, and guesses the encoding of a game that is in neither.
    pub fn new(source: R) -> Self {
        Reader::with_decoder(Decoder::new(source, None))
    }

    /// For a file in some other encoding, such as `windows-1251`. `None` if the label is not known.
    pub fn with_encoding(source: R, label: &str) -> Option<Self> {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
        Some(Reader::with_decoder(Decoder::new(source, Some(encoding))))
    }

    /// Has the guess favour the encodings of a language, such as `hr`. Without this it favours Thai.
    #[must_use]
    pub fn in_language(mut self, language: &str) -> Self {
        self.scanner.charset_mut().region = ["es", "hr", "th"].into_iter().find(|&region| region == language);
        self
    }

    /// Takes this encoding in place of a guess, and still reads UTF-8 as such. `None` if the label is not known.
    pub fn assuming(mut self, label: &str) -> Option<Self> {
        self.scanner.charset_mut().chosen = Some(Encoding::for_label_no_replacement(label.as_bytes())?);
        Some(self)
    }

    /// The encodings that have had to be assumed so far.
    pub fn assumed_encodings(&self) -> &[AssumedEncoding] {
        &self.scanner.charset().assumed
    }

    pub(super) fn with_decoder(decoder: Decoder<R>) -> Self {
        let starts = Variant::ALL.map(Game::new);
        Reader { scanner: Scanner::new(decoder), held: None, starts, games: 0, ended: false }
    }

    async fn token(&mut self) -> Placed {
        if let Some(held) = self.held.take() {
            return held;
        }
        let first = self.scanner.skip_space().await;
        let (line, line_ends) = (self.scanner.line(), self.scanner.line_ends());
        Placed { token: self.scanner.token(first).await, line, line_ends }
    }

    /// Passes over titles and other prose, and keeps comments. False if no game follows.
    async fn find_game(&mut self, head: &mut Head) -> bool {
        let mut kept_bytes = 0;
        while self.held.is_none() {
            let Some(first) = self.scanner.skip_space().await else {
                return false;
            };
            if first == '{' {
                let Placed { token, line, .. } = self.token().await;
                match token {
                    Token::Comment(range) if kept_bytes < limits::COMMENT_BYTES => {
                        kept_bytes += range.len() + 1;
                        head.comments.push(self.scanner.text(range).to_owned());
                    }
                    Token::Bad(fault) => return self.abandon(head, line, fault).await,
                    _ => return self.abandon(head, line, Fault::CommentTooLarge).await,
                }
                continue;
            } else if first == ';' {
                self.scanner.skip_line().await;
                continue;
            }
            let (line, stands_apart) = (self.scanner.line(), self.games == 0 || self.scanner.line_ends() > 1);
            let text = self.scanner.rest_of_line(TITLE_BYTES).await;
            match classify(text) {
                Between::Game(0) => break,
                Between::Game(offset) => {
                    self.scanner.take(offset);
                    break;
                }
                Between::ForumTag(offset) => drop(self.scanner.take(offset)),
                Between::StrayMoves(offset) => {
                    head.refuse(line, Fault::StrayMoves(excerpt(&text[offset..])));
                    self.scanner.skip_line().await;
                    self.held = Some(Placed { token: Token::End, line, line_ends: 0 });
                }
                Between::Prose => {
                    // After a game, a FEN may as well be how that game ended.
                    let fen = set_up::fen_in(text).filter(|_| stands_apart);
                    head.bare_fen = fen.map(|fen| (fen, line)).or(head.bare_fen.take());
                    // Of a long line only the start has been seen, so the rest gets its own look.
                    let half = text.floor_char_boundary(TITLE_BYTES / 2);
                    let is_cut = text.len() + char::MAX.len_utf8() > TITLE_BYTES;
                    let length = if is_cut { text[..half].rfind(' ').unwrap_or(half) } else { text.len() };
                    self.scanner.take(length);
                }
            }
        }
        true
    }

    async fn abandon(&mut self, head: &mut Head, line: u64, fault: Fault) -> bool {
        head.refuse(line, fault);
        self.scanner.skip_to_tag().await;
        self.held = Some(Placed { token: Token::End, line, line_ends: 0 });
        true
    }

    /// Reads the tags, and gives the token after them.
    async fn read_tags(&mut self, head: &mut Head) -> Placed {
        loop {
            let placed = self.token().await;
            match placed.token {
                // The tags so far were a game with no moves and no result.
                Token::Tag(ref tag)
                    if (tag.name == "Event" || placed.line_ends > 1) && head.get(&tag.name).is_some() =>
                {
                    return placed;
                }
                Token::Tag(_) if head.tags.len() == limits::TAGS => {
                    head.refuse(placed.line, Fault::TooManyTags)
                }
                Token::Tag(tag) => {
                    head.tags.retain(|(earlier, _)| earlier.name != tag.name);
                    head.tags.push((tag, placed.line));
                }
                Token::BadTag(fault) => head.refuse(placed.line, fault),
                // A remark beside a tag.
                Token::Comment(ref range)
                    if head.comments.len() < limits::TAGS
                        && placed.line_ends <= 1
                        && range.len() < TITLE_BYTES =>
                {
                    head.comments.push(self.scanner.text(range.clone()).to_owned());
                }
                _ => return placed,
            }
        }
    }

    fn start(&mut self, head: &mut Head, first: &Placed) -> Result<Readings, Problem> {
        let at = |line| move |fault| Problem { line, at_move: None, fault };
        let named = head.get("Variant").map(|(name, line)| tags::variant(name).map_err(at(line)));
        let variant = named.transpose()?.flatten();
        if let Some(problem) = head.problem.take() {
            return Err(problem);
        }
        let bare = head.bare_fen.as_ref().filter(|_| head.tags.is_empty()).map(|(fen, line)| (&**fen, *line));
        let fen = head.get("FEN").filter(|(fen, _)| !matches!(*fen, "" | "?")).or(bare);
        let starts = match (fen, &first.token) {
            (Some((fen, line)), _) => {
                let variant = variant.unwrap_or_else(|| set_up::variant_of(fen));
                vec![Game::from_foreign_fen(variant, fen).map_err(Fault::Fen).map_err(at(line))?]
            }
            (None, &Token::Number(number @ 2..)) => return Err(at(first.line)(Fault::LateStart(number))),
            (None, _) => {
                let fits = |start: &&Game| variant.is_none_or(|variant| variant == start.variant());
                self.starts.iter().filter(fits).cloned().collect()
            }
        };
        let mut readings = Readings::new(starts, first.line);
        for comment in &head.comments {
            readings.add(Token::Comment(0..comment.len()), comment, first.line);
        }
        Ok(readings)
    }

    /// Reads to the end of the game, also after a problem, and gives the result that closed it.
    async fn read_moves(
        &mut self,
        game: &mut Option<&mut Readings>,
        head: &Head,
        first: Placed,
    ) -> Option<GameResult> {
        let size_limit = self.scanner.offset() + limits::GAME_BYTES as u64;
        let (mut depth, mut main_moves, mut last_number) = (0_usize, 0_usize, None);
        let stated = head.get("Result").map(|(result, _)| result);
        let mut placed = first;
        loop {
            match placed.token {
                Token::End => return None,
                Token::Result(result) if depth == 0 => return Some(result),
                Token::Tag(_) | Token::BadTag(_) => break,
                Token::Number(number) if depth == 0 => {
                    // Some files number their moves from 0.
                    let starts_afresh = number == 0 || (number == 1 && last_number != Some(0));
                    if starts_afresh && main_moves >= 2 && placed.line_ends > 0 {
                        break;
                    }
                    last_number = Some(number);
                }
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Word(ref range) if depth == 0 => {
                    let word = self.scanner.text(range.clone());
                    // After a move these signs also judge the position, and 0-0 castles.
                    let (is_first, is_stated) = (main_moves == 0, stated == Some(word));
                    let may_end = if word == "0-0" { is_first && is_stated } else { is_first || is_stated };
                    if let Some(result) = may_end.then(|| words::read_forfeit(word)).flatten() {
                        return Some(result);
                    }
                    main_moves += usize::from(main_moves < 2 && is_move(word));
                }
                _ => {}
            }
            if self.scanner.offset() > size_limit {
                placed.token = Token::Bad(Fault::GameTooLarge);
            } else if depth > limits::NESTING {
                placed.token = Token::Bad(Fault::TooDeep);
            }
            let is_lost = matches!(
                placed.token,
                Token::Bad(
                    Fault::GameTooLarge | Fault::TooDeep | Fault::CommentTooLarge | Fault::OpenComment
                )
            );
            self.add(game, placed);
            if is_lost {
                self.scanner.skip_to_tag().await;
                return None;
            }
            if depth == 0 && main_moves > 0 && self.ends_at_title(game).await {
                return None;
            }
            placed = self.token().await;
        }
        self.held = Some(placed);
        None
    }

    /// Passes over lines of prose. They end a game that has no result, but are a fault if it goes on below them.
    async fn ends_at_title(&mut self, game: &mut Option<&mut Readings>) -> bool {
        let mut problem = None;
        while self.scanner.skip_space().await.is_some_and(char::is_alphabetic) && self.scanner.line_ends() > 0
        {
            let (line, text) = (self.scanner.line(), self.scanner.rest_of_line(TITLE_BYTES).await);
            if !is_prose(text) {
                break;
            }
            problem.get_or_insert_with(|| (line, text.to_owned()));
            self.scanner.skip_line().await;
        }
        let Some((line, text)) = problem else { return false };
        let below = self.scanner.rest_of_line(TITLE_BYTES).await;
        let starts_afresh = words::number_at_start(below).is_some_and(|(number, length)| {
            number <= 1 && !below[length..].starts_with("..") && !below[length..].starts_with('…')
        });
        let is_title = below.is_empty() || starts_afresh || tags::opening(below).is_some();
        if !is_title {
            self.add(game, Placed { token: Token::Prose(text), line, line_ends: 1 });
        }
        is_title
    }

    fn add(&self, game: &mut Option<&mut Readings>, Placed { token, line, .. }: Placed) {
        if let Some(readings) = game {
            readings.add(token, self.scanner.source(), line);
        }
    }

    async fn read_game(&mut self, mut head: Head) -> Result<PgnGame, Problem> {
        let first = self.read_tags(&mut head).await;
        let mut readings = self.start(&mut head, &first);
        let game = &mut readings.as_mut().ok();
        let closing = self.read_moves(game, &head, first).await;
        if closing.is_some() && self.scanner.comment_follows().await {
            let comment = self.token().await;
            self.add(game, comment);
        }
        // PlayOK writes Makruk as if it were chess.
        let is_from_playok = head.get("Site").is_some_and(|(site, _)| site.to_lowercase().contains("playok"));
        let mut builder = readings?.settle(is_from_playok)?;
        // A tag of "*" reads as none, so the result after the moves fills it in.
        let tagged = head.get("Result").and_then(|(text, _)| {
            let forfeit = || words::read_forfeit(text).filter(|&result| result != GameResult::Unknown);
            words::result_at_start(text).map(|(result, _)| result).or_else(forfeit)
        });
        if let (Some(tagged), Some(closing)) = (tagged, closing)
            && ![tagged, GameResult::Unknown].contains(&closing)
        {
            // Nothing shows which is right, so both are kept.
            let _ = builder.comment(&format!("The moves ended with {}.", closing.as_str()));
        }
        let mut game = builder.finish(tagged.or(closing))?;
        let is_derived = |tag: &Tag| matches!(tag.name.as_str(), "Result" | "SetUp" | "FEN");
        game.tags = head.tags.into_iter().map(|(tag, _)| tag).filter(|tag| !is_derived(tag)).collect();
        if let Some(date) = game.tag("Date").and_then(tags::standard_date) {
            game.set_tag("Date", &date);
        }
        Ok(game)
    }

    /// It is pending only while a decoder that `waits` has run out of bytes, and wakes nobody.
    pub(super) async fn next_game(&mut self) -> Option<Result<PgnGame, PgnError>> {
        if self.ended {
            return None;
        }
        let mut head = Head::default();
        let game = if self.find_game(&mut head).await { Some(self.read_game(head).await) } else { None };
        // A game that a failed read cut short may look whole, so it is not passed on.
        let failure = self.scanner.failure.take();
        self.ended = game.is_none() || failure.is_some();
        match (failure, game) {
            (Some(failure), _) => Some(Err(failure)),
            (None, None) => (self.games == 0).then_some(Err(PgnError::NoGames)),
            (None, Some(game)) => {
                self.games += 1;
                let game_number = self.games;
                Some(game.map_err(|Problem { line, at_move, fault }| {
                    BadGame { game: game_number, line, at_move, fault }.into()
                }))
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<PgnGame, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        at_once(self.next_game())
    }
}
