import re

from bulls_cows.play.assignment.get_code import TABLE


def test_the_table_option_draws_from_the_table(run):
    for seed in "abc":
        out = run(f"assignment --table --seed {seed}", "quit").out
        [code] = re.findall(r"Number to guess: (\d+)", out)
        assert code in TABLE


def test_declining_another_round_says_goodbye_after_an_empty_line(run):
    out = run("assignment --secret 029", "29", "n").out
    assert out.endswith("play again: \nThanks for playing! Goodbye.\n")
