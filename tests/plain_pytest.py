"""The oracle for every verdict: pytest itself, started as a user would start it."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from bulls_cows.tdd.running.outcome import Status


def run_plain_pytest(folder):
    """Return the exit status, and each test's outcome from pytest's own XML."""
    environment = {name: value for name, value in os.environ.items() if "PYTEST" not in name}
    environment["PYTHONDONTWRITEBYTECODE"] = "1"  # Two saves may fall within one second.
    with TemporaryDirectory() as scratch:
        report = Path(scratch, "report.xml")
        command = [sys.executable, "-P", "-m", "pytest", f"--junit-xml={report}"]
        result = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, input=b"", timeout=120
        )
        cases = list(ElementTree.parse(report).iter("testcase")) if report.exists() else []
    outcomes = {}
    for case in cases:
        marks = {child.tag for child in case}
        name = f"{case.get('classname', '').rpartition('.')[2]} {case.get('name')}"
        if marks & {"failure", "error"} and case.get("classname") not in (None, "", "pytest"):
            outcomes[name] = Status.FAILED
        elif case.get("classname") not in (None, "", "pytest"):
            outcomes.setdefault(name, Status.SKIPPED if "skipped" in marks else Status.PASSED)
    return result.returncode, outcomes
