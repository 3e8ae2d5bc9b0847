"""Draw a lesson's Markdown, with Rich."""

import io
import re
from collections.abc import Iterator
from typing import ClassVar

from rich.console import Console, ConsoleOptions
from rich.markdown import CodeBlock, Markdown, MarkdownElement
from rich.segment import Segment
from rich.theme import Theme

from bulls_cows.terminal.wrapping import PAGE, fold

# Rich's own style for code has a black background, which a light terminal does not.
THEME = Theme({"markdown.code": "magenta", "markdown.item.number": "bold"})


class UnpaddedCode(CodeBlock):
    """A block of code that is drawn at the left edge.

    Rich indents code by a space, which would be an IndentationError when pasted.
    """

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        is_in_a_list = options.max_width < min(console.width, PAGE)  # Rich would crop it there.
        columns = options.max_width if is_in_a_list else console.width
        for line in fold(str(self.text).rstrip(), columns).split("\n"):
            yield Segment(line, console.get_style("magenta"))
            yield Segment.line()


class LessonMarkdown(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = Markdown.elements | {
        "fence": UnpaddedCode
    }


def draw_markdown(text: str, columns: int, *, colour: bool) -> str:
    """Draw to a string, since Rich would answer a closed pipe with an exit status of its own."""
    markdown = LessonMarkdown(text, hyperlinks=False)
    if not colour:
        _keep_backticks(markdown)
    _fold_long_words(markdown, min(columns, PAGE))
    drawing = io.StringIO()
    Console(
        file=drawing,
        force_terminal=colour,
        color_system="standard" if colour else None,
        no_color=False,
        legacy_windows=False,
        theme=THEME,
        width=columns,
        height=25,  # Without one, Rich ignores the width on a dumb terminal.
    ).print(markdown, width=PAGE)
    trimmed = re.sub(r" +$", "", drawing.getvalue(), flags=re.MULTILINE)
    return re.sub(r"\n{3,}", "\n\n", trimmed).strip("\n")


def _keep_backticks(markdown: Markdown) -> None:
    """Without colour, nothing else would set code apart from the words around it."""
    for block in markdown.parsed:
        for token in block.children or ():
            if token.type == "code_inline":
                token.content = f"`{token.content}`"


def _fold_long_words(markdown: Markdown, columns: int) -> None:
    """Rich would break a word that is wider than the page, such as a path, with no mark."""
    for block in markdown.parsed:
        for token in block.children or ():
            words = (fold(word, columns).replace("\n", " ") for word in token.content.split(" "))
            token.content = " ".join(words)
