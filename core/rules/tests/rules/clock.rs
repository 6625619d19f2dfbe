use std::time::Duration;

use chatur_rules::{Clock, PerSide, Side};
use proptest::prelude::*;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// A minute each and two seconds a move, with White's time running since second 100.
fn started() -> Clock {
    let mut clock = Clock::new(PerSide::from_fn(|_| seconds(60)), seconds(2));
    clock.start(Side::White, seconds(100));
    clock
}

#[test]
fn a_stopped_clock_charges_nobody() {
    let mut clock = started();
    clock.stop(seconds(110));
    assert_eq!((clock.running(), clock.flag()), (None, None));
    clock.start(Side::White, seconds(500));
    assert_eq!(clock.flag(), Some((seconds(550), Side::White)));
}

#[test]
fn only_a_move_made_in_running_time_earns_the_increment() {
    let mut late = started();
    late.press(Side::White, seconds(160));
    assert_eq!(late.left(Side::White, seconds(160)), Duration::ZERO);

    let mut paused = started();
    paused.stop(seconds(110));
    paused.press(Side::White, seconds(120));
    assert_eq!((paused.left(Side::White, seconds(130)), paused.running()), (seconds(50), Some(Side::Black)));

    let mut out_of_turn = started();
    out_of_turn.press(Side::Black, seconds(110));
    assert_eq!(Side::ALL.map(|side| out_of_turn.left(side, seconds(110))), [seconds(50), seconds(60)]);
}

#[test]
fn a_time_before_the_start_gives_nothing_back() {
    assert_eq!(started().left(Side::White, seconds(90)), seconds(60));
}

proptest! {
    #[test]
    fn all_time_is_accounted_for(thinking in prop::collection::vec(0..2_000_u64, 0..100)) {
        let (mut clock, mut now, mut side) = (started(), seconds(100), Side::White);
        for &ms in &thinking {
            now += Duration::from_millis(ms);
            clock.press(side, now);
            side = !side;
        }
        let (used, earned) = (now - seconds(100), clock.increment() * thinking.len() as u32);
        prop_assert_eq!(clock.left(side, now) + clock.left(!side, now) + used, seconds(120) + earned);
        prop_assert_eq!(clock.flag(), Some((now + clock.left(side, now), side)));
    }
}
