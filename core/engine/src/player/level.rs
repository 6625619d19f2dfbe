//! The ladder of opponents.

use std::fmt;

use chatur_rules::Variant;

use crate::Style::{self, Attacking, Balanced, Solid, Trading};

/// An opponent, from level 1 for a beginner to [`Level::MAX`] for the best that the engine can do.
///
/// One that lies between two levels is numbered 100 and its tenths, so 115 is level 1.5. Levels compare by strength.
///
/// ```
/// use chatur_engine::Level;
///
/// let menu: Vec<Level> = (1..).map_while(Level::new).collect();
/// assert_eq!(menu.last(), Some(&Level::MAX));
/// assert_eq!(Level::new(0), None);
///
/// let first: Vec<_> = Level::all().take(3).map(|level| (level.number(), level.to_string())).collect();
/// assert_eq!(first, [(1, "1".into()), (115, "1.5".into()), (2, "2".into())]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level {
    rung: u8,
}

/// What holds a level back. None of it is time, so a level plays alike on any phone.
#[derive(Clone, Copy)]
pub(super) struct Handicap {
    pub(super) depth: u8,
    pub(super) nodes: u64,
    /// Each evaluation is off by up to this many centipawns.
    pub(super) noise: i32,
    pub(super) oversight: u8,
}

/// Each pair is for chess and for Makruk.
struct Rung {
    number: u8,
    style: Style,
    /// The last move that it takes from its openings.
    book_moves: u32,
    depth: u8,
    nodes: [u64; 2],
    noise: i32,
    oversight: [u8; 2],
    /// As `ladder` in `lab` measures them.
    rating: [u16; 2],
}

macro_rules! ladder {
    ($($number:literal, $style:ident, $book_moves:literal, $depth:literal, $nodes:expr, $noise:literal, $oversight:expr, $rating:expr;)*) => {
        &[$(Rung {
            number: $number, style: $style, book_moves: $book_moves, depth: $depth, nodes: $nodes, noise: $noise,
            oversight: $oversight, rating: $rating,
        }),*]
    };
}

/// Weakest first, with the columns in the order of a [`Rung`]. The last has no handicap.
const LADDER: &[Rung] = ladder! {
    1, Balanced, 1, 1, [1_000, 1_000], 70, [95, 150], [830, 830];
    115, Attacking, 2, 1, [1_000, 1_000], 65, [66, 117], [910, 970];
    2, Solid, 2, 1, [1_000, 1_000], 60, [58, 92], [1050, 1090];
    125, Trading, 3, 1, [1_000, 1_000], 56, [35, 62], [1170, 1200];
    3, Attacking, 3, 1, [1_000, 1_000], 52, [21, 40], [1230, 1310];
    135, Solid, 4, 2, [1_000, 1_000], 48, [22, 43], [1370, 1400];
    4, Trading, 4, 2, [1_000, 1_000], 45, [17, 25], [1470, 1500];
    145, Attacking, 5, 2, [1_000, 1_000], 42, [10, 14], [1570, 1620];
    5, Solid, 5, 3, [1_500, 1_500], 39, [11, 16], [1680, 1710];
    155, Trading, 6, 3, [1_500, 1_500], 36, [6, 9], [1820, 1820];
    6, Attacking, 6, 4, [2_000, 2_000], 33, [6, 8], [1890, 1900];
    165, Solid, 7, 4, [2_000, 2_000], 30, [4, 6], [2010, 2030];
    7, Trading, 7, 5, [2_000, 2_000], 28, [3, 5], [2130, 2120];
    175, Attacking, 8, 6, [1_200, 1_500], 26, [2, 4], [2210, 2180];
    8, Solid, 8, 30, [2_400, 1_900], 24, [3, 4], [2240, 2310];
    185, Trading, 9, 30, [3_000, 2_400], 22, [2, 3], [2300, 2390];
    9, Attacking, 9, 30, [2_800, 3_200], 20, [1, 2], [2350, 2430];
    195, Solid, 10, 30, [3_900, 3_400], 18, [1, 2], [2400, 2450];
    10, Trading, 10, 30, [3_400, 3_800], 16, [0, 1], [2440, 2500];
    11, Attacking, 11, 30, [8_000, 6_000], 12, [0, 0], [2600, 2630];
    12, Solid, 12, 30, [18_000, 13_000], 10, [0, 0], [2730, 2770];
    13, Trading, 12, 30, [45_000, 40_000], 8, [0, 0], [2870, 2790];
    14, Balanced, 12, 0, [0, 0], 0, [0, 0], [3320, 3020];
};

/// Numbers above this are of opponents between two levels.
const BETWEEN: u8 = 100;

impl Level {
    pub const MAX: Level = Level { rung: LADDER.len() as u8 - 1 };

    pub const fn new(number: u8) -> Option<Level> {
        let mut rung = 0;
        while rung < LADDER.len() {
            if LADDER[rung].number == number {
                return Some(Level { rung: rung as u8 });
            }
            rung += 1;
        }
        None
    }

    /// Every opponent, the weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> + Clone {
        (0..=Level::MAX.rung).map(|rung| Level { rung })
    }

    pub const fn number(self) -> u8 {
        self.facts().number
    }

    /// Whether it is one of the levels from 1 to [`Level::MAX`], and not between two.
    pub const fn is_whole(self) -> bool {
        self.number() < BETWEEN
    }

    /// Measured in games between engines, and not against people. Each game has a scale of its own.
    pub const fn rating(self, variant: Variant) -> u16 {
        self.facts().rating[variant as usize]
    }

    pub const fn style(self) -> Style {
        self.facts().style
    }

    pub(super) fn book_moves(self) -> u32 {
        self.facts().book_moves
    }

    /// None at full strength.
    pub(super) fn handicap(self, variant: Variant) -> Option<Handicap> {
        let (&Rung { depth, nodes, noise, oversight, .. }, game) = (self.facts(), variant as usize);
        (self != Level::MAX).then_some(Handicap {
            depth,
            nodes: nodes[game],
            noise,
            oversight: oversight[game],
        })
    }

    const fn facts(self) -> &'static Rung {
        &LADDER[self.rung as usize]
    }
}

/// As people say it: 3, or 3.5.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number().checked_sub(BETWEEN) {
            Some(tenths) => write!(f, "{}.{}", tenths / 10, tenths % 10),
            None => write!(f, "{}", self.number()),
        }
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Level").field(&self.number()).finish()
    }
}
