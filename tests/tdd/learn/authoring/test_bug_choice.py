from bulls_cows.tdd.learn.authoring.bug_choice import (
    ENOUGH_MUTANTS,
    MOST_MUTANTS,
    choose_hardest,
    choose_mutants,
)
from bulls_cows.tdd.mutation.planter import plant
from bulls_cows.tdd.running.outcome import Error, Failure, TestId


def caught_by(tests):
    return tuple(Failure(TestId("test_a.py", name), Error.ASSERTION, "") for name in tests)


def plant_in_lines(count):
    return plant("mygame/a.py", b"def long(n):\n" + b"    n = n * 2 + 3\n" * count)


def test_a_bug_is_left_out_if_every_test_that_catches_a_harder_one_catches_it():
    caught = {tests: caught_by(tests) for tests in ("abc", "a", "bc", "cd", "ad")}
    assert choose_hardest(caught, 10) == ["a", "bc", "cd"]


def test_each_statement_gets_a_bug_even_if_one_test_catches_them_all():
    chosen = choose_mutants(dict.fromkeys(plant_in_lines(5), caught_by("a")))
    assert [bug.edit.line for bug in chosen] == [2, 3, 4, 5, 6]


def test_their_number_follows_the_lesson_up_to_a_limit():
    def count(lines):
        return len(choose_mutants(dict.fromkeys(plant_in_lines(lines), caught_by("a"))))

    each_hard = {mutant: caught_by([str(at)]) for at, mutant in enumerate(plant_in_lines(40))}

    assert [count(1), count(8), count(40)] == [3, 8, ENOUGH_MUTANTS]
    assert len(choose_mutants(each_hard)) == MOST_MUTANTS


def test_no_easy_bug_joins_enough_hard_ones():
    mutants = plant_in_lines(30)
    hard = {mutant: caught_by([str(at)]) for at, mutant in enumerate(mutants[:12])}
    easy = dict.fromkeys(mutants[12:], caught_by(map(str, range(12))))

    assert choose_mutants(easy | hard) == list(hard)


def test_of_bugs_that_one_assert_catches_a_moved_boundary_comes_before_a_case_left_out():
    mutants = plant("mygame/a.py", b"def cold(t):\n    if t < 18:\n        return 1\n")
    by_line = {mutant.edit.new.strip(): mutant for mutant in mutants}
    caught = {by_line[line]: caught_by("a") for line in ("if False:", "if t < 17:")}
    caught |= {mutant: caught_by([str(at)]) for at, mutant in enumerate(plant_in_lines(9)[:9])}

    assert [mutant for mutant in choose_mutants(caught) if mutant in mutants] == [
        by_line["if t < 17:"]
    ]
