from tests.play.history.playing import start


def test_a_day_has_one_key():
    assert start(day="2026-12-25").key == "daily 2026-12-25"


def test_any_other_round_has_a_key_of_its_own():
    assert start().key != start().key
