"""What `kata hunt` prints: a page, or JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from textwrap import dedent

from bulls_cows.dialogue.program import make_runnable
from bulls_cows.kata.hunt import HuntedBug, KataHunt
from bulls_cows.mutation.inside.search import Example
from bulls_cows.mutation.planter import Mutant
from bulls_cows.pluralize import pluralize
from bulls_cows.verdicts.quoting import as_block, as_code, as_text
from bulls_cows.verdicts.verdict import Page, Verdict

LONGEST_WITH_LABEL = 56  # A longer line of code gets its label above it.
LONGEST_IN_A_SENTENCE = 50  # A longer example is set out as a table.
LONGEST_RESULT = 200
MOST_STRETCHES = 8
UNSEEN = "The tests start other processes or watch their own lines, so I cannot tell which run."


def get_page(hunt: KataHunt) -> Page:
    if hunt.refusal:
        return Page("", "", hunt.refusal.advice, hunt.refusal)
    blocks = [*_show_missed(hunt), *_show_never_run(hunt), *_show_doubtful(hunt)]
    return Page(
        "",
        "\n\n".join([*blocks, *map(as_text, _list_gaps(hunt))]),
        "" if hunt.passed else "Add a test for the first of these, and hunt again.",
        Verdict(hunt.passed, _count(hunt)),
        is_task_last=True,
        cut_note="(There is more. To see it all, run: kata hunt)",
    )


def export_hunt(hunt: KataHunt) -> dict[str, object]:
    never_run = [_say_never_run(path, lines) for path, lines in hunt.never_run.items()]
    message = " ".join([_count(hunt), *never_run, *_list_gaps(hunt)])
    if hunt.refusal:
        message = make_runnable(f"{hunt.refusal.message} {hunt.refusal.advice}".strip())
    return {
        "valid": hunt.refusal is None,
        "caught": hunt.caught,
        "total": len(hunt.bugs),
        "message": message,
        "bugs": list(map(_export_bug, hunt.bugs)),
    }


def _export_bug(hunted: HuntedBug) -> dict[str, object]:
    bug = hunted.bug
    test = hunted.caught_by
    return {
        "file": bug.file,
        "line": bug.line,
        "old": bug.old,
        "new": bug.new,
        "caught_by": (test.without_case or test.file or "pytest") if test else None,
        "example": asdict(hunted.example) if hunted.example else None,
    }


def _count(hunt: KataHunt) -> str:
    if not hunt.bugs:
        return "I found no place for a bug in this code."
    return f"Your tests caught {hunt.caught} of {pluralize(len(hunt.bugs), 'bug')}."


def _show_missed(hunt: KataHunt) -> Iterator[str]:
    """One test often catches all the bugs of a line, so only the simplest of them is shown."""
    missed = [hunted for hunted in hunt.bugs if hunted.example and not hunted.is_never_run]
    for place, group in groupby(missed, lambda hunted: _get_place(hunted.bug)):
        on_this_line = list(group)
        hunted = min(on_this_line, key=_weigh)
        count = len(on_this_line)
        lead = "a bug that no test notices:"
        if count > 1:
            lead = f"{count} bugs that no test notices, such as:"
        assert hunted.example
        yield (
            f"{as_text(place)} has {lead}\n{as_block(_compare(hunted.bug))}\n"
            f"{_show_example(hunted.example)}Which is right? Test it."
        )


def _show_never_run(hunt: KataHunt) -> Iterator[str]:
    for path, stretches in hunt.never_run.items():
        text = as_text(_say_never_run(path, stretches))
        there = [one for one in hunt.bugs if one.is_never_run and one.bug.file == path]
        if first := next((one for one in there if one.example and one.bug.function), None):
            assert first.example
            text += f" {as_code(first.example.call)} would run line {first.bug.line}."
        yield text


def _show_doubtful(hunt: KataHunt) -> Iterator[str]:
    doubtful = [
        hunted.bug
        for hunted in hunt.bugs
        if not (hunted.caught_by or hunted.example or hunted.is_never_run)
    ]
    if doubtful:
        listing = as_block("\n".join(f"{_get_place(bug)}\n{_compare(bug)}" for bug in doubtful))
        these = "This bug" if len(doubtful) == 1 else f"These {len(doubtful)} bugs"
        yield f"{these} got through too, but may be harmless. I found no example:\n{listing}"


def _list_gaps(hunt: KataHunt) -> Iterator[str]:
    if hunt.left_out:
        count = pluralize(hunt.left_out, "bug")
        yield f"The count leaves out {count} with which the tests did not come to an end."
    yield from (f"Python cannot read {path}, so it got no bugs." for path in hunt.unreadable)
    for hunted in (one for one in hunt.bugs if one.denial and not one.caught_by):
        yield f"A bug at {_get_place(hunted.bug)} tried to {hunted.denial}, and was stopped."
    if not hunt.has_seen_all:
        yield UNSEEN


def _say_never_run(path: str, stretches: list[range]) -> str:
    names = [f"{one[0]}-{one[-1]}" if len(one) > 1 else str(one[0]) for one in stretches]
    if len(names) == 1 and len(stretches[0]) == 1:
        return f"{path}:{names[0]} is never run by a test."
    more = " and others" if len(names) > MOST_STRETCHES else ""
    return f"{path}:{', '.join(names[:MOST_STRETCHES])}{more} are never run by a test."


def _compare(bug: Mutant) -> str:
    lines = dedent(f"{bug.old}\n{bug.new}").split("\n")
    width = max(map(len, lines))
    if len(lines) == 2 and width <= LONGEST_WITH_LABEL:
        return f"    {lines[0]:{width}}    yours\n    {lines[1]:{width}}    with the bug"
    indented = [f"    {line}" for line in lines]
    count = bug.old.count("\n") + 1
    return "\n".join(["  yours:", *indented[:count], "  with the bug:", *indented[count:]])


def _show_example(example: Example) -> str:
    call = example.call
    yours = _cut_short(example.yours)
    bugged = _cut_short(example.bugged)
    all_three = call + yours + bugged
    if len(all_three) > LONGEST_IN_A_SENTENCE or "`" in all_three:
        return as_block(f"{call}\n    yours:         {yours}\n    with the bug:  {bugged}") + "\n"
    verb = "" if yours.startswith("raises ") else "gives "
    other_verb = "" if verb or bugged.startswith("raises ") else "gives "
    return (
        f"{as_code(call)} {verb}{_quote_result(yours)}, "
        f"and with the bug {other_verb}{_quote_result(bugged)}. "
    )


def _cut_short(result: str) -> str:
    return result if len(result) <= LONGEST_RESULT else f"{result[:LONGEST_RESULT]}..."


def _quote_result(result: str) -> str:
    error = result.removeprefix("raises ")
    return as_code(result) if error == result else f"raises {as_code(error)}"


def _weigh(hunted: HuntedBug) -> int:
    assert hunted.example
    return sum(map(len, asdict(hunted.example).values()))


def _get_place(bug: Mutant) -> str:
    return f"{bug.file}:{bug.line}"
