from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bulls_cows import Rules
from bulls_cows.play.coach.advice import Advice
from bulls_cows.play.coach.reasons import Narrator
from bulls_cows.solver.codes import get_code_space
from bulls_cows.solver.reasons.reasoner import Reasoner
from tests.play.coach.read_back import Reader
from tests.solver.positions import MASTERMIND, play_until_one_is_left, read, reason, turns_of
from tests.strategies import all_secrets, any_rules, guesses


def tell(turns):
    return Narrator(Rules(), read(turns)).tell(reason(turns).solve())


def test_a_supposition_is_followed_to_its_clash_and_each_line_cites_a_turn_or_two():
    lines = tell("3507=0,1 7198=0,1 1243=0,2 5824=1,1 2764=1,1 6384=0,3")
    text = " ".join(line.text for line in lines)
    assert text.count("Suppose ") == text.count("That cannot be, so ") > 0
    assert {len(line.turns) for line in lines} == {1, 2}


def require_true_words(rules, turns):
    """Read back the way to the secret, and then the reasons for each fact that `why` can tell."""
    narrator = Narrator(rules, turns)
    explanations = [Reasoner(get_code_space(rules), turns).solve()]
    told = []
    while fact := Advice(rules, turns, told).fact:
        explanations.append(fact.steps)
        told += fact.steps
    for steps in explanations:
        text = " ".join(line.text for line in narrator.tell(steps))
        if text:
            Reader(rules, turns).read(text)


@settings(max_examples=150)
@given(st.data(), any_rules(max_length=4, max_digits=6))
def test_every_sentence_is_true_by_what_stands_before_it(data, rules):
    secret = data.draw(st.sampled_from(all_secrets(rules)))
    played = data.draw(st.lists(guesses(rules), min_size=1, max_size=5))
    require_true_words(rules, turns_of(secret, *played))


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Rules(), MASTERMIND], ids=["default", "mastermind"])
def test_every_sentence_is_true_in_real_games(rules):
    rng = Random(1)
    for _ in range(100):
        _, turns = play_until_one_is_left(rng, rules)
        require_true_words(rules, turns[: rng.randint(2, 6)])


@pytest.mark.parametrize(
    "turns", ["5907=0,0 3218=0,3 1384=1,3 2570=0,0", "9027=0,0 6148=0,3 4615=2,2 5614=1,3"]
)
def test_a_step_that_leans_on_the_supposition_is_worded_with_it_in_mind(turns):
    require_true_words(Rules(), read(turns))


@pytest.mark.parametrize(
    "text",
    [
        "Turn 1 (1234) has two bulls.",
        "Turn 1 (1234) has one bull, so 1 is first.",
        "Turn 1 (1234) has one bull, which must be among 1 and 2.",
        "5 is out, and turn 1 (1234) has three right digits.",
        "Suppose 1 is in. But turn 1 (1234) has one bull. That cannot be, so 1 is out.",
        "Obviously 1 is first.",
    ],
)
def test_the_reader_of_these_tests_refuses_a_false_sentence(text):
    with pytest.raises(AssertionError):
        Reader(Rules(), read("1234=1,2")).read(text)
