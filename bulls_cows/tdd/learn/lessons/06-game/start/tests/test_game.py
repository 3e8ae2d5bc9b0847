from fakes import ScriptedPrompt
from mygame.game import Game

# Write your tests below.
