//! The positions being built in the editor, one for each game.

use std::sync::Arc;

use chatur_rules::{Setup, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::api::NoArgs;
use crate::store::preferences;
use crate::{Core, Result};

const KEY: &str = "device.drafts";

#[derive(Default, Serialize, Deserialize, TS)]
#[ts(rename = "EditorDrafts")]
pub(super) struct Drafts {
    latest: Option<Variant>,
    chess: Option<String>,
    makruk: Option<String>,
}

#[derive(Deserialize, TS)]
#[ts(rename = "EditorDraft")]
pub(super) struct Draft {
    variant: Variant,
    fen: String,
}

pub(super) fn list(core: &Arc<Core>, _: NoArgs) -> Result<Drafts> {
    core.store.read(|db| preferences::get(db, KEY))
}

/// The position need not be a possible one yet.
pub(super) fn keep(core: &Arc<Core>, Draft { variant, fen }: Draft) -> Result<()> {
    Setup::from_fen(variant, &fen)?;
    core.store.write(|db| {
        let mut drafts = Drafts { latest: Some(variant), ..preferences::get(db, KEY)? };
        *(if variant == Variant::Chess { &mut drafts.chess } else { &mut drafts.makruk }) = Some(fen);
        preferences::set(db, KEY, &drafts)
    })
}
