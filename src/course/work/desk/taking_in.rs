//! Where answers from a file or another name may go, putting them there, and undoing that.

use super::{Desk, id_of};
use crate::course::Enrolment;
use crate::course::work::hand_in::fingerprint;
use crate::course::work::transfer::Route;
use crate::course::work::{Answer, Answers, HandIn, Plan, Proposal, Purpose, Storage};
use crate::settings::Problem;
use serde::Deserialize;
use ts_rs::TS;

/// Where answers come from.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Source {
    File {
        contents: HandIn,
    },
    /// Someone who is [`bringable`](super::Person::bringable).
    Formerly {
        person: String,
    },
    /// The student's own, to go under this name.
    Renamed {
        name: String,
    },
}

impl<S: Storage> Desk<S> {
    /// The ways in which answers could be taken in, for the student to choose from.
    pub fn proposals(&self, source: Source) -> Result<Vec<Proposal>, Problem> {
        let me = self.seat().person;
        let mine = self.browser.profile(&me).enrolment;
        let (giver, route) = match source {
            Source::File { contents: HandIn { enrolment, answers, .. } } => {
                let routes = self.routes_of_file(&enrolment).into_iter();
                return Ok(routes
                    .map(|route| self.propose(route, &enrolment, answers.clone()))
                    .collect());
            }
            Source::Formerly { person } => (person, self.route(Purpose::BringAlong, &me, mine)),
            Source::Renamed { name } => {
                let renamed = Enrolment { name: name.trim().into(), ..mine };
                (me, self.route(Purpose::Rename, &id_of(&renamed)?, renamed))
            }
        };
        let (enrolment, answers) =
            (self.browser.profile(&giver).enrolment, self.browser.answers(&giver));
        Ok(vec![self.propose(Route { giver: Some(giver), ..route }, &enrolment, answers)])
    }

    fn propose(&self, route: Route, giver: &Enrolment, arriving: Answers) -> Proposal {
        Proposal {
            given_by: giver.student(),
            arriving,
            here: self.browser.answers(&route.to),
            route,
        }
    }

    /// A file with a name goes to that name. Only its owner can say whose a nameless one is.
    fn routes_of_file(&self, file: &Enrolment) -> Vec<Route> {
        let me = self.person(&self.seat().person);
        let Some(owner) = file.identity() else {
            let add = self.route(Purpose::AddFile, &me.id, me.enrolment.clone());
            let apart = self.route(Purpose::OpenAsGuest, &self.new_guest(), Enrolment::default());
            let is_nobody = me.answered == 0 && me.enrolment.name.is_empty();
            return if is_nobody { vec![add] } else { vec![add, apart] };
        };
        if owner != me.id {
            let known = self.browser.profile(&owner).enrolment;
            let enrolled = if known.work.is_empty() { file.clone() } else { known };
            return vec![self.route(Purpose::OpenAsOwner, &owner, enrolled)];
        }
        let keeping = self.route(Purpose::AddFile, &owner, me.enrolment.clone());
        let taking = self.route(Purpose::AddFileAndWork, &owner, file.clone());
        match (&me.enrolment.work, &file.work) {
            (mine, its) if mine == its || its.is_empty() => vec![keeping],
            (mine, _) if mine.is_empty() => vec![taking],
            _ => vec![keeping, taking],
        }
    }

    fn route(&self, purpose: Purpose, to: &str, enrolled: Enrolment) -> Route {
        let enrolled_before = self.browser.profile(to).enrolment;
        Route {
            purpose,
            from: self.seat().person,
            to: to.into(),
            giver: None,
            enrolled_before,
            enrolled,
        }
    }

    pub(super) fn carry_out(&self, Plan { route, changes, .. }: &Plan) -> Result<(), Problem> {
        let Route { purpose, to, giver, enrolled, .. } = route;
        let formerly = match purpose {
            Purpose::BringAlong | Purpose::OpenAsGuest => None,
            Purpose::Rename => self.seat().formerly,
            _ => self.formerly(to),
        };
        let swaps = changes.iter().map(|change| (&change.id, &change.before, &change.after));
        let stored = self.swap(to, swaps)?
            & self.browser.change_profile(to, |profile| profile.enrolment = enrolled.clone());
        // The giver keeps a copy, which stays in view unless the new one is safely stored.
        if let Some(giver) = giver.as_ref().filter(|giver| stored && *giver != to) {
            self.browser.change_profile(giver, |profile| {
                profile.claimed = fingerprint(&self.browser.answers(giver));
                profile.unlisted = *purpose == Purpose::Rename;
            });
        }
        self.sit(to, formerly);
        Ok(())
    }

    pub(super) fn undo(&self, Plan { route, changes, .. }: &Plan) -> Result<(), Problem> {
        let Route { from, to, giver, enrolled_before, .. } = route;
        self.swap(to, changes.iter().map(|change| (&change.id, &change.after, &change.before)))?;
        self.browser.change_profile(to, |profile| {
            profile.unlisted = self.browser.answers(to).is_empty();
            // A new name stays, since another tab may by now be working under it.
            if !enrolled_before.name.is_empty() {
                profile.enrolment = enrolled_before.clone();
            }
        });
        if let Some(giver) = giver {
            self.browser.change_profile(giver, |profile| profile.claimed.clear());
        }
        self.sit(from, None);
        Ok(())
    }

    /// Replaces answers, unless one of them is no longer what the student was shown. Says whether
    /// all were stored for good.
    fn swap<'a>(
        &self,
        person: &str,
        mut swaps: impl Iterator<Item = (&'a String, &'a Answer, &'a Answer)> + Clone,
    ) -> Result<bool, Problem> {
        let all = swaps.clone();
        if swaps.any(|(id, shown, _)| self.browser.answer(person, id) != *shown) {
            return Err(Problem::new(
                "Some of those answers have changed since, so nothing was done.",
            ));
        }
        Ok(all.filter(|(id, _, answer)| !self.browser.set_answer(person, id, answer)).count() == 0)
    }
}
