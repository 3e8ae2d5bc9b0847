from bulls_cows.terminal.screen import Table


def test_a_column_of_numbers_is_right_aligned():
    table = Table(("Turn", "Guess", "Mean"), [(1, "0123", 5.25), (2, "4567", "")])
    assert table.right_aligned == [True, False, True]


def test_cells_become_text_with_readable_numbers():
    assert Table(("A", "B", "C"), [(4536, "0123", 5.2131)]).cells == [["4,536", "0123", "5.21"]]
