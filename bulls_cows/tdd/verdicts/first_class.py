"""The slips in someone's first class, for which Python's own words mislead."""

import ast
import re
from difflib import get_close_matches

from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.outcome import Error, Failure
from bulls_cows.tdd.running.source import Function, get_line, parse
from bulls_cows.tdd.verdicts.verdict import Cause


def find_class_slip(failure: Failure, files: Files) -> Cause | None:
    if failure.error is Error.UNKNOWN_NAME:
        return _find_lost_self(failure, files)
    if found := re.match(r"TypeError: (\w+)\.(\w+)\(\) takes .* given$", failure.text):
        return _find_method_without_self(_get_methods(found[1], files).get(found[2]))
    if found := re.match(r"TypeError: (\w+)\(\) takes no arguments$", failure.text):
        for near in get_close_matches("__init__", _get_methods(found[1], files), n=1):
            return Cause(
                f"{found[1]} has no `__init__`, but it has `{near}`.", "Rename it to `__init__`."
            )
    # pytest shows a method by its name, where it would show any other value.
    if found := re.search(r"assert (\w+) [=!<>].*\n.* where \1 = .*\.\1\b", failure.text):
        return Cause(f"{found[1]} is a method, and is not called.", f"Write `{found[1]}()`.")
    return _find_compared_error(failure, files)


def _find_lost_self(failure: Failure, files: Files) -> Cause | None:
    name = failure.subject
    for line in failure.lines[-1:]:
        for owner in _list_classes(files.get(line.file, b"")):
            is_here = owner.lineno < line.number <= (owner.end_lineno or 0)
            if is_here and re.search(rf"self\.{name} = |def {name}\(self", ast.unparse(owner)):
                meaning = f"Inside a method, {name} needs `self.` in front of it."
                return Cause(meaning, f"Write `self.{name}`.")
    return None


def _find_method_without_self(method: Function | None) -> Cause | None:
    if method is None or method.decorator_list:
        return None
    if any(argument.arg == "self" for argument in [*method.args.posonlyargs, *method.args.args]):
        return None
    return Cause(
        f"{method.name} has no `self`. Python passes the object itself as the first argument.",
        f"Make `self` the first parameter of `{method.name}`.",
    )


def _find_compared_error(failure: Failure, files: Files) -> Cause | None:
    error = re.escape(failure.text.partition(":")[0].rpartition(".")[2])
    for line in failure.lines[:-1]:
        source = get_line(files.get(line.file, b""), line.number)
        if found := re.match(rf"assert .* (?:==|is) ({error})\b", source):
            return Cause(
                "An error is raised, and not returned, so no assert can compare it.",
                f"Put the call under `with pytest.raises({found[1]}):`, and `import pytest`.",
            )
    return None


def _get_methods(class_name: str, files: Files) -> dict[str, Function]:
    """Return none if two classes have that name."""
    sources = [files[path] for path in files if path.endswith(".py")]
    owners = [
        owner for source in sources for owner in _list_classes(source) if owner.name == class_name
    ]
    body = owners[0].body if len(owners) == 1 else []
    return {node.name: node for node in body if isinstance(node, Function)}


def _list_classes(source: bytes) -> list[ast.ClassDef]:
    return [node for node in parse(source).body if isinstance(node, ast.ClassDef)]
