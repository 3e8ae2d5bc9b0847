import pytest

from bulls_cows import Rules
from bulls_cows.play.coach.reasons import Narrator
from tests.solver.positions import MASTERMIND, read, reason


def tell(turns, rules=Rules()):
    reasoner = reason(turns, rules)
    reasoner.deduce_all()
    return " ".join(line.text for line in Narrator(rules, read(turns)).tell(reasoner.steps))


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        (
            "6180=0,0 6351=0,2",
            "1 and 6 are out, and turn 2 (6351) has two right digits. So 3 and 5",
        ),
        ("1234=0,1 1235=0,2", "has one right digit more than turn 1 (1234), with 5 in place of 4."),
        ("1234=0,1 5678=0,1", "have 1 + 1 right digits. Outside them, only 9 and 0 can be in."),
        ("1234=0,2 4567=0,3", "2 + 3 right digits. That fits only with 4 counting for both"),
        ("1234=0,1 4567=0,0", "leaves three digits to come from outside it. So 8, 9 and 0"),
        ("1349=2,0 5369=3,0", "The rest come from the second and fourth places"),
        ("1234=1,1 1235=2,1", "one bull more than turn 1 (1234), and differs only in the fourth"),
        ("1234=1,0", "If 1, 2, 3 or 4 stood in a different place, it would be a cow."),
        ("1234=2,1 4567=0,0", "has two bulls, which must be among 1, 2 and 3."),
    ],
)
def test_a_step_says_what_it_rests_on(turns, words):
    assert words in tell(turns)


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        (
            "1122=0,2 3344=1,1",
            "2 + 2 right digits. That fills the four places. So 5 and 6 are out.",
        ),
        ("1123=1,2", "Turn 1 (1123) has three right digits, so 1 is in."),
    ],
)
def test_a_guess_with_repeats_gives_clues_too(turns, words):
    assert words in tell(turns, MASTERMIND)
