//! The boundary with JavaScript: exports, strict checks of arguments, and errors with codes.
//!
//! [`api`] is the npm package's public interface. The other modules serve the package's own element
//! and pages. Comments on exported items become the TypeScript documentation, so they name errors
//! by the `code` that JavaScript sees.

#[cfg(not(element_only))]
pub mod api;
mod arguments;
#[cfg(feature = "check")]
mod check;
mod convert;
mod error;
mod game;
mod judge;
mod lesson;
mod notation;
#[cfg(all(feature = "paste", not(element_only)))]
mod parse;
#[cfg(feature = "paste")]
mod paste;
mod setup;

use wasm_bindgen::prelude::*;

/// TypeScript declarations that tsify cannot derive: for the types whose `Serialize` is written by
/// hand, and for those that exist only in JavaScript.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Size = number;
export type Player = 1 | 2;
export type Winner = 0 | Player;
export type Line = `R${number}` | `C${number}` | "diag" | "antiDiag";
export type Board = string[];
"#;

/// Logs a panic's message to the console. Without this hook, JavaScript sees only `unreachable`.
#[cfg(not(element_only))]
#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}

/// The talc allocator, which compiles to less WebAssembly than Rust's default one.
#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
