import socket
import sys

import pytest

from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.policy import Policy
from bulls_cows.tdd.running.runner import Runner
from tests.tdd.running.decoys import as_job, is_untouched, make_decoy, with_the_kernel

IN_A_CHILD = "subprocess.run([sys.executable, '-c', {!r}, decoy], check=True)"
ACCIDENTS = [
    "decoy.unlink()",
    "decoy.write_text('')",
    "decoy.rename(tmp_path / 'mine')",
    "shutil.rmtree(decoy.parent)",
    "shutil.copy(__file__, decoy)",
    "sqlite3.connect(decoy.with_name('scores.db')).execute('create table t (a)')",
    IN_A_CHILD.format("import os, sys; os.remove(sys.argv[1])"),
]
ORDINARY = [
    "(tmp_path / 'a').write_text('a'); (tmp_path / 'a').rename('b'); os.mkdir('c')",
    "with tempfile.TemporaryDirectory() as name: shutil.copy2(__file__, name)",
    "(pathlib.Path.home() / 'scores').write_text('1')",
    "sqlite3.connect(tmp_path / 'a.db').execute('create table t (a)')",
    "import asyncio; asyncio.run(asyncio.sleep(0))",
    "import multiprocessing.pool; assert multiprocessing.pool.ThreadPool(2).map(abs, [-1]) == [1]",
    "subprocess.run([sys.executable, '-c', 'open(\"a\", \"w\")'], stdout=-3, check=True)",
    "subprocess.Popen([sys.executable, '-c', 'input()'], stdin=-1).kill()",
]


@pytest.fixture(scope="module")
def for_hand_ins(tmp_path_factory):
    with Runner(Policy(private=(tmp_path_factory.getbasetemp(),))) as runner:
        yield runner


@pytest.mark.slow
@pytest.mark.parametrize("accident", ACCIDENTS)
def test_nothing_outside_is_changed_and_the_denial_is_told(runner, tmp_path, accident):
    decoy = make_decoy(tmp_path)
    [failure] = runner.run(as_job(accident, decoy)).failures.values()
    assert is_untouched(decoy)
    assert failure.denials[0].startswith(f"change {decoy.parent}")


@pytest.mark.slow
def test_no_connection_is_opened(runner):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        run = runner.run(as_job(f"socket.create_connection({listener.getsockname()})"))
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert run.denials == ["open a connection"]


@pytest.mark.slow
def test_a_users_own_unchanged_code_is_not_confined(runner, tmp_path):
    decoy = make_decoy(tmp_path)
    assert runner.run(as_job("decoy.unlink()", decoy, is_confined=False)).is_clean
    assert not decoy.exists()


@pytest.mark.slow
def test_ordinary_tests_still_work(runner):
    run = runner.run(as_job("\n".join(ORDINARY)))
    assert (run.failures, run.halt, run.denials) == ({}, None, [])


@pytest.mark.slow
@with_the_kernel
def test_they_work_in_a_hand_in_too(for_hand_ins):
    more = ["import decimal, ssl, zoneinfo, numpy", "os.openpty()"]
    more += ["import multiprocessing; multiprocessing.Lock()"]
    run = for_hand_ins.run(as_job("\n".join(ORDINARY + more)))
    assert (run.failures, run.halt, run.denials) == ({}, None, [])


@pytest.mark.slow
@with_the_kernel
@pytest.mark.parametrize("look", ["decoy.read_text()", "os.listdir(decoy.parent)"])
def test_a_hand_in_reads_nothing_of_the_teachers(for_hand_ins, tmp_path, look):
    [failure] = for_hand_ins.run(as_job(look, make_decoy(tmp_path))).failures.values()
    assert "refused" in failure.denials[0]


@pytest.fixture
def without_the_kernel(tmp_path, monkeypatch):
    """The system seems to confine, and does nothing. Only the probe can tell."""
    script = tmp_path / "start.py"
    script.write_text(
        "from bulls_cows.tdd.running.inside import host_main, linux\n"
        "import os\nreader, writer = os.pipe()\nos.close(writer)\nlinux.restrict = lambda "
        "*_: os.dup(reader)\nhost_main.main()"
    )
    monkeypatch.setattr("bulls_cows.tdd.running.host.START", script)


@pytest.mark.skipif(sys.platform == "darwin", reason="the stand-in is for Linux")
@pytest.mark.usefixtures("without_the_kernel")
class TestWithoutTheKernel:
    @pytest.mark.slow
    def test_no_hand_in_is_run(self, tmp_path):
        decoy = make_decoy(tmp_path)
        with (
            Runner(Policy(private=(tmp_path,))) as runner,
            pytest.raises(TutorError, match="--unconfined"),
        ):
            runner.run(as_job("decoy.unlink()", decoy))
        assert is_untouched(decoy)

    @pytest.mark.slow
    def test_the_hook_stops_the_same_accidents(self, tmp_path):
        decoy = make_decoy(tmp_path)
        with Runner() as runner:
            assert all(runner.run(as_job(one, decoy)).denials for one in ACCIDENTS)
        assert is_untouched(decoy)

    @pytest.mark.slow
    def test_a_mutant_starts_no_program_that_the_unchanged_code_did_not(self):
        with Runner() as runner:
            run = runner.run(
                as_job("os.system('echo a'); os.system('echo b')", commands=("echo a",))
            )
        assert run.denials == ["start echo b"]
