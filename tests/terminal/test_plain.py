import pytest

from bulls_cows.terminal.plain import PlainScreen
from bulls_cows.terminal.screen import Table


def test_an_unreadable_line_is_explained_and_the_question_asked_again(pipe_in, capsys):
    pipe_in(b"\xff\nJane\n")
    assert PlainScreen().prompt("Name? ") == "Jane"
    assert capsys.readouterr().out == "Name? That line is not valid text, so I skipped it.\nName? "


def test_the_end_of_input_finishes_the_prompts_line(pipe_in, capsys):
    pipe_in(b"")
    with pytest.raises(EOFError):
        PlainScreen().prompt("Name? ")
    assert capsys.readouterr().out == "Name? \n"


def test_a_table_is_aligned(capsys):
    PlainScreen().show(Table(("Turn", "Name", "Cows"), [(1, "李明", 2), (10, "Jo", 0)]))
    assert capsys.readouterr().out.splitlines() == [
        "Turn  Name  Cows",
        "   1  李明     2",
        "  10  Jo       0",
    ]


def test_tables_stand_side_by_side_under_titles_cut_to_fit(capsys):
    PlainScreen().show(Table(["Guess"], [], "Josephine"), Table(["Guess"], [["1234"]], "Al"))
    assert capsys.readouterr().out.splitlines() == [
        "Josep    Al",
        "Guess    Guess",
        "         1234",
    ]


def test_where_a_secret_cannot_be_hidden_the_players_are_warned_once(pipe_in, capsys, monkeypatch):
    monkeypatch.setenv("MSYSTEM", "MINGW64")
    pipe_in(b"1234\n5678\n")
    screen = PlainScreen()
    assert [screen.prompt_unseen("? "), screen.prompt_unseen("? ")] == ["1234", "5678"]
    assert capsys.readouterr().err.count("cannot hide") == 1
