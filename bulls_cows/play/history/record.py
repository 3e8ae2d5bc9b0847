"""A round, and what is stored beside it."""

import os
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from bulls_cows.round import Round


def get_day_key(day: str) -> str:
    return f"daily {day}"


def _get_time() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


@dataclass
class Record:
    """A round, with what is stored beside it, such as the player's name."""

    round: Round
    name: str | None  # None until the player has been asked.
    day: str | None = None
    hinted: bool = False
    key: str = ""
    started: str = field(default_factory=_get_time)
    saved: int = 0  # The attempts that were in the file when this process last looked.

    def __post_init__(self) -> None:
        if not self.key:
            self.key = get_day_key(self.day) if self.day else os.urandom(8).hex()


class SaveResult(NamedTuple):
    """What a save found that another terminal had done."""

    merged_round: Round | None = None  # Its turns, followed by the new ones from here.
    is_finished_elsewhere: bool = False
