"""The events of a recording, and the texts of the values that they name."""

from __future__ import annotations

from .values import spell

# The engine's `replay/event.rs` says what follows each.
CODES = (
    "STEP CALL RETURN SUSPEND RESUME VALUE BRANCH SET BIND PRINT".split()
    + "NEW SPLICE KEY ITEM ROW CELL FORGET".split()
    + "AT_CELL AT_ITEM AT_KEY IN_ROW IN_ITEMS".split()
)
STEP, CALL, RETURN, SUSPEND, RESUME, VALUE, BRANCH, SET, BIND, PRINT = range(10)
NEW, SPLICE, KEY, ITEM, ROW, CELL, FORGET = range(10, 17)
AT_CELL, AT_ITEM, AT_KEY, IN_ROW, IN_ITEMS = range(17, 22)


class Tape:
    def __init__(self, most: dict[str, int]) -> None:
        self.most = most
        self.events: list[int] = []
        self.tokens: dict[str, int] = {}
        self.scalars: dict[object, int] = {}

    def intern(self, text: str) -> int:
        return self.tokens.setdefault(text, len(self.tokens))

    def token(self, value: object) -> int:
        # Not for bool, as True == 1.
        if type(value) is not int and type(value) is not str:
            return self.intern(spell(value, self.most))
        if value not in self.scalars:
            self.scalars[value] = self.intern(spell(value, self.most))
        return self.scalars[value]
