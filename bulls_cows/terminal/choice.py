"""Decide whether there is colour."""

import os
import sys
from enum import StrEnum, auto

from bulls_cows.terminal.output import is_terminal, warn
from bulls_cows.terminal.packages import is_usable

if sys.platform == "win32":  # pragma: no cover
    import ctypes
    import msvcrt


class ColourChoice(StrEnum):
    AUTO = auto()
    ALWAYS = auto()
    NEVER = auto()


def wants_colour(choice: ColourChoice) -> bool:
    if choice == ColourChoice.NEVER:
        return False
    shows_colour = is_terminal(sys.stdout) and turn_colour_codes_on()
    is_refused = os.getenv("NO_COLOR") or os.getenv("TERM") == "dumb"
    if choice == ColourChoice.AUTO and (is_refused or not shows_colour):
        return False
    return is_usable("Colour", "rich", lambda error: warn(str(error)))


def turn_colour_codes_on() -> bool:
    """Windows' console prints them as they are until it is told not to. An old one refuses."""
    if sys.platform == "win32":  # pragma: no cover
        virtual_terminal_processing = 0x0004
        kernel = ctypes.WinDLL("kernel32")
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        mode = ctypes.c_uint32()
        if not kernel.GetConsoleMode(console, ctypes.byref(mode)):
            return False
        return bool(kernel.SetConsoleMode(console, mode.value | virtual_terminal_processing))
    return True
