//! The exports for checking a solution.
//!
//! JavaScript calls the solution and passes its replies in, because an exception that unwinds
//! through Rust would leak WebAssembly stack.

use js_sys::{Array, Reflect, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{to_js, typed};
use super::error::CodedError;
use super::game::Game;
use crate::Size;
use crate::check::growth::{self, Unit, blocks::BlockFit, steps::Fit};
use crate::check::result_line::{self, ResultLine, SuiteText};
use crate::check::tasks::Task;
use crate::check::{self, Call, Expected, Reply, Report, Script, Transcript};

/// tsify does not know that one variant of each of these enums is untagged.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Call = "new" | "undo" | { row: number; col: number; player: number };
export type Expected = "either-draw" | "refusal" | "anything" | number;
"#;

/// As much of a script as a language needs to play it.
#[derive(Serialize, Tsify)]
pub struct Calls {
    n: Size,
    /// The constructor, and then each call. An exception ends the script, except at a refusal.
    calls: Vec<Call>,
    /// The indices of the calls that should be refused.
    refusals: Vec<usize>,
}

impl From<&Script> for Calls {
    fn from(Script { n, turns }: &Script) -> Calls {
        let refusals = (0..turns.len()).filter(|&at| turns[at].expected == Expected::Refusal);
        let calls = turns.iter().map(|turn| turn.call).collect();
        Calls { n: *n, calls, refusals: refusals.collect() }
    }
}

/// The games of one family at one size, and how many moves at the end of each are counted.
#[derive(Serialize, Tsify)]
pub struct Sample {
    n: Size,
    games: Vec<Calls>,
    counted: usize,
}

/// A failing game that was played again, with no other game before it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rerun {
    transcript: Transcript,
    /// Whether it went wrong at the same call, in the same way.
    is_same: bool,
}

/// A check that is under way. The caller must call `free` when it is over.
#[wasm_bindgen]
pub struct Check(check::Check);

#[wasm_bindgen]
impl Check {
    /// Starts a check of a task. Throws `bad-argument` if there is no such task.
    #[wasm_bindgen(constructor)]
    pub fn new(task: &str) -> Result<Check, CodedError> {
        Ok(Check(check::Check::new(task_named(task)?)))
    }

    /// The scripts to play next. The check is over when there are none.
    #[wasm_bindgen(unchecked_return_type = "Calls[]")]
    pub fn next_scripts(&self) -> JsValue {
        to_js(&calls_of(self.0.next_scripts()))
    }

    /// Takes the replies to the scripts from `next_scripts`.
    pub fn record(&mut self, #[wasm_bindgen(unchecked_param_type = "Reply[][]")] replies: &Array) {
        self.0.record(&replies.iter().map(|each| read_replies(&each)).collect::<Vec<_>>());
    }

    /// The script at `index` of `next_scripts`, which stopped after these `replies`.
    pub fn unfinished(&self, index: usize, replies: &JsValue) -> Option<Ts<Transcript>> {
        Some(typed(self.0.next_scripts().get(index)?.transcript(&read_replies(replies))))
    }

    /// The report so far.
    pub fn report(&self) -> Ts<Report> {
        typed(self.0.report().clone())
    }

    /// The failing script, to be played by itself on freshly loaded code.
    pub fn failing_script(&self) -> Option<Ts<Calls>> {
        Some(typed(Calls::from(&self.0.report().failure.as_ref()?.script)))
    }

    /// Compares the replies to `failing_script` with those that it got among the others.
    pub fn rerun(&self, replies: &JsValue) -> Option<Ts<Rerun>> {
        let (failure, replies) = (self.0.report().failure.as_ref()?, read_replies(replies));
        let transcript = failure.script.transcript(&replies);
        Some(typed(Rerun { transcript, is_same: failure.is_repeated_by(&replies) }))
    }
}

/// The calls that play a game of the learner's own.
#[wasm_bindgen]
pub fn calls_of_game(game: &Game) -> Ts<Calls> {
    typed(Calls::from(&Task::WINNER.script_of(&game.game)))
}

/// Pairs the calls from `calls_of_game` with their replies.
#[wasm_bindgen]
pub fn transcript_of_game(game: &Game, replies: &JsValue) -> Ts<Transcript> {
    typed(Task::WINNER.script_of(&game.game).transcript(&read_replies(replies)))
}

/// A task's suite, for a test file. Throws `bad-argument` if there is no such task.
#[wasm_bindgen]
pub fn suite_text(task: &str) -> Result<Ts<SuiteText>, CodedError> {
    let task = task_named(task)?;
    Ok(typed(SuiteText::of(task, &task.suite())))
}

/// Reads a test file's result line. Throws `unreadable` if it cannot.
#[wasm_bindgen]
pub fn read_result_line(task: &str, line: &str) -> Result<Ts<ResultLine>, CodedError> {
    let read = result_line::read(task_named(task)?, line);
    read.map(typed).map_err(|message| CodedError::new("unreadable", message))
}

/// Whether a task's steps are counted after a pass. Throws `bad-argument` if there is no such task.
#[wasm_bindgen]
pub fn has_cost(task: &str) -> Result<bool, CodedError> {
    Ok(task_named(task)?.has_cost)
}

/// The games to count a solution's steps on.
#[wasm_bindgen(unchecked_return_type = "Sample[]")]
pub fn growth_samples() -> JsValue {
    let sample = |growth::Sample { scripts, counted }| Sample {
        n: scripts[0].n,
        games: calls_of(&scripts),
        counted,
    };
    to_js(&growth::samples(Unit::Steps).into_iter().map(sample).collect::<Vec<_>>())
}

/// Names how a move's cost grows, from the certain `steps` and the `most` steps of each sample.
#[wasm_bindgen]
pub fn fit_growth(steps: &[f64], most: &[f64], has_unknown: bool) -> Ts<Fit> {
    typed(Fit::of(steps, most, has_unknown))
}

/// Names how a move's cost grows, from the blocks that each sample's counted moves ran.
#[wasm_bindgen]
pub fn fit_blocks(
    #[wasm_bindgen(unchecked_param_type = "number[][]")] cost: &Array,
    has_unknown: bool,
) -> Ts<BlockFit> {
    let counts = |sample: JsValue| Uint32Array::new(&sample).to_vec();
    typed(BlockFit::of(&cost.iter().map(counts).collect::<Vec<_>>(), has_unknown))
}

fn task_named(name: &str) -> Result<Task, CodedError> {
    Task::named(name).ok_or_else(|| CodedError::new("bad-argument", "There is no such task."))
}

fn calls_of(scripts: &[Script]) -> Vec<Calls> {
    scripts.iter().map(Calls::from).collect()
}

/// Reads a list of replies, each in the form in which a `Reply` is serialized.
fn read_replies(replies: &JsValue) -> Vec<Reply> {
    let read = |reply: JsValue| {
        let field = |name: &str| Reflect::get(&reply, &name.into()).unwrap_or_default();
        reply.as_string().map(Reply::Returned).unwrap_or_else(|| {
            let line = field("line").as_f64().map(|line| line as usize);
            Reply::raised(field("message").as_string().unwrap_or_default(), line)
        })
    };
    Array::from(replies).iter().map(read).collect()
}
