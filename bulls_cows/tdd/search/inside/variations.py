"""Vary a script: its values, its length, its order, and which calls it makes."""

import inspect
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from enum import EnumMeta
from keyword import iskeyword
from random import Random
from typing import Any

from bulls_cows.tdd.running.inside.outlines import SCALARS
from bulls_cows.tdd.search.inside.habits import Habits
from bulls_cows.tdd.search.inside.members import Member
from bulls_cows.tdd.search.inside.naming import get_form
from bulls_cows.tdd.search.inside.scripts import (
    Name,
    Script,
    ScriptStep,
    Variable,
    list_leaves,
    map_leaves,
    put_step,
)
from bulls_cows.tdd.search.inside.values import Pool, Varier
from bulls_cows.tdd.search.inside.versions import Trace

SAMPLES = {"int": 3, "str": "ab c", "float": 1.5, "bool": True, "dict": {"a": 1}, "list": [3, 1, 2]}
SAMPLES |= {"set": {1, 2}, "tuple": (1, 2), "sequence": [3, 1, 2], "iterable": [3, 1, 2]}
MOST_REPEATS = 25
DEEPEST = 3


class Stock:
    """What there is to build a script from."""

    def __init__(self, members: list[Member], names: dict[str, Any], habits: Habits) -> None:
        self.members = members
        self.names = names
        self.habits = habits
        self.steps: list[tuple[ScriptStep, Trace]] = []
        self.makers: dict[str, list[tuple[ScriptStep, Trace]]] = defaultdict(
            list
        )  # By the class made.
        self.arguments: dict[str, list[tuple[Any, Trace]]] = defaultdict(list)  # By parameter.
        self._seen: set[str] = set()

    def learn_from(self, trace: Trace) -> None:
        for step in trace.script:
            shape = re.sub(r"v\d+", "", step.expression) if not step.uses[1:] else step.source
            if shape not in self._seen and step.form != "{}":
                self._seen.add(shape)
                self.steps.append((step, trace))
                if step.number in trace.kinds:
                    self.makers[trace.kinds[step.number].__name__].append((step, trace))
                for parameter, part in zip(step.parameters, step.parts, strict=True):
                    self.arguments[parameter].append((part, trace))


class Draft:
    """A script that is being changed."""

    def __init__(self, trace: Trace, stock: Stock, pools: list[Pool], chance: Random) -> None:
        self.script = trace.script
        self._kinds = {number: kind.__name__ for number, kind in trace.kinds.items()}
        self._stock = stock
        self._chance = chance
        self._varier = Varier(chance, pools, self._vary_other)
        self._is_bold = False  # Then other objects may take the place of those that are there.
        self._place = len(self.script)  # Where new steps go.
        self._number = max((step.number for step in self.script), default=0)

    def vary_nearly(self) -> Script:
        """It makes the same calls as before."""
        changes = (*[self.vary_value] * 6, self.vary_everywhere, self.repeat, self.drop, self.move)
        return self._chance.choice(changes)()

    def vary(self) -> Script:
        self._is_bold = True
        changes = (
            *[self.vary_nearly] * 7,
            self.borrow,
            self.borrow,
            self.guess,
            self.guess,
            self.call_again,
        )
        return self._chance.choice(changes)()

    def go_on(self) -> Script:
        """Add a call at the end."""
        return self._chance.choice((self.borrow, self.guess))(at_end=True)

    def vary_value(self) -> Script:
        places = [
            (step, at)
            for step in self.script
            for at, part in enumerate(step.parts)
            if type(part) is not Variable or (part.number in self._kinds and at and self._is_bold)
        ]
        if not places:
            return self.repeat()
        step, at = self._chance.choice(places)
        self._place = self.script.index(step)
        parameter = step.parameters[at]
        own = list(self._stock.habits.values.get(parameter, {}).values())
        is_own = own and type(step.parts[at]) is not Variable and self._chance.random() < 0.15
        value = self._chance.choice(own) if is_own else self._varier.vary(step.parts[at])
        if self._is_bold and self._chance.random() < 0.05:  # Code may check for the wrong type.
            value = self._chance.choice([None, *SAMPLES.values()])
        varied = step.with_part(at, self._stock.habits.keep(parameter, value))
        return self._become(put_step(self.script, self._place, varied))

    def vary_everywhere(self) -> Script:
        """A value may stand in several places, as a key that is put in and then looked up does."""
        leaves = [
            leaf
            for step in self.script
            for leaf in list_leaves(step.parts)
            if type(leaf) in SCALARS
        ]
        old = self._chance.choice(leaves or [0])
        return self._become(substitute(self.script, old, self._varier.vary(old)))

    def repeat(self) -> Script:
        start = self._chance.randrange(len(self.script))
        block = self.script[start : start + self._chance.choice((1, 1, 2))]
        times = self._chance.choice(
            (1, 1, 2, 3, min(int(abs(self._varier.draw_number())), MOST_REPEATS))
        )
        self._place = start + len(block)
        for step in block * times:
            self._insert(step)
        return self.script

    def drop(self) -> Script:
        place = self._chance.randrange(len(self.script))
        return self._become(put_step(self.script, place) or self.script)

    def move(self) -> Script:
        step = self._chance.choice(self.script)
        rest = tuple(other for other in self.script if other is not step)
        place = self._chance.randint(0, len(rest))
        return self._become((*rest[:place], step, *rest[place:]))

    def borrow(self, *, at_end: bool = False) -> Script:
        """Add a step of another script, most often one for an object that is here."""
        self._choose_place(at_end)
        drawn = self._chance.choices(self._stock.steps, k=4) if self._stock.steps else []
        drawn.sort(key=lambda pair: not self._fits(*pair))
        for step, trace in drawn[:1]:
            self._adopt(step, trace)
        return self.script

    def guess(self, member: Member | None = None, *, at_end: bool = False) -> Script:
        """Add a call that the tests may never have made."""
        self._choose_place(at_end)
        members = self._stock.members
        fitting = [one for one in members if one.owner in self._kinds.values()]
        if fitting and self._chance.random() < 0.85:
            members = fitting
        if member or members:
            self._call(member or self._chance.choice(members), DEEPEST)
        return self.script

    def call_again(self) -> Script:
        """Make one of the calls with other arguments, also those that have a default."""
        step = self._chance.choice(self.script)
        members = [
            one for one in self._stock.members if one.name == step.name and step.form != "{}"
        ]
        if members:
            self._place = self.script.index(step)
            self._call(self._chance.choice(members), DEEPEST)
            new = replace(self.script[self._place - 1], number=step.number)
            self.script = put_step(put_step(self.script, self._place), self._place - 1, new)
        return self.script

    def _become(self, script: Script) -> Script:
        self.script = script
        return script

    def _choose_place(self, at_end: bool) -> None:
        last = len(self.script)
        self._place = last if at_end else self._chance.randint(min(1, last), last)

    def _fits(self, step: ScriptStep, trace: Trace) -> bool:
        kinds = (trace.kinds[number].__name__ for number in step.uses if number in trace.kinds)
        return any(kind in self._kinds.values() for kind in kinds)

    def _insert(self, step: ScriptStep, kind: str = "") -> Variable:
        self._number += 1
        step = replace(step, number=self._number)
        self.script = (*self.script[: self._place], step, *self.script[self._place :])
        self._place += 1
        if kind:
            self._kinds[step.number] = kind
        return Variable(step.number)

    def _adopt(self, step: ScriptStep, trace: Trace, depth: int = DEEPEST) -> Variable:
        parts = tuple(self._adopt_value(part, trace, depth) for part in step.parts)
        kind = trace.kinds[step.number].__name__ if step.number in trace.kinds else ""
        return self._insert(replace(step, parts=parts), kind)

    def _adopt_value(self, value: Any, trace: Trace, depth: int) -> Any:
        def adopt_leaf(leaf: Any) -> Any:
            if type(leaf) is not Variable:
                return leaf
            kind = trace.kinds.get(leaf.number)
            here = self._find_here(kind.__name__) if kind else []
            if here and (depth <= 0 or self._chance.random() < 0.8):
                return self._chance.choice(here)
            maker = next(step for step in trace.script if step.number == leaf.number)
            return self._adopt(maker, trace, depth - 1)

        return map_leaves(value, adopt_leaf)

    def _find_here(self, kind: str) -> list[Variable]:
        before = self.script[: self._place]
        return [Variable(step.number) for step in before if self._kinds.get(step.number) == kind]

    def _provide(self, kind: str, depth: int, chance_of_new: float = 0.15) -> Any:
        """Return an object of this class: one that is here, or a new one."""
        if isinstance(self._stock.names.get(kind), EnumMeta):
            return self._vary_other(Name(f"{kind}."))
        here = self._find_here(kind)
        makers = self._stock.makers.get(kind)
        classes = [one for one in self._stock.members if one.name == kind and not one.owner]
        if here and (depth <= 0 or self._chance.random() > chance_of_new):
            return self._chance.choice(here)
        if makers and (not classes or depth <= 0 or self._chance.random() < 0.7):
            return self._adopt(*self._chance.choice(makers), depth - 1)
        return self._call(classes[0], depth - 1) if classes and depth > 0 else None

    def _call(self, member: Member, depth: int) -> Variable:
        arguments = {"": self._provide(member.owner, depth)} if member.owner else {}
        keywords = []
        is_by_place = True
        for parameter in member.parameters:
            is_optional = (
                parameter.default is not parameter.empty
                or parameter.kind is parameter.VAR_POSITIONAL
            )
            if parameter.kind is parameter.VAR_KEYWORD or (
                is_optional and self._chance.random() < 0.55
            ):
                is_by_place = False
            elif is_by_place or parameter.kind is not parameter.VAR_POSITIONAL:
                goes_by_place = is_by_place and parameter.kind is not parameter.KEYWORD_ONLY
                keywords.append("" if goes_by_place else parameter.name)
                arguments[parameter.name] = self._guess_argument(parameter, member, depth)
        form = get_form(member.callee, keywords, is_async=member.is_async)
        step = ScriptStep(
            0,
            member.callee if member.is_property else form,
            tuple(arguments.values()),
            tuple(arguments),
            member.name,
        )
        return self._insert(
            step, member.name if inspect.isclass(self._stock.names.get(member.callee)) else ""
        )

    def _guess_argument(self, parameter: inspect.Parameter, member: Member, depth: int) -> Any:
        """The best guess is what the tests pass under that name, and then what the code says."""
        stock = self._stock
        hint = str(parameter.annotation) if parameter.annotation is not parameter.empty else ""
        words = [*re.findall(r"\w+", hint.lower()), parameter.name.replace("_", "").lower()]
        classes = [
            name
            for name in stock.names
            if name.lower() in words and inspect.isclass(stock.names[name])
        ]
        known = stock.arguments.get(parameter.name)
        value: Any
        if known and self._chance.random() < 0.9:
            value = self._adopt_value(*self._chance.choice(known), depth)
        elif parameter.name == "other" and member.owner and self._chance.random() < 0.8:
            return self._provide(member.owner, depth, 0.6)
        elif type(parameter.default) in SCALARS and parameter.default is not None:
            return self._varier.vary(parameter.default)
        elif "dict" in words and member.words:
            keys = (
                inspect.Parameter(key, parameter.KEYWORD_ONLY)
                for key in member.words
                if not iskeyword(key)
            )
            bare = replace(member, words=())
            value = {key.name: self._guess_argument(key, bare, depth) for key in keys}
        elif sample := [SAMPLES[word] for word in words if word in SAMPLES]:
            value = sample[0]
        elif classes:
            return self._provide(classes[0], depth, 0.5)
        elif stock.arguments and self._chance.random() < 0.6:
            known = self._chance.choice(list(stock.arguments.values()))
            value = self._adopt_value(*self._chance.choice(known), depth)
        else:
            value = self._chance.choice(
                (self._varier.draw_number(), self._varier.draw_text(), *SAMPLES.values())
            )
        if type(value) is not Variable and self._chance.random() < 0.5:
            value = stock.habits.keep(parameter.name, self._varier.vary(value))
        if type(value) in (list, dict, set):
            return self._insert(ScriptStep(0, "{}", (value,), (parameter.name,), member.name))
        return value

    def _vary_other(self, value: Any) -> Any:
        if type(value) is Variable and value.number in self._kinds and self._is_bold:
            kinds = [self._kinds[value.number]] * 4 + list(self._stock.makers)[:4]
            return self._provide(self._chance.choice(kinds), DEEPEST, 0.7) or value
        owner, dot, _ = value.source.partition(".") if type(value) is Name else ("", "", "")
        members: Sequence[str] = list(getattr(self._stock.names.get(owner), "__members__", ()))
        return Name(f"{owner}.{self._chance.choice(members)}") if dot and members else value


def substitute(script: Script, old: Any, new: Any) -> Script:
    def change(leaf: Any) -> Any:
        return new if type(leaf) is type(old) and leaf == old else leaf

    return tuple(replace(step, parts=map_leaves(step.parts, change)) for step in script)
