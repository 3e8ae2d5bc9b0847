"""Split what a teacher gave into one parcel for each pupil.

A parcel is all the files and folders that belong to one pupil. Nothing marks where one pupil's work
ends, so the tree is read from the bottom up, and one question is asked of each folder or archive:
does it hold several pupils, or is it one pupil's? `_holds_pupils` has the answer.

    class/                           holds pupils, since there is work in two of its folders
        ann/my-game/mygame/...       Ann's parcel
        ann/notes.txt                Ann's too
        Bo_72_assignsubmission_file  Bo's parcel: a platform has stamped it with his name
        marks.csv                    nobody's: it is the teacher's paperwork

Two workspaces are taken for two pupils' unless their names say otherwise, because a row too many
does less harm than a pupil without one.
"""

import glob
import os
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from bulls_cows.tdd.classroom import signs
from bulls_cows.tdd.classroom.items import (
    Item,
    get_real_path,
    is_an_environment,
    is_litter,
    read_item,
    tidy,
)
from bulls_cows.tdd.classroom.names import Sender, Stamp, choose_names, read_stamps
from bulls_cows.tdd.classroom.unpack import PAST_THE_LIMIT, unpack_all
from bulls_cows.tdd.running.file_names import TEST_FOLDERS
from bulls_cows.tdd.running.snapshot import SETTINGS_FILES

PAPERWORK = re.compile(r"(?i).*\.csv|readme(\.\w+)?")  # Litter, where it lies beside the pupils.
GRADESCOPE = ("autograder", "submission")  # This folder is always one pupil's.


@dataclass
class Parcel:
    """The files and folders that belong to one pupil."""

    items: list[Item]
    has_work: bool = False  # It holds a workspace, or may do so for all that can be seen.
    stamps: dict[Item, Stamp] = field(default_factory=dict)
    name: str = ""

    @property
    def first(self) -> Item:
        """The item after which it is named. Any others are copies, or further uploads."""
        return self.items[0]

    @property
    def sender(self) -> Sender | None:
        return next((stamp.sender for stamp in self.stamps.values()), None)


def split_class(
    arguments: list[str], scratch: Path, ignored: Collection[Path] = ()
) -> list[Parcel]:
    """Return the parcels in these paths, each with a name of its own.

    `ignored` is what the report itself writes. Archives are unpacked into `scratch`, which must
    last as long as the parcels.
    """
    ignored = set(map(get_real_path, ignored))
    labels = [label for argument in arguments for label in expand(argument)]
    parcels = _Splitter(scratch, ignored).split_arguments(labels)
    parcels.sort(key=lambda parcel: _get_path_parts(parcel.first))
    names = choose_names([(_get_path_parts(parcel.first), parcel.sender) for parcel in parcels])
    return [replace(parcel, name=name) for name, parcel in zip(names, parcels, strict=True)]


def expand(argument: str) -> list[str]:
    """Expand ~ and wildcards, which a shell on Windows leaves to the program."""
    argument = os.path.expanduser(argument)  # noqa: PTH111 - Path's own can raise
    if os.path.lexists(argument):
        return [argument]
    return sorted(glob.glob(argument)) or [argument]  # noqa: PTH207 - Path's needs a relative one


class _Splitter:
    """Walks the tree that a teacher gave, and puts each item into a parcel.

    Its methods pass on `expect_class`, which is true where the place of a folder makes it more
    likely a class than one pupil's: it is what the teacher named, or the only thing inside that.
    """

    def __init__(self, scratch: Path, ignored: Collection[Path]) -> None:
        self._scratch = scratch
        self._ignored = ignored
        self._given: set[Path] = set()  # The real paths of the arguments, and of links followed.

    def split_arguments(self, labels: list[str]) -> list[Parcel]:
        """Several from one folder, as `class/*` gives, are shared out as that folder would be."""
        items = self._read_arguments(labels)
        found = [item for item in items if not item.fault]
        if len(found) == 1 and not read_stamps([found[0].name]):
            missing = [Parcel([item]) for item in items if item.fault]
            return missing + self._split(found[0], 0, expect_class=True)
        by_folder: dict[Path, list[Item]] = {}
        for item in items:
            is_unwanted = is_litter(item.name) or is_an_environment(item)
            if not is_unwanted and item.path not in self._ignored:
                by_folder.setdefault(Path(item.label).parent, []).append(item)
        parcels = []
        for path, inside in by_folder.items():
            folder = Item(_get_name(path), str(path))
            parcels += self._split_contents(folder, inside, 0, expect_class=False)
        return self._keep_pupils(parcels, 0)

    def _read_arguments(self, labels: list[str]) -> list[Item]:
        """Leave out any that lies within another, or is a link to another."""
        by_path: dict[Path, Item] = {}
        for label in sorted(labels, key=_rank_argument):
            path = get_real_path(Path(label))
            is_within_another = path.exists() and by_path.keys() & path.parents
            if path not in by_path and not is_within_another:
                by_path[path] = self._read(Path(label), label)
        self._given = set(by_path)
        return list(by_path.values())

    def _read(self, path: Path, label: str) -> Item:
        """Read a tree, and unpack its archives. The path itself may be a link."""
        item = read_item(get_real_path(path), label, self._ignored)
        item.name = _get_name(path)
        if item.fault and path.is_symlink() and not path.exists():
            item.fault = "it is a link to nothing"
        unpack_all(item, self._scratch)
        return item

    def _split(self, item: Item, depth: int, *, expect_class: bool = False) -> list[Parcel]:
        """Return a parcel for each pupil in the item, or else one parcel that is the whole item."""
        if not item.is_container or item.is_link:
            return [Parcel([item])]
        if depth == signs.DEEPEST or (item.path and item.path.parts[-2:] == GRADESCOPE):
            return [Parcel([item])]
        if item.fault:
            is_part_of_a_bomb = item.is_packed and PAST_THE_LIMIT in item.fault
            return [Parcel([item], has_work=not is_part_of_a_bomb)]

        inside = item.inside
        expect_class = expect_class and not signs.is_clone(inside)
        if not signs.is_workspace(inside):
            inside = signs.list_candidates(inside)
        parcels = self._split_contents(item, inside, depth + 1, expect_class=expect_class)
        whole = Parcel([item], has_work=any(parcel.has_work for parcel in parcels))
        if not _holds_pupils(item, inside, parcels, expect_class=expect_class):
            return [whole]

        parcels = self._keep_pupils(parcels, depth + 1)
        is_named_inside = any(parcel.sender or parcel.first.is_archive for parcel in parcels)
        if len(parcels) == 1 and item.is_archive and not is_named_inside:
            return [whole]  # ann.zip says more than the name of the one folder in it.
        return parcels or [whole]

    def _split_contents(
        self, folder: Item, inside: list[Item], depth: int, *, expect_class: bool
    ) -> list[Parcel]:
        """Put each item of a folder in a parcel: by its stamp, or else by looking into it."""
        halves = [
            item.name for item in inside if signs.is_a_part(item)
        ]  # Only code, or only tests.
        stamps = read_stamps([item.name for item in inside], halves)
        parcels = _group_by_sender(
            {item: stamps[item.name] for item in inside if item.name in stamps}
        )
        rest = [item for item in inside if item.name not in stamps]
        if signs.is_workspace(rest):  # One pupil's work may have been unpacked among the others'.
            own = list(filter(signs.is_part_of_a_workspace, rest))
            parcels.append(Parcel([replace(folder, is_folder=True, inside=own)], has_work=True))
            rest = [item for item in rest if item not in own]
        is_only_a_wrapper = not parcels and sum(not _is_paperwork(item) for item in rest) == 1
        return parcels + self._split_each(
            rest, depth, expect_class=expect_class and is_only_a_wrapper
        )

    def _split_each(self, items: list[Item], depth: int, *, expect_class: bool) -> list[Parcel]:
        """Split the items of one folder, each in the light of the others."""
        parcels_by_item = {
            item: self._split(item, depth, expect_class=expect_class) for item in items
        }
        undivided = [
            item for item in items if item.is_container and len(parcels_by_item[item]) == 1
        ]
        groups = sum(len(parcels) > 1 for parcels in parcels_by_item.values())
        if groups >= len(undivided):  # Among groups, a folder with one workspace is a small group.
            parcels_by_item |= {
                item: self._split(item, depth, expect_class=True) for item in undivided
            }
        _join_copies(parcels_by_item)
        return [parcel for parcels in parcels_by_item.values() for parcel in parcels]

    def _keep_pupils(self, parcels: list[Parcel], depth: int) -> list[Parcel]:
        """Of the parcels side by side in a class, drop the paperwork and follow the links.

        Links are followed only here, between pupils, and only to what was not given already.
        """
        pupils = []
        for parcel in parcels:
            item = parcel.first
            if item.path and item.is_link and len(parcel.items) == 1:
                if not item.path.exists() or self._claim(get_real_path(item.path)):
                    target = self._read(item.path, item.label)
                    stamps = {target: parcel.stamps[item]} if parcel.sender else {}
                    pupils += _group_by_sender(stamps) or self._split(target, depth)
            elif parcel.sender or not _is_paperwork(item):
                pupils.append(parcel)
        return pupils

    def _claim(self, path: Path) -> bool:
        """Note that a link leads here. Return False if that overlaps with what was given before."""
        if any(path.is_relative_to(given) or given.is_relative_to(path) for given in self._given):
            return False
        self._given.add(path)
        return True


def _holds_pupils(
    folder: Item, inside: list[Item], parcels: list[Parcel], *, expect_class: bool
) -> bool:
    """Return whether the parcels in a folder are different pupils', rather than all one pupil's."""
    with_work = [parcel for parcel in parcels if parcel.has_work]
    if any(parcel.sender for parcel in with_work):
        return True  # A platform has named a pupil.

    if signs.is_workspace(inside):  # The folder is a workspace itself, and may have more in it.
        names_of_spares = ("", signs.USUAL_NAME, signs.get_original_name(folder))
        nested = [parcel.first for parcel in with_work if parcel.first in inside]
        others = [item for item in nested if signs.get_original_name(item) not in names_of_spares]
        # Where a pupil is expected, one more workspace is taken for a spare, by any name.
        most_spares = 0 if expect_class and not signs.has_usual_name(folder) else 1
        return len(others) > most_spares

    if len(with_work) > 1:
        return True
    if with_work:  # It is a class of one, or else a pupil's folder around their workspace.
        work = with_work[0].first
        is_a_project = folder.holds(*SETTINGS_FILES) and not signs.is_the_tutors(work.inside)
        return expect_class and not is_a_project and not signs.has_usual_name(work)

    has_loose_work = any(signs.is_code(item) or item.name in TEST_FOLDERS for item in inside)
    return expect_class and not has_loose_work


def _join_copies(parcels_by_item: dict[Item, list[Parcel]]) -> None:
    """Move a folder's own zip, or its backup, into that folder's parcel."""
    folders = {item.name: item for item in parcels_by_item if item.is_folder}
    for item in list(parcels_by_item):
        original = folders.get(signs.get_original_name(item), item)
        if (
            item is not original
            and len(parcels_by_item[item]) == len(parcels_by_item[original]) == 1
        ):
            [copy] = parcels_by_item.pop(item)
            [parcel] = parcels_by_item[original]
            parcel.items += copy.items
            parcel.has_work |= copy.has_work


def _group_by_sender(stamps: dict[Item, Stamp]) -> list[Parcel]:
    """One loose file whose name looks like a stamp, such as a screenshot's, is not yet work."""
    parcels: dict[Sender, Parcel] = {}
    for item, stamp in stamps.items():
        parcel = parcels.setdefault(stamp.sender, Parcel([]))
        parcel.items.append(item)
        parcel.stamps[item] = stamp
    for parcel in parcels.values():
        has_code = len(parcel.items) > 1 and any(map(signs.is_code, parcel.items))
        is_packed = any(item.is_container for item in parcel.items)
        parcel.has_work = len(parcels) > 1 or has_code or is_packed
    return list(parcels.values())


def _get_path_parts(item: Item) -> list[str]:
    """A label such as . does not end in the folder's name."""
    return [*PurePath(item.label).parts[:-1], item.name or item.label]


def _get_name(path: Path) -> str:
    return tidy(Path(os.path.abspath(path)).name)  # noqa: PTH100 - Path's own keeps .., or follows links


def _rank_argument(label: str) -> tuple[int, bool]:
    """A folder goes before what is in it, and before a link to it."""
    return len(get_real_path(Path(label)).parts), Path(label).is_symlink()


def _is_paperwork(item: Item) -> bool:
    return not item.is_container and not item.fault and bool(PAPERWORK.fullmatch(item.name))
