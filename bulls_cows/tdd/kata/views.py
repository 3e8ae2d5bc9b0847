"""What `kata` prints: a page, or JSON."""

from collections.abc import Sequence

from bulls_cows.pluralize import pluralize
from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.tdd.kata.check import KataCheck
from bulls_cows.tdd.kata.project import Project
from bulls_cows.tdd.verdicts.directions import Directions
from bulls_cows.tdd.verdicts.quoting import as_code, as_text
from bulls_cows.tdd.verdicts.verdict import Light, Page


def get_page(project: Project, checked: KataCheck, lights: Sequence[Light] = ()) -> Page:
    items = [f"- {_as_markdown(slip.text)}" for slip in checked.slips]
    return Page(
        f"Kata: {remove_control_codes(project.root.name)}",
        "\n".join([f"**{pluralize(len(items), 'slip')}:**", *items]) if items else "",
        checked.verdict.advice,
        checked.verdict,
        lights=tuple(lights),
        is_task_last=True,
        cut_note="(Press s for all the slips.)" if items else "",
    )


def export_check(checked: KataCheck, directions: Directions) -> dict[str, object]:
    verdict = checked.verdict
    return {
        "light": verdict.light,
        "message": directions.rewrite(verdict.message),
        "details": verdict.details,
        "advice": directions.rewrite(verdict.advice),
        "slips": [{"test": slip.test, "text": slip.text} for slip in checked.slips],
    }


def _as_markdown(text: str) -> str:
    """A slip holds the user's own names, and its only markup is code between backticks."""
    parts = text.split("`")
    if len(parts) % 2 == 0:
        return as_text(text)
    return "".join(as_code(part) if n % 2 else _as_words(part) for n, part in enumerate(parts))


def _as_words(text: str) -> str:
    """Escaping strips the spaces at both ends, which stand beside the code."""
    return " ".join(map(as_text, text.split(" ")))
