//! An experiment with its types erased, and the blocks that wait their turn to be merged.

use super::{Experiment, Findings, RankColumn, Total};
use crate::experiments::Details;

pub(super) trait Job {
    fn blocks(&self) -> usize;
    fn merged(&self) -> usize;
    /// Whether a block has run and is not merged yet.
    fn holds(&self, block: usize) -> bool;
    fn run(&mut self, block: usize);
    /// Merges the next block if it has run, and says whether it had.
    fn merge_next(&mut self) -> bool;
    /// Runs a block, and gives its index and result as bytes.
    fn pack(&self, block: usize) -> Vec<u8>;
    /// Takes any number of packed blocks, end to end.
    fn unpack(&mut self, packed: &[u8]);
    fn findings(&self) -> Findings<Details>;
    fn ranks(&self, block: usize) -> Vec<RankColumn>;
}

pub(super) struct Progress<E: Experiment> {
    experiment: E,
    /// Made by the first merge, so that checking a link stays cheap.
    total: Option<E::Total>,
    merged: usize,
    /// By index.
    waiting: Vec<Option<E::Block>>,
}

impl<E: Experiment> Progress<E> {
    pub fn new(experiment: E) -> Self {
        Self { experiment, total: None, merged: 0, waiting: Vec::new() }
    }

    fn hold(&mut self, index: usize, block: E::Block) {
        if index >= self.merged {
            self.waiting.resize_with(self.experiment.blocks(), || None);
            self.waiting[index] = Some(block);
        }
    }
}

impl<E: Experiment> Job for Progress<E>
where
    Details: From<E::Details>,
{
    fn blocks(&self) -> usize {
        self.experiment.blocks()
    }

    fn merged(&self) -> usize {
        self.merged
    }

    fn holds(&self, block: usize) -> bool {
        self.waiting.get(block).is_some_and(Option::is_some)
    }

    fn run(&mut self, block: usize) {
        self.hold(block, self.experiment.run_block(block));
    }

    fn merge_next(&mut self) -> bool {
        let Some(block) = self.waiting.get_mut(self.merged).and_then(Option::take) else {
            return false;
        };
        self.total.get_or_insert_with(|| Total::empty(&self.experiment)).merge(block);
        self.merged += 1;
        true
    }

    fn pack(&self, block: usize) -> Vec<u8> {
        postcard::to_allocvec(&(block, self.experiment.run_block(block))).expect("plain data")
    }

    fn unpack(&mut self, mut packed: &[u8]) {
        while !packed.is_empty() {
            let ((index, block), rest) = postcard::take_from_bytes(packed).expect("packed blocks");
            self.hold(index, block);
            packed = rest;
        }
    }

    fn findings(&self) -> Findings<Details> {
        let total = self.total.as_ref().expect("a report follows a merge");
        let Findings { checks, verdict, unchecked, details } = self.experiment.report(total);
        Findings { checks, verdict, unchecked, details: details.into() }
    }

    fn ranks(&self, block: usize) -> Vec<RankColumn> {
        self.experiment.ranks(&self.experiment.run_block(block))
    }
}
