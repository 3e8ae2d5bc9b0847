import pytest

from bulls_cows.kata.settings import PytestSettings, read_settings

INI = b"python_files = check_*.py\ntestpaths = ./specs/ gone"
TOML = b'python_files = ["check_*.py"]\ntestpaths = ["specs"]'


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("pytest.ini", b"[pytest]\n" + INI),
        ("tox.ini", b"[pytest]\n" + INI),
        ("setup.cfg", b"[tool:pytest]\n" + INI),
        ("pytest.toml", b"[pytest]\n" + TOML),
        ("pyproject.toml", b"[tool.pytest]\n" + TOML),
        ("pyproject.toml", b"[tool.pytest.ini_options]\n" + TOML),
    ],
)
def test_each_of_pytests_files_is_read(file, text):
    settings = read_settings({file: text, "specs/check_a.py": b""})
    assert settings == PytestSettings(file, ("check_*.py",), ("specs",))


def test_a_file_with_nothing_for_pytest_is_passed_over():
    files = {"pyproject.toml": b"[project]", "tox.ini": b"[tox]", "setup.cfg": b"[tool:pytest]"}
    assert read_settings(files).file == "setup.cfg"


@pytest.mark.parametrize("text", [b"[tool", b"\xff", b"tool = 1", b"[tool.pytest]\ntestpaths = 1"])
def test_broken_settings_count_as_none(text):
    assert read_settings({"pyproject.toml": text}) == PytestSettings()


def test_a_file_among_the_testpaths_needs_no_special_name():
    settings = PytestSettings(testpaths=("tests.py",))
    assert settings.has_test_name("tests.py")
    assert not settings.is_searched("test_other.py")
