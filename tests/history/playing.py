from bulls_cows import Rules
from bulls_cows.history.rounds import Record, save
from bulls_cows.round import Round


def start(secret="4271", rules=Rules(), limit=None, name="Jo", **details):
    return Record(Round(secret, rules, limit), name, **details)


def play(database, record, *guesses):
    """Save after each guess, as the game does."""
    for guess in guesses:
        if guess == "quit":
            record.round.given_up = True
        else:
            record.round.add_guess(guess)
        save(database, record)
    return record
