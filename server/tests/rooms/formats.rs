//! Every later version must open these databases whole. They are never edited: a new format adds a file.

use chatur_server::protocol::*;

use crate::client::{Client, by_colour, play};
use crate::{Site, fetch};

fn secret(letter: &str) -> Secret {
    serde_json::from_value(letter.repeat(32).into()).unwrap()
}

/// The file is also a backup, as `VACUUM INTO` wrote it.
#[tokio::test]
async fn a_database_of_format_1_opens_whole() {
    let site = Site::configured(|config| {
        std::fs::write(config.data.join("rooms.sqlite"), include_bytes!("../formats/1.sqlite")).unwrap();
    })
    .await;
    let (mut mali, mut ben) = (site.sign_in(secret("M")).await, site.sign_in(secret("B")).await);
    assert_eq!((mali.me().nickname.as_str(), mali.me().ratings.chess.value), ("มะลิ", 1338));
    assert_eq!(mali.seen.contacts[0].relation, Relation::Friend);
    let games = fetch!(ben, Request::Games { player: ben.id(), offset: 0 }, Games.page);
    assert_eq!(fetch!(ben, Request::Record { game: games.items[0].id }, Record.record).actions.len(), 4);
    assert_eq!(mali.now().await.game().actions, ["e3e4", "d6d5"]);
    play(&mut mali, &mut ben, "e4d5 e6d5").await;
    assert_eq!(site.sign_in(secret("C")).await.seen.cards().view.turns_played, 4);
}

#[tokio::test]
async fn a_database_of_format_2_opens_whole() {
    let site = Site::configured(|config| {
        std::fs::write(config.data.join("rooms.sqlite"), include_bytes!("../formats/2.sqlite")).unwrap();
    })
    .await;
    let (mali, ben) = (site.sign_in(secret("M")).await, site.sign_in(secret("B")).await);
    let (mut white, mut black) = by_colour(mali, ben).await;
    let terms = white.seen.terms[0];
    assert_eq!(
        (terms.kind, terms.minutes, terms.increment_seconds, terms.rated),
        (RoomKind::Quick, Some(15), 10, false)
    );
    assert_eq!(white.now().await.game().actions, ["e2e4", "e7e5"]);
    play(&mut white, &mut black, "g1f3").await;
    assert!(white.seen.game().clocks.unwrap().white_ms > 910_000);
    let mut banned = Client::connect(site.address()).await;
    banned.refused(Request::Hello { version: VERSION, secret: secret("X") }, RefusalCode::Blocked).await;
}
