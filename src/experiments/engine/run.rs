//! Stepping through an experiment's blocks.

use super::job::Job;
use super::{Report, Request};
use crate::settings::{Link, Problem, Settings};
use std::iter::StepBy;
use std::ops::Range;

/// The whole report for a link.
pub fn run(link: &str) -> Result<Report, Problem> {
    let mut run = Run::start(link)?;
    while run.step() {}
    Ok(run.report())
}

/// An experiment under way. Dropping it between steps cancels it.
pub struct Run {
    settings: Settings,
    job: Box<dyn Job>,
    workers: usize,
    at_checkpoint: bool,
}

impl Run {
    pub fn start(link: &str) -> Result<Self, Problem> {
        let Request { settings, job, .. } = Request::read(Link::parse(link))?;
        Ok(Self { settings, job, workers: 1, at_checkpoint: false })
    }

    /// Runs or merges one block, and says whether any are left.
    ///
    /// A run never waits for its helpers: after its own blocks it takes theirs, last first.
    pub fn step(&mut self) -> bool {
        let (merged, blocks) = (self.job.merged(), self.job.blocks());
        if merged < blocks && !self.job.holds(merged) {
            let own = (merged.next_multiple_of(self.workers)..blocks).step_by(self.workers);
            let next = own.chain((merged..blocks).rev()).find(|&block| !self.job.holds(block));
            self.job.run(next.unwrap_or(merged));
        }
        self.at_checkpoint = self.job.merge_next() && (merged + 1).is_power_of_two();
        self.job.merged() < blocks
    }

    /// Keeps one block in `workers` from here on, and gives the first block of each other `Share`.
    pub fn divide(&mut self, workers: usize) -> Vec<usize> {
        self.workers = workers.max(1);
        let merged = self.job.merged();
        let next = merged..self.job.blocks().min(merged + self.workers);
        let mut starts: Vec<usize> = next.filter(|block| block % self.workers != 0).collect();
        // A worker always gets the same blocks, so that its caches serve the next run too.
        starts.sort_by_key(|block| block % self.workers);
        starts
    }

    /// Takes in what a `Share` of the same link packed.
    pub fn receive(&mut self, packed: &[u8]) {
        self.job.unpack(packed);
    }

    /// The share of blocks that have run, which is 1 only when all are merged.
    pub fn progress(&self) -> f64 {
        let (merged, blocks) = (self.job.merged(), self.job.blocks());
        (merged + (merged + 1..blocks).filter(|&block| self.job.holds(block)).count()) as f64
            / blocks as f64
    }

    /// Whether this is a good moment for a partial report.
    ///
    /// Each new number of simulations needs its own band, so partial reports come at powers of
    /// two, where the bands are few and are met again by the next run.
    pub fn at_checkpoint(&self) -> bool {
        self.at_checkpoint
    }

    /// The report on the blocks that are merged.
    pub fn report(&self) -> Report {
        Report::new(self.settings.clone(), self.job.findings())
    }
}

/// The blocks of a run that one helper takes on.
pub struct Share {
    job: Box<dyn Job>,
    blocks: StepBy<Range<usize>>,
}

impl Share {
    /// `start` comes from `Run::divide`.
    pub fn start(link: &str, start: usize, workers: usize) -> Result<Self, Problem> {
        crate::memo::share_among(workers);
        let job = Request::read(Link::parse(link))?.job;
        Ok(Self { blocks: (start..job.blocks()).step_by(workers), job })
    }

    /// Runs the next block and packs it for `Run::receive`. `None` when none is left.
    pub fn step(&mut self) -> Option<Vec<u8>> {
        self.blocks.next().map(|block| self.job.pack(block))
    }
}
