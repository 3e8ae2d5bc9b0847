from textwrap import dedent

from bulls_cows.tdd.learn.course.prose import has_open_fence, read_markdown


def test_headings_nest_and_hints_stand_apart():
    markdown = dedent("""\
        # T
        intro
        ## A
        ### Red
        text
        > hint
        ## B
    """)

    [title] = read_markdown(markdown).subsections

    assert title.text == "intro"
    assert [part.heading for part in title.subsections] == ["A", "B"]
    assert title.find("a").find("red").text == "text"
    assert title.find("a").find("red").hints == ["hint"]


def test_nothing_in_a_code_block_is_a_heading_or_a_hint():
    block = dedent("""\
        ```python
        # comment
        ## more
        > marked
        ```""")

    [title] = read_markdown(f"# T\n{block}").subsections

    assert title.text == block


def test_a_code_block_that_never_ends_is_noticed():
    assert has_open_fence("```\n```\n```python")
    assert not has_open_fence("```\n```")
