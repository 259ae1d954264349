//! ln(1 + eˣ) from a table, for the samplers, which spend most of their time on it.

use super::beta::logistic;
use std::sync::LazyLock;

const NODES_PER_UNIT: f64 = 16.0;
/// The last is at x = −39.9, where the function is below 10⁻¹⁷.
const NODES: usize = 640;

/// The first eight Taylor coefficients at each node, from x = 0 downward.
static SERIES: LazyLock<Vec<[f64; 8]>> =
    LazyLock::new(|| (0..NODES).map(|node| series_at(-(node as f64) / NODES_PER_UNIT)).collect());

/// The slope is the logistic function s, and s′ = s − s² gives each coefficient from those before.
fn series_at(x: f64) -> [f64; 8] {
    let mut slope = [logistic(x); 7];
    for order in 0..6 {
        let square: f64 = (0..=order).map(|i| slope[i] * slope[order - i]).sum();
        slope[order + 1] = (slope[order] - square) / (order + 1) as f64;
    }
    std::array::from_fn(|order| match order {
        0 => libm::log1p(libm::exp(x)),
        _ => slope[order - 1] / order as f64,
    })
}

/// ln(1 + e^−|x|), good to 10⁻¹⁵.
#[inline]
pub fn of_negative(x: f64) -> f64 {
    // Adding 2⁴⁸ rounds to a node, and leaves its number in the low bits.
    let offset = (1u64 << 52) as f64 / NODES_PER_UNIT;
    let rounded = x.abs() + offset;
    let node = (rounded.to_bits() - offset.to_bits()).min(NODES as u64);
    let Some(c) = SERIES.get(node as usize) else { return 0.0 };
    let t = (rounded - offset) - x.abs();
    let square = t * t;
    let [low, high] = [0, 4].map(|i| (c[i] + c[i + 1] * t) + square * (c[i + 2] + c[i + 3] * t));
    low + square * square * high
}
