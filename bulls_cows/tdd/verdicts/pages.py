"""Draw the tutor's pages."""

import re
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.verdicts.directions import Directions
from bulls_cows.tdd.verdicts.markdown import draw_markdown
from bulls_cows.tdd.verdicts.verdict import Light, Page, Verdict
from bulls_cows.terminal.colour import paint
from bulls_cows.terminal.messages import Style
from bulls_cows.terminal.output import is_terminal
from bulls_cows.terminal.wrapping import PAGE, UNLIMITED, fold, get_columns, get_width, wrap

CLEAR = "\x1b[H\x1b[2J"
CLEAR_LINE = "\r\x1b[K"
BREAK = re.compile(r"$|(\x1b\[[\d;]*m)* • ")  # A task is cut after a paragraph, or a list's item.
LIGHT_STYLES = {Light.RED: Style.FAILURE, Light.GREEN: Style.WIN, Light.AMBER: Style.DOUBT}
MEANINGS = {Light.RED: "a test fails", Light.GREEN: "tests pass", Light.AMBER: "no test can run"}
FEW_LIGHTS = 3  # While there are no more than these, they are explained.
STAND_IN = "\uf8fe"  # Unicode keeps this character for private use.
STOP_AFTER_A_COMMAND = rf"(?m)({STAND_IN}(?:\x1b\[[\d;]*m)*)\.$"  # It would be copied along.


class PageScreen:
    """Prints the tutor's pages, and in a watch fits each to the terminal."""

    def __init__(
        self,
        footer: str = "",
        *,
        colour: bool = False,
        clear: bool = False,
        fit: bool = False,
        directions: Directions | None = None,
    ) -> None:
        """With `fit`, a page that is higher than the terminal gives up what matters least."""
        self._footer = footer
        self._colour = colour
        self._clear = clear
        self._fit = fit
        self._directions = directions or Directions()

    def show_checking(self) -> None:
        if self._clear:
            print(CLEAR_LINE + self._paint("Checking...", Style.STRESSED), end="", flush=True)
        elif self._fit:
            print("Checking...", flush=True)

    def show_page(self, page: Page) -> None:
        lines = self._squeeze(page) if self._fit else self._lay_out(page)
        if self._clear:  # The cursor stays on the last line, which a check writes over.
            print(CLEAR + "\n".join(lines), end="", flush=True)
        else:
            print("\n".join(lines), flush=True)

    def close(self) -> None:
        if self._clear:
            with suppress(OSError):  # The terminal may be gone.
                print(CLEAR_LINE, end="", flush=True)

    def show_notes(self, notes: list[str]) -> None:
        for note in notes:
            print(self._wrap(note), end="\n\n")

    def say(self, prose: str) -> None:
        print(self._wrap(prose))

    def show_hints(self, hints: list[str]) -> None:
        for hint in hints:
            print(self._draw_markdown(hint))

    def show_files(self, files: Files) -> None:
        if self._clear:
            print(CLEAR_LINE)
        columns = _get_columns(in_a_pipe=UNLIMITED)
        for path, content in files.items():
            heading = self._paint(
                fold(f"# {self._directions.rewrite(path)}", columns), Style.STRESSED
            )
            print(heading, fold(content.decode(), columns), sep="\n", flush=True)
        if self._clear:
            print("\n".join(self._draw_footer()), end="", flush=True)

    def _squeeze(self, page: Page) -> list[str]:
        height = shutil.get_terminal_size().lines - (not self._clear)
        is_old_news = (
            page.hint and page.verdict and page.verdict.passed and not page.verdict.details
        )
        lines = self._lay_out(page)
        if _count_rows(lines) > height and is_old_news:
            page = replace(page, verdict=None)
            lines = self._lay_out(page)
        if not page.verdict and not page.hint:
            return lines
        if _count_rows(lines) <= height:
            return lines
        page = replace(page, explains_lights=False)
        if _count_rows(lines := self._lay_out(page)) <= height:
            return lines
        page = replace(page, intro="")
        return self._lay_out(page, too_many=_count_rows(self._lay_out(page)) - height)

    def _lay_out(self, page: Page, too_many: int | None = None) -> list[str]:
        """A pass belongs to the stage before, so it comes first. A failure comes last."""
        task = self._draw_markdown(page.task)
        if too_many is not None and page.cut_note:
            kept = task.split("\n")
            room = max(len(kept) - too_many - 1, 0)
            ends = [end for end, line in enumerate(kept[: room + 1]) if BREAK.match(line)]
            kept = kept[: max(ends, default=room)]
            task = "\n".join([*kept, self._paint(page.cut_note, Style.FAINT)])
        blocks = [self._draw_heading(page), self._draw_markdown(page.intro), task]
        if page.verdict and page.is_task_last:
            blocks.insert(1, self._draw_verdict(page.verdict))
        elif page.verdict:
            blocks.insert(0 if page.verdict.passed else 3, self._draw_verdict(page.verdict))
        ending = [self._draw_markdown(page.hint)]
        ending.append(self._draw_markdown(f"**Next:** {page.advice}") if page.advice else "")
        blocks.append("\n".join(filter(None, ending)))
        lines = "\n\n".join(filter(None, blocks)).split("\n")
        return lines + self._draw_footer()

    def _draw_heading(self, page: Page) -> str:
        heading = self._paint(self._wrap(page.where), Style.STRESSED)
        if not page.lights:
            return heading
        label = "Lights: "
        room = _get_prose_columns() - len(f"{page.where}  {label}")
        gap = "  "
        if room < min(len(page.lights), len(label)):
            room = _get_prose_columns() - len(label)
            gap = "\n"
        heading += gap + label + "".join(map(self._draw_light, page.lights[-room:]))
        is_explained = page.explains_lights and (
            len(page.lights) <= FEW_LIGHTS or page.verdict is None
        )
        return f"{heading}\n{self._explain_lights()}" if is_explained else heading

    def _draw_light(self, light: Light) -> str:
        return self._paint(light[0].upper(), LIGHT_STYLES[light])

    def _explain_lights(self) -> str:
        entries = (f"{self._draw_light(light)} {light} ({MEANINGS[light]})" for light in Light)
        unbroken = ", ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)
        legend = wrap(f"Each save: {unbroken}.", _get_prose_columns())
        return legend.replace("\N{NO-BREAK SPACE}", " ")

    def _draw_footer(self) -> list[str]:
        """If it is too long, it breaks after its first sentence, so the keys stay together."""
        footer = self._footer
        if len(footer) > _get_prose_columns():
            footer = footer.replace(".  ", ".\n", 1)
        return [self._paint(line, Style.FAINT) for line in self._wrap(footer).splitlines()]

    def _draw_verdict(self, verdict: Verdict) -> str:
        label = "OK." if verdict.passed else "Not yet."
        style = Style.WIN if verdict.passed else Style.FAILURE
        message = self._wrap(remove_control_codes(f"{label} {verdict.message}"))
        lines = [self._paint(label, style) + message[len(label) :]]
        for line in (
            self._directions.rewrite_output(verdict.details).split("\n") if verdict.details else ()
        ):
            indent = " " * (2 + len(line) - len(line.lstrip(" ")))
            lines.append(fold(indent + remove_control_codes(line), _get_columns()))
        return "\n".join(lines)

    def _draw_markdown(self, markdown: str) -> str:
        columns = _get_columns(in_a_pipe=UNLIMITED)  # So that a long line of code can be pasted.
        return self._draw(markdown, lambda text: draw_markdown(text, columns, colour=self._colour))

    def _wrap(self, prose: str) -> str:
        columns = _get_columns(in_a_pipe=UNLIMITED)
        return self._draw(prose, lambda text: fold(wrap(text, _get_prose_columns()), columns))

    def _draw(self, text: str, lay_out: Callable[[str], str]) -> str:
        """A command cannot be pasted from two lines, so one word stands in for it in the layout."""
        commands: list[str] = []

        def stand_in_for(command: str) -> str:
            commands.append(command)
            return STAND_IN * min(len(command), _get_prose_columns() - len(" - ``.)"))

        drawing = lay_out(self._directions.rewrite(text.replace(STAND_IN, ""), stand_in_for))
        drawing = re.sub(STOP_AFTER_A_COMMAND, r"\1", drawing)
        return re.sub(f"{STAND_IN}+", lambda _: commands.pop(0) if commands else "", drawing)

    def _paint(self, text: str, style: Style) -> str:
        return paint(text, style) if self._colour else text


def _count_rows(lines: list[str]) -> int:
    """The terminal itself wraps a command that is wider than it is."""
    return sum(1 + max(get_width(line) - 1, 0) // get_columns() for line in lines)


def _get_columns(in_a_pipe: int = PAGE) -> int:
    return get_columns() if is_terminal(sys.stdout) else in_a_pipe


def _get_prose_columns() -> int:
    return min(_get_columns(), PAGE)
