"""The profile cannot be tried here, so its text is held against the policy."""

import json
import re
import sys
from pathlib import Path

import pytest

from bulls_cows.tdd.running.inside.seatbelt import write_profile
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.policy import Policy


def list_paths(rules):
    return {json.loads(path) for path in re.findall(r'\(subpath ("(?:\\.|[^"\\])*")\)', rules)}


def test_the_profile_grants_what_the_policy_grants(tmp_path):
    policy = Policy(private=(tmp_path,)).get_confinement(Job({}))

    profile = write_profile(['/a "b"'], policy.readable, policy.listable)

    writing, reading = profile.split("(deny file-read-data)")
    files, *folders = reading.split("(vnode-type DIRECTORY)")
    assert list_paths(writing) == {'/a "b"'}
    assert list_paths(files) == {*policy.readable, "/dev"}
    assert list_paths("".join(folders)) == set(policy.listable) != set()
    assert profile.count("(") == profile.count(")")


def test_a_hunt_may_read_anything():
    assert "file-read" not in write_profile(["/a"], (), ())


@pytest.mark.skipif(sys.platform == "win32", reason="these are the paths of macOS")
def test_a_framework_build_and_homebrew_can_be_read(tmp_path):
    readable = Policy(private=(tmp_path,)).get_confinement(Job({})).readable
    prefix = Path(sys.base_prefix).resolve()

    for path in (prefix / "Python", prefix / "Resources/Python.app", Path("/opt/homebrew/opt")):
        assert any(map(path.is_relative_to, readable))
