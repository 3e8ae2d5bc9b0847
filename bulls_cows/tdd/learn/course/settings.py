"""A lesson's lesson.toml. docs/lessons.md describes each setting."""

import tomllib
from pathlib import Path
from typing import Annotated

import msgspec

from bulls_cows.tdd.running.snapshot import read_source


class BugSettings(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    hints: Annotated[list[str], msgspec.Meta(min_length=3, max_length=3)]
    old: str
    new: str
    reported: bool = False


class LessonSettings(msgspec.Struct, forbid_unknown_fields=True):
    promise: str
    needs: list[str] = []
    bugs: list[BugSettings] = []
    open: bool = False
    inherited: bool = False
    properties: bool = False


def read_settings(folder: Path) -> LessonSettings:
    """Raise a ValueError whose message says what is wrong with the file."""
    try:
        table = tomllib.loads(read_source(folder / "lesson.toml").decode())
        settings = msgspec.convert(table, LessonSettings)
    except msgspec.ValidationError as error:
        raise ValueError(f"a setting is wrong. {error}") from None
    except ValueError as error:
        raise ValueError(f"it must be TOML: {error}") from None
    if settings.inherited and not settings.open:
        raise ValueError("`inherited` needs `open = true` too")
    return settings
