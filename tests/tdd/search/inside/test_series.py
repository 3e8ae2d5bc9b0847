import pytest

from bulls_cows.tdd.search.inside.scripts import renumber
from tests.tdd.search.searching import find_test

SCORE = """
    def score(rolls):
        total = at = 0
        for _ in range(10):
            is_strike = rolls[at] == 10
            has_bonus = is_strike or rolls[at] + rolls[at + 1] == 10
            total += sum(rolls[at : at + (3 if has_bonus else 2)])
            at += 1 if is_strike else 2
        return total
    class Game:
        def __init__(self): self._rolls = []
        def roll(self, pins): self._rolls.append(pins)
        def total(self): return score(self._rolls + [0] * 21)
"""
IN_A_LIST = "score({})"
ONE_BY_ONE = "game = Game()\nfor pins in {}: game.roll(pins)\ngame.total()"
GAMES = [[1] * 20, [5, 5, 3] + [0] * 17]


@pytest.mark.parametrize("play", [IN_A_LIST, ONE_BY_ONE], ids=["list", "calls"])
@pytest.mark.parametrize(
    ("rolls", "is_broken"),
    [
        ([0] * 20, False),
        ([10] * 12, False),
        ([10, 10] + [0] * 16, False),
        ([0] * 18 + [5, 5, 3], False),
        ([10, 10] + [0] * 17, True),
        ([0] * 18 + [5, 5], True),
        ([0] * 21, True),
    ],
)
def test_a_game_is_broken_if_a_roll_is_spare_or_missing(lab, play, rolls, is_broken):
    corpus = lab.open_corpus(SCORE, *map(play.format, GAMES))
    script = renumber(lab.record(play.format(rolls)))

    assert corpus.series.is_broken(script) is is_broken


def test_no_series_is_broken_if_the_tests_own_could_go_on(lab):
    corpus = lab.open_corpus("def add(numbers): return sum(numbers)", f"add({[1] * 20})")

    assert not corpus.series.is_broken(lab.record("add([1, 2])"))


def test_a_game_that_gains_a_strike_loses_a_roll(start):
    search = start(SCORE, map(IN_A_LIST.format, GAMES), "1 if is_strike", "3 if is_strike")

    rolls = eval(find_test(search).removeprefix("assert score").partition(" ==")[0])

    assert 10 in rolls
    assert len(rolls) == 19
