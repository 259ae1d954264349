//! The contract that every experiment keeps.

use super::Findings;
use crate::experiments::shared::Quantity;
use crate::settings::{Declaration, Problem, Settings};
use serde::{Serialize, de::DeserializeOwned};
use std::ops::Range;
use ts_rs::TS;

pub trait Experiment: Sized + 'static {
    /// One block's result, which may have to travel between workers.
    type Block: Serialize + DeserializeOwned;
    type Total: Total<Self>;
    /// The report's fields beyond those that every report has.
    type Details: TS;

    fn declare() -> Declaration;

    /// Checks what no single setting can. Every edit calls this, so it does no heavy work.
    fn plan(settings: &Settings) -> Result<Self, Problem>;

    fn blocks(&self) -> usize;

    /// Depends on the settings and `index` alone, so blocks can run in any order, anywhere.
    fn run_block(&self, index: usize) -> Self::Block;

    /// Also called on the first blocks alone, for a partial picture.
    fn report(&self, total: &Self::Total) -> Findings<Self::Details>;

    /// The ranked quantities of a report, where it has any.
    fn quantities(_details: &Self::Details) -> &[Quantity] {
        &[]
    }

    /// A block's ranks, for export. An experiment that has `quantities` gives these too.
    fn ranks(&self, _block: &Self::Block) -> Vec<RankColumn> {
        Vec::new()
    }
}

/// A quantity's name, its largest possible rank, and one rank for each simulation.
pub type RankColumn = (&'static str, u32, Vec<u16>);

/// The blocks merged so far.
pub trait Total<E: Experiment> {
    fn empty(experiment: &E) -> Self;

    /// Called once for each block, in order.
    fn merge(&mut self, block: E::Block);
}

/// Where blocks are lists, the total can be all of them, end to end.
impl<Row, E: Experiment<Block = Vec<Row>>> Total<E> for Vec<Row> {
    fn empty(_: &E) -> Self {
        Self::new()
    }

    fn merge(&mut self, block: Self) {
        self.extend(block);
    }
}

/// The items of block `index`, where `items` are cut into blocks of `size`.
pub fn block_range(index: usize, size: usize, items: usize) -> Range<usize> {
    index * size..items.min((index + 1) * size)
}
