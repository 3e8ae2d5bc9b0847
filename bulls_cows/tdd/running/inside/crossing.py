"""Serialize records as JSON, which is all that passes between the tutor and a worker."""

import json
from dataclasses import fields
from enum import Enum
from pathlib import Path
from typing import Any


def read_records(text: str | bytes, *kinds: type) -> Any:
    """An object becomes the dataclass whose fields it has. Tuples stay lists."""
    by_fields = {frozenset(field.name for field in fields(kind)): kind for kind in kinds}
    return json.loads(
        text, object_hook=lambda values: by_fields.get(frozenset(values), dict)(**values)
    )


class Journal:
    """The file in which a worker writes down what happens, a line of JSON for each event.

    Each event is written at once, so a crash loses nothing before it.
    """

    def __init__(self, path: Path) -> None:
        self._file = path.open("ab")

    def write(self, **event: object) -> None:
        """`Event` in running/journal.py lists the kinds."""
        line = json.dumps(event, ensure_ascii=False, default=_make_plain)
        self._file.write(f"\n{line}".encode(errors="replace"))
        self._file.flush()

    def close(self) -> None:
        self._file.close()


def _make_plain(value: object) -> object:
    if isinstance(value, Enum):
        return value.value
    return sorted(value) if isinstance(value, set) else vars(value)
