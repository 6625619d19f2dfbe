//! Text that is not UTF-8. `chardetng` names its encoding, a game at a time, as files are often joined.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::excerpt;

/// The detector weighs a region against a page of text, and a game has only a few words.
const WORD_WEIGHT: usize = 3;

/// An encoding that the file does not state, and that some of its games were read in.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct AssumedEncoding {
    /// Such as `windows-1251`.
    pub name: &'static str,
    /// Some text as it came out, by which a person can judge.
    pub sample: String,
}

pub(super) struct Charset {
    /// A country's top-level domain, which is how the detector takes a hint.
    pub region: Option<&'static str>,
    pub chosen: Option<&'static Encoding>,
    pub assumed: Vec<AssumedEncoding>,
}

impl Charset {
    /// Makruk's players have the most files that only a hint can settle.
    pub(super) fn new() -> Charset {
        Charset { region: Some("th"), chosen: None, assumed: Vec::new() }
    }

    pub(super) fn decode(&mut self, game: &[u8], text: &mut String) {
        if let Ok(utf8) = str::from_utf8(game) {
            return text.push_str(utf8);
        }
        let encoding = self.chosen.unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&words_of(game).repeat(WORD_WEIGHT), true);
            detector.guess(self.region.map(str::as_bytes), Utf8Detection::Deny)
        });
        let (decoded, encoding, _) = encoding.decode(game);
        if self.assumed.iter().all(|earlier| earlier.name != encoding.name()) {
            let sample = decoded.split(['"', '{', '}', '\n', '\r']).find(|part| !part.is_ascii());
            let sample = excerpt(sample.unwrap_or_default().trim());
            self.assumed.push(AssumedEncoding { name: encoding.name(), sample });
        }
        if encoding == encoding_rs::WINDOWS_1252 {
            // A Western collection has many games with one accent each, which a hint would pull away.
            self.region = self.region.filter(|&region| region != "th");
        }
        text.push_str(&decoded);
    }
}

/// A game's tag values and comments. Its moves are in no language, and would only mislead.
fn words_of(game: &[u8]) -> Vec<u8> {
    let mut closer = None;
    let word_byte = |&byte: &u8| match (closer, byte) {
        (None, _) => {
            closer =
                [(b'[', b']'), (b'{', b'}'), (b';', b'\n')].iter().find(|it| it.0 == byte).map(|it| it.1);
            None
        }
        (Some(end), _) if byte == end => closer.take().map(|_| b' '),
        _ => Some(byte),
    };
    game.iter().filter_map(word_byte).collect()
}

/// The length of the first game in `bytes`, if its end is in sight.
pub(super) fn game_length(bytes: &[u8]) -> Option<usize> {
    const RESULTS: [&[u8]; 4] = [b"1-0", b"0-1", b"1/2", b"*"];
    let (mut length, mut is_past_tags) = (0, false);
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        let is_marked = line.starts_with(super::decode::UTF_8_MARK);
        let text = line.strip_prefix(super::decode::UTF_8_MARK).unwrap_or(line).trim_ascii();
        let is_tag = matches!(text, [b'[', first, ..] if first.is_ascii_alphabetic());
        if (is_marked && length > 0) || (is_tag && is_past_tags) {
            return Some(length);
        }
        length += line.len();
        is_past_tags |= !is_tag && !text.is_empty();
        if text.len() < line.len() && length < bytes.len() && RESULTS.iter().any(|end| text.ends_with(end)) {
            return Some(length);
        }
    }
    None
}
