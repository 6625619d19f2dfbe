//! The refusals that any feature may give.

use super::{Fact, refusals};

refusals! {
    pub(crate) enum Refusal as "CoreRefusal" {
        #[error("There is no command \"{name}\".")]
        UnknownCommand => UnknownCommand { name: String },
        #[error("The request is not valid: {cause}.")]
        BadRequest => BadRequest { cause: Fact },
        #[error("The request is not valid: it is over {megabytes} MB.")]
        BadRequest => RequestTooLarge { megabytes: usize },
        #[error("The game has moved on since then, so nothing was changed.")]
        Stale => GameMovedOn,
        #[error("That is not allowed: {cause}.")]
        Illegal => NotAllowed { cause: Fact },
        #[error("That position cannot be used: {cause}.")]
        BadPosition => PositionUnusable { cause: Fact },
        #[error("Something went wrong inside Chatur: {cause}. Your games are safe.")]
        Internal => InternalFault { cause: Fact },
        #[error("The saved data is damaged: {cause}.")]
        Damaged => DataDamaged { cause: Fact },
        #[error("The saved data is damaged. Close every other copy of Chatur, and try again.")]
        Busy => DamagedDataInUse,
        #[error("Nothing was saved: another program is using Chatur's data. Try again.")]
        Busy => DataBusy,
        #[error("Nothing was saved: the storage is full. Free some space and try again.")]
        DiskFull => DiskFull,
        #[error("Nothing was saved: Chatur may not write to its data folder.")]
        ReadOnly => FolderReadOnly,
        #[error("The data folder {folder} cannot be created: {cause}.")]
        ReadOnly => FolderNotCreated { folder: String, cause: Fact },
        #[error("Chatur could not use its storage: {cause}.")]
        Storage => StorageFailed { cause: Fact },
        #[error("This data was saved by a newer Chatur. Update the app to open it.")]
        NewerVersion => DataTooNew,
    }
}
