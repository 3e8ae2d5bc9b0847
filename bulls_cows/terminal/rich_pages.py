"""Draw the tutor's pages in colour, with Rich's Markdown."""

import re
from collections.abc import Iterator
from typing import ClassVar

from rich.console import Console, ConsoleOptions
from rich.markdown import CodeBlock, Markdown, MarkdownElement
from rich.text import Text
from rich.theme import Theme

from bulls_cows.terminal.colour import paint
from bulls_cows.terminal.pages import PlainPages
from bulls_cows.terminal.rich_tables import draw

# Rich's own style for code has a black background, which a light terminal does not.
THEME = Theme({"markdown.code": "magenta", "markdown.item.number": "bold"})


class UnpaddedCode(CodeBlock):
    """Rich indents code by a space, which would be an IndentationError when pasted."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        yield Text(str(self.text).rstrip(), "magenta")


class LessonMarkdown(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = Markdown.elements | {
        "fence": UnpaddedCode
    }


class RichPages(PlainPages):
    def _draw_markdown(self, markdown: str) -> str:
        drawing = draw(LessonMarkdown(markdown), THEME)
        return re.sub(r"\n{3,}", "\n\n", re.sub(r" +$", "", drawing, flags=re.MULTILINE)).strip(
            "\n"
        )

    def _paint(self, text: str, style: str) -> str:
        return paint(text, style)
