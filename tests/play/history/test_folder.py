import pytest

from bulls_cows.play.history.folder import lock_folder


def take_the_lock(folder, seconds):
    with lock_folder(folder, seconds):
        pass


def test_one_holds_the_lock_at_a_time(tmp_path):
    with lock_folder(tmp_path, seconds=0), pytest.raises(TimeoutError):
        take_the_lock(tmp_path, seconds=0.02)

    take_the_lock(tmp_path, seconds=0)  # It is free again.
