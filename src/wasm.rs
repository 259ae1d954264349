//! The only module that knows about JavaScript.

mod course;
mod saved_work;

use crate::course::matrix;
use crate::diagnosis;
use crate::experiments::engine::{self, Panel};
use crate::import::{Contents, Files};
use crate::settings::Problem;
use js_sys::{Error, JsString, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// A panic reaches the console with its stack, and the caller as an error with its message.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        wasm_bindgen::throw_str(info.payload_as_str().unwrap_or("unknown panic"));
    }));
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("reports are JSON-shaped")
}

/// Bad input is an `Error` named `InputError`, which leaves the core fit for the next call.
impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        let error = Error::new(&problem.message);
        error.set_name("InputError");
        error.into()
    }
}

/// In Unicode's form NFKC. JavaScript has the tables, which would make the core 150 kB larger.
pub fn normalised(text: &str) -> String {
    JsString::from(text).normalize("NFKC").into()
}

/// The clock of a window, a worker or Node.
fn clock() -> Performance {
    let clock = Reflect::get(&js_sys::global(), &"performance".into()).ok();
    clock.filter(JsValue::is_object).expect("this environment has no clock").unchecked_into()
}

#[wasm_bindgen(unchecked_return_type = "Listing[]")]
pub fn list() -> JsValue {
    to_js(&engine::list())
}

#[wasm_bindgen(unchecked_return_type = "AnyReport")]
pub fn run(link: &str) -> Result<JsValue, Problem> {
    Ok(to_js(&engine::run(link)?))
}

#[wasm_bindgen(js_name = openPanel, unchecked_return_type = "Panel")]
pub fn open_panel(link: &str) -> JsValue {
    to_js(&Panel::open(link))
}

#[wasm_bindgen(js_name = editPanel, unchecked_return_type = "Panel")]
pub fn edit_panel(
    link: &str,
    #[wasm_bindgen(unchecked_param_type = "Refusal[]")] refused: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&Panel::edit(link, from_value(refused)?, &from_value(action)?)?))
}

/// A seed short enough to read out to a class.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> u32 {
    getrandom::u32().expect("this environment has no source of randomness") % 1_000_000
}

#[wasm_bindgen]
pub struct Run(engine::Run);

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, Problem> {
        engine::Run::start(link).map(Self)
    }

    /// Runs blocks for about this long, or up to a checkpoint if asked. Says whether any are left.
    pub fn advance(&mut self, milliseconds: f64, stop_at_checkpoint: bool) -> bool {
        let clock = clock();
        let deadline = clock.now() + milliseconds;
        while self.0.step() {
            if clock.now() >= deadline || (stop_at_checkpoint && self.0.at_checkpoint()) {
                return true;
            }
        }
        false
    }

    #[wasm_bindgen(js_name = atCheckpoint)]
    pub fn at_checkpoint(&self) -> bool {
        self.0.at_checkpoint()
    }

    pub fn divide(&mut self, workers: usize) -> Vec<usize> {
        self.0.divide(workers)
    }

    pub fn receive(&mut self, packed: &[u8]) {
        self.0.receive(packed);
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    #[wasm_bindgen(unchecked_return_type = "AnyReport")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report())
    }
}

#[wasm_bindgen]
pub struct Share(engine::Share);

#[wasm_bindgen]
impl Share {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, start: usize, workers: usize) -> Result<Self, Problem> {
        engine::Share::start(link, start, workers).map(Self)
    }

    /// Runs blocks for about this long, and packs them. Empty when none was left.
    pub fn advance(&mut self, milliseconds: f64) -> Vec<u8> {
        let (clock, mut packed) = (clock(), Vec::new());
        let deadline = clock.now() + milliseconds;
        while let Some(block) = self.0.step() {
            packed.extend(block);
            if clock.now() >= deadline {
                break;
            }
        }
        packed
    }
}

#[wasm_bindgen(js_name = ranksCsv)]
pub fn ranks_csv(link: &str) -> Result<String, Problem> {
    engine::ranks_csv(link)
}

#[wasm_bindgen(unchecked_return_type = "Matrix")]
pub fn matrix() -> JsValue {
    to_js(&matrix::matrix())
}

#[wasm_bindgen(js_name = matrixFlags, unchecked_return_type = "(boolean | null)[]")]
pub fn matrix_flags(link: &str, seed: u32) -> Result<JsValue, Problem> {
    Ok(to_js(&matrix::flags(link, seed)?))
}

#[wasm_bindgen(js_name = exampleFile)]
pub fn example_file(name: &str) -> Result<String, Problem> {
    diagnosis::example(name)
}

/// Takes files in, a chunk at a time, and then diagnoses them as often as the options change.
#[wasm_bindgen]
#[derive(Default)]
pub struct Checker {
    files: Files,
    contents: Option<Contents>,
}

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Says whether the file is to be pushed as text.
    pub fn begin(&mut self, name: &str, size: f64) -> Result<bool, Problem> {
        self.files.begin(name, size)
    }

    #[wasm_bindgen(js_name = pushText)]
    pub fn push_text(&mut self, text: &str) -> Result<(), Problem> {
        self.files.push_text(text)
    }

    #[wasm_bindgen(js_name = pushBytes)]
    pub fn push_bytes(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        self.files.push_bytes(bytes)
    }

    pub fn end(&mut self) -> Result<(), Problem> {
        self.files.end()
    }

    #[wasm_bindgen(unchecked_return_type = "Diagnosis")]
    pub fn diagnose(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Partial<Types.Options>")] options: JsValue,
        #[wasm_bindgen(unchecked_param_type = "(share: number) => void")]
        progress: &js_sys::Function,
    ) -> Result<JsValue, JsValue> {
        let contents =
            self.contents.get_or_insert_with(|| std::mem::take(&mut self.files).finish());
        let tell = |share: f64| drop(progress.call1(&JsValue::NULL, &share.into()));
        Ok(to_js(&diagnosis::diagnose(contents, &from_value(options)?, &tell)))
    }
}
