"""Play your game, on the real keyboard and screen: python -m mygame"""

from mygame.game import Game

if __name__ == "__main__":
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
