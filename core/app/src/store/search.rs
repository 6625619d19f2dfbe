//! `has_words(search, text, ...)` in SQL, which ignores case and accents as SQLite's own functions cannot.

use rusqlite::Connection;
use rusqlite::functions::{Context, FunctionFlags};
use unicode_normalization::UnicodeNormalization;

/// A number this short is a level or a round, and "1" should not find "14".
const WHOLE_NUMBER_DIGITS: usize = 2;

pub(super) fn register(db: &Connection) -> rusqlite::Result<()> {
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
    db.create_scalar_function("has_words", -1, flags, |call| has_words(call))
}

/// Whether each word of the first argument is in one of the others.
fn has_words(call: &Context<'_>) -> rusqlite::Result<bool> {
    let search = call.get_or_create_aux(0, |search| search.as_str().map(|text| fold([text])))?;
    let text = fold((1..call.len()).filter_map(|index| call.get_raw(index).as_str().ok()));
    let is_found = |word: &str| {
        if word.len() <= WHOLE_NUMBER_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit()) {
            text.split(|c: char| !c.is_ascii_digit()).any(|number| number == word)
        } else {
            text.contains(word)
        }
    };
    Ok(search.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).all(is_found))
}

/// Only the accents of Latin, Greek and Cyrillic go. In Thai and Hindi a mark makes another word.
fn fold<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let mut folded = String::with_capacity(128);
    for part in parts {
        if part.is_ascii() {
            folded.push_str(part);
        } else {
            for c in part.nfd().flat_map(char::to_lowercase) {
                match c {
                    '\u{300}'..='\u{36f}' => {}
                    'đ' | 'ð' => folded.push('d'),
                    'ı' => folded.push('i'),
                    'ł' => folded.push('l'),
                    'ø' => folded.push('o'),
                    'ς' => folded.push('σ'),
                    '’' => folded.push('\''),
                    'æ' => folded.push_str("ae"),
                    'ß' => folded.push_str("ss"),
                    _ => folded.push(c),
                }
            }
        }
        folded.push('\n');
    }
    folded.make_ascii_lowercase();
    folded
}
