import pytest

from bulls_cows.pluralize import pluralize


@pytest.mark.parametrize(
    ("count", "words"), [(0, "0 cows"), (1, "1 cow"), (2, "2 cows"), (4536, "4,536 cows")]
)
def test_only_one_is_singular(count, words):
    assert pluralize(count, "cow") == words
