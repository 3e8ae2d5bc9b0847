"""Seed all chance in a worker, so that the same files always get the same verdict."""

import os
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any


class Chance:
    """Stands in for the system, wherever the random module would ask it for a seed.

    The seeds have a stream of their own. If they came from the shared generator, random.seed(4)
    would decide what a new Random() draws, which it does not do under plain pytest.
    """

    def __init__(self, seed: str) -> None:
        self._seeds = random.Random(seed)
        self._seed = seed
        self._process = os.getpid()
        self._marked: object = None

    def install(self) -> None:  # pragma: no cover
        seed = random.Random.seed
        draw = self._seeds.getrandbits

        def seed_repeatably(generator: random.Random, a: Any = None, version: int = 2) -> None:
            seed(generator, draw(64) if a is None else a, version)

        shared = random.seed.__self__  # type: ignore[attr-defined]
        random.Random.seed = seed_repeatably  # type: ignore[method-assign, assignment]
        random.seed = shared.seed
        # Temporary names stay random, or the locks of runs side by side would share theirs.
        entropy = os.urandom
        tempfile._Random = lambda: random.Random(entropy(8))  # type: ignore[attr-defined]
        random.seed()

    def take_over_entropy(self) -> None:  # pragma: no cover
        """uuid and secrets draw from the system. A test's own child process still does."""
        real = os.urandom

        def draw(size: int) -> bytes:
            return self._seeds.randbytes(size) if os.getpid() == self._process else real(size)

        os.urandom = random._urandom = draw  # type: ignore[attr-defined]

    def go_on_in_fork(self, state: tuple[Any, ...], seed: str) -> None:  # pragma: no cover
        """Python seeds a fork afresh. `state` is that of the shared generator before."""
        self._process = os.getpid()
        random.setstate(state)
        if seed != self._seed:
            self._seeds.seed(seed)
            random.seed()

    def mark(self) -> None:
        self._marked = self._get_state()

    def was_used(self) -> bool:
        """Return whether anything was drawn since the mark."""
        return self._marked != self._get_state()

    def _get_state(self) -> object:
        return self._seeds.getstate(), random.getstate()


def load_unicode_tables(cache: str) -> None:  # pragma: no cover
    """Hypothesis takes seconds to build them. It gets its cache before a user's code runs."""
    with suppress(ImportError):
        from hypothesis import configuration, strategies

        configuration.set_hypothesis_home_dir(cache)
        strategies.text().validate()


def seed_hypothesis(storage: Path, *, shrink: bool) -> None:  # pragma: no cover
    """Give it no memory of other runs."""
    if "hypothesis" not in sys.modules:
        return
    from hypothesis import HealthCheck, Phase, configuration, settings

    configuration.set_hypothesis_home_dir(storage)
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
