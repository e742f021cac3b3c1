"""The source that is being rewritten, and the sites and variables that have been found in it."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from .syntax import names_used

RECORDER = "__recorder__"
Span = tuple[int, int]


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def member(name: str) -> ast.expr:
    return ast.Attribute(ast.Name(RECORDER, ast.Load()), name, ast.Load())


def hook(method: str, *arguments: Any) -> ast.expr:
    """A call of the recorder, which takes the place in the source of the last node given."""
    nodes = [value if isinstance(value, ast.expr) else ast.Constant(value) for value in arguments]
    call = ast.Call(member(method), nodes, [])
    placed = [node for node in nodes if hasattr(node, "lineno")]
    return ast.copy_location(call, placed[-1]) if placed else call


class Listing:
    def __init__(self, source: str) -> None:
        self.lines = source.split("\n")
        lengths = (utf16_length(line) + 1 for line in self.lines)
        self.line_starts = [0, *itertools.accumulate(lengths)]
        self.sites: list[dict[str, Any]] = []
        self.variables: list[dict[str, Any]] = []
        self.scope_count = 0
        # The functions and comprehensions that are being rewritten: scope, span and names.
        self.open: list[tuple[int, Span, set[str]]] = []

    def offset(self, line: int | None, utf8_column: int | None) -> int:
        index = (line or 1) - 1
        before = self.lines[index].encode("utf-8", "surrogatepass")[:utf8_column]
        return self.line_starts[index] + utf16_length(before.decode("utf-8", "ignore"))

    def span(self, first: Any, last: Any = None) -> Span:
        """From the start of one node to the end of another, or of the same."""
        last = last or first
        return self.offset(first.lineno, first.col_offset), self.offset(
            last.end_lineno, last.end_col_offset
        )

    def line_span(self, node: ast.stmt) -> Span:
        """What is on its first line."""
        return self.span(node)[0], self.offset(node.lineno, None)

    def site(self, role: str, span: Span, *inner: Span) -> int:
        self.sites.append({"role": role, "span": span, "inner": inner})
        return len(self.sites) - 1

    def step(self, role: str, span: Span, parts: Iterable[ast.AST], *inner: Span) -> int:
        """A site that is run as a step. The parts are what it works out by itself."""
        site = self.site(role, span, *inner)
        self.sites[site]["reads"], self.sites[site]["sets"] = names_used(parts)
        return site

    @property
    def scope(self) -> int:
        return self.open[-1][0] if self.open else 0

    @contextmanager
    def within(self, span: Span, names: set[str], *, is_function: bool) -> Iterator[None]:
        self.scope_count += is_function
        self.open.append((self.scope_count if is_function else self.scope, span, names))
        yield
        self.open.pop()

    def variable(self, name: str) -> int:
        """`piece.row` lasts as long as `piece`. A field of `self` outlives its call."""
        root = name.split(".")[0]
        owners = [owner for owner in self.open if root in owner[2] and root not in ("self", "cls")]
        scope, span, _ = owners[-1] if owners else (0, (0, self.line_starts[-1]), None)
        variable = {"name": name, "scope": scope, "span": span}
        if variable not in self.variables:
            self.variables.append(variable)
        return self.variables.index(variable)
