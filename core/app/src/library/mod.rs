//! Every stored game: lists, results, deletion, import and export.

mod delete;
mod export;
mod filter;
mod import;
mod imported;
mod list;
mod results;
mod stored;
mod titles;

pub(crate) use results::suggested_level;
pub(crate) use stored::StoredGame;

use crate::api::Api;
use crate::lifecycle::Phase;

#[derive(Default)]
pub(crate) struct State {
    import: import::Slot,
}

pub(crate) fn register(api: &mut Api) {
    api.command("library.list", list::page);
    api.command("library.results", results::by_level);
    api.command("library.levels", results::levels);
    api.command("library.delete", delete::delete);
    api.command("library.undoDelete", delete::undo);
    api.command("library.restore", delete::restore);
    api.command("library.erase", delete::erase);
    api.command("library.export", export::matching);
    api.command("library.exportGame", export::one);
    api.command("library.importStart", import::start);
    api.command("library.importChunk", import::chunk);
    api.command("library.importFinish", import::finish);
    api.event::<delete::Changed>();
    api.on_phase(|core, phase| match phase {
        Phase::Hidden => delete::purge(core),
        Phase::Closed => {
            core.library.import.abandon();
            Ok(())
        }
        Phase::Visible => Ok(()),
    });
}
