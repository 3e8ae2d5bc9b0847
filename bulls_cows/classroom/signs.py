"""Tell a workspace, a clone of this project and a spare copy by their looks."""

import re

from bulls_cows.classroom.archives import SUFFIX
from bulls_cows.classroom.items import Item
from bulls_cows.learn.workspace.progress import FILE
from bulls_cows.running.snapshot import SETTINGS_FILES

DEEPEST = 8  # Folders and archives, one inside another.
USUAL_NAME = "my-game"
PARTS_OF_A_WORKSPACE = ("mygame", "tests", "README.md", *SETTINGS_FILES)
PARTS_OF_A_CLONE = (
    *("bulls_cows", "tests", "docs", "discarded_examples"),  # These hold sample workspaces.
    *("Makefile", "README.md", "pyproject.toml"),
)
SPARE = re.compile(r"(^|[ _.-]+)\(?([Cc]opy|[Bb]ackup|bak|old)[ \d()]*$")


def is_workspace(items: list[Item]) -> bool:
    """Whether the folder that holds these is one."""
    return any(item.name == FILE or is_the_package(item) for item in items)


def is_the_package(item: Item) -> bool:
    """A pupil may also give the name mygame to the folder that their work is in."""
    if item.name != "mygame" or not item.is_folder or item.holds("mygame", FILE):
        return False
    return any(map(is_code, item.inside)) or not any(one.is_container for one in item.inside)


def is_part_of_a_workspace(item: Item) -> bool:
    """Whether it is the workspace's own, even if other pupils' work lies around it."""
    if item.name == "mygame":
        return is_the_package(item)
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
    return any(item.name == "bulls_cows" and item.holds("learn") for item in items)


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
