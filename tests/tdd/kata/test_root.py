import pytest

from bulls_cows.tdd.kata.root import find_root
from bulls_cows.tdd.running.errors import TutorError
from tests.tdd.kata.projects import write_files

PACKAGE = ["shop/__init__.py", "shop/cart/__init__.py", "tests/unit/test_cart.py", "notes/a.md"]


@pytest.mark.parametrize("marks", [[], ["pyproject.toml"]])
@pytest.mark.parametrize("folder", [".", "shop", "shop/cart", "tests", "tests/unit", "notes"])
def test_a_part_of_a_project_leads_to_its_top(tmp_path, folder, marks):
    write_files(tmp_path, dict.fromkeys(PACKAGE + marks, ""))
    assert find_root(tmp_path / folder) == tmp_path


def test_a_package_in_src_leads_to_the_top(tmp_path):
    write_files(tmp_path, {"src/shop/__init__.py": "", "tests/test_shop.py": ""})
    assert find_root(tmp_path / "src/shop") == tmp_path


def test_an_exercise_or_an_empty_folder_in_a_repository_is_a_project_of_its_own(tmp_path):
    write_files(tmp_path, {"pytest.ini": "", "leap/leap.py": "", "leap/leap_test.py": ""})
    (tmp_path / "next").mkdir()
    assert find_root(tmp_path / "leap") == tmp_path / "leap"
    assert find_root(tmp_path / "next") == tmp_path / "next"


def test_a_project_may_be_named_test(tmp_path):
    write_files(tmp_path, {"test/leap.py": "", "test/test_leap.py": ""})
    assert find_root(tmp_path / "test") == tmp_path / "test"


@pytest.fixture
def users_home(tmp_path, monkeypatch):
    home = write_files(tmp_path / "home", {"setup.cfg": "", "leap/leap.py": ""})
    monkeypatch.setattr("pathlib.Path.home", lambda: home)
    return home


@pytest.mark.parametrize("folder", [".", ".."])
def test_the_home_folder_and_those_above_it_are_refused(users_home, folder):
    with pytest.raises(TutorError, match="holds all your files"):
        find_root(users_home / folder)


def test_the_search_never_climbs_to_the_home_folder(users_home):
    assert find_root(users_home / "leap") == users_home / "leap"
