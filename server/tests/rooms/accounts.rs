use chatur_rules::Declaration;
use chatur_server::protocol::RefusalCode::*;
use chatur_server::protocol::*;

use crate::client::{CHESS, Client, play};
use crate::{Site, fetch};

fn register(nickname: &str) -> Request {
    Request::Register { nickname: nickname.into() }
}

#[tokio::test]
async fn a_secret_signs_in_again_and_is_never_stored() {
    let site = Site::new().await;
    let mut mali = site.stranger().await;
    let code = fetch!(mali, register("  Mali   S "), RecoveryCode.code);
    mali.refused(register("Another"), AlreadySignedIn).await;
    let (id, secret) = (mali.id(), mali.vanish());

    let site = site.restart().await;
    let back = site.sign_in(secret.clone()).await;
    assert_eq!((back.id(), back.me().nickname.as_str()), (id, "Mali S"));
    let rating = back.me().ratings.makruk;
    assert_eq!((rating.value, rating.deviation, rating.provisional), (1500, 350, true));

    let files = std::fs::read_dir(site.folder.path()).unwrap();
    let bytes: Vec<u8> = files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains("Mali S"));
    assert!(![secret.0, code.replace('-', ""), code].iter().any(|hidden| stored.contains(hidden)));
}

#[tokio::test]
async fn nicknames_are_unique_visible_text() {
    let site = Site::new().await;
    let mut seeker = site.player("Ångström").await;
    let mut late = site.stranger().await;
    late.refused(register("åNGSTRÖM"), NicknameTaken).await;
    for bad in ["", "x", "   ", "!!!", "a\0b", "Ångström\u{200b}", "ab\u{202e}cd", &"long".repeat(6)] {
        late.refused(register(bad), BadNickname).await;
    }
    late.refused(register("An\u{200d}n"), BadNickname).await;
    site.player("Bo ❤").await;
    late.refused(register("Bo ❤\u{fe0f}"), NicknameTaken).await;
    for name in [
        "Ann ❤\u{fe0f}",
        "Eve 👩\u{200d}🚀",
        "No 1\u{fe0f}\u{20e3}",
        "क्\u{200d}षमा",
        "<b>bold</b>",
        "x'); DROP TABLE--",
        "100%_",
        "น้องหมากรุก",
        "\"a\\b\"",
    ] {
        assert_eq!(site.player(name).await.me().nickname, name);
        let search = Request::Players { search: name.into(), online_only: false, offset: 0 };
        let found = fetch!(seeker, search, Players.page).items;
        assert_eq!(found.iter().map(|player| player.nickname.as_str()).collect::<Vec<_>>(), [name]);
    }
}

#[tokio::test]
async fn a_recovery_code_moves_the_account_with_its_game_once() {
    let site = Site::new().await;
    let (mut old, _black) = site.duel(CHESS).await;
    let stale = fetch!(old, Request::NewRecoveryCode, RecoveryCode.code);
    let code = fetch!(old, Request::NewRecoveryCode, RecoveryCode.code);

    let mut new = site.stranger().await;
    new.refused(Request::Recover { code: stale }, WrongCode).await;
    let next =
        fetch!(new, Request::Recover { code: code.to_lowercase().replace('-', " ") }, RecoveryCode.code);
    assert_eq!(new.id(), old.id());
    new.ok(new.moving("e2e4")).await;
    assert_eq!(old.closing().await, Replaced);

    let mut old = site.sign_in(old.vanish()).await;
    assert!(old.seen.account.is_none());
    old.refused(Request::Recover { code }, WrongCode).await;
    old.ok(Request::Recover { code: next }).await;
}

#[tokio::test]
async fn deleting_an_account_leaves_only_nameless_games() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    let (gone, game) = (white.id(), white.seen.game().id);
    white.ok(Request::AddFriend { player: black.id() }).await;
    black.ok(Request::AddFriend { player: gone }).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    white.refused(Request::DeleteAccount, InGame).await;
    white.declare(Declaration::Resign).await;
    white.ok(Request::DeleteAccount).await;

    assert!(black.now().await.contacts.is_empty());
    black.refused(Request::Profile { player: gone }, NoSuchPlayer).await;
    let record = fetch!(black, Request::Record { game }, Record.record);
    assert_eq!((record.summary.white.player, record.actions.len()), (None, 3));
    let leaders = Request::Leaderboard { variant: record.summary.variant, offset: 0 };
    assert_eq!(fetch!(black, leaders, Leaderboard.page).total, 1);

    white.refused(Request::Sync, NotSignedIn).await;
    white.ok(register("Wan")).await;
    assert_ne!(white.id(), gone);
    assert_eq!(white.me().ratings.chess.value, 1500);
}

#[tokio::test]
async fn hello_comes_first_with_the_right_version_and_a_long_secret() {
    let site = Site::new().await;
    let mut client = Client::connect(site.address()).await;
    client.refused(register("Early"), NotSignedIn).await;
    client.refused(Request::Hello { version: VERSION + 1, secret: Secret::random() }, WrongVersion).await;
    client.refused(Request::Hello { version: VERSION, secret: Secret("1234".into()) }, Malformed).await;
    client.hello().await;
    let (player, game) = (site.player("Someone").await.id(), GameId(1));
    for request in [
        Request::Lobby { filter: LobbyFilter::default(), offset: 0 },
        Request::Players { search: String::new(), online_only: false, offset: 0 },
        Request::CreateRoom { settings: CHESS },
        Request::JoinByCode { code: "ABCDEF".into() },
        Request::Move { game, seq: 0, uci: "e2e4".into() },
        Request::Games { player, offset: 0 },
        Request::Record { game },
        Request::Block { player },
        Request::NewRecoveryCode,
        Request::DeleteAccount,
    ] {
        client.refused(request, NotSignedIn).await;
    }
}
