from bulls_cows.play.dialogue.commands import Command, find_command, list_commands, read_line
from tests.fakes import ScriptedPrompt

BOARD = Command("board", "see it", print)
FIX = Command("fix", "mend it", print, takes="TURN")


def typed(text):
    return read_line(ScriptedPrompt(text), "? ")


def test_a_command_is_found_in_any_case():
    assert find_command(typed(" BOARD\u200b"), [FIX, BOARD]) is BOARD


def test_anything_else_is_no_command():
    assert find_command(typed("1234"), [BOARD]) is None


def test_the_help_is_made_from_the_commands_that_have_a_meaning():
    commands = [BOARD, Command("hidden", meaning="", action=print), FIX]
    assert list_commands(commands) == "  board     see it\n  fix TURN  mend it"
