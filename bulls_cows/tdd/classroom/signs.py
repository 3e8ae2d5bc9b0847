"""Recognize a workspace, a clone of this project and a spare copy by the files in them."""

import re

from bulls_cows.tdd.classroom.archives import SUFFIX
from bulls_cows.tdd.classroom.items import Item
from bulls_cows.tdd.learn.workspace.progress import FILE
from bulls_cows.tdd.running.file_names import TEST_FOLDERS, is_named_for_tests
from bulls_cows.tdd.running.snapshot import SETTINGS_FILES

DEEPEST = 8  # Folders and archives, one inside another.
USUAL_NAME = "my-game"
PARTS_OF_A_WORKSPACE = ("README.md", *SETTINGS_FILES)
PARTS_OF_A_CLONE = (
    *("bulls_cows", "tests", "docs", "discarded_examples"),  # These hold sample workspaces.
    *("Makefile", "README.md", "pyproject.toml"),
)
SPARE = re.compile(r"(^|[ _.-]+)\(?([Cc]opy|[Bb]ackup|bak|old)[ \d()]*$")


def is_workspace(items: list[Item]) -> bool:
    """Whether the folder that holds these is one."""
    return is_the_tutors(items) or _is_a_project(items)


def is_the_tutors(items: list[Item]) -> bool:
    return any(item.name == FILE or is_the_package(item) for item in items)


def _is_a_project(items: list[Item]) -> bool:
    """It has tests at its top, or in a folder that is named for them, and code anywhere else."""
    folders = list(filter(is_a_test_folder, items))
    tests = [*items, *_list_within(folders)]
    rest = [item for item in items if item not in folders and not item.is_archive]
    return any(map(_is_test, tests)) and _has_code(rest) and not is_clone(items)


def is_a_test_folder(item: Item) -> bool:
    return item.name.lower() in TEST_FOLDERS and not is_the_tutors(item.inside)


def is_whole(item: Item) -> bool:
    """Whether it has both code and tests, or is a workspace that the tutor has made."""
    within = _list_within([item])
    has_both = any(map(_is_test, within)) and _has_code([item])
    return has_both or any(child.name == FILE for child in within)


def is_a_part(item: Item) -> bool:
    return any(map(is_code, _list_within([item]))) and not is_whole(item)


def _list_within(items: list[Item]) -> list[Item]:
    return [*items, *(child for item in items for _, child in item.walk())]


def _has_code(items: list[Item]) -> bool:
    files = filter(is_code, _list_within(items))
    return any(not _is_test(file) and file.name != "conftest.py" for file in files)


def _is_test(item: Item) -> bool:
    return is_named_for_tests(item.name)


def is_the_package(item: Item) -> bool:
    """A pupil may also give the name mygame to the folder that their work is in."""
    if item.name != "mygame" or not item.is_folder or item.holds("mygame", FILE):
        return False
    return any(map(is_code, item.inside)) or not any(child.is_container for child in item.inside)


def is_part_of_a_workspace(item: Item) -> bool:
    """Whether it is the workspace's own, even if other pupils' work lies around it."""
    if item.name == "mygame":
        return is_the_package(item)
    if item.name in ("src", *TEST_FOLDERS):
        return item.name == "src" or is_a_test_folder(item)
    return (
        item.name in PARTS_OF_A_WORKSPACE
        or item.name.startswith(".")
        or (item.name.startswith("tutor-") and not item.is_container)
        or is_code(item)
        or is_clone([item])
    )


def is_code(item: Item) -> bool:
    return item.name.endswith(".py")


def is_clone(items: list[Item]) -> bool:
    return any(item.name == "bulls_cows" and item.holds("tdd", "learn") for item in items)


def list_candidates(items: list[Item]) -> list[Item]:
    """Keep what may be a pupil's own, in a folder that is not a workspace."""
    ours = PARTS_OF_A_CLONE if is_clone(items) else ()
    return [item for item in items if item.name not in ours and not item.name.startswith(".")]


def get_original_name(item: Item) -> str:
    """Return my-game for my-game.zip, or for "my-game - Copy (2)"."""
    return SPARE.sub("", SUFFIX.sub("", item.name))


def has_usual_name(item: Item) -> bool:
    """Then the name is not a pupil's, and the folder around it is."""
    return get_original_name(item) == USUAL_NAME


def is_spare(name: str) -> bool:
    return bool(SPARE.search(SUFFIX.sub("", name)))
