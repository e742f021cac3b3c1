"""Questions about Python's tree."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterable, Iterator

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
READING_METHODS = ("count", "index", "get", "join", "keys", "values", "items", "copy")


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all within it, but for what is inside other functions and classes."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, SCOPES):
            yield from own_nodes(child)


def dotted(node: ast.AST) -> str | None:
    """A variable or a field, such as `i` or `self.board`."""
    if isinstance(node, ast.Attribute):
        owner = dotted(node.value)
        return owner and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None


def names_in(target: ast.AST) -> list[str]:
    if isinstance(target, (ast.Tuple, ast.List)):
        return [name for part in target.elts for name in names_in(part)]
    name = dotted(target.value if isinstance(target, ast.Starred) else target)
    return [name] if name else []


def names_used(parts: Iterable[ast.AST]) -> tuple[list[str], list[str]]:
    """The variables and fields that these parts read, and those that they give a value."""
    nodes = [node for part in parts for node in own_nodes(part)]
    updated = [node.target for node in nodes if isinstance(node, ast.AugAssign)]
    named = [(name, node) for node in nodes if (name := dotted(node))]
    stored = [node for _, node in named if isinstance(getattr(node, "ctx", None), ast.Store)]
    reads = [name for name, node in named if node not in stored or node in updated]
    sets = [name for name, node in named if node in stored]
    return list(dict.fromkeys(reads)), list(dict.fromkeys(sets))


def parameters(function: ast.FunctionDef | ast.AsyncFunctionDef) -> list[str]:
    return [node.arg for node in ast.iter_child_nodes(function.args) if isinstance(node, ast.arg)]


def locals_of(function: ast.FunctionDef | ast.AsyncFunctionDef) -> set[str]:
    inner = [
        part for node in function.body if not isinstance(node, SCOPES) for part in own_nodes(node)
    ]
    targets = [part.target for part in inner if isinstance(part, ast.comprehension)]
    elements = {id(part) for target in targets for part in ast.walk(target)}
    names = [part for part in inner if isinstance(part, ast.Name) and id(part) not in elements]
    stored = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    outer = {
        name
        for part in inner
        if isinstance(part, (ast.Global, ast.Nonlocal))
        for name in part.names
    }
    return (stored | set(parameters(function))) - outer


class Names:
    """What the program's names are."""

    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        self.variables = {node.arg for node in nodes if isinstance(node, ast.arg)} | {
            node.id
            for node in nodes
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
        own = {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
        self.built_ins = set(dir(builtins)) - own - self.variables
        # The program's own functions report their own changes.
        self.changing_nothing = own | self.built_ins

    def may_mutate(self, *parts: ast.AST) -> bool:
        """Whether running these could change a container."""
        return any(self.mutates(inner) for part in parts for inner in ast.walk(part))

    def mutates(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Subscript):
            return not isinstance(node.ctx, ast.Load)
        if not isinstance(node, ast.Call):
            return False
        if isinstance(node.func, ast.Attribute):
            return node.func.attr not in READING_METHODS
        # `map` calls whatever it is given, such as `stack.append`.
        return dotted(node.func) == "map" or dotted(node.func) not in self.changing_nothing
