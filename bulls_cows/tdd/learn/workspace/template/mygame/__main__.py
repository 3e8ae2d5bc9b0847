"""Play your game, on the real keyboard and screen: python -m mygame"""

import sys
from pathlib import Path

if __name__ == "__main__":
    # An editor's Run button starts Python inside mygame, from where it would not find mygame.
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    from mygame.game import Game

    try:
        game = Game(input, print)
        game.play()
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
    else:
        if game.attempts:
            print(f"Attempts: {game.attempts}")
        else:
            print('Your game will play once you have finished the lesson "game".')
