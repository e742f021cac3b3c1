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

from blockstep_instrument import RECORDER, instrument
from blockstep_recorder import Recorder

FILE = "solution.py"
BATCH = 100_000
RECURSION_LIMIT = sys.getrecursionlimit()
# Room for the recorder's own calls, so that recording makes no recursion too deep.
RECORDER_FRAMES = 10


class Output(io.TextIOBase):
    """Passes on what is printed: at once while it may be shown, then in batches, which is faster."""

    def __init__(self, send: Callable[[str, bool], None], kept: int) -> None:
        self.send = send
        self.room = kept
        self.shown = False
        self.pending = 0
        self.recorder: Optional[Recorder] = None

    def write(self, text: str) -> int:
        if self.shown and self.room > 0:
            self.room -= len(text)
            self.send(text, True)
            if self.recorder:
                self.recorder.print(text)
        else:
            self.pending += len(text)
            if self.pending > BATCH:
                self.send(" " * self.pending, False)
                self.pending = 0
        return len(text)


@functools.lru_cache(maxsize=2)
def compiled(code: str, records: bool) -> tuple[CodeType, list[dict], list[dict]]:
    """The program and, if it is to be recorded, its variables and its indexed expressions."""
    tree, variables, sites = instrument(code, FILE) if records else (code, [], [])
    return compile(tree, FILE, "exec"), variables, sites


def failure(kind: str, error: BaseException) -> dict:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    lines = traceback.format_exception_only(error)
    trace = "".join(traceback.format_list(frames) + lines)
    line = frames[-1].lineno if frames else getattr(error, "lineno", None)
    return {"kind": kind, "text": lines[-1].strip()[:300], "trace": trace[-5000:], "line": line or 0}


def call(solution: Callable, args: Optional[list]) -> tuple[dict, Optional[BaseException]]:
    try:
        value = None if args is None else solution(*args)
        result = {"kind": "value", "text": repr(value)[:300]}
        if type(value) in (int, float) and abs(value) < 2**53 and math.isfinite(value):
            result["number"] = value
        return result, None
    except BaseException as error:
        return failure("threw", error), error


def attempt(job: dict, output: Output, keep_events: Callable[[bytes], None]) -> dict:
    code = job["code"]
    linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)
    try:
        program, variables, sites = compiled(code, "record" in job)
    except (SyntaxError, ValueError) as error:
        return failure("syntax", error)
    # Not "__main__": the judge imports a solution, so its main guard stays shut.
    scope = {"__name__": "solution", "__builtins__": builtins}
    recorder = Recorder(variables, job["record"], job["most"]) if "record" in job else None
    if recorder:
        scope[RECORDER] = output.recorder = recorder
        sys.setrecursionlimit(RECURSION_LIMIT + RECORDER_FRAMES)
    try:
        exec(program, scope)
    except BaseException as error:
        return failure("load", error)
    if not callable(scope.get("solution")):
        return {"kind": "missing", "text": ""}
    output.shown = True
    if recorder:
        recorder.start()
    result, error = call(scope["solution"], job.get("args"))
    if recorder:
        keep_events(recorder.finish(error))
        tokens = list(recorder.tokens)
        result["recording"] = dict(tokens=tokens, variables=variables, sites=sites, wraps=True, isCut=recorder.is_cut)
    return result


def run(job: str, send: Callable[[str, bool], None], kept: int, keep_events: Callable[[bytes], None]) -> str:
    sys.stdout = sys.stderr = output = Output(send, kept)
    sys.stdin = io.StringIO()
    sys.setrecursionlimit(RECURSION_LIMIT)
    return json.dumps(attempt(json.loads(job), output, keep_events))
