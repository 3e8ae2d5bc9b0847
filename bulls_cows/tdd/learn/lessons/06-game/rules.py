"""A game may do more than the lesson asks: say more, take `quit`, tidy a guess, or set a limit.

So these rounds heed only the lines that the lesson knows. They repeat no valid guess, and type no
word that could be a command. None is so long that a recursive game would reach Python's limit.
Only test_wording goes by the letter. The other tests go by what an answer means.
"""

import random
import re
from collections import defaultdict
from contextlib import suppress
from importlib import reload
from itertools import permutations, product

from expect import tell_turns
from fakes import OutOfAnswersError, ScriptedPrompt
from mygame import game as module
from mygame.game import Game

CODES = ["".join(code) for code in permutations("0123456789", 4)]
SECRETS = [code for code in CODES if code[0] != "0"]
NAMES = ["Al", "Mary Ann", "Zoë", "Anne-Marie O'Neil", "李", "", " ", "   "]
LONG = 120
LOWEST_LIMIT = 3
NUMBER = "Please enter a valid number."
SIZE = "Must have 4 digits."
UNIQUE = "All digits must be unique."
REFUSALS = {
    **dict.fromkeys(["", " ", "    "], "Please enter a guess."),
    **dict.fromkeys(["75", "816", "08163", "81630", "81638163", "1234567890"], SIZE),
    **dict.fromkeys(["7x50", "+816", "-816", "8_16", "8.16", "8e16", "wxyz", "816é"], NUMBER),
    **dict.fromkeys(["7570", "8168", "0000"], UNIQUE),
    **dict.fromkeys(["x7", "+8163", "8163x"], f"{NUMBER} {SIZE}"),
    "77x0": f"{NUMBER} {UNIQUE}",
}
SCORES = ("Sorry, this was", "Not bad!", "Getting there!", "Looking good!")
KNOWN = (*SCORES, "Congratulations", *set(REFUSALS.values()))


def test_no_memory():
    """A new game starts afresh, whatever games came before."""
    first, second = (get_outcome(["1863", "75", "8163"], "8163") for _ in range(2))
    for before, after in zip(first, second, strict=True):
        if before != after:
            story = "Two games had the secret '8163', and the guesses '1863', '75' and '8163'."
            raise AssertionError(f"{story}\n  The first {before}\n  and the second {after}")


def test_names():
    """The game keeps the player's name, and a blank one becomes Stranger."""
    for typed in NAMES:
        name = Game(ScriptedPrompt(typed), print).name
        if name != (typed.strip() or "Stranger"):
            raise AssertionError(f"The answer {typed!r} gave the name {name!r}")


def test_win():
    """The right guess gets congratulations by name and no score, and ends the game."""
    for secret, name in product(("8163", "1023", "9870"), NAMES):
        Round([secret], secret, name).check_answers()


def test_wrong_guesses():
    """Each wrong guess is scored, and the game goes on until it is won or says why it ends."""
    for round_ in get_valid_rounds():
        round_.check_answers()


def test_wording():
    """The congratulations, the scores and the refusals are worded exactly as the lessons say."""
    wins = [Round(["8163"], "8163", name) for name in NAMES]
    for round_ in (*wins, *get_valid_rounds(), *get_rounds_with_refusals()):
        round_.check_wording()


def test_attempts():
    """Each valid guess counts as one attempt, the winning one too."""
    for round_ in get_valid_rounds():
        round_.check_attempts()


def test_refusals():
    """An invalid guess is refused with its reason, and the round goes on as it was."""
    for round_ in get_rounds_with_refusals():
        round_.check_answers()


def test_refusals_are_free():
    """An invalid guess costs no attempt."""
    for round_ in get_rounds_with_refusals():
        round_.check_attempts()


def test_drawn_secrets():
    """A secret that the game draws is four different digits, without 0 first, and can be won."""
    for _ in range(200):
        round_ = Round([])
        if round_.secret not in SECRETS:
            raise AssertionError(f"A game without a secret drew {round_.game.secret_number!r}")
        round_.guesses = [round_.secret[::-1], round_.secret]
        round_.check_answers()


def test_secrets_vary():
    """Without a secret, each game draws one of its own."""
    secrets = {Round([]).secret for _ in range(50)}
    if len(secrets) < 10:
        raise AssertionError(f"50 games had only these secrets: {sorted(secrets)}")
    secrets = {reload(module).Game(ScriptedPrompt("Al"), print).secret_number for _ in range(5)}
    if len(secrets) == 1:
        raise AssertionError(f"Loaded 5 times, the file always drew {secrets.pop()!r} first.")


def get_outcome(guesses, secret):
    """An error is for a later test to show, under the rule that it breaks."""
    said = []
    attempts = None
    with suppress(Exception, SystemExit):
        game = Game(ScriptedPrompt("Al", *guesses), said.append, secret_number=secret)
        game.play()
        attempts = game.attempts
    known = [line for line in map(str, said) if line.startswith(KNOWN)]
    return f"gave {len(known)} answers", f"counted {attempts} attempts"


def get_valid_rounds():
    """Yield rounds that end with the secret, shortest first."""
    rng = random.Random(1)
    for wrong in [0] + [1] * 150 + [2, 3, 4] * 20 + [*range(5, 13), 30, LONG]:
        secret = rng.choice(SECRETS)
        near = ["".join(rng.sample(sorted({*secret, "0", "5"}), 4)) for _ in range(wrong)]
        guesses = rng.sample(sorted({*near, *rng.sample(CODES, wrong + 1)} - {secret}), wrong)
        yield Round([*guesses, secret], secret)


def get_rounds_with_refusals():
    rng = random.Random(2)
    invalid = list(REFUSALS)
    scripts = [[typed] for typed in invalid]
    scripts += [["1863", typed] for typed in invalid]
    scripts += [[typed, typed, "0863"] for typed in invalid]
    scripts += [rng.choices(invalid, k=length) for length in (3, 5, 12, LONG)]
    scripts.append([typed for code in CODES[:30] for typed in (rng.choice(invalid), code)])
    return (Round([*script, "8163"], "8163") for script in scripts)


class Round:
    """A game, with what it said in each turn. Turn 1 starts with the first guess."""

    def __init__(self, guesses, secret=None, name="Al"):
        self.guesses = guesses
        self.name = name.strip() or "Stranger"
        self.said = defaultdict(list)
        self.prompt = ScriptedPrompt(name)
        given = {"secret_number": secret} if secret else {}
        self.game = Game(self.prompt, self.output, **given)
        self.secret = secret or str(self.game.secret_number)

    @property
    def turns(self):
        return len(self.prompt.questions) - 1

    def output(self, message=""):
        self.said[self.turns] += [line.strip() for line in str(message).splitlines()]

    def play(self):
        self.prompt.answers = list(self.guesses)
        try:
            with suppress(OutOfAnswersError):
                self.game.play()
        except (Exception, SystemExit) as error:
            if isinstance(error, SystemExit):
                self.output(error.code if isinstance(error.code, str) else "")
                if self.has_met_a_limit():
                    return
            error.add_note(self.tell(self.turns))
            raise

    def has_met_a_limit(self):
        """Return whether the game ended with no win, after some attempts, in words of its own."""
        if count_valid(self.guesses[: self.turns]) < LOWEST_LIMIT or self.turns > len(self.guesses):
            return False
        said = "".join(self.said[self.turns])
        usual = get_answer(self.secret, self.guesses[self.turns - 1], self.name)
        return said not in ("", usual) and "Congratulations" not in said

    def check_answers(self):
        self.play()
        has_met_a_limit = self.has_met_a_limit()
        for turn, guess in enumerate(self.guesses[: self.turns], 1):
            if has_met_a_limit and turn == self.turns:
                return
            wanted = get_answer(self.secret, guess, self.name)
            if not means(self.said[turn], wanted):
                self.fail_to_say(turn, wanted)
        if self.turns < len(self.guesses):
            self.fail(self.turns, "It should ask for a guess, and it ended.")
        if self.turns > len(self.guesses):
            self.fail(
                len(self.guesses), f"It should end, and it asked {self.prompt.questions[-1]!r}"
            )

    def check_wording(self):
        """An error, or an answer that means something else, is for another test to show."""
        with suppress(Exception, SystemExit):
            self.play()
        last_turn = self.turns - self.has_met_a_limit()
        for turn, guess in enumerate(self.guesses[:last_turn], 1):
            wanted = get_answer(self.secret, guess, self.name)
            if not says(self.said[turn], wanted) and means(self.said[turn], wanted):
                self.fail_to_say(turn, wanted)

    def check_attempts(self):
        self.play()
        wanted = count_valid(self.guesses)
        if self.game.attempts != wanted and not self.has_met_a_limit():
            self.fail(self.turns, f"attempts should be {wanted}, and is {self.game.attempts!r}")

    def fail_to_say(self, turn, wanted):
        self.fail(turn, f"It should say {wanted!r}\n  and it said {self.said[turn]}")

    def fail(self, turn, complaint):
        raise AssertionError(f"{self.tell(turn)}\n  {complaint}")

    def tell(self, turn):
        return f"With the secret {self.secret!r}, {tell_turns(self.guesses[:turn])}."


def says(lines, wanted):
    known = [line for line in lines if line.startswith(KNOWN)]
    return len(known) == 1 and known[0].startswith(wanted)


def means(lines, wanted):
    """Return whether these lines give the wanted answer, in its words or in others."""
    if says(lines, wanted):
        return True
    text = " ".join(lines)
    known = [line for line in lines if line.startswith(KNOWN)]
    if not text.strip() or len(known) > 1 or read_score(text) != read_score(wanted):
        return False
    if wanted.startswith("Congratulations"):
        name = wanted.removeprefix("Congratulations ").removesuffix("!")
        return name.lower() in text.lower() and all("Congratulations" in line for line in known)
    if wanted.startswith(SCORES):
        return all(line.startswith(SCORES) for line in known)
    return all(get_letters(line) == get_letters(wanted) for line in known)


def read_score(text):
    """Return the bulls and the cows in "1 bull and 2 cows", or in "Bulls: 1". None are 0."""
    patterns = [rf"(?i){word}s?: *(\d)|(\d) *{word}(?!s?:)" for word in ("bull", "cow")]
    return ["".join(found.groups("")) if (found := re.search(it, text)) else "0" for it in patterns]


def get_letters(text):
    return re.sub(r"\W", "", text).lower()


def count_valid(guesses):
    return sum(guess not in REFUSALS for guess in guesses)


def get_answer(secret, guess, name):
    if guess in REFUSALS:
        return REFUSALS[guess]
    bulls = sum(map(str.__eq__, secret, guess))
    cows = len(set(secret) & set(guess)) - bulls
    some_bulls = f"{bulls} bull{'s' * (bulls != 1)}"
    some_cows = f"{cows} cow{'s' * (cows != 1)}"
    if bulls == 4:
        return f"Congratulations {name}!"
    if bulls and cows:
        return f"Looking good! You have found {some_bulls} and {some_cows}."
    if bulls:
        return f"Not bad! You got {some_bulls}."
    if cows:
        return f"Getting there! You got {some_cows}."
    return "Sorry, this was not a good guess I feel."
