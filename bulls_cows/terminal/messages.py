"""Text whose parts have a style. A screen in colour goes by those, and never reads the words."""

from enum import Enum, auto
from typing import NamedTuple

from bulls_cows.pluralize import pluralize
from bulls_cows.rules import Score


class Style(Enum):
    WIN = auto()
    REFUSAL = auto()
    FAILURE = auto()
    DOUBT = auto()
    BULLS = auto()
    COWS = auto()
    STRESSED = auto()
    FAINT = auto()


class Span(NamedTuple):
    text: str
    style: Style | None = None


class Message:
    """A text whose parts may each have a style. It is made of texts and other messages."""

    def __init__(self, *parts: "str | Message", style: Style | None = None) -> None:
        self.spans: list[Span] = []
        for part in parts:
            self.spans += part.spans if isinstance(part, Message) else [Span(part, style)]

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)


def refusal(text: str) -> Message:
    return Message(text, style=Style.REFUSAL)


def win(text: str) -> Message:
    return Message(text, style=Style.WIN)


def stressed(text: str) -> Message:
    """For a code, or a command to type."""
    return Message(text, style=Style.STRESSED)


def name_bulls(score: Score) -> Message:
    return Message(pluralize(score.bulls, "bull"), style=Style.BULLS)


def name_cows(score: Score) -> Message:
    return Message(pluralize(score.cows, "cow"), style=Style.COWS)


def describe_score(score: Score) -> Message:
    return Message(name_bulls(score), " and ", name_cows(score))


def join_messages(separator: str, messages: list[Message]) -> Message:
    parts = [part for message in messages for part in (separator, message)]
    return Message(*parts[1:])
