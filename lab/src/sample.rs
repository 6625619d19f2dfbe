//! The training data: positions from the engine's own games, 32 bytes each.

use chatur_rules::{BitBoard, Piece, Placement, Position, Role, Setup, SetupError, Side, Variant};

/// The centipawns at which the odds of winning are e to 1.
const CENTIPAWNS_PER_LOGIT: f32 = 200.0;

/// The expected result, from 0 to 1.
pub fn win_chance(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sample {
    pub placement: Placement,
    pub turn: Side,
    /// The expected result for the side to move, by the search of this position.
    pub searched: f32,
    /// Likewise by the rest of the game, with nearer searches counting for more.
    pub hindsight: f32,
    /// The game's number in its run, which tells a resumed run where to go on.
    pub game: u32,
}

impl Sample {
    pub const BYTES: usize = 32;

    /// The occupied squares, four bits for each piece, the two results, and the game with the turn.
    pub fn to_bytes(&self) -> [u8; Sample::BYTES] {
        let (mut occupied, mut pieces) = (BitBoard::EMPTY, 0u128);
        for (index, (square, piece)) in self.placement.pieces().enumerate() {
            occupied |= square.bitboard();
            pieces |= (piece.role as u128 * 2 + piece.side as u128) << (4 * index);
        }
        let fraction = |result: f32| (result * f32::from(u16::MAX)).round() as u16;
        let mut bytes = [0; Sample::BYTES];
        bytes[..8].copy_from_slice(&occupied.0.to_le_bytes());
        bytes[8..24].copy_from_slice(&pieces.to_le_bytes());
        bytes[24..26].copy_from_slice(&fraction(self.searched).to_le_bytes());
        bytes[26..28].copy_from_slice(&fraction(self.hindsight).to_le_bytes());
        bytes[28..].copy_from_slice(&(self.game << 1 | self.turn as u32).to_le_bytes());
        bytes
    }

    pub fn from_bytes(bytes: &[u8; Sample::BYTES]) -> Sample {
        let field = |start: usize, end: usize| {
            bytes[start..end].iter().rev().fold(0u128, |number, &byte| number << 8 | u128::from(byte))
        };
        let (mut placement, mut pieces) = (Placement::EMPTY, field(8, 24));
        for square in BitBoard(field(0, 8) as u64) {
            let role = Role::ALL.get(pieces as usize >> 1 & 7);
            placement[square] = role.map(|&role| Piece::new(Side::ALL[pieces as usize & 1], role));
            pieces >>= 4;
        }
        Sample {
            placement,
            turn: Side::ALL[field(28, 32) as usize & 1],
            searched: field(24, 26) as f32 / f32::from(u16::MAX),
            hindsight: field(26, 28) as f32 / f32::from(u16::MAX),
            game: field(28, 32) as u32 >> 1,
        }
    }

    pub fn position(&self, variant: Variant) -> Result<Position, SetupError> {
        Setup::new(variant, self.placement.clone(), self.turn).validate()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_survives_its_bytes() {
        let placement = Position::start(Variant::Makruk).placement();
        let sample = Sample { placement, turn: Side::Black, searched: 1.0, hindsight: 0.0, game: 70_000 };
        assert_eq!(Sample::from_bytes(&sample.to_bytes()), sample);
    }
}
