import csv
import json
import re

import pytest

from bulls_cows.terminal.data_folder import get_folder

SURE_WIN = "--length 1 --digits 7-7"  # So the secret is 7.


def win_the_daily(run, *guesses, date=""):
    """Give up an unsaved round to learn the day's secret, and then play these guesses and win."""
    peek = run(f"daily {date} --no-save", "", "quit")
    [secret] = re.findall(r"The secret number was (\d+)", peek.out)
    run(f"daily {date}", "Jo", *guesses, secret)


def test_with_nothing_saved_there_is_nothing_to_count(run):
    assert "No finished rounds yet" in run("stats").out
    assert json.loads(run("stats --json").out) == {"played": 0, "won": 0, "streak": 0, "rules": []}


def test_the_record_stands_beside_the_solvers(run):
    win_the_daily(run, "0123", "0124")
    win_the_daily(run, "hint", date="--date 2020-01-01")
    run("--name Jo", "quit")
    run(SURE_WIN, "Jo", "quit")
    out = run("stats").out
    words = " ".join(out.split())
    assert "Hints Played Won Mean Solver Best no 2 1 3.00 5.13 3 yes 1 1 1.00 5.13 1" in words
    assert "Hints Played Won Mean Best no 1 0 - -" in words
    assert "Daily streak: 1 day." in out
    assert "█" not in out


def test_wins_of_different_lengths_are_drawn_as_bars(run):
    win_the_daily(run, "0123")
    win_the_daily(run, date="--date 2020-01-01")
    assert run("stats").out.count("█" * 40) == 2


def test_json_counts_finished_rounds(run):
    win_the_daily(run, "0123")
    run("--name Jo", "quit")
    run("--name Jo", "0123")
    assert json.loads(run("stats --json").out) == {
        "played": 2,
        "won": 1,
        "streak": 1,
        "rules": [
            {
                "length": 4,
                "digits": "0123456789",
                "repeats": False,
                "leading_zero": False,
                "hinted": False,
                "played": 2,
                "won": 1,
                "mean": 2,
                "best": 2,
                "solver_mean": 23283 / 4536,
                "histogram": {"2": 1},
            }
        ],
    }


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_csv_has_no_formula_and_no_open_secret(run, name):
    run(SURE_WIN, name, "7")
    run("play", 'Jo, "the" Zoë', "0123")
    won, unfinished = csv.DictReader(run("stats --csv").out.splitlines())
    assert won["name"] == f"'{name}"
    assert won["secret"] == "7"
    assert won["result"] == "won"
    assert unfinished["name"] == 'Jo, "the" Zoë'
    assert unfinished["secret"] == ""


def test_one_format_at_a_time(run):
    assert run("stats --csv --json").status == 2


def test_a_file_for_excel_starts_with_a_byte_order_mark(run, tmp_path):
    run(SURE_WIN, "Zoë", "7")
    result = run(["stats", "--csv", "--output", str(tmp_path / "rounds.csv")])
    saved = (tmp_path / "rounds.csv").read_bytes().decode()
    assert result.out == ""
    assert saved.replace("\r\n", "\n") == "\ufeff" + run("stats --csv").out


def test_json_with_output_names_those_two_options(run):
    result = run("stats --json --output rounds.json")
    assert result.status == 2
    assert "--output writes CSV" in result.err


@pytest.mark.parametrize("name", ["history.sqlite3", "history.sqlite3-wal"])
def test_the_saved_rounds_are_never_written_over(run, name):
    run(SURE_WIN, "Jo", "7")

    result = run(["stats", "--output", str(get_folder() / name)])

    assert result.status == 2
    assert "holds your saved rounds" in result.err
    assert json.loads(run("stats --json").out)["won"] == 1


def test_a_mistyped_folder_is_named(run, tmp_path):
    result = run(["stats", "--output", str(tmp_path / "typo" / "rounds.csv")])
    assert result.status == 1
    assert "rounds.csv (its folder does not exist)" in result.err
