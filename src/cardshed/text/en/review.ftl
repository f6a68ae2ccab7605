### Looking back through a finished game.

review-heading = How the game went
review-to-table = Back to the table
review-all-cards = Every card, face up
review-hand = In hand
review-pile = Pile
review-draw = Draw pile, next card first
review-empty = No cards
review-must-shuffle = The draw pile has run out.

review-step = Move
review-first = Go to the deal
review-previous = Previous move
review-play = Play through
review-next = Next move
review-last = Go to the end
review-keys = ← and → step. Space plays and pauses.

review-record = The record
review-record-about = One small file with the whole deal and every move, so anyone can check the game.
review-download = Download the record

review-chances = Who was winning?
review-chances-offer = See each player’s chance of winning, move by move, and where the game turned.
review-plot = Draw the chart
review-working = Working it out. This takes a few seconds…
review-turning-point = The game turned at move { $step }: { $name }’s chance rose from { $before }% to { $after }%.
review-no-turning-point = This game had no turning point.
review-to-turning-point = Go to the turning point
review-numbers = The chart in numbers
review-chances-method = These are estimates: from each position, bots played the game out many times. Each strip runs from 0% up to 100%.

error-too-busy = The bots are busy with live games. Try again in a moment.
error-other-game = A newer game has finished at this table. Reload the page to see it.
review-unreachable = The connection was lost. Try again.
