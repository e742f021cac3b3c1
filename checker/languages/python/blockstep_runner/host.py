"""Calls the runner once for each line of its input. `HostProcess` reads the replies."""

import base64
import json
import os
import sys

from .as_judged import FILE
from .confinement import Confinement
from .runner import run

MARKER = "\036blockstep\036"


def main() -> None:
    # Under numbers of their own, where the solution's `open(0)` or `os.close(1)` cannot reach them.
    requests = open(os.dup(0), encoding="utf-8")
    out = open(os.dup(1), "w", encoding="utf-8", errors="replace", newline="")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    confinement = Confinement(FILE) if "guarded" in sys.argv else None

    def write(text: str) -> None:
        out.write(text)
        out.flush()

    def reply(message: dict[str, object]) -> None:
        write(f"{MARKER}{json.dumps(message)}\n")

    def send(text: str, shown: bool) -> None:
        if shown:
            write(text)
        else:
            reply({"unshown": len(text)})

    for job in requests:
        events: list[bytes] = []
        result = json.loads(run(job, send, events.append))
        if events:
            result["recording"]["events"] = base64.b64encode(events[0]).decode()
        refusal = confinement.take_refusal() if confinement else None
        reply(refusal or result)


main()
