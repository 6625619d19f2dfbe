//! When something that was missed comes back: a mistake from a game, or a puzzle.

const MINUTE_MS: i64 = 60_000;
const DAY_MS: i64 = 24 * 60 * MINUTE_MS;
const AFTER_A_MISS_MS: i64 = 10 * MINUTE_MS;
/// By how many times in a row it has been solved. The last one repeats.
const INTERVAL_DAYS: [i64; 7] = [1, 3, 7, 14, 30, 90, 180];

/// The new streak and due time. Solving early, as right after a miss, earns nothing.
pub(crate) fn schedule(streak: u32, due_at: i64, solved: bool, now: i64) -> (u32, i64) {
    if !solved {
        (0, now + AFTER_A_MISS_MS)
    } else if now < due_at {
        (streak, due_at)
    } else {
        let days = INTERVAL_DAYS[(streak as usize).min(INTERVAL_DAYS.len() - 1)];
        (streak.saturating_add(1), now + days * DAY_MS)
    }
}
