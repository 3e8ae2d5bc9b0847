"""Write down the calls that a test makes into the code, as a script."""

import dataclasses
import inspect
import re
import sys
from collections import Counter, OrderedDict, deque
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from itertools import count, islice
from types import CodeType, FrameType
from typing import Any

from bulls_cows.tdd.running.inside.outlines import CONTAINERS, get_attributes, is_a_mock
from bulls_cows.tdd.search.inside.naming import Namer, UnwritableError, get_form
from bulls_cows.tdd.search.inside.scripts import (
    SCALARS,
    Name,
    Script,
    ScriptStep,
    Variable,
    get_items,
    renumber,
)

LONGEST_SCRIPT = 60
MOST_CALLS = 200  # In one test, with those that cannot be written down. Each takes time.
MOST_ITEMS = 100
LONGEST_TEXT = 2000
NOT_CALLS = ("__new__", "__del__", "__hash__", "__get__", "__set__", "__init_subclass__")

Argument = tuple[str, str, Any]  # Its parameter's name, its keyword if it needs one, and its value.


class ScriptWriter:
    """Is told of each call that a test makes into the code, and writes it as a step."""

    def __init__(self, namer: Namer, modules: set[str]) -> None:
        """`modules` are the names of the code's modules, as far as they have been imported."""
        self._namer = namer
        self._modules = modules
        self._numbers = count(1)
        self._calls = 0
        self._steps: dict[int, ScriptStep] = {}  # Those of this test.
        self._making: dict[int, ScriptStep] = {}  # Those of any test that gave an object.
        self._known: dict[int, tuple[Any, int]] = {}  # Keeping an object keeps its id its own.
        self._states: dict[int, dict[str, Any]] = {}
        self._being_set = ""  # An attribute, in which the script cannot yet find its new value.

    def take_script(self) -> Script:
        script = renumber(tuple(self._steps.values()))
        self._calls = 0
        self._steps = {}
        self._states = {}
        return script

    @property
    def is_full(self) -> bool:
        return len(self._steps) >= LONGEST_SCRIPT or self._calls >= MOST_CALLS

    def begin_call(self, frame: FrameType, *, is_the_tests_own: bool) -> int | None:
        """Return the number of the step, or None if the call cannot be written down.

        An object of the test's own, such as a fake, gets its step only once the code is given it.
        """
        self._calls += 1
        before = dict(self._steps)
        with suppress(Exception):  # Such as one from an object that does not bear a look.
            self._catch_up()
            number = self._write_call(frame)
            self._steps = before if is_the_tests_own else self._steps
            return number
        self._states = {}  # What this call changes is not the test's doing.
        return None

    def end_call(self, number: int, result: Any) -> None:
        if (
            (type(result) not in SCALARS or _is_a_made_up_key(result))
            and not isinstance(result, type | Enum)
            and id(result) not in self._known
            and number in self._steps
        ):
            self._remember(result, number)
        known = {key: self._known[key] for key in self._states}
        self._states = {
            key: _get_state(value) for key, (value, made) in known.items() if made in self._steps
        }

    def _write_call(self, frame: FrameType) -> int:
        code = frame.f_code
        name = code.co_name
        arguments = _get_arguments(frame)
        first = arguments[0][2] if arguments else None
        is_async = bool(code.co_flags & inspect.CO_COROUTINE)
        owner = first if inspect.isclass(first) else type(first)
        member = _find_member(owner, code)
        if name in NOT_CALLS:
            raise UnwritableError
        if code.co_flags & inspect.CO_NESTED and (made := self._find_made_function(code)):
            keywords = [keyword for _, keyword, _ in arguments]
            return self._add(get_form("{}.__call__", keywords), [("", "", made), *arguments], name)
        if member is None or isinstance(member, staticmethod):
            callee, member = self._find_function(frame)
            return self._add_call(callee, _drop_defaults(arguments, member), name, is_async)
        if name == "__post_init__":
            return self._rebuild(first)
        rest = _drop_defaults(arguments[1:], member)
        if name == "__init__":
            if not _is_made_by(inspect.getattr_static(owner, name), code):
                raise UnwritableError  # A subclass's own __init__ has other arguments.
            return self._remember(
                first, self._add_call(self._namer.name_value(owner), rest, owner.__name__)
            )
        rest.insert(0, ("", "", first))
        if isinstance(member, property) or type(member).__name__ == "cached_property":
            return self._add(f"{{}}.{name}" + " = {}" * (len(rest) - 1), rest, name)
        keywords = [keyword for _, keyword, _ in rest[1:]]
        return self._add(get_form(f"{{}}.{name}", keywords, is_async=is_async), rest, name)

    def _find_made_function(self, code: CodeType) -> Any:
        """An earlier step may have returned it, as a decorator does."""
        results = [value for value, number in self._known.values() if number in self._steps]
        parts = [part for value in results for part in (value, *get_attributes(value).values())]
        return next(
            (
                part
                for part in reversed(parts)
                if inspect.isfunction(part) and part.__code__ is code
            ),
            None,
        )

    def _find_function(self, frame: FrameType) -> tuple[str, Any]:
        """It is one of the module's own, or a static method of one of its classes."""
        code = frame.f_code
        module = frame.f_globals["__name__"]
        if _is_made_by(function := frame.f_globals.get(code.co_name), code):
            return self._namer.name(module, code.co_name), function
        for owner in filter(inspect.isclass, list(frame.f_globals.values())):
            if member := _find_member(owner, code):
                return f"{self._namer.name_value(owner)}.{code.co_name}", member
        raise UnwritableError

    def _add_call(
        self, callee: str, arguments: list[Argument], name: str, is_async: bool = False
    ) -> int:
        keywords = [keyword for _, keyword, _ in arguments]
        return self._add(get_form(callee, keywords, is_async=is_async), arguments, name)

    def _add(self, form: str, arguments: list[Argument], name: str = "") -> int:
        """A list among the arguments gets a variable, since the call may change it."""
        parts = []
        for parameter, _, value in arguments:
            part = self._write_value(value)
            if type(part) in (list, dict, set):
                step = ScriptStep(next(self._numbers), "{}", (part,), (parameter,), name)
                self._steps[step.number] = step
                part = Variable(step.number)
            parts.append(part)
        parameters = tuple(parameter for parameter, _, _ in arguments)
        step = ScriptStep(next(self._numbers), form, tuple(parts), parameters, name)
        self._steps[step.number] = step
        return step.number

    def _write_value(self, value: Any) -> Any:
        kind = type(value)
        is_too_long = kind in (str, bytes) and len(value) > LONGEST_TEXT
        if kind in SCALARS and not is_too_long and id(value) not in self._known:
            return value
        if kind in CONTAINERS and len(value) <= MOST_ITEMS:
            return kind(map(self._write_value, get_items(value)))
        if id(value) not in self._known:
            with suppress(UnwritableError):
                return Name(self._namer.name_value(value))
            self._remember(value, self._find_elsewhere(value) or self._rebuild(value))
        number = self._known[id(value)][1]
        self._recall(number)
        self._states.setdefault(id(value), _get_state(value))
        return Variable(number)

    def _find_elsewhere(self, value: Any) -> int | None:
        """The test may have taken it out of another object, or out of a module."""
        for holder, number in list(self._known.values())[-LONGEST_SCRIPT:]:
            for path, part in _list_parts(holder, 2) if number in self._steps else ():
                if part is value and self._being_set not in re.findall(r"\.(\w+)", path):
                    step = ScriptStep(next(self._numbers), "{}" + path, (Variable(number),), ("",))
                    self._steps[step.number] = step
                    return step.number
        for module in sorted(self._modules & sys.modules.keys()):
            for name, part in vars(sys.modules[module]).items():
                if part is value:
                    return self._add(self._namer.name(module, name), [])
        return None

    def _rebuild(self, value: Any) -> int:
        """Make an object again that no call of the code's own made."""
        kind = type(value)
        if is_a_mock(value):
            settings = dict(_list_settings(value, "", 2))
            form = (
                f"{self._namer.name('unittest.mock', kind.__name__)}({'**{}' if settings else ''})"
            )
            return self._add(form, [("settings", "", settings)] if settings else [], "mock")
        callee = self._namer.name_value(kind)
        if kind in (OrderedDict, Counter, deque):
            content = list(value) if kind is deque else dict(value)
            return self._add_call(callee, [("", "", content)], callee)
        if dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"):
            parameters = inspect.signature(kind).parameters.values()
            keywords = {
                field.name: field.name if field.kind is field.KEYWORD_ONLY else ""
                for field in parameters
            }
            fields = [(name, keywords[name], getattr(value, name)) for name in keywords]
            return self._remember(value, self._add_call(callee, fields, callee))
        if any({"__init__", "__new__"} & vars(base).keys() for base in kind.__mro__[:-1]):
            raise UnwritableError
        number = self._remember(value, self._add_call(callee, [], callee))
        self._states[id(value)] = {}
        self._catch_up()
        return number

    def _remember(self, value: Any, number: int) -> int:
        self._known[id(value)] = value, number
        self._states[id(value)] = _get_state(value)
        self._making |= self._steps
        return number

    def _recall(self, number: int) -> None:
        """An object may have been made before this test, as in a list of cases."""
        if number not in self._steps:
            for needed in self._making[number].uses:
                self._recall(needed)
            self._steps[number] = self._making[number]

    def _catch_up(self) -> None:
        """Write down the attributes that the test itself has set since the last call."""
        for key, before in list(self._states.items()):
            value = self._known[key][0]
            now = self._states[key] = _get_state(value)
            for name in (name for name in now if now[name] != before.get(name)):
                self._being_set = name
                with suppress(UnwritableError):
                    content = get_attributes(value)[name]
                    self._add(f"{{}}.{name} = {{}}", [("", "", value), (name, "", content)], name)
                self._being_set = ""


def _is_a_made_up_key(value: Any) -> bool:
    """Such as a UUID. It differs from run to run, so a script must get it from the call."""
    return type(value) is str and bool(re.fullmatch(r"(?=.*\d)[\da-f-]{16,}", value))


def _get_state(value: Any) -> dict[str, Any]:
    return {
        name: (
            repr(part) if type(part) in SCALARS else id(part),
            type(part) in CONTAINERS and len(part),
        )
        for name, part in get_attributes(value).items()
    }


def _list_settings(mock: Any, path: str, depth: int) -> Iterator[tuple[str, Any]]:
    """Yield what a test has told a mock to be, or to answer."""
    own = {name: part for name, part in vars(mock).items() if not name.startswith(("_", "method_"))}
    for name, part in (own | {"return_value": vars(mock).get("_mock_return_value", ...)}).items():
        if type(part) in SCALARS | CONTAINERS and part is not None:
            yield path + name, part
    for name, child in vars(mock).get("_mock_children", {}).items() if depth else ():
        if is_a_mock(child):
            yield from _list_settings(child, f"{path}{name}.", depth - 1)


def _list_parts(holder: Any, depth: int) -> Iterator[tuple[str, Any]]:
    parts = [(f".{name}", part) for name, part in get_attributes(holder).items()]
    if type(holder) in (list, tuple):
        parts += [(f"[{place}]", part) for place, part in enumerate(holder[:MOST_ITEMS])]
    elif type(holder) is dict:
        pairs = islice(holder.items(), MOST_ITEMS)
        parts += [(f"[{key!r}]", part) for key, part in pairs if str(key).isalnum()]
    for path, part in parts:
        yield path, part
        yield from (
            (path + rest, inner) for rest, inner in (_list_parts(part, depth - 1) if depth else ())
        )


def _find_member(owner: type, code: CodeType) -> Any:
    members = (vars(base).get(code.co_name) for base in owner.__mro__)
    return next((member for member in members if _is_made_by(member, code)), None)


def _is_made_by(member: Any, code: CodeType) -> bool:
    return any(function.__code__ is code for function in _list_functions(member))


def _list_functions(member: Any) -> Iterator[Any]:
    """Look through properties and decorators."""
    if inspect.isfunction(member):
        yield member
    inner = [inspect.getattr_static(member, "func", None)]
    inner += [getattr(member, name, None) for name in ("__wrapped__", "fget", "fset")]
    inner += [cell.cell_contents for cell in getattr(member, "__closure__", None) or ()]
    for function in (part for part in inner if inspect.isfunction(part) and part is not member):
        yield from _list_functions(function)


def _get_arguments(frame: FrameType) -> list[Argument]:
    names, more, keywords, values = inspect.getargvalues(frame)
    by_place = frame.f_code.co_argcount
    arguments = [(name, "", values[name]) for name in names[:by_place]]
    arguments += [(more, "", value) for value in values[more]] if more else []
    arguments += [(name, name, values[name]) for name in names[by_place:]]
    return arguments + [
        (name, name, value) for name, value in (values[keywords] if keywords else {}).items()
    ]


def _drop_defaults(arguments: list[Argument], member: Any) -> list[Argument]:
    """Once one is left out, those after it need their keywords."""
    *_, function = _list_functions(member)
    parameters = inspect.signature(function).parameters
    kept = []
    has_a_gap = False
    for name, keyword, value in arguments:
        if name in parameters and value is parameters[name].default:
            has_a_gap = True
        else:
            kept.append((name, name if has_a_gap else keyword, value))
    return kept
