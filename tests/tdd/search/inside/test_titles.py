import pytest

from bulls_cows.tdd.search.inside.observing import Observation
from bulls_cows.tdd.search.inside.titles import list_names
from bulls_cows.tdd.search.inside.versions import PRINTED, RAISES, Trace
from tests.tdd.search.steps import V0, as_script, call, given


def name(steps, what, source):
    subject = len(steps), what
    trace = Trace(as_script(*steps), facts={subject: Observation(source, source)})
    return list_names(trace, subject)[0]


@pytest.mark.parametrize(
    ("steps", "what", "source", "expected"),
    [
        ([call("is_adult", age=18)], "v0", "True", "is_adult_of_18_is_true"),
        ([call("due", sum=-1.5)], "v0", 'Decimal("35.5")', "due_of_minus_1_point_5_is_35_point_5"),
        ([call("parse", text="")], RAISES, "ValueError", "parse_of_empty_raises_value_error"),
        ([call("add", text="-1")], RAISES, "ValueError", "add_of_minus_1_raises_value_error"),
        ([call("add", text="//[1")], RAISES, "ValueError", "add_raises_value_error"),
        ([call("greet", who="Zoë")], PRINTED, '"Hi"', "greet_of_zoë_prints_hi"),
        ([given(marks=[1, 2]), call("mean", marks=V0)], "v1", "1.5", "mean_of_1_2_is_1_point_5"),
        ([call("Cart"), call("add", V0, price=5)], "v0.total", "5", "total_is_5_after_add_5"),
        ([call("Game"), *[call("roll", V0)] * 3], "v0.score", "9", "score_is_9_after_roll_3_times"),
    ],
)
def test_a_name_says_what_is_tried_and_what_is_expected(steps, what, source, expected):
    assert name(steps, what, source) == f"test_{expected}"


@pytest.mark.parametrize("text", ["a b", "½ ²", "\n", "x" * 500, "'); import os", "😀"])
def test_any_text_gives_a_name_that_python_takes(text):
    chosen = name([call("f", text=text)], "v0", repr(text))

    assert chosen.isidentifier()
    assert len(chosen) <= 64
