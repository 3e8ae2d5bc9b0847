"""Read an explanation back as its reader would, and try what it says on every secret.

Nothing here looks at the solver's steps. A clause is judged by just what stands before it in its
own step: the turns named, the facts recalled, and any supposition. Words not known here fail.
"""

import re

from bulls_cows.get_bulls_and_cows_count import get_bulls_and_cows_count
from tests.strategies import all_secrets

COUNTS = ["no", "one", "two", "three", "four", "five", "six"]
PLACES = ["first", "second", "third", "fourth", "fifth", "sixth"]
N = f"({'|'.join(COUNTS)})"
PLACE = f"(?:{'|'.join(PLACES)})"
SOME_PLACES = rf"({PLACE}(?:(?:, | and | or ){PLACE})*)"
DIGITS = r"(\d(?:(?:, | and | or )\d)*)"
TURN = r"turn (\d+) \((\d+)\)"
CLAUSES = []


def clause(pattern):
    def register(method):
        CLAUSES.append((re.compile(pattern), method))
        return method

    return register


def get_digits(text):
    return set(re.findall(r"\d", text or ""))


def get_places(text):
    return {PLACES.index(word) for word in re.findall(PLACE, text)}


class Reader:
    def __init__(self, rules, turns):
        self.length = rules.length
        self.repeats = rules.repeats
        self.turns = turns
        self.secrets = all_secrets(rules)
        self.proven = self.secrets  # Those that agree with every conclusion so far.
        self.before_supposing = None
        self.supposed = self.secrets
        self.mood = "recalling"
        self.begin_step()

    def read(self, text):
        for sentence in re.split(r"(?<=\.)\s+", text.lower()):
            rest = sentence.removesuffix(".")
            while rest:
                found, method = next(
                    ((found, method) for rule, method in CLAUSES if (found := rule.match(rest))),
                    (None, None),
                )
                assert found, f"I cannot read: {rest}"
                method(self, *found.groups())
                rest = rest[found.end() :]
            if self.mood != "recalling":
                self.begin_step()

    def begin_step(self):
        self.mood = "recalling"
        self.possible = self.supposed
        self.guesses = []

    def take(self, is_true):
        """Take in a claim about the secret."""
        if self.mood == "recalling":
            assert all(map(is_true, self.proven)), "This has not been shown."
            self.possible = list(filter(is_true, self.possible))
            return
        if self.mood == "supposing":
            self.before_supposing = self.proven
            self.supposed = list(filter(is_true, self.secrets))
        else:
            self.require(is_true)
        self.proven = list(filter(is_true, self.proven))

    def require(self, is_true):
        assert all(map(is_true, self.possible)), "This does not follow."

    def cite(self, number, guess):
        turn = self.turns[int(number) - 1]
        assert guess == turn.guess
        self.guesses.append(guess)
        self.possible = [
            code for code in self.possible if get_bulls_and_cows_count(code, guess) == turn.score
        ]
        self.score = turn.score
        bulls, cows = turn.score
        return {"bull": bulls, "cow": cows, "right digit": bulls + cows}

    def get_shared(self):
        return set(self.guesses[0]) & set(self.guesses[1])

    def get_agreeing(self):
        return {place for place, (a, b) in enumerate(zip(*self.guesses, strict=True)) if a == b}

    @clause(r"suppose ")
    def suppose(self):
        self.mood = "supposing"

    @clause(r"that cannot be, so ")
    def clash(self):
        assert self.possible == [], "There is no clash."
        still_supposed = set(self.supposed)
        self.possible = [code for code in self.secrets if code not in still_supposed]
        self.supposed = self.secrets
        self.proven = self.before_supposing
        self.mood = "concluding"

    @clause(r"(?:, so|so|then) (?!some)")
    def conclude(self):
        self.mood = "concluding"

    @clause(rf"(?:only )?{DIGITS} (?:is|are|can be) (in but )?not {SOME_PLACES}")
    def is_barred(self, digits, is_in, places):
        for digit in get_digits(digits):
            self.take(lambda code, d=digit: all(code[place] != d for place in get_places(places)))
            if is_in:
                self.take(lambda code, d=digit: d in code)

    @clause(rf"(?:only )?(\d) (?:is|can be) ({PLACE})")
    def is_placed(self, digit, place):
        self.take(lambda code: code[PLACES.index(place)] == digit)

    @clause(rf"{DIGITS} (?:is|are|has no place, and is) (in|out)\b")
    def is_in_or_out(self, digits, which):
        self.take(lambda code: all((d in code) == (which == "in") for d in get_digits(digits)))

    @clause(rf"(exactly|at least) {N} of {DIGITS} (?:is|are) in the number")
    def are_in(self, how, count, digits):
        least = COUNTS.index(count)
        most = least if how == "exactly" else self.length
        self.require(lambda code: least <= len(get_digits(digits) & set(code)) <= most)

    @clause(rf"{TURN} has (?:as many|{N}) (bull|right digit)s? (as|more|fewer)(?: than)? {TURN}")
    def compares(self, *words):
        new_number, new, count, noun, way, old_number, old = words
        gain = self.cite(new_number, new)[noun] - self.cite(old_number, old)[noun]
        assert gain == COUNTS.index(count or "no") * (-1 if way == "fewer" else 1)

    @clause(rf", with {DIGITS} in place of {DIGITS}")
    def swaps(self, added, removed):
        new, old = map(set, self.guesses)
        assert (get_digits(added), get_digits(removed)) == (new - old, old - new)

    @clause(rf", and differs only in the {SOME_PLACES} places?")
    def differs(self, places):
        assert get_places(places) == set(range(self.length)) - self.get_agreeing()

    @clause(rf"{TURN} has (?:only )?{N} (bull|cow|right digit)s?")
    def has(self, number, guess, count, noun):
        assert self.cite(number, guess)[noun] == COUNTS.index(count)

    @clause(rf", which leaves (?:only )?{N} digits? to come from outside it")
    def leaves(self, count):
        assert self.length - sum(self.score) == COUNTS.index(count)

    @clause(rf": {DIGITS}$|: {DIGITS}(?=, so)|, and {DIGITS} would be (?:one|cows)")
    def are_cows(self, *digits):
        """In a clash no secret gives this turn its score, so that is left aside."""
        [guess] = self.guesses
        for digit in get_digits("".join(filter(None, digits))):
            assert all(digit in code and code[guess.index(digit)] != digit for code in self.proven)

    @clause(rf"if {DIGITS} stood in a different place, it would be (?:a|another) cow")
    def would_be_cows(self, digits):
        assert get_digits(digits) <= set(self.guesses[0])
        assert not self.repeats

    @clause(rf", which must be among {DIGITS}")
    def are_the_only_bulls(self, digits):
        [guess] = self.guesses
        named = get_digits(digits)
        self.require(lambda code: {a for a, b in zip(guess, code, strict=True) if a == b} <= named)
        assert len(named) == self.score.bulls + 1

    @clause(r"if one of those took another's place, neither would be a bull")
    def would_spoil_two(self):
        assert not self.repeats

    @clause(rf"{TURN} and {TURN} (share no digit, and )?have (\d) \+ (\d) (bull|right digit)s")
    def add_up(self, *words):
        old_number, old, new_number, new, share_none, first, second, noun = words
        counts = self.cite(old_number, old)[noun], self.cite(new_number, new)[noun]
        assert counts == (int(first), int(second))
        assert not (share_none and self.get_shared())
        self.total = sum(counts)

    @clause(rf"they differ in {N} places?, which can give only {N}")
    def differ(self, places, bulls):
        assert places == bulls == COUNTS[self.length - len(self.get_agreeing())]
        assert self.total > COUNTS.index(bulls)

    @clause(rf"the rest come from the {SOME_PLACES} places?, where a bull counts for both turns")
    def agree(self, places):
        assert get_places(places) == self.get_agreeing()

    @clause(rf", with {DIGITS} counting for both")
    def count_twice(self, digits):
        assert get_digits(digits) <= self.get_shared()
        self.require(lambda code: get_digits(digits) <= set(code))
        self.total -= len(get_digits(digits))

    @clause(rf"that makes {N} digits?, or fewer if {DIGITS} counts for both")
    def makes_at_most(self, count, digits):
        assert self.total == COUNTS.index(count)
        named, shared = get_digits(digits), self.get_shared()
        assert named <= shared
        for digit in shared - named:
            assert len({digit in code for code in self.possible}) <= 1, "This may count twice too."

    @clause(rf"with {DIGITS}, (?=that)")
    def add_others(self, digits):
        assert get_digits(digits).isdisjoint("".join(self.guesses))
        self.require(lambda code: get_digits(digits) <= set(code))
        self.total += len(get_digits(digits))

    @clause(
        rf"that (?:fits only with {DIGITS} counting for both, and then it )?fills the {N} places?"
    )
    def fills(self, twice, places):
        assert get_digits(twice) <= self.get_shared()
        self.require(lambda code: get_digits(twice) <= set(code))
        assert self.total - len(get_digits(twice)) == COUNTS.index(places) == self.length

    @clause(rf"that is too many for {N} places?(?:, so some must count for both)?")
    def is_too_many(self, places):
        assert self.total > COUNTS.index(places) == self.length

    @clause(rf"they share only {DIGITS}")
    def share(self, digits):
        assert get_digits(digits) == self.get_shared()

    @clause(rf"the rest must come from the digits in neither turn: {DIGITS}")
    def are_in_neither(self, digits):
        every_digit = set("".join(self.secrets))
        assert get_digits(digits) >= every_digit - set("".join(self.guesses))
        assert get_digits(digits).isdisjoint("".join(self.guesses))
        assert self.total < self.length

    @clause(rf"outside them, (?:only {DIGITS}|no digit) can be in")
    def can_be_added(self, digits):
        self.require(lambda code: set(code) - set("".join(self.guesses)) <= get_digits(digits))
        self.total += len(get_digits(digits))

    @clause(rf"that is (just enough|too few) for the {N} places?(?:, if no other counts for both)?")
    def is_enough(self, result, places):
        assert COUNTS.index(places) == self.length
        assert self.total == self.length if result == "just enough" else self.total < self.length

    @clause(rf"the number has (?:only )?{N} digits?")
    def is_long(self, count):
        assert COUNTS.index(count) == self.length

    @clause(r"(\d) must be somewhere")
    def must_be_somewhere(self, digit):
        self.require(lambda code: digit in code)

    @clause(rf"some digit must be {PLACE}|now |but |[,;] (?:and )?")
    def go_on(self):
        """These words claim nothing but the rules."""
