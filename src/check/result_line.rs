//! A suite as the text that a test file carries, and the result line in which it prints the replies.
//!
//! Each different call is written once, as in `move 0 2 1 return 0`: its name, three numbers and
//! what it should do. The suite is then a list of indices of those calls. The line is a query string:
//!
//! ```text
//! result348&task=TASK&suite=ID&code=CODE&.REPLY=GAP,GAP&…&calls=COUNT&sum=SUM&end348
//! ```
//!
//! - `CODE` is a fingerprint of the solution, by which the page tells an old line from a new one.
//! - The calls are numbered from 1, and `COUNT` of them were made. A test file stops early at a
//!   crash, or at the listed call that makes its line too long.
//! - A `REPLY` is `_` for one that the call's text allows, a value, or an exception as `!`, its line
//!   if that is known, a space and its message. An exception that is listed ends its game.
//! - To keep the line short, a call is listed only if its reply differs from the last reply to a
//!   call that should do the same, or from `_` at first.
//! - Each `GAP` is the distance from the previous call listed under the same `REPLY`. So `.0=5,3`
//!   says that calls 5 and 8 returned 0.
//! - `SUM` is a checksum: the last six digits of the sum of `CODE` and the listed calls' numbers.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use super::script::{Call, Expected, MISTAKES, Reply, Script, Turn};
use super::tasks::Task;
use super::{Check, Report};

/// The checksum keeps its last six digits.
const CHECKSUM_MODULUS: u64 = 1_000_000;

const MISSING: &str =
    "This text has no result line. That is the test file's last line, which begins result348.";
const DAMAGED: &str = "This result line is cut short or changed. Copy all of it, up to end348.";
const OTHER_TASK: &str = "This result line is for another task. Choose that one in the list Task.";
const OTHER_SUITE: &str =
    "This result line is for the games of another version. Copy the test file again.";

/// Some scripts, as a test file carries them.
#[derive(Default, Serialize, Tsify)]
pub struct SuiteText {
    /// A hash, so that replies to another version's games are not mistaken for replies to these.
    id: u32,
    /// Each different call.
    calls: Vec<String>,
    /// The index in `calls` of each call to make.
    order: Vec<usize>,
    /// How the exceptions begin that are no refusal.
    mistakes: Vec<&'static str>,
}

impl SuiteText {
    pub fn of(scripts: &[Script]) -> SuiteText {
        let (mut text, mut indices) = (SuiteText::default(), HashMap::new());
        for script in scripts {
            for turn in &script.turns {
                let key =
                    (turn.call, turn.expected, (turn.call == Call::New).then_some(script.n.get()));
                let index = *indices.entry(key).or_insert_with(|| {
                    text.calls.push(call_text(script, turn));
                    text.calls.len() - 1
                });
                text.order.push(index);
            }
        }
        text.mistakes = MISTAKES.into();
        let numbers = text.calls.iter().flat_map(|call| call.bytes().map(usize::from));
        let numbers = numbers.chain(text.order.iter().copied());
        text.id = numbers.fold(0, |id: u32, each| id.wrapping_mul(31).wrapping_add(each as u32));
        text
    }
}

fn call_text(script: &Script, turn: &Turn) -> String {
    let call = match turn.call {
        Call::New => format!("new {} 0 0", script.n.get()),
        Call::Undo => "undo 0 0 0".into(),
        Call::Move { row, col, player } => format!("move {row} {col} {player}"),
    };
    match turn.expected {
        Expected::Value(value) => format!("{call} return {value}"),
        Expected::EitherDraw => format!("{call} return 0 or -1"),
        Expected::Refusal => format!("{call} refuse"),
        Expected::Anything => format!("{call} finish"),
    }
}

/// Builds a report from a result line with no white space in it, or says why it cannot.
pub fn read(task: Task, line: &str) -> Result<Report, &'static str> {
    let query = line.strip_prefix("result348&").ok_or(MISSING)?;
    let query = query.strip_suffix("&end348").ok_or(DAMAGED)?;
    let fields: HashMap<_, _> = form_urlencoded::parse(query.as_bytes()).collect();
    let number = |key: &str| fields.get(key).and_then(|text| text.parse().ok()).ok_or(DAMAGED);
    let mut check = Check::new(task);
    if fields.get("task").is_some_and(|name| name != task.name) {
        return Err(OTHER_TASK);
    } else if number("suite")? != SuiteText::of(check.next_scripts()).id {
        return Err(OTHER_SUITE);
    }

    let mut changes = HashMap::new();
    for (key, gaps) in &fields {
        let Some(reply) = key.strip_prefix('.') else { continue };
        let mut call: u32 = 0;
        for gap in gaps.split(',') {
            call = call.saturating_add(gap.parse().map_err(|_| DAMAGED)?);
            changes.insert(call, reply);
        }
    }
    // The checksum catches a lost or changed digit, which would move replies to other calls.
    let sum: u64 = changes.keys().copied().chain([number("code")?]).map(u64::from).sum();
    if sum % CHECKSUM_MODULUS != u64::from(number("sum")?) || !fields.contains_key("task") {
        return Err(DAMAGED);
    }
    check.record(&replies(check.next_scripts(), changes, number("calls")?).ok_or(DAMAGED)?);
    Ok(check.report)
}

/// Expands the listed `changes` into each script's replies, for the first `calls` calls.
///
/// Returns `None` if the numbers do not fit the suite. The calls may stop before the end of the
/// suite only at an exception or at a listed call.
fn replies(
    suite: &[Script],
    mut changes: HashMap<u32, &str>,
    calls: u32,
) -> Option<Vec<Vec<Reply>>> {
    let (mut usual, mut call, mut all) = (HashMap::new(), 0, Vec::<Vec<Reply>>::new());
    for script in suite {
        all.push(Vec::new());
        for turn in &script.turns {
            call += 1;
            let change = changes.remove(&call);
            let text = usual.entry(turn.expected).or_insert("_");
            *text = change.unwrap_or(text);
            all.last_mut()?.push(reply(text, turn.expected)?);
            let ends_game = text.starts_with('!');
            if call == calls && (ends_game || change.is_some()) {
                return changes.is_empty().then_some(all);
            } else if ends_game {
                break;
            }
        }
    }
    (call == calls && changes.is_empty()).then_some(all)
}

fn reply(text: &str, expected: Expected) -> Option<Reply> {
    Some(match (text, expected) {
        ("", _) => return None,
        ("_", Expected::Value(value)) => Reply::from(i32::from(value)),
        ("_", Expected::EitherDraw) => Reply::from(0),
        ("_", Expected::Refusal) => Reply::raised("an exception", None),
        ("_", Expected::Anything) => Reply::NOTHING,
        _ => match text.strip_prefix('!').and_then(|rest| rest.split_once(' ')) {
            Some((line, message)) => Reply::raised(message, line.parse().ok()),
            None => Reply::Returned(text.into()),
        },
    })
}
