//! Alpha-beta search of one deal. The teams alternate, so it is a game of two sides.
//!
//! A capture can be answered by either opponent, one or three turns later. So where a chess search
//! would stand pat, a seat here *rests*, and a line ends only once three seats in a row have rested.

use chatur_rules::cards::{Position, QUIET_TURN_LIMIT, Seat, attacks};
use chatur_rules::{BitBoard, Role, Square};

use super::eval::{VALUES, attacked_by, attacked_by_team, evaluate};
use super::world::World;

pub(super) const MATE: i32 = 20_000;
/// Each turn before a mate takes this off its score, so that sooner is better.
const MATE_DELAY: i32 = 500;
const NODES_BETWEEN_STOP_CHECKS: u64 = 2048;
/// From this turn on, only pieces that have just moved may be captured.
const RECAPTURES_ONLY: u8 = 6;
/// Captures are ordered ahead of any history score.
const CAPTURE_ORDER: i32 = 1 << 24;

/// How far a search looks, in turns from the root.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sight {
    /// Before this turn every move is tried.
    pub(super) full: u8,
    /// Before this turn safe checks are tried as well as captures.
    pub(super) checks: u8,
    /// No line is longer.
    pub(super) limit: u8,
}

pub(super) struct Search<'a> {
    pub(super) nodes: u64,
    sight: Sight,
    /// The search gives up at this count of nodes.
    node_limit: u64,
    stop: &'a dyn Fn() -> bool,
    stopped: bool,
    /// The history heuristic: each quiet move's cutoffs, by seat, role and target. It carries across deals.
    history: [[[i32; 64]; 6]; 4],
    /// The moves of every node on the current line, each with its place in the order.
    moves: Vec<(i32, Role, Square)>,
}

impl<'a> Search<'a> {
    pub(super) fn new(stop: &'a dyn Fn() -> bool) -> Search<'a> {
        Search {
            nodes: 0,
            sight: Sight { full: 0, checks: 0, limit: 0 },
            node_limit: 0,
            stop,
            stopped: false,
            history: [[[0; 64]; 6]; 4],
            moves: Vec::new(),
        }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stopped || (self.stop)()
    }

    /// The score of the team that has just moved into `world`. `None` if the search gave up.
    pub(super) fn score(&mut self, world: &World, sight: Sight, node_limit: u64) -> Option<i32> {
        (self.sight, self.node_limit) = (sight, node_limit);
        let score = -self.visit(world, 1, -MATE, MATE);
        (!self.has_given_up()).then_some(score)
    }

    fn has_given_up(&self) -> bool {
        self.stopped || self.nodes >= self.node_limit
    }

    fn visit(&mut self, world: &World, ply: u8, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_STOP_CHECKS) {
            self.stopped = self.is_stopped();
        }
        if self.has_given_up() {
            return 0;
        }
        let (position, seat) = (&world.position, world.turn());
        let in_check = position.in_check(seat);
        let every_move = (in_check || ply < self.sight.full).then(|| position.targets(world.paid_roles()));
        let stuck = every_move.is_some_and(|targets| targets.iter().all(|squares| squares.is_empty()));
        if stuck && in_check {
            return MATE_DELAY * i32::from(ply) - MATE;
        }
        if world.quiet_turns >= QUIET_TURN_LIMIT {
            return 0;
        }
        if ply >= self.sight.limit || (world.rests >= 3 && !in_check) {
            return evaluate(world);
        }
        match every_move {
            Some(_) if stuck => {
                -self.visit(&world.after(None, world.usual_slot(Role::King)), ply + 1, -beta, -alpha)
            }
            Some(targets) if in_check => self.try_moves(world, targets, ply, -MATE, (alpha, beta)),
            Some(targets) => {
                let targets = sparing_the_partner(position, targets);
                self.try_moves(world, targets, ply, -MATE, (alpha, beta))
            }
            None => {
                let resting = -self.visit(&world.after_rest(), ply + 1, -beta, -alpha);
                if resting >= beta {
                    return resting;
                }
                let Some(targets) = forcing_moves(world, ply, self.sight) else { return resting };
                self.try_moves(world, targets, ply, resting, (alpha, beta))
            }
        }
    }

    /// The best of `best` and the scores of these moves.
    fn try_moves(
        &mut self,
        world: &World,
        targets: [BitBoard; 6],
        ply: u8,
        mut best: i32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        let first = self.moves.len();
        self.list_moves(&world.position, targets);
        while let Some((order, role, to)) = self.take_next(first) {
            let next = world.after(Some((role, to)), world.usual_slot(role));
            best = best.max(-self.visit(&next, ply + 1, -beta, -alpha.max(best)));
            if best >= beta {
                if order < CAPTURE_ORDER {
                    self.history[world.turn() as usize][role as usize][to as usize] += 1;
                }
                break;
            }
        }
        self.moves.truncate(first);
        best
    }

    fn list_moves(&mut self, position: &Position, targets: [BitBoard; 6]) {
        let seat = position.turn();
        let opposing = position.pieces(seat.next()) | position.pieces(seat.next().partner());
        for (role, squares) in Role::ALL.into_iter().zip(targets) {
            for to in squares & opposing {
                let mvv_lva = 16 * value_on(position, to) - VALUES[role as usize];
                self.moves.push((CAPTURE_ORDER + mvv_lva, role, to));
            }
            let history = &self.history[seat as usize][role as usize];
            self.moves.extend((squares - opposing).into_iter().map(|to| (history[to as usize], role, to)));
        }
    }

    /// Most nodes end after a move or two, so picking the best each time beats sorting.
    fn take_next(&mut self, first: usize) -> Option<(i32, Role, Square)> {
        let best = (first..self.moves.len()).max_by_key(|&index| self.moves[index].0)?;
        Some(self.moves.swap_remove(best))
    }
}

pub(super) fn value_on(position: &Position, square: Square) -> i32 {
    position.piece_on(square).map_or(0, |piece| VALUES[piece.role as usize])
}

/// Leaves out captures of the partner's pieces, unless nothing else is legal.
fn sparing_the_partner(position: &Position, targets: [BitBoard; 6]) -> [BitBoard; 6] {
    let spared = targets.map(|squares| squares - position.pieces(position.turn().partner()));
    if spared.iter().all(|squares| squares.is_empty()) { targets } else { spared }
}

/// The captures and checks worth trying once the search no longer tries every move.
fn forcing_moves(world: &World, ply: u8, sight: Sight) -> Option<[BitBoard; 6]> {
    let (position, seat) = (&world.position, world.turn());
    let reached = attacked_by(position, seat) | entry_squares(position, seat);
    let [next, last] = seat.opponents();
    let victims = exposed(world, next, reached, ply) | exposed(world, last, reached, ply);
    let with_checks = ply < sight.checks;
    if victims.is_empty() && !with_checks {
        return None;
    }
    let (occupied, defended) = (position.occupied(), attacked_by_team(position, next));
    let mut targets = position.targets(world.paid_roles());
    for (role, squares) in Role::ALL.into_iter().zip(&mut targets) {
        let mut wanted = victims - defended;
        for to in victims & defended & *squares {
            if value_on(position, to) >= VALUES[role as usize] {
                wanted |= to.bitboard();
            }
        }
        if with_checks && role != Role::King {
            let checking = |prey| attacks(role, position.king(prey), occupied);
            wanted |= (checking(next) | checking(last)) - occupied - defended;
        }
        *squares &= wanted;
    }
    Some(targets)
}

fn entry_squares(position: &Position, seat: Seat) -> BitBoard {
    let captured = Role::ALL.into_iter().filter(|&role| position.square_of(seat, role).is_none());
    captured
        .fold(BitBoard::EMPTY, |set, role| set | chatur_rules::cards::Piece { seat, role }.home().bitboard())
}

/// An opponent's pieces among `reached` that it had no time to save. A seat that rested is taken to have
/// spent that turn on saving the best of them.
fn exposed(world: &World, owner: Seat, reached: BitBoard, ply: u8) -> BitBoard {
    let position = &world.position;
    let pieces = (position.pieces(owner) & reached) - position.king(owner).bitboard();
    if ply >= RECAPTURES_ONLY {
        return pieces & world.arrival(owner);
    }
    if !world.has_rested(owner) {
        return pieces;
    }
    let saved = pieces.into_iter().max_by_key(|&square| value_on(position, square));
    saved.map_or(pieces, |square| pieces - square.bitboard())
}
