"""Tell whose a file is from the name that a platform gave it, and give each row its own name."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum
from itertools import count, takewhile
from typing import NamedTuple

from bulls_cows.tdd.classroom.archives import SUFFIX

# Ann Adams_71_assignsubmission_file, as a folder or in front of a file's own name.
MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?")
# Lab 1_aadams_attempt_2025-03-01-09-30-00_my-game.zip. With only .txt, it is the receipt.
BLACKBOARD = re.compile(r"(?P<name>.+?_.+?)_attempt_(?P<attempt>\d{4}(-\d\d){5})(?P<file>[_.].*)?")
# adamsann_LATE_1001_5001_my-game.zip has the pupil's id, and then the file's. The name is in small
# letters, and keeps its combining marks.
CANVAS = re.compile(
    r"(?P<name>[a-z0-9_\x80-\U0010ffff]+?_)??(?P<late>LATE_)?(?P<id>\d+|anon_[^\W_]+)_"
    r"((?P<upload>\d{3,})_(?P<file>.+)|(text|link)\.html)"
)


class Platform(Enum):
    MOODLE = "Moodle"
    CANVAS = "Canvas"
    BLACKBOARD = "Blackboard"


class Sender(NamedTuple):
    name: str
    id: str = ""
    platform: Platform | None = None


class Stamp(NamedTuple):
    """What a platform wrote into a file's name."""

    sender: Sender
    attempt: str = ""  # Its date and time.
    upload: int = 0  # A later upload has a higher number.
    is_late: bool = False
    is_receipt: bool = False
    file: str = ""  # The name that the pupil gave it.


def read_stamps(names: list[str], parts: Collection[str] = ()) -> dict[str, Stamp]:
    """Take the names in one folder, and return the stamps of those that have one.

    `parts` are those that hold only code or only tests.
    """
    return _read_canvas(names, parts) | _read_blackboard(names) | _read_moodle(names)


def _match_all(pattern: re.Pattern[str], names: list[str]) -> list[re.Match[str]]:
    return list(filter(None, map(pattern.fullmatch, names)))


def _read_moodle(names: list[str]) -> dict[str, Stamp]:
    matches = _match_all(MOODLE, names)
    return {
        found.string: Stamp(
            Sender(found["name"], found["id"] or "", Platform.MOODLE), file=found["file"] or ""
        )
        for found in matches
    }


def _read_blackboard(names: list[str]) -> dict[str, Stamp]:
    """A title and a user's name may both have underscores. The title is what all files share."""
    matches = _match_all(BLACKBOARD, names)
    title = _count_shared([found["name"].split("_")[:-1] for found in matches])
    return {
        found.string: Stamp(
            Sender(found["name"].split("_", title)[-1], platform=Platform.BLACKBOARD),
            attempt=found["attempt"],
            is_receipt=found["file"] == ".txt",
            file=(found["file"] or "")[1:],
        )
        for found in matches
    }


def _read_canvas(names: list[str], parts: Collection[str]) -> dict[str, Stamp]:
    matches = _match_all(CANVAS, names)
    matches = [found for found in matches if found["name"] or found["id"].startswith("anon_")]
    files = [found["file"] for found in matches if found["file"] and found.string not in parts]
    packed = [SUFFIX.sub("", name) for name in files if SUFFIX.search(name) or "." not in name]
    works = {re.sub(r"-\d$", "", name) for name in packed}  # Canvas numbers a resubmission.
    if len({(found["name"], found["id"]) for found in matches}) == 1 and len(works) > 1:
        return {}  # lab_1_1001_ann.zip and lab_1_1002_bob.zip are not both by a pupil called lab.
    return {
        found.string: Stamp(
            Sender(
                found["name"][:-1] if found["name"] else found["id"], found["id"], Platform.CANVAS
            ),
            upload=int(found["upload"] or 0),
            is_late=bool(found["late"]),
            file=re.sub(r"-\d+(?=\.\w+$)", "", found["file"] or ""),
        )
        for found in matches
    }


def choose_names(rows: list[tuple[Sequence[str], Sender | None]]) -> list[str]:
    """Take each row's path, in parts, and its sender. No two of the names returned are alike."""
    paths = _keep_what_differs([path for path, _ in rows])
    choices = []
    for path, (_, sender) in zip(paths, rows, strict=True):
        if sender:
            with_id = f"{sender.name} ({sender.id})" if sender.id else sender.name
            choices.append([sender.name, with_id, "/".join([*path[:-1], with_id])])
        else:
            short = "/".join(SUFFIX.sub("", part) or part for part in path)
            choices.append([short, "/".join(path), "/".join(path)])
    names = [choice[0] for choice in choices]
    for longer in (1, 2):
        uses = Counter(map(str.casefold, names))
        names = [
            choice[longer] if uses[name.casefold()] > 1 else name
            for name, choice in zip(names, choices, strict=True)
        ]
    return number_repeats(names, "{} ({})")


def _keep_what_differs(paths: list[Sequence[str]]) -> list[Sequence[str]]:
    """A path that has nothing of its own, such as the only one, keeps its last part."""
    start = _count_shared(paths)
    end = _count_shared([path[:start:-1] for path in paths])
    return [path[start : len(path) - end] or path[-1:] for path in paths]


def _count_shared(sequences: Sequence[Sequence[str]]) -> int:
    """Count the parts that they all begin with."""
    columns = zip(*sequences, strict=False)
    return len(list(takewhile(lambda column: len(set(column)) == 1, columns)))


def number_repeats(names: list[str], form: str) -> list[str]:
    """Make the names differ by more than their case. `form` takes a name and its number."""
    taken: dict[str, str] = {}
    for name in names:
        tries = (name if number == 1 else form.format(name, number) for number in count(1))
        free = next(attempt for attempt in tries if attempt.casefold() not in taken)
        taken[free.casefold()] = free
    return list(taken.values())
