### The home page, the lobby and the table in a browser. The page's scripts fill in the variables
### of a ui- message ($name, $other, $count, $what), so those cannot be selectors.

## The home page

page-tagline = Family card games, on everyone’s own phone
page-have-code = Have a code?
page-back-to-table = Back to table
page-with-friends = Play with friends
page-with-bots = Play against bots now
page-needs-scripts = Turn on JavaScript in your browser to play.
page-check-code = Look at the four letters on the host’s screen, and try again.
page-opening = Opening the table…
error-no-page = There is no such page.

## Everywhere

ui-home = Home page
ui-rules = Rules
ui-learn = Learn
ui-join = Join
ui-add = Add
ui-save = Save
ui-close = Close
ui-cancel = Cancel
ui-unreachable = The table cannot be reached. Check the Wi-Fi and try again.
ui-reconnecting = Reconnecting… Your seat is kept.

## Inviting

ui-invite = Invite someone
ui-scan = Scan to join, or type the code
ui-qr = QR code of this table’s link
ui-code = Table code: { $what }
ui-copy = Copy the link
ui-copied = Link copied
ui-trouble = Phones cannot get in?
ui-check-wifi = Everyone must be on the same Wi-Fi, and not on a guest network.
ui-check-vpn = Turn off any VPN, on the phone and on the computer.
ui-check-firewall = Let Python through the firewall of the computer that runs Cardshed.
ui-other-addresses = Or try another address
ui-only-here = Only this computer can reach the table. To let phones in, connect it to the Wi-Fi and start cardshed without --host.

## The lobby

ui-game = Game
ui-your-name = Your name
ui-default-name = Player
ui-players = Players
ui-of-most = { $count } of { $what }
ui-nobody-yet = Nobody yet. The first to join is the host.
ui-add-bot = Add a bot
ui-bot = Bot
ui-level-random = Random
ui-level-easy = Easy
ui-level-medium = Medium
ui-level-hard = Hard
ui-need-players = This game needs { $count } players. Invite someone, or add a bot.
ui-deal = Deal
ui-waiting-for = Waiting for { $name } to start
ui-be-screen = Use this as a shared screen
ui-take-seat = Play on this device
ui-replay-last = Replay the last game
ui-standard-rules = Standard rules
ui-house-rules = House rules
ui-change-rules = Change rules
ui-start-from = Pick a set, or change single rules below
ui-changed = changed

## People

ui-you = you
ui-host = host
ui-away = away
ui-minded = a bot is playing
ui-watching = plays next game
ui-on-this-device = this device
ui-is-youngest = youngest
ui-is-dealer = deals
ui-make-youngest = Is the youngest, and goes first
ui-make-dealer = Deals the next game
ui-options-for = Options for { $name }
ui-wins = Wins: { $count }
ui-rename = Change name
ui-leave = Leave the table
ui-leave-sure = Give up this place?
ui-remove = Remove
ui-remove-sure = Remove { $name } from the table?
ui-mind = Let a bot play until they are back
ui-hand-seat = Give this seat to { $other }’s device
ui-hand-seat-how = On a new device? Join from it under any name, and then you can give it this seat here.

## One device passed round

ui-add-sharer = Add a player on this device
ui-sharer-note = You pass this device round, and the cards are covered between turns. Slaps are settled by lot.
ui-their-name = Their name
ui-pass-to = Pass to { $name }
ui-uncover = I am { $name }: show my cards
ui-covered = All hands are covered

## The menu and settings

ui-menu = Menu
ui-language = Language
ui-sound = Sound and vibration
ui-sound-on = On
ui-sound-off = Off
ui-log = The game so far
ui-newest-first = Newest first
ui-abandon = Abandon this game
ui-abandon-sure = Stop this game for everyone?
ui-settings = Table settings
ui-seconds = { $count } s
ui-turn-seconds = Time for a turn
ui-turn-seconds-0 = None
ui-slap-seconds = Time to slap
ui-pace = Bots’ pace
ui-pace-slow = Slow
ui-pace-normal = Normal
ui-pace-quick = Quick
ui-hints = Hints
ui-hints-true = On
ui-hints-false = Off
ui-locked = New players
ui-locked-false = Welcome
ui-locked-true = Locked out

## Playing

ui-not-your-turn = { refuse-not-your-turn }
ui-hint = Hint
ui-thinking = Let me think…
ui-slap = Slap the pile (Space)
ui-reaction = { $count } s
ui-no-slap = no slap
ui-last = Last!
ui-latecomer = You are watching this game. You get a seat in the next one.
ui-scores = The evening’s score
ui-rematch = Play again
ui-replay = See every card
ui-to-lobby = Change game

## Spoken by a screen reader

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
