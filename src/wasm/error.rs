//! Converts Rust's typed errors to JavaScript `Error` objects.

use std::fmt::Display;

use wasm_bindgen::JsValue;

use crate::Error;
use crate::notation::NotationError;
#[cfg(feature = "paste")]
use crate::paste::ParseError;

/// A JavaScript `Error` with a `code` property. An export that returns one in an `Err` throws it.
pub struct CodedError(js_sys::Error);

impl CodedError {
    pub fn new(code: &str, message: impl Display) -> CodedError {
        CodedError(js_sys::Error::new(&message.to_string())).with("code", code.into())
    }

    fn with(self, key: &str, value: JsValue) -> CodedError {
        // Setting a property of a fresh object cannot fail.
        let _ = js_sys::Reflect::set(&self.0, &key.into(), &value);
        self
    }
}

impl From<Error> for CodedError {
    fn from(error: Error) -> CodedError {
        CodedError::new(error.code(), error)
    }
}

impl From<NotationError> for CodedError {
    fn from(error: NotationError) -> CodedError {
        CodedError::new("unreadable", error)
    }
}

#[cfg(feature = "paste")]
impl From<ParseError> for CodedError {
    fn from(error: ParseError) -> CodedError {
        let coded = CodedError::new(error.code(), error);
        match error.place {
            Some((line, column)) => coded.with("line", line.into()).with("column", column.into()),
            None => coded,
        }
    }
}

impl From<CodedError> for JsValue {
    fn from(error: CodedError) -> JsValue {
        error.0.into()
    }
}
