from itertools import count
from types import SimpleNamespace

from discarded_examples.draw_until_unique import count_successes, draw_until_unique, main


def test_it_draws_again_until_the_digits_differ():
    numbers = count(1000)
    rng = SimpleNamespace(randint=lambda low, high: next(numbers))
    assert draw_until_unique(rng) == "1023"


def test_it_succeeds_on_half_of_its_draws():
    assert count_successes() == (4536, 9000)


def test_running_it_shows_both_timings(capsys):
    main(repeats=10)
    out = capsys.readouterr().out
    assert "50.4%" in out
    assert out.count("microseconds") == 2
