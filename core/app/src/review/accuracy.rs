//! A side's accuracy in a game, by the method that lichess publishes.

use chatur_rules::Side;

/// A move's weight is how far the chances swing around it, in points, within these bounds.
const WEIGHTS: (f64, f64) = (0.5, 12.0);
/// The swing is taken over a tenth of the game, within these many positions.
const WINDOWS: (usize, usize) = (2, 8);

/// From 100 for no loss, falling by about half with every 15 points of chance that are lost.
fn of_move(loss: f64) -> f64 {
    (103.17 * (-0.04354 * loss).exp() - 2.17).clamp(1.0, 100.0)
}

fn deviation(values: &[f64]) -> f64 {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / values.len() as f64).sqrt()
}

/// `chances` has White's in each position, and `losses` has each move that was its side's own choice: its ply, side
/// and loss.
///
/// It lies halfway between two means. One weighs each move by what was at stake, so that moves in a decided game
/// count for little. The other is harmonic, so that many easy moves do not hide a blunder.
pub(super) fn of_side(chances: &[f64], losses: &[(usize, Side, f64)], side: Side) -> Option<u8> {
    let window = (chances.len() / 10).clamp(WINDOWS.0, WINDOWS.1).min(chances.len());
    let (mut moves, mut weights, mut weighted, mut reciprocals) = (0.0, 0.0, 0.0, 0.0);
    for &(ply, _, loss) in losses.iter().filter(|&&(_, mover, _)| mover == side) {
        let end = (ply + 2).max(window);
        let weight = deviation(&chances[end - window..end]).clamp(WEIGHTS.0, WEIGHTS.1);
        moves += 1.0;
        weights += weight;
        weighted += weight * of_move(loss);
        reciprocals += of_move(loss).recip();
    }
    (moves > 0.0).then(|| f64::midpoint(weighted / weights, moves / reciprocals).round() as u8)
}
