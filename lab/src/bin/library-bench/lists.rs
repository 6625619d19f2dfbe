//! The commands behind the library's screens, on a real database file.

use std::io::{self, Write};

use anyhow::ensure;
use chatur_app::App;
use rusqlite::Connection;
use serde_json::json;

use crate::client::{Client, time};
use crate::games;

const RUNS: usize = 5;
const PAGE: usize = 100;
/// Makes every tenth game one that was played against the computer.
const SOME_PLAYED_HERE: &str = "UPDATE games SET mode = 'computer', level = 1 + id / 10 % 12, side = 'white',
    result = iif(id % 20, '1-0', '0-1'), updated_at = updated_at - id WHERE id % 10 = 0";

pub(crate) fn run(games: usize) -> anyhow::Result<()> {
    let (client, pgn) = (Client::new()?, games::generate(games)?);
    writeln!(io::stdout(), "A library of {games} games, in pages of {PAGE} (median of {RUNS})")?;
    time("import, once", 1, || {
        ensure!(client.import(&pgn)?["added"] == games, "some games were not imported");
        Ok(())
    })?;
    Connection::open(client.folder.path().join("chatur.sqlite"))?.execute(SOME_PLAYED_HERE, [])?;
    time("start-up", RUNS, || {
        let app = App::open(client.folder.path())?;
        Ok(["app.start", "games.inProgress"]
            .iter()
            .try_for_each(|command| app.call(command, "{}").map(drop))?)
    })?;
    let mut backup = Vec::new();
    time("back up, once", 1, || client.back_up().map(|parts| backup = parts))?;
    let another = Client::new()?;
    for (name, added) in [("restore, once", games), ("restore again, once", 0)] {
        time(name, 1, || {
            ensure!(another.restore(&backup)?["games"] == added, "{name} did not add {added} games");
            Ok(())
        })?;
    }
    for (name, filter, offset) in [
        ("first page", json!({}), 0),
        ("last page", json!({}), games - PAGE),
        ("filter by result", json!({"outcome": "lost"}), 0),
        ("search for a name", json!({"search": "player 42"}), 0),
    ] {
        time(name, RUNS, || {
            let page =
                client.call("library.list", &json!({"filter": filter, "offset": offset, "limit": PAGE}))?;
            ensure!(page["games"][0].is_object(), "{name} found no game");
            Ok(())
        })?;
    }
    for (name, command, arguments, runs) in [
        ("results by level", "library.results", json!({}), RUNS),
        ("new game screen", "play.choices", json!({"variant": "chess"}), RUNS),
        ("home screen", "games.inProgress", json!({}), RUNS),
        ("export all, once", "library.export", json!({}), 1),
        ("delete all, once", "library.delete", json!({}), 1),
    ] {
        time(name, runs, || client.call(command, &arguments).map(drop))?;
    }
    Ok(())
}
