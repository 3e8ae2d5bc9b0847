"""The solver's moves, the first hint, and whole strategies."""

from pathlib import Path

from tests.benchmarks.measure import Figure, compare, get_seconds

MOVES = Path(__file__).with_name("slowest_move.py")
LARGE = [  # The most codes of each shape: length, digits, repeats.
    "6 0123456789 repeats",
    "7 0123456789 unique",
    "9 123456789 unique",
    "7 1234567 repeats",
    "8 12345 repeats",
    "10 0123 repeats",
]


def measure(installed):
    def slowest(rules, games):
        return float(installed.run(installed.python, MOVES, *rules.split(), str(games)))

    yield Figure(
        "slowest move, default rules", 1000 * slowest("4 0123456789 unique", 300), 50, "ms"
    )

    def import_numpy():
        installed.run(installed.python, "-c", "import numpy")

    def game(*lines):
        typed = "".join(f"{line}\n" for line in lines).encode()
        return get_seconds(lambda: installed.game("--secret 4271 --name Jo", data=typed))

    def hints():
        return game("1234", "hint", "hint", "hint") - game("1234")

    def numpy_alone():
        return get_seconds(import_numpy) - get_seconds(installed.bare_start)

    yield Figure("first hint, all three steps / import numpy", compare(hints, numpy_alone), 1.5)
    for name, options, target in ("classic", "", 2), ("five digits", "--length 5", 60):
        seconds = get_seconds(lambda o=options: installed.game(f"strategy --leading-zero {o}"))
        yield Figure(f"strategy, {name}", seconds, target, "s")
    yield Figure("slowest move up to the limit", max(slowest(r, 3) for r in LARGE), 2, "s")
    peaks = (installed.get_megabytes(installed.python, MOVES, *r.split(), "1") for r in LARGE)
    yield Figure("its memory", max(peaks), 400, "MB")
