//! A game of chess or Makruk: a position with its history, offers and counts. Every game ends here.

use crate::makruk::{self, Count, CountKind};
use crate::notation::fen;
use crate::trail::Trail;
use crate::{
    Action, Board, Declaration, FenError, IllegalMove, Move, Outcome, Position, Reason, Setup, Side, Variant,
    helpmate,
};

const FIFTY_MOVES_IN_PLIES: u32 = 100;

/// A position with the history that can end it. Moves and declarations alike go through [`Game::apply`].
///
/// ```
/// use chatur_rules::{Game, IllegalAction, Outcome, Reason, Variant};
///
/// let mut game = Game::new(Variant::Chess);
/// // The knights go out and back twice, so the start is on the board for the third time.
/// for action in ["g1f3", "g8f6", "f3g1", "f6g8"].repeat(2) {
///     game.apply(action.parse()?)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome { winner: None, reason: Reason::Repetition }));
/// assert_eq!(game.apply("e2e4".parse()?), Err(IllegalAction::GameOver));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    position: Position,
    earlier_keys: Trail,
    count: Option<Count>,
    draw_offer: Option<Side>,
    outcome: Option<Outcome>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
#[non_exhaustive]
pub enum IllegalAction {
    GameOver,
    #[error(transparent)]
    Move(#[from] IllegalMove),
    NoCountingInChess,
    PawnsRemain,
    CountRunning,
    NoCount,
    CountIsAutomatic,
    NotCounting,
    NotChasing,
    OfferPending,
    NoOffer,
}

impl Game {
    pub fn new(variant: Variant) -> Game {
        Game::from_fen(variant, variant.start_fen()).expect("the starting positions are valid")
    }

    pub fn from_position(position: Position) -> Game {
        Game::resume(position, None)
    }

    /// Reads and validates a FEN. Fields after the side to move may be left out.
    pub fn from_fen(variant: Variant, text: &str) -> Result<Game, FenError> {
        let (position, count) = fen::read(variant, text, |_| {})?;
        Ok(Game::resume(position, count))
    }

    /// As [`Game::from_fen`], for another program's FEN, whose rights may be [stale](Setup::drop_stale_rights).
    pub fn from_foreign_fen(variant: Variant, text: &str) -> Result<Game, FenError> {
        let (position, count) = fen::read(variant, text, Setup::drop_stale_rights)?;
        Ok(Game::resume(position, count))
    }

    fn resume(position: Position, count: Option<Count>) -> Game {
        let mut game =
            Game { position, earlier_keys: Trail::default(), count, draw_offer: None, outcome: None };
        game.settle();
        game
    }

    pub fn fen(&self) -> String {
        fen::write(&self.position.to_setup(), self.count())
    }

    /// For a game with no moves yet. Unlike `fen`, it keeps a count that decided the game as it was set up.
    pub(crate) fn set_up_fen(&self) -> String {
        let is_decided_by_count = Game::from_position(self.position.clone()).outcome != self.outcome;
        fen::write(&self.position.to_setup(), if is_decided_by_count { self.count } else { self.count() })
    }

    pub fn variant(&self) -> Variant {
        self.position.variant()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn turn(&self) -> Side {
        self.position.turn()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The running count. There is none once the game is over.
    pub fn count(&self) -> Option<Count> {
        self.count.filter(|_| self.outcome.is_none())
    }

    /// The side whose draw offer awaits an answer.
    pub fn draw_offer(&self) -> Option<Side> {
        self.draw_offer.filter(|_| self.outcome.is_none())
    }

    /// [`Position::key`] of each earlier position that could still come again, oldest first.
    pub fn earlier_keys(&self) -> impl Iterator<Item = u64> {
        self.earlier_keys.iter()
    }

    /// None once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome.is_some() { Vec::new() } else { self.position.legal_moves() }
    }

    pub fn legal_declarations(&self, side: Side) -> Vec<Declaration> {
        Declaration::ALL.into_iter().filter(|&declaration| self.allows(side, declaration).is_ok()).collect()
    }

    /// Applies an action. A refused one changes nothing.
    ///
    /// ```
    /// use chatur_rules::{Action, Declaration, Game, Reason, Side, Variant};
    ///
    /// let mut game = Game::new(Variant::Makruk);
    /// let accept = Action::Declare(Side::Black, Declaration::AcceptDraw);
    /// assert!(game.apply(accept).is_err(), "nothing was offered");
    ///
    /// game.apply(Action::Declare(Side::White, Declaration::OfferDraw))?;
    /// game.apply(accept)?;
    /// assert_eq!(game.outcome().map(|outcome| outcome.reason), Some(Reason::Agreement));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.require_in_progress()?;
        match action {
            Action::Move(played) => self.advance(self.position.play(played)?),
            Action::Declare(side, declaration) => self.declare(side, declaration)?,
            Action::Timeout(side) => {
                let winner = helpmate::may_exist(&self.position, !side).then_some(!side);
                self.outcome = Some(Outcome { winner, reason: Reason::Timeout });
            }
            Action::Abandon(side) => self.outcome = Some(Outcome::win(!side, Reason::Abandonment)),
        }
        Ok(())
    }

    /// Plays a null move, which only recorded games and their notes contain.
    pub fn pass(&mut self) -> Result<(), IllegalAction> {
        self.require_in_progress()?;
        self.advance(self.position.pass()?);
        Ok(())
    }

    /// Sets aside a draw that is automatic here but that players elsewhere must claim, and may not have.
    pub fn play_on(&mut self) {
        use Reason::{BareKings, CountLimit, FiftyMoves, InsufficientMaterial, Repetition};
        self.outcome.take_if(|end| {
            matches!(end.reason, Repetition | FiftyMoves | InsufficientMaterial | BareKings | CountLimit)
        });
    }

    fn require_in_progress(&self) -> Result<(), IllegalAction> {
        if self.outcome.is_some() { Err(IllegalAction::GameOver) } else { Ok(()) }
    }

    fn makruk_board(&self) -> Option<&makruk::Board> {
        match self.position.board() {
            Board::Makruk(board) => Some(board),
            Board::Chess(_) => None,
        }
    }

    fn allows(&self, side: Side, declaration: Declaration) -> Result<(), IllegalAction> {
        use Declaration::{AcceptCount, AcceptDraw, DeclineDraw, OfferDraw, StartCount, StopCount};
        self.require_in_progress()?;
        let refusal = match (declaration, self.count) {
            (StartCount | StopCount | AcceptCount, _) if self.variant() == Variant::Chess => {
                IllegalAction::NoCountingInChess
            }
            (StartCount, Some(_)) => IllegalAction::CountRunning,
            (StartCount, None) if !self.makruk_board().is_some_and(Count::is_possible) => {
                IllegalAction::PawnsRemain
            }
            (StopCount | AcceptCount, None) => IllegalAction::NoCount,
            (StopCount, Some(count)) if count.kind == CountKind::LoneKing => IllegalAction::CountIsAutomatic,
            (StopCount, Some(count)) if count.side != side => IllegalAction::NotCounting,
            (AcceptCount, Some(count)) if count.side == side => IllegalAction::NotChasing,
            (OfferDraw, _) if self.draw_offer.is_some() => IllegalAction::OfferPending,
            (AcceptDraw | DeclineDraw, _) if self.draw_offer != Some(!side) => IllegalAction::NoOffer,
            _ => return Ok(()),
        };
        Err(refusal)
    }

    fn declare(&mut self, side: Side, declaration: Declaration) -> Result<(), IllegalAction> {
        self.allows(side, declaration)?;
        match declaration {
            Declaration::StartCount => self.count = Some(Count::board(side)),
            Declaration::StopCount => self.count = None,
            Declaration::AcceptCount => self.outcome = Some(Outcome::draw(Reason::CountAccepted)),
            Declaration::OfferDraw => self.draw_offer = Some(side),
            Declaration::AcceptDraw => self.outcome = Some(Outcome::draw(Reason::Agreement)),
            Declaration::DeclineDraw => self.draw_offer = None,
            Declaration::Resign => self.outcome = Some(Outcome::win(!side, Reason::Resignation)),
        }
        Ok(())
    }

    fn advance(&mut self, next: Position) {
        let mover = self.turn();
        if next.quiet_plies() == 0 {
            self.earlier_keys.clear();
        } else {
            self.earlier_keys.push(self.position.key());
        }
        self.position = next;
        self.draw_offer.take_if(|offerer| *offerer != mover);
        if let Some(count) = self.count.as_mut().filter(|count| count.side == mover) {
            count.value = count.value.saturating_add(1);
        }
        self.settle();
    }

    /// Starts the lone-king count if it is due, and ends the game if the position does.
    fn settle(&mut self) {
        // What the last move did is judged under the count that ran when it was made.
        let running = self.count;
        let mut out_of_count = running.is_some_and(|count| count.chaser_moves_left(self.turn()) == 0);
        if running.is_none_or(|count| count.kind == CountKind::Board)
            && let Some(count) = self.makruk_board().and_then(Count::lone_king)
        {
            self.count = Some(count);
            out_of_count |= count.value >= count.limit;
        }
        let mover = !self.turn();
        self.outcome = if self.position.has_legal_move() {
            self.automatic_draw(out_of_count).map(Outcome::draw)
        } else if !self.position.in_check() {
            Some(Outcome::draw(Reason::Stalemate))
        } else if running.is_some_and(|count| count.side == mover) {
            Some(Outcome::draw(Reason::MateWhileCounting))
        } else {
            Some(Outcome::win(mover, Reason::Checkmate))
        };
    }

    fn automatic_draw(&self, out_of_count: bool) -> Option<Reason> {
        let is_chess = self.variant() == Variant::Chess;
        let key = self.position.key();
        if !Side::ALL.into_iter().any(|side| self.position.can_mate(side)) {
            Some(if is_chess { Reason::InsufficientMaterial } else { Reason::BareKings })
        } else if out_of_count {
            Some(Reason::CountLimit)
        } else if self.earlier_keys.iter().filter(|&earlier| earlier == key).count() >= 2 {
            Some(Reason::Repetition)
        } else {
            (is_chess && self.position.quiet_plies() >= FIFTY_MOVES_IN_PLIES).then_some(Reason::FiftyMoves)
        }
    }
}
