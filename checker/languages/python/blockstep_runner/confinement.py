"""Keeps code from writing outside its folder, starting a process or using the network."""

from __future__ import annotations

import contextlib
import os
import re
import sys
import traceback
from typing import Any, NoReturn

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# The audit events that change files, and how many of their first arguments are paths.
PATHS_CHANGED = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate"), 1),
    **dict.fromkeys(("os.chmod", "os.chown", "os.utime", "shutil.rmtree", "sqlite3.connect"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink", "_winapi.CopyFile2"), 2),
}
NEVER = re.compile(
    r"subprocess\.|webbrowser\.|winreg\.(Create|Delete|Set)|_winapi\.CreateProcess"
    r"|os\.(system|exec|fork|posix_spawn|spawn|startfile|kill)"
    r"|socket\.(connect|bind|send|getaddrinfo|gethostby|getnameinfo)"
)


class Refused(BaseException):
    """Not an Exception, so that no `except Exception` hides it."""


class Confinement:
    """It holds from its making until the process ends."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.folder = os.path.join(os.path.realpath("."), "")
        self.refusal: dict[str, object] | None = None
        sys.addaudithook(self.audit)
        # Until 3.14, `multiprocessing` can start a process through this with no event.
        with contextlib.suppress(ImportError):
            vars(__import__("_posixsubprocess"))["fork_exec"] = lambda *_: self.refuse("fork_exec")

    def take_refusal(self) -> dict[str, object] | None:
        """The result of a run that was refused something, even if it caught that."""
        refusal, self.refusal = self.refusal, None
        return refusal

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        is_writing = event == "open" and arguments[2] & WRITING
        paths = arguments[: 1 if is_writing else PATHS_CHANGED.get(event, 0)]
        if NEVER.match(event) or any(map(self.is_outside, paths)):
            self.refuse(event)

    def is_outside(self, path: Any) -> bool:
        if isinstance(path, int) or path == os.devnull:
            return False
        return not os.path.realpath(os.fsdecode(path)).startswith(self.folder)

    def refuse(self, event: str) -> NoReturn:
        frames = traceback.walk_stack(sys._getframe())
        lines = (line for frame, line in frames if frame.f_code.co_filename == self.file)
        self.refusal = self.refusal or {"kind": "unsafe", "text": event, "line": next(lines, 0)}
        raise Refused(event)
