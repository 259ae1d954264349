//! Reading users' files: every ordinary way to save one, and what is refused.

use crate::support::{diagnosis, items, try_diagnosis};
use posterior_lab::diagnosis::{Options, diagnose};
use posterior_lab::import::Files;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn draws() -> String {
    let rows = (0..80).map(|i| format!("{},{},{}.25\n", i / 40 + 1, i % 40 + 1, i * 37 % 11));
    format!("chain,draw,mu\n{}", rows.collect::<String>())
}

fn npy(shape: &str, fortran: bool, values: &[f64]) -> Vec<u8> {
    let order = if fortran { "True" } else { "False" };
    let header = format!("{{'descr': '<f8', 'fortran_order': {order}, 'shape': ({shape}), }}\n");
    let start = [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes()];
    start.concat().into_iter().chain(values.iter().flat_map(|value| value.to_le_bytes())).collect()
}

fn of_arrays(arrays: &[(&str, Vec<u8>)], max_rank: &str) -> Option<Value> {
    let mut files = Files::default();
    for (name, bytes) in arrays {
        files.begin(name, 0.0).and_then(|_| files.push_bytes(bytes)).ok()?;
        files.end().ok()?;
    }
    let options = Options { max_rank: max_rank.into(), ..Options::default() };
    serde_json::to_value(diagnose(&files.finish(), &options, &|_| ())).ok()
}

#[test]
fn every_ordinary_way_to_save_a_table_reads_alike() {
    let clean = draws();
    let expected = diagnosis(&clean, json!({}));
    assert_eq!(expected["read"]["chains"], 2);
    for variant in [
        clean.replace(',', ";").replace('.', ","),
        clean.replace(',', "\t"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\n\n"),
        clean.replace("chain,draw", "CHAIN,Draw"),
        clean.replace("mu\n", "mu\n-,-,kg\n"),
        clean.replace("\n2,1,", "\n# a note\n2,1,").replace('\n', "\r"),
        format!("My second fit\n\n{clean},,\n"),
        format!("# model = mine\n{clean}# elapsed: 1 s\n"),
    ] {
        assert_eq!(diagnosis(&variant, json!({}))["variables"], expected["variables"], "{variant}");
    }
}

#[test]
fn an_odd_first_row_is_kept_and_so_is_the_header() {
    let report = |text| diagnosis(text, json!({"maxRank": "3"}));
    let error = report("a,b\n#N/A,1\n2,3\n#N/A,0\n0,1");
    assert!(error["unchecked"].to_string().contains("a: 2 of 4 values are missing"));
    let broken = report("variable,rank\n\"m\nu\",1\nmu,3\nmu,0\nmu,1");
    assert_eq!(broken["read"]["columns"], json!(["m\nu", "mu"]));
}

#[test]
fn long_form_draws_read_as_wide_ones() {
    let rows = (0..80).map(|i| format!("{},{},mu,{}.25\n", i / 40 + 1, i % 40 + 1, i * 37 % 11));
    let long = format!(".chain,.iteration,.variable,.value\n{}", rows.collect::<String>());
    assert_eq!(
        diagnosis(&long, json!({}))["variables"],
        diagnosis(&draws(), json!({}))["variables"]
    );
}

#[test]
fn both_orders_of_an_array_read_alike() {
    let by_rows = npy("3, 2", false, &[0.0, 9.0, 1.0, 9.0, 2.0, 9.0]);
    let by_columns = npy("3, 2", true, &[0.0, 1.0, 2.0, 9.0, 9.0, 9.0]);
    let [a, b] = [by_rows, by_columns].map(|bytes| of_arrays(&[("r.npy", bytes)], "9").unwrap());
    assert_eq!(items(&a["quantities"]).len(), 2);
    assert_eq!(a["quantities"], b["quantities"]);
}

#[test]
fn arrays_of_fits_are_told_apart_by_shape_or_asked_about() {
    let values = |count: u32| (0..count).map(|i| f64::from(i * 7 % 13)).collect::<Vec<_>>();
    let with = |shape, count| {
        let draws = ("draws.npy", npy(shape, false, &values(count)));
        of_arrays(&[("truths.npy", npy("5, 1", false, &values(5))), draws], "").unwrap()
    };
    assert_eq!(with("3, 5, 1", 15)["read"]["maxRank"], 3);
    assert_eq!(with("5, 3, 1", 15)["read"]["maxRank"], 3);
    assert_eq!(with("5, 5, 1", 25)["problem"]["setting"], "layout");
}

#[test]
fn other_formats_get_the_line_that_converts_them() {
    let endings = [("nc", "from_netcdf"), ("RDS", "readRDS"), ("pkl", "pickle"), ("xlsx", "CSV")];
    for (ending, line) in endings {
        let refusal = Files::default().begin(&format!("fit.{ending}"), 9.0).unwrap_err();
        assert!(refusal.to_string().contains(line), "{refusal}");
    }
}

#[test]
fn a_file_past_the_limit_is_refused_before_it_is_read() {
    assert!(Files::default().begin("a.csv", 500e6).is_ok());
    let refusal = Files::default().begin("a.csv.gz", 500e6 + 1.0).unwrap_err();
    assert!(refusal.to_string().contains("500 MB"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn where_a_file_is_cut_into_pieces_changes_nothing(cut in 0..draws().len()) {
        let text = draws();
        let pieces = try_diagnosis(&[&text[..cut], &text[cut..]], json!({})).unwrap();
        prop_assert_eq!(pieces, diagnosis(&text, json!({})));
    }

    #[test]
    fn any_table_gets_a_verdict_or_a_reason(
        text in "((chain|draw|rank|sim_id|true_a|a|weight|count|pit),){0,4}a\n((NA|inf|-?[0-9]{1,2}(\\.5)?|\"|x|)[,;\n]){0,80}"
    ) {
        if let Ok(report) = try_diagnosis(&[&text], json!({})) {
            prop_assert_ne!(report["verdict"].is_null(), report["problem"].is_null());
        }
    }

    #[test]
    fn an_array_cut_short_is_refused(length in 0usize..110) {
        let bytes = npy("3, 2", false, &[1.0; 6]);
        prop_assert!(of_arrays(&[("r.npy", bytes[..length].to_vec())], "9").is_none());
    }
}

#[test]
fn names_that_differ_only_in_case_are_pointed_out() {
    let notes = |text| diagnosis(text, json!({"maxRank": "3"}))["unchecked"].to_string();
    assert!(notes("variable,rank\nmu,1\nMU,3\nmu,0").contains("“mu” and “MU” differ only in"));
    assert!(!notes("variable,rank\nmu,1\ntau,3\nmu,0").contains("differ only in"));
}
