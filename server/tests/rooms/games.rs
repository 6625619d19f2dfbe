use chatur_rules::Declaration::*;
use chatur_rules::Side::{Black, White};
use chatur_rules::{Game, Reason, Variant};
use chatur_server::protocol::RefusalCode::*;
use chatur_server::protocol::*;

use crate::client::{CHESS, play, start};
use crate::{Site, fetch, rated};

const MAKRUK: Settings = Settings { game: GameKind::Makruk, time: TimeControl::Unlimited, ..CHESS };

#[tokio::test]
async fn a_mate_changes_both_ratings_by_the_stakes_that_were_shown() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    assert_eq!(
        white.seen.room().seats[0].stakes,
        Some(Stakes { win: 162, draw: 0, loss: -162, abandon: -324 })
    );
    play(&mut white, &mut black, "f2f3 e7e5 g2g4 d8h4").await;
    assert_eq!(white.ending().await, rated(Some(Black), Reason::Checkmate, -162, 162));
    let ratings = [&white, &black].map(|player| player.me().ratings);
    assert_eq!(ratings.map(|of| (of.chess.value, of.chess.deviation)), [(1338, 290), (1662, 290)]);
    assert_eq!(ratings.map(|of| of.makruk.value), [1500, 1500]);

    let game = white.seen.game().id;
    assert_eq!(white.seen.unsaved, [game]);
    let record = fetch!(white, Request::Record { game }, Record.record);
    assert_eq!(record.actions, ["f2f3", "e7e5", "g2g4", "d8h4"]);
    assert_eq!(record.move_clocks_ms.len(), 4);
    white.refused(white.moving("a2a3"), GameOver).await;
}

#[tokio::test]
async fn a_rematch_needs_both_and_changes_colours_and_stakes() {
    let site = Site::new().await;
    let (mut wan, mut bo) = site.duel(CHESS).await;
    let again = Request::Rematch { wanted: true };
    wan.refused(again.clone(), NoRematch).await;
    play(&mut wan, &mut bo, "e2e4 e7e5").await;
    wan.declare(Resign).await;
    wan.ok(again.clone()).await;
    wan.ok(Request::Rematch { wanted: false }).await;
    bo.ok(again.clone()).await;
    assert_eq!(bo.seen.room().phase, Phase::Finished);
    let [of_wan, of_bo] = [0, 1].map(|seat| bo.seen.room().seats[seat].stakes.unwrap());
    assert!(of_bo.loss < of_bo.draw && of_bo.draw < 0 && 0 < of_wan.draw);

    wan.ok(again.clone()).await;
    assert_eq!(bo.now().await.game().your_side, White);
    play(&mut bo, &mut wan, "d2d4 d7d5").await;
    bo.leave().await;
    assert_eq!(wan.ending().await, rated(Some(Black), Reason::Abandonment, 2 * of_bo.loss, of_wan.win));
    wan.refused(again, NoRematch).await;
}

#[tokio::test]
async fn nobody_acts_out_of_turn_against_the_rules_or_for_another() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    black.refused(black.moving("e2e4"), NotYourTurn).await;
    white.refused(white.moving("e7e5"), Illegal).await;
    white.refused(white.moving("e2e5"), Illegal).await;
    for text in ["black:resign", "black:timeout", "black:abandon", "é2é4", ""] {
        white.refused(white.moving(text), Malformed).await;
    }
    white.refused(white.declaring(StartCount), Illegal).await;
    white.declare(OfferDraw).await;
    white.refused(white.declaring(AcceptDraw), Illegal).await;

    let (mut outsider, mut partner) = (site.player("Outsider").await, site.player("Partner").await);
    outsider.refused(white.moving("e2e4"), NoSuchGame).await;
    start(&mut [&mut outsider, &mut partner], CHESS).await;
    outsider.refused(black.declaring(Resign), NoSuchGame).await;
    outsider.refused(Request::Record { game: white.seen.game().id }, NoSuchGame).await;
    assert_eq!(black.now().await.game().actions, ["white:offer-draw"]);
    assert!(outsider.seen.game().actions.is_empty());
}

#[tokio::test]
async fn a_draw_offer_that_crosses_a_move_spoils_neither() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    let made_before_the_offer = white.moving("g1f3");
    black.declare(OfferDraw).await;
    white.ok(made_before_the_offer).await;
    white.declare(OfferDraw).await;
    assert_eq!(black.now().await.game().declarations, [AcceptDraw, DeclineDraw, Resign]);
    black.declare(AcceptDraw).await;
    assert_eq!(white.ending().await, rated(None, Reason::Agreement, 0, 0));
}

/// Random moves, with captures and pawn moves first, up to the point at which a count may start.
fn moves_to_a_pawnless_ending() -> Vec<String> {
    use rand::SeedableRng;
    use rand::seq::SliceRandom;
    let attempt = |seed| {
        let (mut game, mut moves) = (Game::new(Variant::Makruk), Vec::new());
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        while !game.legal_declarations(White).contains(&StartCount) {
            let (mut legal, position) = (game.legal_moves(), game.position());
            legal.shuffle(&mut rng);
            let is_pawn =
                |square| position.piece_at(square).is_some_and(|p| p.role == chatur_rules::Role::Pawn);
            let played = legal.into_iter().max_by_key(|m| (is_pawn(m.to), is_pawn(m.from)))?;
            game.apply(chatur_rules::Action::Move(played)).unwrap();
            moves.push(played.to_uci(Variant::Makruk));
        }
        Some(moves)
    };
    (0..).find_map(attempt).unwrap()
}

#[tokio::test]
async fn makruk_has_its_counts_and_its_own_rating() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(MAKRUK).await;
    assert_eq!(white.seen.game().clocks, None);
    white.refused(white.declaring(StartCount), Illegal).await;
    play(&mut white, &mut black, &moves_to_a_pawnless_ending().join(" ")).await;
    white.declare(StartCount).await;
    black.refused(black.declaring(StopCount), Illegal).await;
    white.declare(StopCount).await;
    black.declare(StartCount).await;

    let (white, black) = (white.vanish(), black.vanish());
    let site = site.restart().await;
    let (mut white, _black) = (site.sign_in(white).await, site.sign_in(black).await);
    white.declare(AcceptCount).await;
    assert_eq!(white.ending().await, rated(None, Reason::CountAccepted, 0, 0));
    assert_eq!((white.me().ratings.makruk.draws, white.me().ratings.chess.draws), (1, 0));
}

#[tokio::test]
async fn leaving_is_free_until_both_have_moved_and_then_costs_double() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    play(&mut white, &mut black, "e2e4").await;
    assert_eq!(white.seen.room().leave_cost, 0);
    white.leave().await;
    assert_eq!(black.ending().await, Ending::NeverMoved);
    assert_eq!(black.now().await.unsaved, []);

    start(&mut [&mut white, &mut black], CHESS).await;
    black.declare(Resign).await;
    assert_eq!(white.ending().await, Ending::NeverMoved);

    start(&mut [&mut white, &mut black], CHESS).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    assert_eq!(white.seen.room().leave_cost, -324);
    white.leave().await;
    assert_eq!(black.ending().await, rated(Some(Black), Reason::Abandonment, -324, 162));
    assert_eq!((white.me().ratings.chess.value, white.seen.exit), (1176, Some(RoomExit::Left)));
}

#[tokio::test]
async fn only_the_movers_clock_runs_and_its_flag_is_an_ordinary_defeat() {
    let site = Site::with(|limits| limits.minute_ms = 800).await;
    let (mut white, mut black) = site.duel(CHESS).await;
    play(&mut white, &mut black, "e2e4 e7e5 g1f3").await;
    let before = white.seen.game().clocks.unwrap();
    assert_eq!(before.running, Some(Black));
    assert_eq!(white.ending().await, rated(Some(White), Reason::Timeout, 162, -162));
    assert_eq!(white.seen.game().clocks, Some(Clocks { black_ms: 0, running: None, ..before }));
    black.refused(black.moving("b8c6"), GameOver).await;
}

#[tokio::test]
async fn a_flag_before_a_sides_first_move_calls_the_game_off() {
    let site = Site::with(|limits| limits.minute_ms = 10).await;
    let (mut white, _black) = site.duel(CHESS).await;
    assert_eq!(white.ending().await, Ending::NeverMoved);
}

#[tokio::test]
async fn a_game_cannot_grow_without_bound() {
    let site = Site::with(|limits| (limits.declarations_per_game, limits.moves_per_game) = (1, 2)).await;
    let (mut white, mut black) = site.duel(CHESS).await;
    white.declare(OfferDraw).await;
    play(&mut white, &mut black, "e2e4 e7e5 g1f3 b8c6").await;
    white.refused(white.declaring(OfferDraw), Illegal).await;
    white.ok(white.moving("f1b5")).await;
    assert_eq!(black.ending().await, Ending::Interrupted);

    start(&mut [&mut white, &mut black], CHESS).await;
    white.declare(OfferDraw).await;
    white.declare(Resign).await;
}
