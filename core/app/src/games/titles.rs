//! The words of the list, which the search must know though no row holds them.

use std::collections::BTreeMap;

use serde::Deserialize;
use ts_rs::TS;

/// What lists call a game that has no names.
#[derive(Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LibraryTitles")]
pub(super) struct Titles {
    /// With `#` for the level.
    pub computer: String,
    /// More words for a level of chess or Makruk, such as its opponent's name.
    #[ts(optional)]
    pub opponents: Option<BTreeMap<String, String>>,
    pub card_levels: Vec<String>,
    /// By mode.
    pub untitled: BTreeMap<String, String>,
}

impl Default for Titles {
    fn default() -> Titles {
        let untitled = [
            ("computer", "Against the computer"),
            ("local", "On this device"),
            ("online", "Online game"),
            ("imported", "Imported game"),
            ("practice", "Practice position"),
        ];
        Titles {
            computer: "Computer, level #".to_owned(),
            opponents: None,
            card_levels: ["Computer: beginner", "Computer: casual", "Computer: strong", "Computer: expert"]
                .map(str::to_owned)
                .into(),
            untitled: untitled.map(|(mode, title)| (mode.to_owned(), title.to_owned())).into(),
        }
    }
}
