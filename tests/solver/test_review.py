from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bulls_cows import Rules, Score, Turn
from bulls_cows.solver.review import Grade, review_turns
from tests.solver.brute_force import GUESSES, SPACE, search, try_guess
from tests.solver.positions import turns_of
from tests.strategies import all_secrets, any_rules, guesses


def review(secret, played, rules=Rules()):
    return review_turns(rules, turns_of(secret, *played.split()))


def test_with_two_left_a_guess_that_cannot_win_costs_half_a_guess_at_least():
    probe = review("6427", "7218 1683 2467 2476 5783 6427")[-2]  # It is 5783.
    assert probe.before == 2
    assert probe.cost >= 0.5


def test_a_win_at_1_in_4_is_lucky():
    last = review("8691", "8312 8260 0916 8691")[-1]
    assert last.before == 4
    assert last.luck > 0


def test_a_wrong_guess_with_one_left_is_wasted_and_the_sure_win_is_no_luck():
    _, wrong, right = review("21", "12 34 21", Rules(length=2))
    assert wrong.grade == Grade.WASTED
    assert wrong.cost == 1
    assert right.grade == Grade.BEST
    assert right.luck == 0


def test_the_grade_is_apart_from_the_luck():
    [lucky] = review("4321", "1234")
    [unlucky] = review("5671", "1234")
    assert lucky.grade is unlucky.grade is Grade.BEST
    assert lucky.luck > 0 > unlucky.luck


def test_luck_evens_out_over_all_secrets():
    rules = Rules(length=2, digits="12345")
    lucks = [review(secret, "12", rules)[0].luck for secret in all_secrets(rules)]
    assert sum(lucks) == pytest.approx(0)


def test_a_large_game_is_estimated_until_few_secrets_are_left():
    rows = review("12345", "67890 12354 21345 12435", Rules(length=5))
    assert [row.is_estimate for row in rows] == [row.before > 62 for row in rows]
    assert not rows[-1].is_estimate


@settings(max_examples=30)
@given(st.data(), any_rules(max_length=3, max_digits=5))
def test_a_cost_is_never_negative_and_the_best_guess_costs_nothing(data, rules):
    secret = data.draw(st.sampled_from(all_secrets(rules)))
    played = data.draw(st.lists(guesses(rules), min_size=1, max_size=3))
    earlier = played[:-1]

    as_played = review_turns(rules, turns_of(secret, *played))[-1]
    at_best = review_turns(rules, turns_of(secret, *earlier, as_played.best))[-1]

    assert as_played.cost >= 0
    assert at_best.cost == 0


def test_a_guess_among_twelve_secrets_has_its_exact_cost():
    scores = {"751": (1, 0), "736": (1, 0), "683": (0, 1), "708": (0, 0)}
    turns = [Turn(guess, Score(*score)) for guess, score in scores.items()]

    *_, last = review_turns(Rules(length=3, leading_zero=True), turns)

    assert (last.before, last.cost, last.is_estimate) == (12, pytest.approx(0.25), False)


@settings(max_examples=25, deadline=None)
@given(st.data(), st.sampled_from([0, 10**5, 10**6, 10**9]))
def test_a_cost_that_is_not_marked_is_that_of_brute_force(data, steps):
    secret = data.draw(st.sampled_from(SPACE.secrets.texts()))
    turns = turns_of(secret, *data.draw(st.lists(st.sampled_from(GUESSES), min_size=1, max_size=3)))

    with patch("bulls_cows.solver.review.STEPS", steps):
        rows = review_turns(SPACE.rules, turns)

    for row in (row for row in rows if not row.is_estimate and row.grade is not Grade.WASTED):
        secrets = tuple(SPACE.narrow(turns[: row.number - 1]).texts())
        lost = try_guess(row.turn.guess, secrets) - search(secrets)
        assert row.cost == pytest.approx(lost / len(secrets))
    assert steps < 10**9 or not any(row.is_estimate for row in rows)
