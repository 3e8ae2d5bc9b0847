"""Put a failure into plain words, with its place and the real error."""

import re
from typing import NamedTuple

from bulls_cows.learn.course import Files
from bulls_cows.learn.flaws import Flaw
from bulls_cows.learn.outcome import Outcome
from bulls_cows.learn.runner import DEADLINE

_ENDLESS = "Look for a loop that never ends."
_INDENTS = (
    "A line is indented wrongly.",
    "Indent by four spaces after each line that ends in a colon, and keep `def` at the left edge.",
)
_IMPORTS = (
    "An import failed.",
    "Compare each name with the file in `mygame`, and with its `def` line.",
)
# By exception: what it means, and what to do.
MEANINGS = {
    "SyntaxError": (
        "Python cannot read this line.",
        "Look there, and just above, for a missing colon, bracket or quote, or `=` for `==`.",
    ),
    "IndentationError": _INDENTS,
    "TabError": _INDENTS,
    "NameError": (
        "Python does not know this name.",
        "Check its spelling, and that it is imported at the top of the file.",
    ),
    "ImportError": _IMPORTS,
    "ModuleNotFoundError": _IMPORTS,
    "AttributeError": ("The name after a dot does not exist.", "Check its spelling."),
    "TypeError": (
        "A value is of the wrong kind, or a call has the wrong arguments.",
        "Compare the call with the function's `def` line.",
    ),
    "IndexError": ("An index is past the end.", "Four items have the indexes 0 to 3."),
    "FixtureLookupError": (
        "A test has an argument that nothing fills in.",
        "Leave the brackets after the test's name empty, or name the argument in `parametrize`.",
    ),
    "KeyboardUsedError": (
        "The code asked for typed input, and a test cannot type.",
        "Take out `input()`: pass the value in, or use the `prompt` that was handed over.",
    ),
    "OutOfAnswersError": (
        "The game asked more questions than the test had answers.",
        "A script needs the name first and the secret last, and the game must stop there.",
    ),
    "SystemExit": ("The code ended the whole program.", "Use `return` in place of `exit()`."),
    "RecursionError": ("A function calls itself without end.", "Give it a way to stop."),
    "MemoryError": ("The code filled the memory, so I stopped it.", _ENDLESS),
    "Timeout": (f"The tests were still running after {DEADLINE:g} seconds.", _ENDLESS),
    "Crash": ("Python stopped in the middle of the tests.", "Run `pytest` to see more."),
}
_UNKNOWN = ("The code stopped with an error.", "Read the error, and mend the line above it.")


class Verdict(NamedTuple):
    passed: bool
    message: str
    details: str = ""  # To be shown as it is, line by line.
    advice: str = ""  # The one thing to do next.


def explain_error(failure: Outcome, files: Files) -> Verdict:
    """Explain a failure that is not an assertion's."""
    message, advice = MEANINGS.get(failure.error, _UNKNOWN)
    if "null bytes" in failure.message or "codec can't decode" in failure.message:
        message, advice = "A file is not saved as UTF-8.", "Save it again, with that encoding."
    elif "leading zeros" in failure.message:
        advice = 'A number cannot start with 0. A guess is a string, such as `"0123"`.'
    return Verdict(False, message, describe(failure, files), advice)


def explain_wrong_test(failure: Outcome, tests: Files) -> Verdict:
    """Explain a failure on correct code."""
    if failure.is_assertion:
        message = "This test fails even on correct code, so it expects the wrong thing."
        advice = "Mend the test, so that it says what the finished code should do."
    elif failure.error in ("ImportError", "ModuleNotFoundError", "AttributeError"):
        message = "This test uses a name that correct code need not have."
        advice = "Check its spelling. Test helpers of your own through the lesson's functions."
    else:
        _, meaning, _, advice = explain_error(failure, tests)
        message = f"This test fails even on correct code. {meaning}"
    return Verdict(False, message, describe(failure, tests), advice)


def explain_flaw(flaw: Flaw, files: Files) -> Verdict:
    details = f"{flaw.file}:{flaw.line}\n    {_get_line(files, flaw.file, flaw.line)}"
    return Verdict(False, flaw.message, details, flaw.advice)


def describe(failure: Outcome, files: Files) -> str:
    """Return the innermost place that is in these files, its line, and the error."""
    places = [(path, line) for path, line in failure.places if path in files]
    test = f", in {failure.test}" if failure.test else ""
    lines = [f"{failure.file}{test}"] if failure.file else []
    if places:
        path, line = places[-1]
        where = f"{path}:{line}{test if path == failure.file else ''}"
        lines = [where, f"    {_get_line(files, path, line)}"]
    return "\n".join([*lines, *get_error_lines(failure)])


def get_error_lines(failure: Outcome) -> list[str]:
    if failure.error in ("Timeout", "Crash"):
        return []
    message = re.sub(r" at 0x[0-9A-Fa-f]+| \(\./.*\.py\)", "", failure.message)
    first, *rest = message.strip().splitlines() or [""]
    lines = [f"{failure.error}: {first}".removesuffix(": ")]
    lines += [line.replace(" +  ", "  ", 1) for line in rest if line.startswith(" +  where")][:1]
    if example := re.search(r"(?:Falsifying|Failing).*?: \w+\((.*)\n\)", message, re.DOTALL):
        lines.append(f"Hypothesis found: {' '.join(example[1].split()).removesuffix(',')}")
    if failure.printed.strip():
        lines.append(f"It printed: {' | '.join(failure.printed.strip().splitlines()[:3])}")
    return [line if len(line) <= 150 else f"{line[:147]}..." for line in lines]


def _get_line(files: Files, path: str, number: int) -> str:
    line = b"".join(files[path].splitlines()[number - 1 : number])
    return line.decode("utf-8-sig", "replace").strip()[:150]
