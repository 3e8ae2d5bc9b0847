import pytest

from bulls_cows.tdd.running.file_names import is_collected_by_default, is_named_for_tests


@pytest.mark.parametrize(
    ("path", "is_named", "is_collected"),
    [
        ("tests/test_leap.py", True, True),
        ("leap_test.py", True, True),
        ("tests.py", True, False),
        ("TestLeap.py", True, False),
        ("leap_tests.py", True, False),
        ("testimonials.py", False, False),
        ("tests/contest.py", False, False),
    ],
)
def test_a_person_knows_more_files_of_tests_by_name_than_pytest(path, is_named, is_collected):
    assert (is_named_for_tests(path), is_collected_by_default(path)) == (is_named, is_collected)
