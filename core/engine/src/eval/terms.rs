//! The features of a position that have a weight of their own. The trainer decides what each is worth.

use cozy_chess::{BitBoard, Color, File, Piece, Square, get_king_moves};

use crate::board::{Board, beside, distance, forward, knight_attacks, pawn_attacks};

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
/// Files to either side, and ranks ahead or behind, that a [`bearing`] tells apart.
const REACH: usize = 5;
const BEARINGS: usize = (REACH + 1) * (2 * REACH + 1);
const LEAD_STEPS: usize = 10;
const FORCE_STEPS: usize = 16;

terms! {
    0;
    MATERIAL: PIECES,
    /// By how many of each kind a side has, since pieces help each other or get in each other's way.
    FORCE: 3 * 3 * 3 * 6,
    MOBILITY: PIECES * MOBILITIES,
    /// By the piece, and its [`bearing`] from the king.
    OWN_KING_TROPISM: PIECES * BEARINGS,
    ENEMY_KING_TROPISM: PIECES * BEARINGS,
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
    /// Enemy pieces that a pawn could attack with a safe step.
    PAWN_PUSH_THREAT: 1,
    /// Squares from which a knight could safely attack the queen, or in Makruk a Ruea.
    KNIGHT_THREAT: 1,
    /// Of the side to move.
    PINNED: 2,
    CASTLING_RIGHTS: 1,
    /// With nothing but pawns to stop it, a passed pawn that the king cannot catch.
    UNSTOPPABLE: 1,
}

#[inline(always)]
pub(super) fn material<B: Board>(board: &B, color: Color) -> i32 {
    let mut sum = 0;
    for piece in Piece::ALL {
        sum += B::VALUES[piece as usize] * board.of(color, piece).len() as i32;
    }
    sum
}

/// Where `square` lies from `king`, as `us` faces, with left and right alike.
#[inline(always)]
fn bearing(us: Color, king: Square, square: Square) -> usize {
    static BY_SQUARES: [[u8; Square::NUM]; Square::NUM] = {
        let (mut table, mut pair) = ([[0; _]; _], 0);
        while pair < Square::NUM * Square::NUM {
            let (king, square) = (pair / Square::NUM, pair % Square::NUM);
            let (files, ranks) =
                ((king % 8).abs_diff(square % 8), (square / 8 + REACH).saturating_sub(king / 8));
            let (files, ranks) = (
                if files > REACH { REACH } else { files },
                if ranks > 2 * REACH { 2 * REACH } else { ranks },
            );
            table[king][square] = (ranks * (REACH + 1) + files) as u8;
            pair += 1;
        }
        table
    };
    BY_SQUARES[king.relative_to(us) as usize][square.relative_to(us) as usize].into()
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

/// Tallies the terms of White and of Black, and returns White's lead in material.
#[inline(always)]
pub(super) fn tally<B: Board>(board: &B, white: &mut impl Tally, black: &mut impl Tally) -> i32 {
    let white_attacks = pieces(board, Color::White, white);
    let black_attacks = pieces(board, Color::Black, black);
    side(board, Color::White, &white_attacks, &black_attacks, white);
    side(board, Color::Black, &black_attacks, &white_attacks, black);
    let (ours, theirs) = (material(board, Color::White), material(board, Color::Black));
    if ours != theirs {
        let force = (ours.max(theirs) as usize / 220).min(FORCE_STEPS - 1);
        let term = LEAD + force * LEAD_STEPS + (ours.abs_diff(theirs) as usize / 90).min(LEAD_STEPS - 1);
        if ours > theirs { white.add(term, 1) } else { black.add(term, 1) }
    }
    ours - theirs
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
    let pinned = if board.turn() == us { board.pinned() & board.colors(us) } else { BitBoard::EMPTY };
    tally.add(PINNED, count(pinned & board.pieces(Piece::Pawn)));
    tally.add(PINNED + 1, count(pinned & !board.pieces(Piece::Pawn)));
    let [pawns, knights, bishops, rooks, queens, _] =
        Piece::ALL.map(|piece| board.of(us, piece).len() as usize);
    let rest = if B::IS_MAKRUK { (pawns + queens).min(5) } else { 3 * queens.min(1) + pawns.min(2) };
    tally.add(FORCE + ((rest * 3 + rooks.min(2)) * 3 + bishops.min(2)) * 3 + knights.min(2), 1);
    if !B::IS_MAKRUK {
        tally.add(CASTLING_RIGHTS, board.castling_rooks(us).len() as i32);
    }
}

/// Where each piece stands and what it reaches.
#[inline(always)]
fn pieces<B: Board>(board: &B, us: Color, tally: &mut impl Tally) -> Attacks {
    let (king, enemy_king) = (board.king(us), board.king(!us));
    let (our_pawns, their_pawns) = (board.of(us, Piece::Pawn), board.of(!us, Piece::Pawn));
    let useful = !(board.colors(us) | pawn_attacks(their_pawns, !us));
    let (zone, our_files, their_files) =
        (get_king_moves(enemy_king), file_fill(our_pawns), file_fill(their_pawns));
    let mut attacks = Attacks::default();
    let mut attackers = 0;
    for square in our_pawns {
        tally.add(OWN_KING_TROPISM + bearing(us, king, square), 1);
        tally.add(ENEMY_KING_TROPISM + bearing(us, enemy_king, square), 1);
    }
    attacks.by[Piece::Pawn as usize] = pawn_attacks(our_pawns, us);
    attacks.guarded = attacks.by[Piece::Pawn as usize];
    for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
        let kind = piece as usize;
        for square in board.of(us, piece) {
            let reach = B::attacks(piece, us, square, board.occupied());
            attacks.by[kind] |= reach;
            attackers += usize::from(!reach.is_disjoint(zone));
            tally.add(MOBILITY + kind * MOBILITIES + (reach & useful).len() as usize, 1);
            tally.add(OWN_KING_TROPISM + kind * BEARINGS + bearing(us, king, square), 1);
            tally.add(ENEMY_KING_TROPISM + kind * BEARINGS + bearing(us, enemy_king, square), 1);
        }
        attacks.guarded |= attacks.by[kind];
    }
    attacks.by[Piece::King as usize] = get_king_moves(king);
    attacks.all = attacks.guarded | get_king_moves(king);
    tally.add(ENEMY_KING_TROPISM + Piece::King as usize * BEARINGS + bearing(us, enemy_king, king), 1);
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
    let safe = !theirs.by[Piece::Pawn as usize] & (ours.all | !theirs.all);
    let steps = forward(board.of(us, Piece::Pawn), us) & !board.occupied() & safe;
    tally.add(PAWN_PUSH_THREAT, count(pawn_attacks(steps, us) & board.officers(!us)));
    let heavy = board.of(!us, if B::IS_MAKRUK { Piece::Rook } else { Piece::Queen });
    tally.add(
        KNIGHT_THREAT,
        count(knight_attacks(heavy) & ours.by[Piece::Knight as usize] & !(theirs.all | board.colors(us))),
    );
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
        if !B::IS_MAKRUK && board.officers(!us).is_empty() {
            let goal = Square::new(pawn.file(), cozy_chess::Rank::Eighth.relative_to(us));
            let head_start = usize::from(board.turn() != us);
            tally.add(
                UNSTOPPABLE,
                i32::from((7 - rank(pawn)).min(5) + head_start < distance(goal, board.king(!us))),
            );
        }
    }
}

#[inline(always)]
fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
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
