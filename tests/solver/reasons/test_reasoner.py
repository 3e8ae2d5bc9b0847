from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bulls_cows import Rules
from bulls_cows.play.coach.reasons import Narrator
from bulls_cows.solver import get_candidates
from bulls_cows.solver.codes import get_code_space
from bulls_cows.solver.reasons.reasoner import Reasoner
from bulls_cows.solver.reasons.steps import Share, Supposition, share_out
from tests.solver.positions import is_true, play_until_one_is_left, reason, turns_of
from tests.strategies import all_secrets, any_rules, guesses


def require_that_it_follows(step, rules, turns):
    """Try every secret that fits just what the step cites."""
    cited = get_candidates(rules, [turns[number - 1] for number in step.turns])
    fitting = [code for code in cited if all(is_true(claim, code) for claim in step.premises)]
    if isinstance(step, Share):
        counts = {sum(digit in code for digit in step.digits) for code in fitting}
        assert min(counts) >= step.count
        if step.is_exact:
            assert counts == {step.count}
    elif step.conclusions:
        assert all(is_true(claim, code) for claim in step.conclusions for code in fitting)
    else:
        assert fitting == []
    if isinstance(step, Supposition):
        for link in step.chain:
            require_that_it_follows(link, rules, turns)


def require_sound_reasoning(rules, turns):
    """Check every step, and return whether the proof places every digit."""
    reasoner = Reasoner(get_code_space(rules), turns)
    proof = reasoner.solve()
    shares = [share for quota in reasoner.quotas if (share := share_out(quota, reasoner.known))]
    for step in [*reasoner.steps, *shares]:
        require_that_it_follows(step, rules, turns)
    so_far = Reasoner(get_code_space(rules), []).known
    for step in proof:
        assert all(map(so_far.knows, step.premises))
        for claim in step.conclusions:
            so_far.learn(claim)
    assert all(len(line.turns) <= 2 for line in Narrator(rules, turns).tell([*proof, *shares]))
    return len(so_far.get_placed()) == rules.length


@settings(max_examples=150)
@given(st.data(), any_rules(max_length=5, max_digits=6))
def test_every_step_follows_from_just_what_it_cites(data, rules):
    secret = data.draw(st.sampled_from(all_secrets(rules)))
    played = data.draw(st.lists(guesses(rules), min_size=1, max_size=5))
    turns = turns_of(secret, *played)

    is_solved = require_sound_reasoning(rules, turns)

    is_still_in_doubt = get_candidates(rules, turns) != [secret]
    assert not (is_solved and is_still_in_doubt)


@pytest.mark.slow
@pytest.mark.parametrize("games", [10, 1000])
def test_it_reaches_the_secret_in_99_of_100_positions_with_one_left(games):
    rng = Random(games)
    positions = [play_until_one_is_left(rng) for _ in range(games)]

    solved = sum(require_sound_reasoning(Rules(), turns) for _, turns in positions)

    assert solved >= 0.99 * games


def test_one_turn_at_a_time_is_preferred():
    steps = reason("4209=0,2 6180=0,0 6351=0,2 9823=3,0").solve()
    assert max(len(step.turns) for step in steps) == 1


def test_in_a_long_round_the_turns_keep_their_numbers():
    steps = reason("1234=0,0 " * 20 + "5678=0,4").solve()
    assert {turn for step in steps for turn in step.turns} == {21}
