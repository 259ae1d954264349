//! Reports as JSON, and the assertions that statistical tests share.

use posterior_lab::diagnosis::diagnose;
use posterior_lab::import::Files;
use posterior_lab::settings::Problem;
use serde_json::Value;
use statrs::distribution::{Binomial, DiscreteCDF};

pub fn report(link: &str) -> Value {
    let report = posterior_lab::experiments::engine::run(link);
    serde_json::to_value(report.unwrap_or_else(|problem| panic!("{link}: {problem}"))).unwrap()
}

pub fn over_seeds(link: &str, seeds: u32) -> impl Iterator<Item = Value> + use<> {
    let start = format!("{link}{}", if link.contains('?') { '&' } else { '?' });
    (1..=seeds).map(move |seed| report(&format!("{start}seed={seed}")))
}

/// Written by `npm run reference`.
pub fn reference(name: &str) -> Value {
    let path = format!("{}/tests/reference/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[track_caller]
pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
pub fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list"))
}

pub fn numbers(value: &Value) -> Vec<f64> {
    items(value).iter().map(number).collect()
}

#[track_caller]
pub fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    items(list).iter().find(|item| item["name"] == name).unwrap_or_else(|| panic!("no {name}"))
}

pub fn fires(report: &Value, check: &str) -> bool {
    named(&report["checks"], check)["flagged"] == true
}

pub fn coverage_90(quantity: &Value) -> &Value {
    items(&quantity["coverage"]).iter().find(|row| row["level"] == 0.9).unwrap()
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}

/// Agrees with `printed` to its last digit.
#[track_caller]
pub fn assert_rounds_to(actual: f64, printed: &str) {
    let decimals = printed.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    assert_eq!(format!("{actual:.decimals$}"), printed, "from {actual}");
}

/// Fails only beyond the 99.9% binomial bound: past 21 of 1,000 at 1%.
#[track_caller]
pub fn assert_rate_at_most(what: &str, count: usize, trials: u32, rate: f64) {
    let tail = count
        .checked_sub(1)
        .map_or(1.0, |n| Binomial::new(rate, trials.into()).unwrap().sf(n as u64));
    println!("{what}: {count} of {trials}");
    assert!(tail >= 0.001, "{what}: {count} of {trials} is more than {rate}");
}

#[track_caller]
pub fn assert_rate_at_least(what: &str, count: usize, trials: u32, rate: f64) {
    println!("{what}: {count} of {trials}");
    let tail = Binomial::new(rate, trials.into()).unwrap().cdf(count as u64);
    assert!(tail >= 0.001, "{what}: {count} of {trials} is less than {rate}");
}

/// The report and each of its checks must stay at the 1% level.
pub fn assert_false_alarms_at_most_alpha(link: &str, seeds: u32) {
    let mut alarms = std::collections::BTreeMap::<String, usize>::new();
    for report in over_seeds(link, seeds) {
        for check in items(&report["checks"]).iter().chain([&report]) {
            let name = check["name"].as_str().unwrap_or("verdict");
            *alarms.entry(name.into()).or_default() += usize::from(check["flagged"] == true);
        }
    }
    for (name, count) in alarms {
        assert_rate_at_most(&format!("{link} {name}"), count, seeds, 0.01);
    }
}

/// Some seeds must be flagged, and each of those must have `words` in its summary.
#[track_caller]
pub fn assert_every_flag_says(link: &str, seeds: u32, words: &str) {
    let flagged: Vec<_> =
        over_seeds(link, seeds).filter(|report| report["flagged"] == true).collect();
    assert!(!flagged.is_empty(), "{link} is never flagged");
    for summary in flagged.iter().map(summary_of) {
        assert!(summary.contains(words), "{link}: {summary}");
    }
}

pub fn summary_of(report: &Value) -> &str {
    report["summary"].as_str().unwrap()
}

pub fn mean_and_sd(values: &[f64]) -> (f64, f64) {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (values.len() - 1) as f64).sqrt())
}

/// The share of seeds on which a check fires.
pub fn rate(link: &str, check: &str, seeds: u32) -> f64 {
    let rate = over_seeds(link, seeds).filter(|report| fires(report, check)).count() as f64
        / f64::from(seeds);
    println!("{link} {check}: {rate}");
    rate
}

/// The diagnosis of one text file, which arrives in `pieces`.
pub fn try_diagnosis(pieces: &[&str], options: Value) -> Result<Value, Problem> {
    let mut files = Files::default();
    files.begin("mine.csv", 0.0)?;
    pieces.iter().try_for_each(|piece| files.push_text(piece))?;
    files.end()?;
    let options = serde_json::from_value(options).unwrap();
    Ok(serde_json::to_value(diagnose(&files.finish(), &options, &|_| ())).unwrap())
}

#[track_caller]
pub fn diagnosis(text: &str, options: Value) -> Value {
    try_diagnosis(&[text], options).unwrap()
}
