"""Many codes at once, as arrays, and their scores.

A *reply* is a score packed into one small number, so that arrays of them can be counted.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bulls_cows.rules import Rules, Score, Turn
from bulls_cows.solver.limit import check_size

Bytes = NDArray[np.uint8]
Mask = NDArray[np.bool_]


class Codes:
    """Many codes, held as arrays so that they can all be scored at once.

    `digits[place, i]` is a digit of code i. `bags[i]` has a bit for each digit it holds.
    """

    def __init__(self, digits: Bytes, bags: NDArray[Any]) -> None:
        self.digits = digits
        self.bags = bags

    def __len__(self) -> int:
        return len(self.bags)

    def __getitem__(self, chosen: NDArray[Any] | slice) -> "Codes":
        return Codes(np.ascontiguousarray(self.digits[:, chosen]), self.bags[chosen])

    def text(self, index: int) -> str:
        return "".join(map(str, self.digits[:, index].tolist()))

    def texts(self) -> list[str]:
        letters = np.ascontiguousarray(self.digits.T + ord("0"), dtype=np.uint32)
        return list(letters.view(f"U{len(self.digits)}").ravel().tolist())

    def sample(self, size: int) -> "Codes":
        """Return at most this many, always the same. Golden-ratio steps fall into no pattern."""
        if len(self) <= size:
            return self
        fractions = np.arange(size) * 0.6180339887498949 % 1
        return self[np.unique((fractions * len(self)).astype(np.intp))]


class CodeSpace:
    """Every guess and every secret under one set of rules, in order."""

    def __init__(self, rules: Rules) -> None:
        check_size(rules)
        self.rules = rules
        self.win = rules.length * (rules.length + 1)  # The highest reply.
        digits = _list_digits(rules)
        self.guesses = Codes(digits, self._get_bags(digits))
        zero_led = 0 if rules.leading_zero else int(np.count_nonzero(digits[0] == 0))
        self.secrets = self.guesses[zero_led:]

    def get_table(self, rows: Codes, columns: Codes) -> Bytes:
        """Score every pair. Either side may be the guesses; the longer is faster as columns."""
        same = rows.digits[:, :, None] == columns.digits[:, None, :]
        bulls = np.add.reduce(same.view(np.uint8), dtype=np.uint8)
        shared = np.bitwise_count(rows.bags[:, None] & columns.bags)
        replies: Bytes = bulls * self.rules.length + shared  # bulls * (length + 1) + cows
        return replies

    def get_replies(self, guess: str, codes: Codes) -> Bytes:
        digits = np.array([[int(digit)] for digit in guess], dtype=np.uint8)
        bag = sum(self._get_bits(int(digit), guess.count(digit)) for digit in set(guess))
        return self.get_table(Codes(digits, np.array([bag], codes.bags.dtype)), codes).ravel()

    def get_score(self, reply: int) -> Score:
        return Score(*divmod(int(reply), self.rules.length + 1))

    def fits(self, turn: Turn, codes: Codes) -> Mask:
        """Return, for each code, whether it would have scored the turn as it was scored."""
        guess, (bulls, cows) = turn
        if min(bulls, cows) < 0 or bulls + cows > self.rules.length:
            return np.zeros(len(codes), dtype=np.bool_)
        return np.equal(self.get_replies(guess, codes), bulls * (self.rules.length + 1) + cows)

    def narrow(self, turns: Iterable[Turn]) -> Codes:
        """Return the secrets that fit every turn."""
        codes = self.secrets
        for turn in turns:
            codes = codes[np.flatnonzero(self.fits(turn, codes))]
        return codes

    def split(self, codes: Codes, guess: str) -> Iterator[tuple[Score, Codes]]:
        """Group the codes by what they would answer to the guess."""
        replies = self.get_replies(guess, codes)
        for reply in np.flatnonzero(np.bincount(replies)).tolist():
            yield self.get_score(reply), codes[np.flatnonzero(replies == reply)]

    def _get_bags(self, digits: Bytes) -> NDArray[Any]:
        bags: NDArray[Any]
        bags = np.zeros(digits.shape[1], np.uint64 if self.rules.repeats else np.uint16)
        counts = range(self.rules.length + 1 if self.rules.repeats else 2)
        for digit in map(int, self.rules.digits):
            bits = np.array([self._get_bits(digit, count) for count in counts], bags.dtype)
            bags |= bits[np.add.reduce(digits == digit, dtype=np.uint8)]
        return bags

    def _get_bits(self, digit: int, count: int) -> int:
        """Set a bit for each copy of a digit. Within the size limit, 64 bits are enough."""
        room = self.rules.length if self.rules.repeats else 1
        return ((1 << count) - 1) << (room * (digit - int(self.rules.digits[0])))


get_code_space = lru_cache(maxsize=4)(CodeSpace)


def _list_digits(rules: Rules) -> Bytes:
    """Grow all codes a place at a time: each is followed by every digit that may come next."""
    pool = np.array([int(digit) for digit in rules.digits], dtype=np.uint8)
    digits = pool[None, :]
    for _ in range(rules.length - 1):
        following = np.tile(pool, digits.shape[1])
        digits = np.vstack([digits.repeat(len(pool), axis=1), following])
        if not rules.repeats:
            digits = digits.compress((digits[:-1] != following).all(axis=0), axis=1)
    return digits
