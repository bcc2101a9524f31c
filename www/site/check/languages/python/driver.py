# __INSTRUCTIONS__

SOLUTION = '''\
# @include solution
'''

# __DIVIDER__

import sys
from functools import reduce
from types import ModuleType
from urllib.parse import quote

FILE = "your-solution"
PRELUDE = '''
# @include prelude
'''


# @include replies


def line_of(file, line):
    return line if file == FILE else None


def load():
    """Runs the solution as a module of its own, because a dataclass looks its module up by name."""
    module = sys.modules["solution"] = ModuleType("solution")
    exec(PRELUDE, vars(module))
    try:
        exec(compile(SOLUTION, FILE, "exec"), vars(module))
    except BaseException as error:
        line, message = tester_describe(error, line_of)
        if isinstance(error, SyntaxError) and error.filename == FILE:
            line, message = error.lineno, f"{type(error).__name__}: {error.msg}"
        sys.exit(f"{FILE}:{line or 0}: error: {message}")
    try:
        return eval("__CLASS__", vars(module))
    except (NameError, AttributeError):
        sys.exit(f"{FILE}: error: __MISSING__")


class Tester:
    def __init__(self):
        self.usual, self.entries, self.latest, self.shortest = {}, {}, {}, []
        self.games, self.failures, self.calls, self.length = 0, 0, 0, 0

    def play(self, solution, table):
        for index in ",".join(ORDER).split(","):
            name, *numbers, should = table[int(index)]
            row, col, player = map(int, numbers)
            if name == "new":
                self.games, played, is_over, self.has_failed = self.games + 1, [], False, False
            if is_over:
                continue
            played.append({"new": f"TicTacToe({row})", "undo": "undo()"}.get(name, f"move{row, col, player}"))
            try:
                if name == "new":
                    game, reply = solution(row), ""
                else:
                    reply = tester_show(game.undo() if name == "undo" else game.__METHOD__(row, col, player))
                is_right = should == "finish" or reply in should.split()
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                line, message = tester_describe(error, line_of)
                reply, is_right = f"!{line or ''} {message}", should == "refuse" and not message.startswith(tuple(__MISTAKES__))
                is_over = not is_right
            if not is_right and not self.has_failed:
                self.note_failure(played, reply, should)
            self.note_reply("_" if is_right else reply, should)
        self.finish()

    def note_failure(self, played, reply, should):
        self.has_failed, self.failures = True, self.failures + 1
        did = f"raised {reply.partition(' ')[2]}" if reply.startswith("!") else f"returned {reply}"
        if not self.shortest or len(played) < len(self.shortest):
            self.shortest, self.summary = played[:], f"The last call {did}, but should {should}."

    def note_reply(self, reply, should):
        self.calls += 1
        if reply == self.usual.get(should, "_"):
            return
        start = "," if reply in self.entries else f"&.{quote(reply, errors='replace')}="
        entry = f"{start}{self.calls - self.latest.get(reply, 0)}"
        self.entries[reply] = self.entries.get(reply, "") + entry
        self.usual[should], self.latest[reply] = reply, self.calls
        self.length += len(entry)
        if self.length > __LONGEST__:
            self.finish()

    def finish(self):
        if self.failures:
            print(f"\nfailed {self.failures} of {self.games} games played. A shortest one:", *self.shortest, sep="\n  ")
            print(self.summary)
        else:
            print(f"\npassed all {self.games} games.")
        line = f"__HEAD__{''.join(self.entries.values())}&calls={self.calls}"
        checksum = reduce(lambda total, byte: (total * 257 + byte) % 1_000_000_007, line.encode(), 0)
        print(f"\n__HANDBACK__\n{line}&sum={checksum}&end348")
        sys.exit(1 if self.failures else 0)


# __LEGEND__
CALLS = [
# @include calls
]
ORDER = [
# @include order
]
Tester().play(load(), [call.split(" ", 4) for call in ",".join(CALLS).split(",")])
