"""Runs a pasted Python solution afresh for each board."""

import builtins
import functools
import io
import json
import linecache
import math
import sys
import traceback
from types import CodeType
from typing import Callable, Optional

FILE = "solution.py"
BATCH = 100_000
RECURSION_LIMIT = sys.getrecursionlimit()


class Output(io.TextIOBase):
    """Passes on what is printed: at once while it may be shown, then in batches, which is faster."""

    def __init__(self, send: Callable[[str, bool], None], kept: int) -> None:
        self.send, self.room, self.shown, self.pending = send, kept, False, 0

    def write(self, text: str) -> int:
        if self.shown and self.room > 0:
            self.room -= len(text)
            self.send(text, True)
        else:
            self.pending += len(text)
            if self.pending > BATCH:
                self.send(" " * self.pending, False)
                self.pending = 0
        return len(text)


@functools.lru_cache(maxsize=1)
def compiled(code: str) -> CodeType:
    linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)
    return compile(code, FILE, "exec")


def failure(kind: str, error: BaseException) -> dict:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    lines = traceback.format_exception_only(error)
    trace = "".join(traceback.format_list(frames) + lines)
    return {"kind": kind, "text": lines[-1].strip()[:300], "trace": trace[-5000:]}


def attempt(code: str, args: Optional[list], output: Output) -> dict:
    try:
        program = compiled(code)
    except (SyntaxError, ValueError) as error:
        return failure("syntax", error)
    # Not "__main__": the judge imports a solution, so its main guard stays shut.
    scope = {"__name__": "solution", "__builtins__": builtins}
    try:
        exec(program, scope)
    except BaseException as error:
        return failure("load", error)
    if not callable(scope.get("solution")):
        return {"kind": "missing", "text": ""}
    output.shown = True
    try:
        value = None if args is None else scope["solution"](*args)
        result = {"kind": "value", "text": repr(value)[:300]}
        if type(value) in (int, float) and abs(value) < 2**53 and math.isfinite(value):
            result["number"] = value
        return result
    except BaseException as error:
        return failure("threw", error)


def run(code: str, args: str, send: Callable[[str, bool], None], kept: int) -> str:
    sys.stdout = sys.stderr = output = Output(send, kept)
    sys.stdin = io.StringIO()
    sys.setrecursionlimit(RECURSION_LIMIT)
    return json.dumps(attempt(code, json.loads(args), output))
