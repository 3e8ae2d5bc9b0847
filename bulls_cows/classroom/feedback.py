"""A page for each pupil. It gives no solution, and names nobody else."""

import re
import unicodedata
from collections.abc import Iterator

from bulls_cows.classroom.marking import FOR_CODE, FOR_TESTS, NO_TEST, LessonResult, Loss
from bulls_cows.classroom.names import number_repeats
from bulls_cows.classroom.recheck import ReportEntry, round_mark
from bulls_cows.verdicts.quoting import as_block, as_text

HEADING = "# Feedback for "
SCHEME = (
    f"In each lesson, right code with a test that passes earns {FOR_CODE} points. Your tests earn "
    f"up to {FOR_TESTS} more: they are run on wrong versions of the code, and catch such a bug by "
    "failing on it."
)
LONGEST_FILE_NAME = 50  # In characters, of which each may take four bytes.
WINDOWS_DEVICE = r"(?i)con|prn|aux|nul|com\d|lpt\d"


def write_page(entry: ReportEntry) -> str:
    row = entry.row
    blocks = [HEADING + as_text(row.name)]
    if row.mark is None:
        blocks.append(as_text(explain_lack_of_mark(row.problem)))
    else:
        mean = ", the mean of the lessons below" if len(entry.results) > 1 else ""
        blocks.append(f"Your mark is **{row.mark} of 100**{mean}.")
    checked = [result for result in entry.results if result.mark is not None]
    if checked:
        blocks.append(SCHEME)
    for result in checked:
        blocks.append(f"## {as_text(result.lesson.name)}: {round_mark(result.mark)} of 100")
        for reason, details in list_losses(result):
            blocks.append(_as_prose(reason))
            blocks += [as_block(details)] if details else []
    return "\n\n".join(blocks) + "\n"


def explain_lack_of_mark(problem: str) -> str:
    return f"Your work has no mark yet, since it could not be checked: {problem.removesuffix('.')}."


def list_losses(result: LessonResult) -> Iterator[Loss]:
    """Say what each half of a lesson's mark earned, and the reason for each point lost."""
    if not result.is_begun and result.code_loss:
        yield from dict.fromkeys([NO_TEST, result.code_loss])
        return
    if result.code_loss:
        reason, details = result.code_loss
        yield Loss(f"Code: 0 of {FOR_CODE}. {reason}", details)
    else:
        yield Loss(f"Code: {FOR_CODE} of {FOR_CODE}. No input was found that breaks a rule.")
    total = len(result.lesson.bugs)
    points = round_mark(FOR_TESTS * result.caught / total)
    yield Loss(f"Tests: {points} of {FOR_TESTS}. They caught {result.caught} of {total} bugs.")
    missed = [catch.bug for catch in result.catches if catch.test is None]
    if missed:
        lines = dict.fromkeys(f"- {' '.join(bug.hints[:2])}" for bug in missed)
        yield Loss("\n".join(["These got through, each with the rule that it breaks:", "", *lines]))
    if result.test_loss and result.caught < total and result.test_loss != result.code_loss:
        yield result.test_loss


def name_files(names: list[str]) -> list[str]:
    """Keep only letters and digits, so that no name can choose a folder. No two are alike."""
    stems = []
    for name in names:
        words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name))
        stem = "-".join(words)[:LONGEST_FILE_NAME]
        if not stem or re.fullmatch(WINDOWS_DEVICE, stem):
            stem = f"pupil-{stem}".rstrip("-")
        stems.append(stem)
    return [f"{stem}.md" for stem in number_repeats(stems, "{}-{}")]


def _as_prose(reason: str) -> str:
    """Our own words put a name in backticks, which may stay. All else is text."""
    escaped = "\n".join(map(as_text, reason.split("\n")))
    return re.sub(r"\\`([\w.() =]+)\\`", r"`\1`", escaped)
