from mygame.adult import is_adult


def test_18_is_the_first_adult_age():
    assert is_adult(18)
    assert not is_adult(17)
