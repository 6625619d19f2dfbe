use chatur_rules::memory::{Advice, Level, Setting, Suggestion};

fn after(pieces: u32, seconds: u32, accuracies: &[u32]) -> (u32, u32, Advice) {
    let rounds: Vec<_> = accuracies.iter().map(|&accuracy| (Setting { pieces, seconds }, accuracy)).collect();
    let Suggestion { setting, advice } = Suggestion::after(&rounds);
    (setting.pieces, setting.seconds, advice)
}

#[test]
fn good_rounds_lead_up() {
    assert_eq!(after(9, 9, &[]), (2, 10, Advice::Begin));
    assert_eq!(after(2, 10, &[100]), (6, 10, Advice::MorePieces));
    assert_eq!(after(6, 10, &[100, 100]), (6, 10, Advice::Stay));
    assert_eq!(after(11, 10, &[100, 91, 82, 0]), (12, 24, Advice::MorePieces));
    assert_eq!(after(32, 10, &[100; 3]), (32, 6, Advice::LessTime));
    assert_eq!(after(32, 2, &[100; 3]), (32, 2, Advice::Stay));
}

#[test]
fn the_way_from_easy_to_grandmaster_is_ranked_throughout() {
    let (mut setting, mut visited) = (Level::Easy.setting(), Vec::new());
    while setting != Level::Grandmaster.setting() {
        assert!(Level::of_count(setting.pieces).is_some() && !visited.contains(&setting), "{setting:?}");
        visited.push(setting);
        setting = Suggestion::after(&[(setting, 100); 3]).setting;
    }
    assert!(visited.contains(&Level::Medium.setting()) && visited.contains(&Level::Hard.setting()));
}

#[test]
fn two_bad_rounds_lead_down() {
    assert_eq!(after(12, 8, &[30]), (12, 8, Advice::Stay));
    assert_eq!(after(12, 8, &[30, 60]), (12, 12, Advice::MoreTime));
    assert_eq!(after(12, 24, &[30, 60]), (10, 24, Advice::FewerPieces));
}

#[test]
fn only_rounds_at_the_latest_setting_count() {
    let [hard, medium] = [12, 6].map(|pieces| Setting { pieces, seconds: 10 });
    assert_eq!(Suggestion::after(&[(hard, 100), (medium, 100), (hard, 100)]).advice, Advice::Stay);
}

#[test]
fn every_suggestion_is_on_the_sliders() {
    for (pieces, seconds) in
        Setting::PIECES.flat_map(|pieces| Setting::SECONDS.map(move |time| (pieces, time)))
    {
        for accuracy in [0, 100] {
            let (pieces, seconds, _) = after(pieces, seconds, &[accuracy; 3]);
            Setting::new(pieces, seconds).unwrap();
        }
    }
}
