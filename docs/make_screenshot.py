"""Play a real game on a pseudo-terminal, and draw its screen as docs/game.svg."""

from pathlib import Path
from xml.sax.saxutils import escape

import pyte

from tests.e2e.process import Terminal

TYPED = ["1234", "5 6 7 8", "hint", "hint", "4271"]
COLOURS = {"default": "#d8dee9", "green": "#7fd17f", "magenta": "#e08fe0"}
WIDTH, HEIGHT, MARGIN = 9, 18, 18  # Of a character, and around the text, in pixels.


def play() -> pyte.Screen:
    terminal = Terminal("--secret 4271 --name Jane --review")  # With a secret, nothing is saved.
    for line in TYPED:
        terminal.answer("Take a guess ", line)
    terminal.wait_for("(y/n) ")
    text = terminal.received.splitlines()[3:-1]  # From the first guess to the end of the review.
    screen = pyte.Screen(80, 30)
    pyte.Stream(screen).feed("\r\n".join(text))
    assert screen.display[0].startswith("Take a guess"), "The game must fit the screen."
    return screen


def draw(screen: pyte.Screen) -> str:
    rows = screen.cursor.y + 1
    size = f'width="{80 * WIDTH + 2 * MARGIN}" height="{rows * HEIGHT + 2 * MARGIN}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-size="15" '
        'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace">',
        f'<rect {size} rx="8" fill="#1e222a"/>',
    ]
    for row in range(rows):
        y = MARGIN + row * HEIGHT + 14
        # Each character has its own place, so that columns line up in any font.
        spans = "".join(
            f'<tspan x="{MARGIN + column * WIDTH}" fill="{COLOURS[char.fg]}"'
            + (' font-weight="bold"' if char.bold else "")
            + f">{escape(char.data)}</tspan>"
            for column, char in sorted(screen.buffer[row].items())
            if char.data.strip()
        )
        parts.append(f'<text y="{y}">{spans}</text>')
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    Path(__file__).with_name("game.svg").write_text(draw(play()), encoding="utf-8")
