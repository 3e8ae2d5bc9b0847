"""Show what pytest shows: the test, the line, and its own words."""

import ast
import re
from dataclasses import replace

from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.outcome import Failure, Halt, SourceLine, TestId
from bulls_cows.tdd.running.source import Function, get_line, parse

MOST_LINES = 7
LONGEST_LINE = 300
# pytest's remarks on its own output, which do not apply to ours.
_NOISE = re.compile(r"\s*(Use -v to get more diff|\.\.\.Full output truncated.*|)$")
_SAME_WHEN_CUT_SHORT = re.compile(r"AssertionError: assert (.*\.\.\..*) == \1")


def show_failure(failure: Failure, files: Files) -> str:
    """Lines in other files than these, such as the lesson's own code, are left out."""
    return "\n".join([*show_place(failure, files), *show_error(failure)])


def show_place(failure: Failure, files: Files) -> list[str]:
    """Show the test's own line, and then the line that raised, if that is another."""
    test = f"{failure.test.name} {failure.subtest}".strip() if failure.test.file in files else ""
    lines = [line for line in failure.lines if line.file in files]
    if not lines:
        lines = _find_named_function(failure, files)
    if not lines:
        return [_join(failure.test.file, test)] if failure.test.file in files else []
    own = _find_own_line(failure.test, lines, files)
    if own is None:
        return show_line(lines[-1], files, test)
    # A helper that only passed the call on, or a fake that ran out, is not where to look.
    is_passed_on = any(line.file not in files for line in failure.lines)
    if lines[-1] == own or is_passed_on or failure.unanswered is not None:
        return show_line(own, files, test)
    return [*show_line(own, files, test), *show_line(lines[-1], files)]


def show_line(line: SourceLine, files: Files, test: str = "") -> list[str]:
    source = _shorten(get_line(files[line.file], line.number))
    return [_join(f"{line.file}:{line.number}", test), f"    {source}"]


def show_error(failure: Failure) -> list[str]:
    text, example = _split_off_example(failure.text)
    lines = [line for line in text.splitlines() if not _NOISE.match(line)]
    lines = [line.removesuffix("  Consider using `-s`.") for line in lines]
    is_diff = any(line.startswith("  + ") for line in lines) and "assert " in lines[0]
    looks_the_same = len(lines) > 1 and _SAME_WHEN_CUT_SHORT.fullmatch(lines[0])
    if looks_the_same or (is_diff and "..." in lines[0]):
        lines[0] = "AssertionError: the two sides differ"
    if is_diff:
        lines[0] += " (+ is left of ==, - is right)"
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = ["..."]
    if example:
        lines.append(f"Hypothesis found: {example}")
    if printed := failure.printed.strip():
        lines.append(f"It printed: {' | '.join(printed.splitlines()[:3])}")
    return [_shorten(line) for line in lines]


def show_broken_rule(failure: Failure, code: Files) -> str:
    """A test of a lesson's rules words its own message, and makes many calls in one process."""
    shown = replace(failure, text=failure.text.removeprefix("AssertionError: "), printed="")
    kept = [leftover.name for leftover in failure.leftovers if leftover.file in code]
    caveat = [f"Earlier calls had changed {kept[0]}, which may matter."] if kept else []
    return "\n".join([show_failure(shown, code), *caveat])


def find_loop(halt: Halt, files: Files) -> SourceLine | None:
    """Return the first line of the loop that holds all the lines seen."""
    if not halt.lines or halt.lines[0].file not in files:
        return None
    path = halt.lines[0].file
    numbers = [line.number for line in halt.lines]
    loops = [
        node
        for node in ast.walk(parse(files[path]))
        if isinstance(node, ast.While | ast.For)
        and node.lineno <= min(numbers) <= max(numbers) <= (node.end_lineno or 0)
    ]
    # A `for` inside a `while` takes most of the time, but it is the `while` that never ends.
    suspects = [loop for loop in loops if isinstance(loop, ast.While)] or loops
    return SourceLine(path, max(loop.lineno for loop in suspects)) if suspects else None


def show_test(source: bytes, name: str) -> list[str]:
    """Return a test of the lesson's, which the learner has no file of."""
    test = _find_function(source, name)
    if test is None:
        return []
    return source.decode().splitlines()[_get_first_line(test) - 1 : test.end_lineno]


def _find_own_line(test: TestId, lines: list[SourceLine], files: Files) -> SourceLine | None:
    """Return the line of the test's own body that was running."""
    spans = [
        range(node.body[0].lineno, (node.end_lineno or 0) + 1)
        for node in ast.walk(parse(files.get(test.file, b"")))
        if isinstance(node, Function) and node.name == test.function
    ]
    in_its_file = (line for line in lines if line.file == test.file)
    return next((line for line in in_its_file if any(line.number in span for span in spans)), None)


def _find_function(source: bytes, name: str) -> Function | None:
    for node in parse(source).body:
        if isinstance(node, Function) and node.name == name:
            return node
    return None


def _get_first_line(function: Function) -> int:
    return min(part.lineno for part in (function, *function.decorator_list))


def _find_named_function(failure: Failure, files: Files) -> list[SourceLine]:
    """For a mistake in a decorator, pytest names the test but no line."""
    path = failure.test.file
    words = re.findall(r"\w+", failure.text)
    return [
        SourceLine(path, _get_first_line(node))
        for node in ast.walk(parse(files.get(path, b"")))
        if isinstance(node, Function) and node.name in words and node.decorator_list
    ]


def _split_off_example(text: str) -> tuple[str, str]:
    found = re.search(r"\n(?:Falsifying|Failing)[^\n]*?: \w+\((.*)\n\)", text, re.DOTALL)
    if found is None:
        return text, ""
    arguments = " ".join(line.strip() for line in found[1].splitlines())
    return text[: found.start()], arguments.strip().removesuffix(",")


def _join(place: str, test: str) -> str:
    return _shorten(f"{place}, in {test}" if test else place)


def _shorten(line: str) -> str:
    return line if len(line) <= LONGEST_LINE else f"{line[: LONGEST_LINE - 3]}..."
