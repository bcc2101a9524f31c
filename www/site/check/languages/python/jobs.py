"""The jobs of ../jobs.ts, in Python."""

import json
import traceback  # noqa: F401. It is imported now, so that a first check does not wait for it.
from collections.abc import Callable
from typing import Any

from . import prelude  # noqa: F401. The same holds for all that the prelude imports.
from .loader import FILE, define, line_of, make
from .measure import count
from .replies import tester_describe, tester_show
from .tracer import record

Send = Callable[..., None]
loaded: dict[str, Any] = {}


def load(source: dict, _: Send) -> dict | bool:
    loaded.clear()
    try:
        found = define(compile(source["code"], FILE, "exec"), source["className"])
    except SyntaxError as error:
        return {"message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    except MemoryError:
        raise
    except BaseException as error:
        line, message = tester_describe(error, line_of)
        return {"message": message, "line": line}
    loaded.update({"class": found, "method": source["methodName"]})
    return callable(found)


def play(scripts: list[dict], send: Send) -> None:
    for script in scripts:
        send()
        for index, call in enumerate(script["calls"]):
            try:
                if call == "new":
                    game, reply = loaded["class"](script["n"]), ""
                else:
                    reply = tester_show(make(game, call, loaded["method"]))
            except BaseException as error:
                line, message = tester_describe(error, line_of)
                send(message, True, line)
                if index not in script["refusals"]:
                    break
            else:
                send(reply)


JOBS = {"load": load, "play": play, "record": record, "count": count}


def run(job: str, arguments: str, send: Send) -> str:
    return json.dumps(JOBS[job](*json.loads(arguments), send))
