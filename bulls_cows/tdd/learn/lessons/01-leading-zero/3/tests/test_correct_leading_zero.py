from mygame.correct_leading_zero import correct_leading_zero


def test_the_callers_list_is_left_alone():
    digits = [0, 1, 2, 3]
    correct_leading_zero(digits)
    assert digits == [0, 1, 2, 3]
