"""Put a notice about the saved rounds into words."""

from bulls_cows.play.history import StorageError
from bulls_cows.play.history.notices import Damaged, NoRoom, Notice, Notify, Replaced, Skipped
from bulls_cows.pluralize import pluralize
from bulls_cows.terminal.screen import Screen


def warn_on(screen: Screen) -> Notify:
    return lambda notice: screen.warn(describe_notice(notice))


def describe_notice(notice: Notice) -> str:
    match notice:
        case Skipped(ids):
            return _describe_skipped(ids)
        case Damaged(path, readable):
            return f"{path} is damaged. {pluralize(readable, 'round')} still read."
        case Replaced(kept, readable):
            rounds = pluralize(readable, "round")
            return f"The saved rounds were damaged. {rounds} came along. The old file is {kept}"
        case NoRoom(path):
            return f"The disk of {path} seems full. Your rounds can be read, but not saved."
        case StorageError():
            return f"{notice} The game goes on without saving."
    return str(notice)


def _describe_skipped(ids: list[int]) -> str:
    named = ", ".join(map(str, ids[:5]))
    if len(ids) == 1:
        return f"The saved round with the id {named} makes no sense, and is skipped."
    more = f" and {len(ids) - 5:,} more" if len(ids) > 5 else ""
    return f"The saved rounds with the ids {named}{more} make no sense, and are skipped."
