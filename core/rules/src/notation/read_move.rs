//! Reads a move as people type and save it.

use cozy_chess::{BitBoard, File, Rank, Square};

use super::thai;
use crate::pgn::is_dash;
use crate::{IllegalMove, Move, Position, Role, Variant};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
#[non_exhaustive]
pub enum MoveTextError {
    Unreadable,
    NoSuchMove {
        piece: &'static str,
        to: Square,
    },
    Ambiguous {
        piece: &'static str,
        to: Square,
    },
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// What a move's text says of it.
struct Description {
    role: Option<Role>,
    from_file: Option<File>,
    from_rank: Option<Rank>,
    to: Square,
    promotion: Option<Role>,
}

impl Position {
    /// Reads SAN, coordinates (`e2e4`, `Ng1-f3`), figurines, Thai notation, `0-0`, `e8Q` and lower case.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveTextError> {
        self.read_move_from(text, BitBoard::FULL)
    }

    /// For a notation in which a letter stands for only some of a role's pieces.
    pub(crate) fn read_move_from(&self, text: &str, origins: BitBoard) -> Result<Move, MoveTextError> {
        let text = without_suffixes(text);
        if let Some(file) = castling_file(text) {
            let from = self.king(self.turn());
            let played = Move { from, to: Square::new(file, from.rank()), promotion: None };
            let allowed = self.is_castling(played) && self.is_legal(played);
            return if allowed { Ok(played) } else { Err(IllegalMove::CannotCastle.into()) };
        }
        let variant = self.variant();
        if variant == Variant::Makruk
            && let Some(thai::Parts { role, squares, victim }) = thai::read(text)
        {
            let description = describe(variant, Some(role), &squares)?;
            return match victim {
                Some(victim) => self.find_capture(role, description.to, victim),
                None => self.find_move(description, origins),
            };
        }
        let mut letters = text.chars();
        let first = letters.next().ok_or(MoveTextError::Unreadable)?;
        let Some(role) = role_of(variant, first) else {
            // `Cxd4` is a knight's move in Spanish, and must not pass for the c-pawn's.
            if first.is_ascii_uppercase() && text.contains(|c| matches!(c, 'a'..='h')) && !has_origin(text) {
                return Err(MoveTextError::Unreadable);
            }
            return self.find_move(describe(variant, None, text)?, origins);
        };
        let as_piece = || self.find_move(describe(variant, Some(role), letters.as_str())?, origins);
        if first == 'b' {
            // A lower-case b is the b-file, unless only a bishop fits.
            let as_file =
                describe(variant, None, text).and_then(|description| self.find_move(description, origins));
            return as_file.or_else(|error| as_piece().map_err(|_| error));
        }
        as_piece()
    }

    fn find_capture(&self, role: Role, from: Square, victim: Role) -> Result<Move, MoveTextError> {
        let mut captures = Vec::new();
        self.for_each_move(self.pieces(self.turn(), role) & from.bitboard(), |played| {
            captures.extend(self.captured(played).filter(|piece| piece.role == victim).map(|_| played));
        });
        if let [only] = captures[..] { Ok(only) } else { Err(MoveTextError::Unreadable) }
    }

    fn find_move(&self, description: Description, origins: BitBoard) -> Result<Move, MoveTextError> {
        let Description { role, from_file, from_rank, to, promotion } = description;
        if let (Some(file), Some(rank)) = (from_file, from_rank) {
            let from = Square::new(file, rank);
            if role.is_none_or(|role| self.pieces(self.turn(), role).has(from)) {
                return self.finish_move(self.king_takes_rook_as_castling(Move { from, to, promotion }));
            }
        }
        let role = role.unwrap_or(Role::Pawn);
        let from_file = from_file.or((role == Role::Pawn).then_some(to.file()));
        let origins = origins
            & self.pieces(self.turn(), role)
            & from_file.map_or(BitBoard::FULL, File::bitboard)
            & from_rank.map_or(BitBoard::FULL, Rank::bitboard);
        let mut fitting = BitBoard::EMPTY;
        self.for_each_move(origins, |played| {
            if played.to == to {
                fitting |= played.from.bitboard();
            }
        });
        let piece = self.variant().role_name(role);
        match fitting.next_square() {
            None => Err(MoveTextError::NoSuchMove { piece, to }),
            Some(_) if fitting.len() > 1 => Err(MoveTextError::Ambiguous { piece, to }),
            Some(from) if role != Role::Pawn && promotion.is_none() => Ok(Move { from, to, promotion }),
            Some(from) => self.finish_move(Move { from, to, promotion }),
        }
    }

    fn king_takes_rook_as_castling(&self, played: Move) -> Move {
        let us = self.turn();
        if played.from != self.king(us) || !self.pieces(us, Role::Rook).has(played.to) {
            return played;
        }
        let castling = self.player_move(self.board_move(played));
        let from_corner = matches!(played.to.file(), File::A | File::H);
        if from_corner && self.is_castling(castling) { castling } else { played }
    }

    /// Adds a Bia's promotion, which is no choice and is often left out, and checks the move.
    fn finish_move(&self, played: Move) -> Result<Move, MoveTextError> {
        if self.is_legal(played) {
            return Ok(played);
        }
        match self.play(played) {
            Err(IllegalMove::NeedsPromotion(_)) if self.variant() == Variant::Makruk => {
                Ok(Move { promotion: Some(Role::Queen), ..played })
            }
            other => Ok(other.map(|_| played)?),
        }
    }
}

/// Whether the text starts with a whole square, as `E2e4` does.
fn has_origin(text: &str) -> bool {
    text.chars().nth(1).is_some_and(|c| c.is_ascii_digit())
}

fn without_suffixes(text: &str) -> &str {
    const MARKS: [char; 6] = ['+', '#', '!', '?', '†', '‡'];
    let text = text.trim().trim_end_matches(MARKS);
    let bare = ["e.p.", "e.p", "ep"].into_iter().find_map(|suffix| text.strip_suffix(suffix));
    bare.map_or(text, |bare| bare.trim_end().trim_end_matches(MARKS)).trim_end()
}

fn castling_file(text: &str) -> Option<File> {
    let mut marks = text.chars().filter(|&c| !is_dash(c));
    match marks.try_fold(0, |count, c| matches!(c, 'O' | 'o' | '0').then_some(count + 1))? {
        2 => Some(File::G),
        3 => Some(File::C),
        _ => None,
    }
}

fn role_of(variant: Variant, letter: char) -> Option<Role> {
    const FIGURINES: [[char; 2]; 6] =
        [['♙', '♟'], ['♘', '♞'], ['♗', '♝'], ['♖', '♜'], ['♕', '♛'], ['♔', '♚']];
    variant
        .role(letter)
        .or_else(|| Role::ALL.into_iter().find(|&role| FIGURINES[role as usize].contains(&letter)))
}

/// Reads what follows the piece's letter. It goes backwards, as only the end has a fixed shape.
fn describe(variant: Variant, role: Option<Role>, text: &str) -> Result<Description, MoveTextError> {
    let is_filler = |c: char| {
        is_dash(c)
            || matches!(
                c,
                'x' | 'X' | '×' | ':' | '=' | '(' | ')' | '/' | '~' | ' ' | '\u{fe0e}' | '\u{fe0f}'
            )
    };
    let file = |c: char| File::try_from(c.to_ascii_lowercase()).ok();
    let rank = |c: char| Rank::try_from(c).ok();
    let mut rest = text.chars().rev().filter(|&c| !is_filler(c)).peekable();
    let promotion = take(&mut rest, |c| role_of(variant, c));
    let (Some(to_rank), Some(to_file)) = (take(&mut rest, rank), take(&mut rest, file)) else {
        return Err(MoveTextError::Unreadable);
    };
    let (from_rank, from_file) = (take(&mut rest, rank), take(&mut rest, file));
    match rest.next() {
        Some(_) => Err(MoveTextError::Unreadable),
        None => Ok(Description { role, from_file, from_rank, to: Square::new(to_file, to_rank), promotion }),
    }
}

/// Takes the next character if `read` makes something of it.
fn take<T>(
    chars: &mut std::iter::Peekable<impl Iterator<Item = char>>,
    read: impl Fn(char) -> Option<T>,
) -> Option<T> {
    let value = read(*chars.peek()?)?;
    chars.next();
    Some(value)
}
