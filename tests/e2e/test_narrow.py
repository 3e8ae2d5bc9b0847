"""On a narrow terminal, no digit is cut, and no line is left to break inside a word."""

import re

import pytest

from tests.e2e.process import Terminal, pipe
from tests.examples import without_colour

pytestmark = pytest.mark.slow

LONG = "--length 10 --digits 1-2 --repeats --name Jo --secret 1212121212"


@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        (f"{LONG} --max-guesses 9", "help 1111122222 board hint why 1212121212 review n"),
        (f"duel {LONG} --color never", "1111111111 1111122222 quit"),
        ("puzzle --seed 1", "1234 quit"),
        ("strategy --length 2", ""),
        ("--help", ""),
        ("dialy", ""),
    ],
)
def test_every_line_fits(arguments, typed):
    terminal = Terminal(arguments, COLUMNS="40")
    terminal.process.setecho(False)
    terminal.process.send("".join(f"{word}\r" for word in typed.split()))
    terminal.finish()
    text = re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", terminal.received)
    lines = re.split(r"\r|\? |guess |\(y/n\) ", text)  # With no echo, an answer follows its prompt.
    assert [line for line in lines if len(line.strip()) > 40 and "python" not in line] == []
    assert "…" not in terminal.received


A_COMMAND = r".* -m bulls_cows learn \w+"  # It stays whole, so that it can be pasted.


@pytest.mark.parametrize("action", ["check", "hint", "solution game", "goto assignment", "list"])
def test_every_line_of_the_tutor_fits_50_columns(tmp_path, action):
    pipe(["learn", "start", tmp_path])
    terminal = Terminal(f"learn {action}", cwd=tmp_path, COLUMNS="50")
    terminal.finish()
    lines = without_colour(terminal.received).splitlines()
    assert lines
    assert [line for line in lines if len(line) > 50 and not re.fullmatch(A_COMMAND, line)] == []
