//! The next puzzle and the Progress screen, beside SQLite doing the least that each needs.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::ensure;
use chatur_rules::Variant;
use rusqlite::Connection;
use serde_json::json;

use crate::client::{Client, median, time};
use crate::games;

const RUNS: usize = 9;
const PUZZLES_TRIED: usize = 3_000;
const PUZZLE_TARGET: Duration = Duration::from_millis(20);
const PROGRESS_TARGET: Duration = Duration::from_millis(100);
/// Makes every game the player's own and every tenth one a rated one.
const ALL_OWN: &str =
    "UPDATE games SET side = iif(id % 2, 'white', 'black'), result = iif(id % 3, '1-0', '0-1'),
    mode = iif(id % 10, mode, 'computer'), level = iif(id % 10, NULL, 1 + id / 10 % 12)";
/// Gives every game the digest of the one that was reviewed.
const ALL_REVIEWED: &str =
    "INSERT OR IGNORE INTO review_digests SELECT id, (SELECT digest FROM review_digests LIMIT 1) FROM games";

pub(crate) fn run(games: usize) -> anyhow::Result<()> {
    let client = Client::new()?;
    let db = Connection::open(client.folder.path().join("chatur.sqlite"))?;
    puzzles(&client, &db)?;
    progress(&client, &db, games)
}

fn puzzles(client: &Client, db: &Connection) -> anyhow::Result<()> {
    writeln!(io::stdout(), "Chess puzzles (median of {RUNS})")?;
    let next = || client.call("puzzles.next", &json!({"variant": "chess", "mode": "rated"}));
    let first = median("the first, once", 1, || next().map(drop))?;
    for _ in 0..PUZZLES_TRIED {
        client.call(
            "puzzles.answer",
            &json!({"id": next()?["id"], "mode": "rated", "moves": [], "help": "hint"}),
        )?;
    }
    let later = median(&format!("after {PUZZLES_TRIED} tries"), RUNS, || next().map(drop))?;
    db.execute(
        "CREATE TEMP TABLE puzzles AS SELECT value ->> 'id' AS id, value ->> 'rating' AS rating FROM json_each(?1)",
        [json!(Vec::from_iter(chatur_app::host::all_puzzles(Variant::Chess))).to_string()],
    )?;
    let nearest = "SELECT id FROM puzzles WHERE id NOT IN (SELECT puzzle FROM puzzle_attempts) ORDER BY abs(rating - 1000) LIMIT 1";
    time("SQLite, nearest unseen", RUNS, || Ok(db.query_row(nearest, [], |_| Ok(()))?))?;
    ensure!(first.max(later) <= PUZZLE_TARGET, "a puzzle took more than {PUZZLE_TARGET:?}");
    Ok(())
}

fn progress(client: &Client, db: &Connection, games: usize) -> anyhow::Result<()> {
    writeln!(
        io::stdout(),
        "Progress over {games} games, all the player's own and reviewed (median of {RUNS})"
    )?;
    let id = client.import(&games::generate(games)?)?["firstGame"].take();
    db.execute(ALL_OWN, [])?;
    client.review(&id)?;
    let show = || client.call("progress.show", &json!({"variant": "chess"}));
    time("catching up, once", 1, || show().map(drop))?;
    db.execute(ALL_REVIEWED, [])?;
    let shown = median("Progress", RUNS, || {
        ensure!(show()?["reviewed"] == games, "some games are not counted");
        Ok(())
    })?;
    let results = "SELECT count(*) FROM games GROUP BY side, result";
    time("SQLite, results alone", RUNS, || Ok(db.query_row(results, [], |_| Ok(()))?))?;
    let path =
        json!({"variant": "chess", "start": Variant::Chess.start_fen(), "actions": [], "playsOn": false});
    time("explorer", RUNS, || {
        client.call("review.explore", &json!({"path": path, "side": "white"})).map(drop)
    })?;
    ensure!(shown <= PROGRESS_TARGET, "Progress took more than {PROGRESS_TARGET:?}");
    Ok(())
}
