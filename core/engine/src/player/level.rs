//! How strongly the computer plays.

/// A strength, from 1 for a beginner to [`Level::MAX`] for the best that the engine can do.
///
/// ```
/// use chatur_engine::Level;
///
/// let menu: Vec<Level> = (1..).map_while(Level::new).collect();
/// assert_eq!(menu.last(), Some(&Level::MAX));
/// assert_eq!(Level::new(0), None);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// What holds a level back. None of it is time, so a level plays alike on any phone.
#[derive(Clone, Copy)]
pub(super) struct Handicap {
    pub(super) depth: u8,
    pub(super) nodes: u64,
    /// Each evaluation is off by up to this many centipawns.
    pub(super) noise: i32,
    /// How many of the best moves are considered.
    pub(super) choices: usize,
    /// The most that the chosen move may be worse than the best one seen, in centipawns.
    pub(super) giveaway: i32,
}

const fn handicap(depth: u8, nodes: u64, noise: i32, choices: usize, giveaway: i32) -> Handicap {
    Handicap { depth, nodes, noise, choices, giveaway }
}

const HANDICAPS: [Handicap; 13] = [
    handicap(1, 2_000, 300, 16, 600),
    handicap(1, 2_000, 200, 8, 300),
    handicap(2, 2_000, 180, 6, 220),
    handicap(2, 2_000, 110, 4, 120),
    handicap(3, 3_000, 105, 4, 125),
    handicap(4, 4_000, 85, 3, 95),
    handicap(5, 5_000, 58, 2, 45),
    handicap(30, 2_000, 48, 1, 0),
    handicap(30, 4_000, 36, 1, 0),
    handicap(30, 8_000, 27, 1, 0),
    handicap(30, 18_000, 20, 1, 0),
    handicap(30, 40_000, 15, 1, 0),
    handicap(30, 160_000, 8, 1, 0),
];

impl Level {
    pub const MAX: Level = Level(HANDICAPS.len() as u8 + 1);

    pub const fn new(number: u8) -> Option<Level> {
        if number >= 1 && number <= Level::MAX.0 { Some(Level(number)) } else { None }
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// None at full strength.
    pub(super) fn handicap(self) -> Option<Handicap> {
        HANDICAPS.get(usize::from(self.0) - 1).copied()
    }
}
