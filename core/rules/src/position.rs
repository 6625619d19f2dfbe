//! A validated position of either game, and its moves.

use cozy_chess::{BitBoard, File, Square};

use crate::{
    Castling, Game, IllegalMove, Move, PerSide, Piece, Placement, Role, Setup, Side, Variant, chess, makruk,
};

/// The bitboards behind a position, which a search works on directly.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Board {
    Chess(cozy_chess::Board),
    Makruk(makruk::Board),
}

/// The two boards share their method names and no trait.
macro_rules! on_board {
    ($position:expr, $board:ident => $body:expr) => {
        match &$position.board {
            Board::Chess($board) => $body,
            Board::Makruk($board) => $body,
        }
    };
}

/// A legal position. It knows nothing of repetition or counts: [`Game`] does.
///
/// ```
/// use chatur_rules::{Position, Variant};
///
/// // Playing a move gives a new position, and leaves the old one as it was.
/// let mut position = Position::start(Variant::Chess);
/// for text in ["e4", "f5", "Qh5+"] {
///     position = position.play(position.read_move(text)?)?;
/// }
/// assert!(position.in_check());
/// assert_eq!(position.legal_moves(), [position.read_move("g6")?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    board: Board,
    flipped_pawns: BitBoard,
    quiet_plies: u32,
    move_number: u32,
}

impl Position {
    pub(crate) fn new(board: Board, flipped_pawns: BitBoard, quiet_plies: u32, move_number: u32) -> Position {
        Position { board, flipped_pawns, quiet_plies, move_number }
    }

    pub fn start(variant: Variant) -> Position {
        Game::new(variant).position().clone()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn variant(&self) -> Variant {
        match self.board {
            Board::Chess(_) => Variant::Chess,
            Board::Makruk(_) => Variant::Makruk,
        }
    }

    pub fn turn(&self) -> Side {
        on_board!(self, board => board.side_to_move().into())
    }

    /// Plies since a capture or a pawn move.
    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    pub fn occupied(&self) -> BitBoard {
        on_board!(self, board => board.occupied())
    }

    pub fn side_pieces(&self, side: Side) -> BitBoard {
        on_board!(self, board => board.colors(side.into()))
    }

    pub fn pieces(&self, side: Side, role: Role) -> BitBoard {
        on_board!(self, board => board.colored_pieces(side.into(), role.into()))
    }

    /// The worth of a side's pieces, by [`Variant::value`].
    pub fn material(&self, side: Side) -> i32 {
        Role::ALL
            .into_iter()
            .map(|role| self.variant().value(role) * self.pieces(side, role).len() as i32)
            .sum()
    }

    pub fn king(&self, side: Side) -> Square {
        on_board!(self, board => board.king(side.into()))
    }

    pub fn in_check(&self) -> bool {
        on_board!(self, board => !board.checkers().is_empty())
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let role = on_board!(self, board => board.piece_on(square))?.into();
        let side = if self.side_pieces(Side::White).has(square) { Side::White } else { Side::Black };
        Some(Piece { side, role, promoted: self.flipped_pawns.has(square) })
    }

    pub fn placement(&self) -> Placement {
        let mut placement = Placement::EMPTY;
        for square in self.occupied() {
            placement[square] = self.piece_at(square);
        }
        placement
    }

    pub fn to_setup(&self) -> Setup {
        let mut setup = Setup::new(self.variant(), self.placement(), self.turn());
        (setup.quiet_plies, setup.move_number) = (self.quiet_plies, self.move_number);
        if let Board::Chess(board) = &self.board {
            setup.en_passant = chess::en_passant_square(board);
            setup.castling = PerSide::from_fn(|side| {
                let rights = board.castle_rights(side.into());
                Castling { short: rights.short.is_some(), long: rights.long.is_some() }
            });
        }
        setup
    }

    /// Equal for positions that are the same under the repetition rule.
    pub fn key(&self) -> u64 {
        match &self.board {
            Board::Chess(board) if chess::en_passant_square(board).is_none() => board.hash_without_ep(),
            Board::Chess(board) => board.hash(),
            Board::Makruk(board) => board.hash(),
        }
    }

    /// Whether `side` has the material to mate, with the other's help.
    pub(crate) fn can_mate(&self, side: Side) -> bool {
        match &self.board {
            Board::Chess(board) => chess::can_mate(board, side.into()),
            Board::Makruk(_) => self.side_pieces(side).len() > 1,
        }
    }

    /// Visits the legal moves of the pieces on `origins`.
    pub(crate) fn for_each_move(&self, origins: BitBoard, mut visit: impl FnMut(Move)) {
        match &self.board {
            Board::Chess(board) => {
                board.generate_moves_for(origins, |moves| {
                    moves.into_iter().for_each(|played| visit(self.player_move(played)));
                    false
                });
            }
            Board::Makruk(board) => board.generate_targets(BitBoard::FULL, |piece, from, targets| {
                if origins.has(from) {
                    for to in targets {
                        visit(self.player_move(board.complete_move(piece, from, to)));
                    }
                }
            }),
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.for_each_move(BitBoard::FULL, |played| moves.push(played));
        moves
    }

    pub(crate) fn has_legal_move(&self) -> bool {
        match &self.board {
            Board::Chess(board) => board.generate_moves(|_| true),
            Board::Makruk(board) => {
                let mut all = BitBoard::EMPTY;
                board.generate_targets(BitBoard::FULL, |_, _, targets| all |= targets);
                !all.is_empty()
            }
        }
    }

    pub fn is_checkmate(&self) -> bool {
        self.in_check() && !self.has_legal_move()
    }

    pub fn is_legal(&self, played: Move) -> bool {
        let mut found = false;
        self.for_each_move(played.from.bitboard(), |legal| found |= legal == played);
        found
    }

    pub(crate) fn is_castling(&self, played: Move) -> bool {
        matches!(&self.board, Board::Chess(board) if chess::is_castling(board, played))
    }

    /// The piece that a legal move takes.
    pub fn captured(&self, played: Move) -> Option<Piece> {
        let pawn_takes =
            self.pieces(self.turn(), Role::Pawn).has(played.from) && played.from.file() != played.to.file();
        self.piece_at(played.to).or(pawn_takes.then_some(Piece::new(!self.turn(), Role::Pawn)))
    }

    /// A move of [`Position::board`] as players see it.
    pub fn player_move(&self, played: cozy_chess::Move) -> Move {
        match &self.board {
            Board::Chess(board) => chess::from_board_move(board, played),
            Board::Makruk(_) => {
                Move { from: played.from, to: played.to, promotion: played.promotion.map(Into::into) }
            }
        }
    }

    /// A move as [`Position::board`] takes it.
    pub(crate) fn board_move(&self, played: Move) -> cozy_chess::Move {
        match &self.board {
            Board::Chess(board) => chess::to_board_move(board, played),
            Board::Makruk(_) => cozy_chess::Move {
                from: played.from,
                to: played.to,
                promotion: played.promotion.map(Into::into),
            },
        }
    }

    /// The position after a move, or why the move is illegal.
    pub fn play(&self, played: Move) -> Result<Position, IllegalMove> {
        if self.is_legal(played) {
            Ok(self.play_unchecked(played))
        } else {
            Err(self.explain_refusal(played))
        }
    }

    pub(crate) fn play_unchecked(&self, played: Move) -> Position {
        let mut next = self.clone();
        let board_move = self.board_move(played);
        match &mut next.board {
            Board::Chess(board) => board.play_unchecked(board_move),
            Board::Makruk(board) => {
                board.play_unchecked(board_move);
                next.flipped_pawns &= !(played.from.bitboard() | played.to.bitboard());
                if played.promotion.is_some() || self.flipped_pawns.has(played.from) {
                    next.flipped_pawns |= played.to.bitboard();
                }
            }
        }
        next.count_ply();
        if self.occupied().has(played.to) || self.pieces(self.turn(), Role::Pawn).has(played.from) {
            next.quiet_plies = 0;
        }
        next
    }

    /// The position after a null move, as annotators write to show a threat.
    pub fn pass(&self) -> Result<Position, IllegalMove> {
        let board = match &self.board {
            Board::Chess(board) => board.null_move().map(Board::Chess),
            Board::Makruk(board) => board.null_move().map(Board::Makruk),
        };
        let mut next = Position { board: board.ok_or(IllegalMove::PassInCheck)?, ..*self };
        next.count_ply();
        Ok(next)
    }

    fn count_ply(&mut self) {
        self.quiet_plies = self.quiet_plies.saturating_add(1);
        self.move_number = self.move_number.saturating_add(u32::from(self.turn() == Side::White));
    }

    fn explain_refusal(&self, played: Move) -> IllegalMove {
        let Move { from, to, promotion } = played;
        let Some(piece) = self.piece_at(from) else {
            return IllegalMove::EmptySquare(from);
        };
        let promoting = Move { promotion: Some(Role::Queen), ..played };
        if piece.side != self.turn() {
            IllegalMove::WrongTurn(self.turn())
        } else if promotion.is_none() && self.is_legal(promoting) {
            IllegalMove::NeedsPromotion(promoting.to_uci(self.variant()))
        } else if self.is_legal(promoting) || self.is_legal(Move { promotion: None, ..played }) {
            IllegalMove::WrongPromotion
        } else if self.is_castling(played) {
            IllegalMove::CannotCastle
        } else if self.reach(piece, from, self.occupied(), self.side_pieces(!piece.side)).has(to)
            && !self.side_pieces(piece.side).has(to)
        {
            IllegalMove::KingInCheck
        } else {
            IllegalMove::OutOfReach { piece: self.variant().role_name(piece.role), from, to }
        }
    }

    /// Where a piece goes if checks are ignored. A pawn takes only on `prey`.
    fn reach(&self, piece: Piece, from: Square, blockers: BitBoard, prey: BitBoard) -> BitBoard {
        let attacks = self.variant().attacks(piece, from, blockers);
        match piece.role {
            Role::Pawn => (attacks & prey) | self.variant().pawn_pushes(piece, from, blockers),
            _ => attacks,
        }
    }

    /// Where the piece on `from` might go once the other side has moved, whatever stands in the way now.
    pub fn premove_targets(&self, from: Square) -> BitBoard {
        let Some(piece) = self.piece_at(from) else {
            return BitBoard::EMPTY;
        };
        let mut targets = self.reach(piece, from, BitBoard::EMPTY, BitBoard::FULL);
        if let (Role::King, Board::Chess(board)) = (piece.role, &self.board) {
            let rights = board.castle_rights(piece.side.into());
            for (right, file) in [(rights.short, File::G), (rights.long, File::C)] {
                if right.is_some() {
                    targets |= Square::new(file, from.rank()).bitboard();
                }
            }
        }
        targets
    }
}
