"""The files that `learn report` writes. It never replaces a pupil's."""

from argparse import Namespace
from pathlib import Path

from bulls_cows.classroom import feedback, page_files
from bulls_cows.classroom.names import Sender
from bulls_cows.classroom.recheck import ReportEntry
from bulls_cows.cli.parser import FailureError
from bulls_cows.cli.version import VERSION
from bulls_cows.dialogue.program import PROGRAM
from bulls_cows.terminal.whole_files import require_writable, write_whole

MARKER = f"{PROGRAM} {VERSION}"
# How the files that we write begin. Among the hand-ins, no other file is ever replaced.
OUR_BEGINNINGS = ("workspace", '{"score"', feedback.HEADING)
GRADEBOOKS = ("Identifier", "Student", "LastName")


def check_destinations(args: Namespace, given: list[Path]) -> None:
    """Fail now, and not after minutes of marking."""
    if args.output or args.feedback:
        for path in given:
            if not path.exists():
                raise FailureError(f"No workspace was found at {path}, so no file was written.")
    if args.output:
        require_writable(args.output)
        _spare_hand_ins(args.output, given, GRADEBOOKS if args.gradebook else OUR_BEGINNINGS)
    if args.feedback:
        _check_feedback(args.feedback, given)


def list_own_files(args: Namespace) -> list[Path]:
    """A folder that holds more than pages may be a pupil's, who must not vanish."""
    ours = [path for path in (args.output, args.feedback, args.gradebook) if path]
    if args.feedback and any(path.suffix != ".md" for path in args.feedback.glob("[!.]*")):
        ours.remove(args.feedback)
    return ours


def write_feedback(target: Path, entries: list[ReportEntry], senders: list[Sender | None]) -> None:
    names = [entry.row.name for entry in entries]
    pages = [feedback.write_page(entry, MARKER).encode("utf-8", "replace") for entry in entries]
    if _is_a_zip(target):
        places = page_files.name_entries(names, senders)
        write_whole(target, page_files.pack(dict(zip(places, pages, strict=True))))
        return
    paths = [target / name for name in page_files.name_files(names)]
    for path in paths:
        _spare_hand_ins(path, [target], OUR_BEGINNINGS)
    target.mkdir(exist_ok=True)
    for path, page in zip(paths, pages, strict=True):
        write_whole(path, page)


def _check_feedback(target: Path, given: list[Path]) -> None:
    if target.is_dir():
        if any(path.resolve().is_relative_to(target.resolve()) for path in given):
            raise FailureError(f"{target} holds the hand-ins. Name a new folder.")
        return
    if target.exists() and not _is_a_zip(target):
        raise FailureError(f"--feedback needs a folder, and {target} is a file.")
    if target.exists() and not page_files.is_our_zip(target):
        raise FailureError(f"{target} is not a file that I wrote, so I will not replace it.")
    require_writable(target)


def _is_a_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip" and not target.is_dir()


def _spare_hand_ins(target: Path, given: list[Path], beginnings: tuple[str, ...]) -> None:
    is_given = any(target.resolve().is_relative_to(path.resolve()) for path in given)
    if is_given and target.is_file():
        with target.open(encoding="utf-8-sig", errors="replace") as file:
            beginning = file.read(100)
        if beginning and not beginning.startswith(beginnings):
            raise FailureError(f"{target} is not a file that I wrote, so I will not replace it.")
