from bulls_cows.play.coach.claims import say_claims
from bulls_cows.solver.reasons.knowledge import Claim


def test_digits_of_which_the_same_is_said_stand_together():
    claims = [Claim("0", holds=False), Claim("3", holds=False), Claim("1", holds=False)]
    assert say_claims(claims) == "1, 3 and 0 are out"


def test_all_that_is_said_of_one_digit_stands_together():
    claims = [
        Claim("5", place=2, holds=False),
        Claim("6", place=1),
        Claim("5"),
        Claim("6"),
        Claim("5", place=0, holds=False),
    ]
    assert say_claims(claims) == "6 is second, and 5 is in but not first or third"
