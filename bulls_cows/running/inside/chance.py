"""Seed all chance in a worker, so that the same files always get the same verdict.

Coverage cannot see a worker, so what runs only there is marked. Its tests start real ones.
"""

import os
import random
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path


class Chance:
    """Stands in for the system, wherever the random module would ask it for a seed.

    The seeds have a stream of their own. If they came from the shared generator, random.seed(4)
    would decide what a new Random() draws, which it does not do under plain pytest.
    """

    def __init__(self, seed: str) -> None:
        self._seeds = random.Random(seed)
        self._marked: object = None

    def install(self) -> None:  # pragma: no cover
        seed = random.Random.seed
        draw = self._seeds.getrandbits

        def seed_repeatably(generator: random.Random, a: Any = None, version: int = 2) -> None:
            seed(generator, draw(64) if a is None else a, version)

        shared = random.seed.__self__  # type: ignore[attr-defined]
        random.Random.seed = seed_repeatably  # type: ignore[method-assign, assignment]
        random.seed = shared.seed
        random.seed()

    def mark(self) -> None:
        self._marked = self._get_state()

    def was_used(self) -> bool:
        """Return whether anything was drawn since the mark."""
        return self._marked != self._get_state()

    def _get_state(self) -> object:
        return self._seeds.getstate(), random.getstate()


@contextmanager
def seeded_hypothesis(storage: Path, *, shrink: bool) -> Iterator[None]:  # pragma: no cover
    """Give Hypothesis no memory of other runs, except for its Unicode table, which is slow."""
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = str(storage)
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
    lasting = user_cache_path("bulls-cows", appauthor=False) / "unicode_data"
    _copy_new_files(lasting, storage / "unicode_data")
    yield
    _copy_new_files(storage / "unicode_data", lasting)


def _copy_new_files(source: Path, target: Path) -> None:  # pragma: no cover
    """Each file appears whole, since another worker may be reading. A failure costs only time."""
    with suppress(OSError):
        for path in source.rglob("*.gz"):
            copy = target / path.relative_to(source)
            if not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                draft = copy.with_suffix(f".{os.getpid()}")
                shutil.copyfile(path, draft)
                draft.replace(copy)
