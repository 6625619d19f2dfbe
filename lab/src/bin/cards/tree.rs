//! Information-set Monte Carlo tree search: the other way to reason over hidden cards, kept as a yardstick.
//!
//! One tree serves all deals. A move's exploration term counts only the visits in which the cards allowed it.

use chatur_rules::cards::{Action, Card, Move, Piece, Position, Roles, Seat, Team, View};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::players::VALUES;

/// About as much processor time as the expert level takes.
const PLAYOUTS: u32 = 6000;
const EXPLORATION: f32 = 0.35;
/// A playout is judged by material after two rounds.
const PLAYOUT_TURNS: u32 = 8;
const TOKEN_VALUE: i32 = 3;
/// The lead, in pawns, that counts as half a win.
const HALF_A_WIN: f32 = 10.0;

struct Node {
    played: Move,
    /// For the team that made the move.
    points: f32,
    visits: f32,
    chances: f32,
    children: Vec<Node>,
}

struct Deal {
    position: Position,
    /// Four hands and then the common cards.
    cards: Vec<Card>,
    deck: Vec<Card>,
}

pub(crate) fn choose(view: &View, rng: &mut impl Rng) -> Option<Action> {
    let mut root = Node::new(Move::Pass);
    for _ in 0..PLAYOUTS {
        root.descend(&mut Deal::guess(view, rng)?, rng);
    }
    let best = root.children.iter().max_by(|a, b| a.visits.total_cmp(&b.visits))?;
    view.choices.iter().find(|choice| choice.played == best.played).map(|choice| choice.action())
}

impl Node {
    fn new(played: Move) -> Node {
        Node { played, points: 0.0, visits: 0.0, chances: 0.0, children: Vec::new() }
    }

    /// Plays one game on from here, and returns the points of the team to move.
    fn descend(&mut self, deal: &mut Deal, rng: &mut impl Rng) -> f32 {
        let mut untried = deal.moves();
        let mut best: Option<(usize, f32)> = None;
        for (index, child) in self.children.iter_mut().enumerate() {
            let Some(place) = untried.iter().position(|&played| played == child.played) else { continue };
            untried.swap_remove(place);
            child.chances += 1.0;
            let promise =
                child.points / child.visits + EXPLORATION * (child.chances.ln() / child.visits).sqrt();
            best = best.filter(|&(_, other)| other >= promise).or(Some((index, promise)));
        }
        let (child, points) = if let Some(played) = deal.greediest(&untried, rng) {
            deal.play(played);
            self.children.push(Node { chances: 1.0, ..Node::new(played) });
            (self.children.len() - 1, 1.0 - deal.play_out(PLAYOUT_TURNS, rng))
        } else if let Some((index, _)) = best {
            deal.play(self.children[index].played);
            (index, 1.0 - self.children[index].descend(deal, rng))
        } else {
            return 0.0;
        };
        self.children[child].points += points;
        self.children[child].visits += 1.0;
        points
    }
}

impl Deal {
    fn guess(view: &View, rng: &mut impl Rng) -> Option<Deal> {
        let (mut unseen, mut deck) = (view.unseen(), view.discards.clone());
        unseen.shuffle(rng);
        deck.shuffle(rng);
        deck.append(&mut unseen);
        let mut cards = Vec::new();
        for seat in Seat::ALL {
            cards.extend(if Some(seat) == view.seat { view.hand? } else { [deck.pop()?, deck.pop()?] });
        }
        cards.extend(view.common);
        Some(Deal { position: view.position, cards, deck })
    }

    /// Indexes into `cards` for the player to move, common cards first.
    fn places(&self) -> [usize; 7] {
        let hand = 2 * self.position.turn() as usize;
        [8, 9, 10, 11, 12, hand, hand + 1]
    }

    fn moves(&self) -> Vec<Move> {
        self.position.legal_moves(Roles::paid_by(&self.places().map(|place| self.cards[place])))
    }

    fn play(&mut self, played: Move) {
        let step = self.position.mover(played).zip(played.target());
        let paying = self
            .places()
            .into_iter()
            .filter(|&at| step.is_none_or(|(role, _)| self.cards[at].pays_for(role)));
        if let Some((place, drawn)) =
            paying.min_by_key(|&at| self.cards[at] == Card::Joker).zip(self.deck.pop())
        {
            self.cards[place] = drawn;
        }
        match step {
            Some((role, to)) => _ = self.position.play_unchecked(role, to),
            None => self.position.pass_unchecked(),
        }
    }

    /// The best capture, or else any move.
    fn greediest(&self, moves: &[Move], rng: &mut impl Rng) -> Option<Move> {
        let team = self.position.turn().team();
        let victim =
            |played: &Move| self.position.piece_on(played.target()?).filter(|it| it.seat.team() != team);
        let captures = moves.iter().filter_map(|played| Some((victim(played)?.role, played)));
        captures
            .max_by_key(|&(role, _)| role)
            .map(|(_, played)| played)
            .or_else(|| moves.choose(rng))
            .copied()
    }

    fn play_out(&mut self, turns: u32, rng: &mut impl Rng) -> f32 {
        if turns == 0 {
            let team = self.position.turn().team();
            let lead = (self.material(team) - self.material(!team)) as f32;
            return 0.5 + 0.5 * lead / (lead.abs() + HALF_A_WIN);
        }
        let Some(played) = self.greediest(&self.moves(), rng) else { return 0.0 };
        self.play(played);
        1.0 - self.play_out(turns - 1, rng)
    }

    fn material(&self, team: Team) -> i32 {
        let standing = Piece::all()
            .filter(|it| it.seat.team() == team && self.position.square_of(it.seat, it.role).is_some());
        standing.map(|it| VALUES[it.role as usize]).sum::<i32>()
            + TOKEN_VALUE * i32::from(self.position.tokens()[team])
    }
}
