import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from bulls_cows import Game, Rules
from bulls_cows.round import Round
from tests.fakes import ScriptedPrompt
from tests.strategies import guesses


def play(*answers, **options):
    """Play one round as Jane, against 4271. Return the game and all that it said."""
    said = []
    options = {"name": "Jane", "secret_number": "4271"} | options
    game = Game(ScriptedPrompt(*answers), said.append, **options)
    game.play()
    return game, said


def test_a_new_game_asks_the_name_once():
    prompt = ScriptedPrompt(" Jane ")
    game = Game(prompt)
    assert (game.name, prompt.questions) == ("Jane", ["Name? "])
    assert game.prompt is prompt


@pytest.mark.parametrize("answer", ["", "   ", "\x1b[2J"])
def test_a_blank_name_is_stranger(answer):
    assert Game(ScriptedPrompt(answer)).name == "Stranger"


def test_a_given_name_is_not_asked_for():
    assert Game(ScriptedPrompt(), name="Jane").name == "Jane"
    assert Game(ScriptedPrompt(), name="").name == "Stranger"


def test_a_new_game_is_on_with_a_secret_that_fits_its_rules():
    game = Game(name="Jane", rules=Rules(length=6))
    assert len(game.secret_number) == 6
    assert (game.is_game_on, game.won, game.attempts, game.errors) == (True, False, 0, [])


@pytest.mark.parametrize(
    "options", [{"secret_number": "0123"}, {"secret_number": ""}, {"max_guesses": 0}]
)
def test_a_bad_secret_or_limit_is_refused_before_any_question(options):
    with pytest.raises(ValueError, match=r"secret|limit"):
        Game(ScriptedPrompt(), **options)


def test_the_right_guess_wins():
    game, said = play("4271")
    assert said == ["Congratulations Jane!", "You found it in 1 attempt."]
    assert (game.is_game_on, game.won) == (False, True)


def test_the_game_answers_and_asks_again_until_it_is_won():
    game, said = play("1234", "4 2 7 1")
    assert game.prompt.questions == ["Take a guess ", "Take a guess "]
    assert said[0] == "Looking good! You have found 1 bull and 2 cows."
    assert said[-1] == "You found it in 2 attempts."


def test_a_refused_guess_is_explained_and_costs_no_attempt():
    game, said = play("4271", "427", rules=Rules(length=3), secret_number="427")
    assert said[0] == "Must have 3 digits."
    assert (game.attempts, game.errors) == (1, [])


def test_the_errors_are_those_of_the_latest_guess():
    game, _ = play("1123", "12x", "quit")
    assert game.errors == ["number", "size"]


def test_a_guess_made_before_is_answered_again_for_free():
    game, said = play("4567", "4-5-6-7", "4271", max_guesses=2)
    assert said[1:3] == [said[0], "You tried 4567 before, so it costs no attempt."]
    assert game.won


def test_running_out_of_guesses_reveals_the_secret():
    game, said = play("4568", max_guesses=1)
    assert said == ["Not bad! You got 1 bull.", "Out of guesses. The secret number was 4271."]
    assert (game.is_game_on, game.won) == (False, False)


@pytest.mark.parametrize("word", ["quit", "QUIT", " Quit "])
def test_quit_reveals_the_secret(word):
    game, said = play(word)
    assert said == ["The secret number was 4271."]
    assert (game.is_game_on, game.won, game.attempts) == (False, False, 0)


def test_a_finished_game_has_nothing_more_to_ask_or_say():
    game, said = play("quit")
    game.play()
    assert len(game.prompt.questions) == len(said) == 1


@pytest.mark.parametrize("interruption", [EOFError, KeyboardInterrupt])
def test_interruptions_pass_through(interruption):
    with pytest.raises(interruption):
        play("1234", interruption)


def test_input_and_print_are_looked_up_when_they_are_used(monkeypatch):
    game = Game(name="Jane", secret_number="4271")
    prompt, said = ScriptedPrompt("4271"), []
    with monkeypatch.context() as patch:
        patch.setattr("builtins.input", prompt)
        patch.setattr("builtins.print", said.append)
        game.play()
    assert (prompt.questions, said[0]) == (["Take a guess "], "Congratulations Jane!")


def test_a_command_sees_the_round_and_costs_no_attempt():
    seen = []
    commands = {"board": lambda round_: seen.append(round_.turns)}
    game, _ = play("1234", "BOARD", "4271", _commands=commands)
    assert (seen, game.attempts) == ([[("1234", (1, 2))]], 2)


def test_the_callback_hears_of_each_turn_before_the_player_does():
    events = []
    prompt = ScriptedPrompt("5689", "oops", "quit")
    Game(prompt, events.append, name="", secret_number="4271", _after_turn=events.append).play()
    kinds = [type(event).__name__ for event in events]
    assert kinds == ["Round", "str", "str", "Round", "str"]


def test_one_turn_ends_with_the_first_guess_that_counts():
    game = Game(
        ScriptedPrompt("oops", "1234", "1234", "5678"), print, name="", secret_number="4271"
    )
    game._take_turn()
    assert game.prompt.answers == ["1234", "5678"]
    game._take_turn()
    assert game.prompt.answers == []


@given(st.text(), st.lists(st.text(), max_size=5))
def test_no_text_crashes_a_prompt(name, lines):
    game, _ = play(name, *lines, "quit", name=None)
    assert not game.is_game_on


def test_a_game_can_go_on_with_a_round_that_has_earlier_turns():
    round_ = Round("4271", Rules())
    round_.add_guess("1234")
    game = Game(ScriptedPrompt("4271"), lambda message: None, name="Jo", _round=round_)
    game.play()
    assert (game.won, game.attempts) == (True, 2)


class GameMachine(RuleBasedStateMachine):
    """Hypothesis types lines in any order; a set and a flag say what must be true by then."""

    RULES = Rules(length=2, digits="1234")

    def __init__(self):
        super().__init__()
        self.said, self.tried, self.has_quit = [], set(), False
        self.game = Game(
            ScriptedPrompt(),
            self.said.append,
            rules=self.RULES,
            name="Jane",
            secret_number="42",
            max_guesses=4,
        )

    def should_be_on(self):
        return not (self.has_quit or "42" in self.tried or len(self.tried) == 4)

    def type(self, line):
        self.game.prompt.answers = [line]
        try:
            self.game.play()
        except EOFError:
            assert self.game.is_game_on

    @rule(guess=guesses(RULES))
    def guess(self, guess):
        if self.should_be_on():
            self.tried.add(guess)
        self.type(guess)

    @rule(line=st.sampled_from(["", "11", "123", "19", "x"]))
    def mistype(self, line):
        self.type(line)

    @precondition(lambda self: len(self.tried) > 1)
    @rule()
    def give_up(self):
        self.has_quit = True
        self.type("quit")

    @invariant()
    def the_game_agrees_with_the_model(self):
        assert self.game.attempts == len(self.tried)
        assert self.game.won == ("42" in self.tried)
        assert self.game.is_game_on == self.should_be_on()

    @invariant()
    def the_secret_is_kept_while_the_game_is_on(self):
        assert not (self.game.is_game_on and any("42" in line for line in self.said))


TestGameMachine = GameMachine.TestCase
TestGameMachine.settings = settings(max_examples=25, stateful_step_count=12)
