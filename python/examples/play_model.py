"""Plays a model that train.py saved, as an outside bot, in the game and with the players that it learned.

heistgames serve -bot 'model=python3 play_model.py FILE'
"""

import sys

from train import load

import heistgames

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    heistgames.run_bot(load(sys.argv[1]), compact_features=True, relative_ids=True)
