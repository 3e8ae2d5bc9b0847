"""Decide what a run may see and do. docs/confinement.md has the promise."""

import os
import site
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bulls_cows.tdd.running.job import Confinement, Job

SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store"),
    *("/System", "/opt/homebrew"),
    *("/sys/devices/system/cpu", "/proc/cpuinfo", "/proc/meminfo", "/dev/random", "/dev/urandom"),
)
PARTS_OF_PYTHON = ("bin", "lib", "Python", "Resources")  # The last two are a macOS framework's.
NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH")
CHANGE_A_VERDICT = ("PYTEST_", "HYPOTHESIS_", "PYTHONOPTIMIZE", "PYTHONBREAKPOINT")


@dataclass(frozen=True)
class Policy:
    """Decides for each job which Python runs it, with what environment, and how confined."""

    python: str = sys.executable
    is_unconfined: bool = False  # The user has asked for that.
    most_hosts: int = sys.maxsize  # Otherwise there is one for each core.
    private: tuple[Path, ...] = ()  # Only for hand-ins: what they must not read, wherever it lies.

    def get_confinement(self, job: Job) -> Confinement:
        if self.private:
            return self._for_hand_ins
        is_on = job.is_confined and not self.is_unconfined
        return Confinement(has_own_home=is_on, is_on=is_on)

    def get_environment(self) -> dict[str, str]:
        if not self.private:
            return {
                name: value
                for name, value in os.environ.items()
                if not name.startswith(CHANGE_A_VERDICT) and name not in ("CI", "BUILD_NUMBER")
            }
        return {name: os.environ[name] for name in NEEDED_TO_START if name in os.environ} | {
            "PATH": os.pathsep.join([str(Path(self.python).parent), os.defpath]),
            "LANG": "C.UTF-8",
            "TMPDIR": tempfile.gettempdir(),
            "PYTHONUSERBASE": site.getuserbase(),
        }

    @cached_property
    def _for_hand_ins(self) -> Confinement:
        if self.is_unconfined:
            return Confinement(has_own_home=True)
        packages = [*site.getsitepackages(), site.getusersitepackages()]
        python = [sysconfig.get_path("stdlib"), sysconfig.get_path("scripts"), *packages]
        python += [f"{sys.base_prefix}/{part}" for part in PARTS_OF_PYTHON]
        python.append(f"{sys.prefix}/pyvenv.cfg")
        private = [*self.private, Path.cwd(), Path.home(), Path(tempfile.gettempdir())]
        private = [Path(os.path.realpath(path)) for path in private]
        readable = [part for top in (*SYSTEM, *python) for part in _carve(Path(top), private)]
        return Confinement(True, True, tuple(readable), tuple(map(os.path.realpath, packages)))


def _carve(top: Path, private: list[Path]) -> Iterator[str]:
    """Yield the largest parts of a folder that hold nothing private."""
    top = Path(os.path.realpath(top))
    if not any(path.is_relative_to(top) for path in private):
        yield str(top)
    elif top not in private and top.is_dir():
        for part in top.iterdir():
            if not part.is_symlink():
                yield from _carve(part, private)
