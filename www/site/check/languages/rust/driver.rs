#![allow(warnings)] mod solution { __SOLUTION__

// __DIVIDER__
// __INSTRUCTIONS__
// The module begins on your first line, so that the compiler's line numbers are yours.

pub fn tester_create(n: i32) -> std::boxed::Box<dyn FnMut(&str, [i32; 3]) -> std::string::String> {
    let mut game = __CLASS__::new(n as _);
    std::boxed::Box::new(move |name, [row, col, player]| match name {
        "move" | "count" => {
            unsafe { crate::WORK = (0, 0) };
            let reply = game.__METHOD__(row as _, col as _, player as _);
            unsafe { crate::WORK_OF_MOVE = crate::WORK };
            format!("{reply:?}")
        }
        _ => { __UNDO__ "".into() }
    })
}
}

use std::collections::BTreeMap;
use std::panic::{catch_unwind, set_hook, AssertUnwindSafe};
use std::sync::Mutex;

/// The line and the message of the latest panic.
static PANIC: Mutex<String> = Mutex::new(String::new());

/// The blocks of code that have run, and the bytes that were allocated or copied.
static mut WORK: (usize, usize) = (0, 0);
static mut WORK_OF_MOVE: (usize, usize) = (0, 0);

#[cfg(counted)]
mod counting {
    use super::WORK;
    use std::alloc::{GlobalAlloc, Layout, System};

    /// The compiler calls this in each block, so it may call nothing itself.
    #[unsafe(no_mangle)]
    extern "C" fn __sanitizer_cov_trace_pc() { unsafe { WORK.0 += 1 } }

    #[global_allocator]
    #[cfg(not(__ALLOCATES__()))]
    static ALLOCATOR: Counting = Counting;
    struct Counting;
    unsafe impl GlobalAlloc for Counting {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 { WORK.1 += layout.size(); System.alloc(layout) }
        unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) { System.dealloc(memory, layout) }
    }

    // Slices are compared and copied by the C library, where nothing is counted. These take its place.
    #[unsafe(no_mangle)]
    unsafe extern "C" fn memcmp(a: *const u8, b: *const u8, size: usize) -> i32 {
        let (mut at, mut difference) = (0, 0);
        while at < size && difference == 0 {
            difference = *((a as usize + at) as *const u8) as i32 - *((b as usize + at) as *const u8) as i32;
            at += 1;
        }
        difference
    }
    #[unsafe(no_mangle)]
    unsafe extern "C" fn memcpy(to: *mut u8, from: *const u8, size: usize) -> *mut u8 { memmove(to, from, size) }
    #[unsafe(no_mangle)]
    unsafe extern "C" fn memmove(to: *mut u8, from: *const u8, size: usize) -> *mut u8 {
        #[repr(packed)]
        struct Word(u128);
        let (target, source, work, mut done) = (to as usize, from as usize, (WORK.0, WORK.1 + size), 0);
        while done < size {
            let width = if size - done >= 16 { 16 } else { 1 };
            let at = if target < source { done } else { size - done - width };
            if width == 16 { (*((target + at) as *mut Word)).0 = { (*((source + at) as *const Word)).0 } }
            else { *((target + at) as *mut u8) = *((source + at) as *const u8) }
            done += width;
        }
        WORK = work;
        to
    }
}

/// A call's name, its three numbers, and what it should do.
type Call = (&'static str, [i32; 3], &'static str);

fn calls(indices: &[&str]) -> Vec<Call> {
    let table: Vec<&str> = CALLS.iter().flat_map(|line| line.split(',')).collect();
    let read = |index: &str| {
        let words: Vec<&str> = table[index.parse::<usize>().unwrap()].splitn(5, ' ').collect();
        (words[0], [1, 2, 3].map(|at| words[at].parse().unwrap()), words[4])
    };
    indices.iter().flat_map(|line| line.split(',')).map(read).collect()
}

fn count(cost: &mut String) {
    let mut game = None;
    *cost += "&cost=";
    for (name, numbers, should) in calls(COUNTED) {
        match name {
            "new" => game = Some(solution::tester_create(numbers[0])),
            "sample" => *cost += ",",
            _ if should != format!("return {}", game.as_mut().unwrap()(name, numbers)) => return,
            "count" => *cost += &unsafe { format!("{}.{}.", { WORK_OF_MOVE.0 }, { WORK_OF_MOVE.1 }) },
            _ => {}
        }
    }
}

#[derive(Default)]
struct Tester {
    cost: String,
    usual: BTreeMap<&'static str, String>,
    /// For each reply, the latest call that is listed for it, and its part of the line.
    entries: BTreeMap<String, (usize, String)>,
    /// The length and the text of each game's first failure.
    failures: Vec<(usize, String)>,
    games: usize,
    calls: usize,
    length: usize,
}

impl Tester {
    fn note_reply(&mut self, reply: &str, should: &'static str) {
        self.calls += 1;
        if self.usual.insert(should, reply.into()).as_deref().unwrap_or("_") == reply {
            return;
        }
        let (latest, text) = self.entries.entry(reply.into()).or_default();
        let start = if text.is_empty() { format!("&.{}=", escape(reply)) } else { ",".into() };
        let entry = format!("{start}{}", self.calls - *latest);
        *text += &entry;
        *latest = self.calls;
        self.length += entry.len();
        if self.length > __LONGEST__ {
            self.finish();
        }
    }

    fn finish(&self) -> ! {
        let Tester { failures, games, calls, cost, .. } = self;
        match failures.iter().min_by_key(|(length, _)| length) {
            Some((_, text)) => println!("\nfailed {} of {games} games played. A shortest one:\n  {text}", failures.len()),
            None => println!("\npassed all {games} games."),
        }
        let entries: String = self.entries.values().map(|(_, text)| text.as_str()).collect();
        let line = format!("__HEAD__{entries}{cost}&calls={calls}");
        let checksum = line.bytes().fold(0, |sum, byte| (sum * 257 + u64::from(byte)) % 1_000_000_007);
        println!("\n__HANDBACK__\n{line}&sum={checksum}&end348");
        std::process::exit(!failures.is_empty() as i32)
    }
}

fn escape(text: &str) -> String {
    let escape = |byte: u8| match byte.is_ascii_alphanumeric() || byte == b'_' {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(escape).collect()
}

fn main() {
    set_hook(Box::new(|panic| {
        let place = panic.location().filter(|at| at.file() == file!() && at.line() <= __LENGTH__);
        let line = place.map_or(String::new(), |at| at.line().to_string());
        let text: String = panic.to_string().lines().skip(1).map(str::trim).collect::<Vec<_>>().join(" ").chars().take(200).collect();
        *PANIC.lock().unwrap() = format!("!{line} a panic: {text}");
    }));

    let mut tester = Tester::default();
    let (mut game, mut played, mut is_over, mut has_failed) = (None, Vec::new(), false, false);
    for (name, numbers @ [row, col, player], should) in calls(ORDER) {
        if name == "new" {
            (tester.games, played, is_over, has_failed) = (tester.games + 1, Vec::new(), false, false);
        }
        if is_over {
            continue;
        }
        played.push(match name {
            "new" => format!("TicTacToe({row})"),
            "undo" => "undo()".into(),
            _ => format!("move({row}, {col}, {player})"),
        });
        let outcome = catch_unwind(AssertUnwindSafe(|| match name {
            "new" => { game = Some(solution::tester_create(row)); String::new() }
            _ => game.as_mut().unwrap()(name, numbers),
        }));
        let is_right = match &outcome {
            Ok(reply) => should == "finish" || should.split(' ').any(|word| word == reply),
            Err(_) => should == "refuse",
        };
        is_over = outcome.is_err() && !is_right;
        let reply = outcome.unwrap_or_else(|_| PANIC.lock().unwrap().clone());
        if !is_right && !std::mem::replace(&mut has_failed, true) {
            let did = if is_over { format!("stopped with {}", reply.split_once(' ').unwrap().1) } else { format!("returned {reply}") };
            tester.failures.push((played.len(), format!("{}\nThe last call {did}, but should {should}.", played.join("\n  "))));
        }
        tester.note_reply(if is_right { "_" } else { &reply }, should);
    }
    if tester.failures.is_empty() && !COUNTED.is_empty() && cfg!(counted) {
        catch_unwind(AssertUnwindSafe(|| count(&mut tester.cost)));
    }
    tester.finish();
}

// __LEGEND__
const CALLS: &[&str] = &[
// @include calls
];
const ORDER: &[&str] = &[
// @include order
];
const COUNTED: &[&str] = &[
// @include blocks
];
