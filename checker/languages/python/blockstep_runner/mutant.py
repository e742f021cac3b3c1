"""Runs a changed copy of a solution, which counts its own turns, for its number alone."""

import functools
import itertools
import time
from types import CodeType
from typing import Any

from .as_judged import new_module
from .guard import TURN


@functools.lru_cache(maxsize=1)
def compiled(code: str) -> CodeType:
    return compile(code, "mutant.py", "exec")


def answer_of(job: dict[str, Any]) -> object:
    """None, unless it returns within its limits."""
    limits = job["mutant"]
    deadline = time.monotonic() + limits["seconds"]
    # A turn is one call into C. The clock stops a list that doubles at each.
    in_time = itertools.takewhile(deadline.__gt__, iter(time.monotonic, None))
    turns = itertools.islice(in_time, limits["turns"])
    scope = new_module()
    scope[TURN] = turns.__next__
    try:
        exec(compiled(job["code"]), scope)
        answer = scope["solution"](*job["args"])
        # The code may have caught what stopped it.
        next(turns)
    except BaseException:
        return None
    finally:
        scope.clear()
    return answer
