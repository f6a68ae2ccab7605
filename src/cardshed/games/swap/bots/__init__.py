"""The bots that play SWAP!"""

from cardshed.games.swap.bots.easy import SwapEasy
from cardshed.games.swap.bots.hard import SwapHard
from cardshed.games.swap.bots.medium import SwapMedium

LEVELS = {"easy": SwapEasy, "medium": SwapMedium, "hard": SwapHard}
