"""The bots that play Shiesta."""

from cardshed.games.shiesta.bots.easy import ShiestaEasy
from cardshed.games.shiesta.bots.hard import ShiestaHard
from cardshed.games.shiesta.bots.medium import ShiestaMedium

LEVELS = {"easy": ShiestaEasy, "medium": ShiestaMedium, "hard": ShiestaHard}
