//! Pieces on squares, and the first field of a FEN that spells them.

use std::ops::{Index, IndexMut};

use cozy_chess::{File, Rank, Square};

use crate::{Piece, Role, Side, Variant};

/// Any arrangement of pieces, legal or not.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Placement([Option<Piece>; Square::NUM]);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
#[non_exhaustive]
pub enum PlacementError {
    RankCount(usize),
    RankLength(Rank),
    UnknownPiece { letter: char, rank: Rank, variant: Variant },
}

impl Placement {
    pub const EMPTY: Placement = Placement([None; Square::NUM]);

    /// Reads a placement field such as `4k3/8/8/8/8/8/4P3/4K3`.
    pub fn parse(variant: Variant, field: &str) -> Result<Placement, PlacementError> {
        let rank_count = field.split('/').count();
        if rank_count != Rank::NUM {
            return Err(PlacementError::RankCount(rank_count));
        }
        let mut placement = Placement::EMPTY;
        for (rank, row) in Rank::ALL.into_iter().rev().zip(field.split('/')) {
            placement.read_rank(variant, rank, row)?;
        }
        Ok(placement)
    }

    fn read_rank(&mut self, variant: Variant, rank: Rank, row: &str) -> Result<(), PlacementError> {
        let mut file = 0;
        let mut letters = row.chars().peekable();
        while let Some(letter) = letters.next() {
            if let Some(empty @ 1..) = letter.to_digit(10) {
                file += empty as usize;
                continue;
            }
            let role = variant.role(letter).ok_or(PlacementError::UnknownPiece { letter, rank, variant })?;
            let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
            let promoted =
                variant == Variant::Makruk && role == Role::Queen && letters.next_if_eq(&'~').is_some();
            let square = Square::new(File::try_index(file).ok_or(PlacementError::RankLength(rank))?, rank);
            self[square] = Some(Piece { side, role, promoted });
            file += 1;
        }
        if file == File::NUM { Ok(()) } else { Err(PlacementError::RankLength(rank)) }
    }

    /// The placement field of a FEN.
    pub fn to_field(&self, variant: Variant) -> String {
        let mut field = String::with_capacity(72);
        for rank in Rank::ALL.into_iter().rev() {
            let mut empty = 0;
            for file in File::ALL {
                let Some(piece) = self[Square::new(file, rank)] else {
                    empty += 1;
                    continue;
                };
                if empty > 0 {
                    field.push(char::from(b'0' + std::mem::take(&mut empty)));
                }
                let letter = variant.letter(piece.role);
                field.push(if piece.side == Side::White { letter } else { letter.to_ascii_lowercase() });
                if piece.promoted {
                    field.push('~');
                }
            }
            if empty > 0 {
                field.push(char::from(b'0' + empty));
            }
            if rank != Rank::First {
                field.push('/');
            }
        }
        field
    }

    /// Every piece with its square, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        Square::ALL.into_iter().filter_map(|square| Some((square, self[square]?)))
    }

    pub fn count(&self, side: Side, role: Role) -> usize {
        self.pieces().filter(|(_, piece)| piece.side == side && piece.role == role).count()
    }
}

impl Index<Square> for Placement {
    type Output = Option<Piece>;

    fn index(&self, square: Square) -> &Option<Piece> {
        &self.0[square as usize]
    }
}

impl IndexMut<Square> for Placement {
    fn index_mut(&mut self, square: Square) -> &mut Option<Piece> {
        &mut self.0[square as usize]
    }
}
