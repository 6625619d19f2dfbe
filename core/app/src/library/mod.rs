//! Every stored game: lists, results, deletion, import and export.

mod delete;
mod export;
mod import;
mod imported;
mod notes;
mod players;
mod refusal;
mod stored;

pub(crate) use export::{Tally, game_text, write_games};
pub(crate) use stored::{Annotated, StoredGame};

use crate::api::{Api, NoArgs};
use crate::games::{facts, list, results};
use crate::lifecycle::Phase;
use refusal::Refusal;

#[derive(Default)]
pub(crate) struct State {
    import: import::Slot,
}

pub(crate) fn register(api: &mut Api) {
    api.command("library.list", |core, request: list::PageRequest| {
        if request.filter.reads_facts() {
            facts::catch_up(core)?;
        }
        core.store.read(|db| list::page(db, request))
    });
    api.command("library.results", |core, _: NoArgs| core.store.read(results::by_level));
    api.command("library.levels", |core, _: NoArgs| core.store.read(results::levels));
    api.command("library.delete", delete::delete);
    api.command("library.undoDelete", delete::undo);
    api.command("library.restore", delete::restore);
    api.command("library.erase", delete::erase);
    api.command("library.export", export::matching);
    api.command("library.exportGame", export::one);
    api.command("library.importStart", import::start);
    api.command("library.importChunk", import::chunk);
    api.command("library.importFinish", import::finish);
    api.command("library.players", players::list);
    api.command("library.claim", players::claim);
    api.command("library.saveNotes", notes::save);
    api.command("library.removeLine", notes::remove);
    api.command("library.saveAnalysis", notes::save_analysis);
    api.back_up(&notes::SECTION);
    api.event::<delete::Changed>();
    api.on_phase(|core, phase| match phase {
        Phase::Hidden => delete::purge(core),
        Phase::Closed => {
            import::abandon(core);
            Ok(())
        }
        Phase::Visible => Ok(()),
    });
    api.refusals::<Refusal>();
}
