import json

from bulls_cows.learn.outcome import Outcome, decode, get_failures


def test_an_outcome_survives_the_trip_from_the_worker():
    outcome = Outcome("failed", "tests/test_a.py", "test_b[é]", places=[("mygame/a.py", 3)])
    assert decode(json.loads(json.dumps(outcome))) == outcome


def test_the_function_is_named_without_its_class_or_parameters():
    assert Outcome("passed", test="TestA::test_b[x::y]").function == "test_b"


def test_a_skip_is_no_failure():
    failed = Outcome("failed")
    assert get_failures([Outcome("passed"), Outcome("skipped"), failed]) == [failed]
