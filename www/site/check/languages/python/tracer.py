"""Records the steps of some calls, with the values at each. The result is a `Recording` of ../recording.ts."""

import inspect
import io
import sys
import traceback
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any

from .loader import FILE, define, is_learners, make, running_line
from .replies import tester_show
from .snapshot import Snapshot, attributes_of, is_code


def record(source: dict, script: dict, most_steps: list[int], limits: dict, on_call: Callable) -> dict:
    code = compile(source["code"], FILE, "exec")
    tracer = Tracer(define(code, source["className"]), limits)
    sys.stdout = sys.stderr = tracer
    calls = []
    for call, limit in zip(script["calls"], most_steps):
        on_call()
        calls.append(tracer.record(limit, lambda: tracer.call(call, script["n"], source["methodName"])))
    return {"calls": calls, "lines": sorted(set(lines_in_functions(code)))}


def lines_in_functions(code: CodeType) -> Iterator[int]:
    if code.co_flags & inspect.CO_OPTIMIZED and code.co_name != "__annotate__":
        yield from (line for _, _, line in code.co_lines() if line)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from lines_in_functions(constant)


def is_plain_function(frame: FrameType) -> bool:
    """A lambda or a generator is entered and left so often that only its lines are recorded."""
    code = frame.f_code
    return not code.co_name.startswith("<") and not code.co_flags & inspect.CO_GENERATOR


class Tracer(io.TextIOBase):
    """Follows one object of the learner's class. It is also the file that the class prints to."""

    def __init__(self, learners_class: type, limits: dict[str, int]) -> None:
        self.learners_class, self.limits, self.game = learners_class, limits, None
        self.prints: list[dict] = []
        self.print_room = 0

    def call(self, call: str | list[int], n: int, method_name: str) -> str:
        if call == "new":
            self.game = self.learners_class(n)
            return ""
        returned = make(self.game, call, method_name)
        sys.settrace(None)
        return tester_show(returned)

    def record(self, limit: int, run: Callable[[], str]) -> dict:
        """Calls `run`, and keeps at most `limit` of its steps, and then its end."""
        self.steps, self.limit, self.is_cut = [], limit, False
        self.print_room = self.limits["printed"]
        self.outermost = self.raised = self.unwinding = None
        try:
            sys.settrace(self.on_event)
            try:
                reply = run()
            finally:
                sys.settrace(None)
            end = self.step("return", self.outermost)
        except BaseException as error:
            reply, end = None, self.step_of(error)
        self.add(end)
        return {"steps": self.steps, "isCut": self.is_cut, "returned": reply}

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Callable | None:
        if not is_learners(frame):
            return None
        self.outermost = self.outermost or frame
        if event == "exception":
            # The values are taken now, because a comprehension's variables are gone by the end.
            if not self.is_cut and (not self.raised or self.raised[0] is not argument[1]):
                self.raised = argument[1], self.step("raise", frame)
            self.unwinding = frame
            return self.on_event
        if event == "return" and frame in (self.outermost, self.unwinding):
            return self.on_event
        self.unwinding = None
        if event != "line" and not is_plain_function(frame):
            return self.on_event
        if len(self.steps) >= self.limit:
            self.is_cut = True
            self.find_game(frame)
            sys.settrace(None)
            return None
        self.add(self.step(event, frame))
        if event == "return":
            self.steps[-1]["returned"] = Snapshot(self.limits).of(argument)
        return self.on_event

    def step_of(self, error: BaseException) -> dict:
        """The step at which an exception that ended the call was raised."""
        if self.raised and self.raised[0] is error:
            return self.raised[1]
        places = [place for place in traceback.walk_tb(error.__traceback__) if is_learners(place[0])]
        frame, line = places[-1] if places else (None, None)
        return self.step("raise", frame) | ({"line": line} if line else {})

    def find_game(self, frame: FrameType) -> None:
        """While the constructor runs, the object can be reached only as its `self`."""
        if self.game is None:
            values = frame.f_locals.values()
            self.game = next((each for each in values if type(each) is self.learners_class), None)

    def step(self, kind: str, frame: FrameType | None) -> dict:
        step, variables = {"kind": kind, "within": ""}, {}
        if frame:
            self.find_game(frame)
            name = frame.f_code.co_name
            step.update(line=frame.f_lineno, within="" if name.startswith("<") else name)
            variables = frame.f_locals
        snapshot = Snapshot(self.limits)

        def shown(named: dict[str, Any]) -> list:
            return [
                [name, snapshot.of(value)]
                for name, value in named.items()
                if name.isidentifier()
                and not is_code(value)
                and (value is None or value is not self.game)
            ]

        fields = {} if self.game is None else attributes_of(self.game)
        return step | {"fields": shown(fields), "locals": shown(variables)}

    def add(self, step: dict) -> None:
        self.steps.append(step | {"prints": self.prints})
        self.prints = []

    def write(self, text: str) -> int:
        if self.print_room > 0 and text:
            kept = text if len(text) < self.print_room else f"{text[: self.print_room]}…"
            self.print_room -= len(kept)
            line = running_line()
            # One `print` writes its parts one by one.
            if self.prints and self.prints[-1]["line"] == line:
                self.prints[-1]["text"] += kept
            else:
                self.prints.append({"line": line, "text": kept})
        return len(text)
