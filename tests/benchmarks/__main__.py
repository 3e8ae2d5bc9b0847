"""`make bench`: measure the installed wheel against the targets. Exits with 1 if one is missed."""

import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.measure import Installed
from tests.e2e.install import build_wheel, install

GROUPS = ["play", "learn", "kata", "search", "report", "coach", "off_book", "history", "suite"]


def main(arguments):
    """After the group `search` may come a folder of projects."""
    has_a_folder = len(arguments) == 2 and arguments[0] == "search" and Path(arguments[1]).is_dir()
    groups = arguments[:1] if has_a_folder else arguments
    more = [Path(arguments[1]).resolve()] if has_a_folder else []
    if unknown := set(groups) - set(GROUPS):
        return f"There is no group {unknown.pop()!r}. Choose from: {' '.join(GROUPS)}"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    missed = False
    with TemporaryDirectory() as name:
        folder = Path(name)
        installed = Installed(install(f"{build_wheel(folder)}[learn]", folder / "env"), folder)
        # Not BULLS_COWS_HOME, which would spare the games the time to ask platformdirs.
        os.environ.update(BULLS_COWS_HOME="", HOME=name, XDG_DATA_HOME=name)
        for group in groups:
            for figure in import_module(f"tests.benchmarks.{group}").measure(installed, *more):
                met = figure.target is None or figure.value <= figure.target
                target = "" if figure.target is None else f"at most {figure.target:<4g}"
                missed |= not met
                print(
                    f"{figure.name:50}{figure.value:8.2f} {figure.unit:3}"
                    f"{target}{'' if met else ' MISSED'}",
                    flush=True,
                )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or GROUPS))
