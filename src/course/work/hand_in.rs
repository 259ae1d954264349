//! What a hand-in file stores, and how damage to it is noticed.

use super::records::json;
use super::{Answers, format_1};
use crate::course::{Enrolment, Task};
use crate::random::digest;
use crate::settings::Problem;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use ts_rs::TS;

const FORMAT: u32 = 2;
const ELEMENT_ID: &str = "posterior-lab-hand-in";
const LARGEST_MEGABYTES: f64 = 20.0;

/// Marks are never stored, since anyone can edit a file.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize, TS)]
pub struct HandIn {
    #[serde(flatten)]
    pub enrolment: Enrolment,
    /// Milliseconds since 1970, by the clock of the computer that saved it.
    pub saved: f64,
    pub answers: Answers,
}

#[derive(Deserialize, Serialize)]
struct Sealed {
    format: u32,
    #[serde(flatten)]
    hand_in: HandIn,
    /// It notices accidents, and does not stop forgery.
    checksum: String,
}

impl HandIn {
    /// The HTML element that carries the answers. It is all ASCII, so that it survives an editor's
    /// choice of encoding, and no answer can end it early.
    pub fn element(&self) -> String {
        let sealed = Sealed { format: FORMAT, hand_in: self.clone(), checksum: self.checksum() };
        let escaped = |unit: u16| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() && byte != b'<' => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        let data: String = json(&sealed).encode_utf16().map(escaped).collect();
        format!(r#"<script id="{ELEMENT_ID}" type="application/json">{data}</script>"#)
    }

    /// To be asked before a file is read.
    pub fn check_size(bytes: f64) -> Result<(), Problem> {
        if bytes > LARGEST_MEGABYTES * 1e6 {
            let reason = format!("It is over {LARGEST_MEGABYTES} MB, which no hand-in is.");
            return Err(Problem::new(reason));
        }
        Ok(())
    }

    /// Reads the HTML file of this or any earlier format.
    pub fn read(html: &str, exercises: &[Task]) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let data = data_in(html).ok_or_else(|| {
            Problem::new(
                "It has no answers in it. Use the HTML file just as the lab saved it, in UTF-8.",
            )
        })?;
        let intact = match serde_json::from_str::<Versioned>(data).map_err(damage)?.format {
            1 => {
                let old: format_1::HandIn = serde_json::from_str(data).map_err(damage)?;
                old.is_intact().then(|| old.upgraded(exercises))
            }
            0..=FORMAT => {
                let Sealed { hand_in, checksum, .. } =
                    serde_json::from_str(data).map_err(damage)?;
                (checksum == hand_in.checksum()).then_some(hand_in)
            }
            format => {
                return Err(Problem::new(format!(
                    "It has format {format}, from a newer Posterior Lab. Open it there."
                )));
            }
        };
        intact.ok_or_else(|| {
            Problem::new("It is damaged: its answers have changed since it was saved.")
        })
    }

    pub fn checksum(&self) -> String {
        fingerprint(self)
    }
}

pub(super) fn fingerprint(value: &impl Serialize) -> String {
    format!("{:016x}", digest([json(value).as_str()]))
}

fn data_in(html: &str) -> Option<&str> {
    let mut scripts = html.split("<script").skip(1).filter_map(|script| script.split_once('>'));
    let (_, rest) = scripts.find(|(attributes, _)| attributes.contains(ELEMENT_ID))?;
    rest.split("</script").next()
}

fn damage(error: serde_json::Error) -> Problem {
    Problem::new(match error.classify() {
        Category::Data => "It is damaged: some of its answers are missing.",
        _ => "It is damaged: its answers are cut short or garbled.",
    })
}
