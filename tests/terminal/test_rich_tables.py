from bulls_cows.modes.screen import Table
from bulls_cows.terminal.rich_tables import draw_tables
from tests.terminal.test_colour import without_colour

BOARD = Table(["Guess", "Bulls"], [["1234", 1]])


def test_a_column_has_the_style_of_its_header():
    assert "\x1b[32m    1\x1b[0m" in draw_tables([BOARD], {"bulls": "green"}, "utf-8")


def test_the_box_is_ascii_unless_the_output_is_unicode():
    assert without_colour(draw_tables([BOARD], {}, "cp437")).isascii()
    assert "╭" in draw_tables([BOARD], {}, "utf-8")
