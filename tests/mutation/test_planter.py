import ast
from pathlib import Path

import pytest

import bulls_cows
from bulls_cows.mutation.planter import plant


def test_a_bug_is_told_in_whole_lines():
    [bug] = plant("a.py", b"def f(a):\n    return [\n        a,\n    ]  # All.\n")
    assert (bug.file, bug.line, bug.function) == ("a.py", 2, "f")
    assert bug.old == "    return [\n        a,\n    ]  # All."
    assert bug.new == "    return None  # All."


@pytest.mark.parametrize(
    "source",
    [
        "# A bom.\r\nx = 'é', 1\r\n".encode("utf-8-sig"),
        "# coding: latin-1\nx = 'é', 1".encode("latin-1"),
        "\f\nx = 'é', 1".encode(),
    ],
)
def test_a_file_as_people_save_it_gets_the_same_bug(source):
    [bug] = plant("a.py", source)
    names = {}
    exec(bug.apply(source), names)
    assert (bug.line, names["x"]) == (2, ("é", 2))


@pytest.mark.parametrize("source", [b"def f(:", b"x = '\xff'", b"\0"])
def test_a_file_that_is_not_python_is_refused(source):
    with pytest.raises(SyntaxError):
        plant("a.py", source)


def test_every_bug_in_our_own_core_is_python_and_differs_from_it():
    for path in Path(bulls_cows.__file__).parent.glob("*.py"):
        files = {"a.py": path.read_bytes()}
        right = ast.dump(ast.parse(files["a.py"]))
        for bug in plant("a.py", files["a.py"]):
            assert ast.dump(ast.parse(bug.apply(files["a.py"]))) != right
