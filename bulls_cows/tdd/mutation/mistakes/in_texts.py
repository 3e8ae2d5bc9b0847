"""Mistakes in texts, and in the parts of a regular expression."""

import ast
import re
from collections.abc import Iterator

from bulls_cows.tdd.mutation.mistakes.change import Change, Mistake, Source, get_callee
from bulls_cows.tdd.mutation.mistakes.patterns import PART, compiles

WRONG_PARTS = {"+": "*", "*": "+", "?": "", "^": "", "$": "", r"\w": r"\d", r"\b": ""}


def change_text(node: ast.Constant | ast.JoinedStr, source: Source) -> Iterator[Change]:
    written = source.text[source.start(node) : source.end(node)].decode()
    text = re.sub(r"""('{3}|"{3}|.)\Z""", "", written)  # Without the closing quotes.
    end = source.start(node) + len(text.encode())
    parent = source.parents[node]
    if isinstance(node, ast.JoinedStr):
        if not text.endswith("\\"):
            yield Change(Mistake.TEXT, end, end, "?")
        for digits in re.finditer(rb":[^{}]*?\.(\d)[f%]\}", written.encode()):
            start = source.start(node) + digits.start(1)
            yield Change(Mistake.NUMBER, start, start + 1, str(int(digits[1]) + 1))
    elif not isinstance(value := node.value, str) or _is_an_entry(node, source):
        return
    elif node in source.patterns and compiles(value):
        for pattern in filter(compiles, _change_pattern(value, source)):
            is_plain = "\n" not in written and written.count(value) == 1
            new = written.replace(value, pattern) if is_plain else repr(pattern)
            yield source.replace(Mistake.PATTERN, node, new)
    elif get_callee(parent) in ("Decimal", "Fraction") and re.fullmatch(r"\d+(\.\d*)?", value):
        whole, point, rest = value.partition(".")
        yield from (_replace(node, f"{int(whole) + step}{point}{rest}", source) for step in (1, -1))
    elif (
        len(value) > 1
        and value[-1].isalnum()
        and text.endswith(value[-4:])
        and "\\" not in text[-2:]
    ):
        yield Change(Mistake.TEXT, end - len(value[-1].encode()), end, "")
    else:
        yield _replace(node, value[:-1] if len(value) > 1 else "!" if value == "?" else "?", source)


def _replace(node: ast.expr, text: str, source: Source) -> Change:
    """It keeps to double quotes, if the code does."""
    is_double = source.text[source.end(node) - 1] == ord('"') and not {"'", '"'} & set(text)
    return source.replace(Mistake.TEXT, node, f'"{repr(text)[1:-1]}"' if is_double else repr(text))


def _is_an_entry(node: ast.expr, source: Source) -> bool:
    """To misspell a key, or one of the things that `in` looks among, is to leave it out."""
    table = source.parents[node]
    if isinstance(table, ast.Dict):
        return node in table.keys and len(table.keys) > 1
    is_a_list = isinstance(table, ast.List | ast.Tuple | ast.Set) and len(table.elts) > 1
    match source.parents.get(table):
        case ast.Compare(_, [ast.In() | ast.NotIn()]):
            return is_a_list
    return is_a_list and isinstance(table, ast.Set)


def _change_pattern(pattern: str, source: Source) -> Iterator[str]:
    """`match` looks only at the start in any case, and `fullmatch` at the end too."""
    called = set(map(get_callee, source.nodes))
    implied = ["^", "$"] if "fullmatch" in called else ["^"] if "match" in called else []
    for found in PART.finditer(pattern):
        for part in _change_part(found[0]) if found[0] not in implied else ():
            yield pattern[: found.start()] + part + pattern[found.end() :]
    for choice in (r"(?<![^(:])\w+\|", r"\|\w+(?=[|)]|$)"):  # The first, and those after it.
        for word in re.finditer(choice, pattern):
            yield pattern[: word.start()] + pattern[word.end() :]


def _change_part(part: str) -> Iterator[str]:
    if part in WRONG_PARTS:
        yield WRONG_PARTS[part]
    elif part.startswith("{"):
        for number in re.finditer(r"\d+", part):
            for other in (int(number[0]) + 1, abs(int(number[0]) - 1)):
                yield f"{part[: number.start()]}{other}{part[number.end() :]}"
    elif part.startswith("["):
        members = list(re.finditer(r"(?!^\^)(\\.|.-.|.)", part[1:-1]))
        for member in members if len(members) > 1 else ():
            yield part[: member.start() + 1] + part[member.end() + 1 :]
