//! Why this feature says no.

use crate::error::refusals;

refusals! {
    pub(super) enum Refusal as "CardsRefusal" {
        #[error("At least one seat needs a person.")]
        BadOptions => NoPersonSeated,
        #[error("That game was played online, so it can only be replayed.")]
        WrongGame => PlayedOnline,
        #[error("The computer plays that seat.")]
        Illegal => ComputersSeat,
        #[error("In the guided game, play the move that is shown.")]
        Illegal => NotTheGuidedMove,
        #[error("Only a computer partner gives advice, and only on your turn.")]
        Illegal => NoAdviser,
        #[error("Only your own computer partner takes suggestions.")]
        Illegal => NotYourComputer,
        #[error("No computer partner is waiting for a suggestion.")]
        Illegal => NoListener,
        #[error("Moves can be taken back only when one person is playing.")]
        Illegal => UndoNeedsOnePerson,
        #[error("You have no move to take back.")]
        Illegal => NoMoveToTakeBack,
    }
}
