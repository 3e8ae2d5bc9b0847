"""An exam of three files, and the parts of a pupil's answer to it."""

from bulls_cows.tdd.classroom.layout import arrange
from tests.tdd.learn.learner import unpack

MODULE = "mygame/fare.py"
TEST_FILE = "tests/test_fare.py"
RIGHT = """def fare(km, night=False):
    if km <= 0:
        raise ValueError
    price = 3 + km
    if night:
        price *= 2
    return min(price, 50)
"""
IMPORTS = "import pytest\nfrom mygame.fare import fare\n"
TESTS = {
    "day": "def test_a_ride_costs_3_and_1_for_each_km():\n    assert fare(1) == 4\n",
    "night": "def test_night_costs_double():\n    assert fare(2, True) == 10\n",
    "most": "def test_no_ride_costs_over_50():\n    assert fare(90) == 50\n",
    "none": "def test_0_km_is_refused():\n    with pytest.raises(ValueError):\n        fare(0)\n",
}
ALL_TESTS = IMPORTS + "".join(TESTS.values())
LESSON = unpack(
    f"--- lesson.md\n`fare(km, night)`\n--- {MODULE}\n{RIGHT}--- {TEST_FILE}\n{ALL_TESTS}"
)
# Each breaks just the rule of its name.
SLIPS = {
    "day": ("3 + km", "3 + km + (km == 1)"),
    "night": ("*= 2", "*= 3"),
    "most": ("50)", "60)"),
    "none": ("<= 0", "< 0"),
}
# It passes the teacher's tests, and is wrong for a long ride at night.
CAPS_TOO_SOON = RIGHT.replace("3 + km", "min(3 + km, 50)").replace("min(price, 50)", "price")


def with_slips(*names):
    code = RIGHT
    for name in names:
        code = code.replace(*SLIPS[name])
    return code


def answer(code=RIGHT, tests=ALL_TESTS):
    return {MODULE: code, TEST_FILE: tests}


def mark(marker, texts):
    files = {path: text.encode() for path, text in texts.items()}
    return marker.mark(arrange(files, marker.lesson, [marker.lesson]))
