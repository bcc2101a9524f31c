//! The size that code gives a game, and code that sets up more than one plain game.

use proptest::prelude::*;
use proptest::sample::select;
use tictactoe_viz::Game;
use tictactoe_viz::paste::{Cause, ParseOptions, parse};

use crate::common::seeded;
use crate::{cause, game, games_over_1x1, print_each, read_back};

const CLASSES: &[&str] = &["TicTacToe", "DesignTicTacToe", "Solution", "Board", "ttt.Engine"];
const OBJECTS: &[&str] = &["g", "b", "x", "game", "obj_1", "toe"];

/// How a language makes the object `@` of the class `%` with the arguments `ARGS`, and how it then
/// starts a call.
const LANGUAGES: &[[&str; 2]] = &[
    ["@ = %(ARGS)", "@.move("],
    ["@: % = %(n=ARGS)", "result = @.move("],
    ["self.@ = %(board_size=ARGS)", "self.@.move("],
    ["% @ = new %(ARGS);", "@.move("],
    ["% @ = new(ARGS);", "@.Move("],
    ["const @ = new %({ size: ARGS });", "@?.move("],
    ["% @(ARGS);", "@.move("],
    ["%* @ = new %(ARGS);", "@->move("],
    ["auto @ = std::make_unique<%>(ARGS);", "@->move("],
    ["let mut @ = %::new(ARGS);", "@.r#move("],
    ["let mut @ = Box::new(%::new(ARGS));", "@.make_move("],
    ["@ := New%(ARGS)", "@.Move("],
    ["@ = %.new(ARGS)", "@.move("],
    ["$@ = new %(ARGS);", "$@->move("],
    ["%* @ = create(ARGS);", "ticTacToeMove(@, "],
];

/// Prints code that makes `object` with `arguments` and plays a game on it.
fn print_code(
    played: &Game,
    [make, call]: [&str; 2],
    class: &str,
    object: &str,
    arguments: &str,
) -> String {
    let calls = print_each(played, call, ");\n").concat();
    format!("{make}\n{calls}").replace('@', object).replace('%', class).replace("ARGS", arguments)
}

#[test]
fn a_size_is_taken_from_wherever_the_game_is_set_up() {
    for text in [
        "(4, [(1,0,1),(0,0,2)])",
        "check(4, &[(1,0,1),(0,0,2)], 0);",
        "assertEquals(0, run(4, new int[][]{{1,0,1},{0,0,2}}));",
        "4\n[[1,0,1],[0,0,2]]",
        "Solution(4)\nmove(1,0,1)\nmove(0,0,2)",
        "Engine(4).move(1,0,1).move(0,0,2)",
        "g = Engine.new 4\ng.move(1,0,1)\ng.move(0,0,2)",
        "g = Engine(4)\ng = g.move(1,0,1)\ng = g.move(0,0,2)",
        "m = 3\nm = 4\ng = Engine(m)\ng.move(1,0,1)\ng.move(0,0,2)",
        "g = Engine(4)\nfor r, c, p in [(1,0,1),(0,0,2)]:\n  g.move(r, c, p)",
        "def make():\n  return TicTacToe(4)\ng = make()\ng.move(1,0,1)\ng.move(0,0,2)",
        "class Engine:\n  def __init__(self, n=3): pass\ng = Engine(4)\ng.move(1,0,1)\n\
         g.move(0,0,2)",
    ] {
        assert_eq!(game(text), (4, "1,0 0,0".into()), "{text}");
    }
    assert_eq!(game("(1, [(1,0,1),(0,0,2)], 2)"), (3, "1,0 0,0".into()));
}

#[test]
fn a_doubtful_set_up_is_refused() {
    for (text, expected) in [
        ("TicTacToe(5, 5, 4)", Cause::KInARow),
        ("(5, 4, [(1,0,1),(0,0,2)])", Cause::KInARow),
        ("[\"TicTacToe\",\"move\"]\n[[5,4],[1,0,1]]", Cause::KInARow),
        ("n = 5, k = 4, moves = [[1,0,1],[0,0,2]]", Cause::KInARow),
        ("g = TicTacToe(5, 4)\ng.move(0,0,2)\nX....\n.....\n.....\n.....\n.....", Cause::KInARow),
        ("n = 3\ng = Engine(n + 1)\ng.move(0,0,1)", Cause::UnclearSize),
        ("g = Engine(seed=4)\ng.move(0,0,1)", Cause::UnclearSize),
        ("g = Engine()\ng.resize(4)\ng.move(0,0,1)", Cause::UnclearSize),
        ("([(1,0,1),(0,0,2)], 4)", Cause::UnclearSize),
        ("g.move(0,0,1)\ng = Engine(3)\ng.move(0,1,1)", Cause::SecondGame),
        ("g.move(0,0,1)\ng = other\ng.move(0,1,1)", Cause::SecondGame),
        ("move(0,0,1)\nTicTacToe(n)\nmove(0,1,1)", Cause::SecondGame),
        ("gs[0].move(0,0,1)\ngs[1].move(0,1,1)", Cause::SecondGame),
        ("def test_a(g):\n  g.move(0,0,1)\ndef test_b(g):\n  g.move(0,1,1)", Cause::SecondGame),
    ] {
        assert_eq!(cause(text), expected, "{text}");
    }
    let error = parse("TicTacToe(5, 4)", ParseOptions::default()).unwrap_err();
    assert!(error.to_string().ends_with("k in a row is not supported."), "{error}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_size_is_that_of_the_object_that_makes_the_moves(
        played in games_over_1x1(),
        language in select(LANGUAGES),
        class in select(CLASSES),
        object in select(OBJECTS),
        is_variable: bool,
        has_other_object: bool,
    ) {
        let n = played.size().get().to_string();
        let mut text = format!("m = {n}\n");
        if has_other_object {
            text += &print_code(&Game::new(9)?, language, class, "spare", "9");
        }
        text += &print_code(&played, language, class, object, if is_variable { "m" } else { &n });
        prop_assert_eq!(game(&text), read_back(&played), "{}", text);
    }

    #[test]
    fn more_than_a_size_is_refused(
        played in games_over_1x1(),
        language in select(LANGUAGES),
        class in select(CLASSES),
        object in select(OBJECTS),
        arguments in select(&["7, 4", "7, 7, 4", "7, k=4", "rows, cols"]),
    ) {
        let text = print_code(&played, language, class, object, arguments);
        prop_assert_eq!(cause(&text), Cause::KInARow, "{}", text);
    }

    #[test]
    fn two_games_are_never_merged(
        games in [games_over_1x1(), games_over_1x1()],
        language in select(LANGUAGES),
        class in select(CLASSES),
        objects in [select(OBJECTS), select(OBJECTS)],
        arguments in select(&["7", "n", "unknown"]),
    ) {
        let print = |index: usize| {
            print_code(&games[index], language, class, objects[index], arguments)
        };
        let text = format!("n = 7\n{}{}", print(0), print(1));
        prop_assert_eq!(cause(&text), Cause::SecondGame, "{}", text);
    }
}
