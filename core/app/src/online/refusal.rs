//! Why this feature says no.

use crate::error::{Fact, refusals};

refusals! {
    pub(super) enum Refusal as "OnlineRefusal" {
        #[error("\"{text}\" is neither an address such as 192.168.1.5:7878 nor a Chatur link.")]
        BadAddress => NotAnAddress { text: String },
        #[error("That link names no server. It may have been cut short.")]
        BadAddress => LinkCutShort,
        #[error("A web app can reach only servers with a certificate, and {address} has none. The Android or iOS app can play there.")]
        BadAddress => NeedsTls { address: String },
        #[error("You already have another account at that address.")]
        AddressTaken => AddressTaken,
        #[error("Disconnect from that server first.")]
        InUse => ServerInUse,
        #[error("This device cannot host: {cause}.")]
        CannotHost => CannotHost { cause: Fact },
        #[error("There is no connection to the server at the moment.")]
        Offline => NotConnected,
        #[error("Your last move has not reached the server yet.")]
        Sending => StillSending,
        #[error("Hints, analysis and the computer are off until your online game is over.")]
        OnlineGame => EngineOff,
        #[error("The engine is off for a game that you have watched, until it ends.")]
        OnlineGame => GameWatched,
    }
}
