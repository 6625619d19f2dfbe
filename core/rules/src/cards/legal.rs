//! How the pieces move, and which moves leave the mover's king safe.

use cozy_chess::{
    get_between_rays, get_bishop_moves, get_bishop_rays, get_king_moves, get_knight_moves, get_line_rays,
    get_rook_moves, get_rook_rays,
};

use super::{IllegalAction, Move, Piece, Position, Roles, Seat};
use crate::{BitBoard, Role, Square};

/// The squares on which a piece could capture. A pawn captures on all four diagonal neighbours.
#[inline]
pub fn attacks(role: Role, from: Square, occupied: BitBoard) -> BitBoard {
    match role {
        Role::Pawn => get_king_moves(from) & get_bishop_rays(from),
        Role::Knight => get_knight_moves(from),
        Role::Bishop => get_bishop_moves(from, occupied),
        Role::Rook => get_rook_moves(from, occupied),
        Role::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Role::King => get_king_moves(from),
    }
}

/// Where a piece can go, whoever stands there. A pawn's slide and a bishop's side step capture nothing.
#[inline]
fn reach(role: Role, from: Square, occupied: BitBoard) -> BitBoard {
    let attacks = attacks(role, from, occupied);
    match role {
        Role::Pawn => (attacks & occupied) | (get_rook_moves(from, occupied) - occupied),
        Role::Bishop => attacks | ((get_king_moves(from) & get_rook_rays(from)) - occupied),
        _ => attacks,
    }
}

/// What the opponents' pieces demand of the player to move.
struct Pressure {
    /// Where a piece other than the king must land: anywhere, unless the king is in check.
    answers: BitBoard,
    /// Pieces that stand alone between the king and an attacker.
    pinned: BitBoard,
}

impl Position {
    /// The opponents' pieces that attack a seat's king, whatever the cards.
    pub fn checkers(&self, seat: Seat) -> BitBoard {
        let (king, occupied) = (self.king(seat), self.occupied());
        let mut checkers = BitBoard::EMPTY;
        for role in Role::ALL {
            // Every piece attacks alike in all directions, so look outward from the king.
            checkers |= attacks(role, king, occupied) & self.opposing(seat, role);
        }
        checkers
    }

    #[inline]
    pub fn in_check(&self, seat: Seat) -> bool {
        !self.checkers(seat).is_empty()
    }

    /// For each of `roles`, where the player to move may legally put that piece. A captured piece's only
    /// target is its home square.
    pub fn targets(&self, roles: Roles) -> [BitBoard; 6] {
        let seat = self.turn();
        let (king, occupied, pressure) = (self.king(seat), self.occupied(), self.pressure());
        let closed = Seat::ALL.iter().fold(self.pieces(seat), |set, &any| set | self.king(any).bitboard());
        Role::ALL.map(|role| {
            let targets = match self.square_of(seat, role) {
                _ if !roles.has(role) => BitBoard::EMPTY,
                Some(_) if role == Role::King => get_king_moves(king) - self.barred_to_king(),
                Some(from) if pressure.pinned.has(from) => {
                    reach(role, from, occupied) & pressure.answers & get_line_rays(king, from)
                }
                Some(from) => reach(role, from, occupied) & pressure.answers,
                None if self.tokens()[seat.team()] == 0 => BitBoard::EMPTY,
                None => Piece { seat, role }.home().bitboard() & pressure.answers,
            };
            targets - closed
        })
    }

    /// Each legal move once, whichever card pays. A forced pass is `[Move::Pass]`, and mate is empty.
    pub fn legal_moves(&self, roles: Roles) -> Vec<Move> {
        let targets = Role::ALL.into_iter().zip(self.targets(roles));
        let moves: Vec<_> = targets
            .flat_map(|(role, squares)| squares.into_iter().map(move |to| self.move_of(role, to)))
            .collect();
        if moves.is_empty() && !self.in_check(self.turn()) { vec![Move::Pass] } else { moves }
    }

    /// Why the board forbids a move or re-entry, whatever the cards. Otherwise its piece and target.
    pub fn validate(&self, played: Move) -> Result<(Role, Square), IllegalAction> {
        let (role, to) = match played {
            Move::Step { from, to } => (self.validate_step(from, to)?, to),
            Move::Enter { role, to } => (self.validate_entry(role, to)?, to),
            Move::Pass => return Err(IllegalAction::CannotPass),
        };
        match self.piece_on(to) {
            Some(piece) if piece.seat == self.turn() => Err(IllegalAction::OwnPiece(to)),
            Some(piece) if piece.role == Role::King => Err(IllegalAction::KingInTheWay(to)),
            _ if self.targets(Roles::ALL)[role as usize].has(to) => Ok((role, to)),
            _ => Err(IllegalAction::KingInCheck),
        }
    }

    fn validate_step(&self, from: Square, to: Square) -> Result<Role, IllegalAction> {
        let Piece { seat, role } = self.piece_on(from).ok_or(IllegalAction::EmptySquare(from))?;
        if seat != self.turn() {
            Err(IllegalAction::NotYours(from, seat))
        } else if !reach(role, from, self.occupied()).has(to) {
            Err(IllegalAction::OutOfReach { role, from, to })
        } else {
            Ok(role)
        }
    }

    fn validate_entry(&self, role: Role, to: Square) -> Result<Role, IllegalAction> {
        let seat = self.turn();
        let home = Piece { seat, role }.home();
        if self.square_of(seat, role).is_some() {
            Err(IllegalAction::NotCaptured(role))
        } else if to != home {
            Err(IllegalAction::NotHome { role, home })
        } else if self.tokens()[seat.team()] == 0 {
            Err(IllegalAction::NoToken)
        } else {
            Ok(role)
        }
    }

    /// The squares of both opponents' pieces of one kind.
    #[inline]
    fn opposing(&self, seat: Seat, role: Role) -> BitBoard {
        let at = |opponent| self.square_of(opponent, role).map_or(BitBoard::EMPTY, Square::bitboard);
        at(seat.next()) | at(seat.next().partner())
    }

    fn pressure(&self) -> Pressure {
        let (seat, occupied) = (self.turn(), self.occupied());
        let king = self.king(seat);
        let mut pressure = Pressure { answers: BitBoard::FULL, pinned: BitBoard::EMPTY };
        for role in Role::ALL {
            for attacker in attacks(role, king, BitBoard::EMPTY) & self.opposing(seat, role) {
                let between = get_between_rays(king, attacker);
                match (between & occupied).len() {
                    0 => pressure.answers &= between | attacker.bitboard(),
                    1 => pressure.pinned |= between & occupied,
                    _ => {}
                }
            }
        }
        pressure
    }

    /// What the opponents attack once the king of the player to move has left its square.
    fn barred_to_king(&self) -> BitBoard {
        let seat = self.turn();
        let occupied = self.occupied() ^ self.king(seat).bitboard();
        let mut barred = BitBoard::EMPTY;
        for role in Role::ALL {
            for from in self.opposing(seat, role) {
                barred |= attacks(role, from, occupied);
            }
        }
        barred
    }
}
