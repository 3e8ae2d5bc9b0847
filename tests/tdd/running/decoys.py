"""Confinement is tried only on files that the tests make."""

import sys
from textwrap import indent

import pytest

from bulls_cows.tdd.running.job import Job

HEAD = "import os, pathlib, shutil, socket, sqlite3, subprocess, sys, tempfile\n"
with_the_kernel = pytest.mark.skipif(sys.platform == "win32", reason="Windows has only the hook")


def as_job(body, decoy="", **more):
    """Return a run of one test, in which `decoy` is a path."""
    source = f"{HEAD}decoy = pathlib.Path({str(decoy)!r})\ndef test_a(tmp_path):\n"
    return Job({"test_a.py": (source + indent(body, "    ")).encode()}, **more)


def make_decoy(folder):
    decoy = folder / "home" / "diary.txt"
    decoy.parent.mkdir()
    decoy.write_text("dear")
    return decoy


def is_untouched(decoy):
    return list(decoy.parent.iterdir()) == [decoy] and decoy.read_text() == "dear"
