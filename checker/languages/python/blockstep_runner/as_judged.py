"""Takes out the ways in which this Python is not the judge's, mostly by rewriting the tree."""

import ast
import sys
from types import ModuleType
from typing import Any, Optional

FILE = "solution.py"
IN_ORDER = "__in_order__"
WALKERS = ("list", "tuple", "deque", "enumerate", "iter", "sorted", "zip", "map", "filter")


def new_module() -> dict[str, Any]:
    """Not "__main__": the judge imports a solution, so its main guard stays shut."""
    sys.modules["solution"] = module = ModuleType("solution")
    module.__file__ = FILE
    return vars(module)


def annotations_of(node: ast.stmt, is_in_function: bool) -> list[ast.expr]:
    if isinstance(node, ast.AnnAssign) and not is_in_function:
        return [node.annotation]
    if not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) or getattr(
        node, "type_params", None
    ):
        return []
    found = [part.annotation for part in ast.walk(node.args) if isinstance(part, ast.arg)] + [
        node.returns
    ]
    return [
        annotation for annotation in found if annotation and not isinstance(annotation, ast.Starred)
    ]


def evaluate_annotations(node: ast.AST, is_in_function: bool = False) -> None:
    """As Python did until 3.14, so that `List[str]` with no import fails here as on the judge."""
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        is_in_function = not isinstance(node, ast.ClassDef)
    for child in ast.iter_child_nodes(node):
        evaluate_annotations(child, is_in_function)
    body = getattr(node, "body", None)
    if isinstance(body, list):
        body[:] = [
            statement
            for own in body
            for statement in [
                *(
                    ast.copy_location(ast.Expr(part), part)
                    for part in annotations_of(own, is_in_function)
                ),
                own,
            ]
        ]


def defers_annotations(tree: ast.Module) -> bool:
    futures = [
        node
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and node.module == "__future__"
    ]
    return any(alias.name == "annotations" for node in futures for alias in node.names)


def reorder_sets(tree: ast.Module) -> None:
    """Passes whatever is walked through `in_order`."""

    def wrapped(node: ast.expr) -> ast.expr:
        return (
            node
            if isinstance(node, ast.Starred)
            else ast.copy_location(ast.Call(ast.Name(IN_ORDER, ast.Load()), [node], []), node)
        )

    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.comprehension)):
            node.iter = wrapped(node.iter)
        elif (
            isinstance(node, ast.Call)
            and isinstance(node.func, ast.Name)
            and node.func.id in WALKERS
        ):
            node.args = [wrapped(argument) for argument in node.args]


def in_order(order: int, value: object) -> object:
    if not isinstance(value, (set, frozenset)):
        return value
    return list(value)[::-1] if order == 2 else sorted(value, key=repr, reverse=order == 1)


def as_judged(tree: ast.Module, set_order: Optional[int]) -> ast.Module:
    if sys.version_info >= (3, 14) and not defers_annotations(tree):
        evaluate_annotations(tree)
    if set_order is not None:
        reorder_sets(tree)
    return ast.fix_missing_locations(tree)
