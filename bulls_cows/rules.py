"""The vocabulary of the game: its rules, the score of a guess, and a turn."""

from types import SimpleNamespace
from typing import NamedTuple, NoReturn

DIGITS = "0123456789"


# A frozen dataclass would do, but importing that module makes every game start a third slower.
class Rules(SimpleNamespace):
    """What a secret looks like.

    >>> Rules(digits="123456", repeats=True)  # Mastermind
    Rules(length=4, digits='123456', repeats=True, leading_zero=False)
    """

    length: int
    digits: str
    repeats: bool
    leading_zero: bool

    def __init__(
        self,
        *,
        length: int = 4,
        digits: str = DIGITS,
        repeats: bool = False,
        leading_zero: bool = False,
    ) -> None:
        if type(length) is not int or not 1 <= length <= 10:
            raise ValueError(f"The length must be from 1 to 10, not {length!r}.")
        if not isinstance(digits, str) or not digits or digits not in DIGITS:
            raise ValueError(f"The digits must be an unbroken ascending run, not {digits!r}.")
        if length > len(digits) and not repeats:
            raise ValueError(f"No secret fits: {length} different digits from only {len(digits)}.")
        if digits == "0" and not leading_zero:
            raise ValueError("No secret fits: 0 is the only digit and may not lead.")
        super().__init__(length=length, digits=digits, repeats=repeats, leading_zero=leading_zero)

    def __setattr__(self, *_: object) -> NoReturn:
        raise AttributeError("Rules cannot be changed.")

    __delattr__ = __setattr__

    def __hash__(self) -> int:  # type: ignore[override]  # SimpleNamespace has none
        return hash((self.length, self.digits, self.repeats, self.leading_zero))


class Score(NamedTuple):
    """Bulls are right digits in the right place; cows are right digits in another place."""

    bulls: int
    cows: int


class Turn(NamedTuple):
    """A guess and what it scored."""

    guess: str
    score: Score
