"""The fuzzer's mutator: vary a script's values, repeat a step, or add a call."""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import EnumMeta
from functools import partial
from random import Random
from typing import Any

from bulls_cows.tdd.search.inside.arguments import Arguments
from bulls_cows.tdd.search.inside.habits import Habits
from bulls_cows.tdd.search.inside.members import Member
from bulls_cows.tdd.search.inside.naming import STANDARD, get_form
from bulls_cows.tdd.search.inside.scripts import (
    SCALARS,
    Name,
    Script,
    ScriptStep,
    Variable,
    map_leaves,
    put_step,
)
from bulls_cows.tdd.search.inside.values import Pool, ValueMutator
from bulls_cows.tdd.search.inside.versions import Trace

# What to pass for a parameter of which only the annotation is known.
SAMPLES = {"int": 3, "str": "ab c", "float": 1.5, "bool": True}
SEQUENCES = {"list": list, "sequence": list, "iterable": list, "set": set, "tuple": tuple}
MOST_REPEATS = 25
DEEPEST = 3


class UnknownArgumentError(ValueError):
    """Nothing shows what kind of value a parameter takes, so no call is made up for it."""


class KnownCalls:
    """What there is to build a script from: what can be called, and the calls seen so far."""

    def __init__(
        self,
        members: list[Member],
        names: dict[str, Any],
        habits: Habits,
        passed: Arguments,
        helpers: Container[str] = (),
    ) -> None:
        """One of the `helpers` is called only to make an object that another call needs."""
        self.members = members
        self.entry_points = [member for member in members if member.name not in helpers]
        self.names = names
        self.habits = habits
        self.passed = passed  # What the code passes to its own functions.
        self.steps: list[tuple[ScriptStep, Trace]] = []
        # The steps that make an object, by the name of its class.
        self.makers: dict[str, list[tuple[ScriptStep, Trace]]] = defaultdict(list)
        # What scripts have passed, both by "function.parameter" and by the parameter alone.
        self.arguments: dict[str, list[tuple[Any, Trace]]] = defaultdict(list)
        self.unknown_parameters: dict[str, str] = {}  # By function: one that could not be filled.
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
                    self.arguments[f"{step.name}.{parameter}"].append((part, trace))


class Mutator:
    """Changes one script at random. Each of its public methods makes one change, and returns it."""

    def __init__(
        self, trace: Trace, known_calls: KnownCalls, pools: list[Pool], rng: Random
    ) -> None:
        self.script = trace.script
        self._kinds = {number: kind.__name__ for number, kind in trace.kinds.items()}
        self._known_calls = known_calls
        self._rng = rng
        self._values = ValueMutator(rng, pools, self._vary_name)
        self._place = len(self.script)  # Where new steps go.
        self._number = max((step.number for step in self.script), default=0)

    def apply(self, changes: Sequence[Callable[["Mutator"], Script]]) -> Script:
        for change in changes:
            change(self)
        return self.script

    def vary_nearly(self) -> Script:
        """Make a change after which the script calls the same functions as before."""
        return self._rng.choices((self.vary_value, self.repeat), (7, 1))[0]()

    def vary(self) -> Script:
        """Change a value, or add a call."""
        return self._rng.choices((self.vary_value, self.guess), (7, 2))[0]()

    def vary_value(self) -> Script:
        places = [
            (step, at)
            for step in self.script
            for at, part in enumerate(step.parts)
            if type(part) is not Variable
        ]
        if not places:
            return self.repeat()
        step, at = self._rng.choice(places)
        self._place = self.script.index(step)
        parameter = step.parameters[at]
        value = self._values.vary(step.parts[at])
        varied = step.with_part(at, self._known_calls.habits.keep(parameter, value))
        return self._become(put_step(self.script, self._place, varied))

    def repeat(self) -> Script:
        start = self._rng.randrange(len(self.script))
        block = self.script[start : start + self._rng.choice((1, 1, 2))]
        times = self._rng.choice(
            (1, 1, 2, 3, min(int(abs(self._values.draw_number())), MOST_REPEATS))
        )
        self._place = start + len(block)
        for step in block * times:
            self._insert(step)
        return self.script

    def borrow(self, *, at_end: bool = False) -> Script:
        """Add a step of another script. A comparison may make no call that the tests do not."""
        self._choose_place(at_end)
        drawn = self._rng.choices(self._known_calls.steps, k=4) if self._known_calls.steps else []
        drawn.sort(key=lambda pair: not self._fits(*pair))
        for step, trace in drawn[:1]:
            self._adopt(step, trace)
        return self.script

    def guess(self, member: Member | None = None, *, at_end: bool = False) -> Script:
        """Add a call that the tests may never have made."""
        self._choose_place(at_end)
        members = self._known_calls.entry_points
        fitting = [method for method in members if method.owner in self._kinds.values()]
        if fitting and self._rng.random() < 0.85:
            members = fitting
        if member or members:
            self._call(member or self._rng.choice(members), DEEPEST)
        return self.script

    def _become(self, script: Script) -> Script:
        self.script = script
        return script

    def _choose_place(self, at_end: bool) -> None:
        last = len(self.script)
        self._place = last if at_end else self._rng.randint(min(1, last), last)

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
            if here and (depth <= 0 or self._rng.random() < 0.8):
                return self._rng.choice(here)
            maker = next(step for step in trace.script if step.number == leaf.number)
            return self._adopt(maker, trace, depth - 1)

        return map_leaves(value, adopt_leaf)

    def _find_here(self, kind: str) -> list[Variable]:
        before = self.script[: self._place]
        return [Variable(step.number) for step in before if self._kinds.get(step.number) == kind]

    def _provide(self, kind: str, depth: int, chance_of_new: float = 0.15) -> Any:
        """Return an object of this class: one that is here, or a new one."""
        if isinstance(self._known_calls.names.get(kind), EnumMeta):
            return self._vary_name(Name(f"{kind}."))
        here = self._find_here(kind)
        makers = self._known_calls.makers.get(kind)
        classes = [
            maker for maker in self._known_calls.members if maker.name == kind and not maker.owner
        ]
        if here and (depth <= 0 or self._rng.random() > chance_of_new):
            return self._rng.choice(here)
        if makers and (not classes or depth <= 0 or self._rng.random() < 0.7):
            return self._adopt(*self._rng.choice(makers), depth - 1)
        if not classes or depth <= 0:
            raise UnknownArgumentError
        return self._call(classes[0], depth - 1)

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
                is_optional and self._rng.random() < 0.55
            ):
                is_by_place = False
            elif is_by_place or parameter.kind is not parameter.VAR_POSITIONAL:
                goes_by_place = is_by_place and parameter.kind is not parameter.KEYWORD_ONLY
                keywords.append("" if goes_by_place else parameter.name)
                arguments[parameter.name] = self._guess_argument(parameter, member, depth)
        form = get_form(member.callee, keywords, is_async=member.is_async)
        form = f"{member.callee} = {{}}" if member.is_assignment else form
        step = ScriptStep(
            0,
            member.callee if member.is_property else form,
            tuple(arguments.values()),
            tuple(arguments),
            member.name,
        )
        return self._insert(
            step, member.name if inspect.isclass(self._known_calls.names.get(member.callee)) else ""
        )

    def _guess_argument(self, parameter: inspect.Parameter, member: Member, depth: int) -> Any:
        try:
            value = self._find_example(parameter, member, depth)
        except UnknownArgumentError:
            self._known_calls.unknown_parameters[member.name] = parameter.name
            raise
        is_default = value is parameter.default  # To pass that would be the same as not to.
        if type(value) is not Variable and (is_default or self._rng.random() < 0.5):
            value = self._known_calls.habits.keep(parameter.name, self._values.vary(value))
        if type(value) in (list, dict, set):
            return self._insert(ScriptStep(0, "{}", (value,), (parameter.name,), member.name))
        return value

    def _find_example(self, parameter: inspect.Parameter, member: Member, depth: int) -> Any:
        """Return a value of a kind that this parameter is known to take, by the best evidence."""
        known = self._known_calls
        place = f"{member.name}.{parameter.name}"
        passed = [value for value in known.passed.get(place, ()) if value is not None]
        if place in known.arguments:
            return self._adopt_value(*self._rng.choice(known.arguments[place]), depth)
        if passed:
            return map_leaves(self._rng.choice(passed), partial(self._make_object, depth=depth))
        if type(parameter.default) in SCALARS and parameter.default is not None:
            return parameter.default
        if parameter.annotation is not parameter.empty:
            with suppress(UnknownArgumentError):
                words = re.findall(r"\w+", inspect.formatannotation(parameter.annotation))
                return self._make_from_hint(words, depth)
        if parameter.name in known.arguments:  # The tests give it to another function.
            return self._adopt_value(*self._rng.choice(known.arguments[parameter.name]), depth)
        if parameter.name == "other" and member.owner:
            return self._provide(member.owner, depth, 0.6)
        words = parameter.name.split("_")
        return self._make_from_hint(["".join(word[:1].upper() + word[1:] for word in words)], depth)

    def _make_object(self, leaf: Any, depth: int) -> Any:
        return self._provide(leaf.source, depth, 0.5) if type(leaf) is Name else leaf

    def _make_from_hint(self, words: list[str], depth: int) -> Any:
        """The words are those of an annotation, such as list and int."""
        for place, word in enumerate(words):
            rest = words[place + 1 :]
            if inspect.isclass(self._known_calls.names.get(word)) and word not in STANDARD:
                return self._provide(word, depth, 0.5)
            if word in SAMPLES:
                return SAMPLES[word]
            if word.lower() in SEQUENCES:
                items = [self._make_from_hint(rest, depth) for _ in range(2)]
                return SEQUENCES[word.lower()]([items[0], self._values.vary(items[1])])
            if word.lower() in ("dict", "mapping"):
                return {
                    self._make_from_hint(rest[:1], depth): self._make_from_hint(rest[1:], depth)
                }
        raise UnknownArgumentError

    def _vary_name(self, value: Any) -> Any:
        """A member of an enum becomes another. Anything else stays."""
        owner, dot, _ = value.source.partition(".") if type(value) is Name else ("", "", "")
        members: Sequence[str] = list(
            getattr(self._known_calls.names.get(owner), "__members__", ())
        )
        return Name(f"{owner}.{self._rng.choice(members)}") if dot and members else value
