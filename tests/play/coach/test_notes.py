from bulls_cows import Rules
from bulls_cows.play.coach.notes import Notes
from bulls_cows.solver.reasons.facts import find_fact
from bulls_cows.solver.reasons.knowledge import Claim
from bulls_cows.solver.reasons.steps import Step
from bulls_cows.terminal.tables import draw
from tests.fakes import FakeScreen
from tests.solver.positions import read, reason


def concluding(*claims):
    return Step(turns=(1,), premises=(), needs=frozenset(), conclusions=claims)


def show(*steps, rules=Rules()):
    screen = FakeScreen()
    Notes(rules, steps, steps).show(screen, read("1234=0,1"))
    return screen


def test_each_place_lists_the_digits_that_it_can_still_hold():
    three_is_out = Claim("3", holds=False)
    five_is_last = Claim("5", place=3)
    eight_is_not_second = Claim("8", place=1, holds=False)

    screen = show(concluding(three_is_out, five_is_last, eight_is_not_second, Claim("8")))

    assert screen.tables[1].rows == [
        ("first", "1 2 . 4 . 6 7 8 9 ."),
        ("second", "1 2 . 4 . 6 7 . 9 0"),
        ("third", "1 2 . 4 . 6 7 8 9 0"),
        ("fourth", ". . . . 5 . . . . ."),
    ]
    assert screen.said == ["5 and 8 are in."]


def test_the_notes_draw_no_conclusion_of_their_own():
    not_elsewhere = [Claim("1", place, holds=False) for place in (1, 2, 3)]
    screen = show(concluding(Claim("1"), *not_elsewhere))
    assert screen.tables[1].rows[0] == ("first", "1 2 3 4 5 6 7 8 9 .")


def test_a_fact_about_several_digits_is_kept_until_they_are_settled():
    share = find_fact(reason("1234=0,2 5678=0,1")).step
    settled = concluding(Claim("9"), Claim("0", holds=False))

    assert show(share).said == ["Exactly one of 9 and 0 is in the number."]
    assert show(share, settled).said == ["9 is in."]


def test_the_grid_fits_40_columns_even_in_a_box():
    grid = show(concluding(Claim("1")), rules=Rules(length=7)).tables[1]
    boxed = draw([grid], paint=lambda text, style: text)
    assert max(map(len, boxed.splitlines())) <= 40
