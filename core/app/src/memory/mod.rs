//! The memory trainer.

mod backup;
mod calendar;
mod export;
mod leaderboard;
mod overview;
mod play;
mod progress;
mod records;
mod refusal;
mod result;
mod round;
mod rounds;
mod start;
mod training;

use chatur_rules::memory::SettingError;

pub(crate) use backup::SECTION;
pub(crate) use export::write_history;
pub(crate) use play::State;
pub(crate) use rounds::any;

use crate::Error;
use crate::api::Api;
use refusal::Refusal;

pub(crate) fn register(api: &mut Api) {
    api.command("memory.rules", overview::rules);
    api.command("memory.overview", overview::overview);
    api.command("memory.glance", overview::glance);
    api.command("memory.measure", start::measure);
    api.command("memory.start", start::start);
    api.waiting_command("memory.train", training::train);
    api.command("memory.current", play::current);
    api.command("memory.shown", play::shown);
    api.command("memory.hide", play::hide);
    api.command("memory.place", play::place);
    api.command("memory.submit", play::submit);
    api.command("memory.result", result::result);
    api.command("memory.history", rounds::history);
    api.command("memory.leaderboard", leaderboard::page);
    api.command("memory.progress", progress::progress);
    api.command("memory.export", export::next_part);
    api.back_up(&SECTION);
    api.back_up(&backup::DRILLS);
    api.on_phase(play::follow_phase);
    api.refusals::<Refusal>();
}

impl From<SettingError> for Error {
    fn from(error: SettingError) -> Error {
        Error::bad_request(error)
    }
}
