"""The bots that play SWAP!"""

from .easy import SwapEasy
from .hard import SwapHard
from .medium import SwapMedium

LEVELS = {"easy": SwapEasy, "medium": SwapMedium, "hard": SwapHard}
