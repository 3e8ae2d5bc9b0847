import io

import pytest

from bulls_cows import Score
from bulls_cows.terminal.colour import ColourScreen
from bulls_cows.terminal.messages import Message, Style, describe_score, refusal, win
from bulls_cows.terminal.screen import Table
from tests.examples import AWKWARD_NAMES, without_colour


def test_bulls_and_cows_have_their_own_colours_and_keep_their_words(capsys):
    ColourScreen().say(Message("You have found ", describe_score(Score(2, 1)), "."))
    expected = "You have found \x1b[1;32m2 bulls\x1b[0m and \x1b[1;35m1 cow\x1b[0m.\n"
    assert capsys.readouterr().out == expected


def test_a_refusal_is_red(capsys):
    ColourScreen().say(refusal("Must have 4 digits."))
    assert capsys.readouterr().out == "\x1b[31mMust have 4 digits.\x1b[0m\n"


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_is_text_and_never_markup(name, capsys):
    screen = ColourScreen()
    screen.say(win(f"Congratulations {name}!"))
    screen.show(Table([name, "A wide column"], [[name, 1]], title=name))
    assert without_colour(capsys.readouterr().out).count(name) == 4


def test_tables_are_boxed_and_side_by_side(capsys):
    table = Table(["Bulls"], [[1]])

    ColourScreen().show(table, table)

    lines = without_colour(capsys.readouterr().out).splitlines()
    headings = lines[1]  # Under the tops of the boxes.
    assert headings.split() == ["│", "Bulls", "│"] * 2


def test_words_alone_earn_no_colour(capsys):
    ColourScreen().say("Congratulations on 2 bulls")
    assert capsys.readouterr().out == "Congratulations on 2 bulls\n"


def test_a_column_has_its_style(capsys):
    ColourScreen().show(Table(["Bulls"], [[1]], styles={"Bulls": Style.BULLS}))
    assert "\x1b[1;32m    1\x1b[0m" in capsys.readouterr().out


@pytest.mark.parametrize(("encoding", "top"), [("cp437", "+-------+"), ("utf-8", "╭───────╮")])
def test_the_box_is_ascii_unless_the_output_is_unicode(monkeypatch, encoding, top):
    output = io.TextIOWrapper(io.BytesIO(), encoding=encoding, write_through=True)
    monkeypatch.setattr("sys.stdout", output)

    ColourScreen().show(Table(["Bulls"], [[1]]))

    assert without_colour(output.buffer.getvalue().decode(encoding)).startswith(top)
