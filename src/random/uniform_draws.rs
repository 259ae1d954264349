//! Independent uniform draws that can be counted without being made.

use super::Key;
use bytemuck::cast;
use std::hint::black_box;
use wide::u32x4;

/// Binary digits in a draw.
const DIGITS: u32 = 32;
const CELLS: f64 = (1u64 << DIGITS) as f64;
/// Draws that share one SIMD register, a bit each.
const GROUP: u32 = 128;
/// Two fives, which settle nine groups in ten. A loop of known length is never mispredicted.
const USUAL_DIGITS: u32 = 10;
const GOLDEN: u32 = 0x9e37_79b9;

/// Each number of five binary digits, with every digit filling a register.
static SPREAD: [[u32x4; 5]; 32] = {
    let mut spread = [[u32x4::ZERO; 5]; 32];
    let mut entry = 0;
    while entry < 5 * 32 {
        let (number, place) = (entry / 5, entry % 5);
        spread[number][place] =
            if number >> (4 - place) & 1 == 1 { u32x4::MAX } else { u32x4::ZERO };
        entry += 1;
    }
    spread
};

/// An endless list of independent uniforms on (0, 1), stored nowhere.
///
/// One hash gives the same binary digit of 128 draws. Comparing them with a point goes digit by
/// digit, all at once, and stops when no draw still ties with the point.
#[derive(Clone, Copy, Debug)]
pub struct UniformDraws([u32x4; 2]);

impl UniformDraws {
    pub fn new(key: Key) -> Self {
        let [a, b] = [1, 2].map(|position| key.word(position));
        Self([cast([a, b]), cast([b, a])])
    }

    /// The first `count` draws. Each is the middle of its cell.
    pub fn values(&self, count: u32) -> Vec<f64> {
        let mut values = Vec::with_capacity(count as usize);
        for (start, size) in groups(count) {
            let counters =
                (0..DIGITS).map(|place| start + u32x4::splat(GOLDEN.wrapping_mul(place)));
            let digits: Vec<u128> =
                counters.map(|counter| cast(self.hash(self.0[0] + counter))).collect();
            values.extend((0..size).map(|draw| {
                let cell = digits.iter().fold(0, |cell, all| cell << 1 | (all >> draw) as u32 & 1);
                (f64::from(cell) + 0.5) / CELLS
            }));
        }
        values
    }

    /// For each list, how many of its first `count` draws are below its point.
    pub fn count_below(lists: &[Self], count: u32, points: &[f64]) -> Vec<u16> {
        // Adding 2²⁰ rounds a point to 32 digits and leaves them in the low bits.
        let offset = f64::from(1 << 20);
        let cell = |point: f64| {
            ((offset + point).to_bits() as i64 - offset.to_bits() as i64).clamp(0, u32::MAX.into())
        };
        let cells: Vec<u32> = points.iter().map(|&point| cell(point) as u32).collect();
        // Hidden, or the compiler rebuilds each counter's vector from scalars.
        let step = black_box(u32x4::splat(GOLDEN));
        let mut counts = vec![0; lists.len()];
        for (start, size) in groups(count) {
            let members = cast(u128::MAX >> (GROUP - size));
            for ((list, &cell), count) in lists.iter().zip(&cells).zip(&mut counts) {
                *count += list.count_in_group(start, step, members, cell);
            }
        }
        counts
    }

    #[inline(always)]
    fn count_in_group(&self, start: u32x4, step: u32x4, mut tied: u32x4, cell: u32) -> u16 {
        let (mut below, mut counter) = (u32x4::ZERO, self.0[0] + start);
        let mut compare = |tied: &mut u32x4, digit_of_point: u32x4| {
            let settled = *tied & (self.hash(counter) ^ digit_of_point);
            below |= settled & digit_of_point;
            *tied ^= settled;
            counter += step;
        };
        for five in [cell >> (DIGITS - 5), cell >> (DIGITS - USUAL_DIGITS) & 31] {
            SPREAD[five as usize].iter().for_each(|&digit| compare(&mut tied, digit));
        }
        for place in USUAL_DIGITS..DIGITS {
            if cast::<_, u128>(tied) == 0 {
                break;
            }
            compare(&mut tied, u32x4::splat((cell << place >> 31).wrapping_neg()));
        }
        cast::<_, u128>(below).count_ones() as u16
    }

    /// MurmurHash3's finaliser, with the second key mixed in halfway.
    #[inline(always)]
    fn hash(&self, mut z: u32x4) -> u32x4 {
        z = ((z ^ (z >> 16)) * u32x4::splat(0x85eb_ca6b)) ^ self.0[1];
        z = (z ^ (z >> 13)) * u32x4::splat(0xc2b2_ae35);
        z ^ (z >> 16)
    }
}

/// Each group's first counter, and its number of draws.
fn groups(count: u32) -> impl Iterator<Item = (u32x4, u32)> {
    (0..count.div_ceil(GROUP)).map(move |group| {
        (u32x4::splat(GOLDEN.wrapping_mul(group * DIGITS)), GROUP.min(count - group * GROUP))
    })
}
