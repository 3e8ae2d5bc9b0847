"""Learn what the user's own inputs are like, and give a penalty to a script that is unlike them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import Any

from bulls_cows.tdd.running.inside.outlines import CONTAINERS
from bulls_cows.tdd.search.inside.arguments import Arguments
from bulls_cows.tdd.search.inside.scripts import (
    NUMBERS,
    Name,
    Script,
    ScriptStep,
    Variable,
    get_items,
    list_leaves,
    write,
)
from bulls_cows.tdd.search.inside.texts import UNKNOWN_WORD, Texts, find_words

# A trait is something to be said of a value: its type, or one of these. A value gets the penalty
# of each trait that no value of the tests has for that parameter.
PENALTIES = {"zero": 1, "empty": 1, "capital": 1, "space": 1, "repeats": 0.5, "unsorted": 0.5}
PENALTIES |= {"letter": 2, "digit": 2, "sign": 2, "ragged": 2, "minus": 3}
NEW_VALUE = 0.01
NEW_CALL = 0.2
SAME_OBJECT_TWICE = 1  # As in `money <= money`.
NEW_LENGTH = 2  # Where all the tests' values have one length.
SCRAMBLED = 1.5
UNFIT = 100  # Such a script is not even run: it is no call that the code is meant for.


class Habits:
    """What the tests pass for each parameter: which values, with which traits."""

    def __init__(
        self,
        scripts: Iterable[Script],
        passed: Arguments,
        constants: Collection[object] = (),
        *,
        code_sorts: bool,
    ) -> None:
        """`passed` has the code's own arguments, which count where the tests give none.

        If the code puts things in order itself, it does not count on its callers for that.
        """
        steps = [step for script in scripts for step in script]
        examples = _gather_examples(steps, passed)
        # A variable means nothing in another script.
        self.values = {
            name: {source: value for source, value in own.items() if not _holds(Variable, value)}
            for name, own in examples.items()
        }
        self._called = {step.name for step in steps}
        self._traits = {name: get_traits(list(own.values())) for name, own in examples.items()}
        self._any_traits = {trait for traits in self._traits.values() for trait in traits}
        self._types = _gather_types(steps, passed)
        self._in_order = {name for name in self.values if not code_sorts and self._is_ordered(name)}
        self._lengths = {name: self._find_length(name) for name in self.values}
        values = {name: list(own.values()) for name, own in examples.items()}
        names = {text for text in constants if type(text) is str and text[:1].isalnum()}
        vocabulary = find_words([list(values.values()), list(constants)])
        self._texts = {name: Texts(values[name], names, vocabulary) for name in values}
        self._penalties: dict[tuple[str, str], float] = {}

    def get_penalty(self, script: Script) -> float:
        """Return that of the worst step, and a little for each of the others."""
        penalties = list(map(self.weigh_step, script))
        return max(penalties, default=0) + sum(penalties) / 100

    def list_oddities(self, script: Script) -> Iterator[str]:
        """Yield what may well make the script's inputs invalid ones, as no test has the like."""
        for parameter, value in (pair for step in script for pair in _list_arguments(step)):
            yield from self._find_new_traits(parameter, value) & {"minus", "ragged"}
            if self._is_scrambled(parameter, value):
                yield "scrambled"
            if parameter in self._texts and self._texts[parameter].misplaces_a_sign(value):
                yield "misplaced sign"
            if parameter in self._texts and self._texts[parameter].is_a_new_sentence(value):
                yield "new sentence"

    def keep(self, parameter: str, value: Any) -> Any:
        """Return the value in order, if the tests always give this parameter a sorted list."""
        if parameter in self._in_order and type(value) in (list, tuple):
            with suppress(TypeError):
                return type(value)(sorted(value))
        return value

    def weigh_step(self, step: ScriptStep) -> float:
        key = step.name, step.expression
        if key not in self._penalties:
            penalties = [self._weigh(step.name, *argument) for argument in _list_arguments(step)]
            penalties.append(NEW_CALL if step.name not in self._called else 0)
            penalties.append(SAME_OBJECT_TWICE if len(set(step.uses)) < len(step.uses) else 0)
            self._penalties[key] = sum(penalties)
        return self._penalties[key]

    def _weigh(self, function: str, parameter: str, value: Any) -> float:
        types = self._types.get(f"{function}.{parameter}")
        if types and not _get_types(value) <= types:
            return UNFIT
        if write(value) in self.values.get(parameter, ()):
            return 0
        new = self._find_new_traits(parameter, value)
        if "unsorted" in new and parameter in self._in_order:
            return UNFIT
        penalty = NEW_VALUE / 2 if value == UNKNOWN_WORD else NEW_VALUE
        penalty += sum(PENALTIES.get(trait, 0) for trait in new)
        penalty += self._has_new_length(parameter, value) * NEW_LENGTH
        return penalty + self._is_scrambled(parameter, value) * SCRAMBLED

    def _find_new_traits(self, parameter: str, value: Any) -> set[str]:
        return get_traits([value]) - self._traits.get(parameter, self._any_traits)

    def _has_new_length(self, parameter: str, value: Any) -> bool:
        length = self._lengths.get(parameter)
        return length is not None and hasattr(value, "__len__") and len(value) != length

    def _is_scrambled(self, parameter: str, value: Any) -> bool:
        return parameter in self._texts and self._texts[parameter].is_scrambled(value)

    def _is_ordered(self, parameter: str) -> bool:
        """One short list may be in order by chance."""
        lists = [value for value in self.values[parameter].values() if type(value) in (list, tuple)]
        rising = sum(max(len(set(map(write, items))) - 1, 0) for items in lists)
        return rising >= 3 and "unsorted" not in self._traits[parameter]

    def _find_length(self, parameter: str) -> int | None:
        values = self.values[parameter].values()
        lengths = {len(value) if hasattr(value, "__len__") else None for value in values}
        return lengths.pop() if len(lengths) == 1 and len(values) > 2 else None


def _gather_examples(steps: list[ScriptStep], passed: Arguments) -> dict[str, dict[str, Any]]:
    """Return the values for each name of a parameter, by their source."""
    of_tests: dict[str, dict[str, Any]] = defaultdict(dict)
    for step in steps:
        for parameter, value in _list_arguments(step):
            of_tests[parameter][write(value)] = value
    of_code: dict[str, dict[str, Any]] = defaultdict(dict)
    for place, values in passed.items():
        plain = {write(value): value for value in values if not _holds(Name, value)}
        of_code[place.partition(".")[2]] |= plain
    return {name: values for name, values in of_code.items() if values} | of_tests


def _gather_types(steps: list[ScriptStep], passed: Arguments) -> dict[str, set[str]]:
    """None or an empty list does not show what else a parameter takes, so it sets no bounds."""
    values: Arguments = defaultdict(list, {place: list(passed[place]) for place in passed})
    for step in steps:
        for parameter, value in _list_arguments(step):
            values[f"{step.name}.{parameter}"].append(value)
    return {
        place: {kind for value in values[place] for kind in _get_types(value)}
        for place in values
        if any(leaf is not None for leaf in list_leaves(values[place]))
    }


def _get_types(value: Any) -> set[str]:
    """An object is a Variable in a script, and a Name among the code's own arguments."""
    types = get_traits([value]) - PENALTIES.keys()
    return {kind.replace("Variable", "Name") for kind in types}


def _holds(kind: type, value: Any) -> bool:
    return any(type(leaf) is kind for leaf in list_leaves(value))


def get_traits(values: list[Any]) -> set[str]:
    return {trait for value in values for trait in _list_traits(value)}


def _list_traits(value: Any) -> Iterator[str]:
    kind = type(value)
    yield "number" if kind in NUMBERS else kind.__name__
    if kind in NUMBERS and value <= 0:
        yield "minus" if value else "zero"
    if (kind in CONTAINERS or kind is str) and not value:
        yield "empty"
    if kind is str:
        yield from map(_get_trait_of_character, set(value))
    if kind in CONTAINERS:
        items = get_items(value)
        yield from get_traits(items)
        for item in value.values() if kind is dict else items:  # [1] is no list of pairs.
            yield f"holds {'number' if type(item) in NUMBERS else type(item).__name__}"
        if len(set(map(write, items))) < len(items):
            yield "repeats"
        if kind in (list, tuple) and not _is_sorted(items):
            yield "unsorted"
        if kind is list and len({len(item) for item in items if type(item) in (list, str)}) > 1:
            yield "ragged"


def _is_sorted(items: list[Any]) -> bool:
    try:
        return items == sorted(items)
    except TypeError:
        return False


def _get_trait_of_character(character: str) -> str:
    if character.isalpha():
        return "capital" if character.isupper() else "letter"
    if character.isdigit():
        return "digit"
    return "space" if character == " " else "sign"


def _list_arguments(step: ScriptStep) -> Iterator[tuple[str, Any]]:
    pairs = zip(step.parameters, step.parts, strict=True)
    return ((parameter, part) for parameter, part in pairs if type(part) is not Variable)
