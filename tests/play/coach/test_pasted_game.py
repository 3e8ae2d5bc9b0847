from bulls_cows import Rules, Score, Turn
from bulls_cows.play.coach.pasted_game import describe_conflict, describe_wrong_scores
from bulls_cows.solver.wrong_scores import WrongScore


def test_a_wrong_answer_is_named_with_its_right_score():
    wrong = WrongScore(number=2, guess="1234", given=Score(1, 1), right=Score(1, 2))
    message = describe_wrong_scores("4271", [wrong])
    assert str(message) == "Turn 2: 1234 scores 1 bull and 2 cows, not 1 bull and 1 cow."


def test_right_answers_are_confirmed():
    assert str(describe_wrong_scores("4271", [])) == "Every answer is right for 4271."


def test_a_conflict_names_its_turns():
    turns = [Turn("1234", Score(0, 0)), Turn("5678", Score(0, 0))]
    assert "turns 1 and 2 (1234=0,0 and 5678=0,0)" in describe_conflict(Rules(), turns)
