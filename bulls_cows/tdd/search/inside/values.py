"""Vary one value, as a tester would: neighbours, the code's constants, shorter and longer."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import Any

from bulls_cows.tdd.running.inside.outlines import CONTAINERS
from bulls_cows.tdd.search.inside.scripts import NUMBERS, get_items

LARGEST = 10**7
LONGEST = 40


@dataclass
class Pool:
    """Values to draw on. One that stands in it twice is drawn twice as often."""

    numbers: list[Any] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    dates: list[date] = field(default_factory=list)

    def add(self, values: Iterable[object]) -> "Pool":
        numbers = list(self.numbers)
        texts = list(self.texts)
        dates = list(self.dates)
        for value in values:
            if type(value) in (int, float) and abs(value) < LARGEST:  # type: ignore[arg-type]
                numbers.append(value)
            elif type(value) is str and len(value) < 200:
                texts += (
                    re.findall(r"(?<!\\)\b\w+", value) if "|" in value else []
                )  # A pattern's choices.
                texts.append(value)
                numbers += map(int, re.findall(r"[0-9]{1,6}", value))
            elif isinstance(value, date):
                dates.append(value)
        return Pool(numbers, texts, dates)


def list_constants(node: ast.AST) -> Iterator[object]:
    """Docstrings and the words of errors say nothing about inputs."""
    match node:
        case ast.Raise() | ast.Expr(ast.Constant()) | ast.Constant("__main__"):
            pass
        case ast.Constant(value):
            yield value
        case _:
            for child in ast.iter_child_nodes(node):
                yield from list_constants(child)


class ValueMutator:
    """Draws a value that is like a given one."""

    def __init__(self, rng: Random, pools: list[Pool], vary_name: Callable[[Any], Any]) -> None:
        """Each pool is as likely as another. `vary_name` is for the members of enums."""
        self._rng = rng
        self._numbers = [pool.numbers for pool in pools if pool.numbers] or [[1]]
        self._texts = [pool.texts for pool in pools if pool.texts] or [["a"]]
        self._dates = [day for pool in pools for day in pool.dates]
        self._vary_name = vary_name

    def vary(self, value: Any) -> Any:
        """A value keeps its type, so that the call stays one that the code is meant for."""
        kind = type(value)
        if kind is bool:
            return not value
        if kind in NUMBERS:
            return convert(self._vary_number(float(value)), value)
        if kind is str:
            return self._vary_text(value)
        if kind is bytes:
            return self._vary_text(value.decode("latin-1")).encode("latin-1", "replace")
        if kind in (date, datetime, time, timedelta):
            return self._vary_time(value)
        if kind in CONTAINERS:
            return kind(self._vary_items(get_items(value), is_a_record=kind is tuple))
        return self._vary_name(value)

    def draw_number(self) -> Any:
        return self._rng.choice(self._rng.choice(self._numbers)) + self._pick(0, 0, 1, -1)

    def draw_text(self) -> str:
        return self._rng.choice(self._rng.choice(self._texts))

    def _pick(self, *choices: Any) -> Any:
        return self._rng.choice(choices)

    def _vary_number(self, number: float) -> float:
        other = self.draw_number()
        near = self._rng.uniform(0, 2 * number)
        return float(
            self._pick(
                *(
                    other,
                    other,
                    other,
                    number + 1,
                    number - 1,
                    self._rng.randint(0, 12),
                    round(near),
                ),
                *(
                    number + other,
                    other * self.draw_number(),
                    other * 2,
                    round(near, 2),
                    number * 10,
                ),
                *(number / 2, 0, 1, self._pick(-1, -number, -other), other + 0.5, number + 0.01),
            )
        )

    def _vary_time(self, value: Any) -> Any:
        if type(value) is time:
            return value.replace(hour=int(self.draw_number()) % 24, minute=self._pick(0, 30, 59))
        units = ["days"] if type(value) is date else ["days", "days", "hours", "minutes", "seconds"]
        amount = self._pick(1, int(self.draw_number()), self._rng.randint(0, 400))
        start = self._pick(value, *(day for day in self._dates if type(day) is type(value)))
        return start + self._pick(1, -1) * timedelta(**{self._rng.choice(units): amount})

    def _vary_text(self, text: str) -> str:
        other = self.draw_text()
        place = self._rng.randint(0, len(text))
        letter = self._rng.choice(self._pick(other, other, text, " aA1,.-*|\n") or "a")
        piece = self._pick(letter, letter, other)
        words = re.split(r"(\d+|[^\W\d]+)", text)
        if len(words) > 1:
            at = self._rng.randrange(1, len(words), 2)
            is_number = words[at].isdecimal()
            words[at] = str(int(self._vary_number(int(words[at][:9])))) if is_number else other
        length = min(int(abs(self.draw_number())), 300)
        return str(
            self._pick(
                *(
                    other,
                    other,
                    piece,
                    text + piece,
                    piece + text,
                    text[:place] + piece + text[place:],
                ),
                *(text[:place] + piece + text[place + 1 :], text[:place] + text[place + 1 :], ""),
                *("".join(words), "".join(words), text[:place], text[place:], text * 2, text[::-1]),
                *(
                    ((text or piece) * length)[:length],
                    piece * min(length, LONGEST),
                    f"{text} {other}",
                ),
                text.replace(text[place - 1 : place] or " ", letter),
                self._pick(text.upper(), text.lower(), text.title(), f" {text} ", " "),
            )
        )

    def _vary_items(self, items: list[Any], *, is_a_record: bool) -> list[Any]:
        if not items:  # Nothing shows what it is meant to hold.
            return items
        place = self._rng.randrange(len(items))
        varied = self.vary(items[place])
        changed = [*items[:place], varied, *items[place + 1 :]]
        is_mixed = len(set(map(type, items))) > 1
        if is_a_record and (len(items) == 2 or is_mixed or self._rng.random() < 0.8):
            return changed
        length = min(int(abs(self.draw_number())), LONGEST)
        return list(
            self._pick(
                *(
                    changed,
                    changed,
                    changed,
                    [*items, varied],
                    [*items[:place], varied, *items[place:]],
                ),
                *(
                    items[:place] + items[place + 1 :],
                    items[: place + 1] + items[place:],
                    items[:place],
                ),
                *(self._rng.sample(items, len(items)), (items * length)[:length], items[place:]),
                *(
                    [*items[:place], self._pick(*items), *items[place + 1 :]],
                    list(map(self.vary, items[:8])),
                ),
            )
        )


def convert(number: float, like: Any) -> Any:
    """Return the number in the type of another."""
    number = max(-LARGEST, min(number, max(LARGEST, abs(like) * 10)))
    if type(like) is int:
        return round(number)
    if type(like) is float:
        return round(float(number), 6)
    exact = Decimal(f"{number:.6f}".rstrip("0"))
    return exact if type(like) is Decimal else Fraction(exact).limit_denominator(12)
