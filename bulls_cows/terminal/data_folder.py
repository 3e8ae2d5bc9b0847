"""The folder in which the program keeps a user's data."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path

NAME = "bulls-cows"
SAVED_ROUNDS = "history.sqlite3"


def get_folder() -> Path:
    if chosen := os.getenv("BULLS_COWS_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 - Path's own can raise
    # Versions of platformdirs differ over XDG_DATA_HOME, and the rounds must not move with them.
    variable = Path(os.getenv("XDG_DATA_HOME", "").strip(), NAME)
    if sys.platform == "darwin":
        usual = Path.home() / "Library/Application Support" / NAME
        is_there = variable.is_absolute() and (variable / SAVED_ROUNDS).exists()
        return variable if is_there and not (usual / SAVED_ROUNDS).exists() else usual
    folder = user_data_path(NAME, appauthor=False)
    return folder if folder.is_absolute() else Path.home() / ".local/share" / NAME
