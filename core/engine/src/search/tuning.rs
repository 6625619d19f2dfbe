//! Every margin and weight of the search that is found by playing games, with `tune` in `lab`.

use chatur_rules::Variant;

/// Each line has a parameter's value in chess, its value in Makruk, and a change that is just worth testing.
macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $chess:literal, $makruk:literal, $step:literal;)*) => {
        /// Margins are in centipawns, and reductions in 1,024ths of a ply.
        #[derive(Debug, Clone, Copy)]
        pub struct Tuning {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Tuning {
            pub fn of(variant: Variant) -> Tuning {
                match variant {
                    Variant::Chess => Tuning { $($name: $chess),* },
                    Variant::Makruk => Tuning { $($name: $makruk),* },
                }
            }

            /// Each parameter's name, value and step.
            pub fn parameters(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step)),*]
            }
        }
    };
}

tuning! {
    aspiration_width: 14, 12, 5;
    reverse_futility_per_ply: 65, 45, 14;
    reverse_futility_improving: 60, 42, 20;
    reverse_futility_least: 15, 12, 10;
    razoring_per_ply: 220, 180, 60;
    null_move_reduction: 4096, 4096, 700;
    /// For each centipawn of lead over beta.
    null_move_per_lead: 7, 8, 3;
    null_move_margin: 10, 10, 20;
    probcut_margin: 170, 130, 40;
    /// In sixteenths of a move, as a base and for the depth's square.
    late_move_base: 28, 28, 10;
    late_move_growth: 8, 8, 3;
    futility_base: 100, 70, 28;
    futility_per_ply: 100, 70, 22;
    history_pruning_per_ply: 2500, 2500, 800;
    see_quiet_per_ply: 45, 40, 16;
    see_capture_per_ply: 90, 80, 25;
    /// What a capture in quiescence may gain beyond what it wins.
    delta_margin: 140, 110, 35;
    /// In sixteenths of a centipawn for each ply of depth.
    singular_margin: 16, 14, 6;
    double_extension_margin: 16, 14, 8;
    reduction_base: 768, 768, 260;
    /// In sixty-fourths, times the logarithms of the depth and of the move's number.
    reduction_growth: 52, 52, 10;
    reduction_capture: 1024, 1024, 400;
    /// For each 1,024 of a quiet move's history.
    reduction_history: 128, 128, 35;
    reduction_cut_node: 1200, 1200, 400;
    reduction_worsening: 700, 700, 350;
    reduction_pv: 600, 600, 400;
    reduction_was_pv: 600, 600, 400;
    reduction_check: 1024, 1024, 400;
    reduction_noisy_tt_move: 700, 700, 400;
    reduction_many_cutoffs: 700, 700, 400;
    /// A reduced search that beats the best move by this much is searched again a ply deeper.
    deeper_margin: 45, 35, 16;
    /// A reduced move that lowers the evaluation by this much loses another ply.
    hindsight_margin: 80, 60, 28;
    history_bonus_per_ply: 190, 190, 55;
    history_malus_per_ply: 190, 190, 55;
    /// For each centipawn by which a quiet move changes the evaluation.
    history_per_gain: 10, 12, 5;
    /// For a move that the other side found no answer to, in sixteenths of the usual bonus.
    history_unanswered: 14, 14, 7;
    check_order: 8000, 6000, 3000;
    escape_order: 10000, 10000, 3500;
    /// In 1,024ths of the corrections' sum.
    correction_weight: 30, 26, 8;
}
