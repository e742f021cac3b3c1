//! Errors as JavaScript sees them.

use crate::error::Error;
use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

fn set(object: &Object, key: &str, value: impl Into<JsValue>) {
    // Setting a property on a fresh, plain object cannot fail.
    _ = Reflect::set(object, &key.into(), &value.into());
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let details = Object::new();
        set(&thrown, "code", error.code().as_str());
        for (key, index) in [("row", error.row()), ("col", error.col())] {
            index.into_iter().for_each(|index| set(&thrown, key, index as u32));
        }
        set(&details, "cause", error.0.cause.name());
        set(&details, "found", &error.0.found);
        set(&details, "expected", &error.0.expected);
        set(&thrown, "details", details);
        thrown.into()
    }
}
