"""Chance that a text decides, the same on every Python and in every release."""

import unicodedata
from random import Random


def get_rng(seed: str | None) -> Random:
    rng = Random()
    if seed is not None:
        # Naming the version keeps the secrets the same even if Python's default changes.
        rng.seed(unicodedata.normalize("NFC", seed).encode(errors="surrogateescape"), version=2)
    return rng
