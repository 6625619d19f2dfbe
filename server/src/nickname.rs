//! What a nickname may be. Markup is allowed, since a name is only ever text; what cannot be seen is not.

use crate::limits::NICKNAME_CHARS;
use crate::protocol::RefusalReason;

/// Leaves room for a few emoji, which take several characters each.
const CHARS_PER_GLYPH: usize = 2;

/// The nickname with its spaces tidied.
pub(crate) fn check(typed: &str) -> Result<String, RefusalReason> {
    let nickname = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let (least, most) = NICKNAME_CHARS.into_inner();
    let visible = nickname.chars().filter(|&c| !is_shaping(c)).count();
    if visible < least || visible > most || nickname.chars().count() > most * CHARS_PER_GLYPH {
        return Err(RefusalReason::NicknameLength { least, most });
    }
    let mut pairs = std::iter::once(' ').chain(nickname.chars()).zip(nickname.chars());
    if let Some((_, hidden)) = pairs.find(|&(before, c)| is_invisible(c) && !shapes(c, before)) {
        return Err(RefusalReason::NicknameInvisible { hex: format!("{:04X}", u32::from(hidden)) });
    }
    if !nickname.chars().any(char::is_alphanumeric) {
        return Err(RefusalReason::NicknameNeedsLetter);
    }
    Ok(nickname)
}

/// The form in which nicknames are compared, sorted and searched.
pub(crate) fn fold(text: &str) -> String {
    let visible = text.trim().chars().filter(|&c| !is_shaping(c));
    visible.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

/// Joiners, emoji selectors and the tags of flags. Keyboards put them into emoji and into Indic and Persian words.
fn is_shaping(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0e}' | '\u{fe0f}' | '\u{e0020}'..='\u{e007f}')
}

/// Of ASCII, only the keys of a telephone have a shape to change.
fn shapes(c: char, before: char) -> bool {
    is_shaping(c) && (!before.is_ascii() || (c == '\u{fe0f}' && matches!(before, '0'..='9' | '#' | '*')))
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
