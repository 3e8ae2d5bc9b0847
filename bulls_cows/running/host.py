"""The tutor's handle on a host: a process that runs host_main.py, and does one job at a time."""

import os
import pickle
import subprocess
import sys
import tempfile
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from threading import Event

from bulls_cows.running.errors import TutorError
from bulls_cows.running.job import Job
from bulls_cows.running.outcome import Run

# In a clone the package may not be installed, so a host is told where it is. It then forgets
# that folder, or the clone's own `tests` would hide the learner's.
START = (
    "import sys; sys.path.append(sys.argv[1]); import bulls_cows; sys.path.pop(); "
    "from bulls_cows.running.inside.host_main import main; main()"
)


class Host:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", START, str(Path(__file__).parents[2])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=tempfile.gettempdir(),
            env=_get_environment(),
            # Ctrl-C and Ctrl-Z are for the tutor alone. These are the ways of POSIX and of Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def run(self, job: Job, closing: Event) -> Run:
        jobs = self._process.stdin
        replies = self._process.stdout
        assert jobs
        assert replies
        try:
            pickle.dump(job, jobs)
            jobs.flush()
            while not closing.is_set():
                if isinstance(reply := pickle.load(replies), Run):
                    return reply
        except (EOFError, OSError, pickle.UnpicklingError):
            raise TutorError(
                "The process that runs pytest has stopped. Is there room for temporary files? "
                f"If so, this may show why: {sys.executable} -m pytest"
            ) from None
        raise CancelledError

    def hang_up(self) -> None:
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                assert pipe
                pipe.close()

    def wait(self) -> None:
        self._process.wait()


def _get_environment() -> dict[str, str]:
    """Leave out what would make one machine's verdict differ from another's."""
    unwanted = ("PYTEST_", "HYPOTHESIS_", "PYTHONOPTIMIZE", "PYTHONBREAKPOINT")
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(unwanted) and name not in ("CI", "BUILD_NUMBER")
    }
    return environment | {"PYTHONHASHSEED": "0"}
