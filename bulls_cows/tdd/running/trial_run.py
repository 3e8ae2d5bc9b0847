"""Before any hand-in is run, see that confinement holds, and yet lets ordinary work be done."""

from importlib.util import find_spec

from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.runner import Runner

# These load libraries from outside Python's own folder. A Python may be built without them.
MODULES_IN_C = ("_sqlite3", "_ssl", "_lzma")
ORDINARY_WORK = """
import shutil, subprocess, sys
def test_ordinary_work(tmp_path):
    shutil.copy2(__file__, tmp_path)
    subprocess.run([sys.executable, "-c", "import {modules}"], check=True)
"""


def require_room_to_work(runner: Runner) -> None:
    """Raise a TutorError if right work could lose points to this machine's confinement."""
    modules = ", ".join(["os", *filter(find_spec, MODULES_IN_C)])
    test = f"import {modules}\n{ORDINARY_WORK.format(modules=modules)}"
    run = runner.run(Job({"test_trial.py": test.encode()}))
    if not run.is_clean:
        texts = [failure.text for failure in run.failures.values()]
        texts += [run.halt.text] if run.halt else []
        last_words = "".join(texts).strip().rpartition("\n")[2] or "Python stopped"
        raise TutorError(
            f"Confinement is too tight on this system for an ordinary test ({last_words}), so I "
            "have marked nobody. Mark in a container or a virtual machine that holds nothing of "
            "value, and add --unconfined there."
        )
