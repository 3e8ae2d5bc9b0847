import pytest

from bulls_cows.terminal.keyboard import LineEditor, PipeReader, UnreadableLineError
from tests.fakes import ScriptedPrompt


@pytest.mark.parametrize(
    "data",
    [
        "Zoë\n1234\n".encode(),
        "Zoë\r\n1234\r\n".encode(),
        "Zoë\r1234".encode(),
        "Zoë\n1234".encode("utf-8-sig"),
        "Zoë\r\n1234\r\n".encode("utf-16"),
        "\ufeffZoë\n1234".encode("utf-16-be"),
    ],
)
def test_a_piped_file_is_read_however_it_was_saved(pipe_in, data):
    pipe_in(data)
    reader = PipeReader()
    assert [reader.read(""), reader.read("")] == ["Zoë", "1234"]
    with pytest.raises(EOFError):
        reader.read("")


def test_utf_8_is_tried_first_and_then_the_systems_own_encoding(pipe_in):
    pipe_in("Zoë\n".encode() + "Zoë\n".encode("cp1252"), encoding="cp1252")
    reader = PipeReader()
    assert [reader.read(""), reader.read("")] == ["Zoë", "Zoë"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [(b"12\xff34", "not valid text"), (b"1" * 1001, "1,000"), (b"1" * 200_000, "1,000")],
    ids=["bad byte", "just too long", "far too long"],
)
def test_a_refused_line_does_not_spoil_its_neighbours(pipe_in, line, cause):
    pipe_in(b"1" * 1000 + b"\n" + line + b"\nnext\n")
    reader = PipeReader()
    assert reader.read("") == "1" * 1000
    with pytest.raises(UnreadableLineError, match=cause):
        reader.read("")
    assert reader.read("") == "next"


def test_a_paste_that_arrives_in_one_piece_is_still_several_lines(monkeypatch):
    monkeypatch.setattr("builtins.input", ScriptedPrompt("1234\n5678", ""))
    editor = LineEditor()
    assert [editor.read("") for _ in range(3)] == ["1234", "5678", ""]
