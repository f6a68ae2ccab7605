### The lobby and the menu in a browser. page.ftl says what a ui- message may hold.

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

## Beside the board

ui-hint = Hint
ui-thinking = Let me think…
ui-latecomer = You are watching this game. You get a seat in the next one.
ui-scores = The evening’s score
ui-rematch = Play again
ui-replay = See every card
ui-to-lobby = Change game
