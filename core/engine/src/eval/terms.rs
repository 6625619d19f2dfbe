//! The features of a position that have a weight of their own. The trainer decides what each is worth.

use cozy_chess::{BitBoard, Color, File, Piece, Square, get_king_moves};

use crate::board::{Board, distance, forward};

/// Gives each group of terms the next free range of indices.
macro_rules! terms {
    ($start:expr;) => {
        pub const TERMS: usize = $start;
    };
    ($start:expr; $(#[$doc:meta])* $name:ident: $length:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: usize = $start;
        terms!($name + $length; $($rest)*);
    };
}

const PIECES: usize = Piece::NUM;
/// A queen's 27 moves, and none.
const MOBILITIES: usize = 28;
const LEAD_STEPS: usize = 10;
const FORCE_STEPS: usize = 16;

terms! {
    0;
    MATERIAL: PIECES,
    PIECE_SQUARE: PIECES * Square::NUM,
    MOBILITY: PIECES * MOBILITIES,
    OWN_KING_TROPISM: PIECES * 8,
    ENEMY_KING_TROPISM: PIECES * 8,
    KING_ZONE_ATTACK: PIECES,
    KING_ZONE_ATTACKERS: 8,
    /// Squares by the enemy king that we attack and only the king defends.
    KING_ZONE_HOLES: 9,
    SAFE_CHECK: PIECES,
    /// By whose turn it is, the attacker and the victim.
    THREAT: 2 * PIECES * PIECES,
    HANGING: 2 * PIECES,
    DEFENDED: PIECES,
    PAWN_DEFENDED: PIECES,
    OUTPOST: PIECES,
    /// By the number of sides with a pawn on the piece's file.
    OPEN_FILE: PIECES * 2,
    /// For a piece that keeps to one colour, our pawns and theirs on that colour.
    PAWNS_ON_COLOUR: 2,
    /// The bishop pair, or Mets on both colours.
    BOTH_COLOURS: 1,
    /// Mets of ours that no enemy Met can ever meet.
    UNOPPOSED_METS: 1,
    SPACE: 2,
    /// By rank, and by whether the square ahead is occupied, attacked or free.
    PASSED: 8 * 3,
    PASSED_KING_DISTANCE: 8 * 2,
    PHALANX: 8,
    CHAIN: 8,
    BLOCKED: 8,
    ISOLATED: 1,
    DOUBLED: 1,
    /// By the rank of the nearest pawn on the king's file or beside it, ours and theirs.
    SHELTER_AND_STORM: 8 * 2 * 2,
    /// By the leader's material and its lead, since the same lead can win or not.
    LEAD: FORCE_STEPS * LEAD_STEPS,
    TEMPO: 1,
}

/// The phase with all pieces on the board. It falls to 0 as they leave.
pub const FULL_PHASE: i32 = 24;

#[inline(always)]
pub(super) fn phase<B: Board>(board: &B) -> i32 {
    let weights = if B::IS_MAKRUK { [0, 2, 1, 3, 0, 0] } else { [0, 1, 1, 2, 4, 0] };
    let part = |piece: Piece| weights[piece as usize] * board.pieces(piece).len() as i32;
    (part(Piece::Knight) + part(Piece::Bishop) + part(Piece::Rook) + part(Piece::Queen)).min(FULL_PHASE)
}

#[inline(always)]
pub(super) fn material<B: Board>(board: &B, color: Color) -> i32 {
    let mut sum = 0;
    for piece in Piece::ALL {
        sum += B::VALUES[piece as usize] * board.of(color, piece).len() as i32;
    }
    sum
}

/// What turns a square into the one that `color` would see as White with its king on the left half.
#[inline(always)]
pub(super) fn orientation(board: &impl Board, color: Color) -> usize {
    56 * color as usize + if board.king(color).file() > File::D { 7 } else { 0 }
}

/// Takes each term that one side has, and how often.
pub(super) trait Tally {
    fn add(&mut self, term: usize, times: i32);
}

/// The squares that one side attacks, by each kind of piece and by any.
#[derive(Default)]
struct Attacks {
    by: [BitBoard; PIECES],
    all: BitBoard,
    /// By anything but the king.
    guarded: BitBoard,
}

/// Tallies the terms of White and of Black.
#[inline(always)]
pub(super) fn tally<B: Board>(board: &B, white: &mut impl Tally, black: &mut impl Tally) {
    let white_attacks = pieces(board, Color::White, white);
    let black_attacks = pieces(board, Color::Black, black);
    side(board, Color::White, &white_attacks, &black_attacks, white);
    side(board, Color::Black, &black_attacks, &white_attacks, black);
    let (ours, theirs) = (material(board, Color::White), material(board, Color::Black));
    if ours != theirs {
        let force = (ours.max(theirs) as usize / 220).min(FORCE_STEPS - 1);
        let term = LEAD + force * LEAD_STEPS + (ours.abs_diff(theirs) as usize / 90).min(LEAD_STEPS - 1);
        white.add(term, (ours - theirs).signum());
    }
}

#[inline(always)]
fn side<B: Board>(board: &B, us: Color, ours: &Attacks, theirs: &Attacks, tally: &mut impl Tally) {
    pawns(board, us, ours, theirs, tally);
    threats(board, us, ours, theirs, tally);
    king_safety(board, us, ours, theirs, tally);
    colours(board, us, tally);
    let their_half = BitBoard(if us == Color::White { !0 << 32 } else { !0 >> 32 });
    tally.add(SPACE, count(ours.guarded & their_half & !theirs.by[Piece::Pawn as usize]));
    tally.add(SPACE + 1, count(ours.all & !theirs.all));
    tally.add(TEMPO, i32::from(board.turn() == us));
}

/// Where each piece stands and what it reaches.
#[inline(always)]
fn pieces<B: Board>(board: &B, us: Color, tally: &mut impl Tally) -> Attacks {
    let (king, enemy_king, flip) = (board.king(us), board.king(!us), orientation(board, us));
    let (our_pawns, their_pawns) = (board.of(us, Piece::Pawn), board.of(!us, Piece::Pawn));
    let useful = !(board.colors(us) | pawn_attacks(their_pawns, !us));
    let (zone, our_files, their_files) =
        (get_king_moves(enemy_king), file_fill(our_pawns), file_fill(their_pawns));
    let mut attacks = Attacks::default();
    let mut attackers = 0;
    for square in our_pawns {
        tally.add(PIECE_SQUARE + (square as usize ^ flip), 1);
    }
    attacks.by[Piece::Pawn as usize] = pawn_attacks(our_pawns, us);
    attacks.guarded = attacks.by[Piece::Pawn as usize];
    for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
        let kind = piece as usize;
        for square in board.of(us, piece) {
            let reach = B::attacks(piece, us, square, board.occupied());
            attacks.by[kind] |= reach;
            attackers += usize::from(!reach.is_disjoint(zone));
            tally.add(PIECE_SQUARE + kind * Square::NUM + (square as usize ^ flip), 1);
            tally.add(MOBILITY + kind * MOBILITIES + (reach & useful).len() as usize, 1);
            tally.add(OWN_KING_TROPISM + kind * 8 + distance(square, king), 1);
            tally.add(ENEMY_KING_TROPISM + kind * 8 + distance(square, enemy_king), 1);
        }
        attacks.guarded |= attacks.by[kind];
    }
    attacks.by[Piece::King as usize] = get_king_moves(king);
    attacks.all = attacks.guarded | get_king_moves(king);
    tally.add(PIECE_SQUARE + Piece::King as usize * Square::NUM + (king as usize ^ flip), 1);
    tally.add(KING_ZONE_ATTACKERS + attackers.min(7), 1);
    for piece in [Piece::Rook, Piece::King] {
        let unshielded = board.of(us, piece) & !our_files;
        tally.add(OPEN_FILE + piece as usize * 2, count(unshielded & !their_files));
        tally.add(OPEN_FILE + piece as usize * 2 + 1, count(unshielded & their_files));
    }
    attacks
}

#[inline(always)]
fn threats<B: Board>(board: &B, us: Color, ours: &Attacks, theirs: &Attacks, tally: &mut impl Tally) {
    let to_move = usize::from(board.turn() == us);
    let pawn_cover = ours.by[Piece::Pawn as usize];
    let outposts =
        pawn_cover & !front_span(theirs.by[Piece::Pawn as usize], !us) & !theirs.by[Piece::Pawn as usize];
    for piece in [Piece::Pawn, Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
        let (kind, own, prey) = (piece as usize, board.of(us, piece), board.of(!us, piece));
        tally.add(MATERIAL + kind, count(own));
        tally.add(DEFENDED + kind, count(own & ours.all));
        if matches!(piece, Piece::Knight | Piece::Bishop | Piece::Queen) {
            tally.add(PAWN_DEFENDED + kind, count(own & pawn_cover));
            tally.add(OUTPOST + kind, count(own & outposts));
        }
        if !prey.is_disjoint(ours.all) {
            tally.add(HANGING + to_move * PIECES + kind, count(prey & ours.all & !theirs.all));
            for attacker in 0..PIECES {
                tally.add(
                    THREAT + (to_move * PIECES + attacker) * PIECES + kind,
                    count(prey & ours.by[attacker]),
                );
            }
        }
    }
}

/// Our attack on their king, and our own king's room and cover.
#[inline(always)]
fn king_safety<B: Board>(board: &B, us: Color, ours: &Attacks, theirs: &Attacks, tally: &mut impl Tally) {
    let (king, enemy_king) = (board.king(us), board.king(!us));
    let (zone, safe) = (get_king_moves(enemy_king), !(theirs.all | board.colors(us)));
    for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
        let reach = ours.by[piece as usize];
        let checks = B::attacks(piece, !us, enemy_king, board.occupied());
        tally.add(KING_ZONE_ATTACK + piece as usize, count(reach & zone));
        tally.add(SAFE_CHECK + piece as usize, count(reach & checks & safe));
    }
    tally.add(KING_ZONE_HOLES + (zone & ours.all & !theirs.guarded).len() as usize, 1);
    let flights = get_king_moves(king) & !(theirs.all | board.colors(us));
    tally.add(MOBILITY + Piece::King as usize * MOBILITIES + flights.len() as usize, 1);
    if !B::IS_MAKRUK {
        let front = front_span(king.rank().bitboard(), us) | king.rank().bitboard();
        let middle = (king.file() as usize).clamp(1, 6);
        for file in File::ALL.into_iter().skip(middle - 1).take(3) {
            for (owner, color) in [us, !us].into_iter().enumerate() {
                let pawns = (board.of(color, Piece::Pawn) & file.bitboard() & front).0;
                let nearest = if us == Color::White { pawns.trailing_zeros() } else { pawns.leading_zeros() };
                tally.add(
                    SHELTER_AND_STORM
                        + (owner * 2 + usize::from(file == king.file())) * 8
                        + nearest as usize / 8 % 8,
                    1,
                );
            }
        }
    }
}

/// Bishops and Mets never leave the colour on which they stand.
#[inline(always)]
fn colours<B: Board>(board: &B, us: Color, tally: &mut impl Tally) {
    let bound = board.pieces(if B::IS_MAKRUK { Piece::Queen } else { Piece::Bishop });
    let mut covered = 0;
    for colour in [BitBoard::LIGHT_SQUARES, BitBoard::DARK_SQUARES] {
        let ours = count(bound & colour & board.colors(us));
        covered += i32::from(ours > 0);
        tally.add(PAWNS_ON_COLOUR, ours * count(board.of(us, Piece::Pawn) & colour));
        tally.add(PAWNS_ON_COLOUR + 1, ours * count(board.of(!us, Piece::Pawn) & colour));
        tally.add(UNOPPOSED_METS, ours * i32::from(board.colors(!us).is_disjoint(bound & colour)));
    }
    tally.add(BOTH_COLOURS, covered / 2);
}

#[inline(always)]
fn pawns<B: Board>(board: &B, us: Color, ours: &Attacks, theirs: &Attacks, tally: &mut impl Tally) {
    let (pawns, enemies) = (board.of(us, Piece::Pawn), board.of(!us, Piece::Pawn));
    let rank = |square: Square| square.rank().relative_to(us) as usize;
    tally.add(ISOLATED, count(pawns & !beside(file_fill(pawns))));
    tally.add(DOUBLED, count(pawns & front_span(pawns, us)));
    let groups = [
        (PHALANX, beside(pawns)),
        (CHAIN, ours.by[Piece::Pawn as usize]),
        (BLOCKED, forward(board.colors(!us), !us)),
    ];
    for (term, squares) in groups {
        // A Bia lives on three ranks, and so few are quicker to count than to visit.
        for rank in if B::IS_MAKRUK { 2..5 } else { 1..7 } {
            let line = cozy_chess::Rank::ALL[rank].relative_to(us).bitboard();
            tally.add(term + rank, count(pawns & squares & line));
        }
    }
    for pawn in pawns & !front_span(enemies | beside(enemies), !us) {
        let next = forward(pawn.bitboard(), us);
        let way = if board.occupied().is_disjoint(next) {
            1 + usize::from(theirs.all.is_disjoint(next))
        } else {
            0
        };
        tally.add(PASSED + rank(pawn) * 3 + way, 1);
        let stop = next.next_square().unwrap_or(pawn);
        tally.add(PASSED_KING_DISTANCE + rank(pawn) * 2, distance(stop, board.king(us)) as i32);
        tally.add(PASSED_KING_DISTANCE + rank(pawn) * 2 + 1, distance(stop, board.king(!us)) as i32);
    }
}

#[inline(always)]
fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
}

#[inline(always)]
pub(super) fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares & !File::H.bitboard()).0 << 1 | (squares & !File::A.bitboard()).0 >> 1)
}

#[inline(always)]
pub(crate) fn pawn_attacks(pawns: BitBoard, color: Color) -> BitBoard {
    beside(forward(pawns, color))
}

/// Every square in front of one of `squares`, as `color` moves.
#[inline(always)]
fn front_span(squares: BitBoard, color: Color) -> BitBoard {
    let mut bits = forward(squares, color).0;
    for shift in [8, 16, 32] {
        bits |= if color == Color::White { bits << shift } else { bits >> shift };
    }
    BitBoard(bits)
}

#[inline(always)]
pub(super) fn file_fill(squares: BitBoard) -> BitBoard {
    squares | front_span(squares, Color::White) | front_span(squares, Color::Black)
}
