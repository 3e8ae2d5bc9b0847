import pytest
from hypothesis import given

from bulls_cows import Rules
from bulls_cows.solver.limit import TooManyCodesError, check_size, count_secrets
from tests.strategies import all_secrets, any_rules


@given(any_rules(max_length=4, max_digits=6))
def test_secrets_are_counted_without_listing_them(rules):
    assert count_secrets(rules) == len(all_secrets(rules))


def test_a_million_is_allowed_and_more_is_refused_by_name():
    check_size(Rules(length=6, repeats=True, leading_zero=True))
    with pytest.raises(TooManyCodesError, match=r"1,632,960 .* 1,000,000"):
        check_size(Rules(length=8))
