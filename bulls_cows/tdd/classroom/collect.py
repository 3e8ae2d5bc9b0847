"""Look inside one pupil's parcel, and read the workspace that is to be marked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from bulls_cows.tdd.classroom import signs
from bulls_cows.tdd.classroom.items import Item
from bulls_cows.tdd.classroom.joining import join
from bulls_cows.tdd.classroom.names import Sender, Stamp
from bulls_cows.tdd.classroom.split import Parcel
from bulls_cows.tdd.classroom.work import read_work
from bulls_cows.tdd.learn.workspace.progress import FILE
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.snapshot import SETTINGS_FILES

NONE_HERE = "there is no workspace in it"
NO_STAMP = Stamp(Sender(""))
MAX_NAMED = 5  # In one message.


@dataclass(frozen=True)
class HandIn:
    workspace: str  # Where it was found.
    name: str  # The pupil's.
    files: Files | None  # None if there is no workspace. Then `problem` says why.
    problem: str = ""
    notes: tuple[str, ...] = ()  # Facts that cost nothing.
    is_whole: bool = True  # False if something was lost that a mark could depend on.


class _Find(NamedTuple):
    """A workspace, or else a file or folder that is in none."""

    item: Item
    where: str  # The way to it, as far as the first archive.
    stamp: Stamp
    is_workspace: bool = False
    loss: str = ""  # Why it cannot be read, if it might have held a workspace.


def open_parcel(parcel: Parcel) -> HandIn:
    stamps = {item: parcel.stamps.get(item, NO_STAMP) for item in parcel.items}
    finds = [
        find
        for item, stamp in stamps.items()
        if not stamp.is_receipt
        for find in _search(_Find(_rename(item, stamp), item.label, stamp), 0)
    ]
    chosen, used = _choose(finds, stamps)
    if chosen is None:
        return _explain_absence(parcel, finds)
    work = read_work(chosen.item)
    finds = [find for find in finds if find not in used]
    problems = [*_list_losses(chosen, finds), *work.losses]
    notes = _make_notes(chosen, finds, list(stamps.values()))
    notes += _shorten(work.notes)
    problem = "; ".join(_shorten(problems))
    return HandIn(
        chosen.where, parcel.name, work.files, problem, tuple(notes), is_whole=not problems
    )


def _choose(finds: list[_Find], stamps: dict[Item, Stamp]) -> tuple[_Find | None, list[_Find]]:
    """Return what is to be marked, and the other finds that have become part of it."""
    code = [find for find in finds if signs.is_code(find.item) and find.item.size]
    pieces = [find for find in finds if find.is_workspace or find in code]
    latest = max((find.stamp.attempt for find in pieces), default="")
    pieces = [find for find in pieces if find.stamp.attempt == latest]
    wholes = [find for find in pieces if find.is_workspace and signs.is_whole(find.item)]
    if not pieces:
        return None, []
    if wholes or all(find.is_workspace for find in pieces):
        best = max(wholes or pieces, key=_rank)
        return _add_other_uploads(best, [find for find in pieces if find not in wholes])
    items = [item for item, stamp in stamps.items() if stamp.attempt == latest]
    items = [item for item in items if not stamps[item].is_receipt]
    items.sort(key=lambda item: stamps[item].upload)
    whole = join([_rename(item, stamps[item]) for item in items])
    used = [find for find in finds if find.stamp.attempt == latest and not find.loss]
    return _Find(whole, items[-1].label, stamps[items[-1]], is_workspace=True), used


def _add_other_uploads(best: _Find, parts: list[_Find]) -> tuple[_Find, list[_Find]]:
    more = [find for find in parts if find.stamp.upload != best.stamp.upload]
    in_order = sorted([best, *more], key=lambda find: find.stamp.upload)
    return best._replace(item=join([find.item for find in in_order])) if more else best, more


def _rename(item: Item, stamp: Stamp) -> Item:
    """Give a loose file the name that it had before a platform stamped it."""
    return replace(item, name=stamp.file) if stamp.file and not item.is_container else item


def _search(find: _Find, depth: int, is_packed: bool = False) -> list[_Find]:
    item = find.item
    if item.fault or not item.is_container:
        return [find._replace(loss=item.fault)]
    if depth > signs.DEEPEST:
        return [find._replace(loss=f"it is more than {signs.DEEPEST} folders deep")]
    if signs.is_workspace(item.inside) and not signs.is_a_test_folder(item):
        return [find._replace(is_workspace=True)]
    is_packed = is_packed or item.is_archive
    inside = signs.list_candidates(item.inside)
    within = [
        _Find(child, find.where if is_packed else child.label, find.stamp) for child in inside
    ]
    finds = [found for below in within for found in _search(below, depth + 1, is_packed)]
    projects = [found.item for found in finds if found.is_workspace]
    if len(projects) == 1 and not signs.is_the_tutors(projects[0].inside):
        # It may be only the package of a project, which has its tests beside the code.
        is_a_package = projects[0] in inside and projects[0].holds("__init__.py")
        is_plain = projects[0] in dict(item.walk()).values() and projects[0].is_folder
        if is_plain and (is_a_package or item.holds("conftest.py", *SETTINGS_FILES)):
            return [find._replace(is_workspace=True)]
    return finds


def _list_losses(chosen: _Find, finds: list[_Find]) -> Iterator[str]:
    for find in (find for find in finds if find.loss):
        if find.stamp.attempt > chosen.stamp.attempt:
            yield f"a later attempt, {find.item.name}, is lost: {find.loss}"
        elif find.stamp.attempt == chosen.stamp.attempt and not signs.is_whole(chosen.item):
            yield f"{find.item.name} may be a part of it, and is lost: {find.loss}"


def _rank(find: _Find) -> tuple[str, int, bool, bool, int]:
    """The latest is best, then one that is no spare copy, has a progress file, and lies on top."""
    parts = find.item.label.split("/")
    is_spare = any(map(signs.is_spare, parts))
    return find.stamp.attempt, find.stamp.upload, not is_spare, find.item.holds(FILE), -len(parts)


def _explain_absence(parcel: Parcel, finds: list[_Find]) -> HandIn:
    lost = [find for find in finds if find.loss]
    if lost:
        is_all = [find.item for find in lost] == parcel.items
        reasons = [f"{find.item.name}: {find.loss}" for find in lost]
        problem = lost[0].loss if is_all and len(lost) == 1 else "; ".join(_shorten(reasons))
    elif finds:
        problem = f"{NONE_HERE}, only {_list_names(finds)}"
    else:
        problem = NONE_HERE
    others = [find for find in finds if not find.loss]
    notes = (f"it also holds {_list_names(others)}",) if lost and others else ()
    where = next((item for item in parcel.items if item.is_container), parcel.items[0]).label
    return HandIn(where, parcel.name, None, problem, notes, is_whole=not lost)


def _make_notes(chosen: _Find, finds: list[_Find], stamps: list[Stamp]) -> list[str]:
    notes = []
    attempts = len({stamp.attempt for stamp in stamps})
    if attempts > 1:
        notes.append(f"it has {attempts} attempts, and that of {chosen.stamp.attempt} was marked")
    if chosen.stamp.is_late:
        notes.append("it was handed in late")
    finds = [find for find in finds if find.stamp.attempt >= chosen.stamp.attempt]
    workspaces = sum(find.is_workspace for find in finds)
    if workspaces > 1:
        notes.append(
            f"it holds {workspaces} workspaces, and {chosen.item.label or chosen.where} was marked"
        )
    others = [find for find in finds if not find.is_workspace]
    if others:
        notes.append(f"it also holds {_list_names(others)}")
    return notes


def _list_names(finds: list[_Find]) -> str:
    names = [f"{find.item.name} ({find.loss})" if find.loss else find.item.name for find in finds]
    return ", ".join(_shorten(names))


def _shorten(texts: list[str]) -> list[str]:
    extra = len(texts) - MAX_NAMED
    return [*texts[:MAX_NAMED], f"and {extra:,} more"] if extra > 0 else texts
