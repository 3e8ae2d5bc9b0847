"""Plain words for an error, a halt or a slip: only those whose cause is certain."""

import ast
import re
from difflib import get_close_matches

from bulls_cows.tdd.running.job import LESSON_LIMITS, Files, Limits
from bulls_cows.tdd.running.outcome import Error, Failure, SourceLine, Stop
from bulls_cows.tdd.running.source import Definition, get_defined_names, get_line, parse
from bulls_cows.tdd.verdicts.first_class import find_class_slip
from bulls_cows.tdd.verdicts.verdict import Cause

_NOT_UTF_8 = (
    "^(Syntax|Value)Error: (source code.* null bytes|.unicode error. 'utf-8'|Non-UTF-8)"
    "|^UnicodeDecodeError: 'utf-8'"
)
RUNS_ON_IMPORT = Cause(
    "This line runs as soon as a test imports the file, so no test gets its turn.",
    'Indent it under `if __name__ == "__main__":`.',
)
STAY_INSIDE = (
    "Let the test work in `tmp_path`, and with fakes. Or add `--unconfined`, if you accept what "
    "wrong code may then do."
)


def explain_stop(
    reason: Stop,
    limits: Limits = LESSON_LIMITS,
    *,
    is_in_a_loop: bool,
    is_lessons_test: bool = False,
) -> Cause:
    where = " It was in this loop." if is_in_a_loop else ""
    advice = "See whether that loop ends, and how long it takes." if is_in_a_loop else ""
    match reason:
        case Stop.DEADLINE:
            limit = f"{limits.test_seconds:g} seconds, the tutor's deadline for one test"
            return Cause(f"The code was still running after {limit}.{where}", advice)
        case Stop.RUN_LIMIT if is_lessons_test:
            return Cause(
                f"On your code, the lesson's checks took over {limits.run_seconds:g} seconds.",
                "They call it thousands of times. Look for a line that waits, or starts a program.",
            )
        case Stop.RUN_LIMIT:
            return Cause(
                f"The tests took over {limits.run_seconds:g} seconds in all, the tutor's limit. "
                "No single one passed its deadline.",
                "Make them fewer or quicker. `pytest --durations=5` names the slowest.",
            )
        case Stop.MEMORY:
            limit = f"{limits.memory_bytes >> 30} GB of memory, the tutor's limit"
            return Cause(f"The code took over {limit}.{where}", advice)
        case Stop.PRINTING:
            limit = f"{limits.printed_bytes // 10**6} MB, the tutor's limit"
            return Cause(f"The code printed over {limit}.{where}", advice)
        case Stop.DEBUGGER:
            return Cause(
                "breakpoint() opens the debugger, and the tutor gives a test no keyboard.",
                "To debug, run `pytest` in a second terminal: it stops at that line. "
                "Then take the line out.",
            )
        case Stop.PYTEST:
            return Cause("pytest ended with an error, though no test failed.")
    return Cause("Python itself stopped in the middle of the tests.")


def find_wrong_encoding(error: str, files: Files) -> Cause | None:
    """Python's words for this do not always name the file, so look for it."""
    if not re.search(_NOT_UTF_8, error, re.MULTILINE):
        return None
    read_as_text = [path for path in files if path.endswith((".py", ".ini", ".toml", ".cfg"))]
    for path in read_as_text:
        text = files[path].decode("utf-8", "replace")
        if "\0" in text or ("\N{REPLACEMENT CHARACTER}" in text and "coding" not in text[:200]):
            return Cause(f"{path} is not saved as UTF-8.", "Save it again, with that encoding.")
    return None


def find_call_on_import(failure: Failure, files: Files) -> SourceLine | None:
    """Return the line that sets the program going when a test file imports it."""
    if failure.test.name or failure.error not in (Error.KEYBOARD, Error.EXIT):
        return None
    for line in failure.lines:
        if line.file in files and line.file != failure.test.file:
            for node in parse(files[line.file]).body:
                is_here = node.lineno <= line.number <= (node.end_lineno or 0)
                if is_here and not isinstance(node, ast.Import | ast.ImportFrom | Definition):
                    return line
    return None


def find_cause(failure: Failure, files: Files) -> Cause | None:
    """`files` are those that were run, so that the failing line can be read in them."""
    name = failure.subject
    line = failure.lines[-1] if failure.lines and failure.lines[-1].file in files else None
    source = get_line(files[line.file], line.number) if line else ""
    if failure.denials:
        test = failure.test.function or failure.test.file
        return Cause(f"{test} wanted to {failure.denials[0]}, which this run may not.", STAY_INSIDE)
    if failure.unanswered is not None:
        question = repr(failure.unanswered) if failure.unanswered else "a question"
        return Cause(f"The code asked {question}, and the test had no answer left to give.")
    if cause := find_class_slip(failure, files):
        return cause
    match failure.error:
        case Error.SYNTAX if "leading zeros" in failure.text:
            return Cause("A number cannot start with 0.", 'Write a string, such as `"0123"`.')
        case Error.SYNTAX:
            return Cause("Python cannot read this line.", "Fix it, or the line just above.")
        case Error.INDENTATION:
            return Cause(
                "A line is indented wrongly.",
                "Indent by four spaces after each line that ends in a colon.",
            )
        case Error.UNKNOWN_NAME if name and line:
            return Cause(
                f"Python does not know this name: {name}.",
                "Check its spelling. If that is right, import it or define it.",
            )
        case Error.UNKNOWN_MODULE if f"mygame/{name}.py" in files:
            return Cause(
                f"The import lacks `mygame.` in front of {name}.",
                f"Start that line with `from mygame.{name} import`.",
            )
        case Error.UNKNOWN_MODULE if name == "mygame":
            return Cause(
                "pytest does not look for modules in this folder.",
                "Its settings, in `pytest.ini`, need the line `pythonpath = .`",
            )
        case Error.UNKNOWN_FIXTURE if b"import given" in files.get(failure.test.file, b""):
            return Cause(
                "A test has an argument, and pytest has no value to give it.",
                "Put `@given(...)` above the test, with a source of values for each argument.",
            )
        case Error.UNKNOWN_FIXTURE:
            return Cause(
                "A test has an argument, and pytest has no value to give it.",
                "Take the argument out, or give it values with `@pytest.mark.parametrize`.",
            )
        case Error.ATTRIBUTE_OF_NONE:
            owners = set(re.findall(rf"([\w.\])]*)\.{re.escape(name)}\b", source))
            if len(owners) == 1 and re.fullmatch(r"\w[\w.]*", owner := owners.pop()):
                return Cause(f"`{owner}` is None here, and None has no `{name}`.")
        case Error.KEYBOARD:
            advice = "Give the code a function of your own that answers in place of `input`."
            if re.search(r"\binput\(", source):
                advice = (
                    "In place of `input()`, call a function that the test passes in, "
                    "such as `prompt`."
                )
            return Cause("The code asked for typed input, and a test cannot type.", advice)
        case Error.EXIT:
            return Cause("The last line shown ends the whole program. The function should return.")
        case _ if missing := re.search(r"function uses no argument '(\w+)'", failure.text):
            return Cause(
                f"`parametrize` has values for {missing[1]}, but its test has no such argument.",
                "Use the same names in `parametrize` and between the brackets of the test's `def`.",
            )
        case Error.ASSERTION:
            return _find_near_miss(failure)
    return _find_misspelt_import(failure, files)


def _find_near_miss(failure: Failure) -> Cause | None:
    comparison = failure.text.partition("\n")[0]
    if any(f'"{words}"' in comparison for words in re.findall("“(.*?)”", comparison)):
        return Cause(
            'One side has the curly quotes “ and ”, and the other the straight ".',
            "Copy the sentence from the lesson, quotes and all.",
        )
    wanted = re.match(r"(?:AssertionError: )?assert '(.+?)' in \[", comparison)
    if wanted and wanted[1] in failure.printed.splitlines():
        return Cause(
            "That sentence went to `print`, and so never reached the list.",
            "The test must hand the code the list's `append` as its `output`, and the code must "
            "call that `output` in place of `print`.",
        )
    return None


def _find_misspelt_import(failure: Failure, files: Files) -> Cause | None:
    missing = re.match(r"ImportError: cannot import name '(\w+)' from '.*' \((.*)\)", failure.text)
    if missing is None:
        return None
    name = missing[1]
    path = missing[2].replace("\\", "/")
    defined = get_defined_names(parse(files.get(path, b"")))
    for near in get_close_matches(name, defined, n=1, cutoff=0.75):
        return Cause(
            f"{path} has no {name}, but it has {near}.", "Use one spelling in both places."
        )
    return None
