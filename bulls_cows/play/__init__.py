"""The game's extras: more ways to play, a coach, and saved rounds. None of it knows of `tdd`."""
