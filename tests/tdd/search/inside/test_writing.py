import pytest

from bulls_cows.tdd.search.inside.naming import merge_imports
from bulls_cows.tdd.search.inside.observing import Observation
from bulls_cows.tdd.search.inside.scripts import ScriptStep, write
from bulls_cows.tdd.search.inside.versions import MESSAGE, NOTHING, PRINTED, RAISES, Trace
from bulls_cows.tdd.search.inside.writing import (
    drop_needless_is,
    list_imports,
    write_calls,
    write_expression,
    write_test,
)
from tests.tdd.search.searching import find_test
from tests.tdd.search.steps import V0, V1, as_script, call, given


class GiftCard:
    pass


def trace_of(*steps, facts=None):
    """No step raises or prints, unless the facts say so."""
    trace = Trace(as_script(*steps))
    for done, step in enumerate(trace.script, 1):
        trace.facts |= {(done, RAISES): NOTHING, (done, PRINTED): Observation('""', '""')}
        trace.kinds |= {step.number: GiftCard} if step.name == "GiftCard" else {}
    trace.facts |= {
        subject: Observation(source, source) for subject, source in (facts or {}).items()
    }
    return trace


def write_last(steps, facts):
    """Write a test of the last of the facts."""
    return write_test(trace_of(*steps, facts=facts), list(facts)[-1], set())


def write_all(*steps, taken=()):
    return write_calls(trace_of(*steps), len(steps), set(taken))


@pytest.mark.parametrize(
    ("value", "claim"),
    [
        ("3", "== 3"),
        ("True", "is True"),
        ("False", "is False"),
        ("None", "is None"),
        ("0.123456", "== 0.123456"),
        ("0.1234567", "== pytest.approx(0.1234567)"),
        ("[(-1.1234567e-05, 2)]", "== pytest.approx([(-1.1234567e-05, 2)])"),
        ('"0.1234567"', '== "0.1234567"'),
    ],
)
def test_a_result_is_asserted_as_a_person_would(value, claim):
    assert write_last([call("f", a=1)], {(1, "v0"): value}) == [f"assert f(1) {claim}"]


def test_a_class_is_asserted_with_is():
    assert write_last([call("f")], {(1, "type(v0)"): "Cart"}) == ["assert type(f()) is Cart"]


def test_the_same_object_is_asserted_with_is():
    assert write_last([call("GiftCard"), call("top_up", V0)], {(2, "v1"): "v0"}) == [
        "gift_card = GiftCard()",
        "assert gift_card.top_up() is gift_card",
    ]


def test_the_steps_after_the_fact_are_left_out():
    assert write_last([call("f"), call("g")], {(1, "v0"): "1"}) == ["assert f() == 1"]


def test_an_object_gets_its_name_from_its_class():
    assert write_last([call("GiftCard"), call("pay", V0, sum=2)], {(2, "v0.left"): "8"}) == [
        "gift_card = GiftCard()",
        "gift_card.pay(2)",
        "assert gift_card.left == 8",
    ]


@pytest.mark.parametrize(
    ("parameter", "taken", "name"),
    [
        ("prices", [], "prices"),
        ("_prices", [], "prices"),
        ("_", [], "value"),
        ("list", [], "the_list"),
        ("in_", [], "the_in"),
        ("prices", ["prices", "other_prices"], "third_prices"),
    ],
)
def test_any_other_variable_is_named_after_the_parameter_that_it_fills(parameter, taken, name):
    steps = given(borrowed=[1]), call("f", **{parameter: V0, "b": V0})
    assert write_all(*steps, taken=taken)[1] == f"f({name}, {name})"


def test_two_variables_never_share_a_name():
    lines = write_all(call("GiftCard"), call("GiftCard"), call("f", a=V0, b=V1, c=V1))
    assert lines[2] == "f(gift_card, other_gift_card, other_gift_card)"


def test_a_result_that_only_the_next_line_uses_needs_no_name():
    assert write_all(given(a=[1]), call("f", a=V0), call("g", V1)) == ["f([1]).g()"]


def test_lines_are_joined_before_a_statement_too():
    lines = write_all(call("f"), call("g", V0), ScriptStep(0, "stock[1] = 2"), call("h"))
    assert lines == ["f().g()", "stock[1] = 2", "h()"]


def test_a_result_is_not_moved_past_another_call():
    assert write_all(call("f"), call("g"), call("h", V0)) == ["result = f()", "g()", "result.h()"]


@pytest.mark.parametrize(("length", "lines"), [(64, 1), (65, 2)])
def test_lines_are_joined_only_up_to_72_columns(length, lines):
    assert len(write_all(call("f", a="a" * length), call("g", a=V0))) == lines


@pytest.mark.parametrize("text", ["v0", 'say "v0" v0', "it's \\ v0"])
def test_a_text_that_looks_like_a_variable_is_left_alone(text):
    step = call("g", a=text)
    assert write_all(call("f"), step) == ["f()", step.expression]


@pytest.mark.parametrize("name", ["rev0", "v0x", "a.v0"])
def test_a_name_that_looks_like_a_variable_is_left_alone(name):
    assert write_all(call("f"), call(name)) == ["f()", f"{name}()"]


@pytest.mark.parametrize(
    ("form", "line"), [("({} + {})", "1 + 2"), ("({}) + ({})", "(1) + (2)"), ("[{}, {}]", "[1, 2]")]
)
def test_a_whole_line_needs_no_brackets_around_it(form, line):
    assert write_all(ScriptStep(0, form, (1, 2))) == [line]


def test_an_error_is_expected_of_the_call_alone():
    assert write_last([call("GiftCard"), call("pay", V0)], {(2, RAISES): "Refusal"}) == [
        "gift_card = GiftCard()",
        "with pytest.raises(Refusal):",
        "    gift_card.pay()",
    ]


@pytest.mark.parametrize(("length", "lines"), [(61, 2), (62, 3)])
def test_a_list_stands_in_the_call_that_raises_if_that_line_has_room(length, lines):
    steps = [given(a=["a" * length]), call("f", a=V0)]
    assert len(write_last(steps, {(2, RAISES): "Refusal"})) == lines


@pytest.mark.parametrize("sign", "[]\\.^$*+?{}|()")
def test_each_sign_of_a_pattern_is_escaped_in_the_words_of_an_error(sign):
    heading, _ = write_last([call("f")], {(1, RAISES): "Refusal", (1, MESSAGE): sign})
    assert write(f"^\\{sign}") in heading


def test_the_words_of_the_last_error_are_matched_as_plain_text():
    facts = {(1, RAISES): "Refusal", (2, RAISES): "Refusal", (2, MESSAGE): "No (0)."}
    assert write_last([call("f"), call("g")], facts)[::2] == [
        "with pytest.raises(Refusal):",
        r'with pytest.raises(Refusal, match="^No \\(0\\)\\."):',
    ]


def test_what_is_printed_is_read_from_capsys():
    assert write_last([call("f"), call("g")], {(2, PRINTED): '"hi"'}) == [
        "f()",
        "g()",
        'assert capsys.readouterr().out == "hi"',
    ]


def test_what_earlier_steps_printed_is_thrown_away_first():
    facts = {(1, PRINTED): '"hello"', (3, PRINTED): '"hi"'}
    lines = write_last([call("f"), call("g"), call("h")], facts)
    assert lines[:4] == ["f()", "g()", "capsys.readouterr()", "h()"]


def test_what_earlier_steps_printed_does_not_matter_to_a_result():
    facts = {(1, PRINTED): '"hello"', (2, "v1"): "1"}
    assert write_last([call("f"), call("g")], facts) == ["f()", "assert g() == 1"]


@pytest.mark.parametrize(
    ("pins", "lines"),
    [
        ([5] * 3, ["roll(5)"] * 3),
        ([5] * 4, ["for _ in range(4):", "    roll(5)"]),
        ([1, 2, 2, 2], ["for each in [1, 2, 2, 2]:", "    roll(each)"]),
        ([5, 5, 0, 0, 0, 0], ["for each in [5, 5] + [0] * 4:", "    roll(each)"]),
    ],
)
def test_four_calls_in_a_row_become_a_loop(pins, lines):
    assert write_all(*(call("roll", pins=one) for one in pins)) == lines


@pytest.mark.parametrize("arguments", ["pins=1", "draw()", '"("', '")"'])
def test_calls_with_an_argument_that_is_not_plain_make_no_loop(arguments):
    assert write_all(*[ScriptStep(0, f"roll({arguments})")] * 4) == [f"roll({arguments})"] * 4


def test_calls_with_several_arguments_become_a_loop_only_if_they_are_the_same():
    same, other = ScriptStep(0, "score(4, 0)"), ScriptStep(0, "score(0, 4)")

    assert write_all(*[same] * 4, other) == ["for _ in range(4):", "    score(4, 0)", "score(0, 4)"]


def test_calls_with_no_argument_become_a_loop_too():
    assert write_all(*[call("game.tick")] * 4) == ["for _ in range(4):", "    game.tick()"]


@pytest.mark.parametrize("last", [call("roll"), call("score", pins=1)])
def test_calls_of_different_shapes_make_no_loop(last):
    assert write_all(*[call("roll", pins=1)] * 3, last) == [*["roll(1)"] * 3, last.expression]


def test_only_the_calls_that_were_done_are_written():
    assert write_calls(trace_of(call("f"), call("g")), 1, set()) == ["f()"]


@pytest.mark.parametrize(
    ("steps", "subject", "expression"),
    [
        ([given(a=[1]), call("f", a=V0), call("g")], (2, "v1.size"), "f([1]).size"),
        ([ScriptStep(0, "({} + {})", (1, 2))], (1, "v0"), "1 + 2"),
        ([call("f")], (1, RAISES), "f()"),
        ([call("f")], (1, MESSAGE), "f()"),
        ([call("f")], (1, PRINTED), ""),
        ([call("f"), call("g", V0)], (2, "v0.size"), ""),
        ([call("f"), ScriptStep(0, "{}.size = 1", (V0,))], (2, RAISES), ""),
    ],
)
def test_a_fact_is_one_expression_unless_it_takes_statements(steps, subject, expression):
    assert write_expression(trace_of(*steps), subject) == expression


def test_the_imports_of_a_test_are_those_that_it_uses_with_the_standard_ones_first():
    imports = {name: f"from a_shop import {name}" for name in ("pay", "Cart", "unused")}
    lines = ["with pytest.raises(ValueError):", "    pay(Cart(), date(2020, 1, 1), 'unused')"]
    assert merge_imports(list_imports(lines, imports)) == [
        "import pytest",
        "from datetime import date",
        "from a_shop import Cart, pay",
    ]


@pytest.mark.parametrize(
    ("line", "plainer"),
    [
        ("assert (a < b) is True", "assert a < b"),
        ("assert (a == b) is False", "assert a != b"),
        ("assert (a & b) is True", "assert (a & b) is True"),
    ],
)
def test_a_comparison_needs_no_is(line, plainer):
    assert drop_needless_is(line) == plainer


def test_a_long_run_of_one_number_in_a_list_is_written_as_a_product(start):
    test = find_test(start("def f(rolls):\n return len(rolls)", f"f({[5, 5] + [0] * 18})", "len"))

    assert test == "assert f([5, 5] + [0] * 18) == 20"
