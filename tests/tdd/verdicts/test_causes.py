import pytest

from bulls_cows.tdd.running.outcome import Error, Failure, SourceLine, Stop, TestId
from bulls_cows.tdd.verdicts.causes import explain_stop, find_cause


def get_cause(error, text="", subject="", source="pass"):
    """Return the cause of a failure in a file whose only line is `source`."""
    line = SourceLine("mygame/a.py", 1)
    failure = Failure(TestId(), error, text=text, lines=(line,), subject=subject)
    return find_cause(failure, {"mygame/a.py": source.encode()})


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (Error.SYNTAX, "cannot read"),
        (Error.INDENTATION, "indented"),
        (Error.UNKNOWN_FIXTURE, "no value to give it"),
        (Error.KEYBOARD, "cannot type"),
        (Error.EXIT, "ends the whole program"),
    ],
)
def test_some_kinds_of_error_name_their_cause(error, words):
    assert words in get_cause(error).meaning


@pytest.mark.parametrize(
    ("error", "text", "words"),
    [
        (Error.SYNTAX, "SyntaxError: leading zeros in decimal", "cannot start with 0"),
    ],
)
def test_the_text_of_an_error_may_name_its_cause(error, text, words):
    assert words in get_cause(error, text=text).meaning


@pytest.mark.parametrize(
    ("error", "subject", "words"),
    [
        (Error.UNKNOWN_NAME, "oops", "this name: oops"),
        (Error.UNKNOWN_MODULE, "a", "lacks `mygame.`"),
        (Error.UNKNOWN_MODULE, "mygame", "does not look"),
    ],
)
def test_what_was_not_found_may_name_the_cause(error, subject, words):
    assert words in get_cause(error, subject=subject).meaning


def test_the_value_that_is_none_is_named():
    cause = get_cause(Error.ATTRIBUTE_OF_NONE, subject="draw", source="n = str(self.rng.draw())")
    assert "`self.rng` is None" in cause.meaning


@pytest.mark.parametrize("source", ["first.name + second.name", "find(x).name"])
def test_no_value_is_blamed_if_the_line_does_not_name_just_one(source):
    assert get_cause(Error.ATTRIBUTE_OF_NONE, subject="name", source=source) is None


def test_a_missing_attribute_of_another_value_has_no_certain_cause():
    text = "AttributeError: 'int' object has no attribute 'sample'"
    assert get_cause(Error.OTHER, text=text, subject="sample") is None


def test_a_missing_package_has_no_certain_cause():
    assert get_cause(Error.UNKNOWN_MODULE, subject="numpy") is None


@pytest.mark.parametrize(
    ("error", "text"),
    [
        (Error.ASSERTION, "assert None == 0\n +  where None = <Game>.name"),
        (Error.OTHER, "ValueError: no null bytes, please"),
    ],
)
def test_a_text_that_only_resembles_a_known_one_has_no_certain_cause(error, text):
    assert get_cause(error, text=text) is None


def test_every_stop_has_words_of_its_own():
    reasons = set(Stop) - {Stop.NOT_CONFINED}  # The runner raises an error for these.
    stops = {explain_stop(reason, is_in_a_loop=False).meaning for reason in reasons}
    assert len(stops) == len(reasons)


def test_straight_quotes_are_told_from_curly_ones():
    text = """AssertionError: assert 'Say “yes”' == 'Say "yes"'"""
    assert "curly quotes" in get_cause(Error.ASSERTION, text=text).meaning


def test_a_sentence_that_was_printed_is_not_in_the_list():
    failure = Failure(TestId(), Error.ASSERTION, "assert 'Hello!' in []", printed="Hello!\n")
    assert "went to `print`" in find_cause(failure, {}).meaning


def test_a_misspelt_function_is_named_when_its_import_fails():
    text = "ImportError: cannot import name 'play' from 'mygame.a' (mygame/a.py)"
    assert "it has paly" in get_cause(Error.OTHER, text=text, source="def paly(): ...").meaning
    assert get_cause(Error.OTHER, text=text, source="def score(): ...") is None


def test_a_name_in_parametrize_that_the_test_lacks_is_named():
    cause = get_cause(Error.OTHER, "In test_a: function uses no argument 'word'")

    assert "has values for word" in cause.meaning
