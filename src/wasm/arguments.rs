//! Strict conversions from JavaScript values to Rust types.
//!
//! The exports take `&JsValue` and call these, because wasm-bindgen's own conversions would turn
//! `null`, `NaN` and `"3"` into numbers. A `name` is the argument's name in the error message.

use js_sys::{Array, JsString, Number, Reflect};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};

use super::convert::to_js;
use super::error::CodedError;
use crate::mistakes::Mistake;
use crate::notation::MAX_TEXT_BYTES;
#[cfg(feature = "paste")]
use crate::paste::Kind;
use crate::strategy::Strategy;
use crate::{Board, Error, Line, Player, Size};

/// Accepts a number that is exactly a 32-bit integer, so not `1.5`, `NaN` or `2 ** 32`.
pub fn integer(value: &JsValue, name: &str) -> Result<isize, CodedError> {
    let integer = value.as_f64().filter(|&number| number == f64::from(number as i32));
    integer
        .map(|number| number as isize)
        .ok_or_else(|| bad_argument(value, name, "a 32-bit integer"))
}

/// Accepts a 32-bit integer that is 0 or more.
pub fn natural(value: &JsValue, name: &str) -> Result<usize, CodedError> {
    usize::try_from(integer(value, name)?).map_err(|_| bad_argument(value, name, "0 or more"))
}

pub fn size(value: &JsValue) -> Result<Size, CodedError> {
    Ok(Size::new(natural(value, "n")?)?)
}

pub fn player(value: &JsValue, name: &str) -> Result<Option<Player>, CodedError> {
    optional(value, || choice(value, name, &[Player::X, Player::O], "1 or 2"))
}

pub fn strategy(value: &JsValue) -> Result<Strategy, CodedError> {
    let wanted = r#""scan", "line-list", "through-move" or "counters""#;
    choice(value, "strategy", &Strategy::ALL, wanted)
}

pub fn mistake(value: &JsValue) -> Result<Mistake, CodedError> {
    choice(value, "mistake", &Mistake::ALL, "the name of a mistake")
}

#[cfg(feature = "paste")]
pub fn kind(value: &JsValue) -> Result<Option<Kind>, CodedError> {
    optional(value, || choice(value, "as", &[Kind::Moves, Kind::Board], r#""moves" or "board""#))
}

/// Finds the one of `choices` that serializes to `value`. If none does, the error says that the
/// argument must be `wanted`.
pub fn choice<T: Serialize + Copy>(
    value: &JsValue,
    name: &str,
    choices: &[T],
    wanted: &str,
) -> Result<T, CodedError> {
    let chosen = choices.iter().find(|&choice| to_js(choice) == *value);
    chosen.copied().ok_or_else(|| bad_argument(value, name, wanted))
}

pub fn text(value: &JsValue, name: &str) -> Result<String, CodedError> {
    // The length is checked before the text is copied in, because WebAssembly memory never shrinks.
    if value.dyn_ref::<JsString>().is_some_and(|text| text.length() as usize > MAX_TEXT_BYTES) {
        return Err(CodedError::new("too-large", "This text is over 1 MB."));
    }
    value.as_string().ok_or_else(|| bad_argument(value, name, "a string"))
}

pub fn board(value: &JsValue) -> Result<Board, CodedError> {
    let rows = value
        .dyn_ref::<Array>()
        .ok_or_else(|| bad_argument(value, "rows", "an array of strings"))?;
    let n = Size::new(rows.length() as usize)?.get();
    let read_row = |row: usize| {
        let value = Reflect::get_u32(rows, row as u32).unwrap_or_default();
        match value.dyn_ref::<JsString>() {
            // Checking the length first avoids copying 1,000 huge rows only to refuse them.
            Some(text) if text.length() as usize != n => Err(Error::BadRow { row, n }.into()),
            _ => text(&value, "A row"),
        }
    };
    Ok(Board::from_rows(&(0..n).map(read_row).collect::<Result<Vec<_>, _>>()?)?)
}

pub fn line(value: &JsValue, size: Size) -> Result<Line, CodedError> {
    Line::from_name(&text(value, "line")?)
        .filter(|&line| size.lines().any(|each| each == line))
        .ok_or_else(|| bad_argument(value, "line", "the name of a line on this board"))
}

/// Reads the property `key` of an options object. If the object was left out, the property is
/// `undefined`.
#[cfg(not(element_only))]
pub fn option(options: &JsValue, key: &str) -> Result<JsValue, CodedError> {
    if options.is_undefined() {
        return Ok(JsValue::UNDEFINED);
    }
    Reflect::get(options, &key.into()).map_err(|_| bad_argument(options, "options", "an object"))
}

/// Returns `None` for an argument that was left out, and otherwise converts it with `read`.
fn optional<T>(
    value: &JsValue,
    read: impl Fn() -> Result<T, CodedError>,
) -> Result<Option<T>, CodedError> {
    if value.is_undefined() { Ok(None) } else { read().map(Some) }
}

fn bad_argument(value: &JsValue, name: &str, wanted: &str) -> CodedError {
    let message = if value.is_undefined() {
        format!("{name} is missing. It must be {wanted}.")
    } else {
        format!("{name} must be {wanted}, not {}.", describe(value))
    };
    CodedError::new("bad-argument", message)
}

/// Describes `value` for an error message. It never calls the value's own `toString`, which could
/// throw.
fn describe(value: &JsValue) -> String {
    if let Some(number) = value.dyn_ref::<Number>() {
        // JavaScript formats the number, because Rust would print `Infinity` as `inf`.
        number.to_string_with_radix(10).map(String::from).unwrap_or_default()
    } else if value.is_null() {
        "null".into()
    } else {
        format!("this {}", value.js_typeof().as_string().unwrap_or_default())
    }
}
