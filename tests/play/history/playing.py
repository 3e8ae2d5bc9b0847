"""Steps for the tests of the history: play rounds into a database, and look at what it holds."""

import sqlite3
from contextlib import closing

from bulls_cows import Rules
from bulls_cows.play.history.record import Record
from bulls_cows.play.history.rounds import SavedRounds
from bulls_cows.play.history.stats import COLUMNS
from bulls_cows.round import Round


def start(secret="4271", rules=Rules(), limit=None, name="Jo", **details):
    return Record(Round(secret, rules, limit), name, **details)


def play(database, record, *guesses):
    """Save after each guess, as the game does."""
    for guess in guesses:
        if guess == "quit":
            record.round.give_up()
        else:
            record.round.add_guess(guess)
        saved = SavedRounds(database).save(record)
        record.round = saved.merged_round or record.round
    return record


def find_unfinished(database):
    return SavedRounds(database).find_unfinished()


def find_day(database, day):
    return SavedRounds(database).find_day(day)


def tamper(database, script):
    """Change the file behind the game's back."""
    database.close()
    with closing(sqlite3.connect(database.path)) as other:
        other.executescript(script)


def get_cell(row, column):
    """Read one cell, by its name, from a row of get_all_rounds."""
    return row[COLUMNS.index(column)]
