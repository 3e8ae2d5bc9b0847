"""Version 2.0.0, from git's history. Some targets are ratios to its times in the same run."""

import subprocess
import tarfile
from functools import cache

from tests.benchmarks.measure import Installed
from tests.e2e.install import install
from tests.e2e.process import ROOT

COMMIT = "344c224"


def unpack_release(folder):
    """Return the folder of its source."""
    archive = folder / "release.tar"
    command = ["git", "archive", "--prefix=release/", f"--output={archive}", COMMIT]
    subprocess.run(command, cwd=ROOT, check=True)
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")
    return folder / "release"


@cache
def install_release(folder):
    return Installed(install(f"{unpack_release(folder)}[learn]", folder / "release-env"), folder)
