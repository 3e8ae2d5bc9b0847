from bulls_cows import Rules, Score, Turn
from bulls_cows.modes.advice import Advice

NOTHING = Turn("1234", Score(0, 0))


def test_the_count():
    assert Advice(Rules(), []).describe_count() == "4,536 secrets still fit."
    assert Advice(Rules(), [Turn("1234", Score(4, 0))]).describe_count() == "1 secret still fits."


def test_a_fact_comes_with_its_turns():
    assert Advice(Rules(), [NOTHING]).describe_fact() == "1 is not in the number: see turn 1."


def test_without_a_fact_it_says_so():
    assert "nothing new" in Advice(Rules(), []).describe_fact()


def test_a_guess_comes_with_its_reason():
    assert Advice(Rules(leading_zero=True), [NOTHING]).describe_guess() == (
        "Try 5678. It leaves about 65 secrets, and 88 at most."
    )


def test_a_probe_is_said_to_be_one():
    turns = [Turn("1234", Score(3, 0)), Turn("1235", Score(3, 0))]
    assert "cannot win" in Advice(Rules(), turns).describe_guess()


def test_the_last_candidate_needs_no_figures():
    advice = Advice(Rules(length=2), [Turn("12", Score(0, 2))])
    assert advice.describe_guess() == "Try 21. Nothing else fits."
