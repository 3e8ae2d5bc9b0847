import pytest
from markdown_it import MarkdownIt

from bulls_cows.tdd.verdicts.quoting import as_block, as_code, as_text


@pytest.mark.parametrize(
    "text", ["test_a_b", "__init__", "*a*", "[a](b)", "<b>a</b>", "a &amp; b", "# a", "`a`", "\\*"]
)
def test_text_is_not_read_as_markup(text):
    _, inline, _ = MarkdownIt().parse(as_text(text))
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]


def test_a_name_cannot_end_its_own_backticks():
    assert as_code("a`b\x1b") == "`a?b`"


def test_a_block_cannot_be_ended_from_within():
    [block] = MarkdownIt().parse(as_block("a\n```\nb"))
    assert block.content == "a\n```\nb\n"


def test_a_block_keeps_its_indentation():
    assert as_block("a\n    b\x1b[2J") == "```\na\n    b\n```"
