from hypothesis import given
from hypothesis import strategies as st

from bulls_cows import Rules
from bulls_cows.get_bulls_and_cows_count import get_bulls_and_cows_count
from bulls_cows.solver.relabel import relabel_like
from tests.strategies import all_secrets, any_rules, guesses


def test_digits_are_renamed():
    assert relabel_like("1234", "5678", Rules())("4321") == "8765"


def test_places_are_shuffled_to_match_a_repeat():
    assert relabel_like("1123", "4565", Rules(digits="123456", repeats=True))("1123") == "4565"


def test_zero_keeps_its_name_where_it_may_not_lead():
    assert relabel_like("1234", "5670", Rules())("1234") == "1234"
    assert relabel_like("1234", "5670", Rules(leading_zero=True))("1234") == "5670"


@given(st.data(), any_rules(max_length=3, max_digits=5))
def test_a_relabelling_keeps_the_secrets_and_their_scores(data, rules):
    model, target, a, b = (data.draw(guesses(rules)) for _ in range(4))
    relabel = relabel_like(model, target, rules)
    assert sorted(map(relabel, all_secrets(rules))) == all_secrets(rules)
    assert get_bulls_and_cows_count(relabel(a), relabel(b)) == get_bulls_and_cows_count(a, b)
