//! What must hold of every experiment in the list.

use crate::support::*;
use posterior_lab::experiments::all;
use posterior_lab::experiments::engine::run;
use serde_json::to_value;

#[test]
fn every_experiment_takes_a_seed_and_an_alpha() {
    for experiment in all() {
        let link = format!("{}?alpha=0.05&seed=4294967295", experiment.declaration.name);
        assert_eq!(number(&report(&link)["settings"]["seed"]), f64::from(u32::MAX));
    }
}

#[test]
fn no_details_hide_a_field_that_every_report_has() {
    let own_fields = |name| {
        let report = run(name).unwrap();
        let [whole, details] = [to_value(&report), to_value(&report.details)]
            .map(|value| value.unwrap().as_object().unwrap().len());
        whole - details
    };
    for experiment in all() {
        let name = experiment.declaration.name;
        assert_eq!(own_fields(name), own_fields("ranks"), "{name}");
    }
}
