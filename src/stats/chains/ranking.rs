//! Sorting draws once, and the normal scores of their ranks.

use crate::memo::Memo;
use crate::stats::normal;
use std::rc::Rc;

thread_local! {
    static SCORES: Memo<usize, Vec<f64>> = Memo::weighing(1 << 21, Vec::len);
}

/// A draw and its position in the chains laid one after another. Padding would add a third to the
/// largest arrays of a run.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub struct Placed {
    pub value: f64,
    pub position: u32,
}

/// Sorts by dealing into evenly spaced buckets first, which leaves little to compare.
pub fn sorted(values: &[f64]) -> Vec<Placed> {
    let (low, high) = values.iter().fold((f64::MAX, f64::MIN), |(low, high), &value| {
        (if value < low { value } else { low }, if value > high { value } else { high })
    });
    let buckets = values.len();
    let scale = (buckets - 1) as f64 / (high - low);
    let bucket_of: Vec<u32> = values.iter().map(|value| ((value - low) * scale) as u32).collect();
    let last = buckets - 1;
    let mut ends = vec![0u32; buckets];
    bucket_of.iter().for_each(|&bucket| ends[last.min(bucket as usize)] += 1);
    let mut start = 0;
    for end in &mut ends {
        start += std::mem::replace(end, start);
    }
    let mut sorted = vec![Placed::default(); values.len()];
    for ((position, &value), &bucket) in (0..).zip(values).zip(&bucket_of) {
        let end = &mut ends[last.min(bucket as usize)];
        sorted[*end as usize] = Placed { value, position };
        *end += 1;
    }
    let mut start = 0;
    for end in ends {
        if end - start > 1 {
            let bucket = &mut sorted[start as usize..end as usize];
            bucket.sort_unstable_by(|a, b| { a.value }.total_cmp(&{ b.value }));
        }
        start = end;
    }
    sorted
}

/// The sample quantile by linear interpolation (type 7 in R).
pub fn quantile(sorted: &[Placed], probability: f64) -> f64 {
    let place = (sorted.len() - 1) as f64 * probability;
    let (below, above) = (sorted[place as usize].value, sorted[place.ceil() as usize].value);
    below + place.fract() * (above - below)
}

/// The distances from the median, sorted by merging outward from it.
pub fn folded(sorted: &[Placed]) -> Vec<Placed> {
    let half = sorted.len() / 2;
    let median = 0.5 * (sorted[half - 1].value + sorted[half].value);
    let fold = |draw: &Placed| Placed { value: (draw.value - median).abs(), ..*draw };
    let mut merged = Vec::with_capacity(sorted.len());
    let (mut below, mut above) = (half, half);
    while below > 0 && above < sorted.len() {
        let take_below = median - sorted[below - 1].value < sorted[above].value - median;
        merged.push(fold(&sorted[if take_below { below - 1 } else { above }]));
        below -= usize::from(take_below);
        above += usize::from(!take_below);
    }
    merged.extend(sorted[..below].iter().rev().chain(&sorted[above..]).map(fold));
    merged
}

/// Each draw's normal score, back in its own position. Ties share their mean rank.
pub fn rank_normalised(sorted: &[Placed]) -> Vec<f64> {
    let scores = blom_scores(sorted.len());
    let mut normalised = vec![0.0; sorted.len()];
    let mut before = 0;
    for ties in sorted.chunk_by(|a, b| a.value == b.value) {
        let place = 2 * before + ties.len() - 1;
        let mirrored = 2 * (sorted.len() - 1) - place;
        let score = if place <= mirrored { scores[place] } else { -scores[mirrored] };
        ties.iter().for_each(|draw| normalised[draw.position as usize] = score);
        before += ties.len();
    }
    normalised
}

/// Φ⁻¹((r − 3/8)/(S + 1/4)) for ranks r = 1, 1.5, …, (S + 1)/2. The upper half mirrors these.
fn blom_scores(count: usize) -> Rc<Vec<f64>> {
    let score = |half| normal::quantile((0.625 + 0.5 * half as f64) / (count as f64 + 0.25));
    SCORES.with(|scores| scores.get(count, || (0..count).map(score).collect()))
}
