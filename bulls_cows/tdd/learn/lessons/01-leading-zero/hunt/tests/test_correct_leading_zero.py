from mygame.correct_leading_zero import correct_leading_zero


def test_a_zero_in_the_middle_stays_where_it_is():
    assert correct_leading_zero([1, 0, 2, 3]) == [1, 0, 2, 3]


def test_the_other_digits_keep_their_order():
    assert correct_leading_zero([0, 7, 2, 5]) == [7, 2, 5, 0]
