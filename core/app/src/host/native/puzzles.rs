//! The puzzles, which a native build has within it.

use chatur_rules::Variant;
use serde::Serialize;

use crate::puzzles::catalogue::Catalogue;

pub(super) fn text(variant: Variant) -> &'static str {
    match variant {
        Variant::Chess => include_str!("../../puzzles/chess.tsv"),
        Variant::Makruk => include_str!("../../puzzles/makruk.tsv"),
    }
}

/// For `chatur puzzles`.
pub fn all_puzzles(variant: Variant) -> impl Iterator<Item = impl Serialize> {
    Catalogue::read(variant, text(variant)).into_iter().flat_map(|catalogue| catalogue.0)
}
