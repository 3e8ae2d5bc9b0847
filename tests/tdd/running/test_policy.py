from pathlib import Path

from bulls_cows.tdd.running import policy
from bulls_cows.tdd.running.job import Confinement, Job
from bulls_cows.tdd.running.policy import Policy

OWN_CODE = Job({}, is_confined=False)


def test_a_host_does_not_inherit_settings_that_would_change_a_verdict(monkeypatch):
    monkeypatch.setenv("PYTEST_ADDOPTS", "--exitfirst")
    monkeypatch.setenv("FAVOURITE_COW", "Daisy")
    inherited = Policy().get_environment()
    assert "PYTEST_ADDOPTS" not in inherited
    assert "FAVOURITE_COW" in inherited


def test_a_hand_in_inherits_none_of_the_teachers_variables(monkeypatch):
    monkeypatch.setenv("FAVOURITE_COW", "Daisy")
    assert "FAVOURITE_COW" not in Policy(private=(Path("class"),)).get_environment()


def test_only_unchanged_code_and_the_flag_go_unconfined():
    assert Policy().get_confinement(Job({})).is_on
    assert Policy().get_confinement(OWN_CODE) == Confinement()
    assert Policy(is_unconfined=True).get_confinement(Job({})) == Confinement()


def test_all_of_a_hand_in_is_confined_and_it_never_gets_the_real_home():
    assert Policy(private=(Path("class"),)).get_confinement(OWN_CODE).is_on
    assert (
        Policy(is_unconfined=True, private=(Path("class"),)).get_confinement(OWN_CODE).has_own_home
    )


def test_a_class_that_lies_among_the_systems_files_is_left_out_of_them(tmp_path, monkeypatch):
    for name in ("lib", "src/class", "src/tools"):
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.setattr(policy, "SYSTEM", [tmp_path])
    readable = Policy(private=(tmp_path / "src/class",)).get_confinement(OWN_CODE).readable
    within = {Path(path) for path in readable if Path(path).is_relative_to(tmp_path)}
    assert within == {tmp_path / "lib", tmp_path / "src/tools"}
