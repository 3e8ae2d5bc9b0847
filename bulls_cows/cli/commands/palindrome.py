"""Check whether a text reads the same backwards, ignoring case and punctuation."""

from argparse import ArgumentParser, Namespace

from bulls_cows.cli.screens import open_dialogue
from bulls_cows.play.assignment.palindrome import check_palindromes

EXAMPLE = "palindrome"


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(args: Namespace) -> None:
    screen = open_dialogue()
    check_palindromes(screen.prompt, screen.say)
