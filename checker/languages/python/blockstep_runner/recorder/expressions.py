"""Rewrites an expression, to report its parts' values and the items that it reaches for."""

from __future__ import annotations

import ast
from typing import Any

from .listing import Listing, hook, member
from .syntax import COMPREHENSIONS, Names, dotted, names_in

# The name of the running function's call, which a `yield` suspends.
CALL = "__recorded_call__"
READ_ALL = ("sum", "min", "max", "any", "all", "set", "list", "tuple", "sorted", "reversed")
ROLES = {
    ast.Attribute: "name",
    ast.Call: "call",
    ast.Compare: "comparison",
    ast.BoolOp: "logic",
    ast.BinOp: "operation",
    ast.IfExp: "operation",
    ast.Subscript: "read",
}


def is_index(node: ast.AST) -> bool:
    return not any(
        isinstance(part, (ast.Slice, ast.Starred)) for part in [node, *getattr(node, "elts", [])]
    )


def is_held(node: ast.AST) -> bool:
    """Whether it is a container that the program has a name for, as `row` and `board[i]` may be."""
    return dotted(node) is not None or (isinstance(node, ast.Subscript) and is_index(node.slice))


def on_call(method: str, value: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(ast.Name(CALL, ast.Load()), method, ast.Load()), [value], [])


class Expressions:
    def __init__(self, listing: Listing, names: Names, is_detailed: bool) -> None:
        self.listing = listing
        self.names = names
        self.is_detailed = is_detailed
        # Whether a `yield` here suspends a call that the recorder knows of.
        self.is_in_call = False
        # The step that is being rewritten: its site, and whether it may change a container.
        self.step = (0, False)
        # So that an index reports its value and its items under one site.
        self.sites: dict[ast.AST, int] = {}

    def valued(self, node: ast.expr, method: str = "value") -> ast.expr:
        role = self.role_of(node)
        rewritten = self.inside(node)
        if not self.is_detailed or not role:
            return rewritten
        site = (
            self.sites[node]
            if node in self.sites
            else self.listing.site(role, self.listing.span(node))
        )
        return ast.copy_location(hook(method, site, rewritten), node)

    def role_of(self, node: ast.expr) -> str | None:
        if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            return None
        if isinstance(node, ast.Name):
            return "name" if node.id in self.names.variables else None
        if isinstance(node, ast.UnaryOp) and not isinstance(node.operand, ast.Constant):
            return "logic" if isinstance(node.op, ast.Not) else "operation"
        return ROLES.get(type(node))

    def inside(self, node: ast.expr) -> ast.expr:
        """For a node whose own value is of no interest."""
        return ast.copy_location(self.rewritten(node), node)

    def rewritten(self, node: ast.expr) -> ast.expr:
        # Before 3.12, the places of an f-string's parts are not to be trusted.
        if isinstance(node, ast.JoinedStr):
            return node
        if isinstance(node, ast.Subscript):
            return self.subscript(node)
        if isinstance(node, ast.Call):
            return self.call(node)
        if isinstance(node, COMPREHENSIONS):
            self.comprehension(node)
            return node if isinstance(node, ast.GeneratorExp) else self.going_on(node)
        if (
            isinstance(node, ast.Compare)
            and len(node.ops) == 1
            and isinstance(node.ops[0], (ast.In, ast.NotIn))
        ):
            return self.membership(node)
        if isinstance(node, ast.Attribute):
            node.value = self.inside(node.value)
            return node
        if isinstance(node, ast.Lambda):
            return self.function(node)
        self.children(node)
        if isinstance(node, ast.NamedExpr):
            node.value = hook("set", self.listing.variable(node.target.id), node.value)
        if isinstance(node, (ast.Yield, ast.YieldFrom)) and self.is_in_call:
            node.value = on_call("suspend", node.value or ast.Constant(None))
            return on_call("resume", node)
        return node

    def children(self, node: ast.AST) -> None:
        is_logic = isinstance(node, ast.BoolOp) or isinstance(getattr(node, "op", None), ast.Not)
        for field, value in ast.iter_fields(node):
            method = "test" if is_logic or field == "test" else "value"
            if isinstance(value, ast.expr):
                setattr(node, field, self.valued(value, method))
            elif isinstance(value, list):
                setattr(
                    node,
                    field,
                    [
                        self.valued(part, method) if isinstance(part, ast.expr) else part
                        for part in value
                    ],
                )

    def function(self, node: ast.Lambda) -> ast.expr:
        """It may run within any step, so it reports its reads alone."""
        outside = (self.is_detailed, self.is_in_call)
        self.is_detailed = self.is_in_call = False
        node.body = self.inside(node.body)
        self.is_detailed, self.is_in_call = outside
        return node

    def subscript(self, node: ast.Subscript) -> ast.expr:
        role = "read" if isinstance(node.ctx, ast.Load) else "write"
        node.value = self.row(node, role, node.value, node.slice)
        node.slice = member("index")
        return node

    def call(self, node: ast.Call) -> ast.expr:
        function, first = node.func, next(iter(node.args), None)
        method = function.attr if isinstance(function, ast.Attribute) else None
        has_generator = any(isinstance(argument, ast.GeneratorExp) for argument in node.args)
        reads_all = method == "join" or (dotted(function) in READ_ALL and len(node.args) == 1)
        rest = node.args
        if isinstance(function, ast.Attribute) and method == "get" and first and is_index(first):
            function.value = self.row(node, "read", function.value, first)
            node.args, rest = [member("index")], rest[1:]
        else:
            if isinstance(function, ast.Attribute) and method in ("count", "index"):
                function.value = self.swept(function.value, "ALL")
            else:
                node.func = self.inside(function)
            node.args = []
        node.args += [self.swept(part, "ALL") if reads_all else self.valued(part) for part in rest]
        for keyword in node.keywords:
            keyword.value = self.valued(keyword.value)
        return self.going_on(node) if has_generator else node

    def membership(self, node: ast.Compare) -> ast.expr:
        container = node.comparators[0]
        spans = [self.listing.span(part) for part in (node, container, node.left)]
        site = self.listing.site("read", *spans)
        found = hook("contains", site, self.valued(node.left), self.swept(container, "ALL"))
        return found if isinstance(node.ops[0], ast.In) else ast.UnaryOp(ast.Not(), found)

    def going_on(self, node: ast.expr) -> ast.expr:
        return hook("go_on", *self.step, node) if self.is_detailed else node

    def comprehension(self, node: Any) -> None:
        span = self.listing.span(node)
        outer = self.step
        step = (self.listing.step("element", span, [node]), self.names.may_mutate(node))
        names = {name for clause in node.generators for name in names_in(clause.target)}
        with self.listing.within(span, names, is_function=False):
            for clause in node.generators:
                clause.iter = (
                    self.walked(clause.iter) if self.is_detailed else self.swept(clause.iter, "ALL")
                )
                self.step = step
                clause.ifs = [self.valued(test, "test") for test in clause.ifs]
                # Listed even with no detail, so that every recording numbers its variables alike.
                assigned = [
                    part for name in names_in(clause.target) for part in self.assigned(name)
                ]
                if self.is_detailed:
                    clause.ifs.insert(0, hook("element", *step, *assigned))
            for field in ("elt", "key", "value"):
                if hasattr(node, field):
                    setattr(node, field, self.valued(getattr(node, field)))
        self.step = outer

    def assigned(self, name: str) -> tuple[int, ast.expr]:
        """The variable, and an expression for its value."""
        root, *fields = name.split(".")
        value: ast.expr = ast.Name(root, ast.Load())
        for field in fields:
            value = ast.Attribute(value, field, ast.Load())
        return self.listing.variable(name), value

    def walked(self, node: ast.expr) -> ast.expr:
        """What a loop goes through."""
        if isinstance(node, ast.Call) and dotted(node.func) in self.names.built_ins & {
            "enumerate",
            "zip",
        }:
            node.args = [self.swept(part, "WALK") for part in node.args]
            return node
        return self.swept(node, "WALK")

    def swept(self, node: ast.expr, how: str) -> ast.expr:
        if not is_held(node):
            return self.valued(node)
        row = ast.copy_location(self.row(node, "sweep", node, None, how), node)
        return hook("value", self.sites[node], row) if self.is_detailed and how == "ALL" else row

    def row(
        self, node: ast.expr, role: str, row: ast.expr, selector: ast.expr | None, how: str = ""
    ) -> ast.expr:
        """Gives `row`, having told the recorder of it and of what is selected in it."""
        selectors = [selector] if selector else []
        # The second index is worked out before the row is fetched, which only a call could notice.
        calls = [
            part for index in selectors for part in ast.walk(index) if isinstance(part, ast.Call)
        ]
        is_plain = all(dotted(call.func) in ("len", "min", "max") for call in calls)
        parts = [row]
        if isinstance(row, ast.Subscript) and is_index(row.slice) and is_plain:
            parts = [row.value, row.slice]
        spans = [self.listing.span(part) for part in [node, *parts, *selectors]]
        site = self.listing.site(role, *spans)
        given = [self.inside(parts[0]), *map(self.valued, parts[1:])]
        self.sites[node] = site
        return hook(
            "cell" if len(parts) == 2 else "item",
            site,
            *given,
            self.selector(selector) if selector else member(how),
        )

    def selector(self, node: ast.expr) -> ast.expr:
        if is_index(node):
            return self.valued(node)
        return ast.Subscript(member("slices"), self.inside(node), ast.Load())
