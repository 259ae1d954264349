//! Finding each simulation's truth and draws, in tables or arrays.

use super::columns::{self, CHAIN, DRAW, SIMULATION, TRUTH_MARK};
use super::report::{Diagnosis, Options};
use crate::import::{Array, Table};
use crate::settings::Problem;
use crate::words::{counted, listed};

pub struct Fits {
    pub names: Vec<String>,
    pub sims: Vec<Fit>,
}

/// A truth and a list of draws for each variable.
pub struct Fit {
    pub truths: Vec<f64>,
    pub draws: Vec<Vec<f64>>,
    pub weights: Option<Vec<f64>>,
}

pub fn has_truths(table: &Table) -> bool {
    table.find(TRUTH_MARK).is_some()
        || table.names.iter().any(|name| name.to_lowercase().starts_with("true_"))
}

pub fn of_tables(tables: &[Table], report: &mut Diagnosis) -> Result<Fits, Problem> {
    let first = &tables[0];
    let simulation = first.find(SIMULATION).ok_or_else(|| {
        Problem::new("Fits need a column that names the simulation, such as sim_id.")
    })?;
    let truth_column = |column: usize| first.find(&[&format!("true_{}", first.names[column])]);
    let mut variables = columns::quantities(first);
    variables.retain(|&column| !first.names[column].to_lowercase().starts_with("true_"));
    let in_columns = variables.iter().any(|&column| truth_column(column).is_some());
    for column in variables.extract_if(.., |column| in_columns && truth_column(*column).is_none()) {
        report.unchecked.push(format!("{0}: there is no column true_{0}.", first.names[column]));
    }
    let truth_columns: Vec<usize> =
        variables.iter().map(|&column| truth_column(column).unwrap_or(column)).collect();

    let (mut sims, mut unmarked) = (Vec::new(), 0);
    for table in tables {
        let [mark, draw, chain] = [TRUTH_MARK, DRAW, CHAIN].map(|names| table.find(names));
        let value = |row: u32, column: usize| table.cell(row as usize, column).value();
        let says_truth = |row: u32, column: usize| {
            table
                .cell(row as usize, column)
                .word_index()
                .is_some_and(|word| table.words[word].eq_ignore_ascii_case("truth"))
        };
        let is_truth = |row: &mut u32| {
            !in_columns
                && (mark.is_some_and(|mark| value(*row, mark) == 1.0 || says_truth(*row, mark))
                    || draw.is_some_and(|draw| says_truth(*row, draw)))
        };
        for (_, mut rows) in table.groups(Some(simulation), 0..table.rows()) {
            let marked: Vec<u32> = rows.extract_if(.., is_truth).collect();
            let order = |row: u32| {
                [chain, draw].map(|column| column.map_or(0, |column| value(row, column) as i64))
            };
            rows.sort_by_key(|&row| order(row));
            match (if in_columns { &rows[..1] } else { &marked[..] }, rows.len()) {
                (&[truth], 1..) => sims.push(Fit {
                    truths: truth_columns.iter().map(|&column| value(truth, column)).collect(),
                    draws: variables
                        .iter()
                        .map(|&column| rows.iter().map(|&row| value(row, column)).collect())
                        .collect(),
                    weights: columns::weights(table, &rows),
                }),
                _ => unmarked += 1,
            }
        }
    }
    if sims.is_empty() {
        return Err(Problem::new(
            "No truths were found. Give each variable a column true_NAME, or each simulation one row whose draw is “truth”.",
        ));
    }
    report.unchecked.extend((unmarked > 0).then(|| {
        format!(
            "Left out for want of draws, or of exactly one truth: {}.",
            counted(unmarked, "simulation")
        )
    }));
    Ok(Fits { names: variables.iter().map(|&column| first.names[column].clone()).collect(), sims })
}

/// Draws are L × N × D in sbi and N × L × D in BayesFlow. The truths, N × D, decide.
pub fn of_arrays(arrays: &[Array], options: &Options) -> Result<Fits, Problem> {
    let shapes = || {
        listed(
            &arrays
                .iter()
                .map(|array| format!("{} {:?}", Problem::quote(&array.name), array.shape))
                .collect::<Vec<_>>(),
            "and",
        )
    };
    let mismatch = || {
        Problem::new(format!(
            "Arrays of fits are truths, N × D, and draws, L × N × D or N × L × D. These are {}.",
            shapes()
        ))
    };
    let (truths, draws) = match arrays {
        [a, b] if a.shape.len() < b.shape.len() => (a, b),
        [a, b] => (b, a),
        [] => return Err(Problem::new("There is nothing to check.")),
        _ => return Err(mismatch()),
    };
    let (&[sims] | &[sims, _], &[first, second] | &[first, second, _]) =
        (&truths.shape[..], &draws.shape[..])
    else {
        return Err(mismatch());
    };
    let variables = truths.shape.get(1).copied().unwrap_or(1);
    if variables != draws.shape.get(2).copied().unwrap_or(1) {
        return Err(mismatch());
    }
    let sims_first = match (first == sims, second == sims, options.layout.as_str()) {
        (true, false, _) | (true, true, "sims-first") => true,
        (false, true, _) | (true, true, "draws-first") => false,
        (true, true, _) => {
            return Err(Problem::with(
                "layout",
                "There are as many draws as simulations, so the shape cannot tell which comes first. Give the layout: draws-first (sbi) or sims-first (BayesFlow).",
            ));
        }
        _ => return Err(mismatch()),
    };
    let fit = |sim: usize| {
        let of_variable = |d| {
            (0..if sims_first { second } else { first })
                .map(|draw| draws.at(if sims_first { [sim, draw, d] } else { [draw, sim, d] }))
                .collect()
        };
        Fit {
            truths: (0..variables).map(|d| truths.at([sim, d, 0])).collect(),
            draws: (0..variables).map(of_variable).collect(),
            weights: None,
        }
    };
    Ok(Fits {
        names: (1..=variables).map(|d| format!("parameter {d}")).collect(),
        sims: (0..sims).map(fit).collect(),
    })
}

/// One variable's truth and draws in each simulation.
pub type Pairs = Vec<(f64, Vec<f64>)>;
