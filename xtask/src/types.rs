//! TypeScript declarations for reports, panels and settings, from their Rust definitions.

use posterior_lab::course::marks::{Entry, MarkBook, Sheet};
use posterior_lab::course::mystery::{Investigation, Move};
use posterior_lab::course::work::{Command, Proposal, Source, Work};
use posterior_lab::course::{AnswerKey, Task};
use posterior_lab::experiments::engine::{Action, Listing, Panel, Report};
use posterior_lab::experiments::{all, visit_details};
use posterior_lab::settings::Declaration;
use std::collections::{BTreeMap, BTreeSet};
use ts_rs::{Config, TS, TypeVisitor};

/// Every named type met so far, with its declaration.
#[derive(Default)]
struct Collector(BTreeMap<String, String>);

impl TypeVisitor for Collector {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_none() {
            return;
        }
        let name = T::ident(&config);
        let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config));
        match self.0.insert(name.clone(), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types are named {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

pub fn declarations() -> String {
    let mut collector = Collector::default();
    collector.visit::<Report>();
    collector.visit::<Listing>();
    collector.visit::<Panel>();
    collector.visit::<Action>();
    collector.visit::<Task>();
    collector.visit::<AnswerKey>();
    collector.visit::<Investigation>();
    collector.visit::<Move>();
    collector.visit::<Work>();
    collector.visit::<Command>();
    collector.visit::<Source>();
    collector.visit::<Proposal>();
    collector.visit::<Sheet>();
    collector.visit::<Entry>();
    collector.visit::<MarkBook>();
    collector.visit::<posterior_lab::course::matrix::Matrix>();
    collector.visit::<posterior_lab::diagnosis::Diagnosis>();
    let details = visit_details(&mut collector);

    let mut lines: Vec<String> = collector.0.into_values().collect();
    let mut reports = Vec::new();
    for (experiment, details) in all().iter().zip(details) {
        let report = details.replace("Details", "Report");
        let (name, settings) = (experiment.declaration.name, settings(&experiment.declaration));
        lines.push(format!("export type {report} = Report & {details} & {{ experiment: {name:?}, settings: {settings} }};"));
        reports.push(report);
    }
    lines.push(format!("export type AnyReport = {};\n", reports.join(" | ")));
    lines.join("\n")
}

fn settings(declaration: &Declaration) -> String {
    let mut fields: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (_, setting) in declaration.settings() {
        let optional = if setting.model.is_some() { "?" } else { "" };
        let values = fields.entry(format!("{:?}{optional}", setting.name)).or_default();
        values.extend(setting.choices.iter().map(|choice| format!("{:?}", choice.name)));
        values.extend(setting.range.map(|_| "number".into()));
    }
    let field = |(name, values): (String, BTreeSet<String>)| {
        format!("{name}: {}", Vec::from_iter(values).join(" | "))
    };
    format!("{{ {} }}", fields.into_iter().map(field).collect::<Vec<_>>().join(", "))
}
