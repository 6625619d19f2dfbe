//! Exactly why the server said no: one reason for each sentence that it refuses with.

use chatur_rules::Cause;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Refusal, RefusalCode};

/// Each row is a code and a reason that has it. A code's general reason says what the code itself does.
macro_rules! reasons {
    (
        general { $($code:ident => $general:ident,)* }
        exact { $(#[$sentence:meta] $its_code:ident => $exact:ident $({ $($facts:tt)* })?,)* }
    ) => {
        /// A key for one sentence and the facts that fill it. It displays as the refusal's `message`.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
        #[serde(tag = "key", rename_all = "kebab-case", rename_all_fields = "camelCase")]
        #[ts(rename = "RoomsReason")]
        #[non_exhaustive]
        pub enum RefusalReason {
            $(#[error("{}", RefusalCode::$code)] $general,)*
            $(#[$sentence] $exact $({ $($facts)* })?,)*
        }

        impl RefusalReason {
            pub fn code(&self) -> RefusalCode {
                match self {
                    $(RefusalReason::$general => RefusalCode::$code,)*
                    $(RefusalReason::$exact { .. } => RefusalCode::$its_code,)*
                }
            }
        }

        /// The code's general sentence, which is also what to show for a refusal with no known reason.
        impl From<RefusalCode> for RefusalReason {
            fn from(code: RefusalCode) -> RefusalReason {
                match code {
                    $(RefusalCode::$code => RefusalReason::$general,)*
                }
            }
        }
    };
}

// These go over the wire, so a released reason keeps its name and its facts.
reasons! {
    general {
        Malformed => MessageMalformed,
        TooLarge => MessageTooLarge,
        TooFast => MessagesTooFast,
        TooSlow => ClientTooSlow,
        Silent => ClientSilent,
        WrongVersion => WrongProtocol,
        Storage => ServerStorageFailed,
        ServerFull => ServerFull,
        ShuttingDown => ServerShuttingDown,
        Replaced => ConnectionReplaced,
        NotSignedIn => NotSignedIn,
        AlreadySignedIn => AlreadySignedIn,
        BadNickname => BadNickname,
        NicknameTaken => NicknameTaken,
        TooManyAccounts => TooManyAccounts,
        WrongCode => WrongCode,
        TooManyGuesses => TooManyGuesses,
        NoSuchPlayer => NoSuchPlayer,
        Yourself => PlayerIsYou,
        Blocked => PlayerBlocked,
        TooManyContacts => TooManyContacts,
        TooManyInvitations => TooManyInvitations,
        BadSettings => BadRoomSettings,
        TooManyRooms => TooManyRooms,
        NoSuchRoom => NoSuchRoom,
        RoomFull => RoomFull,
        PrivateRoom => PrivateRoom,
        RatingTooLow => RatingTooLow,
        AlreadyInRoom => AlreadyInRoom,
        NotInRoom => NotInRoom,
        NotCreator => NotRoomCreator,
        BadSeat => BadSeat,
        RoomNotFull => RoomNotFull,
        LineupChanged => LineupChanged,
        NotReady => PlayersNotReady,
        AlreadyStarted => RoomAlreadyStarted,
        NoRematch => NoRematch,
        InGame => StillInGame,
        NoSuchGame => NoSuchRoomGame,
        GameOver => RoomGameOver,
        NotYourTurn => NotYourTurn,
        Illegal => RulesForbid,
        OutOfSync => ActionOutOfSync,
        Unknown => RequestRefused,
    }
    exact {
        #[error("the message could not be read: {detail}")]
        Malformed => MessageUnparsable { detail: String },
        #[error("the message could not be read: messages are JSON in text frames")]
        Malformed => MessageNotText,
        #[error("a secret has {least} to {most} characters")]
        Malformed => SecretLength { least: usize, most: usize },
        #[error("\"{text}\" is not a move such as e2e4 or e7e8q")]
        Malformed => MoveNotUci { text: String },
        #[error("a message has at most {most} bytes")]
        TooLarge => MessageOverLimit { most: u32 },
        #[error("this server speaks version {server} of the protocol, not {client}")]
        WrongVersion => OtherProtocolVersion { server: u32, client: u32 },
        #[error("too many connections from this address")]
        ServerFull => TooManyConnections,
        #[error("the server has no space for another room")]
        ServerFull => NoSpaceForRoom,

        #[error("say hello first")]
        NotSignedIn => HelloFirst,
        #[error("a nickname has {least} to {most} characters")]
        BadNickname => NicknameLength { least: usize, most: usize },
        #[error("a nickname cannot hold the invisible character U+{hex}")]
        BadNickname => NicknameInvisible { hex: String },
        #[error("a nickname needs a letter or a digit")]
        BadNickname => NicknameNeedsLetter,
        #[error("no room has this code")]
        WrongCode => NoRoomWithCode,

        #[error("you have blocked someone in this room, or they have blocked you")]
        Blocked => BlockedInRoom,
        #[error("this room has too many unanswered invitations")]
        TooManyInvitations => RoomInvitationsFull,
        #[error("that player has too many unanswered invitations")]
        TooManyInvitations => PlayerInvitationsFull,
        #[error("that player has too many friend requests waiting")]
        TooManyInvitations => FriendRequestsFull,

        #[error("the least rating is 0, 500, 1000, 1500, 2000 or 2500")]
        BadSettings => BadLeastRating,
        #[error("a card chess room has no clock and no rating")]
        BadSettings => CardRoomUnrated,
        #[error("only card chess has cards to show")]
        BadSettings => NoCardsToShow,
        #[error("the order must name each seat once")]
        BadSeat => BadSeatOrder,
        #[error("the computer plays only card chess here")]
        BadSeat => ComputerOnlyInCards,
        #[error("that seat is not free")]
        BadSeat => SeatNotFree,
        #[error("only another's seat can be cleared")]
        BadSeat => SeatNotClearable,

        #[error("there is no such finished game")]
        NoSuchGame => NoSuchFinishedGame,
        #[error("you have made too many declarations in this game")]
        Illegal => TooManyDeclarations,
        #[error("{cause}")]
        Illegal => AgainstRules { cause: Box<Cause> },
        #[error("{cause}")]
        NotYourTurn => OutOfTurn { cause: Box<Cause> },

        #[error("this account is banned from the server")]
        Blocked => AccountBanned,
        #[error("a quick game is 3+2, 5+3, 10+0 or 15+10")]
        BadSettings => BadQuickGame,
        #[error("an increment needs a clock, and is at most {most} seconds")]
        BadSettings => BadIncrement { most: u32 },
        #[error("only chess and Makruk have colours to draw")]
        BadSettings => NoColoursToDraw,
        #[error("this room needs a newer version of the app")]
        WrongVersion => RoomNeedsNewerApp,
        #[error("their app is too old for an increment or a casual game")]
        WrongVersion => GuestNeedsNewerApp,
        #[error("too many phrases; wait a moment")]
        TooFast => TooManyPhrases,
        #[error("there is no game to watch there")]
        NoSuchRoom => NothingToWatch,
        #[error("too many people are watching this game")]
        RoomFull => TooManyWatchers,
    }
}

impl From<&RefusalReason> for Refusal {
    fn from(reason: &RefusalReason) -> Refusal {
        Refusal { code: reason.code(), message: reason.to_string() }
    }
}
