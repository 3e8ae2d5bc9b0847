from random import Random

from bulls_cows.play.assignment.get_code import RULES, TABLE, get_code
from tests.strategies import all_secrets


def test_any_of_the_720_codes_can_come_up():
    rng = Random(1)
    drawn = {get_code(rng, from_table=False) for _ in range(7000)}
    assert sorted(drawn) == all_secrets(RULES)
    assert len(drawn) == 720


def test_any_code_of_the_table_can_come_up():
    rng = Random(1)
    assert {get_code(rng, from_table=True) for _ in range(200)} == set(TABLE)


def test_the_table_has_the_courses_ten_codes():
    assert " ".join(TABLE) == "458 751 648 349 029 824 697 145 632 581"
