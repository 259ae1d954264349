//! A run's ranks as a file.

use super::Request;
use crate::settings::{Link, Problem};

/// Every rank of a link's run, in the columns of the R package SBC.
pub fn ranks_csv(link: &str) -> Result<String, Problem> {
    let job = Request::read(Link::parse(link))?.job;
    let (mut csv, mut sims) = (String::from("sim_id,variable,rank,max_rank\n"), 0);
    for columns in (0..job.blocks()).map(|block| job.ranks(block)) {
        for row in 0..columns.first().map_or(0, |(.., ranks)| ranks.len()) {
            sims += 1;
            for (name, max_rank, ranks) in &columns {
                csv += &format!("{sims},{name},{},{max_rank}\n", ranks[row]);
            }
        }
    }
    Ok(csv)
}
