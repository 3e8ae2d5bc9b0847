import pytest

from bulls_cows.cli.version import VERSION
from bulls_cows.terminal.program import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_with_an_example_in_80_columns(run, command):
    result = run([command, "--help"])
    assert result.status == 0
    assert f"  bulls-cows {command}" in result.out.partition("example:")[2]
    assert max(map(len, result.out.splitlines())) < 80


def test_the_programs_help_lists_the_commands_and_the_options_of_play(run):
    text = run("--help").out
    assert all(f"\n  {command} " in text for command in COMMANDS)
    assert "--max-guesses" in text


def test_options_after_the_bare_name_mean_play(run):
    assert run("--secret 4271", "Jo", "4271").out == run("play --secret 4271", "Jo", "4271").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("paly", "no command 'paly'"),
        ("--seed 1 assignment", "put the command first"),
        ("--len 3", "--len"),
        (["--\x1b[2Jx"], "arguments: --x"),
    ],
)
def test_wrong_arguments_are_named(run, arguments, cause):
    result = run(arguments)
    assert result.status == 2
    assert result.out == ""
    assert cause in result.err


@pytest.mark.parametrize("option", ["--name", "--seed", "--secret", "--length", "--color"])
def test_two_hyphens_as_a_value_are_taken_or_named(run, option):
    result = run(f"{option}=--", "quit", "quit")
    assert result.status == 0 or (result.status == 2 and option in result.err)


def test_help_is_never_coloured(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b" not in run("--color never --help").out + run("learn check --help").out


@pytest.mark.parametrize(
    ("words", "meant"), [("dialy", "daily"), ("--lenght 5", "--length"), ("learn chek", "check")]
)
def test_a_slip_is_asked_about(run, words, meant):
    assert f"did you mean {meant}?" in run(words).err


def test_help_is_a_command_too(run):
    assert run("help").out == run("--help").out
    assert run("help daily").out == run("daily --help").out


def test_the_version_is_printed_on_request(run):
    result = run("--version")
    assert result.status == 0
    assert result.out == f"bulls-cows {VERSION}\n"


def test_help_about_help_is_the_programs_help(run):
    assert run("help help").out == run("--help").out
