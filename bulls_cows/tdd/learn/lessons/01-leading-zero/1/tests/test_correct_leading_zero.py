from mygame.correct_leading_zero import correct_leading_zero


def test_other_digits_stay_as_they_are():
    result = correct_leading_zero([1, 2, 3, 4])
    assert result == [1, 2, 3, 4]
