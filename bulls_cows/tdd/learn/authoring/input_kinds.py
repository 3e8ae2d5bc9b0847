"""Bugs that go wrong only on a kind of input, as most real wrong programs do.

No small change to a short solution imitates them. A lesson gets one if its tests have that kind.
"""

import ast
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path

from bulls_cows.tdd.learn.authoring.bug_choice import Candidate
from bulls_cows.tdd.running.job import Edit
from bulls_cows.tdd.running.source import get_used_names, parse

WRONG_ON = Path(__file__).with_name("wrong_on.py")
IS_NUMBER = "type(a) in (int, float)"
IS_TEXT = "type(a) is str"
HAS_LETTER = "any(map(str.isalpha, a))"
IS_LIST = "type(a) in (list, tuple)"
IS_AMONG = "type(b) in (list, tuple, set, dict) and len(b) > 0"
# Each in words, and as a condition on one argument, a, or on two. The most usual come first.
KINDS = {
    "{a} is empty": "len(a) == 0",
    "{a} has one item": "len(a) == 1",
    "{a} is 0": f"{IS_NUMBER} and a == 0",
    "{a} is negative": f"{IS_NUMBER} and a < 0",
    "{a} has an item twice": f"{IS_LIST} and any(a.count(one) > 1 for one in a)",
    "{a} has several items, all different": (
        f"{IS_LIST} and len(a) > 1 and all(a.count(one) == 1 for one in a)"
    ),
    "{a} has an item three times": f"{IS_LIST} and any(a.count(one) > 2 for one in a)",
    "{a} has a negative number": f"{IS_LIST} and min(a) < 0",
    "{a} is not in order": f"{IS_LIST} and sorted(a) != list(a) != sorted(a)[::-1]",
    "{a} has five items or more": f"{IS_LIST} and len(a) >= 5",
    "{a} has a fraction": "any(type(one) is float and one % 1 for one in a)",
    "{a} is a fraction": "type(a) is float and a % 1",
    "{a} has a capital": "a != a.lower()",
    "{a} has a space": f"{IS_TEXT} and ' ' in a",
    "{a} has two spaces in a row": f"{IS_TEXT} and '  ' in a",
    "{a} has a space at an end": f"{IS_TEXT} and a != a.strip()",
    "{a} has punctuation": f"{IS_TEXT} and any(one in '.,;:!?' for one in a)",
    "{a} has letters and digits": f"{IS_TEXT} and {HAS_LETTER} and any(map(str.isdigit, a))",
    "{a} has no letter or digit": f"{IS_TEXT} and a and not any(map(str.isalnum, a))",
    "{a} has a letter beyond a to z": f"{IS_TEXT} and not a.isascii()",
}
KINDS_OF_AN_ITEM = {
    "{a} is not in {b}": f"{IS_AMONG} and str(a) not in str(b)",
    "{a} is in {b}": f"{IS_AMONG} and a in b",
    "{a} is the first of {b}": f"{IS_AMONG} and a == b[0]",
    "{a} is the last of {b}": f"{IS_AMONG} and a == b[-1]",
    "{a} is below all of {b}": f"{IS_AMONG} and a < min(b)",
    "{a} is above all of {b}": f"{IS_AMONG} and a > max(b)",
    "{a} lies between two of {b}": f"{IS_AMONG} and a not in b and min(b) < a < max(b)",
}
KINDS_OF_A_COUNT = {
    "{a} is the length of {b}": f"{IS_NUMBER} and a == len(b) > 0",
    "{a} is more than the length of {b}": f"{IS_NUMBER} and a > len(b) > 0",
}
MOST_PARAMETERS = 3
ALWAYS = "a fault on every input"  # This is no bug for a lesson, but others are compared with it.


def list_input_kinds(path: str, source: bytes, names: set[str]) -> Iterator[Candidate]:
    """`names` are those of the functions and methods that the tests call."""
    text = source.decode()
    helper = WRONG_ON.read_text("utf-8").partition("\n")[2]
    for place, function in _list_functions(parse(source)):
        for name, wrapping in _list_wrappings(function) if function.name in names else ():
            new = f"{text}\n{helper}\n{place} = {wrapping.format(place)}"
            yield Candidate(Edit(path, 1, text, new), name)


def _list_wrappings(function: ast.FunctionDef) -> Iterator[tuple[str, str]]:
    """Yield each bug's name, and a call of wrong_on.py's with a gap for the function."""
    parameters = [
        argument.arg for argument in function.args.args if argument.arg not in ("self", "cls")
    ]
    parameters = parameters[:MOST_PARAMETERS]
    yield ALWAYS, "_go_wrong({}, (), lambda: True)"
    for words, condition, chosen in _list_kinds(function, parameters):
        when = words.format(**dict(zip("ab", chosen, strict=False)))
        test = f"lambda {', '.join('ab'[: len(chosen)])}: {condition}"
        yield f"a fault in {function.name} when {when}", f"_go_wrong({{}}, {chosen}, {test})"
    for name in parameters:
        yield f"a change to the caller's {name} in {function.name}", f"_spoil({{}}, {name!r})"


def _list_kinds(
    function: ast.FunctionDef, parameters: list[str]
) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """If a count is among the items of a list, that is chance, and nobody would test for it."""
    for words, condition in KINDS.items():
        yield from ((words, condition, (name,)) for name in parameters)
    for a, b in permutations(parameters, 2):
        kinds = KINDS_OF_A_COUNT if _is_a_count(a, function) else KINDS_OF_AN_ITEM
        yield from ((words, condition, (a, b)) for words, condition in kinds.items())


def _is_a_count(name: str, function: ast.FunctionDef) -> bool:
    for node in ast.walk(function):
        match node:
            case ast.Slice() | ast.Call(ast.Name("range")) if name in get_used_names(node):
                return True
            case ast.Compare() if {name, "len"} <= get_used_names(node):
                return True
    return False


def _list_functions(tree: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        for method in node.body if isinstance(node, ast.ClassDef) else ():
            if isinstance(method, ast.FunctionDef) and not method.decorator_list:
                yield f"{getattr(node, 'name', '')}.{method.name}", method
