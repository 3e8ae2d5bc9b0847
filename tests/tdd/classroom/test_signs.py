import pytest

from bulls_cows.tdd.classroom import signs
from bulls_cows.tdd.classroom.items import Item, read_item
from tests.tdd.classroom.zips import write


@pytest.mark.parametrize(
    ("file", "is_workspace"),
    [
        ("tutor-progress.json", True),
        ("mygame/game.py", True),
        ("mygame/mygame/game.py", False),
        ("mygame/my-game.zip", False),
        ("tests/test_game.py", False),
    ],
)
def test_a_workspace_has_a_progress_file_or_the_package(tmp_path, file, is_workspace):
    write(tmp_path, {file: ""})
    assert signs.is_workspace(read_item(tmp_path, "").inside) == is_workspace


@pytest.mark.parametrize("name", ["tdd.zip", "tdd - Copy (2)", "tdd copy 2", "tdd_old.tar.gz"])
def test_a_spare_copy_is_known_by_its_name(name):
    assert signs.get_original_name(Item(name, name)) == "tdd"


@pytest.mark.parametrize("name", ["Harold", "Ann Old", "pupil 2"])
def test_a_pupils_name_is_not_taken_for_a_copys(name):
    assert not signs.is_spare(name)
