refuse-unknown-level =
    There is no bot called “{ $given }”.{ $near ->
        [yes] { " " }Did you mean { $nearest }?
       *[no] { "" }
    } The bots are: { $known }. One of your own is written MODULE:FUNCTION, as in mine:choose.
refuse-bad-playouts = “{ $given }” is not a number of playouts. After “hard:” give a whole number from 1 to { $most }, as in hard:2000.
refuse-no-playouts = Only hard takes a number of playouts. Write just “{ $level }”.
guest-raised = The bot { $name } raised { $detail }.
guest-chose = The bot { $name } chose { $given }. { $cause }
guest-not-text = A bot must return one of the strings in seat.legal_moves().

## The coach. Each sentence is said only where it is true.

advice-only-move = It is the only move you have.
advice-allowed = This is one of the moves that you can make.
advice-about-equal = As far as I can tell, your best choices are about equal, and this is one of them.
advice-clearly-best = I imagined the rest of the game many times, and this did clearly better than your next best choice.
advice-not-obvious = It is not the obvious choice, but I imagined the rest of the game many times, and it did clearly better.
advice-did-better = I imagined the rest of the game many times with each move, and this one did better.
