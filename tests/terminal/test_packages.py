import sys
from pathlib import Path

import pytest

from bulls_cows.terminal import packages
from bulls_cows.terminal.packages import (
    OLDEST,
    MissingPackageError,
    get_python,
    is_installed,
    is_usable,
    require,
)
from tests.oldest import get_pins


def test_a_package_is_found_or_not():
    assert is_installed("pytest")
    assert not is_installed("no_such_package")


def test_a_missing_package_is_named_with_the_command_that_installs_it(uninstall):
    uninstall("rich")
    with pytest.raises(MissingPackageError, match=r"^Drawing needs rich\. .*pip install .*rich$"):
        require("Drawing", "pytest", "rich")


@pytest.fixture
def old_rich(tmp_path, monkeypatch):
    (tmp_path / "rich").mkdir()
    (tmp_path / "rich/__init__.py").touch()
    (tmp_path / "rich-13.3.1.dist-info").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "rich", raising=False)


def test_a_package_that_is_too_old_is_named_with_both_versions(old_rich):
    with pytest.raises(MissingPackageError, match=r"13\.9 or newer, and 13\.3\.1 .*--upgrade rich"):
        require("Drawing", "rich")


def test_what_nobody_asked_for_is_off_with_a_warning_if_its_package_is_too_old(old_rich):
    warnings = []
    assert not is_usable("Colour", "rich", warnings.append)
    assert "too old" in str(warnings[0])


def test_the_oldest_versions_are_those_of_pyproject():
    assert OLDEST.items() <= get_pins().items()


def test_where_pip_is_refused_the_advice_makes_a_virtual_environment(
    uninstall, monkeypatch, tmp_path
):
    (tmp_path / "EXTERNALLY-MANAGED").touch()
    monkeypatch.setattr(packages.os, "__file__", str(tmp_path / "os.py"))
    monkeypatch.setattr(sys, "prefix", sys.base_prefix)
    uninstall("rich")
    with pytest.raises(MissingPackageError, match=r"-m venv \.venv && \.venv/bin/python -m pip"):
        require("Drawing", "rich")


def test_a_python_that_is_not_on_the_path_is_named_in_full(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert get_python().strip('"') in (sys.executable, "python")
    assert sys.platform == "win32" or Path(get_python().strip('"')).is_absolute()


def test_under_pipx_the_advice_goes_through_pipx(uninstall, monkeypatch, tmp_path):
    environment = tmp_path / "bulls-cows"
    environment.mkdir()
    (environment / "pipx_metadata.json").touch()
    monkeypatch.setattr(sys, "prefix", str(environment))
    uninstall("rich")
    with pytest.raises(MissingPackageError, match=r"pipx runpip bulls-cows install rich$"):
        require("Drawing", "rich")


@pytest.mark.parametrize(
    ("programs", "advice"), [({"uv": "/bin/uv"}, "uv pip install --python"), ({}, "-m ensurepip")]
)
def test_a_python_without_pip_gets_advice_that_needs_none(uninstall, monkeypatch, programs, advice):
    monkeypatch.setattr(packages, "which", programs.get)
    uninstall("pip")
    uninstall("rich")
    with pytest.raises(MissingPackageError, match=advice):
        require("Drawing", "rich")
