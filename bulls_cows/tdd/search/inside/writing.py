"""Write a script and one fact about it as the lines of a test, the way a person would."""

import ast
import builtins
import keyword
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby

from bulls_cows.tdd.search.inside.naming import STANDARD
from bulls_cows.tdd.search.inside.observing import NEVER_SHOWN, SOMETHING
from bulls_cows.tdd.search.inside.scripts import ScriptStep, Variable, write
from bulls_cows.tdd.search.inside.series import LONG_SERIES
from bulls_cows.tdd.search.inside.versions import MESSAGE, PRINTED, RAISES, Subject, Trace

WIDTH = 72
# A variable of a script, or else a text, within which nothing is one.
VARIABLE = re.compile(r"""(?<![\w.])v(\d+)\b|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")


@dataclass
class _Code:
    """One line of the test that is being written."""

    text: str
    step: ScriptStep | None = None  # The one whose result it gives, if it does.
    is_fixed: bool = False  # Nothing is to be moved into it.


def write_test(trace: Trace, subject: Subject, taken: set[str]) -> list[str]:
    """`taken` are the names that a variable must not have."""
    return _finish(_inline(_list_lines(trace, subject), WIDTH), trace, taken)


def write_calls(trace: Trace, done: int, taken: set[str]) -> list[str]:
    """Write the first steps alone, with nothing asserted."""
    lines = [_Code(step.expression, step) for step in trace.script[:done]]
    return _finish(_inline(lines, WIDTH), trace, taken)


def write_expression(trace: Trace, subject: Subject) -> str:
    """Return the one expression that comes to the fact, or "" if it takes statements."""
    done, expression = subject
    steps = trace.script[:done]
    lines = [_Code(step.expression, step) for step in steps]
    if expression not in (RAISES, PRINTED, MESSAGE):
        lines.append(_Code(expression))
    lines = _inline(lines, 1000)
    is_one = (
        len(lines) == 1 and expression != PRINTED and not any(step.is_statement for step in steps)
    )
    return _unwrap(lines[0].text) if is_one else ""


def drop_needless_is(line: str) -> str:
    """`assert (a < b) is True` is more plainly `assert a < b`."""
    found = re.fullmatch(r"assert (\(.*\)) is (True|False)", line)
    comparison = ast.parse(found[1], mode="eval").body if found else None
    if not found or not isinstance(comparison, ast.Compare):
        return line
    if found[2] == "True":
        return f"assert {_unwrap(found[1])}"
    is_plain = found[1].count(" == ") == 1 and isinstance(comparison.ops[0], ast.Eq)
    if is_plain:
        return f"assert {_unwrap(found[1])}".replace(" == ", " != ")
    return f"assert not {found[1]}"


def list_imports(lines: list[str], imports: dict[str, str]) -> list[str]:
    """Return a statement for each name that the lines need."""
    tree = ast.parse("\n".join(lines))
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    known = STANDARD | imports
    return sorted(known[name] for name in names & known.keys())


def _list_lines(trace: Trace, subject: Subject) -> list[_Code]:
    done, expression = subject
    lines = []
    for at, step in enumerate(trace.script[:done], 1):
        has_printed = any(trace.facts[before, PRINTED].source != '""' for before in range(1, at))
        if at == done and expression == PRINTED and has_printed:
            lines.append(_Code("capsys.readouterr()", is_fixed=True))
        if error := trace.facts[at, RAISES].source:
            message = trace.facts.get((at, MESSAGE), SOMETHING)
            is_too_wide = error == "Exception" and message.penalty < NEVER_SHOWN
            if (at, MESSAGE) == subject or is_too_wide:
                error += f", match={write(_escape(message.source))}"
            lines.append(_Code(f"with pytest.raises({error}):\n    {_unwrap(step.expression)}"))
        else:
            lines.append(_Code(_write_step(step), step))
    if expression not in (RAISES, MESSAGE):
        is_printed = expression == PRINTED
        claim = _claim(
            "capsys.readouterr().out" if is_printed else expression,
            trace.facts[done, expression].source,
        )
        lines.append(_Code(f"assert {claim}", is_fixed=is_printed))
    return lines


def _write_step(step: ScriptStep) -> str:
    """A long list of numbers is written with its runs."""
    items = step.parts[0] if step.form == "{}" and step.parts else None
    if type(items) is list and len(items) >= LONG_SERIES and set(map(type, items)) == {int}:
        return _write_runs(list(map(str, items)))
    return step.expression


def _claim(expression: str, value: str) -> str:
    if (
        value in ("True", "False", "None")
        or expression.startswith("type(")
        or re.fullmatch(r"v\d+", value)
    ):
        return f"{expression} is {value}"
    is_inexact = re.fullmatch(r"[-\d.e, ()\[\]]*", value) and re.search(r"\.\d{7}", value)
    return f"{expression} == {f'pytest.approx({value})' if is_inexact else value}"


def _inline(lines: list[_Code], width: int) -> list[_Code]:
    """A result that only the next line uses needs no name."""
    for place in reversed(range(len(lines) - 1)):
        line, following = lines[place : place + 2]
        step = line.step
        if step is None or step.is_statement or following.is_fixed:
            continue
        uses = [number for later in lines[place + 1 :] for number in _list_uses(later.text)]
        is_a_check = following.text.startswith("with") and step.form != "{}"
        if (
            uses.count(step.number) == 1
            and step.number in _list_uses(following.text)
            and not is_a_check
        ):
            joined = _substitute(following.text, {step.number: line.text})
            if max(map(len, joined.split("\n"))) <= width:
                following.text = joined
                del lines[place]
    return lines


def _finish(lines: list[_Code], trace: Trace, taken: set[str]) -> list[str]:
    used = {number for line in lines for number in _list_uses(line.text)}
    names: dict[int, str] = {}
    for step in (line.step for line in lines if line.step and line.step.number in used):
        names[step.number] = _choose_name(step, trace, taken | set(names.values()))
    texts = []
    for line in lines:
        name = names.get(line.step.number) if line.step else None
        text = _substitute(_unwrap(line.text), names)
        texts += (f"{name} = {text}" if name else text).split("\n")
    return list(_fold_into_loops(texts))


def _choose_name(step: ScriptStep, trace: Trace, taken: set[str]) -> str:
    """An object is named after its class, and any other value after the parameter that it fills."""
    filled = (
        parameter
        for user in trace.script
        for parameter, part in zip(user.parameters, user.parts, strict=True)
        if parameter and part == Variable(step.number) and user.form != "{}"
    )
    word = next(filled, step.parameters[0] if step.form == "{}" else "result")
    if step.number in trace.kinds:
        word = re.sub("(?<=[a-z])(?=[A-Z])", "_", trace.kinds[step.number].__name__).lower()
    word = word.strip("_") or "value"
    later = (f"{word}_{number}" for number in range(5, 200))
    others = (
        f"{which}_{word}" for which in ("other" if word in taken else "the", "third", "fourth")
    )
    choices = (word, *others, *later)
    taken = taken | set(STANDARD) | set(vars(builtins))
    return next(name for name in choices if name not in taken and not keyword.iskeyword(name))


def _fold_into_loops(lines: list[str]) -> Iterator[str]:
    """Calls in a row that are the same, or differ in their one argument, become a loop."""
    calls = [re.fullmatch(r"([\w.]+)\(([^=()]*)\)", line) or line for line in lines]
    for (callee, _), group in groupby(calls, _get_shape):
        same = list(group)
        values = [call[2] for call in same] if callee else []
        if len(values) < 4 or (len(set(values)) > 1 and not all(values)):
            yield from (call if isinstance(call, str) else call[0] for call in same)
        elif len(set(values)) == 1:
            yield from (f"for _ in range({len(values)}):", f"    {callee}({values[0]})")
        else:
            yield from (f"for each in {_write_runs(values)}:", f"    {callee}(each)")


def _get_shape(call: re.Match[str] | str) -> tuple[str, str]:
    """Calls with several arguments have one shape only if those are the same too."""
    if isinstance(call, str):
        return "", ""
    return call[1], call[2] if "," in call[2] else ""


def _write_runs(values: list[str]) -> str:
    """A long run of one value is written as in [5, 5] + [0] * 18."""
    runs = [list(run) for _, run in groupby(values)]
    parts = []
    for is_long, group in groupby(runs, lambda run: len(run) > 3):
        if is_long:
            parts += [f"[{run[0]}] * {len(run)}" for run in group]
        else:
            parts.append(f"[{', '.join(value for run in group for value in run)}]")
    return " + ".join(parts)


def _list_uses(text: str) -> list[int]:
    return [int(found[1]) for found in VARIABLE.finditer(text) if found[1]]


def _substitute(text: str, sources: dict[int, str]) -> str:
    return VARIABLE.sub(lambda found: sources.get(int(found[1] or -1), found[0]), text)


def _unwrap(text: str) -> str:
    """An operator's form has brackets, which a whole line does not need."""
    with suppress(SyntaxError):
        if text.startswith("(") and ast.dump(ast.parse(text[1:-1])) == ast.dump(ast.parse(text)):
            return text[1:-1]
    return text


def _escape(message: str) -> str:
    return "^" + re.sub(r"[][\\.^$*+?{}|()]", r"\\\g<0>", message)
