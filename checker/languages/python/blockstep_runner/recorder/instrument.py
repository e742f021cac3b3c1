"""Rewrites Python so that it reports to a Recorder as it runs. Every node keeps its line."""

from __future__ import annotations

import ast

from .expressions import CALL, Expressions
from .listing import Listing, hook
from .syntax import Names, locals_of, names_in, parameters

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
ROLES: dict[type, str] = {ast.Break: "jump", ast.Continue: "jump", ast.Return: "return"}


def at(node: ast.AST, *expressions: ast.expr) -> list[ast.stmt]:
    """The expressions as statements on the node's line."""
    return [ast.copy_location(ast.Expr(expression), node) for expression in expressions]


class Rewriter:
    def __init__(self, listing: Listing, names: Names, is_detailed: bool) -> None:
        self.listing = listing
        self.names = names
        self.is_detailed = is_detailed
        self.expressions = Expressions(listing, names, is_detailed)

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [new for statement in statements for new in self.statement(statement)]

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_docstring or isinstance(node, (ast.Global, ast.Nonlocal, ast.Import, ast.ImportFrom)):
            return [node]
        if isinstance(node, FUNCTIONS):
            return [self.function(node)]
        if isinstance(node, ast.ClassDef):
            node.body = [
                self.function(part) if isinstance(part, FUNCTIONS) else part for part in node.body
            ]
            return [node]
        if isinstance(node, ast.If):
            return self.choice(node)
        if isinstance(node, ast.While):
            return self.while_loop(node)
        if isinstance(node, ast.For):
            return self.for_loop(node)
        if isinstance(node, ast.Try):
            self.rewrite_parts(node)
            return [node]
        has_body = hasattr(node, "body") or hasattr(node, "cases")
        span = self.listing.line_span(node) if has_body else self.listing.span(node)
        result = (
            [self.listing.span(node.value)] if isinstance(node, ast.Return) and node.value else []
        )
        site = self.listing.step(ROLES.get(type(node), "statement"), span, [node], *result)
        before = at(node, self.step(site, node))
        after = at(node, *self.assigned(node))
        self.rewrite_parts(node)
        return [*before, node, *after]

    def step(self, site: int, *parts: ast.AST) -> ast.expr:
        """The parts are what runs before the next step does."""
        self.expressions.step = (site, self.names.may_mutate(*parts))
        return hook("step", *self.expressions.step)

    def reports(self, names: list[str], method: str = "set") -> list[ast.expr]:
        return [hook(method, *self.expressions.assigned(name)) for name in names]

    def assigned(self, node: ast.stmt) -> list[ast.expr]:
        if isinstance(node, ast.Assign):
            return self.reports([name for target in node.targets for name in names_in(target)])
        if isinstance(node, ast.AugAssign):
            return self.reports(names_in(node.target), "update")
        if isinstance(node, ast.AnnAssign) and node.value:
            return self.reports(names_in(node.target))
        return []

    def rewrite_parts(self, node: ast.AST) -> None:
        rewrite = self.expressions.inside if isinstance(node, ast.Expr) else self.expressions.valued
        for field, value in ast.iter_fields(node):
            if field in ("annotation", "pattern"):
                continue
            if isinstance(value, ast.expr):
                setattr(node, field, rewrite(value))
            elif not isinstance(value, list) or not value:
                continue
            elif isinstance(value[0], ast.stmt):
                setattr(node, field, self.block(value))
            elif isinstance(value[0], ast.expr):
                setattr(node, field, [rewrite(part) for part in value])
            else:
                for part in value:
                    self.rewrite_parts(part)

    def choice(self, node: ast.If) -> list[ast.stmt]:
        span = self.listing.span
        if_true = span(node.body[0], node.body[-1])
        site = self.listing.step("choice", span(node, node.test), [node.test], span(node), if_true)
        before = at(node, self.step(site, node.test))
        test = self.expressions.valued(node.test, "test")
        node.test = hook("branch", site, test) if self.is_detailed else test
        node.body = self.block(node.body)
        node.orelse = self.block(node.orelse)
        return [*before, node]

    def loop_site(self, node: ast.For | ast.While, head_end: ast.expr) -> int:
        """Its `else` runs when it is over, and so is no part of it."""
        role = "each" if isinstance(node, ast.For) else "loop"
        head = [node.target, head_end] if isinstance(node, ast.For) else [head_end]
        span = self.listing.span
        return self.listing.step(role, span(node, head_end), head, span(node, node.body[-1]))

    def while_loop(self, node: ast.While) -> list[ast.stmt]:
        site = self.loop_site(node, node.test)
        step = self.step(site, node.test)
        # `step` returns None, so this is the test itself.
        node.test = ast.BoolOp(
            ast.Or(), [step, hook("branch", site, self.expressions.valued(node.test, "test"))]
        )
        node.body = self.block(node.body)
        node.orelse = self.block(node.orelse)
        return [node]

    def for_loop(self, node: ast.For) -> list[ast.stmt]:
        site = self.loop_site(node, node.iter)
        before = at(node, self.step(site, node.iter))
        node.iter = self.expressions.walked(node.iter)
        turn = at(node, hook("turn", site, True), *self.reports(names_in(node.target)))
        node.body = turn + self.block(node.body)
        node.orelse = at(node, hook("turn", site, False)) + self.block(node.orelse)
        return [*before, node]

    def function(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.stmt:
        listing = self.listing
        outside = self.expressions.is_in_call
        # A coroutine waits with other calls still to come, so it gets no frame of its own.
        self.expressions.is_in_call = isinstance(node, ast.FunctionDef)
        with listing.within(listing.span(node), locals_of(node), is_function=True):
            site = listing.site("function", listing.line_span(node), listing.span(node))
            shown = [name for name in parameters(node) if name not in ("self", "cls")]
            node.body = at(node, self.step(site), *self.reports(shown)) + self.block(node.body)
            if self.expressions.is_in_call:
                frame = ast.withitem(hook("call", listing.scope), ast.Name(CALL, ast.Store()))
                node.body = [ast.copy_location(ast.With([frame], node.body), node)]
        self.expressions.is_in_call = outside
        return node


def instrument(source: str, file: str, is_detailed: bool) -> tuple[ast.Module, Listing]:
    tree = ast.parse(source, file)
    listing = Listing(source)
    tree.body = Rewriter(listing, Names(tree), is_detailed).block(tree.body)
    return ast.fix_missing_locations(tree), listing
