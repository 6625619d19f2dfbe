//! What a server's owner does about its players, whether or not it is running.

use std::io::{self, Write};
use std::path::Path;

use chatur_server::{PlayerEntry, Roster};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// List the players, with their ratings
    Players {
        /// Only those whose nickname contains this
        text: Option<String>,
    },
    /// Give a player another nickname
    Rename { nickname: String, new_nickname: String },
    /// Disconnect a player, keep their account out, and take it off the leaderboard
    Ban { nickname: String },
    /// Let a banned player back in
    Unban { nickname: String },
}

pub(super) fn run(command: Command, data: &Path) -> anyhow::Result<()> {
    let mut roster = Roster::open(data)?;
    let said = match command {
        Command::Players { text } => return Ok(list(&roster.list(&text.unwrap_or_default())?)?),
        Command::Rename { nickname, new_nickname } => {
            format!("{nickname} is now {}", roster.rename(&nickname, &new_nickname)?)
        }
        Command::Ban { nickname } => roster.ban(&nickname).map(|()| format!("{nickname} is banned"))?,
        Command::Unban { nickname } => {
            roster.unban(&nickname).map(|()| format!("{nickname} is not banned"))?
        }
    };
    Ok(writeln!(io::stdout(), "{said}")?)
}

/// The nickname comes last, as it may hold spaces and letters of any width.
fn list(players: &[PlayerEntry]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "     id  chess  makruk   games  joined      status  nickname")?;
    for PlayerEntry { name, chess_rating, makruk_rating, games, joined, is_banned, .. } in players {
        let (id, status) = (name.id.0, if *is_banned { "banned" } else { "active" });
        writeln!(
            out,
            "{id:>7} {chess_rating:>6} {makruk_rating:>7} {games:>7}  {joined}  {status}  {}",
            name.nickname
        )?;
    }
    Ok(())
}
