//! What a position is worth, in hundredths of a chess pawn. The weights come from self-play.

use chatur_rules::cards::{Card, Position, Seat, attacks};
use chatur_rules::{BitBoard, Role, Square};
use cozy_chess::get_king_moves;

use super::world::World;

/// By role. The bishop can change colour, which makes it a rook's equal.
pub(super) const VALUES: [i32; 6] = [140, 340, 500, 500, 820, 0];
const TOKEN: i32 = 270;
/// The share of its value, in percent, that a captured piece keeps while a token can bring it back.
const RETURNABLE: i32 = 57;
const JOKER_IN_HAND: i32 = 38;
/// For each square that a team attacks.
const SPACE: i32 = 4;
/// By the number of squares to which a king could step.
const CRAMPED: [i32; 9] = [56, 28, 12, 4, 0, 0, 0, 0, 0];
/// For each attacked square beside a king.
const SIEGE: i32 = 25;
/// For each empty square on a line with a king, and more if only the other team attacks it. Most games
/// are decided by two partners checking in turn, so these weigh heavily.
const OPEN_LINE: i32 = 9;
const CHECKING_POST: i32 = 30;
const IN_CHECK: i32 = 60;
/// A lead of this much sends a team's kings and short-range pieces after the opposing kings.
const WINNING_LEAD: i32 = 400;
const CHASE: i32 = 8;
const CORNERED: i32 = 8;

/// The score for the team whose turn it is.
pub(super) fn evaluate(world: &World) -> i32 {
    let position = &world.position;
    let (us, them) = (world.turn(), world.turn().next());
    let (ours, theirs) = (attacked_by_team(position, us), attacked_by_team(position, them));
    let lead = material(position, us) - material(position, them);
    let chase = match lead {
        WINNING_LEAD.. => chase(position, us),
        _ if lead <= -WINNING_LEAD => -chase(position, them),
        _ => 0,
    };
    let score = lead + chase + standing(world, us, ours, theirs) - standing(world, them, theirs, ours);
    // A lead fades as the draw by quiet turns draws near, which makes the leader act.
    score * (256 - i32::from(world.quiet_turns)) / 256
}

/// Every square that a seat or its partner attacks, whatever the cards.
pub(super) fn attacked_by_team(position: &Position, seat: Seat) -> BitBoard {
    attacked_by(position, seat) | attacked_by(position, seat.partner())
}

pub(super) fn attacked_by(position: &Position, seat: Seat) -> BitBoard {
    let occupied = position.occupied();
    let mut attacked = BitBoard::EMPTY;
    for role in Role::ALL {
        if let Some(from) = position.square_of(seat, role) {
            attacked |= attacks(role, from, occupied);
        }
    }
    attacked
}

/// A team's pieces and tokens. Each token is counted with the best captured piece that it can return.
fn material(position: &Position, seat: Seat) -> i32 {
    let mut tokens = i32::from(position.tokens()[seat.team()]);
    let mut total = tokens * TOKEN;
    for role in [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn] {
        let value = VALUES[role as usize];
        for owner in [seat, seat.partner()] {
            if position.square_of(owner, role).is_some() {
                total += value;
            } else if tokens > 0 {
                tokens -= 1;
                total += (value * RETURNABLE / 100 - TOKEN).max(0);
            }
        }
    }
    total
}

/// A team's space and cards, and the safety of both its kings.
fn standing(world: &World, seat: Seat, attacked: BitBoard, endangered: BitBoard) -> i32 {
    let position = &world.position;
    let mut score = SPACE * attacked.len() as i32;
    for owner in [seat, seat.partner()] {
        let king = position.king(owner);
        let around = get_king_moves(king);
        let flights =
            around - endangered - position.pieces(owner) - position.king(owner.partner()).bitboard();
        score -= CRAMPED[flights.len() as usize] + SIEGE * (around & endangered).len() as i32;
        score -= IN_CHECK * i32::from(endangered.has(king));
        let open = attacks(Role::Queen, king, position.occupied()) - position.occupied();
        let posts = (open & endangered) - attacked;
        score -= OPEN_LINE * open.len() as i32 + CHECKING_POST * posts.len() as i32;
        let jokers = world.hands[owner as usize].iter().filter(|&&card| card == Card::Joker).count();
        score += JOKER_IN_HAND * jokers as i32;
    }
    score
}

/// How near a team is to cornering the more exposed of the opposing kings.
fn chase(position: &Position, seat: Seat) -> i32 {
    let hunt = |prey: Seat| {
        let king = position.king(prey);
        let mut score = CORNERED * (from_centre(king.file() as i32) + from_centre(king.rank() as i32));
        for hunter in [seat, seat.partner()] {
            for role in [Role::King, Role::Knight, Role::Pawn] {
                score +=
                    position.square_of(hunter, role).map_or(0, |from| CHASE * (7 - distance(from, king)));
            }
        }
        score
    };
    let [first, second] = seat.opponents();
    hunt(first).max(hunt(second))
}

fn from_centre(line: i32) -> i32 {
    (3 - line).max(line - 4)
}

fn distance(from: Square, to: Square) -> i32 {
    (from.file() as i32 - to.file() as i32).abs().max((from.rank() as i32 - to.rank() as i32).abs())
}
