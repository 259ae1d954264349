//! Numbers and lists as they are written in sentences.

/// 4000 as "4,000".
pub fn grouped(count: impl Into<f64>) -> String {
    fixed(count.into(), 0)
}

/// With `decimals` places, grouped thousands and a true minus sign.
pub fn fixed(value: f64, decimals: usize) -> String {
    let mut text = format!("{:.decimals$}", value.abs());
    let mut comma = text.find('.').unwrap_or(text.len());
    while comma > 3 {
        comma -= 3;
        text.insert(comma, ',');
    }
    let is_zero = text.chars().all(|c| matches!(c, '0' | '.'));
    if value < 0.0 && !is_zero { format!("−{text}") } else { text }
}

/// Like `fixed`, with a plus sign too.
pub fn signed(value: f64, decimals: usize) -> String {
    let text = fixed(value, decimals);
    if text.starts_with('−') { text } else { format!("+{text}") }
}

/// To `digits` significant digits.
pub fn significant(value: f64, digits: usize) -> String {
    if value == 0.0 {
        return "0".into();
    }
    match libm::log10(value.abs()).floor() as i32 {
        power @ -6..=9 => fixed(value, (digits as i32 - 1 - power).max(0) as usize),
        _ => format!("{value:.*e}", digits - 1).replace('-', "−"),
    }
}

/// With no more decimals than it needs, as settings and their limits are shown.
pub fn plain(value: f64) -> String {
    let decimals = value.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len());
    fixed(value, decimals.min(10))
}

/// A share as a percentage, with a decimal only where rounding would hide something.
pub fn percent(share: f64) -> String {
    let text = fixed(100.0 * share, percent_decimals(share));
    let trimmed =
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    format!("{trimmed}%")
}

/// How many decimals [`percent`] gives a share: more, the nearer it is to none or all.
pub fn percent_decimals(share: f64) -> usize {
    let points_from_end = 100.0 * share.min(1.0 - share);
    [9.5, 0.095].iter().filter(|&&edge| points_from_end < edge).count()
}

/// "p = 0.0092", or a bound where the digits would mean nothing.
pub fn p_value(p: f64) -> String {
    if p < 1e-4 { "p < 0.0001".into() } else { format!("p = {}", significant(p, 2)) }
}

/// "a, b and c", or with another last word.
pub fn listed(items: &[impl AsRef<str>], last_word: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, before)) if !before.is_empty() => {
            format!("{} {last_word} {last}", before.join(", "))
        }
        _ => items.concat(),
    }
}

/// "1 draw" or "99 draws".
pub fn counted(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_numbers_as_a_reader_expects() {
        assert_eq!(fixed(-1234567.891, 1), "−1,234,567.9");
        assert_eq!(fixed(-0.001, 2), "0.00");
        assert_eq!(significant(0.000986013, 3), "0.000986");
        assert_eq!(significant(2.7e-34, 2), "2.7e−34");
        assert_eq!(plain(200000.0), "200,000");
        assert_eq!(
            [0.9, 0.6832, 0.9838, 0.9994, 1.0].map(percent),
            ["90%", "68%", "98.4%", "99.94%", "100%"]
        );
        assert_eq!(listed(&["a", "b", "c"], "or"), "a, b or c");
    }
}
