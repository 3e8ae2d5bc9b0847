"""Commands as a user would type them, however the program was installed and started."""

import filecmp
import os
import site
import sys
import sysconfig
from pathlib import Path
from shutil import which

from bulls_cows.terminal.packages import find_in_shell, get_python, quote_path

PROGRAM = "bulls-cows"
PACKAGE = Path(__file__).resolve().parents[1]
COMMANDS = {
    "play": "guess the computer's number, round after round (the default)",
    "daily": "today's number, the same for everyone",
    "duel": "each side picks a secret, and you guess in turn",
    "resume": "go on with an unfinished round",
    "review": "grade each guess of a finished round",
    "puzzle": "work out the one secret that fits some clues",
    "stats": "your record",
    "solve": "the computer guesses your number",
    "hint": "advice for a game that you play elsewhere",
    "strategy": "the solver against every secret",
    "learn": "rebuild the game test first, with a tutor",
    "kata": "work test first on a project of your own",
    "assignment": "the three-digit classroom game, word for word",
    "palindrome": "the classroom palindrome checker",
}


def get_program() -> str:
    return name_script(PROGRAM, "bulls_cows")


def name_command(lead: str, arguments: str, width: int) -> str:
    """A command is easier to copy from a line of its own than from the ends of two."""
    command = f"{get_program()} {arguments}"
    return f"{lead} {command}" if len(lead) + len(command) < width else f"{lead}\n{command}"


def name_program_anywhere() -> str:
    """Return what starts the program from any folder, even from a clone that is not installed."""
    program = get_program()
    if program == PROGRAM or _is_found_from_any_folder():
        return program
    return f"{name_python()} {quote_path(str(PACKAGE))}"


def name_script(script: str, module: str) -> str:
    """Return the script's name if the shell finds it, and else a way to run its module."""
    return script if _is_on_path(script) else f"{name_python()} -m {module}"


def name_python() -> str:
    return shorten_home(get_python())


def shorten_home(path: str) -> str:
    home = os.getenv("HOME")
    if sys.platform != "win32" and home and path.startswith(f"{home}/"):
        return "~" + path.removeprefix(home)
    return path


def _is_on_path(script: str) -> bool:
    """pipx and uv put a link or a copy there. A script names its Python, so a copy is as good."""
    found = find_in_shell(script)
    if found is None:
        return False
    schemes = [sysconfig.get_default_scheme()]
    if site.ENABLE_USER_SITE:
        schemes.append(sysconfig.get_preferred_scheme("user"))
    ours = (which(script, path=sysconfig.get_path("scripts", scheme)) for scheme in schemes)
    return any(path and filecmp.cmp(found, path, shallow=False) for path in ours)


def _is_found_from_any_folder() -> bool:
    """Python finds a clone that is not installed only through the first entry of its path."""
    return any(Path(entry).resolve() == PACKAGE.parent for entry in sys.path[1:])
