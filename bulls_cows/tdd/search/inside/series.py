"""Tell whether a long series of numbers is whole, as the rolls of a finished game of bowling are.

No test shows what makes a series a valid one, but the code does: the last number of a whole series
counts towards the result, and one more would not.
"""

from collections.abc import Callable
from dataclasses import replace

from bulls_cows.tdd.search.inside.scripts import Script, ScriptStep, put_step
from bulls_cows.tdd.search.inside.versions import Trace

LONG_SERIES = 10
MOST_SAMPLES = 6

Run = Callable[[Script], Trace | None]


class Series:
    """Learns from the tests' own scripts which functions take a series that must be whole."""

    def __init__(self, own: list[Script], run: Run) -> None:
        self._run = run
        self._names = set()
        for name in {step.name for script in own for step in script}:
            long = [script for script in own if len(_list_numbers(script, name)) >= LONG_SERIES]
            samples = long[:MOST_SAMPLES]
            if 2 * sum(self._is_whole(script, name) for script in samples) > len(samples):
                self._names.add(name)

    def is_broken(self, script: Script) -> bool:
        given = (name for name in self._names if _list_numbers(script, name))
        return not all(self._is_whole(script, name) for name in given)

    def _is_whole(self, script: Script, name: str) -> bool:
        """The result is what the script's last step gives."""
        place = max(at for at, step in enumerate(script) if _get_numbers(step, name))
        last = script[place]
        *others, number = _get_numbers(last, name)
        changed = [_with_numbers(last, [*others, 0 if number else 1])]
        longer = [_with_numbers(last, [*others, number, 1])]
        if last.form != "{}":  # The series is one of calls.
            longer = [last, replace(longer[0], number=max(step.number for step in script) + 1)]
        result = self._get_result(script)
        counts = self._get_result(put_step(script, place, *changed)) != result
        return counts and self._get_result(put_step(script, place, *longer)) in (result, None)

    def _get_result(self, script: Script) -> str | None:
        trace = self._run(script)
        fact = trace.facts.get((len(script), f"v{script[-1].number}")) if trace else None
        return fact.source if fact else None


def _list_numbers(script: Script, name: str) -> list[int]:
    return [number for step in script for number in _get_numbers(step, name)]


def _get_numbers(step: ScriptStep, name: str) -> list[int]:
    """A series is given in one list, or to a method one number at a time."""
    is_a_method = step.has_a_receiver and len(step.parts) == 2
    numbers = step.parts[1:] if is_a_method else step.parts[0] if _is_a_list(step) else ()
    is_of_the_series = step.name == name and all(type(number) is int for number in numbers)
    return list(numbers) if is_of_the_series else []


def _is_a_list(step: ScriptStep) -> bool:
    return step.form == "{}" and type(step.parts[0]) is list


def _with_numbers(step: ScriptStep, numbers: list[int]) -> ScriptStep:
    return step.with_part(0, numbers) if step.form == "{}" else step.with_part(1, numbers[-1])
