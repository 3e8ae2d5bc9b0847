from mygame.correct_leading_zero import correct_leading_zero


def test_a_leading_zero_moves_to_the_end():
    result = correct_leading_zero([0, 1, 2, 3])
    assert result == [1, 2, 3, 0]
