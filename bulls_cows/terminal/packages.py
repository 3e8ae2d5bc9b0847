"""The one place that decides what happens when a package is missing, or too old.

What the player asked for calls `require`, whose error says what to do. What nobody asked for, such
as colour, calls `is_usable`. That is silently off without its package, but says if it is too old.
"""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from shutil import which

# As in pyproject.toml.
OLDEST = {
    "rich": "13.9",
    "numpy": "2",
    "platformdirs": "4.2",
    "pytest": "8.3",
    "pytest-cov": "7",
    "hypothesis": "6.115",
    "msgspec": "0.19",
}


class MissingPackageError(Exception):
    """The message is one line, with the command that installs the package."""


def is_installed(package: str) -> bool:
    try:
        return find_spec(package.replace("-", "_")) is not None
    except ImportError:
        return False


def is_usable(feature: str, package: str, warn: Callable[[MissingPackageError], object]) -> bool:
    if not is_installed(package):
        return False
    try:
        require(feature, package)
    except MissingPackageError as error:
        warn(error)
        return False
    return True


def require(feature: str, *packages: str, extra: str = "") -> None:
    if missing := [package for package in packages if not is_installed(package)]:
        source = f" (the extra bulls-cows[{extra}])" if extra else ""
        raise MissingPackageError(
            f"{feature} needs {', '.join(missing)}{source}. {_advise('install', missing)}"
        )
    for package in packages:
        version = _find_version(package)
        if version and _as_numbers(version) < _as_numbers(OLDEST[package]):
            raise MissingPackageError(
                f"{feature} needs {package} {OLDEST[package]} or newer, and {version} is too old. "
                + _advise("upgrade", ["--upgrade", package])
            )


def get_python() -> str:
    """Return what starts this very Python, in this shell. On Debian there is no `python`."""

    executable = Path(sys.executable)
    for name in ("python", "python3"):
        found = find_in_shell(name)
        if found and Path(found).parent == executable.parent and executable.samefile(found):
            return name
    return quote_path(sys.executable)


def find_in_shell(command: str) -> str | None:
    """uv, which sets UV, lends a process a PATH that the user's shell does not have."""
    return None if os.getenv("UV") else which(command)


def _advise(verb: str, arguments: list[str]) -> str:
    wanted = " ".join(arguments)
    python = get_python()
    if _refuses_pip():
        return (
            "This Python takes packages only in a virtual environment. In the game's folder, run: "
            f"{python} -m venv .venv && .venv/bin/python -m pip install {wanted} -e . "
            "and then start it with: .venv/bin/python -m bulls_cows"
        )
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return f"To {verb}: pipx runpip {Path(sys.prefix).name} install {wanted}"
    if is_installed("pip"):
        return f"To {verb}: {python} -m pip install {wanted}"
    if which("uv"):  # Its environments have no pip.
        return f"To {verb}: uv pip install --python {quote_path(sys.executable)} {wanted}"
    return f"To {verb}: {python} -m ensurepip and then: {python} -m pip install {wanted}"


def quote_path(path: str) -> str:
    return f'"{path}"' if " " in path else path


def _refuses_pip() -> bool:
    """A system marks its own Python so, by PEP 668."""

    marker = Path(os.__file__).with_name("EXTERNALLY-MANAGED")
    return sys.prefix == sys.base_prefix and marker.exists()


def _find_version(package: str) -> str:
    """Read it from the name of a folder beside the package.

    Loading importlib.metadata would add two bare starts of Python to the wait for a game.
    """
    name = package.replace("-", "_")
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        return ""
    folder, *_ = spec.origin.rsplit(os.sep, 2)
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if found := re.match(rf"{name}-(\d+(\.\d+)*).*-info$", entry.name, re.IGNORECASE):
                return found[1]
    return ""


def _as_numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
