import json


def test_a_seed_shares_a_puzzle_and_nothing_is_saved(run, home):
    puzzle = json.loads(run("puzzle --json --seed x --level medium").out)
    assert list(puzzle) == ["turns", "secret", "level", "steps"]
    assert list(puzzle["steps"][0]) == ["text", "turns"]
    assert "Right, it is" in run("puzzle --seed x --level medium", puzzle["secret"]).out
    assert not home.exists()


def test_a_puzzle_without_a_seed_ends_with_how_to_share_it(run):
    first_lines = run("puzzle", "quit").out.splitlines()
    how_to_share = first_lines.pop(-3)
    command = how_to_share[how_to_share.index("puzzle --") :]

    shared_lines = run(command, "quit").out.splitlines()

    assert shared_lines == first_lines


def test_it_takes_the_default_rules_only(run):
    assert run("puzzle --length 5").status == 2
