//! What a table's column names mean.

use crate::import::Table;

pub const SIMULATION: &[&str] =
    &["sim_id", "dataset_id", "sim", "simulation", "simulation_id", "fit"];
pub const CHAIN: &[&str] = &[".chain", "chain", "chain_id", "chain__"];
pub const DRAW: &[&str] =
    &[".iteration", "draw", ".draw", "iteration", "iter", "draw_id", "iter__"];
pub const VARIABLE: &[&str] = &[".variable", "variable", "parameter"];
pub const VALUE: &[&str] = &[".value", "value"];
pub const LOG_WEIGHT: &[&str] = &[".log_weight", "log_weight", "log_weights", "logwt"];
pub const WEIGHT: &[&str] = &[".weight", "weight", "weights"];
pub const TRUTH_MARK: &[&str] = &["is_truth", "truth", "is_true", "kind", "type"];
pub const MAX_RANK: &[&str] = &["max_rank", "max rank", "maxrank"];
pub const DIVERGENT: &[&str] = &["divergent__", "diverging", "('sample_stats', 'diverging')"];

/// The columns that hold a model's quantities, and not the bookkeeping around them.
pub fn quantities(table: &Table) -> Vec<usize> {
    let keeps_books = |name: &str| {
        let name = name.to_lowercase();
        let lists = [
            SIMULATION,
            CHAIN,
            DRAW,
            LOG_WEIGHT,
            WEIGHT,
            TRUTH_MARK,
            MAX_RANK,
            DIVERGENT,
            &["", "index", "id", "unnamed: 0"],
        ];
        let other_group = name.starts_with("('") && !name.starts_with("('posterior',");
        name.ends_with("__")
            || other_group
            || lists.iter().any(|list| list.contains(&name.as_str()))
    };
    (0..table.names.len()).filter(|&column| !keeps_books(&table.names[column])).collect()
}

/// ArviZ's `('posterior', 'theta[0]', 'A')` is shown as `theta[0]`.
pub fn shown_name(name: &str) -> String {
    let inner = name
        .strip_prefix("('")
        .and_then(|rest| rest.split_once("', '"))
        .and_then(|(_, rest)| rest.split('\'').next());
    inner.unwrap_or(name).into()
}

/// Each row's weight, the largest being 1; `None` where there are none or all are equal.
pub fn weights(table: &Table, rows: &[u32]) -> Option<Vec<f64>> {
    let (column, is_log) = table
        .find(LOG_WEIGHT)
        .map(|column| (column, true))
        .or(table.find(WEIGHT).map(|column| (column, false)))?;
    let logs = rows
        .iter()
        .map(|&row| table.cell(row as usize, column).value())
        .map(|value| if is_log { value } else { libm::log(value) });
    let largest = logs.clone().fold(f64::MIN, f64::max);
    let weights: Vec<f64> = logs.map(|log| libm::exp(log - largest)).collect();
    weights.iter().any(|&weight| weight != 1.0).then_some(weights)
}

/// Missing values are not, nor those that overflow when squared and summed.
pub fn is_usable(value: f64) -> bool {
    value.abs() < 1e70
}
