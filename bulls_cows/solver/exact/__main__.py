"""`make books`: rewrite the shipped books, or those named."""

import signal
import sys
from time import process_time

from rich.progress import Progress, TimeElapsedColumn

from bulls_cows.rules import Rules
from bulls_cows.solver.book import FOLDER, SHIPPED
from bulls_cows.solver.exact.build import Builder


def write_book(name: str, rules: Rules) -> None:
    start = process_time()
    with Progress(*Progress.get_default_columns()[:3], TimeElapsedColumn()) as progress:
        task = progress.add_task(f"{name:10}", total=1)
        text = Builder(rules).write(lambda share: progress.update(task, completed=share))
    (FOLDER / f"{name}.txt").write_text(text, encoding="ascii")
    total = next(line for line in text.splitlines() if line.startswith("total"))
    print(f"{name}: {total}, in {process_time() - start:.1f} s")


def main(names: list[str]) -> None:
    if unknown := set(names) - set(SHIPPED.values()):
        sys.exit(f"There is no book {unknown.pop()!r}. Choose from: {' '.join(SHIPPED.values())}")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Compiled code does not see KeyboardInterrupt.
    print("Compiling ...")
    Builder(Rules(length=2), slots=2).write()
    for rules, name in SHIPPED.items():
        if name in names or not names:
            write_book(name, rules)


if __name__ == "__main__":
    main(sys.argv[1:])
