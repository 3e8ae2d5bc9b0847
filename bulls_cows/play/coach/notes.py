"""What a player has been told, as pencil marks: the digits that each place can still hold."""

from collections.abc import Sequence

from bulls_cows.play.coach.claims import PLACES, say_claims
from bulls_cows.play.coach.reasons import as_sentences, say_share
from bulls_cows.play.dialogue.board import get_board
from bulls_cows.rules import Rules, Turn
from bulls_cows.solver.reasons.knowledge import Claim, Knowledge
from bulls_cows.solver.reasons.steps import Share, Step
from bulls_cows.terminal.screen import Screen, Table

RULED_OUT = "."


class Notes:
    """Shows the digits that each place can still hold, going by the hints given so far.

    They draw no conclusion of their own, beyond what goes without saying.
    """

    def __init__(
        self, rules: Rules, told: Sequence[Step], spelt_out: Sequence[Step], digits_out: str = ""
    ) -> None:
        """A step that was spelt out has told its premises too."""
        claims = [Claim(digit, holds=False) for digit in digits_out]
        claims += [claim for step in told for claim in step.conclusions]
        claims += [claim for step in spelt_out for claim in step.premises]
        self._known = Knowledge(rules, claims)
        self._shares = [step for step in told if isinstance(step, Share)]
        self._digits = sorted(rules.digits, key=lambda digit: digit == "0")  # As on a keyboard.

    def show(self, screen: Screen, turns: Sequence[Turn]) -> None:
        places = range(self._known.rules.length)
        grid = Table(("Place", "Can be"), [(PLACES[place], self._mark(place)) for place in places])
        screen.show(get_board(turns), grid)
        for line in self._list_what_the_grid_lacks():
            screen.say(as_sentences(line))

    def _mark(self, place: int) -> str:
        return " ".join(
            RULED_OUT if self._known.knows(Claim(digit, place, holds=False)) else digit
            for digit in self._digits
        )

    def _list_what_the_grid_lacks(self) -> list[str]:
        known = self._known
        inside = [Claim(digit) for digit in self._digits if known.knows(Claim(digit))]
        lines = [say_claims(inside)] if inside else []
        for share in self._shares:
            if any(known.is_open(Claim(digit)) for digit in share.digits):
                lines.append(say_share(share))
        return list(dict.fromkeys(lines))
