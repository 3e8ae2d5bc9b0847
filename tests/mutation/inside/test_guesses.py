import ast

from bulls_cows.mutation.inside.guesses import guess_calls


def guess(heading, known):
    [function] = ast.parse(f"def {heading}: pass").body
    return [str(call) for call in guess_calls(function, known)]


def test_a_value_that_is_known_comes_first():
    assert guess("f(a, b=1)", ["XIV"])[0] == "f('XIV')"


def test_an_annotation_decides_the_type():
    assert set(guess("f(a: list[int])", ["XIV"])) == {"f([3, 1, 2])"}


def test_a_function_without_arguments_is_just_called():
    assert guess("f()", []) == ["f()"]
