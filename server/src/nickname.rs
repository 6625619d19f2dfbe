//! What a nickname may be. Markup is allowed, since a name is only ever text; what cannot be seen is not.

use crate::limits::NICKNAME_CHARS;
use crate::protocol::{Refusal, RefusalCode};

/// The nickname with its spaces tidied.
pub(crate) fn check(typed: &str) -> Result<String, Refusal> {
    let refuse = |why: String| Err(Refusal::new(RefusalCode::BadNickname, why));
    let nickname = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    if !NICKNAME_CHARS.contains(&nickname.chars().count()) {
        let (least, most) = NICKNAME_CHARS.into_inner();
        return refuse(format!("a nickname has {least} to {most} characters"));
    }
    if let Some(hidden) = nickname.chars().find(|&c| is_invisible(c)) {
        return refuse(format!("a nickname cannot hold the invisible character U+{:04X}", u32::from(hidden)));
    }
    if !nickname.chars().any(char::is_alphanumeric) {
        return refuse("a nickname needs a letter or a digit".into());
    }
    Ok(nickname)
}

/// The form in which nicknames are compared, sorted and searched.
pub(crate) fn fold(text: &str) -> String {
    text.trim().chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

/// These would let one name pass for another, or turn the text around it backwards.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
            | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}')
}
