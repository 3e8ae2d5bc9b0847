import re
from random import Random

import pytest

from bulls_cows import Rules, Score, Turn
from bulls_cows.play.coach.advice import Advice
from bulls_cows.solver.reasons.steps import Supposition, is_bar
from tests.solver.positions import MASTERMIND, play_until_one_is_left, read

NOTHING = Turn("1234", Score(0, 0))


def test_the_secrets_that_still_fit_are_counted():
    assert Advice(Rules(), []).describe_count() == "4,536 secrets still fit."
    assert Advice(Rules(), [Turn("1234", Score(4, 0))]).describe_count() == "1 secret still fits."


def advise_until_no_fact_is_left(turns):
    """Return each advice that has a new fact, and the first that has none."""
    with_facts = []
    advice = Advice(Rules(), turns)
    while advice.fact:
        with_facts.append(advice)
        told = [earlier.fact.step for earlier in with_facts]
        advice = Advice(Rules(), turns, told)
    return with_facts, advice


@pytest.mark.slow
def test_a_fact_that_takes_a_supposition_names_only_its_turns():
    turns = read("3507=0,1 7198=0,1 1243=0,2 5824=1,1 2764=1,1 6384=0,3")

    with_facts, last = advise_until_no_fact_is_left(turns)

    supposed = [advice for advice in with_facts if isinstance(advice.fact.step, Supposition)]
    assert supposed
    for advice in supposed:
        assert re.fullmatch(r"\d is [a-z ]+: see turns .*", advice.describe_fact())
    assert "only one secret" in last.describe_fact()


def test_without_a_fact_it_says_so():
    assert "nothing beyond" in Advice(Rules(), [NOTHING]).describe_fact()


def test_where_no_step_is_found_it_says_so_and_leaves_the_cases_to_the_guess():
    advice = Advice(MASTERMIND, read("5134=1,2 1531=2,1"))
    assert advice.describe_fact() == "I see no simple step from here: it takes trying the cases."


def test_no_supposition_is_spent_on_a_bar_from_a_place():
    with_facts, last = advise_until_no_fact_is_left(read("1234=0,1 5678=0,2 2569=2,1"))

    steps = [step for advice in with_facts for step in advice.fact.steps]

    assert not any(isinstance(step, Supposition) and is_bar(step.conclusions[0]) for step in steps)
    assert last.describe_fact().endswith("A guess will tell more.")


@pytest.mark.slow
def test_it_gives_up_on_at_most_one_in_ten_positions_of_mastermind():
    rng = Random(1)
    games = [play_until_one_is_left(rng, MASTERMIND)[1] for _ in range(200)]
    positions = [turns[:count] for turns in games for count in range(2, len(turns) + 1)]

    facts = [Advice(MASTERMIND, turns).describe_fact() for turns in positions]

    assert sum("no simple step" in fact for fact in facts) <= len(facts) / 10


def test_with_ten_secrets_or_fewer_the_last_level_lists_them():
    advice = Advice(Rules(length=3), read("123=0,3"))
    assert advice.describe_guess().startswith("It is 231 or 312.\nTry 231.")


def test_a_guess_comes_with_its_reason():
    assert Advice(Rules(leading_zero=True), [NOTHING]).describe_guess() == (
        "Try 5678. It leaves at most 88 secrets, and 65 on average."
    )


def test_of_a_few_secrets_no_average_is_given():
    advice = Advice(MASTERMIND, read("1111=2,0 2222=2,0"))
    assert advice.describe_guess().endswith("leaves at most 2 secrets.")


def test_a_probe_is_said_to_be_one():
    turns = [Turn("1234", Score(3, 0)), Turn("1235", Score(3, 0))]
    assert "cannot win" in Advice(Rules(), turns).describe_guess()


def test_the_last_candidate_needs_no_figures():
    advice = Advice(Rules(length=2), [Turn("12", Score(0, 2))])
    assert advice.describe_guess() == "Try 21. Nothing else fits."
