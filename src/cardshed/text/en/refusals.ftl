### Why the engine refuses a move, a house rule or a record.

## Moves in any game

refuse-unreadable-move = “{ $given }” is not a move. Moves look like this: { $examples }.
refuse-unknown-card = “{ $given }” is not a card in this game. Cards are written like { $example }.
refuse-no-seat-named = “{ $given }” does not start with a seat number, or with * for chance.
refuse-no-such-seat = There is no seat { $given }: the seats are 0 to { $last }.
refuse-game-over = The game is over.
refuse-not-your-turn = It is not your turn.
refuse-no-chance-due = Nothing is left to chance here: a player must move.
refuse-must-play = You have a card that fits, so you must play.

## Games, house rules, players and bots

refuse-unknown-game = There is no game called “{ $given }”. The games are: { $known }.
refuse-unknown-rule =
    There is no house rule called “{ $given }”. { $near ->
        [yes] Did you mean { $nearest }?
       *[no] The house rules are: { $known }.
    }
refuse-rule-of-other-game = The house rule { $rule } belongs to { $owner }, not to this game, which has: { $known }.
refuse-bad-rule-value =
    The house rule { $rule } cannot be “{ $given }”. It can be: { $known }.{ $near ->
        [yes] { " " }Did you mean { $nearest }?
       *[no] { "" }
    }
refuse-unknown-preset =
    There is no preset called “{ $given }”. { $near ->
        [yes] Did you mean { $nearest }?
       *[no] The presets are: { $known }.
    }
refuse-no-jokers = Jokers stay out of Cardshed: no house rule adds them.
refuse-no-play-out-of-turn = Playing out of turn stays out of Cardshed: no house rule allows it.
refuse-no-house-rules = { $game } has no house rules.
refuse-no-presets = { $game } has no presets. Choose single house rules instead.
refuse-too-few-players = { $game } needs at least { $fewest } players.
refuse-too-many-players = { $game } seats at most { $most } players with these rules.

## Records and their start positions

refuse-malformed-record = This is not a record: { $detail }.
refuse-other-format = This record is in format { $given }, and this version of Cardshed reads format { $known }.
refuse-malformed-position = The start position cannot be read: { $detail }.
refuse-too-many-copies = The position has { $n } copies of { $name }, and the deck has only { $most }.
refuse-empty-seat = Seat { $seat } has no cards.
