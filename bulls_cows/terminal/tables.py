"""Draw tables, and fit them to the terminal. No digit is ever cut."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest

from bulls_cows.terminal.messages import Style
from bulls_cows.terminal.screen import Table
from bulls_cows.terminal.wrapping import get_width, wrap

Draw = Callable[[Sequence[Table]], str]
Paint = Callable[[str, Style | None], str]


def draw_to_fit(tables: Sequence[Table], preferred: Draw, columns: int) -> str:
    """Give up, in turn: standing side by side, spare columns or borders, and being a table."""
    drawing = preferred(tables)
    if _fits(drawing, columns):
        return drawing
    if len(tables) > 1:
        return "".join(draw_to_fit([table], preferred, columns) for table in tables)
    [table] = tables
    drawings = (how([slimmer]) for slimmer in _slim_down(table) for how in (preferred, draw))
    return next(
        (drawing for drawing in drawings if _fits(drawing, columns)), _list_rows(table, columns)
    )


def draw(tables: Sequence[Table], paint: Paint | None = None) -> str:
    """Return the tables side by side. With something to paint with, they have boxes too."""
    blocks = [_lay_out_box(table, paint) if paint else _lay_out(table) for table in tables]
    widths = [get_width(block[0]) for block in blocks]
    gap = "  " if paint else "    "
    lines = zip_longest(*blocks, fillvalue="")
    return "".join(gap.join(map(_pad, parts, widths)).rstrip() + "\n" for parts in lines)


def _fits(drawing: str, columns: int) -> bool:
    return all(get_width(line) <= columns for line in drawing.splitlines())


def _slim_down(table: Table) -> Iterator[Table]:
    yield table
    for header in table.spare:
        column = table.headers.index(header)
        rows = [[*row[:column], *row[column + 1 :]] for row in table.rows]
        table = table._replace(headers=[h for h in table.headers if h != header], rows=rows)
        yield table


def _list_rows(table: Table, columns: int) -> str:
    rows = [
        ", ".join(
            f"{header} {cell}" for header, cell in zip(table.headers, row, strict=True) if cell
        )
        for row in table.cells
    ]
    return wrap("\n".join(filter(None, [table.title, *rows])), columns) + "\n"


def _lay_out(table: Table) -> list[str]:
    """Return the table as lines of equal width."""
    lines = ["  ".join(row) for row in _align(table)]
    width = get_width(lines[0])
    return [_pad(_crop(table.title, width), width), *lines] if table.title else lines


def _lay_out_box(table: Table, paint: Paint) -> list[str]:
    headers, *rows = _align(table)
    styles = [table.styles.get(header) for header in table.headers]
    bar = paint("│", Style.FAINT)

    def rule(left: str, middle: str, right: str) -> str:
        dashes = ["─" * (get_width(header) + 2) for header in headers]
        return paint(left + middle.join(dashes) + right, Style.FAINT)

    def line(cells: Iterable[str]) -> str:
        return bar + "".join(f" {cell} {bar}" for cell in cells)

    lines = [
        rule("╭", "┬", "╮"),
        line(paint(header, Style.STRESSED) for header in headers),
        rule("├", "┼", "┤"),
        *(line(map(paint, row, styles)) for row in rows),
        rule("╰", "┴", "╯"),
    ]
    width = get_width(lines[0])
    title = _crop(table.title, width)
    centred = " " * ((width - get_width(title)) // 2) + paint(title, Style.STRESSED)
    return [_pad(centred, width), *lines] if title else lines


def _align(table: Table) -> list[list[str]]:
    """Return the headers and the rows, with each cell as wide as its column."""
    rows = [list(table.headers), *table.cells]
    widths = [max(map(get_width, column)) for column in zip(*rows, strict=True)]
    right_aligned = table.right_aligned
    return [list(map(_pad, row, widths, right_aligned)) for row in rows]


def _crop(text: str, width: int) -> str:
    while get_width(text) > width:
        text = text[:-1]
    return text


def _pad(text: str, width: int, right_aligned: bool = False) -> str:
    space = " " * (width - get_width(text))
    return space + text if right_aligned else text + space
