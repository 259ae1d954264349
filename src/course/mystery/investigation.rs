//! A learner's way through a case: the checks bought, the fault named, and the debrief.

use super::levels::{Fault, Level, Offer};
use super::{Case, Evidence};
use crate::course::Mark;
use crate::settings::{Link, Problem, Setting, Value};
use crate::words::{grouped, plain};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Fewer than this and a check could hardly fail.
const FEWEST_SIMS: u32 = 50;

#[derive(Serialize, TS)]
pub struct Investigation {
    pub code: String,
    pub level: &'static Level,
    /// The learner's moves so far, as they are saved.
    pub notes: String,
    /// Simulations left to spend; 0 once too few remain for a check.
    pub left: u32,
    pub evidence: Vec<Evidence>,
    pub debrief: Option<Debrief>,
}

#[derive(Serialize, TS)]
pub struct Debrief {
    pub mark: Mark,
    pub truth: String,
    pub advice: String,
    /// The checks that tell, each given the whole budget.
    pub telling: Vec<Evidence>,
    pub link: String,
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Move {
    Run { check: String, sims: String },
    Name { fault: String, size: String },
}

/// Saved as `?runs=sum.500_theta1.250&fault=too-wide&size=1.4`.
pub(super) struct Notes {
    pub runs: Vec<(&'static Offer, u32)>,
    pub accusation: Option<(&'static Fault, f64)>,
}

impl Notes {
    pub fn read(level: &'static Level, text: &str) -> Result<Self, Problem> {
        let (link, mut notes) = (Link::parse(text), Self { runs: Vec::new(), accusation: None });
        for run in link.get("runs").unwrap_or("").split_terminator('_') {
            let (check, sims) = run.split_once('.').unwrap_or((run, ""));
            notes.apply(level, &Move::Run { check: check.into(), sims: sims.into() })?;
        }
        if let Some(fault) = link.get("fault") {
            notes.apply(
                level,
                &Move::Name { fault: fault.into(), size: link.get("size").unwrap_or("").into() },
            )?;
        }
        Ok(notes)
    }

    fn apply(&mut self, level: &'static Level, next: &Move) -> Result<(), Problem> {
        let number = |setting: Setting, text: &str| match setting.read(text)? {
            Value::Number(number) => Ok(number),
            Value::Word(_) => unreachable!("a number without auto"),
        };
        match next {
            _ if self.accusation.is_some() => return Err(Problem::new("This case is closed.")),
            Move::Run { .. } if self.left(level) == 0 => {
                return Err(Problem::new("The budget is spent."));
            }
            Move::Run { check, sims } => {
                let check =
                    level.check(check).ok_or_else(|| Problem::new("Choose a check to run."))?;
                let sims = number(
                    Setting::whole("Simulations", "", [FEWEST_SIMS, self.left(level)], 0),
                    sims,
                )?;
                self.runs.push((check, sims as u32));
            }
            Move::Name { fault, size } => {
                let fault = level
                    .fault(fault)
                    .ok_or_else(|| Problem::new("Choose what you think is wrong."))?;
                let mut estimate = 0.0;
                if !fault.setting.is_empty() {
                    estimate =
                        number(Setting::real("The size", "", [-10_000.0, 10_000.0], 0.0), size)?;
                }
                // "Too low by 0.5" and "a shift of −0.5" say the same thing.
                if fault.setting == "shift" {
                    estimate = estimate.copysign(fault.sizes[0]);
                }
                self.accusation = Some((fault, estimate));
            }
        }
        Ok(())
    }

    /// Refuses a size that the named fault cannot have. Saved notes are not held to this, since a
    /// case that was closed stays closed.
    fn check_size(&self) -> Result<(), Problem> {
        let Some((fault, size)) = self.accusation else { return Ok(()) };
        let [least, most] = fault.possible;
        if (least..=most).contains(&size) {
            return Ok(());
        }
        let ([least, most, size], label) = ([least, most, size].map(plain), fault.label);
        Err(Problem::new(format!("For “{label}” the size is from {least} to {most}, not {size}.")))
    }

    fn left(&self, level: &Level) -> u32 {
        let left = level.budget - self.runs.iter().map(|run| run.1).sum::<u32>();
        if left < FEWEST_SIMS { 0 } else { left }
    }

    fn text(&self) -> String {
        let runs: Vec<String> =
            self.runs.iter().map(|(check, sims)| format!("{}.{sims}", check.name)).collect();
        let accusation =
            self.accusation.map(|(fault, size)| format!("&fault={}&size={size}", fault.name));
        format!("?runs={}{}", runs.join("_"), accusation.unwrap_or_default())
    }
}

impl Investigation {
    pub fn new(case: &Case, notes: &str, next: Option<&Move>) -> Result<Self, Problem> {
        let mut notes = Notes::read(case.level, notes)?;
        if let Some(next) = next {
            notes.apply(case.level, next)?;
            notes.check_size()?;
        }
        let runs = notes.runs.iter().enumerate();
        let evidence: Vec<Evidence> = runs
            .map(|(run, &(check, sims))| Evidence::gather(check, &case.link(check, sims, run)))
            .collect::<Result<_, _>>()?;
        let debrief =
            notes.accusation.map(|_| Debrief::new(case, &notes, &evidence)).transpose()?;
        Ok(Self {
            code: case.code.clone(),
            level: case.level,
            notes: notes.text(),
            left: notes.left(case.level),
            evidence,
            debrief,
        })
    }
}

impl Debrief {
    fn new(case: &Case, notes: &Notes, evidence: &[Evidence]) -> Result<Self, Problem> {
        let budget = case.level.budget;
        let link_of = |check: &Offer| case.link(check, budget, notes.runs.len());
        let (surest, look_alike) = (case.telling_check(), case.look_alike());
        let (check, sims) = (surest.label, grouped(budget));
        let advice = match look_alike {
            _ if case.is_healthy() && evidence.iter().any(|each| each.flagged) => "The flag that you saw was a false alarm: each check gives one in a hundred runs. A real fault is flagged again on fresh simulations.".into(),
            _ if case.is_healthy() => "No check can prove that. All that one can say is that nothing was detected.".into(),
            None => format!("No check flags this fault more surely than “{check}”. Here it is with all {sims} simulations."),
            Some((Fault { label: other, .. }, Offer { label: apart, .. })) => format!("“{check}” flags this fault, but would flag “{other}” too. “{apart}” tells the two apart: it sees that fault, and not this one. Here are both with all {sims} simulations."),
        };
        let telling = [surest].into_iter().chain(look_alike.map(|(_, apart)| apart));
        Ok(Self {
            mark: case.mark(&notes.text())?,
            truth: case.truth(),
            advice,
            telling: telling
                .map(|check| Evidence::gather(check, &link_of(check)))
                .collect::<Result<_, _>>()?,
            link: link_of(surest),
        })
    }
}
