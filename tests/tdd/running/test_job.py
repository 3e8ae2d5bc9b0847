import pytest

from bulls_cows.tdd.running.job import Edit, Job


@pytest.mark.parametrize(
    ("source", "edit", "result"),
    [
        (b"a\r\nb\r\nc", Edit("", 2, "b", "x\ny"), b"a\nx\ny\nc\n"),
        (b"a\nb\nc\n", Edit("", 1, "a\nb", "x"), b"x\nc\n"),
        (b"\xef\xbb\xbfa\nb", Edit("", 2, "b", "x"), b"\xef\xbb\xbfa\nx\n"),
        (b"# coding: latin-1\nb", Edit("", 2, "b", "é"), b"# coding: latin-1\n\xe9\n"),
    ],
)
def test_an_edit_replaces_whole_lines_in_the_files_own_encoding(source, edit, result):
    assert edit.apply(source) == result


def test_to_vary_a_job_keeps_the_rest_of_its_variant():
    variant = Job({}).vary(seed="1").vary(stops_at_failure=True).variant
    assert (variant.seed, variant.stops_at_failure) == ("1", True)
