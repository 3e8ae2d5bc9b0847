from bulls_cows import Score, Turn
from bulls_cows.solver.slips import describe_slips, find_slips

TURNS = [Turn("5678", Score(1, 0)), Turn("1234", Score(1, 1))]


def test_a_wrong_answer_is_named_with_its_right_score():
    assert describe_slips("4271", find_slips("4271", TURNS)) == (
        "Turn 2: 1234 scores 1 bull and 2 cows, not 1 bull and 1 cow."
    )


def test_right_answers_are_confirmed():
    assert (
        describe_slips("4271", find_slips("4271", TURNS[:1])) == "Every answer is right for 4271."
    )
