//! The search worker's side.

use chatur_app::Worker;
use chatur_engine::{Stop, bench};
use chatur_rules::Variant;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Whoever waits for a search.
    #[derive(Clone)]
    pub type Asker;

    #[wasm_bindgen(method)]
    fn hear(this: &Asker, answer: &str);
    #[wasm_bindgen(method, js_name = hasGivenUp)]
    fn has_given_up(this: &Asker) -> bool;
}

/// An engine, whose tables last until it is freed.
#[wasm_bindgen]
#[derive(Default)]
pub struct Searcher(Worker);

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Searcher {
        Searcher::default()
    }

    /// Returns once `asker` has heard the last answer.
    pub fn answer(&mut self, request: &str, asker: &Asker) {
        let asked = asker.clone();
        let stop = Stop::asking(move || asked.has_given_up());
        asker.hear(&self.0.answer(request, &stop, &|progress| asker.hear(&progress)));
    }

    /// The nodes and the seconds of `chatur bench`, so that the module that ships can be held against it.
    pub fn bench(depth: u8) -> Vec<f64> {
        let runs = Variant::ALL.map(|variant| bench::search(variant, depth));
        vec![
            runs.iter().map(|run| run.nodes as f64).sum(),
            runs.iter().map(|run| run.time.as_secs_f64()).sum(),
        ]
    }

    /// What the vector kernel and the scalar one make of the same made-up layers.
    pub fn kernels(seed: u32) -> Vec<i32> {
        bench::kernels(seed.into()).map(Vec::from).unwrap_or_default()
    }
}
