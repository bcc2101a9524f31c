use std::collections::BTreeMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const ID: u32 = 12345;

fn task() -> Task {
    Task::named("invalid").unwrap()
}

/// A short suite that expects every kind of reply.
static SUITE: LazyLock<Vec<Script>> =
    LazyLock::new(|| task().suite().into_iter().step_by(400).collect());

fn sealed(body: &str) -> String {
    format!("{body}&sum={}&end348", checksum(body.bytes().map(u64::from)))
}

/// Writes a line as a driver does, for a solution that gives the `wrong` replies at those calls.
/// Returns it with every reply.
fn write(wrong: &BTreeMap<u32, Reply>) -> (String, Vec<Vec<Reply>>) {
    let (mut usual, mut listed) = (HashMap::new(), BTreeMap::<String, Vec<u32>>::new());
    let (mut calls, mut all) = (0, Vec::new());
    for script in SUITE.iter() {
        let mut replies = Vec::new();
        for turn in &script.turns {
            calls += 1;
            let given = wrong.get(&calls).filter(|reply| !turn.expected.accepts(reply));
            let text = match given {
                None => "_".to_owned(),
                Some(Reply::Returned(value)) => value.clone(),
                Some(Reply::Raised(raised)) => {
                    let line = raised.line.map_or(String::new(), |line| line.to_string());
                    format!("!{line} {}", raised.message)
                }
            };
            if usual.insert(turn.expected, text.clone()).as_deref().unwrap_or("_") != text {
                listed.entry(text).or_default().push(calls);
            }
            replies.extend(given.cloned().or_else(|| reply("_", turn.expected)));
            if given.is_some_and(Reply::is_raised) {
                break;
            }
        }
        all.push(replies);
    }
    let mut body = format!("result348&task=invalid&suite={ID}&code=123456");
    for (text, calls) in listed {
        let gaps = calls.iter().zip([&0].into_iter().chain(&calls));
        let gaps: Vec<_> = gaps.map(|(call, before)| (call - before).to_string()).collect();
        let text: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
        body += &format!("&.{text}={}", gaps.join(","));
    }
    (sealed(&format!("{body}&cost=&calls={calls}")), all)
}

fn read_back(line: &str) -> Result<Vec<Vec<Reply>>, &'static str> {
    replies(&SUITE, &verified_fields(line, task(), ID)?).ok_or(DAMAGED)
}

fn wrong_replies() -> impl Strategy<Value = BTreeMap<u32, Reply>> {
    let reply = prop_oneof![
        (-2..4).prop_map(Reply::from),
        "\"[ -~é]{0,8}\"".prop_map(Reply::Returned),
        ("(NameError|KeyError): [ -~é]{0,12}", prop::option::of(1..99_usize))
            .prop_map(|(message, line)| Reply::raised(message, line)),
    ];
    prop::collection::btree_map(1..200_u32, reply, 0..12)
}

proptest! {
    #![proptest_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(348),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn what_is_written_reads_back(wrong in wrong_replies()) {
        let (line, replies) = write(&wrong);
        prop_assert_eq!(read_back(&line), Ok(replies));
    }

    #[test]
    fn a_damaged_line_is_refused(
        wrong in wrong_replies(),
        place: Index,
        lost in 0..4_usize,
        added in "[!-~]{0,2}",
    ) {
        let (line, _) = write(&wrong);
        let at = place.index(line.len());
        let damaged = format!("{}{added}{}", &line[..at], &line[line.len().min(at + lost)..]);
        prop_assume!(damaged != line);
        prop_assert!(read_back(&damaged).is_err_and(|cause| cause != OTHER_TASK), "{damaged}");
    }
}

#[test]
fn a_line_may_stop_at_a_listed_call_but_not_after_it() {
    let stopping_at =
        |calls| sealed(&format!("result348&task=invalid&suite={ID}&.7=2&cost=&calls={calls}"));
    assert_eq!(read_back(&stopping_at(2)), Ok(vec![vec![Reply::NOTHING, Reply::from(7)]]));
    assert_eq!(read_back(&stopping_at(3)), Err(DAMAGED));
}

#[test]
fn a_whole_suite_gives_a_report_and_its_cost() {
    let SuiteText { id, order, .. } = SuiteText::of(Task::WINNER, &Task::WINNER.suite());
    let body = format!("result348&task=winner&suite={id}&cost=0.0.7.2,1.9,&calls={}", order.len());
    let ResultLine { report, cost } = read(Task::WINNER, &sealed(&body)).unwrap();
    assert!(report.passed);
    assert_eq!(cost.unwrap(), [vec![0, 0, 7, 2], vec![1, 9]]);
}

#[test]
fn each_refusal_names_its_cause() {
    let released = "result348&task=invalid&suite=1897976500&code=1&cost=&calls=7&sum=1&end348";
    let (whole, _) = write(&BTreeMap::new());
    assert_eq!(read(task(), "passed").err(), Some(MISSING));
    for (line, cause) in [
        (&whole[..whole.len() - 1], DAMAGED),
        (&sealed("result348&task=undo&suite=7&cost=&calls=7"), OTHER_TASK),
        (&sealed("result348&task=invalid&suite=7&cost=&calls=7"), OTHER_SUITE),
        (released, OTHER_SUITE),
    ] {
        assert_eq!(read_back(line), Err(cause), "{line}");
    }
}
