import pytest

from bulls_cows.tdd.mutation.mistakes.change import Mistake
from bulls_cows.tdd.mutation.planter import plant
from tests.tdd.mutation.bugs import get_bugs


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("'bulls'", "'bull'"),
        ("'no'", "'n'"),
        ("'café'", "'caf'"),
        ("r'''bulls'''", "r'''bull'''"),
        ("'''no'''", "'''n'''"),
        ("'Won!'", "'Won'"),
        ("r'a+'", "'a'"),
        ('"Won!"', '"Won"'),
        ('"It\'s!"', '"It\'s"'),
        ('"Say \\"a\\"!"', "'Say \"a\"'"),
        ("'a\\n'", "'a'"),
        ("'a\\x62'", "'a'"),
        ("'a' 'b'", "'a'"),
    ],
)
def test_a_text_loses_its_last_character_and_keeps_its_quotes(right, wrong):
    assert get_bugs(f"x = {right}", Mistake.TEXT) == [f"x = {wrong}"]


@pytest.mark.parametrize(("right", "wrong"), [("''", "'?'"), ("'a'", "'?'"), ("'?'", "'!'")])
def test_a_text_with_nothing_to_spare_becomes_another(right, wrong):
    assert get_bugs(f"x = {right}") == [f"x = {wrong}"]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("f'{a} é'", ["f'{a} é?'"]),
        ('f"""{a}"""', ['f"""{a}?"""']),
        ("f'{a}' ''", ["f'{a}' '?'"]),
        ("f'{a}\\\\'", []),
    ],
)
def test_an_f_string_gains_a_character(right, wrong):
    assert get_bugs(f"x = {right}", Mistake.TEXT) == [f"x = {one}" for one in wrong]


@pytest.mark.parametrize(("right", "wrong"), [("é{a:.2f}", "é{a:.3f}"), ("{a:>8.0%}", "{a:>8.1%}")])
def test_a_format_shows_one_digit_more(right, wrong):
    assert get_bugs(f"x = f'{right}'", Mistake.NUMBER) == [f"x = f'{wrong}'"]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("Decimal('12.50')", ["Decimal('13.50')", "Decimal('11.50')"]),
        ("Decimal('2.')", ["Decimal('3.')", "Decimal('1.')"]),
        ("Fraction('3')", ["Fraction('4')", "Fraction('2')"]),
        ("Decimal('inf')", ["Decimal('in')"]),
        ("f('12')", ["f('1')"]),
    ],
)
def test_a_text_that_is_an_exact_number_is_one_more_and_one_less(right, wrong):
    assert get_bugs(f"x = {right}") == [f"x = {one}" for one in wrong]


@pytest.mark.parametrize(
    "value",
    ["b'no'", "{'no': a, 'yes': b}", "{'no', 'yes'}", "a in ['no', b]", "a not in ('no', b)"],
)
def test_bytes_and_what_is_left_out_of_its_table_anyway_are_not_misspelt(value):
    assert get_bugs(f"x = {value}", Mistake.TEXT) == []


@pytest.mark.parametrize("value", ["{'no': a}", "{a: 'no', b: c}", "a in ['no']", "['no', a]"])
def test_any_other_text_in_a_table_is_misspelt(value):
    assert get_bugs(f"x = {value}", Mistake.TEXT) == [f"x = {value.replace('no', 'n')}"]


def get_wrong_patterns(pattern, function="search"):
    bugs = get_bugs(f"x = re.{function}(r'{pattern}', a)", Mistake.PATTERN)
    return [bug.split("'")[1] for bug in bugs]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("a+", ["a*"]),
        ("a*", ["a+"]),
        ("ab?", ["ab"]),
        ("^a$", ["a$", "^a"]),
        (r"\w", [r"\d"]),
        (r"\ba", ["a"]),
        ("a{2}", ["a{3}", "a{1}"]),
        ("a{,2}", ["a{,3}", "a{,1}"]),
        ("a{2,}", ["a{3,}", "a{1,}"]),
        ("a{0,12}", ["a{1,12}", "a{0,13}", "a{0,11}"]),
        (r"[a-z_\d]", [r"[_\d]", r"[a-z\d]", "[a-z_]"]),
        ("[^ab]", ["[^b]", "[^a]"]),
        ("[+*]", ["[*]", "[+]"]),
        ("yes|no", ["no", "yes"]),
        ("(?:yes|no)!", ["(?:no)!", "(?:yes)!"]),
        ("(a|b|c)", ["(b|c)", "(a|c)", "(a|b)"]),
    ],
)
def test_each_part_of_a_pattern_gets_its_bug(right, wrong):
    assert get_wrong_patterns(right) == wrong


@pytest.mark.parametrize(
    "pattern",
    ["[a]", r"\+", "a+?", "(?P<name>a)", "(?=a)", "(?<!a)", "(?i)a", "(?:a)", "[]]", "[^]]"],
)
def test_what_only_looks_like_such_a_part_stays(pattern):
    assert get_wrong_patterns(pattern) == []


@pytest.mark.parametrize(("right", "wrong"), [("a{2,2}", ["a{1,2}", "a{2,3}"]), ("[a[]", ["[a]"])])
def test_a_pattern_that_python_would_refuse_or_warn_of_is_not_planted(right, wrong):
    assert get_wrong_patterns(right) == wrong


@pytest.mark.parametrize(("function", "wrong"), [("match", ["^a"]), ("fullmatch", [])])
def test_an_anchor_stays_where_the_function_implies_it(function, wrong):
    assert get_wrong_patterns("^a$", function) == wrong


@pytest.mark.parametrize(
    "function", ["compile", "fullmatch", "findall", "finditer", "split", "sub"]
)
def test_each_function_of_re_takes_a_pattern(function):
    assert get_wrong_patterns("a+", function) == ["a*"]


@pytest.mark.parametrize("call", ["re.escape('a+')", "re.sub(a, 'a+')", "text.split('a+')"])
def test_any_other_text_is_no_pattern(call):
    assert get_bugs(f"x = {call}", Mistake.PATTERN) == []


@pytest.mark.parametrize(
    ("right", "wrong"), [("'a' '+'", "'a*'"), ('"""a+\n"""', "'a*\\n'"), ('"\\\\d+"', '"\\\\d*"')]
)
def test_a_pattern_that_is_not_written_plainly_is_written_anew(right, wrong):
    assert get_bugs(f"x = re.compile({right})") == [f"x = re.compile({wrong})"]


@pytest.mark.parametrize("pattern", ["'^' + UNIT", "f'^{UNIT}'", "UNIT"])
def test_a_constant_that_goes_into_a_pattern_is_a_pattern(pattern):
    source = f"UNIT = '(kb|mb)'\nSIZE = re.compile({pattern})\n".encode()

    assert "UNIT = '(kb)'" in {mutant.edit.new for mutant in plant("a.py", source)}
