import csv

import pytest

from bulls_cows.terminal.csv_output import print_csv


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((formula, f"'{formula}") for formula in ("=1+1", "+1", "-1", "@SUM(A1)", "＝1")),
        ("\t\r=1", "'=1"),
        ("a;=1", "a;'=1"),
        ('Zoë, "Z"', 'Zoë, "Z"'),
    ],
)
def test_a_name_is_text_and_never_a_formula(capsys, name, cell):
    print_csv(["name", "n"], [(name, -1)])
    assert list(csv.reader(capsys.readouterr().out.splitlines())) == [["name", "n"], [cell, "-1"]]
