"""How long `stats` takes, with many rounds stored."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from random import Random
from statistics import median

from bulls_cows.terminal.data_folder import get_folder
from tests.benchmarks.measure import Figure, get_seconds


def measure(installed):
    def time_stats(rounds):
        shutil.rmtree(home, ignore_errors=True)
        installed.game("--name Jo", data=b"quit\n")  # Makes the file.
        add_rounds(home / "history.sqlite3", rounds)
        return median(get_seconds(lambda: installed.game("stats")) for _ in range(5))

    home = get_folder()
    assert home.is_relative_to(installed.folder)
    few = time_stats(10_000)
    yield Figure("stats over 10,000 rounds", few, 1, "s")
    yield Figure("over 100,000 / over 10,000", time_stats(100_000) / few, 12)


def add_rounds(path, count):
    """Rounds under three sets of rules: one in ten unfinished, and ten years of daily numbers."""
    rng = Random(0)
    with closing(sqlite3.connect(path)) as file, file:
        for number in range(count):
            day = (date.today() - timedelta(number)).isoformat() if number < 3650 else None
            length = 4 if day else rng.choice([3, 4, 5])
            attempts = rng.randint(1, 8)
            result = rng.choice([None, "gave up", *["won"] * 8])
            secret = "".join(rng.sample("123456789", length))
            guesses = ["0" + ("123456789" * 2)[n : n + length - 1] for n in range(attempts)]
            guesses[-1] = secret if result == "won" else guesses[-1]
            row_id = file.execute(
                "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, '0123456789', 0, 0, NULL, "
                "?, ?, ?, ?, ?)",
                [
                    *(f"daily {day}" if day else str(number), f"2026-01-01T{number}", day),
                    *(f"Player {number % 50}", length, secret, attempts, result),
                    *(rng.random() < 0.2, number),
                ],
            ).lastrowid
            turns = [(row_id, n, guess) for n, guess in enumerate(guesses, 1)]
            file.executemany("INSERT INTO turns VALUES (?, ?, ?)", turns)
