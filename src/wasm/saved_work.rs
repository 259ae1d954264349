//! Saved answers and hand-in files, for JavaScript.

use super::to_js;
use crate::course::Task;
use crate::course::work::{Desk, HandIn, Proposal, Storage};
use crate::settings::Problem;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class in `www/course/browser-storage.js`.
    #[wasm_bindgen(typescript_type = "object")]
    pub type BrowserStorage;
    #[wasm_bindgen(method, js_name = get)]
    fn js_get(this: &BrowserStorage, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = set)]
    fn js_set(this: &BrowserStorage, key: &str, value: &str) -> bool;
    #[wasm_bindgen(method, js_name = keysFrom)]
    fn js_keys_from(this: &BrowserStorage, start: &str) -> Vec<String>;
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.js_get(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.js_set(key, value)
    }

    fn keys_from(&self, start: &str) -> Vec<String> {
        self.js_keys_from(start)
    }
}

#[wasm_bindgen(js_name = Desk)]
pub struct BrowserDesk(Desk<BrowserStorage>);

#[wasm_bindgen(js_class = Desk)]
impl BrowserDesk {
    #[wasm_bindgen(constructor)]
    pub fn new(browser: BrowserStorage, tab: BrowserStorage) -> Self {
        Self(Desk::new(browser, tab))
    }

    pub fn open(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Task[]")] exercises: JsValue,
    ) -> Result<(), JsValue> {
        self.0.open(&from_value::<Vec<Task>>(exercises)?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Work")]
    pub fn work(&self) -> JsValue {
        to_js(&self.0.work())
    }

    #[wasm_bindgen(unchecked_return_type = "Person[]")]
    pub fn people(&self) -> JsValue {
        to_js(&self.0.people())
    }

    #[wasm_bindgen(js_name = recordOf)]
    pub fn record_of(&self, id: &str) -> String {
        self.0.record_of(id)
    }

    pub fn obey(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue,
    ) -> Result<(), JsValue> {
        Ok(self.0.obey(from_value(command)?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Proposal[]")]
    pub fn proposals(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.proposals(from_value(source)?)?))
    }
}

#[wasm_bindgen(unchecked_return_type = "Plan")]
pub fn plan(
    #[wasm_bindgen(unchecked_param_type = "Proposal")] proposal: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Task[]")] exercises: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&from_value::<Proposal>(proposal)?.plan(&from_value::<Vec<Task>>(exercises)?)))
}

#[wasm_bindgen(js_name = handInElement)]
pub fn hand_in_element(
    #[wasm_bindgen(unchecked_param_type = "HandIn")] hand_in: JsValue,
) -> Result<String, JsValue> {
    Ok(from_value::<HandIn>(hand_in)?.element())
}

#[wasm_bindgen(js_name = checkHandInSize)]
pub fn check_hand_in_size(bytes: f64) -> Result<(), Problem> {
    HandIn::check_size(bytes)
}

#[wasm_bindgen(js_name = readHandIn, unchecked_return_type = "HandIn")]
pub fn read_hand_in(
    html: &str,
    #[wasm_bindgen(unchecked_param_type = "Task[]")] exercises: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&HandIn::read(html, &from_value::<Vec<Task>>(exercises)?)?))
}
