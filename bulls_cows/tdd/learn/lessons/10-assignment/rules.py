"""These compare the screen, as a player would see it, with the one that the brief asks for.

Each test brings in one thing more than those before it, so the first to fail names the right rule.
Only test_wording goes by the letter. The other tests go by what each turn of the game means.
No dialogue is so long that a recursive game would reach Python's limit. A fair draw fails with a
chance below 1 in 100,000,000,000: nearly all of it is 60 * 0.9**300, for a digit that never comes.
"""

import random
import re
import string
from contextlib import suppress
from functools import cache
from importlib import reload
from itertools import permutations, product, zip_longest

from expect import MOST_TURNS_SHOWN, tell_turns
from mygame import assignment
from mygame.assignment import play

CODES = ["".join(code) for code in permutations("0123456789", 3)]
LONG = 120
STRAYS = string.ascii_letters + string.punctuation + "’–−…¿、éж"
NOT_DIGITS = ["", " ", "   ", "x", "7x", "+12", "-12", "1_2", "1 2", "1.0", "1e2", "7150x", "-0"]
NOT_QUIT = ["it", "quiz", "quite", "quit7", "y", "yes"]
TOO_LONG = ["7150", "0715", "7715", "0063", "16984", "000000", "1234567890" * 4]
REPEATS = ["771", "717", "177", "77", "7", "70", "0"]
YESES = ["y", "Y", *map("".join, product("yY", "eE", "sS"))]
NOES = ["n", "N", "no", "", " ", "quit", "ye", "es", "yy", "yess", "yellow", "yes no", "ny", "715"]

# What a game does is a list of such steps for each turn. They read as words in a message.
ASK_GUESS = "ask 'Enter guess: '"
ASK_AGAIN = '''ask "Enter 'y' to play again: "'''
RETURN = "return"
WIN = "win"
REFUSAL = "refusal"
# The words that give away the reason for a refusal. The first that fit decide.
REASONS = {
    "a repeat": r"dif|repeat|uniq|same|duplic|twice",
    "too long": r"\b3\b|three|long|many",
    "not digits": r"digit|numb|numer",
}


def test_no_memory():
    """The same codes and answers give the same screen, whatever games came before."""
    first, second = (Dialogue(["715", "063"], ["123", "715", "y", "63", "n"]) for _ in range(2))
    for dialogue in (first, second):
        with suppress(Exception, SystemExit):  # A later test shows it, under the rule it breaks.
            dialogue.run()
    if difference := find_difference(first.turns, second.turns):
        turn, before, after = difference
        story = first.tell(turn)
        raise AssertionError(f"{story}\n  One game went on to {before}\n  and the next to {after}")


def test_returns():
    """When the game is over, play returns. It does not end the program."""
    for typed in (["quit"], ["715", "n"], ["715", "y", "quit"], ["715", "y", "063", "n"]):
        with suppress(Exception):  # SystemExit is no Exception, and so it gets through.
            Dialogue(["715", "063"], typed).run()


def test_start():
    """The game begins by asking for a guess."""
    check(["715"], [])


def test_wording():
    """Each line and question is exactly as in assignment.txt. Check the quotes and spaces."""
    refused = [*NOT_DIGITS, *NOT_QUIT, *TOO_LONG, *REPEATS]
    wrong = [code for code in CODES[::7] if code != "715"]
    for typed in (
        ["quit"],
        *([guess, "quit"] for guess in (*refused, "751", "157", "714", "175", "63")),
        *(["715", answer, "quit"] for answer in (*NOES, *YESES)),
        [*wrong, *refused, "715", "y", "x", "360", "63", "y", "980", "y", "123", "quit"],
        ["715", "y", "063", "n"],
    ):
        check_words(["715", "063", "980", "102"], typed)
    for codes, typed in (([], ["x", "quit"]), (["715"], ["715", "y", "quit"])):
        check_words(codes, typed)


def test_quit():
    """quit shows the code, and ends the game."""
    for code in ("715", "063"):
        check([code], ["quit"])


def test_scores():
    """A wrong guess gets its bulls and then its cows, and the game asks again."""
    rng = random.Random(1)
    others = zip(rng.sample(CODES, 200), rng.sample(CODES, 200), strict=True)
    for code, guess in [*product(["715"], CODES), *product(["063"], CODES[::5]), *others]:
        if guess != code:
            check([code], [guess])


def test_win():
    """The right guess wins, and the player is asked whether to play again."""
    for code in ("715", "063", "980", "102"):
        check([code], [code])


def test_no():
    """After a win, anything but y or yes ends the game."""
    for answer in NOES:
        check(["715", "063"], ["715", answer])


def test_yes():
    """After a win, y or yes in any case starts a new round."""
    for answer in YESES:
        check(["715", "063"], ["715", answer])


def test_next_code():
    """Each round takes the next code of the list, and is played like the first."""
    for typed in (["quit"], ["063", "n"], ["715"], ["063", "y", "quit"]):
        check(["715", "063", "980"], ["715", "y", *typed])


def test_padding():
    """A short guess is padded with zeros on the left."""
    for code, guess in product(("063", "715"), CODES):
        if guess[0] == "0":
            check([code], [guess[1:]])


def test_not_digits():
    """A guess that is blank, or not all digits, gets its own message, and the game asks again."""
    shapes = ("{}12", "1{}2", "12{}", "{}7", "77{}", "7150{}")
    mixed = [shape.format(stray) for shape in shapes for stray in STRAYS]
    for guess in NOT_DIGITS + NOT_QUIT + mixed:
        check(["715"], [guess])


def test_too_long():
    """Too many digits get their own error message, even with a repeat, and the game asks again."""
    for code, guess in product(("715", "063"), TOO_LONG):
        check([code], [guess])


def test_repeats():
    """A repeated digit is refused, also if the padding makes it, and the game asks again."""
    every = [
        "".join(digits) for size in (1, 2, 3) for digits in product(string.digits, repeat=size)
    ]
    for guess in REPEATS + every:
        if len(set(guess.zfill(3))) < 3:
            check(["715"], [guess])


def test_what_the_brief_leaves_open():
    """Whatever is typed as a guess is either refused, or scored as the number that it is."""
    for guess in (" 123", "123 ", " 12", "12 ", " 715 ", "715\t", "QUIT", "Quit", " quit "):
        dialogue = Dialogue(["715"], [guess]).run()
        if find_wrong_turn(get_right_turns(["715"], [guess.strip().lower()]), dialogue.turns):
            dialogue.compare(["715"])
    for guess in ("١٢٣", "７１５", "1²3", "①②③", "½12"):  # Digits or not, they raise no error.
        Dialogue(["715"], [guess]).run()


def test_later_guesses():
    """A guess, or quit, is treated the same whatever was typed before it in the round."""
    kinds = ["123", *keep_working(["571", "36", "x", "", "7150", "77"], "063")]
    for before in [*product(kinds), *product(kinds[::2], repeat=2)]:
        for last in [*kinds, *keep_working(["63"], "063"), "quit"]:
            check(["063"], [*before, last])


def test_long_rounds():
    """A round goes on until a win or quit, however many guesses are wrong or refused."""
    rng = random.Random(2)
    wrong = [code for code in CODES if code != "715"]
    for guesses in (wrong, ["123"], NOT_DIGITS, TOO_LONG, REPEATS, [*wrong[:9], *REPEATS, "x"]):
        working = keep_working(guesses, "715") or ["123"]
        for ending in (["715", "n"], ["quit"]):
            check(["715"], [*rng.choices(working, k=LONG), *ending])


def test_many_rounds():
    """Every round takes the next code and is played like the first, however many there are."""
    rng = random.Random(3)
    guesses = ["123", *keep_working(["571", "36", "x", "7150", "77"], "063")]
    yeses = keep_working(YESES, "715", before=["715"]) or ["y"]
    short_win = keep_working(["63"], "063") or ["063"]
    for rounds, misses in [*product((2, 3, 4), (0, 1, 1, 2, 2, 3)), (20, 4), (LONG // 2, 0)]:
        codes = rng.choices(["715", "063", "980", "102"], k=rounds + 1)
        typed = []
        for code in codes[:-1]:
            typed += rng.choices(guesses, k=misses)
            typed += [
                rng.choice([code, *short_win] if code == "063" else [code]),
                rng.choice(yeses),
            ]
        check(codes, [*typed, "quit"])
        check(codes, [*typed, codes[-1], "n"])


def test_drawn_codes():
    """Once the codes are used up, a round draws any three different digits, and quit shows them."""
    for codes, typed in (([], ["quit"]), (["715"], ["715", "y", "quit"])):
        drawn = {get_drawn_code(codes, typed) for _ in range(300)}
        story = f"With the codes {codes}, 300 games drew"
        for place, digit in product(range(3), string.digits):
            if not any(code[place] == digit for code in drawn):
                nth = ("first", "second", "third")[place]
                raise AssertionError(f"{story} no code whose {nth} digit is {digit}.")
        if len(drawn) < 100:
            raise AssertionError(f"{story} only {len(drawn)} different codes.")


def test_drawn_codes_can_be_won():
    """A round with a drawn code is scored and won like any other."""
    for guess in CODES[::24]:
        get_drawn_code([], [guess, "quit"])
        get_drawn_code(["715"], ["715", "y", guess, "quit"])
    for codes in ([], ["715", "063"]):
        win_rounds(codes, 20)


def test_each_round_draws():
    """Each round draws a code of its own, at random."""
    for codes in ([], ["715"]):
        different = set(CODES)
        with suppress(AssertionError):  # A round that cannot be won has broken the rule before.
            different = set(win_rounds(codes, 20))
        if len(different) < 10:
            story = f"With the codes {codes}, 20 rounds had only these"
            raise AssertionError(f"{story}: {sorted(different)}")
    screens = [Dialogue([], ["quit"]).run(reload(assignment).play).turns[-1] for _ in range(6)]
    firsts = {" ".join(re.findall(r"\d+", " ".join(steps))) for steps in screens}
    if len(firsts) == 1:
        raise AssertionError(f"Loaded 6 times, the file always drew {firsts.pop()!r} first.")


class Dialogue:
    """One call of play. Turn 0 is what it does before the first answer.

    When the answers are used up, the player quits, and what the game then does is not looked at.
    """

    def __init__(self, codes, answers):
        self.codes = codes
        self.answers = iter(answers)
        self.typed = []
        self.turns = [[]]
        self.quits = 0

    def run(self, game=play):
        try:
            game(self.prompt, self.output, list(self.codes))
            self.record([RETURN])
        except (Exception, SystemExit) as error:
            if not self.quits:
                error.add_note(self.tell(len(self.typed)))
                raise
        return self

    def prompt(self, question=""):
        *lines, last = str(question).split("\n")
        self.record([*say(*lines), f"ask {last!r}"])
        answer = next(self.answers, None)
        if answer is None:
            self.quits += 1
            return "quit"
        self.typed.append(answer)
        self.turns.append([])
        return answer

    def output(self, *words):
        self.record(say(*" ".join(map(str, words)).split("\n")))

    def record(self, steps):
        if self.quits > 2:
            raise EOFError("The player has left.")
        if not self.quits:
            self.turns[-1] += steps

    def complain(self, complaint):
        steps = ", ".join(self.turns[-1][:3])
        raise AssertionError(
            f"{self.tell(len(self.typed))}\n  It went on to {steps}\n  {complaint}"
        )

    def compare(self, codes, remark=""):
        """Fail at the first turn that does not mean what it should."""
        if difference := find_wrong_turn(get_right_turns(codes, self.typed), self.turns):
            self.fail(*difference, remark)

    def fail(self, turn, right, seen, remark=""):
        steps = f"It should go on to {right}\n  and it went on to {seen}"
        raise AssertionError(f"{self.tell(turn)}\n  {steps}{remark}")

    def tell(self, turn):
        typed = tell_turns(self.typed[:turn]) if turn else "the game began"
        if len(self.codes) <= 3 and turn <= MOST_TURNS_SHOWN:
            return f"With the codes {self.codes}, {typed}."
        answered = zip(self.turns, self.typed[:turn], strict=False)
        earlier = sum(is_a_win(steps) and answer in YESES for steps, answer in answered)
        code = f"the code {self.codes[earlier]!r}" if earlier < len(self.codes) else "a drawn code"
        return f"Round {earlier + 1} had {code}, and {typed}."


def check(codes, typed):
    Dialogue(codes, typed).run().compare(codes)


def check_words(codes, typed):
    """Fail at the opening, or at a turn that means what it should, if it is in other words."""
    dialogue = Dialogue(codes, typed)
    with suppress(Exception, SystemExit):  # Another test shows it, under the rule that it breaks.
        dialogue.run()
    drawn = re.findall(r"\b\d{3}\b", " ".join(dialogue.turns[-1]))
    right_turns = get_right_turns([*codes, *drawn[-1:], "123"], dialogue.typed)
    wrong_turn, *_ = find_wrong_turn(right_turns, dialogue.turns) or [len(right_turns)]
    if difference := find_difference(right_turns[: max(wrong_turn, 1)], dialogue.turns):
        dialogue.fail(*difference)


def keep_working(answers, code, before=()):
    """Return those that the game treats rightly at once. Any other has broken an earlier rule."""
    working = []
    for answer in answers:
        with suppress(Exception, SystemExit):
            check([code, "980"], [*before, answer])
            working.append(answer)
    return working


def find_difference(turns, others):
    """Return the first turn in which two games differ, and the step that each of them took."""
    if turns == others:
        return None
    for turn, (steps, other_steps) in enumerate(zip(turns, others, strict=False)):
        for step, other in zip_longest(steps, other_steps, fillvalue="stop"):
            if step != other:
                return turn, step, other
    return None


def find_wrong_turn(right_turns, turns):
    """Return the first turn that means something else, with its right step and the one taken."""
    for turn, (right, seen) in enumerate(zip(right_turns, turns, strict=False)):
        if right != seen and not means_the_same(tuple(right), tuple(seen)):
            telling = [
                [step for step in steps if re.search(r"\w", step[4:])] for steps in (right, seen)
            ]
            pairs = list(zip_longest(*telling, fillvalue="stop"))
            unlike = [pair for pair in pairs if len(set(map(get_letters, pair))) > 1]
            return turn, *(unlike[0] if unlike else find_difference([right], [seen])[1:])
    return None


@cache
def means_the_same(right, seen):
    ending, gist = get_meaning(right)
    if any("???" in step for step in right):  # A round begins, and all else is wording.
        return get_meaning(seen)[0] == ending and not is_a_win(seen)
    is_refusal_in_other_words = gist in REASONS and get_meaning(seen) == (ending, REFUSAL)
    return get_meaning(seen) == (ending, gist) or is_refusal_in_other_words


@cache
def get_meaning(steps):
    """Return how a turn ends, and its gist: a win, a score, a refusal, or the codes shown."""
    ending = steps[-1].split()[0] if steps else ""
    said = " ".join(step[4:] for step in steps if step.startswith("say")).lower()
    if ending == RETURN:
        return ending, tuple(re.findall(r"\b\d{3}\b", said))
    question = steps[-1].lower() if ending == "ask" else ""
    if re.search(r"play|'y'|y/n|yes", question) or re.search(r"\bcorrect\b|play again", said):
        return ending, WIN
    patterns = [rf"{word}s?: *(\d)|(\d) *{word}(?!s?:)" for word in ("bull", "cow")]
    score = [
        found and "".join(found.groups("")) for found in (re.search(p, said) for p in patterns)
    ]
    if any(score):
        return ending, tuple(count or "0" for count in score)
    if not re.search(r"\w", said) or "???" in said:
        return ending, ""
    return ending, next((it for it in REASONS if re.search(REASONS[it], said)), REFUSAL)


def is_a_win(steps):
    return get_meaning(tuple(steps))[1] == WIN


def get_letters(text):
    return re.sub(r"\W", "", text).lower()


def get_drawn_code(codes, typed):
    """Return the code that quit shows at the end, once the whole screen is seen to fit it."""
    dialogue = Dialogue(codes, typed).run()
    if dialogue.typed[-1] == "quit" and is_a_win(dialogue.turns[-2]):
        return dialogue.typed[-2]  # It won, by luck.
    shown = re.search(r"\b(\d{3})\b", " ".join(dialogue.turns[-1]))
    if not shown or shown[1] not in CODES:
        dialogue.complain("It should show a code of three different digits.")
    dialogue.compare([*codes, shown[1]], f"\n  At quit, it showed the code {shown[1]!r}.")
    return shown[1]


def win_rounds(codes, rounds):
    """Play as one who sees only the screen, and return the codes that were found."""
    found = []

    def get_answers():
        for number in range(1, rounds + 1):
            clues = ()
            while not is_a_win(dialogue.turns[-1]):
                if not (possible := get_possible_codes(clues)):
                    return
                yield possible[0]
                clues += ((possible[0], tuple(dialogue.turns[-1])),)
            found.append(dialogue.typed[-1])
            yield "y" if number < rounds else "n"

    dialogue = Dialogue(codes, get_answers())
    dialogue.run()
    if len(found) < rounds:
        dialogue.complain("A player who goes by its answers cannot win this round.")
    dialogue.compare([*codes, *found[len(codes) :]])
    return found


@cache
def get_possible_codes(clues):
    if not clues:
        return CODES
    guess, steps = clues[-1]
    codes = get_possible_codes(clues[:-1])
    return [code for code in codes if means_the_same(get_reply(code, guess), steps)]


def get_right_turns(codes, typed):
    unused = iter(codes)
    code = next(unused)
    new_round = [*say("Number to guess: ???"), ASK_GUESS]
    turns = [[*say("Welcome to “Bulls and Cows”"), *new_round]]
    for answer in typed:
        if turns[-1][-1] != ASK_AGAIN:
            turns.append(list(get_reply(code, answer)))
        elif answer in YESES:
            code = next(unused)
            turns.append(new_round)
        else:
            turns.append(say_goodbye())
    return turns


@cache
def get_reply(code, typed):
    guess = typed.rjust(3, "0")
    if typed == "quit":
        return *say(f"Number to guess: {code}"), *say_goodbye()
    if not (typed.isascii() and typed.isdigit()):
        return *say("“You can only enter digits!”"), ASK_GUESS
    if len(guess) > 3:
        return *say("“You can only enter 3 digits!”"), ASK_GUESS
    if len(set(guess)) < 3:
        return *say("“Each digit must be different!”"), ASK_GUESS
    if guess == code:
        return *say(f"3 bulls - {code} is Correct!", ""), ASK_AGAIN
    bulls = sum(map(str.__eq__, code, guess))
    return *say(f"{bulls} bulls", f"{len(set(code) & set(guess)) - bulls} cows"), ASK_GUESS


def say_goodbye():
    return [*say("", "Thanks for playing! Goodbye."), RETURN]


@cache
def say(*lines):
    return tuple(f"say {line!r}" for line in lines)
