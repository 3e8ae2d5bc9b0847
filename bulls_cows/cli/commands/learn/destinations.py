"""Where `learn report` puts its files. Any clash is settled before the marking begins."""

import os
from argparse import Namespace
from pathlib import Path

from bulls_cows.cli.parser import FailureError
from bulls_cows.tdd.classroom import page_files
from bulls_cows.tdd.classroom.gradebook import Gradebook
from bulls_cows.tdd.classroom.split import Parcel
from bulls_cows.terminal.own_files import require_writable, write_whole

GROUPS_AND_A_ZIP = (
    "These are groups' hand-ins, and some versions of Moodle give a group's page in a zip to the "
    "pupil who has the group's number. Name a folder for --feedback."
)


def require_hand_ins(args: Namespace, given: list[Path]) -> None:
    """A misspelt name must not leave a pupil out of the files that are written."""
    for path in given:
        if (args.output or args.feedback) and not path.exists():
            raise FailureError(f"No workspace was found at {path}, so no file was written.")
        if args.feedback and path.resolve().is_relative_to(args.feedback.resolve()):
            raise FailureError(f"{args.feedback} is or holds the hand-ins. Choose another name.")


def list_own_files(args: Namespace) -> list[Path]:
    """A folder that holds more than pages may be a pupil's, who must not vanish."""
    ours = [path for path in (args.output, args.feedback, args.gradebook) if path]
    if args.feedback and any(path.suffix != ".md" for path in args.feedback.glob("[!.]*")):
        ours.remove(args.feedback)
    return ours


def name_pages(target: Path, parcels: list[Parcel], book: Gradebook | None) -> list[str]:
    """Return the name of each pupil's page, within the folder or the zip."""
    names = [parcel.name for parcel in parcels]
    senders = [parcel.sender for parcel in parcels]
    if not _is_a_zip(target):
        return page_files.name_files(names)
    if book and any(map(book.is_a_group, senders)):
        raise FailureError(GROUPS_AND_A_ZIP)
    known = [sender if not book or book.find(sender) else None for sender in senders]
    return page_files.name_entries(names, known)


def check_destinations(output: Path | None, feedback: Path | None, page_names: list[str]) -> None:
    """Fail if any of the files could not be written, or would replace another."""
    paths = [output] if output else []
    if feedback and feedback.is_file() and not _is_a_zip(feedback):
        raise FailureError(f"--feedback needs a folder, and {feedback} is a file.")
    if feedback:
        pages = [] if _is_a_zip(feedback) else [feedback / name for name in page_names]
        if output and _identify(output) in map(_identify, [feedback, *pages]):
            raise FailureError(f"--output and --feedback would both write {output}.")
        paths += pages if feedback.is_dir() else [feedback]
    for path in paths:
        require_writable(path)


def write_feedback(target: Path, pages: dict[str, bytes]) -> None:
    if _is_a_zip(target):
        write_whole(target, page_files.pack(pages))
        return
    target.mkdir(exist_ok=True)
    for name, page in pages.items():
        write_whole(target / name, page)


def _is_a_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip" and not target.is_dir()


def _identify(path: Path) -> str:
    """On many disks, names that differ only in case are one file."""
    return os.path.realpath(path).casefold()
