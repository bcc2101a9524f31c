//! Rust values as plain JavaScript data.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

pub fn to_js(value: &impl Serialize) -> JsValue {
    // Only maps and integers over 2^53 can fail to convert, and none cross this boundary.
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

/// [`to_js`], keeping the type for the TypeScript declarations.
pub fn typed<T: Serialize + Tsify>(value: T) -> Ts<T> {
    Ts::new_unchecked(to_js(&value))
}
