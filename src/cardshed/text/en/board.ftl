### The board in a browser. page.ftl says what a ui- message may hold.

## Playing

ui-not-your-turn = { refuse-not-your-turn }
ui-no-draw = You cannot draw now.
ui-slap = Slap the pile (Space)
ui-reaction = { $count } s
ui-no-slap = no slap
ui-last = Last!

## Spoken by a screen reader

ui-suggested = Suggested: { $what }
ui-hand = Your hand
ui-stack = { $what }, { $count } alike
ui-mark-wild = wild
ui-face-down = face-down card
ui-holds = { $name }, cards in hand: { $count }
ui-in-turn = to play
ui-winner = winner
ui-deck = Draw pile, cards: { $count }
ui-pile = Pile: { $what } on top, cards: { $count }
ui-pile-empty = The pile is empty
ui-seconds-left = Seconds left: { $count }
