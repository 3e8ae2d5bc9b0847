"""Install the package as a user would, into a clean environment."""

import subprocess
import sys

from tests.e2e.process import ROOT


def build_wheel(folder):
    """Build the source archive, and the wheel from that."""
    subprocess.run(
        [sys.executable, "-m", "build", "-o", folder, ROOT], check=True, capture_output=True
    )
    return next(folder.glob("*.whl"))


def install(source, folder):
    """Return the bin folder of a new environment that has this source and its dependencies."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python"]
    subprocess.run([*pip, "install", "--quiet", source], check=True, capture_output=True)
    return folder / "bin"
