//! Finding the experiment that a link names.

use super::job::{Job, Progress};
use super::{Experiment, Frame};
use crate::experiments::{Details, all};
use crate::settings::{Declaration, Link, Problem, Settings};
use crate::words::listed;
use ts_rs::{TS, TypeVisitor};

/// Builds `Details`, `all` and `visit_details` from the list of experiments.
macro_rules! register {
    ($($variant:ident: $experiment:ty,)+) => {
        /// The part of a report that is particular to its experiment.
        #[derive(serde::Serialize)]
        #[serde(untagged)]
        pub enum Details {
            $($variant(Box<<$experiment as engine::Experiment>::Details>),)+
        }

        $(impl From<<$experiment as engine::Experiment>::Details> for Details {
            fn from(details: <$experiment as engine::Experiment>::Details) -> Self {
                Self::$variant(Box::new(details))
            }
        })+

        impl Details {
            pub fn quantities(&self) -> &[shared::Quantity] {
                match self {
                    $(Self::$variant(details) => <$experiment as engine::Experiment>::quantities(details),)+
                }
            }
        }

        /// Every experiment. The first is the one that the page opens on.
        pub fn all() -> &'static [engine::Registered] {
            static ALL: std::sync::OnceLock<Vec<engine::Registered>> = std::sync::OnceLock::new();
            ALL.get_or_init(|| vec![$(engine::Registered::new::<$experiment>(),)+])
        }

        /// Shows `visitor` each experiment's details, in the order of `all`, and gives their names.
        pub fn visit_details(visitor: &mut impl ts_rs::TypeVisitor) -> Vec<String> {
            vec![$(engine::Registered::visit::<$experiment>(visitor),)+]
        }
    };
}
pub(crate) use register;

type Planner = fn(&Settings) -> Result<Box<dyn Job>, Problem>;

pub struct Registered {
    pub declaration: Declaration,
    pub(super) plan: Planner,
}

impl Registered {
    pub fn new<E: Experiment>() -> Self
    where
        Details: From<E::Details>,
    {
        let plan: Planner = |settings| Ok(Box::new(Progress::new(E::plan(settings)?)));
        Self { declaration: E::declare(), plan }
    }

    pub fn visit<E: Experiment>(visitor: &mut impl TypeVisitor) -> String {
        visitor.visit::<E::Details>();
        E::Details::ident(&ts_rs::Config::default())
    }

    pub fn named(name: &str) -> Result<&'static Self, Problem> {
        let found = all().iter().find(|each| name.is_empty() || each.declaration.name == name);
        found.ok_or_else(|| {
            let names: Vec<_> = all().iter().map(|each| each.declaration.name).collect();
            let name = Problem::quote(name);
            Problem::new(format!("There is no experiment {name}. Choose {}.", listed(&names, "or")))
        })
    }
}

/// A link, read and checked in full.
pub struct Request {
    pub settings: Settings,
    pub frame: Frame,
    /// The settings whose outline stays on the charts for comparison.
    pub pin: Option<Settings>,
    pub(super) job: Box<dyn Job>,
}

impl Request {
    pub fn read(mut link: Link) -> Result<Self, Problem> {
        link.take_version()?;
        let experiment = Registered::named(&link.name)?;
        let frame = Frame::take(&mut link)?;
        let pin = link.take("pin").map(|pin| Self::read_pin(experiment, &pin)).transpose()?;
        let settings = Settings::read(&experiment.declaration, &link)?;
        let job = (experiment.plan)(&settings)?;
        Ok(Self { settings, frame, pin, job })
    }

    fn read_pin(experiment: &'static Registered, text: &str) -> Result<Settings, Problem> {
        let mut link = Link::parse(text);
        let name = experiment.declaration.name;
        let checked = link.take_version().and_then(|()| {
            if link.name != name {
                return Err(Problem::new(format!("It must be a link to {name}.")));
            }
            let settings = Settings::read(&experiment.declaration, &link)?;
            (experiment.plan)(&settings).map(|_| settings)
        });
        checked.map_err(|problem| Problem::with("pin", format!("pin cannot be read. {problem}")))
    }
}
