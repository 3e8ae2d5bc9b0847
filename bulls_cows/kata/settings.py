"""Read from a project's settings where pytest will look for tests."""

import configparser
import shlex
import tomllib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from typing import Any

from bulls_cows.running.job import Files
from bulls_cows.running.snapshot import SETTINGS_FILES, USUAL_NAMES


@dataclass(frozen=True)
class PytestSettings:
    file: str = ""  # It is empty if the project has no settings for pytest.
    python_files: tuple[str, ...] = USUAL_NAMES
    testpaths: tuple[str, ...] = ()

    def has_test_name(self, path: str) -> bool:
        matches = any(
            PurePosixPath(path).match(pattern) for pattern in self.python_files if pattern
        )
        return matches or path in self.testpaths

    def is_searched(self, path: str) -> bool:
        return not self.testpaths or any(_is_within(path, place) for place in self.testpaths)


def read_settings(files: Files) -> PytestSettings:
    """Settings that cannot be read count as none. pytest will say what is wrong with them."""
    for name in filter(files.__contains__, SETTINGS_FILES):
        try:
            section = _read_section(name, files[name].decode("utf-8-sig"))
            if section is None:
                continue
            patterns = _as_words(section.get("python_files", USUAL_NAMES))
            places = [
                PurePosixPath(word).as_posix() for word in _as_words(section.get("testpaths"))
            ]
        except (ValueError, TypeError, AttributeError, configparser.Error):
            break
        # If none of the testpaths exists, pytest searches the whole project.
        existing = [place for place in places if any(_is_within(path, place) for path in files)]
        return PytestSettings(name, patterns, tuple(existing))
    return PytestSettings()


def _read_section(name: str, text: str) -> dict[str, Any] | None:
    """A file with pytest in its name holds the settings even if it is empty."""
    if name == "pyproject.toml":
        table = tomllib.loads(text).get("tool", {}).get("pytest")
        return None if table is None else dict(table.get("ini_options", table))
    if name.endswith(".toml"):
        return dict(tomllib.loads(text).get("pytest", {}))
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    parser.read_string(text)
    heading = "tool:pytest" if name == "setup.cfg" else "pytest"
    if parser.has_section(heading):
        return dict(parser[heading])
    return {} if "pytest" in name else None


def _as_words(value: Any) -> tuple[str, ...]:
    return tuple(shlex.split(value) if isinstance(value, str) else map(str, value or ()))


def _is_within(path: str, pattern: str) -> bool:
    places = (PurePosixPath(path), *PurePosixPath(path).parents)
    return any(fnmatchcase(place.as_posix(), pattern.replace("**/", "*")) for place in places)
