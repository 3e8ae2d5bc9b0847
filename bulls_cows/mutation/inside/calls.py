"""Write down a call that a test made, so that it can be made again with other values."""

import dataclasses
import inspect
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from types import FrameType
from typing import Any, Self

MOST_ITEMS = 100
LONGEST_TEXT = 1000
DEEPEST = 4
# How people write what Python turns into a call of these.
SPECIAL_METHODS = {
    **{f"__{name}__": f"{name}(%s)" for name in ("str", "repr", "len", "bool", "abs")},
    **{"__eq__": "%s == %s", "__lt__": "%s < %s", "__contains__": "%s.__contains__(%s)"},
    **{"__add__": "%s + %s", "__sub__": "%s - %s", "__mul__": "%s * %s"},
    **{"__truediv__": "%s / %s", "__getitem__": "%s[%s]", "__iter__": "list(%s)"},
}


@dataclass(frozen=True)
class Call:
    """An expression, such as Luhn({}).valid(), with a plain value for each {} in it."""

    form: str
    values: tuple[Any, ...] = ()

    def __str__(self) -> str:
        return self.form.format(*map(repr, self.values))

    @classmethod
    def join(cls, pattern: str, parts: Iterable[Self]) -> Self:
        """Put a part in place of each %s."""
        parts = list(parts)
        form = pattern % tuple(part.form for part in parts)
        return cls(form, tuple(value for part in parts for value in part.values))


class NotPlainError(Exception):
    """A value cannot be written down."""


def copy_plain(value: Any, depth: int = DEEPEST) -> Any:
    """Return a copy of a value that its repr would make again."""
    kind = type(value)
    if kind in (str, bytes):
        if len(value) <= LONGEST_TEXT:
            return value
    elif kind in (int, float):
        if abs(value) < 10**100 and math.isfinite(value):
            return value
    elif value is None or kind is bool:
        return value
    elif kind in (list, tuple, set, dict) and depth and len(value) <= MOST_ITEMS:
        return kind(
            copy_plain(item, depth - 1) for item in (value.items() if kind is dict else value)
        )
    raise NotPlainError


class CallWriter:
    def __init__(self) -> None:
        self._made: dict[int, tuple[object, Call]] = {}  # Keeping an object keeps its id its own.

    def write(self, frame: FrameType) -> list[Call]:
        """Return the call that began this frame: without the defaults, and then with them."""
        try:
            return list(self._write_forms(frame))
        except NotPlainError:
            return []

    def _write_forms(self, frame: FrameType) -> Iterator[Call]:
        names = frame.f_globals
        owner, _, name = frame.f_code.co_qualname.rpartition(".")
        member = inspect.getattr_static(names.get(owner), name, None) if owner else names.get(name)
        if member is None:
            raise NotPlainError
        arguments = _get_arguments(frame)
        if owner and not isinstance(member, staticmethod):
            if not arguments:
                raise NotPlainError
            receiver = arguments.pop(0)[1]
        if not owner or isinstance(member, staticmethod):
            callee = Call(frame.f_code.co_qualname)
        elif name == "__init__":
            callee = self._write_value(type(receiver), names)
        elif name in SPECIAL_METHODS:
            operands = [receiver, *(value for _, value in arguments)]
            if len(operands) == SPECIAL_METHODS[name].count("%s"):
                parts = [self._write_value(operand, names) for operand in operands]
                yield Call.join(SPECIAL_METHODS[name], parts)
            return
        else:
            callee = Call.join(f"%s.{name}", [self._write_value(receiver, names)])
        if isinstance(member, property):
            yield callee
            return
        short = self._write_call(callee, _drop_defaults(arguments, member), names)
        if name == "__init__":
            self._made.setdefault(id(receiver), (receiver, short))
        yield short
        yield self._write_call(callee, arguments, names)

    def _write_call(self, callee: Call, arguments: list[tuple[str, Any]], names: Any) -> Call:
        pattern = ", ".join(f"{keyword}=%s" if keyword else "%s" for keyword, _ in arguments)
        values = [self._write_value(value, names) for _, value in arguments]
        return Call.join(f"%s({pattern})", [callee, *values])

    def _write_value(self, value: Any, names: dict[str, Any]) -> Call:
        """The names are those of the module, in which the call will be evaluated."""
        kind = type(value)
        if issubclass(kind, type) and names.get(name := value.__name__) is value:
            return Call(name)
        if names.get(kind.__name__) is not kind:
            return Call("{}", (copy_plain(value),))
        if issubclass(kind, Enum) and str(value.name).isidentifier():
            return Call(f"{kind.__name__}.{value.name}")
        if id(value) in self._made:
            return self._made[id(value)][1]
        if dataclasses.is_dataclass(kind):
            fields = [field.name for field in dataclasses.fields(kind) if field.init]
            values = [copy_plain(inspect.getattr_static(value, name, ...)) for name in fields]
            return self._write_call(Call(kind.__name__), [("", one) for one in values], names)
        if kind.__init__ is object.__init__:
            return Call(f"{kind.__name__}()")
        raise NotPlainError


def _get_arguments(frame: FrameType) -> list[tuple[str, Any]]:
    """Return each value with its keyword, which is empty if it can go by its place."""
    names, more, keywords, values = inspect.getargvalues(frame)
    count = frame.f_code.co_argcount
    by_place = [*(values[name] for name in names[:count]), *(values[more] if more else ())]
    by_name = {name: values[name] for name in names[count:]} | (
        values[keywords] if keywords else {}
    )
    if not all(name.isidentifier() for name in by_name):
        raise NotPlainError
    return [*(("", value) for value in by_place), *by_name.items()]


def _drop_defaults(arguments: list[tuple[str, Any]], member: Any) -> list[tuple[str, Any]]:
    function = getattr(member, "__wrapped__", member)
    defaults = list(getattr(function, "__defaults__", None) or ())
    named_defaults = getattr(function, "__kwdefaults__", None) or {}
    by_place = [pair for pair in arguments if not pair[0]]
    while by_place and defaults and by_place[-1][1] is defaults.pop():
        by_place.pop()
    by_name = [(k, v) for k, v in arguments if k and v is not named_defaults.get(k, ...)]
    return by_place + by_name
