"""Wire the coach and the saved rounds to a game: what play, daily and resume share."""

from bulls_cows.cli.coaching import Coaching
from bulls_cows.cli.saving import Keeper
from bulls_cows.modes.play import Extras
from bulls_cows.modes.screen import Screen


def get_extras(screen: Screen, keeper: Keeper, *, always_review: bool) -> Extras:
    coaching = Coaching(screen, keeper.note_hint, always_review=always_review)
    return Extras(coaching.commands, keeper.begin, keeper.save, coaching.after_round)
