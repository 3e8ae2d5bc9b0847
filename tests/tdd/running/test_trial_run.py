import sys

import pytest

from bulls_cows.tdd.running import policy
from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.running.trial_run import require_room_to_work


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it leaves out the libraries of Linux")
def test_confinement_that_is_too_tight_is_a_refusal(tmp_path, monkeypatch):
    monkeypatch.setattr(policy, "SYSTEM", ("/etc",))

    with (
        Runner(policy.Policy(private=(tmp_path,))) as runner,
        pytest.raises(TutorError, match="too tight"),
    ):
        require_room_to_work(runner)
