use chatur_engine::cards::Level;
use chatur_rules::cards::{Action, Ending, Game, Move, Seat, Team};
use chatur_server::protocol::RefusalCode::*;
use chatur_server::protocol::{Occupant, Phase, Reply, Request, Settings};

use crate::client::{CARDS, Client, start};
use crate::{Site, fetch};

async fn four(site: &Site, settings: Settings) -> [Client; 4] {
    let (yellow, green) = (site.player("Yellow").await, site.player("Green").await);
    let mut table = [yellow, green, site.player("Red").await, site.player("Blue").await];
    start(&mut table.each_mut(), settings).await;
    table
}

/// Waits for the player's turn and takes it. False if the game ends first.
async fn take_turn(player: &mut Client) -> bool {
    let seen =
        player.until(|seen| !seen.cards().view.choices.is_empty() || seen.cards().view.outcome.is_some());
    let view = &seen.await.cards().view;
    let quiet = view.choices.iter().filter(|choice| choice.captures.is_none()).cycle().nth(view.turns_played);
    let Some(choice) = quiet.or(view.choices.first()) else { return false };
    let action = choice.action();
    player.ok(player.dealing(action)).await;
    true
}

#[tokio::test]
async fn four_play_to_the_end_through_a_restart_each_seeing_only_their_own_view() {
    let mut site = Site::new().await;
    let mut table = four(&site, CARDS).await;
    let game = table[0].seen.cards().id;
    assert!(table[0].seen.room().seats.iter().all(|seat| seat.stakes.is_none()));
    let first = table[0].seen.cards().view.choices[0].action();
    table[1].refused(table[1].dealing(first), NotYourTurn).await;
    table[0].refused(Request::CardRecord { game }, NoSuchGame).await;

    let mut shown = Vec::new();
    for turn in 0.. {
        // By this turn the discards have been shuffled into a second deck.
        if turn == 50 {
            let before = table[1].now().await.cards().clone();
            let [a, b, c, d] = table.map(Client::vanish);
            site = site.restart().await;
            table =
                [site.sign_in(a).await, site.sign_in(b).await, site.sign_in(c).await, site.sign_in(d).await];
            assert_eq!(table[1].seen.cards(), &before);
        }
        shown.push(table[1].now().await.cards().view.clone());
        if !take_turn(&mut table[turn % 4]).await {
            break;
        }
    }
    let record = fetch!(table[1], Request::CardRecord { game }, CardRecord.record);
    assert_eq!((record.your_seat, &table[1].seen.unsaved), (Seat::Green, &vec![game]));
    let whole = Game::from_record(&record.record).unwrap();
    for (actions, view) in shown.iter().enumerate() {
        assert_eq!((view, view.partner_hand), (&whole.rewound(actions).view(Some(Seat::Green)), None));
    }
    site.player("Outsider").await.refused(Request::CardRecord { game }, NoSuchGame).await;
}

#[tokio::test]
async fn a_suggestion_and_shown_cards_reach_only_the_partner() {
    let site = Site::new().await;
    let mut table = four(&site, Settings { partners_show_cards: true, ..CARDS }).await;
    let (game, yellow) = (table[0].seen.cards().id, table[0].seen.cards().view.clone());
    assert_eq!(table[2].seen.cards().view.partner_hand, yellow.hand);

    let suggestion = Some(yellow.choices[0].played);
    table[2].refused(Request::Suggest { game, suggestion: "a1h8".parse::<Move>().ok() }, Illegal).await;
    table[2].ok(Request::Suggest { game, suggestion }).await;
    let mut heard = Vec::new();
    for player in &mut table {
        let cards = player.now().await.cards();
        heard.push((cards.suggestion, cards.suggested));
    }
    assert_eq!(heard, [(suggestion, None), (None, None), (None, suggestion), (None, None)]);

    let turn = table[0].dealing(yellow.choices[0].action());
    table[0].ok(turn.clone()).await;
    table[0].ok(turn).await;
    assert_eq!((table[0].seen.cards().suggestion, table[0].seen.cards().view.turns_played), (None, 1));
}

#[tokio::test]
async fn teams_agree_draws_resign_and_play_again_together() {
    let site = Site::new().await;
    let [mut yellow, mut green, mut red, mut blue] = four(&site, CARDS).await;
    yellow.ok(yellow.dealing(Action::OfferDraw)).await;
    red.refused(red.dealing(Action::AcceptDraw), Illegal).await;
    let acceptance = blue.dealing(Action::AcceptDraw);
    blue.ok(acceptance.clone()).await;
    assert_eq!(green.now().await.cards().view.outcome.unwrap().reason, Ending::Agreement);

    for player in [&mut yellow, &mut green, &mut red, &mut blue] {
        player.ok(Request::Rematch { wanted: true }).await;
    }
    blue.ok(acceptance).await;
    assert_eq!(green.now().await.cards().view.seat, Some(Seat::Yellow));
    assert_eq!(blue.seen.cards().view.seat, Some(Seat::Red));
    green.ok(green.dealing(Action::Resign)).await;
    assert_eq!(blue.now().await.cards().view.outcome.unwrap().winner, Some(Team::Dark));
}

#[tokio::test]
async fn the_computer_fills_seats_plays_them_and_answers_an_offer() {
    let site = Site::new().await;
    let mut host = site.player("Host").await;
    host.create(CARDS).await;
    for seat in [0, 4] {
        host.refused(Request::SeatComputer { seat, level: Level::Casual }, BadSeat).await;
    }
    host.leave().await;
    start(&mut [&mut host], CARDS).await;
    assert_eq!(host.seen.room().seats[2].occupant, Occupant::Computer { level: Level::Beginner });
    host.ok(host.dealing(Action::OfferDraw)).await;
    assert_eq!(host.until(|seen| seen.cards().view.draw_offer.is_none()).await.cards().view.outcome, None);
    take_turn(&mut host).await;
    let secret = host.vanish();

    let site = site.restart().await;
    let mut host = site.sign_in(secret).await;
    host.until(|seen| seen.cards().view.turns_played == 4 || seen.cards().view.outcome.is_some()).await;
    host.leave().await;
    let left: u32 = site
        .database()
        .query_row("SELECT count(*) FROM games WHERE ended_at IS NULL", [], |row| row.get(0))
        .unwrap();
    assert_eq!(left, 0);
}

#[tokio::test]
async fn the_computer_takes_over_abandoned_seats_for_good() {
    let mut site = Site::with(|limits| limits.grace_cards_ms = 50).await;
    let [mut yellow, mut green, red, mut blue] = four(&site, CARDS).await;
    green.leave().await;
    let red = red.vanish();
    yellow.until(|seen| seen.room().seats[2].left).await;
    assert_eq!(site.sign_in(red).await.seen.room, None);
    blue.leave().await;
    let yellow = yellow.vanish();
    drop((green, blue));

    site = site.restart().await;
    let mut yellow = site.sign_in(yellow).await;
    assert_eq!(yellow.seen.room().phase, Phase::Playing);
    assert_eq!(
        yellow.seen.room().seats.iter().map(|seat| seat.left).collect::<Vec<_>>(),
        [false, true, true, true]
    );
    take_turn(&mut yellow).await;
    yellow.until(|seen| seen.cards().view.turns_played == 4 || seen.cards().view.outcome.is_some()).await;
}
