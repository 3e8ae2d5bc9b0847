"""The tutor, beside one plain pytest run of the same file."""

from time import perf_counter

from tests.benchmarks.measure import Figure, compare, get_seconds
from tests.e2e.process import Terminal
from tests.tdd.learn.learner import CODE, COUNTING, TESTS, files, model_tests


def measure(installed):
    workspace = installed.folder / "workspace"
    installed.game(f"learn start {workspace}")
    installed.game("learn goto counting", cwd=workspace)
    progress = workspace / "tutor-progress.json"
    at_start = progress.read_bytes()

    def save(contents):
        for path, content in contents.items():
            (workspace / path).write_bytes(content)

    def pytest():
        installed.run(installed.python, "-m", "pytest", TESTS, cwd=workspace)

    def check(stage):
        place = at_start.replace(b'"step": 1', b'"step": 5').replace(b"red", stage.encode())
        progress.write_bytes(place)
        installed.game("learn check", cwd=workspace)

    save(files(model_tests(), code=5))
    for stage in ("red", "green"):
        yield Figure(f"a {stage} check / pytest", compare(lambda s=stage: check(s), pytest, 7), 2.5)
    hunt = compare(lambda: installed.game("learn hunt counting", cwd=workspace), pytest, 7)
    yield Figure("a hunt for 8 bugs / pytest", hunt, 3)

    terminal = Terminal("learn", program=installed.program, cwd=workspace)

    def until_verdict():
        terminal.wait_for("[q]uit")
        save({CODE: COUNTING.get_code()[CODE] + b"# %f" % perf_counter()})
        return get_seconds(lambda: terminal.wait_for("Your tests pass"))

    delay = compare(until_verdict, pytest, 9)
    terminal.process.send("q")
    terminal.finish()
    yield Figure("from a save of the code to its verdict / pytest", delay, 1.5)
