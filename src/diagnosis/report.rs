//! Deciding what the files are, and the report on them.

use super::draws::KnownAnswer;
use super::fit_summary::FitSummary;
use super::variable::Variable;
use crate::experiments::engine::{Check, Verdict};
use crate::experiments::shared::{Quantity, settings as shared};
use crate::settings::{Problem, Setting, Value};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Ranks,
    Pit,
    Bars,
    Fits,
    Draws,
}

/// The user's corrections, as typed. Empty text leaves the matter to the files.
#[derive(Clone, Default, Deserialize, Serialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    pub kind: String,
    pub max_rank: String,
    pub chains: String,
    pub alpha: String,
    /// `draws-first` or `sims-first`, for an array of draws.
    pub layout: String,
    /// The exact posterior, and the variable that it is for.
    pub exact: String,
    pub variable: String,
    /// The two variables whose sum and difference are ranked.
    pub pair: Vec<String>,
    /// Variables to leave out.
    pub without: Vec<String>,
}

/// How the files were read.
#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HowRead {
    pub kind: Option<Kind>,
    pub columns: Vec<String>,
    pub chains: Option<usize>,
    pub max_rank: Option<u32>,
    pub sentence: String,
}

/// Where there is a `problem`, only `read` says anything.
#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    pub problem: Option<Problem>,
    pub settings: Options,
    pub read: HowRead,
    pub summary: String,
    pub flagged: bool,
    pub checks: Vec<Check>,
    pub verdict: Option<Verdict>,
    pub unchecked: Vec<String>,
    /// Worst first, with each one's findings in words and its link to the playground.
    pub quantities: Vec<Quantity>,
    pub remarks: Vec<Remarks>,
    pub fits: Vec<FitSummary>,
    pub variables: Vec<Variable>,
    pub divergences: Option<u32>,
    pub known_answer: Option<KnownAnswer>,
}

#[derive(Serialize, TS)]
pub struct Remarks {
    pub sentences: Vec<String>,
    pub link: Option<String>,
}

impl Options {
    pub(super) fn number(setting: &Setting, text: &str) -> Result<Option<f64>, Problem> {
        let read = (!text.trim().is_empty()).then(|| setting.read(text)).transpose()?;
        Ok(read
            .and_then(|value| if let Value::Number(number) = value { Some(number) } else { None }))
    }

    pub(super) fn alpha(&self) -> Result<f64, Problem> {
        Ok(Self::number(&shared::alpha(), &self.alpha)?.unwrap_or(0.01))
    }

    /// Records a variable in `report`, and says whether it is to be checked.
    pub(super) fn wants(&self, name: &str, report: &mut Diagnosis) -> bool {
        report.read.columns.push(name.into());
        let left_out = self.without.iter().any(|other| other == name);
        report.unchecked.extend(left_out.then(|| format!("{name}: left out, as asked.")));
        !left_out
    }
}
