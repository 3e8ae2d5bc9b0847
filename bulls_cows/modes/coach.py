"""`hint` during a round: a little more each time it is typed."""

from bulls_cows.modes.advice import Advice
from bulls_cows.modes.screen import Screen
from bulls_cows.round import Round
from bulls_cows.solver.facts import Fact


class Coach:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._round: Round | None = None
        self._told: list[Fact] = []
        self._asked: list[int] = []  # For each hint in this round, the attempts made by then.

    def hint(self, round_: Round) -> None:
        if round_ is not self._round:
            self._round, self._told, self._asked = round_, [], []
        step = self._asked.count(round_.attempts)
        self._asked.append(round_.attempts)
        advice = Advice(round_.rules, round_.turns, self._told)
        if step == 0:
            self._screen.say(f"{advice.describe_count()} Type hint again for a fact.")
        elif step == 1:
            self._screen.say(f"{advice.describe_fact()}\nType hint again for a guess.")
            self._told += [advice.fact] if advice.fact else []
        else:
            self._screen.say(advice.describe_guess())
