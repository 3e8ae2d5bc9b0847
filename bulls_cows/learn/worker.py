"""The process that runs a learner's code. runner.py starts it.

It reads one request a line, and answers with a line for each Outcome and then `null`.
"""

import gc
import io
import json
import os
import random
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from bulls_cows.learn.outcome import Outcome
from bulls_cows.learn.recorder import Recorder

MAX_MEMORY = 1 << 30


class KeyboardUsedError(BaseException):  # So that `except Exception` cannot loop on it.
    pass


class NoKeyboard(io.StringIO):
    def read(self, *_: object) -> NoReturn:
        raise KeyboardUsedError("a test cannot type")

    readline = read


def main() -> None:  # pragma: no cover - runs only in the worker, where coverage cannot see it
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    for descriptor in (0, 1, 2):  # The learner's code must not reach the runner's pipes.
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    sys.stdin = NoKeyboard()
    sys.dont_write_bytecode = True  # Each copy is imported only once.
    gc.freeze()  # pytest's own objects live for good, so collections can skip them.
    _limit_memory()
    _seed_every_random()

    def send(outcome: Outcome | None) -> None:
        print(json.dumps(outcome), file=replies, flush=True)

    def get_runs() -> Iterator[tuple[Path, list[str]]]:
        send(None)
        for request in map(json.loads, requests):
            if request["hypothesis"]:
                _seed_hypothesis(request["shrink"])
            timer = threading.Timer(request["deadline"], _give_up, [recorder])
            timer.daemon = True
            timer.start()
            yield Path(request["folder"]), request["test_files"]
            timer.cancel()
            send(None)

    recorder = Recorder(send)
    recorder.serve(Path.cwd().resolve(), get_runs())


def _give_up(recorder: Recorder) -> None:  # pragma: no cover
    """Say where the loop is. This also ends a worker whose parent was killed."""
    try:
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        places = recorder.get_places(traceback.walk_stack(frame))[:9][::-1]
        recorder.send(recorder.current._replace(status="failed", error="Timeout", places=places))
    finally:
        os._exit(1)


def _limit_memory() -> None:  # pragma: no cover
    with suppress(ImportError, ValueError):  # Windows and macOS have only the deadline.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))


def _seed_every_random() -> None:  # pragma: no cover
    """Make Random() take its seed from the shared generator, which is seeded for each test."""
    seed = random.Random.seed

    def seed_repeatably(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, random.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed_repeatably  # type: ignore[method-assign]


def _seed_hypothesis(shrink: bool) -> None:  # pragma: no cover
    from hypothesis import HealthCheck, Phase, settings

    settings.register_profile(
        "tutor",
        derandomize=True,
        database=None,
        deadline=None,
        print_blob=False,
        report_multiple_bugs=False,
        suppress_health_check=[HealthCheck.too_slow],
        phases=[Phase.explicit, Phase.generate, *([Phase.shrink] if shrink else [])],
    )
    settings.load_profile("tutor")
