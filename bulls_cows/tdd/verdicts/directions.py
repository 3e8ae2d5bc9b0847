"""Show the tutor's paths and commands as they work from where the learner's shell is.

The tutor's texts are written for a shell that is in the workspace, and finds every command. Under
`make learn` the shell is in the clone, and finds none of them.
"""

import os
import re
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from shutil import which

from bulls_cows.terminal import program
from bulls_cows.terminal.packages import quote_path

MAKE_FOLDER = "BULLS_COWS_MAKE_DIR"  # `make learn` sets it to its DIR.
PATH = r"(?<![\w/\\.'\"-]) (?P<top>\.?\w[\w-]*(?:\.\w+)*) (?:(?P<slash>/)|(?<=\w)(?![\w-]))"
PARTS = rf"""(?mx)
      (?P<block>^```(?s:.*?)^```)  # It may quote the learner, so a command in it stays as it is.
    | (?<![\w/-]) bulls-cows[ ](?P<tutor>learn|kata)\b (?P<arguments>[^`)\n]*)
    | (?<=`) (?P<tool>pytest(?=[ `])|python(?=[ ]-m[ ]mygame\b)) (?P<options>[^`\n]*)
    | {PATH}
"""


class Directions:
    """Rewrites the paths and commands in a text. Without a workspace, it leaves paths alone."""

    def __init__(self, workspace: Path | None = None, python: str = sys.executable) -> None:
        """`python` is the one that runs the tests."""
        self._workspace = workspace
        self._python = python

    def rewrite(self, text: str, present: Callable[[str], str] = str) -> str:
        """Return the text as it is to be shown. Each command in it goes through `present`.

        The commands are `pytest ...` and `python -m mygame...` in backticks, and `bulls-cows learn`
        or `bulls-cows kata`, which end at a backtick, a closing bracket or the end of their line.
        """

        def rewrite_part(found: re.Match[str]) -> str:
            if found["block"]:
                return self.rewrite_output(found["block"])
            if found["tutor"]:
                return present(_name_tutor(found["tutor"], found["arguments"].strip()))
            if found["tool"]:
                return present(self._name_tool(found["tool"], found["options"]))
            return self._name_path(found)

        return re.sub(PARTS, rewrite_part, text)

    def rewrite_output(self, output: str) -> str:
        """Rewrite the paths in what pytest said, but not in an indented line, which quotes code."""
        return "\n".join(
            line if line.startswith(" ") else re.sub(f"(?x){PATH}", self._name_path, line)
            for line in output.split("\n")
        )

    def _name_path(self, found: re.Match[str]) -> str:
        """A word is a path if it starts with a folder of the workspace, or names a file there."""
        top = found["top"]
        may_be_a_path = found["slash"] or "." in top
        if not may_be_a_path or self._workspace is None or not (way := self._find_way()):
            return found[0]
        names = [path.name for path in self._workspace.glob("*")]
        is_folder = found["slash"] and (top in ("tests", "mygame") or top in names)
        is_file = "." in top and (top.startswith("tutor-") or top in names)
        return f"{way}/{found[0]}" if is_folder or is_file else found[0]

    def _name_tool(self, tool: str, options: str) -> str:
        """These two must run in the workspace. The brackets leave the shell where it was."""
        if self._python != sys.executable:
            return f"{program.shorten_home(quote_path(self._python))} -m {tool}{options}"
        command = program.name_python() if tool == "python" else program.name_script(tool, tool)
        if self._workspace is None:
            return command + options
        is_lent = bool(os.getenv("VIRTUAL_ENV"))  # A second terminal has not activated it.
        if is_lent or command != tool:
            command = _name_installed(tool, self._workspace)
        if way := self._find_way():
            return f"(cd {_quote_folder(way)} && {command}{options})"
        return command + options

    def _find_way(self) -> str:
        """Return the path from the shell's folder to the workspace, or "" if the shell is there."""
        way = os.getenv(MAKE_FOLDER) or os.path.relpath(self._workspace or ".")
        return "" if way == "." else program.shorten_home(Path(way).as_posix())


def make_runnable(text: str) -> str:
    """Rewrite the commands in a text that is about no workspace."""
    return Directions().rewrite(text)


def _name_tutor(command: str, arguments: str) -> str:
    folder = os.getenv(MAKE_FOLDER)
    if not folder or command != "learn":
        return f"{program.name_program_anywhere()} {command} {arguments}".strip()
    words = ["make learn"]
    if folder != "my-game":
        words.append(f"DIR={shlex.quote(folder)}")
    if arguments:
        words.append(f"ARGS={shlex.quote(arguments)}")
    return " ".join(words)


def _name_installed(tool: str, folder: Path) -> str:
    """Return the shortest way to start the tutor's own Python, or its pytest, from a folder."""
    script = which(tool, path=Path(sys.executable).parent) if tool == "pytest" else None
    path = Path(script or sys.executable)
    path = (
        path.parent.resolve() / path.name
    )  # An environment's Python is a link, and must stay one.
    ways = [program.shorten_home(quote_path(str(path)))]
    if path.anchor == folder.anchor:
        ways.append(quote_path(os.path.relpath(path, folder.resolve())))
    return min(ways, key=len) + (" -m pytest" if tool == "pytest" and not script else "")


def _quote_folder(way: str) -> str:
    home, rest = ("~/", way[2:]) if way.startswith("~/") else ("", way)
    return home + shlex.quote(rest)
