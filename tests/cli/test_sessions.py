import json

import pytest


@pytest.mark.parametrize(
    ("options", "word", "hinted"),
    [
        ("", "hint", True),
        ("", "board", False),
        ("", "review", False),
        ("--length 8", "hint", False),
    ],
)
def test_a_round_counts_as_hinted_only_if_a_hint_was_given(run, options, word, hinted):
    run(f"--name Jo {options}", word, "quit")
    assert json.loads(run("stats --json").out)["rules"][0]["hinted"] is hinted


def test_the_next_round_starts_without_hints(run):
    run("--name Jo --max-guesses 1", "hint", "0123", "y", "0123")
    summaries = json.loads(run("stats --json").out)["rules"]
    assert [summary["hinted"] for summary in summaries] == [False, True]
