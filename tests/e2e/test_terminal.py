"""The game on a real pseudo-terminal."""

import pytest

from tests.e2e.process import BARE_CLONE, Terminal

LEFT = "\x1b[D"
UP = "\x1b[A"
HOME = "\x1b[H"
BACKSPACE = "\x7f"
CTRL_U = "\x15"
GUESS = "Take a guess "


def start(options="", **how):
    return Terminal(f"--secret 1234 --name Jo {options}", **how)


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [f"124{LEFT}3", f"234{HOME}1", f"9{BACKSPACE * 20}1234", f"5678{CTRL_U}1234", f"{UP}1234"],
)
def test_editing_keys_edit_the_line_and_never_the_prompt(keys):
    terminal = start()
    terminal.answer(GUESS, keys)
    terminal.answer("Play again?", "n")
    assert terminal.finish() == 0
    assert terminal.lines[3:5] == ["Take a guess 1234", " 1  1234  4 bulls  0 cows"]


@pytest.mark.parametrize("paste", ["5678\r1243\r1234", "5678\n1243\n1234"])
def test_several_lines_pasted_at_once_are_several_guesses(paste):
    terminal = start()
    terminal.answer(GUESS, paste)
    terminal.answer("Play again?", "n")
    terminal.finish()
    assert "You found it in 3 attempts." in terminal.lines


def get_refusal_of_a_bad_byte():
    """macOS's line editor drops such a byte itself, and the game sees a guess that is too short."""
    readline = pytest.importorskip("readline")
    return "Must have 4 digits." if "libedit" in readline.__doc__ else "not valid text"


def test_a_byte_that_is_not_text_costs_only_its_line():
    terminal = start(PYTHONIOENCODING="utf-8:strict")
    terminal.wait_for(GUESS)
    terminal.process.ptyproc.write(b"12\xff4\r")
    terminal.wait_for(get_refusal_of_a_bad_byte())
    terminal.answer(GUESS, "1234")
    terminal.answer("Play again?", "n")
    assert terminal.finish() == 0
    assert "You found it in 1 attempt." in terminal.lines


@pytest.mark.slow
@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
def test_ctrl_c_and_ctrl_d_say_goodbye_and_keep_the_secret(key, status):
    terminal = start()
    terminal.wait_for(GUESS)
    terminal.press(key)
    assert terminal.finish() == status
    assert terminal.lines[-1] == "Thanks for playing! Goodbye."
    assert "1234" not in terminal.received


@pytest.mark.slow
@pytest.mark.parametrize(
    ("how", "colour"),
    [
        ({}, True),
        ({"NO_COLOR": "1"}, False),
        ({"program": BARE_CLONE}, False),
    ],
)
def test_the_board_is_in_colour_if_rich_is_there_and_wanted(how, colour):
    terminal = start(**how)
    for keys in ("1243", "board", "quit"):
        terminal.answer(GUESS, keys)
    assert terminal.finish() == 0
    assert ("\x1b[1;32m" in terminal.received) == colour
    assert ["1", "1243", "2", "2"] in [line.replace("│", "").split() for line in terminal.lines]


@pytest.mark.slow
def test_strategy_shows_a_progress_bar_and_ctrl_c_gives_the_cursor_back():
    terminal = Terminal("strategy --length 6")
    terminal.wait_for("Playing every secret")
    terminal.press("\x03")
    assert terminal.finish() == 130
    assert not terminal.screen.cursor.hidden
    assert "Traceback" not in terminal.received
