"""The classroom programs' screens, to the byte."""

import re
from pathlib import Path

import pytest

from tests.e2e.process import Terminal

QUESTION = re.compile(r"^((?:Enter|Do you) .*?[:?] )(.*)$", re.MULTILINE)


@pytest.mark.parametrize(
    "arguments", ["assignment --secret 029 --secret 458 --secret 349", "palindrome"]
)
def test_the_screen_equals_the_transcript(arguments):
    path = Path(__file__).parent / "transcripts" / f"{arguments.split()[0]}.txt"
    transcript = path.read_bytes().decode()
    terminal = Terminal(arguments)
    for question, answer in QUESTION.findall(transcript):
        terminal.answer(question, answer)
    assert terminal.finish() == 0
    assert terminal.received == transcript.replace("\n", "\r\n")  # As every terminal ends lines.
