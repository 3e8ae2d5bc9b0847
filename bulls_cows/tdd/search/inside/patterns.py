"""Make up texts that a regular expression matches."""

import re
import string
from functools import cache
from random import Random

from bulls_cows.tdd.mutation.inside.patterns import PART, compiles

SIGN_OF_A_PATTERN = re.compile(r"\\[dwsb]|^\^|.\$$|\[.+\]|\(.+\|.+\)")
CHARACTERS = string.ascii_letters + string.digits + " " + string.punctuation
REPEATS = {"?": (0, 1), "*": (0, 2), "+": (1, 3)}
MOST_REPEATS = 40
DRAWS = 6


@cache
def list_matches(text: str) -> list[str]:
    """Return none if the text does not look like a pattern."""
    if not SIGN_OF_A_PATTERN.search(text) or not compiles(text):
        return []
    chance = Random(text)
    return list(dict.fromkeys(_draw_match(text, chance) for _ in range(DRAWS)))


def _draw_match(pattern: str, chance: Random) -> str:
    """Each group that is open has its choices so far, and each choice has its pieces."""
    groups: list[list[list[str]]] = [[[]]]
    for part in (found[0] for found in PART.finditer(pattern)):
        pieces = groups[-1][-1]
        if part == "|":
            groups[-1].append([])
        elif part.startswith("(") and not part.endswith(")"):
            groups.append([[]])
        elif part == ")" and len(groups) > 1:
            chosen = chance.choice(groups.pop())
            groups[-1][-1].append("".join(chosen))
        elif pieces and part[0] in REPEATS:
            pieces[-1] *= chance.randint(*REPEATS[part[0]])
        elif pieces and re.fullmatch(r"\{\d.*\}", part):
            pieces[-1] *= min(int(chance.choice(re.findall(r"\d+", part))), MOST_REPEATS)
        else:
            pieces.append(_draw_character(part, chance))
    return "".join(chance.choice(groups[0]))


def _draw_character(part: str, chance: Random) -> str:
    """A plain one is the likeliest. An anchor, which matches no character, gives none."""
    choices = CHARACTERS + part if compiles(part) else ""
    fitting = [one for one in choices if re.fullmatch(part, one)]
    return chance.choice(fitting[:10] or [""])
