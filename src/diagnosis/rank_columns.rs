//! Finding ranks, PIT values and bar heights in tables, and counting them.

use super::columns::{self, MAX_RANK, VARIABLE};
use super::report::{Diagnosis, Kind};
use crate::import::Table;
use crate::random::{Key, Purpose};
use crate::settings::Problem;
use crate::stats::rank_counts::RankCounts;
use crate::words::grouped;
use std::collections::HashMap;

pub const COUNT: &[&str] = &["count", "counts", "height", "heights", "frequency"];
/// PIT values are ranked on this many steps.
const PIT_PLACES: u32 = 1000;
const MOST_RANKS: f64 = 200_000.0;
pub const LARGEST_RANK: u32 = 60_000;

/// A quantity's values, each with its file, row and column, and the largest rank that its row states.
pub struct Column<'a> {
    pub name: String,
    cells: Vec<(&'a Table, usize, usize, f64)>,
}

pub fn gather(tables: &[Table], kind: Kind) -> Vec<Column<'_>> {
    let mut gathered: Vec<Column> = Vec::new();
    let mut places = HashMap::new();
    for table in tables {
        let limits = table.find(MAX_RANK);
        let stated = |row| limits.map_or(f64::NAN, |column| table.cell(row, column).value());
        let mut add =
            |key: String, name: String, cells: &mut dyn Iterator<Item = (usize, usize)>| {
                let place = *places.entry(key).or_insert_with(|| {
                    gathered.push(Column { name, cells: Vec::new() });
                    gathered.len() - 1
                });
                gathered[place]
                    .cells
                    .extend(cells.map(|(row, column)| (table, row, column, stated(row))));
            };
        let named = table.find(match kind {
            Kind::Bars => COUNT,
            Kind::Pit => &["pit"],
            _ => &["rank", "ranks"],
        });
        if let Some(column) = named.filter(|&column| {
            table.names.iter().filter(|name| **name == table.names[column]).count() == 1
        }) {
            let by = table.find(VARIABLE);
            for (key, rows) in table.groups(by, 0..table.rows()) {
                let name = by.map_or(table.names[column].clone(), |_| table.text(key));
                add(name.clone(), name, &mut rows.into_iter().map(|row| (row as usize, column)));
            }
        } else if table.rows() == 1 && !table.has_header {
            add(
                String::new(),
                "values".into(),
                &mut (0..table.names.len()).map(|column| (0, column)),
            );
        } else {
            for column in columns::quantities(table) {
                add(
                    column.to_string(),
                    table.names[column].clone(),
                    &mut (0..table.rows()).map(|row| (row, column)),
                );
            }
        }
    }
    gathered
}

/// `None` for a column with no numbers.
pub fn count(
    Column { name, cells }: &Column,
    kind: Kind,
    given: Option<f64>,
    report: &mut Diagnosis,
) -> Result<Option<RankCounts>, Problem> {
    if cells.iter().all(|&(table, row, column, _)| table.cell(row, column).value().is_nan()) {
        report.unchecked.push(format!("{name}: it holds no numbers."));
        return Ok(None);
    }
    let mut values = Vec::new();
    for &(table, row, column, stated) in cells {
        let cell = table.cell(row, column);
        let (value, stated) = (cell.value(), Some(stated).filter(|limit| !limit.is_nan()));
        if value.is_nan() && cell.word_index().is_none() && kind != Kind::Bars {
            continue;
        }
        let refuse = |needs: String| {
            let place = if table.rows() == 1 {
                format!("Value {}", column + 1)
            } else {
                format!("Row {}", row + 1)
            };
            Problem::new(format!(
                "{place} of {} has {} for {}, but {needs}.",
                Problem::quote(&table.file),
                Problem::quote(&table.text(cell)),
                Problem::quote(name)
            ))
        };
        let largest = match (kind, stated, given) {
            (Kind::Pit, ..) => 1.0,
            (Kind::Bars, ..) => MOST_RANKS,
            (_, Some(stated), Some(given)) if stated != given => {
                return Err(refuse(format!("its max_rank is {stated}, not the {given} given")));
            }
            _ => stated.or(given).ok_or_else(ask_for_max_rank)?,
        };
        if largest.fract() != 0.0
            || kind == Kind::Ranks && !(1.0..=LARGEST_RANK.into()).contains(&largest)
        {
            return Err(refuse(format!(
                "its max_rank must be a whole number from 1 to {}",
                grouped(LARGEST_RANK)
            )));
        }
        if !(0.0..=largest).contains(&value) || kind != Kind::Pit && value.fract() != 0.0 {
            return Err(refuse(format!(
                "it must be a {}number from 0 to {}",
                if kind == Kind::Pit { "" } else { "whole " },
                grouped(largest)
            )));
        }
        values.push((value, largest));
    }
    let missing = cells.len() - values.len();
    report.unchecked.extend((missing > 0).then(|| {
        format!(
            "{name}: {} of {} values are missing, and were left out.",
            grouped(missing as f64),
            grouped(cells.len() as f64)
        )
    }));
    let total = if kind == Kind::Bars {
        values.iter().map(|value| value.0).sum()
    } else {
        values.len() as f64
    };
    if !(1.0..=MOST_RANKS).contains(&total)
        || kind == Kind::Bars && !(2..=200).contains(&values.len())
    {
        return Err(Problem::new(format!(
            "{} must have from 1 to 200,000 simulations{}.",
            Problem::quote(name),
            if kind == Kind::Bars { ", in 2 to 200 bars" } else { "" }
        )));
    }
    Ok(Some(tally(name, &values, kind, report)))
}

fn ask_for_max_rank() -> Problem {
    Problem::with(
        "max-rank",
        "How many draws was each truth ranked among? Give that number, L, as the largest possible rank. The largest rank in the file cannot stand in for it.",
    )
}

/// Each value comes with the largest that it could be.
fn tally(name: &str, values: &[(f64, f64)], kind: Kind, report: &mut Diagnosis) -> RankCounts {
    if kind == Kind::Bars {
        return RankCounts::from_counts(values.iter().map(|value| value.0 as u32).collect());
    }
    let fewest = if kind == Kind::Pit {
        f64::from(PIT_PLACES - 1)
    } else {
        values.iter().map(|value| value.1).fold(f64::MAX, f64::min)
    };
    let mut counts = RankCounts::new(fewest as u32);
    for (index, &(value, largest)) in values.iter().enumerate() {
        // A rank spread at random over its own step is exactly uniform, whatever its L.
        let share = if kind == Kind::Pit {
            value
        } else {
            (value + Key::new(1, Purpose::Check, index).uniform()) / (largest + 1.0)
        };
        counts.add(if kind == Kind::Ranks && largest == fewest {
            value
        } else {
            (share * (fewest + 1.0)).min(fewest)
        } as u16);
    }
    let mixed = kind == Kind::Ranks && values.iter().any(|value| value.1 != fewest);
    report.unchecked.extend(mixed.then(|| {
        format!("{name}: max_rank differs between fits, so all ranks were brought to 0–{fewest}.")
    }));
    counts
}
