//! Numbers the formations of an ending, with mirror images counted once.

use cozy_chess::{BitBoard, Color, Piece, Square, get_king_moves};

use crate::board::Board;

const SLOTS: usize = 3;

/// The chaser's pieces. It plays up the board, as White.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Force {
    is_makruk: bool,
    pub(super) pieces: [Option<Piece>; SLOTS],
}

impl Force {
    /// The ending on this board, if it is small enough to solve: one or two pieces, or three Mets.
    pub(crate) fn of<B: Board>(board: &B) -> Option<Force> {
        let officers = board.officers(chaser(board)?);
        let mut kinds = Piece::ALL
            .into_iter()
            .flat_map(|piece| (officers & board.pieces(piece)).into_iter().map(move |_| piece));
        let pieces = [kinds.next(), kinds.next(), kinds.next()];
        let fits = pieces[2].is_none() || (B::IS_MAKRUK && officers.is_subset(board.pieces(Piece::Queen)));
        (fits && pieces[0].is_some()).then_some(Force { is_makruk: B::IS_MAKRUK, pieces })
    }

    pub(crate) fn len(self) -> usize {
        self.pieces.iter().flatten().count()
    }

    /// The slot, kind and square of each piece that is still there.
    #[inline(always)]
    pub(super) fn standing(self, formation: Formation) -> impl Iterator<Item = (usize, Piece, Square)> {
        (0..SLOTS)
            .filter(move |&slot| formation.pieces[slot] != formation.king)
            .filter_map(move |slot| Some((slot, self.pieces[slot]?, formation.pieces[slot])))
    }

    /// Every square that the chaser attacks, also those behind the lone king.
    #[inline(always)]
    pub(super) fn fence<B: Board>(self, formation: Formation) -> BitBoard {
        self.standing(formation).fold(get_king_moves(formation.king), |fence, (_, piece, square)| {
            fence | B::attacks(piece, Color::White, square, formation.occupied())
        })
    }
}

/// The side that faces a lone king with no pawn and at most three pieces.
#[inline(always)]
pub(super) fn chaser(board: &impl Board) -> Option<Color> {
    if !board.pieces(Piece::Pawn).is_empty() || board.occupied().len() as usize > SLOTS + 2 {
        return None;
    }
    Color::ALL.into_iter().find(|&color| board.colors(!color).0.is_power_of_two())
}

/// The squares of the chaser's king and pieces. A piece that is gone stands on its king's square.
#[derive(Clone, Copy)]
pub(super) struct Formation {
    pub(super) king: Square,
    pub(super) pieces: [Square; SLOTS],
}

impl Formation {
    #[inline(always)]
    pub(super) fn occupied(self) -> BitBoard {
        self.pieces.into_iter().fold(self.king.bitboard(), |all, square| all | square.bitboard())
    }

    #[inline(always)]
    pub(super) fn with(mut self, slot: usize, square: Square) -> Formation {
        self.pieces[slot] = square;
        self
    }

    #[inline(always)]
    pub(super) fn with_king(self, king: Square) -> Formation {
        Formation { king, pieces: self.pieces.map(|square| if square == self.king { king } else { square }) }
    }
}

/// One of the board's eight symmetries. Its bits mirror the files, mirror the ranks, and swap the two.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(u8);

impl Symmetry {
    #[inline(always)]
    pub(super) fn square(self, square: Square) -> Square {
        let mirrored = square as usize ^ [0, 7, 56, 63][self.0 as usize & 3];
        Square::ALL[if self.0 < 4 { mirrored } else { mirrored >> 3 | mirrored << 3 } & 63]
    }

    #[inline(always)]
    pub(super) fn squares(self, squares: BitBoard) -> BitBoard {
        if self.0 == 0 { squares } else { squares.into_iter().map(|square| self.square(square)).collect() }
    }

    #[inline(always)]
    pub(super) fn formation(self, Formation { king, pieces }: Formation) -> Formation {
        Formation { king: self.square(king), pieces: pieces.map(|square| self.square(square)) }
    }
}

pub(super) struct Layout {
    pub(super) force: Force,
    /// Pieces of one kind may stand in any order, so only one order is numbered.
    is_uniform: bool,
    /// The squares to which some symmetry brings the chaser's king from anywhere.
    homes: Vec<Square>,
    home_numbers: [usize; Square::NUM],
    /// For each square, the symmetries that bring it home. On a diagonal there are two.
    ways_home: [Vec<Symmetry>; Square::NUM],
    /// Each arrangement of the pieces, as their squares XOR the king's.
    offsets: Vec<[u8; SLOTS]>,
}

impl Layout {
    pub(super) fn new(force: Force) -> Layout {
        // A Khon tells forwards from backwards, which leaves only the mirror of left and right.
        let has_khon = force.is_makruk && force.pieces.contains(&Some(Piece::Bishop));
        let is_home = |square: Square| {
            (square.file() as u8) < 4 && (has_khon || square.rank() as u8 <= square.file() as u8)
        };
        let symmetries = (0..if has_khon { 2 } else { 8 }).map(Symmetry);
        let homes: Vec<_> = Square::ALL.into_iter().filter(|&square| is_home(square)).collect();
        let is_uniform = force.len() > 1 && force.pieces[0] == force.pieces[1];
        let offsets =
            (0..1u32 << (6 * force.len())).map(|bits| [0, 6, 12].map(|shift| (bits >> shift) as u8 & 63));
        Layout {
            force,
            is_uniform,
            home_numbers: Square::ALL
                .map(|square| homes.iter().position(|&home| home == square).unwrap_or(0)),
            homes,
            ways_home: Square::ALL
                .map(|square| symmetries.clone().filter(|way| is_home(way.square(square))).collect()),
            offsets: if is_uniform {
                // The largest offset first, which leaves the slots that the force lacks at 0.
                let descending = |[first, second, third]: &[u8; SLOTS]| first >= second && second >= third;
                let mut sorted: Vec<_> = offsets.filter(descending).collect();
                sorted.sort_unstable();
                sorted
            } else {
                offsets.collect()
            },
        }
    }

    pub(super) fn len(&self) -> usize {
        self.homes.len() * self.offsets.len()
    }

    #[inline(always)]
    pub(super) fn ways_home(&self, king: Square) -> &[Symmetry] {
        &self.ways_home[king as usize]
    }

    /// The number of a formation whose king is home.
    #[inline(always)]
    pub(super) fn index(&self, formation: Formation) -> usize {
        let [a, b, c] = formation.pieces.map(|square| square as usize ^ formation.king as usize);
        let (high, low) = (a.max(b).max(c), a.min(b).min(c));
        let middle = a + b + c - high - low;
        let arrangement = match (self.is_uniform, self.force.pieces[2]) {
            (false, _) => b << 6 | a,
            (true, None) => high * (high + 1) / 2 + middle,
            (true, Some(_)) => high * (high + 1) * (high + 2) / 6 + middle * (middle + 1) / 2 + low,
        };
        self.home_numbers[formation.king as usize] * self.offsets.len() + arrangement
    }

    /// None if two pieces would share a square.
    #[inline(always)]
    pub(super) fn formation(&self, index: usize) -> Option<Formation> {
        let (king, offsets) =
            (self.homes[index / self.offsets.len()], self.offsets[index % self.offsets.len()]);
        let [a, b, c] = offsets;
        let pieces = offsets.map(|offset| Square::ALL[(offset as usize ^ king as usize) & 63]);
        (b == 0 || (a != b && b != c)).then_some(Formation { king, pieces })
    }
}
