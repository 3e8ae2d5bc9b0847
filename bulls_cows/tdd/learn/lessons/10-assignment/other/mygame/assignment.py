import re
from itertools import chain, count, permutations
from random import Random


def play(prompt, output, codes):
    drawn = ("".join(Random().choice(_ALL)) for _ in count())
    output("Welcome to “Bulls and Cows”")
    for code in chain(codes, drawn):
        output("Number to guess: ???")
        last = "?"
        while not last.startswith(("3 bulls", "Number")):
            for last in _reply(code, prompt("Enter guess: ").strip()):
                output(last)
        output("")
        if last.startswith("Number"):
            break
        if not re.fullmatch("y|yes", prompt("Enter 'y' to play again: ").strip(), re.IGNORECASE):
            output("")
            break
    output("Thanks for playing! Goodbye.")


_ALL = list(permutations("0123456789", 3))


def _reply(code, typed):
    guess = typed.zfill(3)
    bulls = sum(map(str.__eq__, code, guess))
    replies = [
        (typed.lower() == "quit", [f"Number to guess: {code}"]),
        (not re.fullmatch("[0-9]+", typed), ["“You can only enter digits!”"]),
        (len(guess) != 3, ["“You can only enter 3 digits!”"]),
        (len(set(guess)) != 3, ["“Each digit must be different!”"]),
        (bulls == 3, [f"3 bulls - {code} is Correct!"]),
        (True, [f"{bulls} bulls", f"{len(set(code) & set(guess)) - bulls} cows"]),
    ]
    return next(lines for fits, lines in replies if fits)


if __name__ == "__main__":
    play(input, print, [])
