//! A pile of hand-ins, sorted into one row a student and one table for each class and set of work.

use crate::course::student::folded;
use crate::course::work::HandIn;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use ts_rs::TS;

/// One file, with the ids of the work that it is marked against.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub hand_in: HandIn,
    pub set: Vec<String>,
    /// Whether the teacher wants it to count in place of the student's later files.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub preferred: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct MarkBook {
    /// The class being marked comes first, then the strays.
    pub groups: Vec<Group>,
    /// How many files have a row, and how many lie behind a later one.
    pub marked: usize,
    pub merged: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Group {
    pub stray: Option<Stray>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Stray {
    OtherClass,
    OtherWork,
}

/// One student's files, by their places among the entries.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Row {
    /// The one that counts.
    pub latest: usize,
    /// Newest first.
    pub earlier: Vec<usize>,
}

impl MarkBook {
    /// `class` and `set` are the teacher's own, and may be empty. Where no file has them, the class
    /// being marked is the one with the most students.
    pub fn new(entries: &[Entry], class: &str, set: &[String]) -> Self {
        type Heading<'a> = (String, BTreeSet<&'a String>);
        let mut piles: BTreeMap<Heading, BTreeMap<String, Vec<usize>>> = BTreeMap::new();
        for (place, Entry { hand_in, set, .. }) in entries.iter().enumerate() {
            // Nameless files are one person's only if they are the same file.
            let person = hand_in.enrolment.identity().unwrap_or_else(|| hand_in.checksum());
            let heading = (folded(&hand_in.enrolment.class), set.iter().collect());
            piles.entry(heading).or_default().entry(person).or_default().push(place);
        }

        let wanted: Heading = (folded(class), set.iter().collect());
        let mut piles = Vec::from_iter(piles);
        piles.sort_unstable_by_key(|(heading, people)| {
            let has_class = !heading.0.is_empty();
            let is_wanted = has_class && heading.0 == wanted.0;
            let claim = (is_wanted && heading.1 == wanted.1, is_wanted, has_class, people.len());
            (Reverse(claim), heading.clone())
        });

        let groups = piles.iter().enumerate().map(|(place, ((class, _), people))| Group {
            stray: match place {
                0 => None,
                _ if *class == piles[0].0.0 => Some(Stray::OtherWork),
                _ => Some(Stray::OtherClass),
            },
            rows: people.values().map(|files| Row::new(files.clone(), entries)).collect(),
        });
        let groups: Vec<Group> = groups.collect();
        let marked = groups.iter().map(|group| group.rows.len()).sum();
        Self { groups, marked, merged: entries.len() - marked }
    }
}

impl Row {
    fn new(mut files: Vec<usize>, entries: &[Entry]) -> Self {
        // Milliseconds are whole numbers.
        let order = |&file: &usize| (entries[file].preferred, entries[file].hand_in.saved as i64);
        files.sort_unstable_by_key(|file| (Reverse(order(file)), *file));
        Self { latest: files.remove(0), earlier: files }
    }
}
