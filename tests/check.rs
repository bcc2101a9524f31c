//! Tests that the suite covers what it claims, and that known bugs get the right findings.
#![cfg(feature = "check")]

use std::collections::HashSet;

use tictactoe_viz::check::tasks::Task;
use tictactoe_viz::check::{Check, Expected, Reply, Report, Script, check};
use tictactoe_viz::mistakes::{Mistake, counterexample};
use tictactoe_viz::{Board, Cell, Game, Line, Move, Player, Size, Status};

/// The facts about one move from which a test's deliberately wrong solution works out its answer.
struct Turn<'a> {
    n: usize,
    size: Size,
    played: Move,
    ply: usize,
    board: &'a Board,
    won: Vec<Line>,
}

impl Turn<'_> {
    /// Returns the mover's number if the move fills a line that `is_seen` accepts, and 0 otherwise.
    fn wins_if(&self, is_seen: impl Fn(Line) -> bool) -> i32 {
        self.player_if(self.won.iter().any(|&line| is_seen(line)))
    }

    /// Returns the mover's number if `holds`, and 0 otherwise.
    fn player_if(&self, holds: bool) -> i32 {
        if holds { self.played.player as i32 } else { 0 }
    }

    /// How many cells of `line` the mover holds.
    fn own(&self, line: Line) -> usize {
        line.cells(self.size)
            .filter(|&cell| self.board.get(cell) == Some(self.played.player))
            .count()
    }

    fn is_corner(&self) -> bool {
        [self.played.row, self.played.col].iter().all(|&index| index == 0 || index == self.n - 1)
    }
}

/// A `move` function that keeps a correct game, and returns whatever `answer` says for each turn.
fn solution(size: Size, answer: impl Fn(&Turn) -> i32) -> impl FnMut(Move) -> i32 {
    let mut game = Game::of_size(size);
    move |played| {
        game.make_move_as(played.row, played.col, played.player).unwrap();
        let (board, won) = (game.position().board(), game.winning_lines().collect());
        answer(&Turn { n: size.get(), size, played, ply: game.ply(), board, won })
    }
}

fn report_on(answer: impl Fn(&Turn) -> i32) -> Report {
    check(|size| solution(size, &answer))
}

/// The findings' sentences, without the counts in parentheses at their ends.
fn claims(report: &Report) -> Vec<&str> {
    report.findings.iter().map(|finding| finding.message.split(" (").next().unwrap()).collect()
}

fn is_diagonal(line: Line) -> bool {
    matches!(line, Line::Diag | Line::AntiDiag)
}

fn played_games() -> impl Iterator<Item = Game> {
    suite().into_iter().map(|script| game_of(&script))
}

fn suite() -> Vec<Script> {
    Task::WINNER.suite()
}

fn game_of(script: &Script) -> Game {
    Game::from_moves(script.n, &script.moves().collect::<Vec<_>>()).unwrap()
}

/// The replies of a solution that names these `winners`, after that of its constructor.
fn replies_of(winners: impl Iterator<Item = Option<Player>>) -> Vec<Reply> {
    let returns = winners.map(|winner| Reply::from(winner.map_or(0, |player| player as i32)));
    [Reply::NOTHING].into_iter().chain(returns).collect()
}

fn right_replies(game: &Game) -> Vec<Reply> {
    replies_of((1..=game.ply()).map(|ply| game.winner_at(ply)))
}

fn report_of(replies: &[Vec<Reply>]) -> Report {
    let mut check = Check::new(Task::WINNER);
    check.record(replies);
    check.report().clone()
}

#[test]
fn every_suite_game_is_legal_and_alternates() {
    for (test, game) in suite().iter().zip(played_games()) {
        let mut expected = test.turns.iter().zip(right_replies(&game));
        assert!(expected.all(|(turn, reply)| turn.expected.accepts(&reply)));
        assert!(game.moves().windows(2).all(|pair| pair[0].player != pair[1].player));
        assert!((2..=100).contains(&test.n.get()) && game.ply() > 0);
    }
}

#[test]
fn every_line_is_won_alone_by_each_player_with_each_cell_last() {
    let mut wins = HashSet::new();
    for game in played_games().filter(|game| game.winning_lines().count() == 1) {
        let line = game.winning_lines().next().unwrap();
        wins.insert(format!("{:?} {line} {:?}", game.size(), game.last_move().unwrap()));
    }
    for size in (2..=6).flat_map(Size::new) {
        for (line, player) in size.lines().flat_map(|line| [(line, Player::X), (line, Player::O)]) {
            for last in line.cells(size).map(|cell| cell.by(player)) {
                assert!(
                    wins.contains(&format!("{size:?} {line} {last:?}")),
                    "{size:?} {line} {last:?}"
                );
            }
        }
    }
}

#[test]
fn every_reachable_3x3_board_is_played() {
    let mut boards = HashSet::new();
    for mut game in played_games().filter(|game| game.size() == Size::CLASSIC) {
        while {
            boards.insert(game.position().board().to_string());
            game.undo()
        } {}
    }
    assert_eq!(boards.len(), 8533, "the published count, when either player may start");
}

#[test]
fn each_size_from_three_to_six_has_draws_double_lines_and_wins_on_the_last_cell() {
    for size in (3..=6).flat_map(Size::new) {
        let games: Vec<Game> = played_games().filter(|game| game.size() == size).collect();
        assert!(games.iter().any(|game| game.status() == Status::Draw));
        assert!(games.iter().any(|game| game.winning_lines().count() == 2));
        assert!(games.iter().any(|game| game.winner().is_some() && game.ply() == size.area()));
    }
    assert!(suite().iter().any(|game| game.n.get() == 100));
}

#[test]
fn a_correct_solution_passes_with_no_findings() {
    let report = report_on(|turn| turn.wins_if(|_| true));
    assert!(report.passed && report.failure.is_none() && report.findings.is_empty());
    assert_eq!(report.games, suite().len());
}

#[test]
fn findings_say_what_the_wrong_calls_share() {
    type Answer = fn(&Turn) -> i32;
    let cases: [(Answer, &[&str]); 13] = [
        (|_| 0, &["It never finds a win"]),
        (
            |t| t.wins_if(|line| line != Line::AntiDiag),
            &["It never finds a win on the anti-diagonal"],
        ),
        (
            |t| t.wins_if(|line| !matches!(line, Line::Col(_)) || t.played.player == Player::X),
            &["It never finds a win by O in a column"],
        ),
        (
            |t| t.wins_if(|line| !is_diagonal(line) || t.is_corner()),
            &["It misses a win on a diagonal when the last mark is not in a corner"],
        ),
        (
            |t| t.wins_if(|line| !matches!(line, Line::Row(1..))),
            &["It never finds a win in any row but the first"],
        ),
        (
            |t| t.wins_if(|_| t.ply <= 2 * t.n),
            &["It misses a win when the player has more than n marks"],
        ),
        (
            |t| t.player_if(t.won.len() == 1),
            &["It never finds a win that fills two or more lines at once"],
        ),
        (|t| t.wins_if(|_| t.ply < t.n * t.n), &["It misses a win when the board is full"]),
        (|t| t.wins_if(|_| true).min(1), &["It names the other player for a win by O"]),
        (
            |t| if t.won.is_empty() && t.ply == t.n * t.n { -1 } else { t.wins_if(|_| true) },
            &["It returns -1 when nobody has won and the board is full"],
        ),
        (
            |t| t.wins_if(|line| t.n != 3 || line != Line::Col(1)),
            &["It misses a win in column 1 when n is 3"],
        ),
        (
            |t| t.wins_if(|_| t.n <= 32),
            &[
                "It passed every game up to n = 32, and failed at each larger size that was tried.",
                "It misses a win when n is 33 or more",
            ],
        ),
        (
            |t| t.player_if(t.played.cell().lines(t.size).any(|line| t.own(line) >= 3)),
            &[
                "It is right only at n = 3: it failed at every other size that was tried.",
                "It names a winner when nobody has won and the player has 3 or more cells \
                 of a line through the move",
                "It misses a win when n is 2",
            ],
        ),
    ];
    for (answer, expected) in cases {
        assert_eq!(claims(&report_on(answer)), expected);
    }
}

#[test]
fn a_bug_that_no_predicate_describes_is_said_to_happen_sometimes() {
    let typo = [Cell { row: 0, col: 0 }, Cell { row: 1, col: 1 }, Cell { row: 2, col: 1 }];
    let report = report_on(|turn| {
        let has_typo = typo.iter().all(|&cell| turn.board.get(cell) == Some(turn.played.player));
        turn.player_if(!turn.won.is_empty() || (turn.n == 3 && has_typo))
    });
    assert_eq!(claims(&report), ["It sometimes names a winner when nobody has won and n is 3"]);
    assert_eq!(report.failure.unwrap().moves.len(), 5);
}

#[test]
fn a_size_that_passes_by_luck_is_not_called_right() {
    let report =
        report_on(|t| t.wins_if(|line| line != Line::Diag || t.played.player == Player::X));
    assert_eq!(claims(&report), ["It never finds a win by O on the main diagonal"]);
}

#[test]
fn narrow_patterns_that_leave_much_unexplained_are_not_stated() {
    let is_nearly_full = |t: &Turn, line| t.own(line) == t.n - 1;
    let report = report_on(|t| {
        t.player_if(t.played.cell().lines(t.size).any(|line| is_nearly_full(t, line)))
    });
    assert!(claims(&report).contains(&"It sometimes misses a win"));
    assert!(!claims(&report).iter().any(|claim| claim.starts_with("It misses")));
}

#[test]
fn the_first_finding_covers_the_failing_game() {
    // Missing O's wins is the commoner fault, but the shortest failing game is a false win.
    let report = report_on(|t| match t.ply {
        1 if t.n == 4 => t.player_if(true),
        _ => t.wins_if(|_| t.played.player == Player::X),
    });
    assert!(claims(&report)[0].starts_with("It names a winner"), "{:?}", claims(&report));
    assert_eq!(report.failure.unwrap().expected, Expected::Value(0));
}

#[test]
fn after_a_finding_about_sizes_the_report_points_to_the_failing_games_own() {
    let report = report_on(|t| t.player_if(t.played.cell().lines(t.size).any(|l| t.own(l) >= 3)));
    assert_eq!(report.findings[0].code, "sizes");
    assert_eq!(claims(&report)[report.failure_finding], "It misses a win when n is 2");
    assert_eq!(report.failure.unwrap().n.get(), 2);
}

#[test]
fn the_most_general_finding_comes_first() {
    let report = report_on(|t| {
        t.player_if(
            [Line::Row(t.played.row), Line::Col(t.played.col)].map(|l| t.own(l)) == [t.n; 2],
        )
    });
    assert_eq!(claims(&report)[0], "It sometimes misses a win");
    assert!(!report.lines_show_pattern);
}

#[test]
fn each_kind_of_exception_is_named_and_tied_to_its_wins() {
    let replies = |game: Game| {
        let mut replies = right_replies(&game);
        if game.size().get() == 100 {
            replies = vec![Reply::NOTHING, Reply::raised("IndexError: too far", Some(3))];
        } else if game.winning_lines().any(|line| line == Line::AntiDiag) {
            replies[game.ply()] = Reply::raised("NameError: no playr", Some(9));
        }
        replies
    };
    assert_eq!(
        claims(&report_of(&played_games().map(replies).collect::<Vec<_>>())),
        [
            "It fails with IndexError when n is 100",
            "It sometimes fails with NameError on a win on the anti-diagonal"
        ]
    );
}

#[test]
fn a_mistake_is_named_only_if_it_behaves_the_same_throughout() {
    for mistake in Mistake::ALL {
        let replies = |game: Game| replies_of(mistake.returns(&game));
        let mut replies: Vec<Vec<Reply>> = played_games().map(replies).collect();
        let report = report_of(&replies);
        assert_eq!(report.mistake, Some(mistake));
        let shortest = counterexample(mistake).unwrap().moves.len();
        assert_eq!(report.failure.unwrap().moves.len(), shortest, "{mistake:?}");

        let largest = suite().iter().position(|game| game.n.get() == 100).unwrap();
        replies[largest][150] = Reply::from(7);
        assert_eq!(report_of(&replies).mistake, None);
    }
}

#[test]
fn a_long_failing_game_is_shrunk() {
    let triggers_bug = |n, played: Move, ply| (n, played.row, played.col) == (12, 2, 6) && ply >= 4;
    let report =
        report_on(|t| t.player_if(!t.won.is_empty() || triggers_bug(t.n, t.played, t.ply)));
    assert_eq!(report.failure.unwrap().moves.len(), 4);

    let first_trigger = |game: &Script| {
        (1..).zip(game.moves()).position(|(ply, played)| triggers_bug(game.n.get(), played, ply))
    };
    assert!(suite().iter().filter_map(first_trigger).all(|index| index > 10));
}

#[test]
fn the_report_scores_each_line_for_each_player() {
    let report = report_on(|turn| {
        turn.wins_if(|line| line != Line::Row(2) || turn.played.player == Player::X)
    });
    assert_eq!(report.lines.len(), 16);
    assert!(report.lines_show_pattern);
    for score in report.lines {
        let is_missed = (score.line, score.player) == (Line::Row(2), Player::O);
        assert!(score.tried > 0);
        assert_eq!(score.wrong, if is_missed { score.tried } else { 0 });
    }
}

#[test]
fn state_kept_between_games_gives_only_the_unsteady_finding() {
    let taken = std::cell::RefCell::new(HashSet::new());
    let report = check(|size| {
        solution(size, |turn| {
            let is_new = taken.borrow_mut().insert((turn.n, turn.played.row, turn.played.col));
            turn.wins_if(|_| is_new)
        })
    });
    assert!(!report.passed && !report.is_steady && report.lines.is_empty());
    assert_eq!(
        report.findings.iter().map(|finding| finding.code).collect::<Vec<_>>(),
        ["unsteady"]
    );
}

#[test]
fn replies_that_stop_early_do_not_pass_and_give_no_findings() {
    assert!(!report_of(&[]).passed);
    let crashed = report_of(&[vec![Reply::raised("Crash: no", Some(12))]]);
    assert_eq!(crashed.failure.unwrap().raised.unwrap().line, Some(12));
    assert!(crashed.findings.is_empty());
}

#[test]
fn calls_that_were_lost_to_another_exception_are_counted() {
    let replies = |game: Game| {
        let mut replies = right_replies(&game);
        if let Some(far) = game.moves().iter().position(|mark| mark.row.max(mark.col) > 2) {
            replies.splice(far + 1.., [Reply::raised("KeyError: far", None)]);
        } else if game.size().get() == 2 && game.winning_lines().any(|line| line == Line::Diag) {
            replies[game.ply()] = Reply::raised("IndexError: small", None);
        }
        replies
    };
    let report = report_of(&played_games().map(replies).collect::<Vec<_>>());
    let claim = "It fails with IndexError on a win on the main diagonal when n is 2";
    assert!(claims(&report).contains(&claim), "{:?}", claims(&report));
}
