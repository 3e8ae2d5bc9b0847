import pytest

from bulls_cows.terminal.screen import Table
from bulls_cows.terminal.tables import draw, draw_to_fit

TABLE = Table(("Guess", "Left", "Grade"), [("1234567890", 12, "best")], spare=["Left"])


@pytest.mark.parametrize(
    ("columns", "last_line"),
    [(23, "1234567890    12  best"), (22, "1234567890  best"), (16, "12, Grade best")],
)
def test_a_narrow_screen_drops_spare_columns_and_then_lists_the_rows(columns, last_line):
    drawing = draw_to_fit([TABLE], draw, columns)
    assert drawing.splitlines()[-1] == last_line
    assert "1234567890" in drawing


def test_tables_are_stacked_when_they_do_not_fit_side_by_side():
    side_by_side = draw_to_fit([TABLE, TABLE], draw, columns=50)
    stacked = draw_to_fit([TABLE, TABLE], draw, columns=40)

    assert side_by_side.count("\n") == 2
    assert stacked.count("\n") == 4
