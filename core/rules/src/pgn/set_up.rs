//! FENs that come with no word of which game they belong to.

use super::decode::{Decoder, at_once};
use crate::{Rank, Variant};

/// A Khon or a Met on the board makes it Makruk.
pub(super) fn variant_of(fen: &str) -> Variant {
    let board = fen.split_whitespace().next().unwrap_or(fen);
    if board.contains(['S', 's', 'M', 'm']) { Variant::Makruk } else { Variant::Chess }
}

/// The FEN in a line of text, which may have a label before it and EPD operations or a remark after it.
pub(super) fn fen_in(line: &str) -> Option<String> {
    const LETTER_FIELDS: usize = 3;
    const NUMBER_FIELDS: usize = 2;
    let is_board = |word: &&str| word.split('/').count() == Rank::NUM && !word.contains(['.', ':']);
    let mut words =
        line.split([' ', '"', '_', ',', ';', ']', '\'']).filter(|word| !word.is_empty()).peekable();
    let mut fields = vec![words.find(is_board)?];
    fields
        .extend(std::iter::from_fn(|| words.next_if(|word| word.len() <= "KQkq".len())).take(LETTER_FIELDS));
    fields.extend(words.take_while(|word| word.parse::<u32>().is_ok()).take(NUMBER_FIELDS));
    // A diagram often comes without a side to move.
    Some(if let [board] = fields[..] { format!("{board} w") } else { fields.join(" ") })
}

/// The first FEN in a short file or pasted text, and its game. Whether it is a valid one is not asked.
pub fn find_fen(bytes: &[u8]) -> Option<(Variant, String)> {
    let (mut decoder, mut text) = (Decoder::new(bytes, None), String::new());
    while at_once(decoder.read_into(&mut text)).ok()? {}
    let fen = text.lines().find_map(fen_in)?;
    Some((variant_of(&fen), fen))
}
