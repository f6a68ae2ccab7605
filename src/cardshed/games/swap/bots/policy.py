"""The policy of SWAP!, which asks the critic about the position after each move."""

from cardshed.bots.critic import CERTAIN
from cardshed.bots.policy import Policy
from cardshed.engine.dice import Dice
from cardshed.engine.native import i64
from cardshed.engine.state import CHANCE

from ..rules.legal_mask import has_several, listed, lowest
from ..rules.state import SwapObservation, SwapState
from ..rules.steps import PLAYING
from .features import features_of
from .forecast import hands_only, play_without_luck
from .medium import rule_of_thumb


class SwapPolicy(Policy[SwapState]):
    def features(self, table: SwapState, seat: i64) -> list[int]:
        return features_of(hands_only(table), seat)

    def score(self, table: SwapState, seat: i64, move: i64) -> i64:
        after = hands_only(table)
        play_without_luck(after, move)
        return self._judge_once(after, seat)

    def win_chance(self, table: SwapState, seat: i64, horizon: i64, dice: Dice) -> i64:
        while not table.over:
            turn = table.actor()
            if turn == CHANCE:
                table.resolve(table.roll(dice))
                continue
            if turn == seat and table.step == PLAYING:
                if horizon == 0:
                    break
                horizon -= 1
            mask = table.legal_mask(turn)
            if not has_several(mask):
                table.play(turn, lowest(mask))
            elif turn == seat:
                table.play(turn, self.best(table, seat, listed(mask)))
            else:
                table.play(turn, rule_of_thumb(SwapObservation(table, turn), mask, dice))
        return self._judge_once(table, seat)

    def _judge_once(self, table: SwapState, seat: i64) -> i64:
        """For a table that is not needed again."""
        if table.over:
            return CERTAIN if table.winner == seat else 0
        return self.critic.win_chance(features_of(table, seat))
