//! Tag pairs: how one is read, and what the tags say of a game's start.

use super::Fault;
use crate::{Variant, excerpt};

/// The tags that every exported game has, in order, with what each holds when it is not known.
pub(super) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Tag {
    pub name: String,
    pub value: String,
}

/// Splits `[Name "` from the start of a line, and gives the name and what follows the quote.
pub(super) fn opening(line: &str) -> Option<(&str, &str)> {
    let text = line.strip_prefix('[')?.trim_start_matches(' ');
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_+#=:-".contains(c));
    let name = &text[..text.len() - rest.len()];
    Some((name, rest.trim_start_matches(' ').strip_prefix(QUOTES)?)).filter(|_| !name.is_empty())
}

/// The tag that a line starts with, and its length in bytes.
pub(super) fn read(line: &str) -> Option<(Tag, usize)> {
    let (name, rest) = opening(line)?;
    // Some programs escape nothing, so a value may hold bare quotes or end with a backslash.
    let (value, after) = read_value(rest, true).or_else(|| read_value(rest, false))?;
    let mut known = ROSTER.iter().map(|&(name, _)| name).chain(["FEN", "SetUp", "Variant"]);
    let name = known.find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name).to_owned();
    Some((Tag { name, value: value.trim().to_owned() }, line.len() - after.len()))
}

/// The length of the tag that a line starts with, if it is one that forums put around games, such as `[/pgn]`.
pub(super) fn forum_tag(line: &str) -> Option<usize> {
    let (inside, _) = line.strip_prefix('[')?.split_once(']')?;
    let name = inside.trim_start_matches('/').split([' ', '=']).next()?;
    let is_known = ["pgn", "code", "quote", "game"].iter().any(|known| known.eq_ignore_ascii_case(name));
    (is_known && read(line).is_none()).then_some(inside.len() + "[]".len())
}

fn read_value(text: &str, escapes: bool) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        if escapes && c == '\\' && rest.starts_with(['"', '\\']) {
            value.extend(chars.next());
        } else if QUOTES.contains(&c)
            && let Some(after) = rest.trim_start_matches(' ').strip_prefix(']')
        {
            return Some((value, after));
        } else {
            value.push(c);
        }
    }
    None
}

/// The game that a `Variant` tag names, or `None` if it names none.
pub(super) fn variant(name: &str) -> Result<Option<Variant>, Fault> {
    let letters = name.chars().filter(|c| !matches!(c, ' ' | '-' | '_' | '?'));
    match letters.collect::<String>().to_lowercase().as_str() {
        "" => Ok(None),
        "chess" | "standard" | "standardchess" | "normal" | "regular" | "orthodox" | "classical"
        | "fromposition" => Ok(Some(Variant::Chess)),
        "makruk" | "thai" | "thaichess" | "thaimakruk" | "makrukthai" | "หมากรุก" | "หมากรุกไทย" => {
            Ok(Some(Variant::Makruk))
        }
        _ => Err(Fault::Variant(excerpt(name))),
    }
}

/// `2024-3-9` as `2024.03.09`. A date with the year last is left alone, as its order cannot be known.
pub(super) fn standard_date(date: &str) -> Option<String> {
    let parts: Vec<_> = date.split(['.', '-', '/']).collect();
    let is_number = |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    match parts[..] {
        _ if !parts.iter().all(is_number) => None,
        [year] if year.len() == 4 => Some(format!("{year}.??.??")),
        [year, month, day] if year.len() == 4 => Some(format!("{year}.{month:0>2}.{day:0>2}")),
        _ => None,
    }
}
