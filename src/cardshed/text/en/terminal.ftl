### The game in a terminal, and a record told in sentences.

## A record told in sentences

replay-title = { $game } for { $players } players (line { $line })
replay-ended = Ended on { $time } UTC.
replay-seat = Seat { $seat }
replay-hands = in hand { $cards }
replay-pile = On top of the pile: { $card }
replay-empty-draw-pile = The draw pile had run out.
replay-forfeit = { $name } forfeits here, and medium plays on in that seat.
replay-forfeited-win = { $name } went out first, but had forfeited.
replay-no-winner = The game has no winner.
replay-chance-is-next = The game is not over: a slap or a shuffle comes next.
replay-moves-are-next = The game is not over. The next move can be: { $moves }
terminal-rule-repeated = A house rule has one value, so { $kept } replaces { $dropped }.

## Starting and ending

terminal-welcome = { $game } · { $name }
terminal-commands = Leave whenever you like: quit and Ctrl-C save the game.
terminal-you = You
# The same person, in the record of their game.
terminal-unnamed = Player
# Ten names, so that there are enough whatever the people are called.
terminal-bot-names = Mango, Laddu, Jalebi, Pakora, Kulfi, Samosa, Barfi, Lassi, Chutney, Papad
terminal-bots = The bots: { $name }
terminal-house-rules = House rules:
terminal-hand-over = Pass the keyboard to { $name }. Everyone else, look away. { $name }, press Enter.
terminal-game-over = The end
terminal-kept = This game is kept. To go through it again, type:
terminal-score = Games won
terminal-rematch = Play again?
terminal-yes = Yes
terminal-no = No
terminal-which-game = Name the game to play, one of: { $known }.
terminal-resume-alone = A saved game keeps its players, rules and deal. With --resume, only --bots and --lang can change.
terminal-resume-bots = This game has a bot of your own, and a saved game never loads one by itself. Name the bots again: { $name }
terminal-bots-for-seats = --bots names { $count } bots, and the seats for bots number { $players }. Name one for each, or one for all.
terminal-too-many-names = There are { $people } names for { $players } players. Raise --players, or leave it out.

## The table

terminal-title-hand = hand
terminal-your-hand = Your hand
terminal-pile =
    { $count ->
        [0] The pile is empty.
       *[other] Pile ({ $count }):
    }
terminal-draw-pile = { $count } left to draw

## Choosing

terminal-choice-draw = Draw a card
terminal-press-enter = Press Enter, or type hint, rules or quit.
terminal-how-to-answer = Type a number or a move ({ $name }), or hint, rules or quit.
terminal-number-or-card = A number alone picks from the list; “{ $example }” is the card.
terminal-help = Type the number of a choice, or type the cards. A number alone picks from the list, so add the suit (4h) to mean a card. “hint” suggests a move, “rules” shows the rules, and “quit” saves the game and leaves.
terminal-hint = Hint:
terminal-not-understood = “{ $given }” is not a choice, a card or a command.
terminal-no-such-choice =
    There is no choice { $given }. { $count ->
        [1] The only one is 1.
       *[other] Choose from 1 to { $count }.
    }
terminal-not-held = You do not have { $cards }.

## The slap

terminal-slap-warning = When someone else plays a Slap, hit any key, fast. Not before: that locks your key for a second.
terminal-slap-key = { $name } slaps with the { $key } key.
terminal-slap-any-key = { $name } slaps with any key.
terminal-slap-get-ready = Fingers ready! Press Enter, then wait for the call.
terminal-slap-now = SLAP!
terminal-slap-now-any-key = SLAP! Hit any key!
terminal-slap-early = { $name }: pressed too early, so locked for a second.
terminal-slap-time = { $name }: { $seconds } s
terminal-slap-missed = { $name } did not slap
terminal-slap-by-lot = With no terminal to race at, the slap goes by lot.

## Saved games

terminal-saved = The game is saved in:
terminal-resume-with = Go on with it by typing:
terminal-also-saved = You also have a saved game. To go on with that one:
terminal-not-saved = The game could not be saved: { $detail }. To keep it, put the last line below in a file called { $file } in this folder:
terminal-nothing-saved = There is no saved game to resume in { $name }.
terminal-save-damaged = This saved game cannot be opened, and is left as it is. { $cause }
terminal-which-save = Which game? Type its number; the latest is first.
terminal-save = { $time }, { $game }, move { $moves }: { $name }

## Every language's words are understood, whichever is on the screen.

terminal-word-hint = hint
terminal-word-rules = rules
terminal-word-quit = quit, exit, save
terminal-word-yes = yes, y
terminal-word-no = no, n
terminal-word-help = help, ?
terminal-word-play = play
terminal-word-draw = draw, draw a card
terminal-word-card = card
terminal-word-j = J, jack
terminal-word-q = Q, queen
terminal-word-k = K, king
terminal-word-a = A, ace
