//! The hidden truth behind a case code, and what counts as naming it.

use super::investigation::Notes;
use super::levels::{Fault, HEALTHY, LEVELS, Level, NARROW, Offer, SET_PREFIX, TIGHT_PRIOR};
use crate::course::{AnswerKey, Grade, Mark, Student};
use crate::models::{Conjugate, NormalMean};
use crate::random::digest;
use crate::settings::{Link, Problem};
use crate::stats::root::crossing;
use crate::words::{counted, fixed, plain};

pub struct Case {
    /// The level and a number, as in `2-48213`.
    pub code: String,
    pub level: &'static Level,
    pub fault: Fault,
    pub size: f64,
}

impl Case {
    /// `id` is a case code, or a place in a class's work, such as `mystery-2-1`.
    pub fn open(student: &Student, id: &str) -> Result<Self, Problem> {
        let place = id.strip_prefix(SET_PREFIX);
        let parts = place.unwrap_or(id).split_once('-').and_then(|(level, number)| {
            Some((
                LEVELS.iter().find(|each| each.number.to_string() == level)?,
                number.parse::<u32>().ok()?,
            ))
        });
        let (level, number) = parts.ok_or_else(|| {
            let (id, levels) = (Problem::quote(id), LEVELS.len());
            Problem::new(format!("{id} is not a case code. One is a level from 1 to {levels}, a dash and a number, as in 2-48213."))
        })?;
        let number =
            if place.is_some() { (digest([&student.0, id]) % 1_000_000) as u32 } else { number };
        let code = format!("{}-{number}", level.number);
        let fault = level.faults[(digest([&code, "fault"]) % level.faults.len() as u64) as usize];
        let [least, most] = fault.sizes.map(|size| (100.0 * size).round() as i64);
        let hundredths = least + (digest([&code, "size"]) % (most - least + 1) as u64) as i64;
        // Sizes of ten and more are counts.
        let size =
            if least >= 1000 { (hundredths / 100) as f64 } else { hundredths as f64 / 100.0 };
        Ok(Self { code, level, fault, size })
    }

    /// Whether `id` is a place in a class's work, which hides another case from each student.
    pub fn is_set(id: &str) -> bool {
        id.starts_with(SET_PREFIX)
    }

    /// The playground with the truth in it, set up for one check.
    pub fn link(&self, check: &Offer, sims: u32, run: usize) -> String {
        let mut link = Link::parse(self.level.link);
        Link::parse(&format!("?{}", check.settings))
            .pairs
            .iter()
            .for_each(|(name, value)| link.set(name, value));
        if !self.is_healthy() {
            link.set(self.fault.setting, &self.size.to_string());
        }
        link.set("sims", &sims.to_string());
        link.set("seed", &(digest([&self.code, &run.to_string()[..]]) % 1_000_000).to_string());
        link.to_string()
    }

    pub fn is_healthy(&self) -> bool {
        self.fault.name == HEALTHY.name
    }

    pub fn telling_check(&self) -> &'static Offer {
        self.level.check(self.fault.told_by).unwrap_or(&self.level.checks[0])
    }

    /// Another fault that the telling check flags, and a check that tells the two apart.
    pub fn look_alike(&self) -> Option<(&'static Fault, &'static Offer)> {
        let other = self.fault.look_alike?;
        self.level.fault(other.fault).zip(self.level.check(other.told_apart_by))
    }

    pub fn truth(&self) -> String {
        if self.is_healthy() {
            return format!("{}.", self.fault.label);
        }
        format!("{}. {}: {}.", self.fault.label, self.fault.size_label, plain(self.size))
    }

    pub fn key(&self) -> AnswerKey {
        let answer = format!("?fault={}&size={}", self.fault.name, self.size);
        AnswerKey { text: format!("Case {}: {}", self.code, self.truth()), answer }
    }

    /// What the notes say is wrong, or else how far they have got.
    pub fn in_words(&self, notes: &str) -> Result<String, Problem> {
        let notes = Notes::read(self.level, notes)?;
        Ok(match notes.accusation {
            None => format!("{} run", counted(notes.runs.len() as u32, "check")),
            Some((named, _)) if named.setting.is_empty() => named.label.into(),
            Some((named, size)) => format!("{}, {}", named.label, plain(size)),
        })
    }

    pub fn mark(&self, answer: &str) -> Result<Mark, Problem> {
        let Some((named, size)) = Notes::read(self.level, answer)?.accusation else {
            return Ok(Mark::new(Grade::Blank, "", ""));
        };
        let given = self.in_words(answer)?;
        let Some(true_size) = self.size_as(named) else {
            return Ok(Mark::new(Grade::Wrong, given, "That is not it."));
        };
        let close = (size - true_size).abs() <= named.tolerance + 1e-9;
        let mut message =
            String::from(if close { "Solved." } else { "The right fault, but not its size." });
        if named.name != self.fault.name {
            let size = fixed(true_size, 2);
            message += &format!(
                " Ranks cannot tell a tight prior from a narrow posterior, so either counts: in your terms the size is {size}."
            );
        }
        Ok(Mark::new(if close { Grade::Right } else { Grade::Partly }, given, message))
    }

    /// The size that `named` would need to give the same ranks, if it can give them at all.
    fn size_as(&self, named: &Fault) -> Option<f64> {
        match (self.fault.name, named.name) {
            (truth, named) if truth == named => Some(self.size),
            pair if pair == (TIGHT_PRIOR.name, NARROW.name) => Some(width_like(self.size)),
            pair if pair == (NARROW.name, TIGHT_PRIOR.name) => {
                Some(crossing(0.01, 1.0, |sd| width_like(sd) - self.size))
            }
            _ => None,
        }
    }
}

/// The width whose ranks are those of this fitting prior, in the default normal model.
fn width_like(fit_prior_sd: f64) -> f64 {
    let model = NormalMean::USUAL;
    let case = &model.cases(&NormalMean { prior_sd: fit_prior_sd, ..model })[0];
    case.fitted.sd() / case.truth.sd()
}
