from bulls_cows.mutation.experiment import Experiment
from bulls_cows.mutation.planter import plant
from bulls_cows.running.job import Job


def try_bugs(runner, code, test):
    """Return the experiment, and the name of the test that catches each bugged line."""
    files = {"a.py": code.encode(), "test_a.py": f"import subprocess, sys\n{test}".encode()}
    experiment = Experiment(Job(files, origin="project"), ["a.py"], runner)
    fates = experiment.hunt(plant("a.py", files["a.py"]))
    return experiment, {
        bug.new: one.catch and one.catch.test.name for bug, one in fates.items() if not one.halt
    }


def test_a_bug_is_caught_by_the_first_test_that_fails(runner):
    test = "from a import *\ndef test_x(): assert BIG"
    _, caught_by = try_bugs(runner, "BIG = True\nSMALL = True", test)
    assert caught_by == {"BIG = False": "test_x", "SMALL = False": None}


def test_a_bug_that_loops_for_ever_is_left_out(runner):
    code = "def f(items):\n while items: items.pop()"
    _, caught_by = try_bugs(runner, code, "from a import f\ndef test_x(): f([1])")
    assert caught_by == {}


def test_code_that_runs_only_in_another_process_is_not_said_to_be_untested(runner):
    test = "def test_x(): assert subprocess.run([sys.executable, 'a.py']).returncode == 3"
    experiment, caught_by = try_bugs(runner, "code = 3\nraise SystemExit(code)", test)
    assert caught_by == {"code = 4": "test_x"}
    assert experiment.find_never_run("a.py") == []


def test_tests_that_need_pytests_own_messages_catch_nothing_by_accident(runner):
    test = "import a, pytest\ndef test_x():\n with pytest.raises(Exception, match='1 == 2'):\n"
    _, caught_by = try_bugs(runner, "UNUSED = True", test + "  assert 1 == 2")
    assert caught_by == {"UNUSED = False": None}
