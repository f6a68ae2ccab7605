"""What can be required of the seat to move. Its moves, refusals and prompt follow from it."""

from typing import Final

PLAYING: Final = 0
PLAYING_DRAWN: Final = 1
CHOOSING_PLAYER: Final = 2
NAMING_COLOUR: Final = 3
SWITCHING_COLOUR: Final = 4
CHOOSING_WAY: Final = 5
SLAPPING: Final = 6  # this and the next wait for chance
SHUFFLING: Final = 7
STEP_NAMES: Final = ["play", "drawn", "with", "colour", "switch", "pass", "slap", "shuffle"]
