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

from bulls_cows.classroom import signs
from bulls_cows.classroom.archives import LimitError
from bulls_cows.classroom.items import Browser, Item, find_item, get_real_path, is_litter, tidy
from bulls_cows.classroom.names import Sender, Stamp, choose_names, read_stamps
from bulls_cows.running.errors import TutorError

PAPERWORK = re.compile(r"(?i).*\.csv|readme(\.\w+)?")  # Litter, where it lies beside the pupils.
GRADESCOPE = ("autograder", "submission")


@dataclass(frozen=True)
class Parcel:
    name: str
    items: list[Item]
    stamps: dict[Item, Stamp]
    scratch: Path
    ignored: Collection[Path]


@dataclass
class _Pile:
    """A parcel that has no name yet."""

    items: list[Item]
    has_work: bool = False  # It holds a workspace, or may do so for all that can be seen.
    stamps: dict[Item, Stamp] = field(default_factory=dict)

    @property
    def sender(self) -> Sender | None:
        return next((stamp.sender for stamp in self.stamps.values()), None)


def split_class(
    arguments: list[str], scratch: Path, ignored: Collection[Path] = ()
) -> list[Parcel]:
    """`ignored` is what the report itself writes. `scratch` must last as long as the parcels."""
    ignored = set(map(get_real_path, ignored))
    labels = [label for argument in arguments for label in expand(argument)]
    piles = _Splitter(scratch, ignored).split_arguments(labels)
    piles.sort(key=lambda pile: _get_parts(pile.items[0]))
    names = choose_names([(_get_parts(pile.items[0]), pile.sender) for pile in piles])
    return [
        Parcel(name, pile.items, pile.stamps, scratch, ignored)
        for name, pile in zip(names, piles, strict=True)
    ]


def expand(argument: str) -> list[str]:
    """A shell on Windows leaves ~ and wildcards to the program."""
    argument = os.path.expanduser(argument)  # noqa: PTH111 - Path's own can raise
    if os.path.lexists(argument):
        return [argument]
    return sorted(glob.glob(argument)) or [argument]  # noqa: PTH207 - Path's needs a relative one


def _get_parts(item: Item) -> list[str]:
    """A label such as . does not end in the folder's name."""
    return [*PurePath(item.label).parts[:-1], item.name or item.label]


def _follow(path: Path, label: str) -> Item:
    item = find_item(path, label, follow_link=True)
    name = Path(os.path.abspath(path)).name  # noqa: PTH100 - Path's own keeps .., or follows links
    return replace(item, name=tidy(name), path=get_real_path(path))


def _is_paperwork(item: Item) -> bool:
    return not item.is_container and not item.fault and bool(PAPERWORK.fullmatch(item.name))


class _Splitter:
    def __init__(self, scratch: Path, ignored: Collection[Path]) -> None:
        self._scratch = scratch
        self._ignored = ignored
        self._given: set[Path] = set()  # The real paths of the arguments, and of links followed.
        self._browser = Browser(scratch, ignored, 0)

    def split_arguments(self, labels: list[str]) -> list[_Pile]:
        """Several from one folder, as `class/*` gives, are shared out as that folder would be."""
        by_path: dict[Path, Item] = {}
        for label in sorted(labels, key=os.path.islink):
            by_path.setdefault(get_real_path(Path(label)), _follow(Path(label), label))
        self._given = set(by_path)
        items = [
            item
            for path, item in by_path.items()
            if item.fault or self._given.isdisjoint(path.parents)
        ]
        found = [item for item in items if not item.fault]
        if len(found) == 1 and not read_stamps([found[0].name]):
            missing = [_Pile([item]) for item in items if item.fault]
            return missing + self._split(found[0], 0, is_class=True)
        folders: dict[Path, list[Item]] = {}
        for item in items:
            if not is_litter(item) and item.path not in self._ignored:
                folders.setdefault(Path(item.label).parent, []).append(item)
        piles = []
        for path, inside in folders.items():
            piles += self._pile_up(_follow(path, str(path)), inside, 0, is_class=False)
        return self._share_out(piles, 0)

    def _split(self, item: Item, depth: int, *, is_class: bool = False) -> list[_Pile]:
        """`is_class` says that, from where it lies, it is more likely a class than a pupil's."""
        if not item.is_container or item.is_link:
            return [_Pile([item])]
        if depth == signs.DEEPEST or (item.path and item.path.parts[-2:] == GRADESCOPE):
            return [_Pile([item])]
        if item.path and item.is_archive:  # Each archive on the disk has a limit of its own.
            self._browser = Browser(self._scratch, self._ignored, item.size)
        try:
            inside = self._browser.look_in(item)
        except TutorError as error:  # The parts of a bomb are not taken for pupils.
            return [_Pile([item], has_work=bool(item.path) or not isinstance(error, LimitError))]
        is_class = is_class and not signs.is_clone(inside)
        if not signs.is_workspace(inside, self._browser):
            inside = signs.list_candidates(inside)
        piles = self._pile_up(item, inside, depth + 1, is_class=is_class)
        whole = [_Pile([item], any(pile.has_work for pile in piles))]
        if not self._is_shared(item, inside, piles, is_class):
            return whole
        piles = self._share_out(piles, depth + 1)
        is_named_inside = any(pile.sender or pile.items[0].is_archive for pile in piles)
        if len(piles) == 1 and item.is_archive and not is_named_inside:
            return whole  # ann.zip says more than the name of the one folder in it.
        return piles or whole

    def _is_shared(
        self, folder: Item, inside: list[Item], piles: list[_Pile], is_class: bool
    ) -> bool:
        """Whether it holds pupils, rather than one pupil's files."""
        works = [pile for pile in piles if pile.has_work]
        if any(pile.sender for pile in works):
            return True
        if signs.is_workspace(inside, self._browser):
            spares = ("", signs.USUAL_NAME, signs.get_original_name(folder))
            firsts = [pile.items[0] for pile in works if not pile.items[0].chosen]
            others = [item for item in firsts if signs.get_original_name(item) not in spares]
            # Where a pupil is expected, one more workspace is taken for a spare, by any name.
            return len(others) > (0 if is_class and not signs.has_usual_name(folder) else 1)
        if len(works) > 1:
            return True
        if works:
            return is_class and not signs.has_usual_name(works[0].items[0])
        return is_class and not any(signs.is_code(item) or item.name == "tests" for item in inside)

    def _pile_up(
        self, folder: Item, inside: list[Item], depth: int, *, is_class: bool
    ) -> list[_Pile]:
        """Put each item of a folder on a pile: by its stamp, or else by looking into it."""
        stamps = read_stamps([item.name for item in inside])
        piles = _pile_by_sender({item: stamps[item.name] for item in inside if item.name in stamps})
        rest = [item for item in inside if item.name not in stamps]
        if signs.is_workspace(rest, self._browser):  # It may have been unpacked among others.
            own = tuple(item for item in rest if signs.is_part_of_a_workspace(item, self._browser))
            piles.append(_Pile([replace(folder, is_folder=True, chosen=own)], has_work=True))
            rest = [item for item in rest if item not in own]
        is_wrapper = not piles and sum(not _is_paperwork(item) for item in rest) == 1
        piles += self._split_each(rest, depth, are_classes=is_class and is_wrapper)
        return piles

    def _split_each(self, items: list[Item], depth: int, *, are_classes: bool) -> list[_Pile]:
        found = {item: self._split(item, depth, is_class=are_classes) for item in items}
        single = [item for item in items if item.is_container and len(found[item]) == 1]
        if sum(len(piles) > 1 for piles in found.values()) >= len(single):
            # Among groups, a folder with just one workspace is a small group.
            found |= {item: self._split(item, depth, is_class=True) for item in single}
        folders = {item.name: item for item in items if item.is_folder}
        for item in items:  # A folder's own zip, or its backup, goes on its pile.
            original = folders.get(signs.get_original_name(item), item)
            if item is not original and len(found[item]) == len(found[original]) == 1:
                [copy] = found.pop(item)
                [pile] = found[original]
                pile.items += copy.items
                pile.has_work |= copy.has_work
        return [pile for piles in found.values() for pile in piles]

    def _share_out(self, piles: list[_Pile], depth: int) -> list[_Pile]:
        """Links are followed only here, between pupils, and only to what was not given already."""
        shared = []
        for pile in piles:
            item = pile.items[0]
            if item.path and item.is_link and len(pile.items) == 1:
                target = _follow(item.path, item.label)
                if target.fault or self._claim(get_real_path(item.path)):
                    stamps = {target: pile.stamps[item]} if pile.sender else {}
                    shared += _pile_by_sender(stamps) or self._split(target, depth)
            elif pile.sender or not _is_paperwork(item):
                shared.append(pile)
        return shared

    def _claim(self, path: Path) -> bool:
        if any(path.is_relative_to(one) or one.is_relative_to(path) for one in self._given):
            return False
        self._given.add(path)
        return True


def _pile_by_sender(stamps: dict[Item, Stamp]) -> list[_Pile]:
    """One loose file whose name looks like a stamp, such as a screenshot's, is not yet work."""
    piles: dict[Sender, _Pile] = {}
    for item, stamp in stamps.items():
        pile = piles.setdefault(stamp.sender, _Pile([]))
        pile.items.append(item)
        pile.stamps[item] = stamp
    for pile in piles.values():
        pile.has_work = len(piles) > 1 or any(item.is_container for item in pile.items)
    return list(piles.values())
