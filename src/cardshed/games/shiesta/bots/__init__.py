"""The bots that play Shiesta."""

from .easy import ShiestaEasy
from .hard import ShiestaHard
from .medium import ShiestaMedium

LEVELS = {"easy": ShiestaEasy, "medium": ShiestaMedium, "hard": ShiestaHard}
