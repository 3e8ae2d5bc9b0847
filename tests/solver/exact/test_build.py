import pytest

from bulls_cows import Rules
from bulls_cows.solver.book import SHIPPED, parse_book, read_book
from bulls_cows.solver.exact.build import Builder

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", ["assignment", "mastermind"])
def test_the_small_shipped_books_are_what_the_search_writes(name):
    rules = next(rules for rules, shipped in SHIPPED.items() if shipped == name)
    assert parse_book(Builder(rules, slots=1 << 18).write()) == read_book(rules)


def test_progress_runs_to_the_end():
    shares = []
    Builder(Rules(length=2), slots=1 << 10).write(shares.append)
    assert shares == sorted(shares)
    assert shares[0] < 0.5 < shares[-1] == 1


def test_each_reply_to_the_classic_opening_has_its_published_total():
    builder = Builder(Rules(leading_zero=True), slots=1 << 20)
    assert dict(builder.try_opening("0123")) == {
        **{(0, 0): 1446, (0, 1): 6495, (0, 2): 5548, (0, 3): 1004, (0, 4): 23},
        **{(1, 0): 1913, (1, 1): 2992, (1, 2): 804, (1, 3): 22},
        **{(2, 0): 659, (2, 1): 240, (2, 2): 15, (3, 0): 73},
    }
