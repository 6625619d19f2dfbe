//! Each screen's command over a long history. Every round is at one level, which is the worst case.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
use chatur_app::App;
use chatur_rules::Variant;
use chatur_rules::memory::{self, Level};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rusqlite::{Connection, params};
use serde_json::{Value, json};

use crate::{Times, verdict};

const SAMPLES: u32 = 100;
const BASELINE_SAMPLES: u32 = 5;
const START_SAMPLES: u32 = 20;
const DAYS: u32 = 3650;
/// A leaderboard page has this long, in a history of up to this many rounds.
const TARGET: (f64, u32) = (10.0, 100_000);

/// Ten years of Medium rounds up to today. Half of them use all the viewing time, and so tie on it.
const FILL: &str = "
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1),
    rounds AS (SELECT n, min(6, n * 7919 % 13) AS correct, unixepoch() - (?1 - n) * ?2 * 86400 / ?1 AS time FROM numbers)
    INSERT INTO memory_rounds (uid, source, variant, level, pieces, seconds, target, answer,
                               correct, wrong, accuracy, view_ms, solve_ms, day, finished_at)
    SELECT format('%032x', n), 'dealt', 'chess', 'medium', 6, 10, ?3, ?4, correct, 6 - correct, correct * 100 / 6,
           min(10000, 1000 + n * 104729 % 18013), 3000 + n * 1299709 % 30011, time / 86400, time * 1000
    FROM rounds";

/// What a leaderboard costs with no index in its order.
const SORT_EVERYTHING: &str = "
    SELECT id FROM memory_rounds NOT INDEXED WHERE level = 'medium'
    ORDER BY correct DESC, wrong, view_ms, solve_ms, finished_at, id LIMIT 1 OFFSET ?1";

pub(crate) fn report(output: &mut impl Write, rounds: u32) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let app = App::open(folder.path())?;
    let db = Connection::open(folder.path().join("chatur.sqlite"))?;
    fill(&db, rounds)?;
    let page = |number: u32| -> anyhow::Result<Value> {
        let request = json!({"level": "medium", "page": number});
        Ok(serde_json::from_str(&app.call("memory.leaderboard", &request.to_string())?)?)
    };
    let pages = page(1)?["pages"].as_u64().context("no page count")? as u32;

    writeln!(output, "{rounds} rounds; pages and rounds are spread evenly from the first to the last")?;
    let mut line = |name: &str, times: Times| writeln!(output, "  {name:<32}{times}");
    line("start-up", Times::of(0..START_SAMPLES, |_| start_up(folder.path()))?)?;
    let by_number = Times::of(spread(pages, SAMPLES), page)?;
    let slowest_page = by_number.percentile(99);
    line("leaderboard page", by_number)?;
    let expected: Vec<_> = spread(pages, BASELINE_SAMPLES).map(page).collect::<Result<_, _>>()?;
    line("baseline: sort for each page", Times::of(&expected, |page| check_by_sorting(&db, page))?)?;
    let ask = |command, request: Value| Ok(app.call(command, &request.to_string())?);
    let each_round = |command, request: fn(u32) -> Value| {
        Times::of(spread(rounds, SAMPLES), |id| ask(command, request(id)))
    };
    line(
        "leaderboard around a round",
        each_round("memory.leaderboard", |id| json!({"level": "medium", "round": id}))?,
    )?;
    line("result with its rank", each_round("memory.result", |id| json!({"id": id}))?)?;
    line("history page", each_round("memory.history", |id| json!({"before": id}))?)?;
    line("export part", each_round("memory.export", |id| json!({"before": id}))?)?;
    for command in ["memory.overview", "memory.progress", "memory.glance"] {
        line(command, each_round(command, |_| json!({}))?)?;
    }
    if rounds <= TARGET.1 {
        writeln!(output, "  {}", verdict("leaderboard page at p99", slowest_page, TARGET.0))?;
    }
    Ok(())
}

/// From opening the file to the replies for the home screen and the trainer's first.
fn start_up(folder: &Path) -> anyhow::Result<App> {
    let app = App::open(folder)?;
    for command in ["app.start", "games.inProgress", "memory.overview"] {
        app.call(command, "{}")?;
    }
    Ok(app)
}

fn fill(db: &Connection, rounds: u32) -> anyhow::Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut deal = || memory::deal(Variant::Chess, Level::Medium.setting().pieces, &mut rng);
    let (target, answer) = (deal()?.setup.to_fen(), deal()?.setup.placement.to_field(Variant::Chess));
    db.execute_batch("PRAGMA cache_size = -200000")?;
    db.execute(FILL, params![rounds, DAYS, target, answer])?;
    Ok(db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
}

fn check_by_sorting(db: &Connection, page: &Value) -> anyhow::Result<()> {
    let ahead = page["firstRank"].as_i64().context("no rank")? - 1;
    let first: i64 = db.query_row(SORT_EVERYTHING, [ahead], |row| row.get(0))?;
    ensure!(page["rounds"][0]["id"] == first, "page {} differs from a plain sort", page["page"]);
    Ok(())
}

/// `samples` numbers from 1 to `last`, both included.
fn spread(last: u32, samples: u32) -> impl Iterator<Item = u32> {
    (0..samples).map(move |step| 1 + (u64::from(last - 1) * u64::from(step) / u64::from(samples - 1)) as u32)
}
