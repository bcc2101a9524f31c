//! Tests the boundary with JavaScript in a real browser: `wasm-pack test --headless --chrome`.
#![cfg(all(feature = "paste", target_arch = "wasm32"))]

use js_sys::{Array, JSON, Object, Reflect, Symbol};
use tictactoe_viz::wasm::api::{Game, judge, parse};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

/// What an export receives for an optional argument that the caller left out.
const LEFT_OUT: &JsValue = &JsValue::UNDEFINED;

fn json(value: impl Into<JsValue>) -> String {
    JSON::stringify(&value.into()).unwrap().into()
}

fn js(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

/// What a JavaScript caller would get: the value as JSON, or the `code` of the thrown `Error`.
fn outcome(result: Result<impl Into<JsValue>, impl Into<JsValue>>) -> String {
    match result {
        Ok(value) => json(value),
        Err(thrown) => {
            let error: js_sys::Error = thrown.into().dyn_into().unwrap();
            assert!(error.message().length() > 10);
            Reflect::get(&error, &"code".into()).unwrap().as_string().unwrap()
        }
    }
}

fn game(n: u32, moves: &[(u32, u32)]) -> Game {
    let mut game = Game::new(&n.into()).ok().unwrap();
    for &(row, col) in moves {
        game.make_move(&row.into(), &col.into(), LEFT_OUT).ok().unwrap();
    }
    game
}

#[wasm_bindgen_test]
fn results_are_plain_data() {
    let mut game = game(2, &[(0, 1), (0, 0)]);
    assert_eq!(outcome(game.make_move(&1.into(), &0.into(), &1.into())), "1");
    assert_eq!(json(game.counts()), r#"{"rows":[0,1],"cols":[0,1],"diag":-1,"antiDiag":2}"#);
    assert_eq!(json(game.board()), r#"["OX","X."]"#);
    assert_eq!(json(game.status()), r#""x-wins""#);
    assert!(game.undo() && game.redo() && !game.redo());

    let trace = outcome(game.trace(&"counters".into()));
    assert!(trace.starts_with(r#"{"winner":1,"reads":4,"steps":[{"name":"call"},"#), "{trace}");
    assert!(trace.contains(r#"{"name":"add","line":"R1","before":0,"after":1}"#), "{trace}");
}

#[wasm_bindgen_test]
fn a_missing_argument_is_named() {
    let thrown = game(3, &[]).make_move(&1.into(), LEFT_OUT, LEFT_OUT).err().unwrap();
    let error: js_sys::Error = JsValue::from(thrown).dyn_into().unwrap();
    assert_eq!(error.message(), "col is missing. It must be a 32-bit integer.");
}

#[wasm_bindgen_test]
fn no_argument_is_coerced() {
    let mut game = game(3, &[(2, 2)]);
    let before = json(game.counts());
    let numbers = [1.5, f64::NAN, f64::INFINITY, 2_f64.powi(32)].map(JsValue::from);
    let bare: Object = Object::create(JsValue::NULL.unchecked_ref::<Object>());
    let others = [
        js("null"),
        js("\"1\""),
        js("true"),
        js("[1]"),
        bare.into(),
        1_u64.into(),
        Symbol::iterator().into(),
    ];
    for bad in numbers.iter().chain(&others) {
        assert_eq!(outcome(Game::new(bad).map(|_| 0)), "bad-argument");
        assert_eq!(outcome(game.make_move(bad, &0.into(), LEFT_OUT)), "bad-argument");
        assert_eq!(outcome(game.make_move(&0.into(), bad, LEFT_OUT)), "bad-argument");
        assert_eq!(outcome(game.make_move(&0.into(), &0.into(), bad)), "bad-argument");
        assert_eq!(outcome(game.seek(bad).map(|()| 0)), "bad-argument");
        assert_eq!(outcome(game.trace(bad)), "bad-argument");
        assert_eq!(outcome(judge(bad, LEFT_OUT)), "bad-argument");
    }
    assert_eq!(outcome(parse(&5.into(), LEFT_OUT)), "bad-argument");
    assert_eq!(outcome(parse(&"0,0".into(), &"moves".into())), "bad-argument");
    assert_eq!(outcome(parse(&"0,0".into(), &js(r#"{"as":"list"}"#))), "bad-argument");
    assert_eq!(json(game.counts()), before);
}

#[wasm_bindgen_test]
fn each_error_has_its_code() {
    let mut won = game(1, &[(0, 0)]);
    let mut open = game(3, &[(0, 0)]);
    assert_eq!(outcome(won.make_move(&0.into(), &0.into(), LEFT_OUT)), "game-over");
    assert_eq!(outcome(open.make_move(&0.into(), &0.into(), LEFT_OUT)), "occupied");
    assert_eq!(outcome(open.make_move(&(-1).into(), &0.into(), LEFT_OUT)), "off-board");
    assert_eq!(outcome(game(3, &[]).trace(&"scan".into())), "no-move");
    assert_eq!(outcome(Game::new(&1001.into()).map(|_| 0)), "too-large");
    assert_eq!(outcome(judge(&Array::new_with_length(1 << 30).into(), LEFT_OUT)), "too-large");
    assert_eq!(outcome(parse(&" ".repeat(1_000_001).into(), LEFT_OUT)), "too-large");
    assert_eq!(outcome(parse(&"[[0,0],[1,1]]".into(), LEFT_OUT)), "ambiguous");
    assert_eq!(outcome(parse(&"XO\n.Y".into(), LEFT_OUT)), "unreadable");
}

#[wasm_bindgen_test]
fn parse_and_judge_have_their_documented_shapes() {
    let read = |text: &str| outcome(parse(&text.into(), LEFT_OUT));
    assert_eq!(read("XO/.X"), r#"{"kind":"board","n":2,"rows":["XO",".X"]}"#);
    assert_eq!(
        read("[[2],[0,1,2]] Output: [null,2]"),
        r#"{"kind":"moves","n":2,"moves":[{"row":0,"col":1,"player":2}],"output":[2]}"#
    );
    assert_eq!(
        outcome(judge(&js(r#"["O.",".."]"#), &js(r#"{"first":2}"#))),
        r#"{"verdict":"in-progress","reasons":[],"moves":[{"row":0,"col":0,"player":2}]}"#
    );
    let impossible = outcome(judge(&js(r#"["XX","OO"]"#), LEFT_OUT));
    assert!(impossible.starts_with(r#"{"verdict":"impossible","reasons":[{"code":"two-winners""#));
    assert!(impossible.contains(r#""lines":["R0","R1"]"#));
}
