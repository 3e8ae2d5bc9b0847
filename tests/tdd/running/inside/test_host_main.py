import pytest

from tests.tdd.learn.learner import job

pytestmark = pytest.mark.slow


def test_what_a_test_writes_to_its_output_is_not_taken_for_the_hosts_reply(runner):
    tests = """
        import os
        def test_a(capfd):
            with capfd.disabled():
                assert os.write(1, b"not a reply")
    """

    run = runner.run(job(tests))

    assert run.is_clean
    assert [test.name for test in run.statuses] == ["test_a"]


def test_nothing_survives_a_run(runner):
    tests = """
        import os, random, sys, tempfile
        def test_{}():
            marker = os.path.join(tempfile.gettempdir(), "left")
            assert not (os.getenv("LEFT") or hasattr(random, "left") or "left" in sys.modules)
            assert not (os.path.exists("left") or os.path.exists(marker))
            os.environ["LEFT"] = random.left = sys.modules["left"] = "over"
            open("left", "w").close()
            open(marker, "w").close()
    """
    for number in range(6):
        run = runner.run(job(tests.format(number)))
        assert run.is_clean
