"""Look inside one pupil's parcel, and lay out the workspace that is to be marked."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bulls_cows.classroom import signs
from bulls_cows.classroom.archives import describe_error
from bulls_cows.classroom.items import Browser, Item
from bulls_cows.classroom.names import Sender, Stamp
from bulls_cows.classroom.split import Parcel
from bulls_cows.classroom.unpack import unpack
from bulls_cows.learn.workspace.progress import FILE
from bulls_cows.running.errors import TutorError

NONE_HERE = "there is no workspace in it"
NO_STAMP = Stamp(Sender(""))
MAX_NAMED = 5  # In one message.


@dataclass(frozen=True)
class HandIn:
    workspace: str  # Where it was found.
    name: str  # The pupil's.
    root: Path | None  # None if there is no workspace. Then `problem` says why.
    problem: str = ""
    notes: tuple[str, ...] = ()  # Facts that cost nothing.
    is_whole: bool = True  # False if something was lost that a mark could depend on.


class _Find(NamedTuple):
    """A workspace, or else a file or folder that is in none."""

    item: Item
    where: str  # The way to it, as far as the first archive.
    stamp: Stamp
    is_workspace: bool = False
    has_progress: bool = False
    loss: str = ""  # Why it cannot be read, if it might have held a workspace.


@contextmanager
def open_parcel(parcel: Parcel) -> Iterator[HandIn]:
    """The workspace is a copy, which lasts until this closes. What fails becomes `problem`."""
    with ExitStack() as stack:
        try:
            folder = TemporaryDirectory(dir=parcel.scratch, ignore_cleanup_errors=True)
            hand_in = _lay_out(parcel, Path(stack.enter_context(folder)))
        except (OSError, TutorError) as error:
            problem = describe_error(error)
            if isinstance(error, OSError):
                problem = f"it could not be copied to a temporary folder: {problem}"
            hand_in = HandIn(parcel.items[0].label, parcel.name, None, problem, is_whole=False)
        yield hand_in


def _lay_out(parcel: Parcel, scratch: Path) -> HandIn:
    browser = Browser(scratch, parcel.ignored, sum(item.size for item in parcel.items))
    stamps = {item: parcel.stamps.get(item, NO_STAMP) for item in parcel.items}
    finds = [
        find
        for item, stamp in stamps.items()
        if not stamp.is_receipt
        for find in _search(_Find(item, item.label, stamp), browser, 0)
    ]
    workspaces = [find for find in finds if find.is_workspace]
    if not workspaces:
        return _explain_absence(parcel, finds)
    chosen = max(workspaces, key=_rank)
    root = scratch / "workspace"
    left_out = unpack(chosen.item, browser, root)
    newer = [find for find in finds if find.loss and find.stamp.attempt > chosen.stamp.attempt]
    problems = [f"a later attempt, {find.item.name}, is lost: {find.loss}" for find in newer]
    problems += [str(part) for part in left_out if part.matters]
    notes = _make_notes(chosen, finds, list(stamps.values()))
    notes += _shorten([str(part) for part in left_out if not part.matters])
    problem = "; ".join(_shorten(problems))
    return HandIn(chosen.where, parcel.name, root, problem, tuple(notes), is_whole=not problems)


def _search(find: _Find, browser: Browser, depth: int, is_packed: bool = False) -> list[_Find]:
    item = find.item
    if not item.is_container:
        return [find._replace(loss=item.fault)]
    if depth > signs.DEEPEST:
        return [find._replace(loss=f"it is more than {signs.DEEPEST} folders deep")]
    try:
        inside = browser.look_in(item)
    except TutorError as error:
        return [find._replace(loss=str(error))]
    if signs.is_workspace(inside, browser):
        folder = replace(item, is_folder=True, chosen=tuple(inside)) if item.is_archive else item
        has_progress = any(one.name == FILE for one in inside)
        return [find._replace(item=folder, is_workspace=True, has_progress=has_progress)]
    is_packed = is_packed or item.is_archive
    finds = []
    for one in signs.list_candidates(inside):
        within = _Find(one, find.where if is_packed else one.label, find.stamp)
        finds += _search(within, browser, depth + 1, is_packed)
    return finds


def _rank(find: _Find) -> tuple[str, int, bool, bool, int]:
    """The latest is best, then one that is no spare copy, has a progress file, and lies on top."""
    parts = find.item.label.split("/")
    is_spare = any(map(signs.is_spare, parts))
    return find.stamp.attempt, find.stamp.upload, not is_spare, find.has_progress, -len(parts)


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
    where = next((one for one in parcel.items if one.is_container), parcel.items[0]).label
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
        notes.append(f"it holds {workspaces} workspaces, and {chosen.item.label} was marked")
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
