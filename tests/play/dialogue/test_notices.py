from bulls_cows.play.dialogue.notices import describe_notice, warn_on
from bulls_cows.play.history import StorageError
from bulls_cows.play.history.notices import Skipped
from tests.fakes import FakeScreen


def test_many_skipped_rounds_are_named_in_one_line():
    assert "ids 1, 2, 3, 4, 5 and 2 more" in describe_notice(Skipped([1, 2, 3, 4, 5, 6, 7]))


def test_a_failure_to_save_is_a_warning_that_the_game_goes_on():
    screen = FakeScreen()
    notify = warn_on(screen)
    notify(StorageError("It is locked."))
    assert screen.warnings == ["It is locked. The game goes on without saving."]
