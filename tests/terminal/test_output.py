import io

import pytest

from bulls_cows.terminal.output import allow_any_text


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [("ascii", '"Zoe" ? -|+'), ("latin-1", '"Zoë" ? -|+'), ("utf-8", "“Zoë” 李 ─│╭")],
)
def test_what_the_encoding_lacks_falls_back_to_ascii(encoding, shown):
    stream = io.TextIOWrapper(io.BytesIO(), encoding=encoding, write_through=True)
    allow_any_text(stream)
    stream.write("“Zoë” 李 ─│╭")
    assert stream.buffer.getvalue().decode(encoding) == shown
