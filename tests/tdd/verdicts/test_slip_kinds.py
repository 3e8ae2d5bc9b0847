from bulls_cows.tdd.running.outcome import SourceLine
from bulls_cows.tdd.verdicts.slip_kinds import Slip, SlipKind


def test_every_slip_has_words_of_its_own():
    slips = [Slip(kind, SourceLine("a.py", 1), "name") for kind in SlipKind]
    assert len({slip.meaning for slip in slips}) == len(SlipKind.__members__)
    assert all(slip.advice for slip in slips)


def test_the_words_name_the_function_and_the_place():
    slip = Slip(SlipKind.DEFINED_TWICE, SourceLine("a.py", 3), "add")
    assert slip.meaning.startswith("add is defined twice, so the first one, at a.py:3,")
