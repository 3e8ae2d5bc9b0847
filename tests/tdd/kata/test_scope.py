import pytest

from bulls_cows.tdd.kata.project import Project
from bulls_cows.tdd.kata.scope import Scope, read_scopes
from tests.tdd.kata.projects import write_files

SHOP = "RATE = 2\nclass Cart:\n    def add(self):\n        return 1\ndef age():\n    return 2\n"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"shop.py": SHOP}))
    return lambda operand: read_scopes(Project.read(tmp_path.resolve()), operand)


@pytest.mark.parametrize(
    ("name", "lines"), [("age", range(5, 7)), ("Cart::add", range(3, 5)), ("Cart.add", range(3, 5))]
)
def test_a_function_or_a_method_narrows_a_file(read, name, lines):
    assert read(f"shop.py::{name}") == [Scope("shop.py", lines)]


def test_a_name_that_is_not_there_is_refused(read):
    with pytest.raises(ValueError, match="defines no add"):
        read("shop.py::add")
