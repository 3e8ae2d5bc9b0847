import pytest

from bulls_cows.tdd.kata.check import check
from tests.tdd.kata.projects import as_project

pytestmark = pytest.mark.slow

ACCOUNT = """\
class Account:
    def __init__(self, money):
        self.money = money

    def deposit(self, amount):
        self.money = self.money + self.checked(amount)

    def checked(self, amount):
        if amount < 0:
            raise ValueError(amount)
        return amount

    def balance(self):
        return self.money
"""
TEST = """\
from bank import Account

def test_deposit():
    account = Account(1)
    account.deposit(2)
    assert account.balance() == 3
"""


def judge(runner, old, new):
    assert old in ACCOUNT + TEST
    files = {"bank.py": ACCOUNT.replace(old, new), "test_bank.py": TEST.replace(old, new)}
    verdict = check(as_project(files), runner).verdict
    assert not verdict.passed
    return f"{verdict.message} {verdict.advice}"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("return self.money", "return money", "Write `self.money`."),
        ("self.checked(", "checked(", "Write `self.checked`."),
        ("deposit(self, amount)", "deposit(amount)", "deposit has no `self`"),
        ("balance(self)", "balance()", "balance has no `self`"),
        ("__init__", "__int__", "Account has no `__init__`, but it has `__int__`."),
        ("__init__", "_init_", "but it has `_init_`."),
        ("account.balance()", "account.balance", "Write `balance()`"),
        (
            "account.balance() == 3",
            "account.deposit(-1) == ValueError",
            "pytest.raises(ValueError)",
        ),
    ],
)
def test_a_slip_in_a_first_class_is_named(runner, old, new, words):
    assert words in judge(runner, old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("return self.money", "return cash"),
        ("account.deposit(2)", "account.deposit(2, 3)"),
        ("account.deposit(2)", "account.deposit(-2)"),
        ("account.deposit(2)", "account.deposit(money)"),
        ("    def balance(self):", "    @staticmethod\n    def balance(other):"),
        ("__init__", "open"),
        ("account.balance() == 3", "account.balance() == 4"),
        ("account.balance() == 3", "account.money == 4"),
    ],
)
def test_what_only_resembles_one_is_not(runner, old, new):
    words = judge(runner, old, new)
    assert not any(claim in words for claim in ("self", "__init__", "()`", "pytest.raises"))
