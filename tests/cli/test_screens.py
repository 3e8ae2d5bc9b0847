import pytest

from bulls_cows.cli.screens import open_screen
from bulls_cows.terminal.colour import ColourScreen


@pytest.mark.parametrize(
    ("choice", "terminal", "environment", "colour"),
    [
        ("auto", True, {}, True),
        ("auto", False, {}, False),
        ("auto", True, {"NO_COLOR": "1"}, False),
        ("auto", True, {"NO_COLOR": ""}, True),
        ("auto", True, {"TERM": "dumb"}, False),
        ("never", True, {}, False),
        ("always", False, {"NO_COLOR": "1"}, True),
    ],
)
def test_when_there_is_colour(monkeypatch, capsys, choice, terminal, environment, colour):
    monkeypatch.setattr("sys.stdout.isatty", lambda: terminal)
    for name, value in ({"NO_COLOR": "", "TERM": "xterm"} | environment).items():
        monkeypatch.setenv(name, value)
    assert isinstance(open_screen(choice), ColourScreen) == colour


def test_colour_is_silently_off_without_rich(run, uninstall):
    uninstall("rich")
    result = run("--color always --secret 1234", "Jo", "1234")
    assert (result.status, result.err) == (0, "")
    assert "\x1b" not in result.out
