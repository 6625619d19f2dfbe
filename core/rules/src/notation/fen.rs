//! FEN. Makruk's follows Fairy-Stockfish, which keeps a count in the fourth and fifth fields.

use super::excerpt;
use crate::makruk::Count;
use crate::{
    Board, Castling, PerSide, Placement, PlacementError, Position, Setup, SetupError, Side, Term, Variant,
};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
#[non_exhaustive]
pub enum FenError {
    Empty,
    #[error(transparent)]
    Placement(#[from] PlacementError),
    NoTurn,
    Field {
        expected: &'static str,
        found: String,
    },
    Trailing(String),
    CountWithPawns,
    CountWithoutLoneKing(u8),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// A Makruk count as FEN spells it, before the board says whose it is.
struct CountFields {
    limit: u8,
    plies: u32,
}

fn bad_field(expected: Term, found: &str) -> FenError {
    FenError::Field { expected: expected.english(), found: excerpt(found) }
}

impl Setup {
    /// Reads a FEN without asking whether the position is possible. A Makruk count is left out.
    pub fn from_fen(variant: Variant, text: &str) -> Result<Setup, FenError> {
        read_fields(variant, text).map(|(setup, _)| setup)
    }

    pub fn to_fen(&self) -> String {
        write(self, None)
    }
}

/// `mend` may change the set-up before it is checked.
pub(crate) fn read(
    variant: Variant,
    text: &str,
    mend: fn(&mut Setup),
) -> Result<(Position, Option<Count>), FenError> {
    let (mut setup, count_fields) = read_fields(variant, text)?;
    mend(&mut setup);
    let position = setup.validate()?;
    let count = count_fields.map(|fields| resolve_count(&position, &fields)).transpose()?;
    Ok((position, count))
}

fn read_fields(variant: Variant, text: &str) -> Result<(Setup, Option<CountFields>), FenError> {
    // Pasted text brings byte-order marks and quotes along, and links write spaces as underscores.
    let is_separator = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '"' | '_');
    let mut fields = text.split(is_separator).filter(|field| !field.is_empty()).peekable();
    let placement = Placement::parse(variant, fields.next().ok_or(FenError::Empty)?)?;
    let turn = match fields.next().ok_or(FenError::NoTurn)? {
        "w" | "W" => Side::White,
        "b" | "B" => Side::Black,
        other => return Err(bad_field(Term::FenTurn, other)),
    };
    let mut setup = Setup::new(variant, placement, turn);
    // Makruk-Stockfish goes straight on to the two numbers.
    let is_short = fields.peek().is_some_and(|field| field.parse::<u32>().is_ok());
    let mut long_field = || fields.next_if(|_| !is_short).unwrap_or("-");
    setup.castling = read_castling(long_field())?;
    let fourth = long_field();
    let mut number = |expected, default| {
        fields.next().map_or(Ok(default), |field| field.parse().map_err(|_| bad_field(expected, field)))
    };
    let plies = number(Term::FenPlies, 0)?;
    setup.move_number = number(Term::FenMoveNumber, 1)?;
    if let Some(extra) = fields.next() {
        return Err(FenError::Trailing(excerpt(extra)));
    }
    match (variant, fourth) {
        (_, "-") | (Variant::Makruk, "0") => {}
        (Variant::Chess, _) => {
            setup.en_passant = Some(fourth.parse().map_err(|_| bad_field(Term::FenEnPassant, fourth))?);
        }
        (Variant::Makruk, _) => {
            let limit =
                fourth.parse::<u8>().ok().filter(|twice| twice % 2 == 0 && Count::is_limit(twice / 2));
            let limit = limit.ok_or_else(|| bad_field(Term::FenCountLimit, fourth))? / 2;
            return Ok((setup, Some(CountFields { limit, plies })));
        }
    }
    setup.quiet_plies = plies;
    Ok((setup, None))
}

fn read_castling(field: &str) -> Result<PerSide<Castling>, FenError> {
    let mut castling = PerSide::<Castling>::default();
    for letter in field.chars() {
        match letter {
            'K' => castling.white.short = true,
            'Q' => castling.white.long = true,
            'k' => castling.black.short = true,
            'q' => castling.black.long = true,
            '-' => {}
            _ => return Err(bad_field(Term::FenCastling, field)),
        }
    }
    Ok(castling)
}

fn resolve_count(
    position: &Position,
    &CountFields { limit, plies }: &CountFields,
) -> Result<Count, FenError> {
    let board = match position.board() {
        Board::Makruk(board) if Count::is_possible(board) => board,
        _ => return Err(FenError::CountWithPawns),
    };
    let turn = position.turn();
    let count = match Count::lone_king(board) {
        Some(count) => count,
        None if limit == Count::LONGEST => Count::board(if plies % 2 == 0 { turn } else { !turn }),
        None => return Err(FenError::CountWithoutLoneKing(limit)),
    };
    let value = if count.side == turn { plies / 2 } else { plies.div_ceil(2) };
    Ok(Count { value: u8::try_from(value).unwrap_or(u8::MAX), limit, ..count })
}

pub(crate) fn write(setup: &Setup, count: Option<Count>) -> String {
    let PerSide { white, black } = setup.castling;
    let rights = [(white.short, 'K'), (white.long, 'Q'), (black.short, 'k'), (black.long, 'q')];
    let castling: String = rights.into_iter().filter_map(|(held, letter)| held.then_some(letter)).collect();
    // A board count still at 0 on the chaser's turn would be at ply -1, so it is left out.
    let count_fields = count.and_then(|count| {
        let plies = (2 * u32::from(count.value)).checked_sub(u32::from(count.side != setup.turn))?;
        Some(((2 * count.limit).to_string(), plies))
    });
    let (fourth, fifth) = count_fields.unwrap_or_else(|| {
        (setup.en_passant.map_or_else(|| "-".to_owned(), |square| square.to_string()), setup.quiet_plies)
    });
    format!(
        "{} {} {} {fourth} {fifth} {}",
        setup.placement.to_field(setup.variant),
        if setup.turn == Side::White { 'w' } else { 'b' },
        if castling.is_empty() { "-" } else { &castling },
        setup.move_number,
    )
}
