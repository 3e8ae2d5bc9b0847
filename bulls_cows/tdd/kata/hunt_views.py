"""What `kata hunt` prints: a page, or JSON."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from textwrap import dedent, wrap
from typing import NamedTuple

from bulls_cows.pluralize import pluralize
from bulls_cows.tdd.kata.hunt import STEADY_IT, KataHunt
from bulls_cows.tdd.mutation.hunt import MutantResult
from bulls_cows.tdd.mutation.planter import Mutant
from bulls_cows.tdd.running.job import Edit
from bulls_cows.tdd.running.source import PYTHON_VERSION
from bulls_cows.tdd.search.finder import Crash, Finding, Paste, Target, join_pastes
from bulls_cows.tdd.verdicts.directions import Directions, make_runnable
from bulls_cows.tdd.verdicts.quoting import as_block, as_code, as_text, name_a_few
from bulls_cows.tdd.verdicts.verdict import Light, Page, Verdict

ROWS = 24  # The last one counted is empty, and takes a prompt or the keys.
WIDTH = 76
LONG_TEST_ROWS = 11
LONGEST_RESULT = 60
LONGEST_WITH_LABEL = 58  # A longer line of code gets its label in front.
SEE_ALL = "To see all, with the fewest tests to paste: `bulls-cows kata hunt --all`"


class _Forms(NamedTuple):
    """One finding, at three lengths. One that was not searched has only the shortest."""

    whole: str
    without_the_bug: str
    line: str


def get_page(hunt: KataHunt, *, shows_all: bool = False) -> Page:
    if hunt.refusal:
        return Page("", "", hunt.refusal.advice, hunt.refusal)
    verdict = _get_verdict(hunt)
    findings = _list_findings(hunt)
    blocks = [*map(_show_crash, hunt.crashes), *(finding.whole for finding in findings)]
    advice = _advise(hunt)
    if hunt.fewest:
        blocks.append(_show_block(hunt.fewest))
    elif not shows_all:
        room = ROWS - _count_rows(f"Not yet. {verdict.message}") - _count_rows(f"Next: {advice}")
        is_whole = all(gap.was_searched for gap in (*hunt.never_run, *hunt.survivors.values()))
        if not is_whole or sum(map(_count_rows, blocks)) > room:
            blocks = _fit(hunt.crashes, findings, room)
        if findings and not set(findings[0][:2]) & set(blocks):
            advice = "See each in full, with the command above."
    return Page("", "\n\n".join(blocks), advice, verdict, is_task_last=True, cut_note="")


def get_block_page(hunt: KataHunt) -> Page:
    """Return a page with nothing but the tests to paste. It may be longer than the screen."""
    block = _show_block(hunt.fewest)
    return Page("", block, _advise(hunt), _get_verdict(hunt), is_task_last=True, cut_note="")


def _get_verdict(hunt: KataHunt) -> Verdict:
    message = f"{hunt.light.capitalize()}: {' '.join([_count(hunt), *_list_remarks(hunt)])}"
    return Verdict(hunt.light is Light.GREEN, message, light=hunt.light)


def _show_block(pastes: list[Paste]) -> str:
    lead = f"Add {pluralize(len(pastes), 'test')} to the end of {as_text(pastes[0].test.file)}:"
    return f"{lead}\n{as_block(join_pastes(pastes).rstrip())}"


def export_hunt(hunt: KataHunt, directions: Directions) -> dict[str, object]:
    never_run = [f"{_say_never_run(gap.target)}." for gap in hunt.never_run]
    stopped = [_say_stopped(mutant, hunt.results[mutant]) for mutant in hunt.survivors]
    message = " ".join([_count(hunt), *never_run[:8], *filter(None, stopped), *_list_remarks(hunt)])
    if hunt.refusal:
        message = directions.rewrite(f"{hunt.refusal.message} {hunt.refusal.advice}".strip())
    return {
        "valid": hunt.refusal is None,
        "light": hunt.light,
        "caught": hunt.caught,
        "total": len(hunt.results),
        "message": message,
        "bugs": [
            _export_mutant(mutant, result, hunt.survivors.get(mutant))
            for mutant, result in hunt.results.items()
        ],
        "lines": [
            {"file": gap.target.file, "line": gap.target.first_line, **_export_gap(gap)}
            for gap in hunt.never_run
        ],
        "crashes": [
            {
                "file": crash.file,
                "line": crash.line,
                "calls": "\n".join(crash.imports + crash.body),
                "error": crash.error or None,
            }
            for crash in hunt.crashes
        ],
        "flaky": [test.name for test in hunt.flaky],
        "accepted": hunt.accepted,
    }


def _export_mutant(mutant: Mutant, result: MutantResult, gap: Finding | None) -> dict[str, object]:
    test = result.catch.test if result.catch else None
    caught_by = (test.label or "pytest") if test else None
    return {**asdict(mutant.edit), "caught_by": caught_by, **_export_gap(gap)}


def _export_gap(gap: Finding | None) -> dict[str, object]:
    example = gap.witness.example if gap and gap.witness else None
    return {
        "example": example and asdict(example),
        "test": gap.paste.source if gap and gap.paste else None,
    }


def _count(hunt: KataHunt) -> str:
    if not hunt.results:
        return "I found no place for a bug in this code."
    return f"Your tests caught {hunt.caught} of {pluralize(len(hunt.results), 'bug')}."


def _list_remarks(hunt: KataHunt) -> Iterator[str]:
    if hunt.flaky:
        names = name_a_few(list(dict.fromkeys(test.function for test in hunt.flaky)), 3)
        yield f"Flaky, since it passes and fails on the same code, and so left out: {names}."
    if hunt.accepted:
        yield f"You have accepted {pluralize(hunt.accepted, 'line')}."
    if hunt.left_out:
        yield f"The count leaves out {hunt.left_out} with which the tests did not come to an end."
    if hunt.unreadable:
        yield (
            f"Python {PYTHON_VERSION} cannot read {name_a_few(hunt.unreadable, 3)}, "
            "which got no bugs."
        )


def _advise(hunt: KataHunt) -> str:
    if len(hunt.fewest) > 1:
        return "Are the expected results right? Then paste the tests. If not, fix the code."
    if any(gap.paste for gap in (*hunt.survivors.values(), *hunt.never_run)):
        return "Is the expected result right? Then paste the test. If not, fix the code."
    if hunt.never_run or hunt.unseen:
        return "Write a test that runs those lines, or delete them if nothing needs them."
    if hunt.survivors:
        return (
            "Write a test that fails with the bug. Only if no input can tell the two lines apart, "
            "end yours with `# pragma: no mutate`."
        )
    if hunt.flaky:
        return STEADY_IT
    if hunt.unreadable:
        return "Fix that file, or name the others to hunt in."
    return (
        "" if hunt.light is Light.GREEN else "Write more of the code, test first, and hunt again."
    )


def _list_findings(hunt: KataHunt) -> list[_Forms]:
    """First come the tests that are plain and catch the most."""
    by_test: dict[object, list[Finding]] = {}
    for gap in (*hunt.never_run, *hunt.survivors.values()):
        is_covered = (
            gap.target.edit
            and not gap.paste
            and any(lines.target.holds(gap.target) for lines in hunt.never_run)
        )
        if not is_covered:
            by_test.setdefault(gap.paste or gap.target, []).append(gap)
    stopped = {mutant.edit: _say_stopped(mutant, hunt.results[mutant]) for mutant in hunt.survivors}
    for gaps in by_test.values():  # The one that the test was found for can say the most.
        gaps.sort(key=lambda gap: bool(gap.target.edit and gap.witness and not gap.witness.bugged))
    groups = sorted(by_test.values(), key=_rank)
    findings = [
        _Forms(
            _show(gaps, stopped, hunt.fewest),
            _show(gaps, stopped, hunt.fewest, with_the_bug=False),
            _summarize(gaps),
        )
        for gaps in groups
    ]
    unseen = (
        f"I cannot tell whether {_name_lines(lines)} runs: the tests start other processes, "
        "or use a tracer of their own."
        for lines in hunt.unseen
    )
    return findings + [_Forms(*[as_text(sentence)] * 3) for sentence in unseen]


def _rank(gaps: list[Finding]) -> tuple[object, ...]:
    first = gaps[0]
    if not first.paste or not first.witness:
        return 1, not first.was_searched, bool(first.target.edit)
    return (
        0,
        _count_rows(first.paste.source) > LONG_TEST_ROWS,
        first.witness.penalty >= 1,
        -len(gaps),
        len(first.paste.source),
    )


def _show(
    gaps: list[Finding], stopped: dict[Edit, str], block: list[Paste], *, with_the_bug: bool = True
) -> str:
    """A test that is in the block at the end of the page is only named."""
    gap = gaps[0]
    edit = gap.target.edit
    if not gap.was_searched:
        return ""
    parts = [f"{as_text(_summarize(gaps))}{':' if edit and with_the_bug else '.'}"]
    if edit and with_the_bug:
        parts.append(as_block(_compare(edit)))
    if gap.paste and gap.paste in block:
        parts.append(f"{as_code(gap.paste.test.name)} below {'catches' if edit else 'runs'} it.")
    elif gap.paste:
        parts.append(f"A test to add to {as_text(gap.paste.test.file)}.{_say_bugged(gap)}")
        parts.append(as_block(join_pastes([gap.paste]).rstrip()))
    elif edit and stopped[edit]:
        parts.append(as_text(stopped[edit]))
    elif gap.obstacle:
        parts.append(f"I have no test for it, since {as_text(gap.obstacle)}.")
    elif gap.tries > 1:
        parts.append(
            f"I tried {gap.tries} variations of your tests' calls, and found no test for it."
        )
    else:
        parts.append("I could not search for a test, since I cannot make the calls myself.")
    return "\n".join(parts)


def _say_bugged(gap: Finding) -> str:
    if not (gap.target.edit and gap.witness and gap.witness.bugged):
        return ""
    verb, _, result = gap.witness.bugged.partition(" ")
    is_words = result == "nothing"
    return (
        f" With the bug it {verb} {as_text(result) if is_words else as_code(_cut_short(result))}."
    )


def _summarize(gaps: list[Finding]) -> str:
    target = gaps[0].target
    if not target.edit:
        return _say_never_run(target)
    more = f", and {len(gaps) - 1} like it" if len(gaps) > 1 else ""
    return f"A bug planted at {target.file}:{target.edit.line} gets through{more}"


def _show_crash(crash: Crash) -> str:
    outcome = (
        f"raises {as_code(_cut_short(crash.error))}" if crash.error else "does not seem to end"
    )
    lead = f"Is this meant? Your own code {outcome}, at {as_text(crash.file)}:{crash.line}, on"
    if len(crash.body) == 1:
        return f"{lead} {as_code(crash.body[0])}"
    return f"{lead} this:\n{as_block(chr(10).join(f'    {line}' for line in crash.body))}"


def _name_crash(crash: Crash) -> str:
    outcome = (
        f"can raise {as_code(crash.error.partition(':')[0])}" if crash.error else "may not end"
    )
    return f"Is this meant? Your own code {outcome}, at {as_text(crash.file)}:{crash.line}."


def _fit(crashes: list[Crash], findings: list[_Forms], room: int) -> list[str]:
    """Keep a crash, as many findings in full as fit, and then as many in a line each."""
    room -= _count_rows(make_runnable(SEE_ALL))
    first = _count_rows(findings[0].whole) if findings else 0
    blocks = list(map(_show_crash, crashes[:1]))
    if crashes and _count_rows(_name_crash(crashes[0])) <= room - first < _count_rows(blocks[0]):
        blocks = [_name_crash(crashes[0])]  # Then there is room for a test to paste.
    room -= sum(map(_count_rows, blocks))
    rest = list(findings)
    if rest and first > room:
        rest[0] = rest[0]._replace(whole=rest[0].without_the_bug)
    while rest and rest[0].whole and _count_rows(rest[0].whole) <= room:
        room -= _count_rows(rest[0].whole)
        blocks.append(rest.pop(0).whole)
    lines = [f"- {as_text(line)}" for line in dict.fromkeys(line for *_, line in rest)]
    while lines and _count_rows("\n".join(lines)) > room:
        lines.pop()
    return [*blocks, "\n".join(lines), SEE_ALL]


def _count_rows(markdown: str) -> int:
    """Count the empty one after it too. Each fence of a block of code becomes an empty one."""
    rows = 1
    for number, part in enumerate(re.split(r"\n?```+\n?", markdown.removesuffix("```").rstrip())):
        is_code = number % 2
        lines = part.split("\n") if is_code or part.startswith("- ") else [part.replace("\n", " ")]
        rows += bool(number) + sum(len(wrap(line, WIDTH)) or 1 for line in lines)
    return rows


def _say_stopped(mutant: Mutant, result: MutantResult) -> str:
    place = f"{mutant.edit.file}:{mutant.edit.line}"
    return f"A bug at {place} tried to {result.denial}, and was stopped." if result.denial else ""


def _name_lines(target: Target) -> str:
    end = f"-{target.last_line}" if target.last_line > target.first_line else ""
    return f"{target.file}:{target.first_line}{end}"


def _say_never_run(target: Target) -> str:
    return f"{_name_lines(target)} is never run by a test"


def _compare(edit: Edit) -> str:
    lines = dedent(f"{edit.old}\n{edit.new}").split("\n")
    width = max(map(len, lines))
    if len(lines) == 2 and width <= LONGEST_WITH_LABEL:
        return f"    {lines[0]:{width}}    yours\n    {lines[1]:{width}}    with the bug"
    count = edit.old.count("\n") + 1
    labels = ["yours" if number < count else "bug" for number in range(len(lines))]
    return "\n".join(f"{label:>5}: {line}" for label, line in zip(labels, lines, strict=True))


def _cut_short(text: str) -> str:
    return text if len(text) <= LONGEST_RESULT else f"{text[:LONGEST_RESULT]}..."
