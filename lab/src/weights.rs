//! Trying out weights before they are built in.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chatur_engine::training::use_weights;
use chatur_rules::Variant;

#[derive(clap::Args)]
pub struct WeightsOption {
    /// Play with this file from train, in place of the built-in weights
    #[arg(long)]
    weights: Option<PathBuf>,
}

impl WeightsOption {
    pub fn apply(&self, variant: Variant) -> anyhow::Result<()> {
        if let Some(path) = &self.weights {
            let weights = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            ensure!(use_weights(variant, &weights), "{} is not a weight file", path.display());
        }
        Ok(())
    }
}
