"""Split what a teacher gave into one parcel for each pupil.

A folder or archive is shared out if it holds the work of several pupils, and is otherwise one
parcel. Two workspaces are taken for two pupils' unless their names say otherwise, because a row
too many does less harm than a pupil without one.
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
from bulls_cows.tdd.running.snapshot import SETTINGS_FILES

PAPERWORK = re.compile(r"(?i).*\.csv|readme(\.\w+)?")  # Litter, where it lies beside the pupils.
GRADESCOPE = ("autograder", "submission")


@dataclass
class Parcel:
    items: list[Item]
    has_work: bool = False  # It holds a workspace, or may do so for all that can be seen.
    stamps: dict[Item, Stamp] = field(default_factory=dict)
    name: str = ""

    @property
    def sender(self) -> Sender | None:
        return next((stamp.sender for stamp in self.stamps.values()), None)


def split_class(
    arguments: list[str], scratch: Path, ignored: Collection[Path] = ()
) -> list[Parcel]:
    """`ignored` is what the report itself writes. `scratch` must last as long as the parcels."""
    ignored = set(map(get_real_path, ignored))
    labels = [label for argument in arguments for label in expand(argument)]
    parcels = _Splitter(scratch, ignored).split_arguments(labels)
    parcels.sort(key=lambda parcel: _get_parts(parcel.items[0]))
    names = choose_names([(_get_parts(parcel.items[0]), parcel.sender) for parcel in parcels])
    return [replace(parcel, name=name) for name, parcel in zip(names, parcels, strict=True)]


def expand(argument: str) -> list[str]:
    """A shell on Windows leaves ~ and wildcards to the program."""
    argument = os.path.expanduser(argument)  # noqa: PTH111 - Path's own can raise
    if os.path.lexists(argument):
        return [argument]
    return sorted(glob.glob(argument)) or [argument]  # noqa: PTH207 - Path's needs a relative one


def _get_parts(item: Item) -> list[str]:
    """A label such as . does not end in the folder's name."""
    return [*PurePath(item.label).parts[:-1], item.name or item.label]


def _get_name(path: Path) -> str:
    return tidy(Path(os.path.abspath(path)).name)  # noqa: PTH100 - Path's own keeps .., or follows links


def _rank_argument(label: str) -> tuple[int, bool]:
    """A folder goes before what is in it, and before a link to it."""
    return len(get_real_path(Path(label)).parts), Path(label).is_symlink()


def _is_paperwork(item: Item) -> bool:
    return not item.is_container and not item.fault and bool(PAPERWORK.fullmatch(item.name))


class _Splitter:
    def __init__(self, scratch: Path, ignored: Collection[Path]) -> None:
        self._scratch = scratch
        self._ignored = ignored
        self._given: set[Path] = set()  # The real paths of the arguments, and of links followed.

    def split_arguments(self, labels: list[str]) -> list[Parcel]:
        """Several from one folder, as `class/*` gives, are shared out as that folder would be."""
        by_path: dict[Path, Item] = {}
        for label in sorted(labels, key=_rank_argument):
            path = get_real_path(Path(label))
            if path not in by_path and not (path.exists() and by_path.keys() & path.parents):
                by_path[path] = self._read(Path(label), label)
        self._given = set(by_path)
        items = list(by_path.values())
        found = [item for item in items if not item.fault]
        if len(found) == 1 and not read_stamps([found[0].name]):
            missing = [Parcel([item]) for item in items if item.fault]
            return missing + self._split(found[0], 0, is_class=True)
        folders: dict[Path, list[Item]] = {}
        for item in items:
            if (
                not (is_litter(item.name) or is_an_environment(item))
                and item.path not in self._ignored
            ):
                folders.setdefault(Path(item.label).parent, []).append(item)
        parcels = []
        for path, inside in folders.items():
            parcels += self._wrap_up(Item(_get_name(path), str(path)), inside, 0, is_class=False)
        return self._share_out(parcels, 0)

    def _read(self, path: Path, label: str) -> Item:
        """The path itself may be a link."""
        item = read_item(get_real_path(path), label, self._ignored)
        item.name = _get_name(path)
        if item.fault and path.is_symlink() and not path.exists():
            item.fault = "it is a link to nothing"
        unpack_all(item, self._scratch)
        return item

    def _split(self, item: Item, depth: int, *, is_class: bool = False) -> list[Parcel]:
        """`is_class` says that, from where it lies, it is more likely a class than a pupil's."""
        if not item.is_container or item.is_link:
            return [Parcel([item])]
        if depth == signs.DEEPEST or (item.path and item.path.parts[-2:] == GRADESCOPE):
            return [Parcel([item])]
        if item.fault:  # The parts of a bomb are not taken for pupils.
            return [Parcel([item], not (item.is_packed and PAST_THE_LIMIT in item.fault))]
        inside = item.inside
        is_class = is_class and not signs.is_clone(inside)
        if not signs.is_workspace(inside):
            inside = signs.list_candidates(inside)
        parcels = self._wrap_up(item, inside, depth + 1, is_class=is_class)
        whole = [Parcel([item], any(parcel.has_work for parcel in parcels))]
        if not self._is_shared(item, inside, parcels, is_class):
            return whole
        parcels = self._share_out(parcels, depth + 1)
        is_named_inside = any(parcel.sender or parcel.items[0].is_archive for parcel in parcels)
        if len(parcels) == 1 and item.is_archive and not is_named_inside:
            return whole  # ann.zip says more than the name of the one folder in it.
        return parcels or whole

    def _is_shared(
        self, folder: Item, inside: list[Item], parcels: list[Parcel], is_class: bool
    ) -> bool:
        """Whether it holds pupils, rather than one pupil's files."""
        works = [parcel for parcel in parcels if parcel.has_work]
        if any(parcel.sender for parcel in works):
            return True
        if signs.is_workspace(inside):
            spares = ("", signs.USUAL_NAME, signs.get_original_name(folder))
            firsts = [parcel.items[0] for parcel in works if parcel.items[0] in inside]
            others = [item for item in firsts if signs.get_original_name(item) not in spares]
            # Where a pupil is expected, one more workspace is taken for a spare, by any name.
            return len(others) > (0 if is_class and not signs.has_usual_name(folder) else 1)
        if len(works) > 1:
            return True
        if works:
            is_a_project = folder.holds(*SETTINGS_FILES) and not signs.is_the_tutors(
                works[0].items[0].inside
            )
            return is_class and not is_a_project and not signs.has_usual_name(works[0].items[0])
        return is_class and not any(
            signs.is_code(item) or item.name in signs.TEST_FOLDERS for item in inside
        )

    def _wrap_up(
        self, folder: Item, inside: list[Item], depth: int, *, is_class: bool
    ) -> list[Parcel]:
        """Put each item of a folder in a parcel: by its stamp, or else by looking into it."""
        parts = [item.name for item in inside if signs.is_a_part(item)]
        stamps = read_stamps([item.name for item in inside], parts)
        parcels = _wrap_by_sender(
            {item: stamps[item.name] for item in inside if item.name in stamps}
        )
        rest = [item for item in inside if item.name not in stamps]
        if signs.is_workspace(rest):  # It may have been unpacked among others.
            own = list(filter(signs.is_part_of_a_workspace, rest))
            parcels.append(Parcel([replace(folder, is_folder=True, inside=own)], has_work=True))
            rest = [item for item in rest if item not in own]
        is_wrapper = not parcels and sum(not _is_paperwork(item) for item in rest) == 1
        parcels += self._split_each(rest, depth, are_classes=is_class and is_wrapper)
        return parcels

    def _split_each(self, items: list[Item], depth: int, *, are_classes: bool) -> list[Parcel]:
        found = {item: self._split(item, depth, is_class=are_classes) for item in items}
        single = [item for item in items if item.is_container and len(found[item]) == 1]
        if sum(len(parcels) > 1 for parcels in found.values()) >= len(single):
            # Among groups, a folder with just one workspace is a small group.
            found |= {item: self._split(item, depth, is_class=True) for item in single}
        folders = {item.name: item for item in items if item.is_folder}
        for item in items:  # A folder's own zip, or its backup, goes in its parcel.
            original = folders.get(signs.get_original_name(item), item)
            if item is not original and len(found[item]) == len(found[original]) == 1:
                [copy] = found.pop(item)
                [parcel] = found[original]
                parcel.items += copy.items
                parcel.has_work |= copy.has_work
        return [parcel for parcels in found.values() for parcel in parcels]

    def _share_out(self, parcels: list[Parcel], depth: int) -> list[Parcel]:
        """Links are followed only here, between pupils, and only to what was not given already."""
        shared = []
        for parcel in parcels:
            item = parcel.items[0]
            if item.path and item.is_link and len(parcel.items) == 1:
                if not item.path.exists() or self._claim(get_real_path(item.path)):
                    target = self._read(item.path, item.label)
                    stamps = {target: parcel.stamps[item]} if parcel.sender else {}
                    shared += _wrap_by_sender(stamps) or self._split(target, depth)
            elif parcel.sender or not _is_paperwork(item):
                shared.append(parcel)
        return shared

    def _claim(self, path: Path) -> bool:
        if any(path.is_relative_to(one) or one.is_relative_to(path) for one in self._given):
            return False
        self._given.add(path)
        return True


def _wrap_by_sender(stamps: dict[Item, Stamp]) -> list[Parcel]:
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
