from bulls_cows.tdd.classroom.twins import get_fingerprint, note_twins
from bulls_cows.tdd.learn.judging.submission import Submission
from tests.tdd.learn.learner import COUNTING, COURSE, files, model_tests

OWN_TEST = "def test_mine():\n    assert get_bulls_count('9876', '9876') == 4\n"


def fingerprint(tests):
    return get_fingerprint(Submission(files(tests), COUNTING, COURSE))


def test_comments_and_quotes_do_not_hide_a_copy():
    assert fingerprint(OWN_TEST) == fingerprint("# Mine.\n" + OWN_TEST.replace("'", '"'))


def test_another_example_is_another_test():
    assert fingerprint(OWN_TEST) != fingerprint(OWN_TEST.replace("9876", "1357"))


def test_the_lessons_own_tests_are_nobodys():
    assert fingerprint(model_tests()) == ""


def test_each_twin_is_told_of_the_other_and_pupils_with_no_tests_are_no_twins():
    fingerprints = [{"game": "x"}, {"game": "x"}, {"game": ""}, {"game": ""}]
    assert note_twins(["Al", "Bo", "Cy", "Di"], fingerprints) == [
        ["the tests of game are identical to those of Bo"],
        ["the tests of game are identical to those of Al"],
        [],
        [],
    ]
