"""The worked examples of docs/lessons.md, as a teacher would save it."""

import re

from tests.e2e.process import ROOT

DOCS = ROOT / "docs/lessons.md"


def write_example(folder, change=("", ""), name="fizzbuzz"):
    """`change` is a text, and what to put in its place in every file."""
    file = re.compile(rf"^`({name}/\S+)`.*?^```\w+\n(.*?)^```$", re.MULTILINE | re.DOTALL)
    for path, text in file.findall(DOCS.read_text("utf-8")):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text.replace(*change), "utf-8")
    return folder / name
