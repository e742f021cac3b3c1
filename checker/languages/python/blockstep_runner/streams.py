"""A solution's standard streams. They are real ones, which it may reconfigure, detach or wrap."""

from __future__ import annotations

import codecs
import contextlib
import io
import sys
from typing import Any, Callable

BATCH = 100_000


class NoInput(BaseException):
    """Not an Exception, so that no `except Exception` hides it."""


class Flood(BaseException):
    """The runner would be killed for printing more, and in the page it takes seconds to restart."""


class Source(io.RawIOBase):
    """Many solutions begin with `input = sys.stdin.readline`, so only reading is refused."""

    def readable(self) -> bool:
        return True

    def readinto(self, _buffer: Any) -> int:
        raise NoInput


class Sink(io.RawIOBase):
    """Passes on what is printed. Of what is not to be shown, it passes on the length alone."""

    def __init__(self, send: Callable[[str, bool], None], most: int) -> None:
        self.send = send
        self.left = most
        self.room = 0
        self.on_shown: Callable[[str], None] = lambda _: None
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """A wrapper that is dropped closes it, while the other stream still needs it."""

    def write(self, data: Any) -> int:
        self.left -= len(data)
        if self.left < 0:
            raise Flood
        if self.room > 0:
            text = self.decode(bytes(data))
            self.room -= len(text)
            self.send(text, True)
            self.on_shown(text)
        else:
            self.send(" " * len(data), False)
        return len(data)


class Streams:
    def __init__(self, send: Callable[[str, bool], None], most: int, is_quiet: bool) -> None:
        self.sink = Sink(send, most)
        self.is_quiet = is_quiet
        # Kept, since one that is dropped closes the buffer that the solution has wrapped.
        self.given = (
            self.output(),
            self.output(),
            io.TextIOWrapper(io.BufferedReader(Source()), "utf-8"),
        )
        sys.stdout, sys.stderr, sys.stdin = self.given

    def output(self) -> Any:
        """When quiet it is all in C, so a solution that prints at every step is not much slower."""
        buffer: Any = io.BufferedWriter(self.sink, BATCH) if self.is_quiet else self.sink
        return io.TextIOWrapper(buffer, "utf-8", "replace", "\n", write_through=not self.is_quiet)

    def flush(self) -> None:
        for stream in (sys.stdout, sys.stderr):
            # The solution may have closed it, or put anything in its place.
            with contextlib.suppress(ValueError, AttributeError, Flood):
                stream.flush()

    def show(self, room: int) -> None:
        """From now on, and not what was printed while the file loaded."""
        self.flush()
        self.sink.room = 0 if self.is_quiet else room

    def end(self) -> bool:
        """Returns whether the run flooded, even if it caught what stopped it."""
        self.flush()
        has_flooded = self.sink.left < 0
        # What is left in a buffer must not be counted against the next board.
        self.sink.send = lambda *_: None
        self.sink.left = sys.maxsize
        return has_flooded
