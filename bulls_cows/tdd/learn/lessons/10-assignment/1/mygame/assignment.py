import random

DIGITS = "0123456789"


def play(prompt, output, codes):
    unused = list(codes)
    output("Welcome to “Bulls and Cows”")
    while _play_round(prompt, output, unused.pop(0) if unused else _draw_code()):
        output("")
        if prompt("Enter 'y' to play again: ").lower() not in ("y", "yes"):
            break
    output("")
    output("Thanks for playing! Goodbye.")


def _draw_code():
    return "".join(random.sample(DIGITS, 3))


def _play_round(prompt, output, code):
    """Return True for a win, and False if the player quits."""
    output("Number to guess: ???")
    while True:
        guess = _get_guess(prompt, output)
        if guess == "quit":
            output(f"Number to guess: {code}")
            return False
        if guess == code:
            output(f"3 bulls - {code} is Correct!")
            return True
        bulls = sum(guess[place] == code[place] for place in range(3))
        cows = sum(digit in code for digit in guess) - bulls
        output(f"{bulls} bulls")
        output(f"{cows} cows")


def _get_guess(prompt, output):
    while True:
        typed = prompt("Enter guess: ")
        guess = typed.rjust(3, "0")
        if typed == "quit":
            return typed
        if typed == "" or any(char not in DIGITS for char in typed):
            output("“You can only enter digits!”")
        elif len(guess) > 3:
            output("“You can only enter 3 digits!”")
        elif len(set(guess)) < len(guess):
            output("“Each digit must be different!”")
        else:
            return guess


if __name__ == "__main__":
    play(input, print, [])
