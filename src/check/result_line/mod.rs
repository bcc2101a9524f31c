//! A suite as the text that a test file carries, and the result line in which it prints the replies.
//!
//! Each different call is written once, as in `move 0 2 1 return 0`: its name, three numbers and
//! what it should do. The suite is then a list of indices of those calls. The line is a query string:
//!
//! ```text
//! result348&task=TASK&suite=ID&code=CODE&.REPLY=GAP,GAP&…&cost=COST&calls=COUNT&sum=SUM&end348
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
//! - `COST` has numbers between dots for each sample of [`growth`], and a comma after each sample.
//!   Java gives the most steps with all doubt, the line most in doubt, a line of unknown cost, and
//!   then each line of the costliest move with its steps. C++ and Rust give each counted move's
//!   blocks and bytes. There is no `cost` if the compiler gave no means to count.
//! - `SUM` is the [`checksum`] of all the bytes before `&sum=`.

use std::collections::HashMap;

use serde::Serialize;

use super::growth::{self, Sample, Unit};
use super::script::{Call, Expected, MISTAKES, Reply, Script, Turn};
use super::tasks::Task;
use super::{Check, Report};

const MISSING: &str =
    "This text has no result line. That is the test file's last line, which begins result348.";
const DAMAGED: &str = "This result line is cut short or changed. Copy all of it, up to end348.";
const OTHER_TASK: &str = "This result line is for another task. Choose that one in the list Task.";
const OTHER_SUITE: &str =
    "This result line is from another version of this page, or was changed. Take a new test file.";

/// Some scripts, as a test file carries them.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SuiteText {
    /// A hash, so that replies to another version's games are not mistaken for replies to these.
    id: u32,
    /// Each different call.
    calls: Vec<String>,
    /// The index in `calls` of each call to make.
    order: Vec<usize>,
    /// The same for the games whose steps are counted. In those, a move that is counted is named
    /// `count`, and a call named `sample` ends each sample.
    steps: Vec<usize>,
    /// The same for the games whose blocks are counted.
    blocks: Vec<usize>,
    /// How the exceptions begin that are no refusal.
    mistakes: Vec<&'static str>,
}

impl SuiteText {
    pub fn of(task: Task, suite: &[Script]) -> SuiteText {
        let mut table = CallTable::default();
        let order = suite.iter().flat_map(|script| table.indices(script, 0)).collect();
        let [steps, blocks] = [Unit::Steps, Unit::Blocks].map(|unit| {
            let samples = if task.has_cost { growth::samples(unit) } else { Vec::new() };
            samples.iter().flat_map(|sample| table.indices_of_sample(sample)).collect::<Vec<_>>()
        });
        let numbers = table.texts.iter().flat_map(|call| call.bytes().map(usize::from));
        let numbers = numbers.chain([&order, &steps, &blocks].into_iter().flatten().copied());
        let id = checksum(numbers.map(|each| each as u64));
        SuiteText { id, calls: table.texts, order, steps, blocks, mistakes: MISTAKES.into() }
    }
}

/// What a result line says.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ResultLine {
    report: Report,
    /// The numbers of each sample in `COST`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    cost: Option<Vec<Vec<u32>>>,
}

/// The text of each different call.
#[derive(Default)]
struct CallTable {
    texts: Vec<String>,
    places: HashMap<(&'static str, [isize; 3], Expected), usize>,
}

impl CallTable {
    fn indices_of_sample(&mut self, Sample { scripts, counted }: &Sample) -> Vec<usize> {
        let mut all: Vec<_> =
            scripts.iter().flat_map(|each| self.indices(each, *counted)).collect();
        all.push(self.texts.len());
        self.texts.push("sample 0 0 0 finish".into());
        all
    }

    /// The index of each call of `script`. Its last `counted` moves are named `count`.
    fn indices(&mut self, script: &Script, counted: usize) -> Vec<usize> {
        let index_of = |(at, &Turn { call, expected, .. }): (usize, &Turn)| {
            let is_counted = at + counted >= script.turns.len();
            let (name, numbers @ [a, b, c]) = match call {
                Call::New => ("new", [script.n.get() as isize, 0, 0]),
                Call::Undo => ("undo", [0; 3]),
                Call::Move { row, col, player } => {
                    (if is_counted { "count" } else { "move" }, [row, col, player])
                }
            };
            *self.places.entry((name, numbers, expected)).or_insert_with(|| {
                let should = match expected {
                    Expected::Value(value) => &format!("return {value}"),
                    Expected::EitherDraw => "return 0 or -1",
                    Expected::Refusal => "refuse",
                    Expected::Anything => "finish",
                };
                self.texts.push(format!("{name} {a} {b} {c} {should}"));
                self.texts.len() - 1
            })
        };
        script.turns.iter().enumerate().map(index_of).collect()
    }
}

/// A polynomial hash, which each driver repeats. Its modulus is prime, so it always notices one
/// changed byte, and two neighbours that changed places.
fn checksum(numbers: impl Iterator<Item = u64>) -> u32 {
    numbers.fold(0, |sum, number| (sum * 257 + number) % 1_000_000_007) as u32
}

/// Reads a result line with no white space in it, or says why it cannot.
pub fn read(task: Task, line: &str) -> Result<ResultLine, &'static str> {
    // This comes before the suite is built, because the page asks at every change of its text box.
    if !line.starts_with("result348&") {
        return Err(MISSING);
    }
    let mut check = Check::new(task);
    let id = SuiteText::of(task, check.next_scripts()).id;
    let fields = verified_fields(line, task, id)?;
    check.record(&replies(check.next_scripts(), &fields).ok_or(DAMAGED)?);
    let numbers = |sample: &str| sample.split('.').flat_map(str::parse).collect();
    let cost = fields.get("cost").map(|cost| cost.split_terminator(',').map(numbers).collect());
    Ok(ResultLine { report: check.report, cost })
}

type Fields = HashMap<String, String>;

/// The fields of a line that is whole, and is about `task` and the suite with this `id`.
fn verified_fields(line: &str, task: Task, id: u32) -> Result<Fields, &'static str> {
    let parts = line.strip_suffix("&end348").and_then(|rest| rest.rsplit_once("&sum="));
    let (body, sum) = parts.ok_or(DAMAGED)?;
    let is_whole = sum == checksum(body.bytes().map(u64::from)).to_string();
    let fields: Fields = form_urlencoded::parse(body.as_bytes()).into_owned().collect();
    let differs = |key, ours: &str| fields.get(key).is_some_and(|value| value != ours);
    // Another version may have another checksum, so its line cannot be told from a changed one.
    match (is_whole, differs("task", task.name), differs("suite", &id.to_string())) {
        (true, true, _) => Err(OTHER_TASK),
        (_, _, true) => Err(OTHER_SUITE),
        (false, ..) => Err(DAMAGED),
        _ => Ok(fields),
    }
}

/// Expands the calls that a line lists into each script's replies.
///
/// Returns `None` if the numbers do not fit the suite. The calls may stop before the end of the
/// suite only at an exception or at a listed call.
fn replies(suite: &[Script], fields: &Fields) -> Option<Vec<Vec<Reply>>> {
    let calls: u32 = fields.get("calls")?.parse().ok()?;
    let mut changes = HashMap::new();
    for (key, gaps) in fields {
        let Some(reply) = key.strip_prefix('.') else { continue };
        let mut call: u32 = 0;
        for gap in gaps.split(',') {
            call = call.checked_add(gap.parse().ok()?)?;
            changes.insert(call, reply);
        }
    }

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

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
