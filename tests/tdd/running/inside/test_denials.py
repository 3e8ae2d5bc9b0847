from types import SimpleNamespace

import pytest

from bulls_cows.tdd.running.inside.denials import Denials
from bulls_cows.tdd.running.job import Confinement, Job, Order

REFUSED = "rm: cannot remove 'a': Permission denied"


@pytest.fixture
def denials(tmp_path):
    (tmp_path / "notes").touch()
    order = Order(Job({}), str(tmp_path), Confinement(is_on=True), "")
    return Denials(order, SimpleNamespace(write=dict))


def test_a_denial_belongs_to_the_test_that_was_running(denials, tmp_path):
    (tmp_path / "notes").write_text('{"denial": "change a"}\n')
    assert denials.collect() == ("change a",)
    denials.start_test()
    assert denials.collect() == ()


def test_a_refusal_counts_only_once_another_program_has_started(denials, tmp_path):
    assert denials.collect(REFUSED) == ()
    (tmp_path / "notes").write_text('{"command": "rm a"}\n')
    assert REFUSED in denials.collect(REFUSED)[0]
