from bulls_cows.play.coach.histogram import get_histogram
from tests.tables import get_column


def test_the_longest_bar_has_a_fixed_width_and_the_rarest_still_shows():
    table = get_histogram({3: 500, 1: 1, 4: 1000}, width=80)

    assert table.rows == [
        (1, 1, "█"),
        (2, 0, ""),
        (3, 500, "█" * 20),
        (4, 1000, "█" * 40),
    ]


def test_very_long_games_share_the_last_row():
    table = get_histogram({14: 1, 15: 2, 5000: 3}, width=80)
    assert get_column(table, "Guesses") == [14, "15+"]
    assert get_column(table, "Games") == [1, 5]
