//! Ranks moves by their average over many deals, giving the better ones more and deeper searches.

use chatur_rules::Role;
use chatur_rules::cards::{Action, Card, Choice, Move, Slot, View};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::level::{Plan, Stage};
use super::search::{MATE, Search};
use super::spending::worth_left;
use super::world::{World, known_hand};

/// The score that counts as half a win. Averaging on this curve keeps one lucky mate from outweighing
/// every other deal.
const HALF_A_WIN: f32 = 1500.0;
/// A deal still unfinished at this multiple of its stage's budget is dropped.
const OVERRUN: u64 = 2;

/// A move and the card that pays for it.
#[derive(Debug, Clone)]
pub(super) struct Candidate {
    pub(super) played: Move,
    pub(super) role: Option<Role>,
    /// Every slot that can pay, with the one to be spent first.
    slots: Vec<Slot>,
    /// A card that the mover is supposed to hold, when an adviser cannot see their hand.
    pub(super) supposed: Option<Card>,
    /// From -1 for a sure loss to 1 for a sure win.
    pub(super) value: f32,
    /// The shares of deals in which the search found a mate for the mover's team, and against it.
    pub(super) mates: f32,
    pub(super) mated: f32,
}

impl Candidate {
    pub(super) fn new(played: Move, role: Option<Role>, slots: Vec<Slot>) -> Candidate {
        Candidate { played, role, slots, supposed: None, value: 0.0, mates: 0.0, mated: 0.0 }
    }

    pub(super) fn of_choices(choices: &[Choice]) -> Vec<Candidate> {
        choices
            .iter()
            .map(|choice| Candidate::new(choice.played, choice.role, choice.slots.clone()))
            .collect()
    }

    fn slot(&self) -> Slot {
        self.slots.first().copied().unwrap_or(Slot::ALL[0])
    }

    pub(super) fn action(&self) -> Action {
        Action::Play { played: self.played, slot: self.slot() }
    }

    fn played_in(&self, world: &World) -> World {
        world.after(self.role.zip(self.played.target()), self.slot())
    }
}

pub(super) struct Ranker<'a> {
    view: &'a View,
    rng: ChaCha8Rng,
    search: Search<'a>,
    /// [`worth_left`] for each slot.
    leftovers: [f32; 7],
}

impl<'a> Ranker<'a> {
    pub(super) fn new(view: &'a View, seed: u64, stop: &'a dyn Fn() -> bool) -> Ranker<'a> {
        let leftovers = Slot::ALL.map(|slot| worth_left(view, slot));
        Ranker { view, rng: ChaCha8Rng::seed_from_u64(seed), search: Search::new(stop), leftovers }
    }

    /// `None` if there is no candidate, or the search was stopped.
    pub(super) fn best(&mut self, candidates: Vec<Candidate>, plan: Plan) -> Option<Candidate> {
        self.rank(candidates, plan)?.into_iter().next()
    }

    /// The candidates that reached the last stage, best first. `None` if the search was stopped.
    pub(super) fn rank(&mut self, mut candidates: Vec<Candidate>, plan: Plan) -> Option<Vec<Candidate>> {
        for stage in plan.stages {
            candidates.truncate(stage.keep);
            if stage.vary_cards {
                candidates = candidates.iter().flat_map(|candidate| self.payments(candidate)).collect();
            }
            self.judge(&mut candidates, stage);
            for candidate in &mut candidates {
                // A mate in every deal is not misjudged, so the quickest one is taken.
                let error = self.rng.random_range(-1.0..1.0);
                candidate.value += plan.blur * if candidate.mates < 1.0 { error } else { 1.0 };
            }
            candidates.sort_by(|a, b| b.value.total_cmp(&a.value));
        }
        (!self.search.is_stopped()).then_some(candidates)
    }

    /// The same move with the best few ways to pay for it. Like cards in like places are one way.
    fn payments(&self, candidate: &Candidate) -> Vec<Candidate> {
        const MOST_WAYS: usize = 2;
        let hand = known_hand(self.view, self.view.position.turn());
        let card = |slot: Slot| match slot.common() {
            Some(index) => (true, Some(self.view.common[index])),
            None => (false, hand.map(|hand| hand[slot.index()])),
        };
        let mut slots = candidate.slots.clone();
        slots.sort_by(|a, b| {
            self.leftovers[b.index()].total_cmp(&self.leftovers[a.index()]).then(card(*a).cmp(&card(*b)))
        });
        slots.dedup_by_key(|slot| card(*slot));
        slots.into_iter().take(MOST_WAYS).map(|slot| Candidate { slots: vec![slot], ..*candidate }).collect()
    }

    /// Scores all candidates on the same deals. They keep their earlier values if no deal is finished.
    fn judge(&mut self, candidates: &mut [Candidate], stage: &Stage) {
        let start = self.search.nodes;
        let mut deals: Vec<Vec<i32>> = Vec::new();
        'deals: while deals.len() < stage.deals as usize && self.search.nodes - start < stage.nodes {
            let world = World::guess(self.view, &mut self.rng);
            let limit = start + OVERRUN * stage.nodes;
            let mut scores = Vec::with_capacity(candidates.len());
            for candidate in &*candidates {
                let score = self.search.score(&candidate.played_in(&world), stage.sight, limit);
                let Some(score) = score else { break 'deals };
                scores.push(score);
            }
            deals.push(scores);
        }
        if deals.is_empty() {
            return;
        }
        for (index, candidate) in candidates.iter_mut().enumerate() {
            let mean = |of: &dyn Fn(i32) -> f32| {
                deals.iter().map(|scores| of(scores[index])).sum::<f32>() / deals.len() as f32
            };
            let leftover = self.leftovers[candidate.slot().index()];
            candidate.value = mean(&|score| squash(score as f32 + leftover));
            candidate.mates = mean(&|score| f32::from(score > MATE / 2));
            candidate.mated = mean(&|score| f32::from(score < -MATE / 2));
        }
    }
}

fn squash(score: f32) -> f32 {
    score / (score.abs() + HALF_A_WIN)
}
