"""Runs a Python solution afresh for each board, in the page or for the command."""

import ast
import functools
import inspect
import json
import linecache
import numbers
import sys
import time
import traceback
from types import CodeType, FrameType
from typing import Any, Callable, Optional

from .as_judged import FILE, IN_ORDER, as_judged, in_order, new_module
from .guard import Guard, count_turns, skip_own_calls
from .mutant import answer_of
from .recorder.instrument import instrument
from .recorder.listing import RECORDER, Listing
from .recorder.recorder import Recorder
from .streams import NoInput, Streams

Json = dict[str, Any]
Solution = Callable[..., object]

TEST_LIBRARIES = ("pytest", "nose", "hypothesis")
RECURSION_LIMIT = sys.getrecursionlimit()
# Room for the recorder's own calls, so that recording makes no recursion too deep.
RECORDER_FRAMES = 20


class Late(BaseException):
    pass


def stop_after(seconds: float) -> None:
    """Tracing slows a run, but stops it without the cost of starting Python again."""
    deadline = time.monotonic() + seconds

    def trace(frame: FrameType, _event: str, _argument: object) -> Any:
        if time.monotonic() > deadline:
            raise Late
        return trace if frame.f_code.co_filename == FILE else None

    sys.settrace(trace)


@functools.lru_cache(maxsize=3)
def compiled(
    code: str,
    is_detailed: Optional[bool],
    set_order: Optional[int],
    counts_turns: bool,
    skips_own_calls: bool,
) -> tuple[CodeType, Optional[Listing]]:
    """The program and, if it is to be recorded with or without detail, its listing."""
    tree, listing = (
        (ast.parse(code, FILE), None)
        if is_detailed is None
        else instrument(code, FILE, is_detailed)
    )
    if counts_turns:
        count_turns(tree)
    if skips_own_calls:
        skip_own_calls(tree)
    return compile(as_judged(tree, set_order), FILE, "exec"), listing


def failure(kind: str, error: BaseException) -> Json:
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE
    ]
    lines = (
        [] if isinstance(error, NoInput) else traceback.format_exception_only(type(error), error)
    )
    trace = "".join(traceback.format_list(frames) + lines)
    line = frames[-1].lineno if frames else getattr(error, "lineno", None)
    kind = {NoInput: "input", SystemExit: "exit"}.get(type(error), kind)
    if isinstance(error, MemoryError):
        kind = "memory"
    if isinstance(error, ModuleNotFoundError):
        kind = "tests" if error.name in TEST_LIBRARIES else "library"
    return {
        "kind": kind,
        "text": "".join(lines[-1:]).strip()[:300],
        "trace": trace[-5000:],
        "line": line or 0,
    }


def returned(value: Any) -> Json:
    """numpy's numbers are numbers too."""
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    if not is_number or not abs(value) < 2**53:
        return {"kind": "value", "text": repr(value)[:300]}
    return {"kind": "value", "text": str(value), "number": float(value)}


def call(solution: Solution, job: Json) -> tuple[Json, Optional[BaseException]]:
    try:
        if "seconds" in job:
            stop_after(job["seconds"])
        try:
            value = solution(*job["args"])
        finally:
            sys.settrace(None)
        return returned(value), None
    except Late as error:
        return {"kind": "timeout", "text": str(job["seconds"])}, error
    except BaseException as error:
        return failure("threw", error), error


def loaded(solution: Solution) -> Json:
    bits = sys.maxsize.bit_length() + 1
    result: Json = {
        "kind": "value",
        "text": "",
        "version": f"Python {sys.version_info.major}.{sys.version_info.minor} ({bits}-bit)",
    }
    if inspect.isfunction(solution) and not solution.__code__.co_flags & inspect.CO_VARARGS:
        most = solution.__code__.co_argcount
        result["takes"] = [most - len(solution.__defaults__ or ()), most]
    return result


def attempt(job: Json, streams: Streams, keep_events: Callable[[bytes], None]) -> Json:
    code, turns = job["code"], job.get("turns")
    linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)
    is_detailed = job.get("record", {}).get("isDetailed")
    try:
        program, listing = compiled(
            code, is_detailed, job.get("setOrder"), bool(turns), bool(job.get("skipsOwnCalls"))
        )
    except (SyntaxError, ValueError) as error:
        return failure("syntax", error)
    scope = new_module()
    if "setOrder" in job:
        scope[IN_ORDER] = functools.partial(in_order, job["setOrder"])
    recorder = Recorder(listing, job["record"], job["most"]) if listing else None
    if recorder:
        scope[RECORDER] = recorder
        streams.sink.on_shown = recorder.print
        sys.setrecursionlimit(RECURSION_LIMIT + RECORDER_FRAMES)
    guard = Guard(scope)
    overrun = {"kind": "timeout", "text": "", "turns": turns}

    guard.allow(None if "args" in job else turns)
    try:
        exec(program, scope)
    except BaseException as error:
        return overrun if guard.is_spent else failure("load", error)
    if not callable(scope.get("solution")):
        return {"kind": "missing", "text": ""}
    if "args" not in job:
        return overrun if guard.is_spent else loaded(scope["solution"])

    streams.show(job["output"]["kept"])
    guard.is_loading = False
    guard.allow(turns)
    if recorder:
        recorder.start()
    result, raised = call(scope["solution"], job)
    if recorder:
        result["costliest"] = recorder.stopwatch.costliest()
        result["recording"], events = recorder.finish(raised)
        keep_events(events)
    return overrun if guard.is_spent else result


def run(job: str, send: Callable[[str, bool], None], keep_events: Callable[[bytes], None]) -> str:
    request = json.loads(job)
    streams = Streams(send, request["output"]["flood"], bool(request.get("isQuiet")))
    sys.setrecursionlimit(RECURSION_LIMIT)
    if "mutant" in request:
        answer = answer_of(request)
        is_number = isinstance(answer, numbers.Real)
        result = returned(answer) if is_number else {"kind": "threw", "text": ""}
    else:
        result = attempt(request, streams, keep_events)
    if streams.end():
        result = {"kind": "flood", "text": "", "recording": result.get("recording")}
    return json.dumps(result)
