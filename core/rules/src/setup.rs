//! A position as someone wrote or arranged it, and the checks that make it a real one.

use cozy_chess::{BitBoard, BoardBuilder, BoardBuilderError, File, Rank, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, PerSide, Piece, Placement, Position, Role, Side, Variant, makruk};

const MAX_PIECES_A_SIDE: usize = 16;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Castling {
    pub short: bool,
    pub long: bool,
}

/// Unchecked. [`Setup::validate`] is the only way to a [`Position`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub placement: Placement,
    pub turn: Side,
    pub castling: PerSide<Castling>,
    pub en_passant: Option<Square>,
    /// Plies since a capture or a pawn move.
    pub quiet_plies: u32,
    pub move_number: u32,
}

/// What makes a set-up impossible.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
#[non_exhaustive]
pub enum SetupError {
    NoKing(Side),
    ManyKings(Side),
    TooManyPieces(Side),
    TooManyPromotions(Side),
    PawnOnEdge(Square),
    BiaOutOfRange(Square),
    KingsTouch,
    WaitingSideInCheck(Side),
    TripleCheck,
    Castling(Side),
    EnPassant(Square),
    NotInMakruk,
}

impl Setup {
    /// A first move with no castling rights.
    pub fn new(variant: Variant, placement: Placement, turn: Side) -> Setup {
        let castling = PerSide::default();
        Setup { variant, placement, turn, castling, en_passant: None, quiet_plies: 0, move_number: 1 }
    }

    /// Drops castling rights and an en passant square that the board rules out, as editors leave them behind.
    pub fn drop_stale_rights(&mut self) {
        for side in Side::ALL {
            let Castling { short, long } = self.castling[side];
            self.castling[side] = Castling {
                short: short && self.can_have_castling(side, File::H),
                long: long && self.can_have_castling(side, File::A),
            };
        }
        if self.en_passant.is_some() && matches!(self.validate(), Err(SetupError::EnPassant(_))) {
            self.en_passant = None;
        }
    }

    fn can_have_castling(&self, side: Side, rook: File) -> bool {
        let stands = |file, role| {
            self.placement[Square::new(file, Rank::First.relative_to(side.into()))]
                == Some(Piece::new(side, role))
        };
        self.variant == Variant::Chess && stands(File::E, Role::King) && stands(rook, Role::Rook)
    }

    pub fn validate(&self) -> Result<Position, SetupError> {
        let kings = PerSide { white: self.only_king(Side::White)?, black: self.only_king(Side::Black)? };
        self.check_material()?;
        if cozy_chess::get_king_moves(kings.white).has(kings.black) {
            return Err(SetupError::KingsTouch);
        }
        if self.attackers(kings[!self.turn], self.turn) > 0 {
            return Err(SetupError::WaitingSideInCheck(!self.turn));
        }
        let board = match self.variant {
            Variant::Chess if self.attackers(kings[self.turn], !self.turn) > 2 => {
                return Err(SetupError::TripleCheck);
            }
            Variant::Chess => Board::Chess(self.chess_board()?),
            Variant::Makruk if self.castling != PerSide::default() || self.en_passant.is_some() => {
                return Err(SetupError::NotInMakruk);
            }
            Variant::Makruk => Board::Makruk(makruk::Board::new(&self.placement, self.turn.into())),
        };
        let flipped = self.squares(|piece| piece.promoted && piece.role == Role::Queen);
        let flipped = if self.variant == Variant::Makruk { flipped } else { BitBoard::EMPTY };
        Ok(Position::new(board, flipped, self.quiet_plies, self.move_number.max(1)))
    }

    fn squares(&self, wanted: impl Fn(Piece) -> bool) -> BitBoard {
        self.placement.pieces().filter(|&(_, piece)| wanted(piece)).map(|(square, _)| square).collect()
    }

    fn only_king(&self, side: Side) -> Result<Square, SetupError> {
        let kings = self.squares(|piece| piece.side == side && piece.role == Role::King);
        if kings.len() > 1 {
            return Err(SetupError::ManyKings(side));
        }
        kings.next_square().ok_or(SetupError::NoKing(side))
    }

    fn check_material(&self) -> Result<(), SetupError> {
        for side in Side::ALL {
            if self.squares(|piece| piece.side == side).len() as usize > MAX_PIECES_A_SIDE {
                return Err(SetupError::TooManyPieces(side));
            }
            let without_promotion =
                [(Role::Pawn, 0), (Role::Knight, 2), (Role::Bishop, 2), (Role::Rook, 2), (Role::Queen, 1)];
            let pawns_needed: usize = without_promotion
                .into_iter()
                .map(|(role, in_a_set)| self.placement.count(side, role).saturating_sub(in_a_set))
                .sum();
            if self.variant == Variant::Chess && pawns_needed > File::NUM {
                return Err(SetupError::TooManyPromotions(side));
            }
        }
        for (square, piece) in self.placement.pieces().filter(|(_, piece)| piece.role == Role::Pawn) {
            match (self.variant, square.rank().relative_to(piece.side.into())) {
                (Variant::Chess, Rank::First | Rank::Eighth) => return Err(SetupError::PawnOnEdge(square)),
                (Variant::Chess, _) | (_, Rank::Third | Rank::Fourth | Rank::Fifth) => {}
                (Variant::Makruk, _) => return Err(SetupError::BiaOutOfRange(square)),
            }
        }
        Ok(())
    }

    fn attackers(&self, target: Square, side: Side) -> usize {
        let occupied = self.squares(|_| true);
        let attacks = |&(square, piece): &(Square, Piece)| {
            piece.side == side && self.variant.attacks(piece, square, occupied).has(target)
        };
        self.placement.pieces().filter(attacks).count()
    }

    fn chess_board(&self) -> Result<cozy_chess::Board, SetupError> {
        let mut builder = BoardBuilder::empty();
        for (square, piece) in self.placement.pieces() {
            *builder.square_mut(square) = Some((piece.role.into(), piece.side.into()));
        }
        for side in Side::ALL {
            let right = |claimed: bool, file| {
                if claimed && !self.can_have_castling(side, file) {
                    Err(SetupError::Castling(side))
                } else {
                    Ok(claimed.then_some(file))
                }
            };
            let rights = builder.castle_rights_mut(side.into());
            rights.short = right(self.castling[side].short, File::H)?;
            rights.long = right(self.castling[side].long, File::A)?;
        }
        builder.side_to_move = self.turn.into();
        builder.en_passant = self.en_passant;
        builder.halfmove_clock = self.quiet_plies.min(100) as u8;
        builder.build().map_err(|error| match (error, self.en_passant) {
            (BoardBuilderError::InvalidEnPassant, Some(square)) => SetupError::EnPassant(square),
            // Everything else that the library checks has been checked above.
            _ => SetupError::TripleCheck,
        })
    }
}
