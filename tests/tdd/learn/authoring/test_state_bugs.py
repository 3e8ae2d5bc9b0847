import pytest

from bulls_cows.tdd.learn.authoring.state_bugs import list_late_refusals, list_shared_state

CODE = """class Card:
    def __init__(self, balance):
        self.balance = balance
        self.rides: list = []

    def ride(self, fare):
        if fare > self.balance:
            raise ValueError(
                "not enough €"
            )
        if fare == 13: return False
        self.balance -= fare
        self.rides.append(
            fare
        )
        return True
""".encode()
NAMES = {"Card", "ride"}


def load(bugs):
    for bug in bugs:
        names = {}
        exec(bug.edit.apply(CODE), names)
        yield names["Card"]


def test_each_step_after_an_error_is_taken_in_one_bug():
    cards = [card(20) for card in load(list_late_refusals("a.py", CODE, NAMES))]
    for card in cards:
        with pytest.raises(ValueError, match="not enough €"):
            card.ride(30)

    states = [(card.balance, card.rides) for card in cards]
    assert [state for state in states if state != (20, [])] == [(-10, []), (20, [30])]


def test_so_is_each_step_after_an_early_return():
    cards = [card(20) for card in load(list_late_refusals("a.py", CODE, NAMES))]

    assert not any(card.ride(13) for card in cards)
    states = [(card.balance, card.rides) for card in cards]
    assert [state for state in states if state != (20, [])] == [(7, []), (20, [13])]


def test_a_call_that_is_not_refused_works_as_before():
    cards = [card(20) for card in load(list_late_refusals("a.py", CODE, NAMES))]
    assert {(card.ride(5), card.balance, *card.rides) for card in cards} == {(True, 15, 5)}


def test_each_attribute_is_shared_in_one_bug():
    pairs = [(card(20), card(20)) for card in load(list_shared_state("a.py", CODE, NAMES))]
    for first, _ in pairs:
        first.ride(5)

    assert [(second.balance, second.rides) for _, second in pairs] == [(15, []), (20, [5])]


def test_no_bug_names_a_helper_of_the_teachers():
    assert not [*list_late_refusals("a.py", CODE, set()), *list_shared_state("a.py", CODE, set())]
