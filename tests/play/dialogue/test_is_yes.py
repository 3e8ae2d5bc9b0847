import pytest

from bulls_cows.play.dialogue.is_yes import is_yes


@pytest.mark.parametrize("answer", ["y", "Y", "yes", "YES", " Yes\r", "\ufeffy"])
def test_y_and_yes_count_in_any_case(answer):
    assert is_yes(answer)


@pytest.mark.parametrize("answer", ["", "n", "ye", "yellow", "quit"])
def test_anything_else_is_a_no(answer):
    assert not is_yes(answer)
