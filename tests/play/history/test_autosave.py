import pytest

from bulls_cows.play.history.autosave import open_autosave
from tests.play.history.playing import start


def test_a_saved_round_is_found_again():
    with open_autosave(pytest.fail) as autosave:
        autosave.save(start(day="2026-12-25"))
        assert autosave.has_unfinished()
        assert autosave.find_day("2026-12-25").name == "Jo"


@pytest.mark.parametrize("why", [{"is_wanted": False}, {"is_secret_known": True}])
def test_a_round_is_not_saved_if_that_is_unwanted_or_its_secret_is_known(home, why):
    with open_autosave(pytest.fail, **why) as autosave:
        autosave.save(start())
    assert not home.exists()


def test_if_saving_fails_there_is_one_warning_and_no_error(home, told):
    home.write_text("a file")
    with open_autosave(told.append) as autosave:
        autosave.save(start())
        autosave.save(start())
        assert not autosave.has_unfinished()
    assert len(told) == 1
