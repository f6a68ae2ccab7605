### What the rules page of every game says.

rules-heading = How to play { $game }
rules-label-ruling = Our ruling
rules-label-house = House rule
rules-about-rulings = Where the published rules are silent or disagree, we made a ruling, and marked it.
rules-differences = House rules at this table
rules-take-lesson = Learn by playing
rules-bad-link = This link asks for “{ $given }”, which the house rules do not offer.
rules-standard-instead = These are the standard rules.
rules-unreachable = The rules could not be loaded. Check the connection and try again.
rules-move-limit = Play can go round in circles, so a game stops after { $limit } moves. If nobody has won by then, it is a draw.

rules-title-all = { ui-rules }
rules-title-aim = The aim
rules-title-cards = The cards
rules-title-deal = The deal
rules-title-turn = Your turn
rules-title-end = Winning
