refuse-unknown-level = There is no bot called “{ $given }”. Did you mean { $nearest }? The bots are: { $known }.
refuse-bad-playouts = “{ $given }” is not a number of playouts. After “hard:” give a whole number from 1 to { $most }, as in hard:2000.
refuse-no-playouts = Only hard takes a number of playouts. Write just “{ $level }”.

## The coach. Each sentence is said only where it is true.

advice-only-move = It is the only move you have.
advice-allowed = This is one of the moves that you can make.
advice-looks-best = When I imagined the rest of the game, this looked the best of your choices.
