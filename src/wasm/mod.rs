//! The JavaScript boundary: exports, strict arguments and coded errors.
//!
//! [`api`] is the package's public interface. [`scene`] and [`paste`] serve the element alone.

pub mod api;
mod arguments;
pub mod paste;
mod refusal;
pub mod scene;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use refusal::Refusal;

/// The types whose `Serialize` is written by hand, or that only JavaScript needs.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Size = number;
export type Player = 1 | 2;
export type Winner = 0 | Player;
export type Line = `R${number}` | `C${number}` | "diag" | "antiDiag";
export type Board = string[];
"#;

/// A panic is a bug, and would otherwise surface only as `unreachable`.
#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}

fn to_js(value: &impl Serialize) -> JsValue {
    // Only maps and integers over 2^53 can fail to convert, and none cross this boundary.
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

/// [`to_js`], keeping the type for the TypeScript declarations.
fn typed<T: Serialize + Tsify>(value: T) -> Ts<T> {
    Ts::new_unchecked(to_js(&value))
}
