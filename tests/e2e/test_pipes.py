"""The game in a pipe, whatever comes down it and wherever the output goes."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.e2e.process import BARE_CLONE, PROGRAM, ROOT, get_environment, pipe, shell
from tests.examples import AWKWARD_NAMES, SPELLINGS_OF_1234

GAME = "--secret 1234 --name Jo"


def test_every_spelling_of_the_secret_wins_and_the_output_has_no_escape_codes():
    typed = "".join(f"{spelling.rstrip(chr(10))}\ny\n" for spelling in SPELLINGS_OF_1234)
    result = pipe("--name Jo" + " --secret 1234" * len(SPELLINGS_OF_1234), typed.encode())
    assert result.stdout.count(b"You found it in 1 attempt.") == len(SPELLINGS_OF_1234)
    assert b"\x1b" not in result.stdout


@pytest.mark.parametrize("encoding", ["", "utf-8:strict"])
def test_a_byte_that_is_not_utf_8_costs_only_its_line(encoding):
    result = pipe(GAME, b"5678\n12\xff4\n1234\n", PYTHONIOENCODING=encoding)
    assert b"not valid text" in result.stdout
    assert b"You found it in 2 attempts." in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["ascii", "latin-1", "cp437"])
def test_quotes_and_box_lines_fall_back_to_ascii(encoding):
    assignment = pipe("assignment", b"quit\n", PYTHONIOENCODING=encoding)
    game = pipe(f"{GAME} --color always", b"1243\nboard\n", PYTHONIOENCODING=encoding)
    assert assignment.stdout.startswith(b'Welcome to "Bulls and Cows"\n')
    assert b"+------+" in game.stdout
    assert game.stdout.isascii()


@pytest.mark.parametrize("colour", ["never", "always"])
def test_a_name_is_printed_as_typed_but_for_its_escape_sequences(colour):
    name = " ".join(AWKWARD_NAMES)
    result = pipe(f"--secret 1234 --color {colour}", f"\x1b[2J{name}\n1234\n".encode())
    assert f"Congratulations {name}!" in result.stdout.decode()


@pytest.mark.slow
def test_a_line_of_200_megabytes_is_refused_in_one_line_and_little_memory():
    result = shell(
        f"{{ head -c 200000000 /dev/zero; echo; echo 1234; }} | (ulimit -v 150000; game {GAME})"
    )
    assert result.stdout.count(b"over 1,000 characters") == 1
    assert b"You found it in 1 attempt." in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "command"),
    [("5678", ""), ("board", "--color always"), ("567", "assignment"), ("y", "palindrome")],
)
def test_it_ends_silently_when_the_reader_has_gone(line, command):
    result = shell(f"yes {line} | game {command} | head -1; exit ${{PIPESTATUS[1]}}")
    assert result.returncode == 141
    assert result.stderr == b""


@pytest.mark.parametrize(
    ("script", "status", "line"),
    [
        ("game <&-", 0, b"Thanks for playing! Goodbye.\n"),
        ("yes 5678 | game >&-", 1, b"bulls-cows: the output is closed\n"),
    ],
)
def test_a_closed_stream_ends_it_with_one_line(script, status, line):
    result = shell(script)
    assert result.returncode == status
    assert result.stdout + result.stderr == line


@pytest.mark.parametrize("command", ["yes 5678 | game --no-save", "game --help"])
def test_output_that_cannot_be_written_ends_it_with_one_line(tmp_path, command):
    result = shell(f"ulimit -f 0; {command} >'{tmp_path}/output'")
    assert result.returncode == 1
    assert result.stderr == b"bulls-cows: File too large\n"


@pytest.mark.skipif(
    not Path("/dev/full").exists(), reason="only Linux has a disk that is always full"
)
@pytest.mark.parametrize("command", ["yes 5678 | game", "game --help"])
def test_a_full_disk_ends_it_with_one_line(command):
    result = shell(f"{command} >/dev/full")
    assert result.returncode == 1
    assert result.stdout + result.stderr == b"bulls-cows: No space left on device\n"


def test_an_older_python_is_told_in_one_sentence_what_to_get():
    script = "import sys, runpy; sys.version_info = (3, 9, 6); runpy.run_module('bulls_cows')"
    result = pipe("", program=[sys.executable, "-c", script])
    [line] = result.stderr.decode().splitlines()
    assert result.returncode == 1
    assert "Python 3.11 or newer" in line
    assert "python.org" in line


def test_wrong_arguments_exit_with_2():
    result = pipe("--length 11")
    assert result.returncode == 2
    assert result.stderr == b"bulls-cows: The length must be from 1 to 10, not 11.\n"


def test_a_bare_clone_plays():
    result = pipe(GAME, b"1234\n", program=BARE_CLONE)
    assert result.returncode == 0
    assert result.stderr == b""
    assert b"Congratulations Jo!" in result.stdout


def test_a_piped_game_imports_nothing_heavy():
    traced = [sys.executable, "-v", "-m", "bulls_cows"]
    log = pipe(GAME, b"5678\nboard\n1234\nn\n", program=traced).stderr.decode()
    imported = {line.split("'")[1] for line in log.splitlines() if line.startswith("import '")}
    assert "bulls_cows.game" in imported
    assert not imported & {"rich", "numpy", "sqlite3"}


def test_on_any_system_it_ends_silently_when_the_reader_has_gone():
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*PROGRAM, *GAME.split()], cwd=ROOT, env=get_environment(), **streams
    ) as game:
        game.stdout.readline()
        game.stdout.close()
        with suppress(OSError):  # It may have gone already.
            os.write(game.stdin.fileno(), b"5678\n")
        assert game.stderr.read() == b""
        assert game.wait() == 141
