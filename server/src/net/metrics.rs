//! `GET /metrics` in Prometheus's text format, on an address of its own.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use tokio::net::TcpListener;

use crate::hub::{Hub, STORE_BOUNDS_MS};

const TEXT_FORMAT: &str = "text/plain; version=0.0.4; charset=utf-8";

pub(crate) async fn serve(listener: TcpListener, hub: Arc<Hub>) {
    let answer = async |State(hub): State<Arc<Hub>>| ([(CONTENT_TYPE, TEXT_FORMAT)], report(&hub));
    if let Err(error) =
        axum::serve(listener, Router::new().route("/metrics", get(answer)).with_state(hub)).await
    {
        tracing::error!("the metrics stopped: {error}");
    }
}

fn report(hub: &Hub) -> String {
    let (tally, seeks) =
        (hub.tally.lock().clone(), hub.seeks.pools().iter().map(|pool| u64::from(pool.waiting)).sum());
    let plain = [
        ("connections", "Open WebSockets", hub.connections() as u64),
        ("players_online", "Players who are signed in", hub.people.count() as u64),
        ("players_playing", "Players who are signed in and in a game", hub.people.count_playing() as u64),
        ("rooms", "Rooms, with or without a game", hub.directory.count() as u64),
        ("seeks", "Players who wait for a quick game", seeks),
        ("watchers", "Players who watch a game", tally.watchers),
        ("games_started_total", "Games begun", tally.games_started),
        ("games_ended_total", "Games finished or called off", tally.games_ended),
        ("refusals_total", "Requests refused", tally.refusals),
        ("storage_refusals_total", "Requests refused because the database failed", tally.storage_refusals),
    ];
    let head = |name: &str, help: &str, kind: &str| {
        format!("# HELP chatur_{name} {help}.\n# TYPE chatur_{name} {kind}\n")
    };
    let mut text = String::new();
    for (name, help, value) in plain {
        text += &head(name, help, if name.ends_with("_total") { "counter" } else { "gauge" });
        text += &format!("chatur_{name} {value}\n");
    }
    text += &head("move_store_seconds", "Time to put a move of chess or Makruk on disk", "histogram");
    let bounds =
        STORE_BOUNDS_MS.iter().map(|&ms| (f64::from(ms) / 1000.0).to_string()).chain(["+Inf".to_owned()]);
    let mut moves = 0;
    for (bound, count) in bounds.zip(tally.moves) {
        moves += count;
        text += &format!("chatur_move_store_seconds_bucket{{le=\"{bound}\"}} {moves}\n");
    }
    text + &format!(
        "chatur_move_store_seconds_sum {}\nchatur_move_store_seconds_count {moves}\n",
        tally.storing.as_secs_f64()
    )
}
