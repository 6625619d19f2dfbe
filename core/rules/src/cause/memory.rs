//! The causes of refused settings in the memory trainer.

use super::Cause;
use crate::memory::{Setting, SettingError};

impl From<&SettingError> for Cause {
    fn from(error: &SettingError) -> Cause {
        match *error {
            SettingError::Pieces(found) => {
                let (least, most) = Setting::PIECES.into_inner();
                Cause::MemoryPiecesOutOfRange { least, most, found }
            }
            SettingError::Seconds(found) => {
                let (least, most) = Setting::SECONDS.into_inner();
                Cause::MemorySecondsOutOfRange { least, most, found }
            }
        }
    }
}
